package store

import (
	"context"
	"time"
)

// Stale lists, in order, the keys after one whose last good check is older than a time.
func Stale(ctx context.Context, tx Tx, checkedBefore time.Time, afterKey string, limit int) ([]string, error) {
	return keys(ctx, tx, "checked_at < $3", afterKey, limit, checkedBefore.UnixMilli())
}

// UnderOtherRules lists, in order, the keys after one that were scored under another version of the rules.
func UnderOtherRules(ctx context.Context, tx Tx, version int, afterKey string, limit int) ([]string, error) {
	return keys(ctx, tx, "rules_version <> $3", afterKey, limit, version)
}

func keys(ctx context.Context, tx Tx, condition, afterKey string, limit int, value any) (listed []string, err error) {
	err = tx.Each(ctx, func(row Row) error {
		listed = append(listed, "")
		return row.Scan(&listed[len(listed)-1])
	}, "SELECT key FROM businesses WHERE key > $1 AND "+condition+" ORDER BY key LIMIT $2", afterKey, limit, value)
	return listed, err
}

// PruneEvidence deletes old evidence, but never that behind a standing result,
// which a change of rules needs. It returns how many bundles went.
func PruneEvidence(ctx context.Context, tx Tx, before time.Time) (int64, error) {
	return tx.Exec(ctx, `DELETE FROM evidence WHERE checked_at < $1
		AND NOT EXISTS (SELECT 1 FROM businesses WHERE businesses.key = evidence.key AND businesses.checked_at = evidence.checked_at)`, before.UnixMilli())
}

// PruneTallies deletes the counters that have fallen to zero. It waits for none that is in use.
func PruneTallies(ctx context.Context, tx Tx) error {
	query := "DELETE FROM tallies WHERE total = 0"
	if tx.Pgx() != nil {
		query = "DELETE FROM tallies WHERE ctid IN (SELECT ctid FROM tallies WHERE total = 0 FOR UPDATE SKIP LOCKED)"
	}
	_, err := tx.Exec(ctx, query)
	return err
}
