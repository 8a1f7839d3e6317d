package store_test

import (
	"errors"
	"io"
	"testing"

	"github.com/jackc/pgx/v5/pgconn"

	"github.com/doorknock/doorknock/internal/directory/store"
)

func TestAnOutageIsToldFromARefusal(t *testing.T) {
	const startingUp, tooManyClients, wrongPassword, noSuchTable = "57P03", "53300", "28P01", "42P01"
	for err, want := range map[error]bool{
		&pgconn.PgError{Code: startingUp}: true, &pgconn.PgError{Code: tooManyClients}: true, &pgconn.ConnectError{}: true, io.ErrUnexpectedEOF: true,
		&pgconn.PgError{Code: wrongPassword}: false, &pgconn.PgError{Code: noSuchTable}: false, errors.New("not a database"): false, nil: false,
	} {
		if store.IsAway(err) != want {
			t.Errorf("%#v: want %t", err, want)
		}
	}
}
