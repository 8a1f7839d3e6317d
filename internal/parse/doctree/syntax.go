package doctree

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"strings"
)

// SyntaxError says on which line text stops being JSON, and why. It is nil for valid JSON.
func SyntaxError(content []byte) error {
	if json.Valid(content) {
		return nil
	}
	err := json.Unmarshal(content, new(json.RawMessage))
	at, cause := 0, err.Error()
	if strings.Contains(cause, "max depth") {
		return errTooDeep
	}
	if syntax, ok := errors.AsType[*json.SyntaxError](err); ok {
		at, cause = diagnose(content, min(max(int(syntax.Offset)-1, 0), len(content)), cause)
	}
	return fmt.Errorf("it is not valid JSON at line %d: %s", 1+bytes.Count(content[:at], []byte("\n")), cause)
}

// diagnose puts the decoder's complaint about the byte at an offset into the
// words of the usual slips, and moves the offset to where the slip was made.
func diagnose(content []byte, at int, complaint string) (int, string) {
	before, rest := bytes.TrimRight(content[:at], " \t\r\n"), content[at:]
	switch {
	case strings.Contains(complaint, "unexpected end"):
		return at, "it ends too soon, so it was cut short or a closing bracket is missing"
	case strings.Contains(complaint, "in string"):
		return at, "a string holds a raw line break, tab or backslash, which must be escaped"
	case opensWith(rest, "//", "/*", "#"):
		return at, "JSON does not allow comments, so remove this one"
	case opensWith(rest, "}", "]") && bytes.HasSuffix(before, []byte(",")):
		return len(before), "JSON does not allow a comma before a closing bracket, so remove it"
	case opensWith(rest, "'", "“", "”", "„", "‘"):
		return at, `JSON needs straight double quotes (") around names and strings`
	case opensWith(rest, "\u00a0", "\u200b", "\u202f", "\ufeff"):
		return at, "it has a no-break or invisible space, so retype the space there"
	case strings.Contains(complaint, "after top-level value"):
		return at, "more text follows the end of the document"
	}
	return at, complaint
}

func opensWith(text []byte, marks ...string) bool {
	return slices.ContainsFunc(marks, func(mark string) bool { return bytes.HasPrefix(text, []byte(mark)) })
}

// OpensAsJSON reports whether UTF-8 text starts as JSON does, with or without a comment.
func OpensAsJSON(text []byte) bool { return opensWith(bytes.TrimSpace(text), "{", "[", "//", "/*") }

// unseenSlip points out the first white space that an editor does not show and YAML does not accept.
func unseenSlip(content []byte) string {
	number := 0
	for line := range bytes.Lines(content) {
		number++
		switch text := bytes.TrimLeft(line, " "); {
		case opensWith(text, "\t"):
			return fmt.Sprintf(" (line %d is indented with a tab, where YAML needs spaces)", number)
		case opensWith(text, "\u00a0", "-\u00a0") || bytes.Contains(text, []byte(":\u00a0")):
			return fmt.Sprintf(" (line %d has a no-break space, so retype the space there)", number)
		}
	}
	return ""
}
