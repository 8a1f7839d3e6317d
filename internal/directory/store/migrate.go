package store

import (
	"context"
	"embed"
	"fmt"
	"io/fs"
	"log/slog"

	"github.com/pressly/goose/v3"
	"github.com/riverqueue/river/riverdriver"
	"github.com/riverqueue/river/riverdriver/riverpgxv5"
	"github.com/riverqueue/river/riverdriver/riversqlite"
	"github.com/riverqueue/river/rivermigrate"
)

//go:embed migrations
var migrations embed.FS

// migrationLock is the advisory lock that lets one of several starting processes migrate at a time.
const migrationLock = 0x646f6f72

func (s *Store) migrate(ctx context.Context) error {
	if s.pool == nil {
		if err := s.migrateOurs(ctx, goose.DialectSQLite3, "migrations/sqlite"); err != nil {
			return err
		}
		return migrateQueue(ctx, riversqlite.New(s.writer))
	}
	pooled, err := s.pool.Acquire(ctx)
	if err != nil {
		return err
	}
	// Closing the connection is what frees the lock, whatever happens.
	holder := pooled.Hijack()
	defer holder.Close(context.WithoutCancel(ctx))
	if _, err := holder.Exec(ctx, "SELECT pg_advisory_lock($1)", migrationLock); err != nil {
		return err
	}
	if err := s.migrateOurs(ctx, goose.DialectPostgres, "migrations/postgres"); err != nil {
		return err
	}
	return migrateQueue(ctx, riverpgxv5.New(s.pool))
}

func (s *Store) migrateOurs(ctx context.Context, dialect goose.Dialect, folder string) error {
	files, err := fs.Sub(migrations, folder)
	if err != nil {
		return err
	}
	provider, err := goose.NewProvider(dialect, s.writer, files)
	if err != nil {
		return err
	}
	current, newest, err := provider.GetVersions(ctx)
	if err != nil {
		return err
	}
	if current > newest {
		return fmt.Errorf("its schema has version %d, and this Doorknock knows up to %d; upgrade Doorknock", current, newest)
	}
	_, err = provider.Up(ctx)
	return err
}

func migrateQueue[Tx any](ctx context.Context, driver riverdriver.Driver[Tx]) error {
	migrator, err := rivermigrate.New(driver, &rivermigrate.Config{Logger: slog.New(slog.DiscardHandler)})
	if err == nil {
		_, err = migrator.Migrate(ctx, rivermigrate.DirectionUp, nil)
	}
	return err
}
