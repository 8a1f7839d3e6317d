// Package robots reads robots.txt as RFC 9309 defines it, and keeps the
// extension lines that name sitemaps, agent catalogues and use preferences.
package robots

import (
	"bytes"
	"slices"
	"strings"

	"github.com/doorknock/doorknock/internal/parse/textenc"
)

// Limit is how many bytes of a file are read.
const Limit = 500 << 10

const everyone = "*"

// A File is a parsed robots.txt. The zero value allows everything.
type File struct {
	groups      []*group
	sitemaps    []string
	agentmaps   []string
	preferences []Preference
}

// A group is a run of User-agent lines with the rules that follow them.
type group struct {
	// tokens are in lower case.
	tokens []string
	rules  []rule
	// closed is set by the first rule, even an empty one: the next User-agent line starts a new group.
	closed bool
}

// The fields that state how content may be used.
const (
	ContentSignal = "Content-Signal"
	ContentUsage  = "Content-Usage"
)

// A Preference is one line about how content may be used.
type Preference struct {
	// Field is ContentSignal or ContentUsage.
	Field string
	Value string
	// group is nil for a line that stands before any group.
	group *group
}

// AppliesTo reports whether the line speaks to every crawler or names this one.
func (p Preference) AppliesTo(token string) bool {
	return p.group == nil || p.group.names(everyone) || p.group.names(strings.ToLower(token))
}

// Parse reads a robots.txt. It skips the lines that it does not understand, so
// it cannot fail. No content, or a web page in the file's place, allows everything.
func Parse(content []byte) *File {
	file := &File{}
	text := decode(content)
	if isWebPage(text) {
		return file
	}
	for line := range strings.FieldsFuncSeq(text, func(r rune) bool { return r == '\n' || r == '\r' }) {
		line, _, _ = strings.Cut(line, "#")
		if field, value, found := strings.Cut(line, ":"); found {
			file.add(strings.ToLower(strings.TrimSpace(field)), strings.TrimSpace(value))
		}
	}
	return file
}

// Sitemaps returns the values of the Sitemap lines, as written.
func (f *File) Sitemaps() []string { return f.sitemaps }

// Agentmaps returns the values of the Agentmap lines, as written.
func (f *File) Agentmaps() []string { return f.agentmaps }

// Preferences returns the Content-Signal and Content-Usage lines, in order.
func (f *File) Preferences() []Preference { return f.preferences }

// Names reports whether a group names the token itself, and not just "*".
func (f *File) Names(token string) bool {
	token = strings.ToLower(token)
	return slices.ContainsFunc(f.groups, func(g *group) bool { return g.names(token) })
}

func (g *group) names(token string) bool { return slices.Contains(g.tokens, token) }

func (f *File) add(field, value string) {
	var current *group
	if len(f.groups) > 0 {
		current = f.groups[len(f.groups)-1]
	}
	switch field {
	case "user-agent":
		if current == nil || current.closed {
			current = &group{}
			f.groups = append(f.groups, current)
		}
		if token := productToken(value); token != "" {
			current.tokens = append(current.tokens, token)
		}
	case "allow", "disallow":
		if current == nil {
			return
		}
		current.closed = true
		if value != "" {
			current.rules = append(current.rules, newRule(value, field == "allow"))
		}
	case "sitemap":
		f.sitemaps = appendNonEmpty(f.sitemaps, value)
	case "agentmap":
		f.agentmaps = appendNonEmpty(f.agentmaps, value)
	case "content-signal":
		f.preferences = append(f.preferences, Preference{ContentSignal, value, current})
	case "content-usage":
		f.preferences = append(f.preferences, Preference{ContentUsage, value, current})
	}
}

func appendNonEmpty(values []string, value string) []string {
	if value == "" {
		return values
	}
	return append(values, value)
}

// productToken takes the name from a User-agent value such as "GPTBot/1.1".
func productToken(value string) string {
	if end := strings.IndexAny(value, " \t/,;("); end >= 0 {
		value = value[:end]
	}
	if value != everyone {
		value = strings.TrimSuffix(value, "*")
	}
	return strings.ToLower(value)
}

func decode(content []byte) string {
	if len(content) >= Limit {
		// Half a rule says something that the whole rule does not.
		content = content[:Limit]
		content = content[:max(bytes.LastIndexAny(content, "\r\n"), 0)]
	}
	// Editors leave the first bytes of a byte-order mark behind.
	for _, remnant := range []string{"\xef\xbb", "\xef"} {
		if rest, found := bytes.CutPrefix(content, []byte(remnant)); found && len(rest) > 0 && rest[0] < 0x80 {
			content = rest
		}
	}
	return string(textenc.ToUTF8(content, ""))
}

// isWebPage recognises the page that some sites send for every path. A stray
// tag, such as a PHP warning above real rules, does not make a page.
func isWebPage(text string) bool {
	text = strings.TrimSpace(text)
	if !strings.HasPrefix(text, "<") {
		return false
	}
	start := strings.ToLower(text[:min(len(text), 2048)])
	return slices.ContainsFunc([]string{"<!doctype html", "<html", "<head", "<body", "<title"}, func(tag string) bool {
		return strings.Contains(start, tag)
	})
}
