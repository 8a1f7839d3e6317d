package store

import (
	"cmp"
	"context"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/doorknock/doorknock/internal/directory"
	"github.com/doorknock/doorknock/internal/report"
)

// The directory's order is one number, lowest first, and then the key. Its high
// bits hold whether an agent can transact and the score; its low bits the
// second of the check, latest first.
const (
	timeBits = 33
	topTier  = 2*101 + 100
)

// shifts are the levels of the tallies. Each bucket splits into a bounded number
// of smaller ones, so a rank is a few short sums, and a count of the businesses
// checked in the same minute, however many are stored.
var shifts = []int{timeBits, 24, 18, 12, 6}

const (
	businessPool = "business"
	softwarePool = "software"
)

// A place is where a business stands. The zero value is in no rank.
type place struct {
	ranked                  bool
	pool, profile, category string
	sortKey                 int64
}

func placeOf(result *report.Scan, hidden bool) place {
	tier := int64(result.Score.CanTransact.Halves()*101 + result.Score.Value)
	return place{
		ranked: directory.Ranked(result, hidden), pool: poolOf(result.Business.Group),
		profile: result.Business.Profile, category: result.Business.Group,
		sortKey: (topTier-tier)<<timeBits | (1<<timeBits - 1 - max(result.CheckedAt.Unix(), 0)),
	}
}

func poolOf(category string) string {
	if category == directory.SoftwareGroup {
		return softwarePool
	}
	return businessPool
}

func boardName(pool, profile, category string) string { return pool + "/" + profile + "/" + category }

type tally struct {
	board  string
	shift  int
	bucket int64
}

// tallies returns the counters that include a place. A category's board has no ranks, so only its total is kept.
func (p place) tallies() []tally {
	if !p.ranked {
		return nil
	}
	var all []tally
	for _, shift := range shifts {
		all = append(all, tally{boardName(p.pool, "", ""), shift, p.sortKey >> shift}, tally{boardName(p.pool, p.profile, ""), shift, p.sortKey >> shift})
	}
	if p.category != "" {
		all = append(all, tally{boardName(p.pool, p.profile, p.category), timeBits, p.sortKey >> timeBits}, tally{boardName(p.pool, "", p.category), timeBits, p.sortKey >> timeBits})
	}
	return all
}

// move takes a business out of one place's counters and into another's.
func move(ctx context.Context, tx Tx, from, to place) error {
	changes := map[tally]int{}
	for _, counter := range from.tallies() {
		changes[counter]--
	}
	for _, counter := range to.tallies() {
		changes[counter]++
	}
	maps.DeleteFunc(changes, func(_ tally, change int) bool { return change == 0 })
	if len(changes) == 0 {
		return nil
	}
	// Every writer takes the counters in one order, so two cannot wait on each other.
	ordered := slices.SortedFunc(maps.Keys(changes), func(a, b tally) int {
		return cmp.Or(cmp.Compare(a.board, b.board), cmp.Compare(a.shift, b.shift), cmp.Compare(a.bucket, b.bucket))
	})
	var rows []string
	var args []any
	for i, counter := range ordered {
		rows = append(rows, fmt.Sprintf("($%d, $%d, $%d, $%d)", 4*i+1, 4*i+2, 4*i+3, 4*i+4))
		args = append(args, counter.board, counter.shift, counter.bucket, changes[counter])
	}
	_, err := tx.Exec(ctx, `INSERT INTO tallies (board, shift, bucket, total) VALUES `+strings.Join(rows, ", ")+`
		ON CONFLICT (board, shift, bucket) DO UPDATE SET total = tallies.total + excluded.total`, args...)
	return err
}

// rank returns a place's rank in its pool, or within one profile of it.
func rank(ctx context.Context, tx Tx, key string, at place, profile string) (int, error) {
	query, args := "SELECT CAST(1", []any{boardName(at.pool, profile, ""), at.pool, profile, at.sortKey, key}
	var start int64
	for _, shift := range shifts {
		query += fmt.Sprintf(" + (SELECT COALESCE(SUM(total), 0) FROM tallies WHERE board = $1 AND shift = %d AND bucket >= $%d AND bucket < $%d)", shift, len(args)+1, len(args)+2)
		args = append(args, start>>shift, at.sortKey>>shift)
		start = at.sortKey >> shift << shift
	}
	query += fmt.Sprintf(` + (SELECT COUNT(*) FROM businesses WHERE ranked AND pool = $2 AND sort_key BETWEEN $%d AND $4
		AND (sort_key < $4 OR key < $5) AND ($3 = '' OR profile = $3)) AS BIGINT)`, len(args)+1)
	var position int
	err := tx.QueryRow(ctx, query, append(args, start)...).Scan(&position)
	return position, err
}

// checked counts the ranked businesses of a board, named or not.
func checked(ctx context.Context, tx Tx, board string) (total int, err error) {
	err = tx.QueryRow(ctx, "SELECT CAST(COALESCE(SUM(total), 0) AS BIGINT) FROM tallies WHERE board = $1 AND shift = $2", board, timeBits).Scan(&total)
	return total, err
}
