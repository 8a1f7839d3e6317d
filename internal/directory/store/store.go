// Package store keeps the directory's data in SQLite or PostgreSQL. Its SQL is
// the same for both; times are Unix milliseconds.
package store

import (
	"context"
	"database/sql"
	"errors"
	"fmt"
	"net/url"
	"path/filepath"
	"strings"

	"github.com/jackc/pgx/v5/pgxpool"
	"github.com/jackc/pgx/v5/stdlib"
	_ "modernc.org/sqlite" // The driver named "sqlite".
)

// A Store is an open database, with its migrations applied. It is safe for concurrent use.
type Store struct {
	pool *pgxpool.Pool
	// writer has one connection on SQLite, which takes one writer at a time.
	writer, reader *sql.DB
}

// Open opens a postgres:// address, or an SQLite file, which it makes if need be.
func Open(ctx context.Context, dsn string) (*Store, error) {
	s := &Store{}
	var err error
	switch scheme, _, isURL := strings.Cut(dsn, "://"); {
	case !isURL:
		err = s.openSQLite(dsn)
	case scheme == "postgres" || scheme == "postgresql":
		err = s.openPostgres(ctx, dsn)
	default:
		return nil, fmt.Errorf("a database is a file's path or a postgres:// address, not %s://", scheme)
	}
	if err == nil {
		err = s.migrate(ctx)
	}
	if err != nil {
		s.Close()
		return nil, fmt.Errorf("cannot open the database %s: %w", withoutSecrets(dsn), err)
	}
	return s, nil
}

func withoutSecrets(dsn string) string {
	if !strings.Contains(dsn, "://") {
		return dsn
	}
	address, err := url.Parse(dsn)
	if err != nil {
		return "at the given address"
	}
	return address.Scheme + "://" + address.Host + address.Path
}

func (s *Store) openPostgres(ctx context.Context, dsn string) error {
	config, err := pgxpool.ParseConfig(dsn)
	if err != nil {
		// The parser's message may quote the password.
		return errors.New("the address is not a valid PostgreSQL one")
	}
	if !strings.Contains(dsn, "pool_max_conns") {
		config.MaxConns = 12
	}
	if s.pool, err = pgxpool.NewWithConfig(ctx, config); err != nil {
		return err
	}
	s.writer = stdlib.OpenDBFromPool(s.pool)
	return s.pool.Ping(ctx)
}

func (s *Store) openSQLite(path string) (err error) {
	if path, err = filepath.Abs(path); err != nil {
		return err
	}
	// A commit is synced before it returns, so that an accepted scan outlives a power cut.
	file := "file:" + (&url.URL{Path: filepath.ToSlash(path)}).EscapedPath() + "?_pragma=busy_timeout(30000)&_pragma=journal_mode(WAL)&_pragma=synchronous(FULL)"
	if s.writer, err = sql.Open("sqlite", file+"&_txlock=immediate"); err != nil {
		return err
	}
	s.writer.SetMaxOpenConns(1)
	if s.reader, err = sql.Open("sqlite", file+"&_pragma=query_only(true)"); err != nil {
		return err
	}
	s.reader.SetMaxOpenConns(8)
	s.reader.SetMaxIdleConns(8)
	return nil
}

// Close ends every connection.
func (s *Store) Close() {
	for _, db := range []*sql.DB{s.reader, s.writer} {
		if db != nil {
			_ = db.Close()
		}
	}
	if s.pool != nil {
		s.pool.Close()
	}
}

// Ping reports whether the database answers.
func (s *Store) Ping(ctx context.Context) error {
	return s.Read(ctx, func(tx Tx) error { return tx.QueryRow(ctx, "SELECT 1").Scan(new(int)) })
}

// Pool returns the PostgreSQL pool, or nil on SQLite.
func (s *Store) Pool() *pgxpool.Pool { return s.pool }

// DB returns the handle for writing. On SQLite it has one connection, so do not use it inside Write.
func (s *Store) DB() *sql.DB { return s.writer }
