package sandboxed

import (
	_ "embed"
	"regexp"
	"slices"
	"strings"
	"sync"
	"unicode"

	"github.com/doorknock/doorknock/internal/evidence"
	"github.com/doorknock/doorknock/internal/parse/jsonvalue"
)

//go:embed words.txt
var wordsFile string

var lists = sync.OnceValue(func() map[string][]string {
	all := map[string][]string{}
	for line := range strings.Lines(wordsFile) {
		if name, entries, ok := strings.Cut(strings.TrimSpace(line), ": "); ok && !strings.HasPrefix(name, "#") {
			all[name] = strings.Split(entries, ", ")
		}
	}
	return all
})

var address = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`https?://\S+|(?:^|\s)/[a-z]\S+`) })

func words(text string) []string {
	return strings.FieldsFunc(strings.ToLower(text), func(char rune) bool { return !unicode.IsLetter(char) && !unicode.IsDigit(char) })
}

// hasPhrase reports whether text has any of the phrases as whole words.
func hasPhrase(text string, phrases ...string) bool {
	spaced := " " + strings.Join(words(text), " ") + " "
	return slices.ContainsFunc(phrases, func(phrase string) bool {
		parts := words(phrase)
		return len(parts) > 0 && strings.Contains(spaced, " "+strings.Join(parts, " ")+" ")
	})
}

// says reports whether text has any words of a kind.
func says(text, kind string) bool { return hasPhrase(text, lists()[kind+" words"]...) }

// isMember reports whether a JSON name is of a kind.
func isMember(name, kind string) bool {
	return slices.ContainsFunc(lists()[kind+" members"], func(known string) bool { return jsonvalue.Fold(known) == jsonvalue.Fold(name) })
}

// members returns the values, at any depth, of a kind of member, leaving out those that hold nothing.
func members(document any, kind string) (values []any) {
	jsonvalue.Walk(document, func(_, name string, value any) {
		if isMember(name, kind) && textOf(value) != "" {
			values = append(values, value)
		}
	})
	return values
}

// isNoFlag reports whether a value says more than yes or no.
func isNoFlag(value any) bool {
	_, isFlag := value.(bool)
	return !isFlag
}

// textOf joins every plain value in a document.
func textOf(document any) string {
	var parts []string
	jsonvalue.Walk(document, func(_, _ string, value any) {
		if text := jsonvalue.Text(value); text != "" {
			parts = append(parts, text)
		}
	})
	return strings.Join(parts, " ")
}

// prose returns what an answer says, without its codes and its links to documentation.
func prose(call *evidence.Call) string {
	if call.Body == nil {
		return strings.Join(lines(call), "\n")
	}
	var parts []string
	jsonvalue.Walk(call.Body, func(_, name string, value any) {
		if text, isText := value.(string); isText && text != call.Code && !isMember(name, "reference") {
			parts = append(parts, text)
		}
	})
	return strings.Join(parts, "\n")
}
