package marks

import (
	"encoding/json"
	"strings"
	"unicode/utf8"

	"go.yaml.in/yaml/v4"
)

const (
	byteOrderMark = "\ufeff"
	blanks        = " \t\r\n"
)

// A source is a file's text, in which nodes can be found by their positions.
// Its edits are best guesses, which the caller verifies.
type source struct {
	text, newline string
	isJSON        bool
}

func newSource(text string) source {
	s := source{text: text, newline: "\n", isJSON: json.Valid([]byte(strings.TrimPrefix(text, byteOrderMark)))}
	if first, _, _ := strings.Cut(text, "\n"); strings.HasSuffix(first, "\r") {
		s.newline = "\r\n"
	}
	return s
}

// set returns the text with a mapping's entry added, or its value replaced.
func (s source) set(mapping *yaml.Node, f field) string {
	flow := mapping.Style&yaml.FlowStyle != 0
	key, value := entry(mapping, f.name)
	switch {
	case key == nil && flow:
		return s.appendToFlow(mapping, f)
	case key == nil:
		last := mapping.Content[len(mapping.Content)-2]
		return s.addLines(s.entryEnd(last), last, f.lines())
	case value.Value == "" && value.Style == 0 && !flow:
		return s.fill(key, f)
	}
	start := s.offset(value)
	end := start + len(value.Value)
	switch {
	case value.Style&(yaml.SingleQuotedStyle|yaml.DoubleQuotedStyle) != 0:
		end = s.quoteEnd(start)
	case value.Style != 0 || !strings.HasPrefix(s.text[start:], value.Value):
		end = max(start, s.entryEnd(key))
	}
	return s.text[:start] + render(f.value, s.isJSON) + s.text[end:]
}

// fill gives a value to a key of a block mapping that has none.
func (s source) fill(key *yaml.Node, f field) string {
	if _, isBlock := f.value.(block); isBlock {
		return s.addLines(s.entryEnd(key), key, f.lines()[1:])
	}
	at := s.offset(key)
	at += strings.IndexByte(s.text[at:], ':') + 1
	return s.text[:at] + " " + render(f.value, false) + s.text[at:]
}

// addLines puts lines after the line that ends at an offset, indented like a key.
func (s source) addLines(at int, like *yaml.Node, lines []string) string {
	lead := s.newline + strings.Repeat(" ", like.Column-1)
	return s.text[:at] + lead + strings.Join(lines, lead) + s.text[at:]
}

func (s source) appendToFlow(mapping *yaml.Node, f field) string {
	at, separator := s.flowEnd(s.offset(mapping)), ""
	if len(mapping.Content) > 0 {
		separator = " "
		lastKey := s.offset(mapping.Content[len(mapping.Content)-2])
		if indent := s.text[strings.LastIndexByte(s.text[:lastKey], '\n')+1 : lastKey]; strings.Trim(indent, blanks) == "" {
			separator = s.newline + indent
		}
		if !strings.HasSuffix(s.text[:at], ",") {
			separator = "," + separator
		}
	}
	return s.text[:at] + separator + f.inline(s.isJSON) + s.text[at:]
}

// offset finds a node, whose column counts characters.
func (s source) offset(node *yaml.Node) int {
	rest := strings.TrimPrefix(s.text, byteOrderMark)
	for range node.Line - 1 {
		_, rest, _ = strings.Cut(rest, "\n")
	}
	for range node.Column - 1 {
		_, size := utf8.DecodeRuneInString(rest)
		rest = rest[size:]
	}
	return len(s.text) - len(rest)
}

// entryEnd finds the end of the last line of a block mapping's entry.
func (s source) entryEnd(key *yaml.Node) int {
	start := s.offset(key)
	at, end := start, start
	for line := range strings.Lines(s.text[start:]) {
		content := strings.TrimRight(line, "\r\n")
		bare := strings.TrimLeft(content, " \t")
		deeper := len(content) - len(bare) - (key.Column - 1)
		switch {
		case bare == "":
		case at == start, deeper > 0, deeper == 0 && strings.ContainsAny(bare[:1], "-]}"):
			end = at + len(content)
		case bare[0] != '#':
			return end
		}
		at += len(line)
	}
	return end
}

// flowEnd finds the end of the last token inside the flow collection that opens at start.
func (s source) flowEnd(start int) int {
	depth, end := 0, start
	for at := start; at < len(s.text); at++ {
		switch c := s.text[at]; {
		case strings.IndexByte(blanks, c) >= 0:
			continue
		case c == '#' && at > end:
			comment, _, _ := strings.Cut(s.text[at:], "\n")
			at += len(comment)
			continue
		case (c == '"' || c == '\'') && strings.IndexByte("{[,:", s.text[end-1]) >= 0:
			at = s.quoteEnd(at) - 1
		case c == '{' || c == '[':
			depth++
		case c == '}' || c == ']':
			if depth--; depth == 0 {
				return end
			}
		}
		end = at + 1
	}
	return end
}

// quoteEnd finds the end of the quoted string that opens at start.
func (s source) quoteEnd(start int) int {
	for at := start + 1; at < len(s.text); at++ {
		switch quote := s.text[start]; {
		case quote == '"' && s.text[at] == '\\', quote == '\'' && strings.HasPrefix(s.text[at:], "''"):
			at++
		case s.text[at] == quote:
			return at + 1
		}
	}
	return len(s.text)
}
