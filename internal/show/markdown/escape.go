package markdown

import (
	"strings"
	"unicode"

	"github.com/doorknock/doorknock/internal/show/inert"
)

// maxQuoted keeps one long text from a site from filling a pull request.
const maxQuoted = 600

// delimiters end a word, so that no code span made by text holds a backtick or a table's pipe.
const delimiters = " \\`*[]()<>|\""

var escaper = strings.NewReplacer(
	`\`, `\\`, "`", "&#96;", "<", "&lt;", ">", "&gt;", "&", "&amp;",
	"*", `\*`, "_", `\_`, "[", `\[`, "]", `\]`, "|", `\|`, "~", `\~`, "$", `\$`, "#", `\#`,
)

// text makes any string one line of literal text, fit for a paragraph, a heading or a table cell.
func text(raw string) string {
	var line strings.Builder
	for rest := clip(inert.Line(raw)); rest != ""; {
		end := strings.IndexAny(rest, delimiters)
		if end < 0 {
			end = len(rest)
		}
		word := rest[:max(end, 1)]
		rest = rest[len(word):]
		switch {
		case linkable(word):
			// GitHub links addresses and mentions even when they are escaped, but never in code.
			bare := strings.TrimRight(word, ".,;")
			line.WriteString("`" + bare + "`" + word[len(bare):])
		case line.Len() == 0:
			line.WriteString(escapeOpening(escaper.Replace(word)))
		default:
			line.WriteString(escaper.Replace(word))
		}
	}
	return line.String()
}

func linkable(word string) bool {
	lower := strings.ToLower(word)
	_, number, _ := strings.Cut(word, "#")
	return strings.Contains(word, "@") || strings.Contains(word, "://") || strings.Contains(lower, "www.") ||
		number != "" && unicode.IsDigit(rune(number[0]))
}

// escapeOpening keeps the first word of a line from starting a list or a rule.
func escapeOpening(word string) string {
	switch digits := strings.TrimSuffix(word, "."); {
	case strings.ContainsAny(word[:1], "-+="):
		return `\` + word
	case digits != word && strings.Trim(digits, "0123456789") == "":
		return digits + `\.`
	default:
		return word
	}
}

// code makes a code span, for anywhere but a table.
func code(raw string) string {
	content := clip(inert.Line(raw))
	if content == "" {
		return ""
	}
	fence := fenceFor(content, 1)
	if len(fence) > 1 {
		content = " " + content + " "
	}
	return fence + content + fence
}

// fenced makes a code block that its content cannot close.
func fenced(language, raw string) string {
	content := strings.Join(inert.Lines(raw), "\n")
	fence := fenceFor(content, 3)
	return fence + language + "\n" + content + "\n" + fence
}

func fenceFor(content string, shortest int) string {
	run := 0
	for _, r := range content {
		if run++; r != '`' {
			run = 0
		}
		shortest = max(shortest, run+1)
	}
	return strings.Repeat("`", shortest)
}

func clip(line string) string {
	if runes := []rune(line); len(runes) > maxQuoted {
		return string(runes[:maxQuoted]) + "..."
	}
	return line
}

// shellWord quotes an argument of a command that a reader may paste and run.
func shellWord(argument string) string {
	plain := func(r rune) bool {
		return unicode.IsLetter(r) || unicode.IsDigit(r) || strings.ContainsRune("-_./:", r)
	}
	if argument = inert.Line(argument); strings.TrimFunc(argument, plain) == "" {
		return argument
	}
	return "'" + strings.ReplaceAll(argument, "'", `'\''`) + "'"
}
