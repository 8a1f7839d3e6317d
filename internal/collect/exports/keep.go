package exports

import (
	"errors"
	"net/url"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/doorknock/doorknock/internal/collect/guard"
	"github.com/doorknock/doorknock/internal/evidence"
	"github.com/doorknock/doorknock/internal/parse/export"
)

// What is stored of a field.
const (
	keepText     = "text"
	keepURL      = "url"
	keepTime     = "time"
	keepPerson   = "person"
	keepFlag     = "flag"
	keepPresence = "presence"
)

const (
	// shortestHidden is the length from which a secret is also hidden where it recurs.
	shortestHidden = 6
	longestKept    = 200
)

// A keeper decides what of the exports may be stored.
type keeper struct {
	redactor *guard.Redactor
	// found knows every secret in the exports, and given the plan's own credentials.
	found, given export.Masker
	// aliases number values in the order met. A digest would let them be guessed.
	aliases map[string]string
}

func (k *keeper) alias(prefix, value string) string {
	key := prefix + value
	if k.aliases[key] == "" {
		k.aliases[key] = prefix + "-" + strconv.Itoa(len(k.aliases)+1)
	}
	return k.aliases[key]
}

func (k *keeper) mask(text string) string { return k.found.Mask(k.redactor.Text(text), guard.Redacted) }

// keep returns what is stored of a value. It is called once every file has been searched.
func (k *keeper) keep(how, text string) (string, error) {
	switch how {
	case keepPresence:
		return evidence.Yes, nil
	case keepFlag:
		if slices.Contains([]string{"false", "f", "no", "n", "0", "anonymous", "unauthenticated", "unverified", "useragent", "public", "failed", "invalid"}, export.Fold(text)) {
			return "", nil
		}
		return evidence.Yes, nil
	case keepPerson:
		return k.alias("person", strings.ToLower(text)), nil
	case keepTime:
		return readTime(text)
	case keepURL:
		return k.mask(withoutQuery(text)), nil
	}
	if len(text) > longestKept || k.mask(text) != text {
		// An alias still lets the records that share the value be linked.
		return k.alias("hidden", text), nil
	}
	return text, nil
}

func withoutQuery(address string) string {
	if end := strings.IndexAny(address, "?#"); end >= 0 {
		address = address[:end]
	}
	if parsed, err := url.Parse(address); err == nil && parsed.User != nil {
		parsed.User = nil
		return parsed.String()
	}
	return address
}

var timeLayouts = []string{
	time.RFC3339, "2006-01-02T15:04:05Z0700", "2006-01-02T15:04:05", "2006-01-02T15:04Z07:00", "2006-01-02T15:04",
	"2006-01-02 15:04:05Z07:00", "2006-01-02 15:04:05Z07", "2006-01-02 15:04:05 Z0700", "2006-01-02 15:04:05 MST", "2006-01-02 15:04:05 -0700 MST",
	time.DateTime, "2006-01-02 15:04", time.DateOnly, "2006/01/02 15:04:05", "2006/01/02", "20060102",
	"2.1.2006 15:04:05", "2.1.2006 15:04", "2.1.2006", "02/Jan/2006:15:04:05 -0700", time.RFC1123, time.RFC1123Z, "2 Jan 2006", "2-Jan-2006", "Jan 2, 2006",
}

func readTime(text string) (string, error) {
	for _, layout := range timeLayouts {
		if at, err := time.Parse(layout, text); err == nil {
			return at.UTC().Format(time.RFC3339), nil
		}
	}
	// A Unix time may count seconds, or thousandths down to billionths of one.
	const earliest, latest = 1e9, 1e10
	if number, err := strconv.ParseFloat(text, 64); err == nil {
		for _, unit := range []float64{1, 1e3, 1e6, 1e9} {
			if seconds := number / unit; seconds >= earliest && seconds < latest {
				return time.Unix(int64(seconds), 0).UTC().Format(time.RFC3339), nil
			}
		}
	}
	return "", errors.New("is not a time that reads only one way; write it as 2027-06-30 or 2027-06-30T14:05:00Z, or map another field")
}
