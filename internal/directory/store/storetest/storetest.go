// Package storetest gives a test a fresh database of each kind.
package storetest

import (
	"context"
	"crypto/rand"
	"net/url"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/jackc/pgx/v5"

	"github.com/doorknock/doorknock/internal/directory/store"
)

// Each runs a test on SQLite and on PostgreSQL.
func Each(t *testing.T, test func(t *testing.T, dsn string)) {
	t.Run("sqlite", func(t *testing.T) { test(t, SQLite(t)) })
	t.Run("postgres", func(t *testing.T) { test(t, Postgres(t)) })
}

// SQLite returns the path of a database that does not exist yet.
func SQLite(t testing.TB) string { return filepath.Join(t.TempDir(), "directory.db") }

// Postgres returns the address of an empty database on the server that
// DOORKNOCK_TEST_POSTGRES names. Without one the test is skipped, or fails where tools are required.
func Postgres(t testing.TB) string {
	t.Helper()
	server := os.Getenv("DOORKNOCK_TEST_POSTGRES")
	if server == "" && os.Getenv("DOORKNOCK_REQUIRE_TOOLS") == "" {
		t.Skip("set DOORKNOCK_TEST_POSTGRES to the postgres:// address of a server to test on")
	}
	address, err := url.Parse(server)
	if err != nil || address.Host == "" {
		t.Fatal("DOORKNOCK_TEST_POSTGRES is not a postgres:// address")
	}
	administer := func(statement string) {
		connection, err := pgx.Connect(context.Background(), server)
		if err != nil {
			t.Fatal(err)
		}
		defer connection.Close(context.Background())
		if _, err := connection.Exec(context.Background(), statement); err != nil {
			t.Fatal(err)
		}
	}
	name := "doorknock_" + strings.ToLower(rand.Text())
	administer("CREATE DATABASE " + name)
	t.Cleanup(func() { administer("DROP DATABASE " + name + " WITH (FORCE)") })
	address.Path = "/" + name
	return address.String()
}

// Open opens a database until the test ends.
func Open(t testing.TB, dsn string) *store.Store {
	t.Helper()
	opened, err := store.Open(t.Context(), dsn)
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(opened.Close)
	return opened
}
