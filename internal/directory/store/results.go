package store

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"strings"

	"github.com/doorknock/doorknock/internal/directory"
	"github.com/doorknock/doorknock/internal/report"
)

// Record makes a result the business's own, with its evidence and a point of
// history, unless the stored one is better. It reports whether it did.
func Record(ctx context.Context, tx Tx, key string, result *report.Scan, evidence []byte) (stands bool, err error) {
	stored, err := lockedResult(ctx, tx, key)
	if err != nil || !directory.Replaces(result, stored) {
		return false, err
	}
	if _, err := tx.Exec(ctx, `INSERT INTO evidence (key, checked_at, bundle) VALUES ($1, $2, $3)
		ON CONFLICT (key, checked_at) DO UPDATE SET bundle = excluded.bundle`, key, result.CheckedAt.UnixMilli(), evidence); err != nil {
		return false, err
	}
	return true, publish(ctx, tx, key, result)
}

// Restate replaces the standing result with another judgement of the same
// evidence. It does nothing if a newer check has come in meanwhile.
func Restate(ctx context.Context, tx Tx, key string, result *report.Scan) error {
	stored, err := lockedResult(ctx, tx, key)
	if err != nil || stored == nil || result.Score == nil || !stored.CheckedAt.Equal(result.CheckedAt) {
		return err
	}
	return publish(ctx, tx, key, result)
}

func lockedResult(ctx context.Context, tx Tx, key string) (*report.Scan, error) {
	if err := Lock(ctx, tx, "business "+key); err != nil {
		return nil, err
	}
	result, err := ResultOf(ctx, tx, key)
	if errors.Is(err, directory.ErrNotFound) {
		return nil, nil
	}
	return result, err
}

// ResultOf returns a business's standing result, hidden or not.
func ResultOf(ctx context.Context, tx Tx, key string) (*report.Scan, error) {
	var encoded []byte
	if err := tx.QueryRow(ctx, "SELECT report FROM results WHERE key = $1", storable(key)).Scan(&encoded); err != nil {
		return nil, found(err)
	}
	result := &report.Scan{}
	return result, json.Unmarshal(encoded, result)
}

func found(err error) error {
	if IsNoRows(err) {
		return directory.ErrNotFound
	}
	return err
}

// storable drops what PostgreSQL refuses in text.
func storable(text string) string {
	return strings.ToValidUTF8(strings.ReplaceAll(text, "\x00", ""), "")
}

func storedPlace(ctx context.Context, tx Tx, key string) (at place, err error) {
	err = tx.QueryRow(ctx, "SELECT ranked, pool, profile, category, sort_key FROM businesses WHERE key = $1", key).
		Scan(&at.ranked, &at.pool, &at.profile, &at.category, &at.sortKey)
	if IsNoRows(err) {
		return place{}, nil
	}
	return at, err
}

// publish writes a result and all that follows from it. The caller holds the business's lock.
func publish(ctx context.Context, tx Tx, key string, result *report.Scan) error {
	settings, err := SettingsOf(ctx, tx, key)
	if err != nil {
		return err
	}
	from, err := storedPlace(ctx, tx, key)
	if err != nil {
		return err
	}
	encoded, err := json.Marshal(result)
	if err != nil {
		return err
	}
	to, score, checkedAt := placeOf(result, settings.Hidden), result.Score, result.CheckedAt.UnixMilli()
	name := cmp.Or(storable(result.Business.Name), key)
	for _, statement := range []struct {
		query string
		args  []any
	}{
		{"DELETE FROM businesses WHERE key = $1", []any{key}},
		{`INSERT INTO businesses (key, name, search, pool, profile, category, sort_key, ranked, named, score, grade, can_transact, checked_at, rules_version)
			VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9, $10, $11, $12, $13, $14)`,
			[]any{key, name, storable(searchable(name)), to.pool, to.profile, to.category, to.sortKey, to.ranked, directory.Named(result, settings.Hidden),
				score.Value, score.Grade, string(score.CanTransact), checkedAt, score.RulesVersion}},
		{"INSERT INTO results (key, report) VALUES ($1, $2) ON CONFLICT (key) DO UPDATE SET report = excluded.report", []any{key, encoded}},
		{`INSERT INTO history (key, checked_at, score, grade, rules_version) VALUES ($1, $2, $3, $4, $5)
			ON CONFLICT (key, checked_at) DO UPDATE SET score = excluded.score, grade = excluded.grade, rules_version = excluded.rules_version`,
			[]any{key, checkedAt, score.Value, score.Grade, score.RulesVersion}},
	} {
		if _, err := tx.Exec(ctx, statement.query, statement.args...); err != nil {
			return err
		}
	}
	return move(ctx, tx, from, to)
}

// searchable is cut short, since an index entry has a limit.
func searchable(name string) string {
	name = strings.ToLower(name)
	return name[:min(len(name), 400)]
}

// Evidence returns the bundle behind a business's standing result.
func Evidence(ctx context.Context, tx Tx, key string) (bundle []byte, err error) {
	err = tx.QueryRow(ctx, `SELECT bundle FROM evidence JOIN businesses USING (key, checked_at) WHERE key = $1`, key).Scan(&bundle)
	return bundle, found(err)
}

// SettingsOf returns an owner's choices; the zero value if there are none.
func SettingsOf(ctx context.Context, tx Tx, key string) (settings directory.OwnerSettings, err error) {
	err = tx.QueryRow(ctx, "SELECT hidden, profile FROM owner_settings WHERE key = $1", storable(key)).Scan(&settings.Hidden, &settings.Profile)
	if IsNoRows(err) {
		return settings, nil
	}
	return settings, err
}

// SetSettings stores an owner's choices. Hiding takes effect at once; a new profile needs Restate.
func SetSettings(ctx context.Context, tx Tx, key string, settings directory.OwnerSettings) error {
	stored, err := lockedResult(ctx, tx, key)
	if err != nil {
		return err
	}
	if _, err := tx.Exec(ctx, `INSERT INTO owner_settings (key, hidden, profile) VALUES ($1, $2, $3)
		ON CONFLICT (key) DO UPDATE SET hidden = excluded.hidden, profile = excluded.profile`, key, settings.Hidden, settings.Profile); err != nil || stored == nil {
		return err
	}
	return publish(ctx, tx, key, stored)
}

// Forget deletes a business's results, history and evidence. A wish to be hidden outlives them.
func Forget(ctx context.Context, tx Tx, key string) error {
	if err := Lock(ctx, tx, "business "+key); err != nil {
		return err
	}
	from, err := storedPlace(ctx, tx, key)
	if err != nil {
		return err
	}
	for _, rows := range []string{"businesses WHERE", "results WHERE", "history WHERE", "evidence WHERE", "owner_settings WHERE NOT hidden AND"} {
		if _, err := tx.Exec(ctx, "DELETE FROM "+rows+" key = $1", key); err != nil {
			return err
		}
	}
	return move(ctx, tx, from, place{})
}
