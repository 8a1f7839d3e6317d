package text

import (
	"strings"

	"github.com/rivo/uniseg"
)

// wrap breaks text into at least one line of at most width columns. A word
// wider than a line, such as a URL or a run of Chinese, is cut.
func wrap(text string, width int) []string {
	var lines []string
	for {
		head, rest := cut(text, width)
		if rest == "" {
			return append(lines, head)
		}
		if rest[0] != ' ' {
			head = head[:breakPoint(head)]
		}
		lines = append(lines, strings.TrimRight(head, " "))
		text = strings.TrimLeft(text[len(head):], " ")
	}
}

// breakPoint prefers a space, then a slash late in the line.
func breakPoint(line string) int {
	if space := strings.LastIndexByte(line, ' '); space > 0 {
		return space
	}
	if slash := strings.LastIndexByte(line, '/'); slash > len(line)/2 {
		return slash + 1
	}
	return len(line)
}

// cut splits text after width columns, and never inside a character. The head
// holds at least one character, so that callers always advance.
func cut(text string, width int) (head, rest string) {
	rest = text
	for used, state := 0, -1; rest != ""; {
		_, after, columns, next := uniseg.FirstGraphemeClusterInString(rest, state)
		if used > 0 && used+columns > width {
			break
		}
		rest, used, state = after, used+columns, next
	}
	return text[:len(text)-len(rest)], rest
}

// clip shortens text to width columns, and marks what it left out.
func clip(text string, width int) string {
	if _, rest := cut(text, width); rest == "" {
		return text
	}
	head, _ := cut(text, width-3)
	return head + "..."
}

// wrapCode breaks a line of an example. JSON and HTML allow a line break at any
// space outside quotes; intact is false when a break had to go elsewhere.
func wrapCode(line, language string, width int) (lines []string, intact bool) {
	intact = true
	margin := min(len(line)-len(strings.TrimLeft(line, " "))+2, width/4)
	for {
		head, rest := cut(line, width)
		if rest == "" {
			return append(lines, head), intact
		}
		if space := lastUnquotedSpace(head); space > 0 {
			head = head[:space]
			intact = intact && language != "yaml"
		} else {
			intact = false
		}
		lines = append(lines, head)
		line = strings.Repeat(" ", margin) + strings.TrimLeft(line[len(head):], " ")
	}
}

func lastUnquotedSpace(code string) int {
	last, quoted := -1, false
	for i := len(code) - len(strings.TrimLeft(code, " ")); i < len(code); i++ {
		switch {
		case code[i] == '\\':
			i++
		case code[i] == '"':
			quoted = !quoted
		case code[i] == ' ' && !quoted:
			last = i
		}
	}
	return last
}
