// Package llmstxt reads llms.txt, a site's Markdown index for language models.
package llmstxt

import (
	"cmp"
	"net/url"
	"slices"
	"strings"

	"github.com/doorknock/doorknock/internal/parse/mention"
)

// A File is what an llms.txt says.
type File struct {
	// Title is the first H1. The format requires one, but doors are followed without it.
	Title    string
	Mentions []mention.Mention
}

// Parse reads UTF-8 text that was found at base. It reports false for the
// things that sites send in its place: HTML, JSON and "not found" notices.
func Parse(content []byte, base *url.URL) (File, bool) {
	text := strings.TrimSpace(string(content))
	for strings.HasPrefix(text, "<!--") {
		_, text, _ = strings.Cut(text, "-->")
		text = strings.TrimSpace(text)
	}
	if text == "" || text[0] == '<' || text[0] == '{' || strings.ContainsRune(text, 0) {
		return File{}, false
	}
	var file File
	heading, previous, fenced := "", "", false
	for line := range strings.FieldsFuncSeq(text, func(r rune) bool { return r == '\n' || r == '\r' }) {
		line = strings.TrimSpace(line)
		if strings.HasPrefix(line, "```") {
			fenced = !fenced
			continue
		}
		if !fenced && strings.HasPrefix(line, "#") {
			heading = clip(strings.Trim(line, "# \t"))
			if file.Title == "" && !strings.HasPrefix(line, "##") {
				file.Title, heading = heading, ""
			}
		}
		for _, found := range mention.InText(line, base) {
			found.Heading = heading
			if fenced {
				found.Notes += " " + previous
			}
			if strings.Trim(found.Label, "-*`< ") == "" {
				found.Label = previous // An address alone on its line is described by the line above.
			}
			file.Mentions = append(file.Mentions, found)
		}
		if strings.Contains(line, "://") || strings.Contains(line, "](") {
			previous = ""
		} else if !fenced && line != "" {
			previous = clip(line)
		}
	}
	if isNotice(cmp.Or(file.Title, clip(text))) {
		return File{}, false
	}
	return file, file.Title != "" || len(file.Mentions) > 0
}

// isNotice reports whether a title, or the opening of a text with none, says that the file is missing.
func isNotice(opening string) bool {
	opening = strings.ToLower(opening)
	return opening == "404" || opening == "error" || slices.ContainsFunc([]string{"not found", "not be found", "nothing here", "does not exist", "error 404"},
		func(phrase string) bool { return strings.Contains(opening, phrase) })
}

func clip(text string) string {
	const maxBytes = 200
	return text[:min(len(text), maxBytes)]
}
