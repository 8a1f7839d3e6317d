package store

import (
	"context"
	"database/sql"
	"errors"

	"github.com/jackc/pgx/v5"
)

// A Tx is a transaction on either database. Its SQL takes $1 placeholders.
type Tx interface {
	// Exec returns how many rows were changed.
	Exec(ctx context.Context, query string, args ...any) (int64, error)
	QueryRow(ctx context.Context, query string, args ...any) Row
	// Each calls visit for each row of a query.
	Each(ctx context.Context, visit func(Row) error, query string, args ...any) error
	// Pgx and SQL give the driver's own transaction, for the queue. One of them is nil.
	Pgx() pgx.Tx
	SQL() *sql.Tx
}

// A Row is one row of a result.
type Row interface {
	Scan(destinations ...any) error
}

// IsNoRows reports whether an error means that a query found nothing.
func IsNoRows(err error) bool { return errors.Is(err, sql.ErrNoRows) }

// Write runs work in a transaction, and commits it unless work fails.
func (s *Store) Write(ctx context.Context, work func(Tx) error) error {
	if s.pool != nil {
		return markAway(pgx.BeginFunc(ctx, s.pool, func(tx pgx.Tx) error { return work(pgxTx{tx}) }))
	}
	return markAway(within(ctx, s.writer, work))
}

// Read runs work on one consistent view of the data.
func (s *Store) Read(ctx context.Context, work func(Tx) error) error {
	if s.pool != nil {
		options := pgx.TxOptions{IsoLevel: pgx.RepeatableRead, AccessMode: pgx.ReadOnly}
		return markAway(pgx.BeginTxFunc(ctx, s.pool, options, func(tx pgx.Tx) error { return work(pgxTx{tx}) }))
	}
	return markAway(within(ctx, s.reader, work))
}

func within(ctx context.Context, db *sql.DB, work func(Tx) error) error {
	tx, err := db.BeginTx(ctx, nil)
	if err != nil {
		return err
	}
	defer func() { _ = tx.Rollback() }() // It does nothing after a commit.
	if err := work(sqlTx{tx}); err != nil {
		return err
	}
	return tx.Commit()
}

// Lock holds a name until the transaction ends. SQLite needs nothing, having one writer.
func Lock(ctx context.Context, tx Tx, name string) error {
	if tx.Pgx() == nil {
		return nil
	}
	_, err := tx.Exec(ctx, "SELECT pg_advisory_xact_lock(hashtextextended($1, 0))", name)
	return err
}

type pgxTx struct{ tx pgx.Tx }

func (t pgxTx) Pgx() pgx.Tx  { return t.tx }
func (t pgxTx) SQL() *sql.Tx { return nil }

func (t pgxTx) Exec(ctx context.Context, query string, args ...any) (int64, error) {
	tag, err := t.tx.Exec(ctx, query, args...)
	return tag.RowsAffected(), err
}

func (t pgxTx) QueryRow(ctx context.Context, query string, args ...any) Row {
	return t.tx.QueryRow(ctx, query, args...)
}

func (t pgxTx) Each(ctx context.Context, visit func(Row) error, query string, args ...any) error {
	rows, err := t.tx.Query(ctx, query, args...)
	if err != nil {
		return err
	}
	defer rows.Close()
	return visitAll(rows, visit)
}

type sqlTx struct{ tx *sql.Tx }

func (t sqlTx) Pgx() pgx.Tx  { return nil }
func (t sqlTx) SQL() *sql.Tx { return t.tx }

func (t sqlTx) Exec(ctx context.Context, query string, args ...any) (int64, error) {
	result, err := t.tx.ExecContext(ctx, query, args...)
	if err != nil {
		return 0, err
	}
	return result.RowsAffected()
}

func (t sqlTx) QueryRow(ctx context.Context, query string, args ...any) Row {
	return t.tx.QueryRowContext(ctx, query, args...)
}

func (t sqlTx) Each(ctx context.Context, visit func(Row) error, query string, args ...any) error {
	rows, err := t.tx.QueryContext(ctx, query, args...)
	if err != nil {
		return err
	}
	defer rows.Close()
	return visitAll(rows, visit)
}

type cursor interface {
	Row
	Next() bool
	Err() error
}

func visitAll(rows cursor, visit func(Row) error) error {
	for rows.Next() {
		if err := visit(rows); err != nil {
			return err
		}
	}
	return rows.Err()
}
