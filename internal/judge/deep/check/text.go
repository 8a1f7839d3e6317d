package check

import (
	"fmt"
	"strings"

	"github.com/doorknock/doorknock/internal/evidence"
	"github.com/doorknock/doorknock/internal/parse/textenc"
)

// Text returns an answer's body in UTF-8.
func Text(exchange *evidence.Exchange) []byte {
	return textenc.ToUTF8(exchange.Body, exchange.Header.Get("Content-Type"))
}

// Some names the first few of a list.
func Some(names []string) string {
	const shown = 3
	if len(names) <= shown {
		return strings.Join(names, ", ")
	}
	return fmt.Sprintf("%s and %d more", strings.Join(names[:shown], ", "), len(names)-shown)
}
