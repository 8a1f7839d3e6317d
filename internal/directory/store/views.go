package store

import (
	"cmp"
	"context"
	"encoding/base64"
	"encoding/json"
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/doorknock/doorknock/internal/directory"
)

const (
	defaultPage = 50
	largestPage = 200
	// longestHistory is how many of the latest points a business shows.
	longestHistory = 200
)

// Business returns a business that its owner has not hidden.
func (s *Store) Business(ctx context.Context, key string) (business directory.Business, err error) {
	err = s.Read(ctx, func(tx Tx) error {
		settings, err := SettingsOf(ctx, tx, key)
		if err != nil || settings.Hidden {
			return cmp.Or[error](err, directory.ErrNotFound)
		}
		business, err = Stored(ctx, tx, key)
		return err
	})
	return business, err
}

// Stored returns a business, hidden or not. One that is in no rank has a rank of zero.
func Stored(ctx context.Context, tx Tx, key string) (business directory.Business, err error) {
	business.Key = storable(key)
	if business.Result, err = ResultOf(ctx, tx, business.Key); err != nil {
		return business, err
	}
	if business.History, err = history(ctx, tx, business.Key); err != nil {
		return business, err
	}
	at, err := storedPlace(ctx, tx, business.Key)
	if err != nil || !at.ranked {
		return business, err
	}
	business.Named = directory.Named(business.Result, false)
	for profile, counts := range map[string][2]*int{"": {&business.Rank, &business.Checked}, at.profile: {&business.ProfileRank, &business.ProfileChecked}} {
		if *counts[0], err = rank(ctx, tx, business.Key, at, profile); err != nil {
			return business, err
		}
		if *counts[1], err = checked(ctx, tx, boardName(at.pool, profile, "")); err != nil {
			return business, err
		}
	}
	return business, nil
}

func history(ctx context.Context, tx Tx, key string) (points []directory.Point, err error) {
	err = tx.Each(ctx, func(row Row) error {
		var point directory.Point
		var checkedAt int64
		err := row.Scan(&checkedAt, &point.Score, &point.Grade, &point.RulesVersion)
		point.CheckedAt = time.UnixMilli(checkedAt).UTC()
		points = append(points, point)
		return err
	}, "SELECT checked_at, score, grade, rules_version FROM history WHERE key = $1 ORDER BY checked_at DESC LIMIT $2", key, longestHistory)
	slices.Reverse(points)
	return points, err
}

// A bookmark is the last entry of a page.
type bookmark struct {
	Position int    `json:"p"`
	SortKey  int64  `json:"s"`
	Key      string `json:"k"`
}

// Leaderboard returns one page of the named businesses, in the directory's order.
func (s *Store) Leaderboard(ctx context.Context, query directory.BoardQuery) (board directory.Board, err error) {
	after := bookmark{SortKey: -1}
	if query.Cursor != "" {
		decoded, err := base64.RawURLEncoding.DecodeString(query.Cursor)
		if err != nil || json.Unmarshal(decoded, &after) != nil || after.Position < 1 {
			return board, &directory.Error{Code: directory.CodeInvalid, Message: "The cursor is not one that this service gave. Start again without it."}
		}
	}
	profile, category := storable(query.Profile), storable(query.Group)
	limit := min(cmp.Or(max(query.Limit, 0), defaultPage), largestPage)
	condition, args := "pool = $2 AND (sort_key, key) > ($3, $4)", []any{limit + 1, poolOf(category), after.SortKey, storable(after.Key)}
	for _, filter := range [][2]string{{"profile", profile}, {"category", category}} {
		if filter[1] != "" {
			args = append(args, filter[1])
			condition += fmt.Sprintf(" AND %s = $%d", filter[0], len(args))
		}
	}

	var sortKeys []int64
	err = s.Read(ctx, func(tx Tx) (err error) {
		if board.Entries, sortKeys, err = entries(ctx, tx, condition+" ORDER BY sort_key, key", args...); err == nil {
			board.Checked, err = checked(ctx, tx, boardName(poolOf(category), profile, category))
		}
		return err
	})
	for i := range board.Entries {
		board.Entries[i].Position = after.Position + i + 1
	}
	if len(board.Entries) > limit {
		board.Entries = board.Entries[:limit]
		encoded, _ := json.Marshal(bookmark{after.Position + limit, sortKeys[limit-1], board.Entries[limit-1].Business})
		board.NextCursor = base64.RawURLEncoding.EncodeToString(encoded)
	}
	return board, err
}

// Search finds named businesses by a part of their name or domain, in the order of their names.
func (s *Store) Search(ctx context.Context, words string, limit int) ([]directory.Entry, error) {
	pattern := "%" + strings.NewReplacer(`\`, `\\`, "%", `\%`, "_", `\_`).Replace(storable(searchable(strings.TrimSpace(words)))) + "%"
	return s.list(ctx, `(search LIKE $2 ESCAPE '\' OR key LIKE $2 ESCAPE '\') ORDER BY search, key`, min(cmp.Or(max(limit, 0), defaultPage), largestPage), pattern)
}

// Named lists the named businesses after a key, in the order of their keys.
func (s *Store) Named(ctx context.Context, afterKey string, limit int) ([]directory.Entry, error) {
	return s.list(ctx, "key > $2 ORDER BY key", limit, storable(afterKey))
}

func (s *Store) list(ctx context.Context, condition string, args ...any) (listed []directory.Entry, err error) {
	err = s.Read(ctx, func(tx Tx) (err error) {
		listed, _, err = entries(ctx, tx, condition, args...)
		return err
	})
	return listed, err
}

// entries is the one query that lists businesses, so that no list can name one that may not be. $1 is its limit.
func entries(ctx context.Context, tx Tx, conditionAndOrder string, args ...any) (listed []directory.Entry, sortKeys []int64, err error) {
	listed = []directory.Entry{}
	err = tx.Each(ctx, func(row Row) error {
		var entry directory.Entry
		var checkedAt, sortKey int64
		err := row.Scan(&entry.Business, &entry.Name, &entry.Profile, &entry.Score, &entry.Grade, (*string)(&entry.CanTransact), &checkedAt, &sortKey)
		entry.CheckedAt = time.UnixMilli(checkedAt).UTC()
		listed, sortKeys = append(listed, entry), append(sortKeys, sortKey)
		return err
	}, "SELECT key, name, profile, score, grade, can_transact, checked_at, sort_key FROM businesses WHERE named AND "+conditionAndOrder+" LIMIT $1", args...)
	return listed, sortKeys, err
}
