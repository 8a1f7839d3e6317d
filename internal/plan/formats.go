package plan

import (
	"net/url"
	"slices"
	"strings"
	"time"
	"unicode"

	"github.com/theory/jsonpath"

	"github.com/doorknock/doorknock/internal/plan/outline"
)

// A format is a kind of text that a field's format or keys tag can ask for.
type format struct {
	valid             func(string) bool
	cause, suggestion string
}

var formats = map[string]format{
	"jsonpath":     {isJSONPath, "this is not a valid JSONPath (RFC 9535)", "write one such as $.id, $.orders[*] or $['order-id']"},
	"setting":      {isSetting, "this is neither a JSONPath nor the name of a placeholder", "write one such as $.amount or quantity"},
	"url":          {isReference, "this is not a web address", "give a path such as /orders, or a URL that starts with https://"},
	"site":         {isSite, "this is not a domain or a URL", "give one such as https://shop.example"},
	"origin":       {isOrigin, "this is not an origin", "give only the scheme, host and port, such as https://staging.shop.example"},
	"date":         {isDate, "this is not a date", "write year-month-day, such as 2027-06-30"},
	"duration":     {isDuration, "this is not a length of time", "give one with its unit, such as 30s or 2m"},
	"reason":       {isFilled, "the reason is empty", "say why the check does not apply, or remove the line"},
	"header-name":  {isHeaderName, "this is not a header's name", `write "Name: value", with a space after the colon and the value in quotes`},
	"header-value": {isHeaderValue, "the header's value is empty, or has a line break or a non-breaking space", "give it on one line, in quotes, with ordinary spaces"},
}

// names returns the valid names for the formats whose names the caller knows.
func (o Options) names(formatName string) (noun string, valid []string) {
	switch formatName {
	case "deep-check":
		return "check id", o.DeepChecks
	case "job-check":
		return "check id", o.JobChecks
	case "track":
		return "track", []string{"find", "read", "act", "recover", "handback", "boundaries"}
	case "role":
		return "role", o.Roles
	}
	return "", nil
}

// checkFormat reports text that is not of the named format. A message calls the text by mention.
func (d *decoder) checkFormat(name, text, mention string, at place) bool {
	if noun, valid := d.options.names(name); valid != nil && !slices.Contains(valid, text) {
		suggestion := ""
		if !d.mistakes.full() {
			suggestion = suggest(text, valid)
		}
		d.fail(at, "unknown "+noun+" "+mention, suggestion)
		return false
	}
	if wanted, known := formats[name]; known && !wanted.valid(text) {
		d.fail(at, wanted.cause, wanted.suggestion)
		return false
	}
	return true
}

func isJSONPath(text string) bool {
	// The parser recurses, so length bounds its depth.
	const longest = 2048
	if len(text) > longest {
		return false
	}
	_, err := jsonpath.Parse(text)
	return err == nil
}

func isSetting(text string) bool {
	return isJSONPath(text) || (text != "" && strings.Trim(text, "abcdefghijklmnopqrstuvwxyz0123456789_") == "")
}

func isWeb(address *url.URL) bool {
	return (address.Scheme == "http" || address.Scheme == "https") && address.Hostname() != ""
}

func isReference(text string) bool {
	address, err := url.Parse(text)
	return err == nil && isFilled(text) && (address.Scheme == "" || isWeb(address))
}

func isSite(text string) bool {
	address, err := url.Parse(withScheme(text))
	return err == nil && isWeb(address)
}

// withScheme reads a bare domain as a URL.
func withScheme(site string) string {
	if scheme, _, found := strings.Cut(site, "://"); found && !strings.ContainsAny(scheme, "/?.") {
		return site
	}
	return "https://" + site
}

func isOrigin(text string) bool {
	address, err := url.Parse(text)
	return err == nil && isWeb(address) && address.User == nil &&
		(address.Path == "" || address.Path == "/") && !strings.ContainsAny(text, "?#*")
}

func isDate(text string) bool {
	_, err := time.Parse(time.DateOnly, text)
	return err == nil
}

func isDuration(text string) bool {
	length, err := time.ParseDuration(text)
	return err == nil && length >= 0
}

func isFilled(text string) bool { return strings.TrimSpace(text) != "" }

func isHeaderName(text string) bool {
	return text != "" && !strings.ContainsFunc(text, func(char rune) bool {
		return char <= ' ' || char > '~' || strings.ContainsRune(`"(),/:;<=>?@[\]{}`, char)
	})
}

func isHeaderValue(text string) bool {
	return isFilled(text) && !strings.ContainsFunc(text, func(char rune) bool {
		return unicode.IsControl(char) && char != '\t' || outline.IsOddSpace(char)
	})
}
