package outline

import (
	"bytes"
	"errors"
	"fmt"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"go.yaml.in/yaml/v4"
)

const curlyQuotes = "“”‘’„‚"

var smartQuotes = Fault{Cause: "smart (curly) quotes stand where straight ones should", Suggestion: `retype them as " or ', or put straight quotes around the whole value`}

var slashComment = Fault{Cause: "JSON has no comments", Suggestion: "remove the line, or start it with # to have the file read as YAML"}

func opensComment(text string) bool {
	return strings.HasPrefix(text, "//") || strings.HasPrefix(text, "/*")
}

// IsWord reports whether text looks like a name rather than a credential, so that a message may show it.
func IsWord(text string) bool {
	digits := 0
	for _, char := range text {
		if unicode.IsDigit(char) {
			digits++
		} else if !unicode.IsLetter(char) && !strings.ContainsRune("_-.$[]*", char) {
			return false
		}
	}
	return text != "" && len(text) <= 32 && digits <= 3
}

// Mention quotes a word for a message, and withholds anything else.
func Mention(text string) string {
	if text == "" || IsWord(text) {
		return strconv.Quote(text)
	}
	return "(not shown)"
}

// IsOddSpace reports whether a character looks like a space, or like nothing, but is text to YAML.
func IsOddSpace(char rune) bool {
	return char != ' ' && unicode.Is(unicode.Zs, char) || char == '\u200b' || char == '\u2060' || char == '\ufeff'
}

func oddSpace(char rune) Fault {
	return Fault{Cause: fmt.Sprintf("there is a non-breaking or invisible space (%U)", char), Suggestion: "retype it as an ordinary space, or delete it"}
}

// pastedScalar finds punctuation that was meant as YAML but has been read as part of an unquoted value.
func pastedScalar(text string) (Fault, bool) {
	if first, _ := utf8.DecodeRuneInString(text); strings.ContainsRune(curlyQuotes, first) {
		return smartQuotes, true
	}
	for at, char := range text {
		if !IsOddSpace(char) {
			continue
		}
		before, after := text[:at], text[at+utf8.RuneLen(char):]
		if before == "" || before == "-" || after == "" || strings.HasSuffix(before, ":") || after[0] == '#' {
			return oddSpace(char), true
		}
	}
	return Fault{}, false
}

func controlCharacter(text []byte) (Fault, bool) {
	at := bytes.IndexFunc(text, func(char rune) bool { return char < ' ' && char != '\n' && char != '\t' })
	if at < 0 {
		return Fault{}, false
	}
	line := 1 + bytes.Count(text[:at], []byte("\n"))
	return Fault{line, fmt.Sprintf("there is a control character (%U)", text[at]), "delete it, and save the file as plain text in UTF-8"}, true
}

// syntaxFaults explains why the YAML library gave up.
func syntaxFaults(text []byte, err error) []Fault {
	failure := &yaml.LoadError{Message: "it cannot be read"}
	errors.As(err, &failure)
	lines := strings.Split(strings.TrimSuffix(string(text), "\n"), "\n")
	line := min(max(failure.Mark.Line, 1), len(lines))
	start := line
	if failure.ContextMark.Line > 0 {
		start = min(failure.ContextMark.Line, line)
	}

	switch message := failure.Message; {
	case strings.Contains(message, "depth"):
		return []Fault{{line, tooDeep.Cause, tooDeep.Suggestion}}
	case strings.Contains(message, "unknown anchor"):
		return []Fault{{line, "an alias (*name) has no anchor (&name) above it", "define the anchor first, or put a value that starts with * in quotes"}}
	}
	// A slip often shows only on the line after it.
	for _, suspect := range []int{line, max(line-1, 1), start} {
		if fault, found := slipIn(lines[suspect-1]); found {
			fault.Line = suspect
			return []Fault{fault}
		}
	}
	fault := Fault{line, "this is not valid YAML or JSON: " + failure.Message, syntaxAdvice(failure, lines[line-1])}
	if strings.Contains(failure.ContextMsg, "quoted scalar") || strings.Contains(failure.ContextMsg, "simple key") {
		fault.Line = start
	} else if start < line && strings.Contains(failure.ContextMsg, "flow") {
		fault.Cause += fmt.Sprintf(", in the brackets opened on line %d", start)
	}
	return []Fault{fault}
}

func slipIn(line string) (Fault, bool) {
	content := strings.TrimLeft(line, " \t")
	if content != "" && strings.Contains(line[:len(line)-len(content)], "\t") && !strings.ContainsAny(content[:1], `"{}[]`) {
		return Fault{Cause: "the line is indented with a tab", Suggestion: "indent with spaces"}, true
	}
	switch {
	case strings.HasPrefix(content, "#"):
		return Fault{}, false
	case strings.HasPrefix(content, "```"):
		return Fault{Cause: "a Markdown code fence was pasted in", Suggestion: "remove the lines that start with ```"}, true
	case opensComment(content):
		return slashComment, true
	}
	for _, char := range content {
		if IsOddSpace(char) {
			return oddSpace(char), true
		}
	}
	for word := range strings.FieldsSeq(content) {
		if first, _ := utf8.DecodeRuneInString(strings.TrimLeft(word, "[{")); strings.ContainsRune(curlyQuotes, first) {
			return smartQuotes, true
		}
	}
	return Fault{}, false
}

func syntaxAdvice(failure *yaml.LoadError, line string) string {
	inFlow := strings.Contains(failure.ContextMsg, "flow")
	switch {
	case strings.Contains(failure.Message, "escape"), strings.Contains(failure.Message, "hexadecimal"):
		return "put text that has a backslash in single quotes"
	case strings.Contains(failure.ContextMsg, "quoted scalar"):
		return "close the quote"
	case inFlow && strings.Contains(line, "${"):
		return `inside { } or [ ], put a value that uses a variable in quotes, as in "${NAME}"`
	case inFlow:
		return "check the commas and closing brackets, and put a value that has , [ ] { or } in quotes"
	}
	return `check the indentation, write "key: value" with a space, and put a value that has ": " or starts with punctuation in quotes`
}
