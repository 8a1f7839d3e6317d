package store

import (
	"errors"
	"fmt"
	"io"
	"net"
	"strings"

	"github.com/jackc/pgx/v5/pgconn"
	"modernc.org/sqlite"
	sqlite3 "modernc.org/sqlite/lib"

	"github.com/doorknock/doorknock/internal/directory"
)

// IsAway tells a database that is down, restarting, overloaded or cut off from one that refuses us or a query.
func IsAway(err error) bool {
	if answer, answered := errors.AsType[*pgconn.PgError](err); answered {
		// Class 08 is a broken connection and 53 a lack of resources; 57P01 to 57P03 are shutting down, crashed and starting up.
		return strings.HasPrefix(answer.Code, "08") || strings.HasPrefix(answer.Code, "53") || (answer.Code >= "57P01" && answer.Code <= "57P03")
	}
	if answer, answered := errors.AsType[*sqlite.Error](err); answered {
		const primary = 0xff
		code := answer.Code() & primary
		return code == sqlite3.SQLITE_BUSY || code == sqlite3.SQLITE_IOERR || code == sqlite3.SQLITE_FULL
	}
	_, unreachable := errors.AsType[*pgconn.ConnectError](err)
	_, cutOff := errors.AsType[*net.OpError](err)
	return unreachable || cutOff || errors.Is(err, io.ErrUnexpectedEOF) || errors.Is(err, pgconn.ErrConnClosed)
}

// markAway lets callers that know no driver recognise an outage.
func markAway(err error) error {
	if IsAway(err) {
		return fmt.Errorf("%w: %w", directory.ErrAway, err)
	}
	return err
}
