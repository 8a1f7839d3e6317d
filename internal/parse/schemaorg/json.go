package schemaorg

import (
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"strings"
)

const maxDepth = 512

var errTooDeep = fmt.Errorf("it is nested more than %d deep", maxDepth)

type jsonKind int

const (
	jsonNull jsonKind = iota
	jsonText
	jsonArray
	jsonObject
)

// A jsonValue keeps what encoding/json drops: the order of keys, repeated keys
// and a number as it was written.
type jsonValue struct {
	kind jsonKind
	// key is set on the members of an object.
	key     string
	text    string
	members []jsonValue
}

// each returns the items of an array, or the value alone.
func (v jsonValue) each() []jsonValue {
	if v.kind == jsonArray {
		return v.members
	}
	return []jsonValue{v}
}

// flaws are the departures from JSON-LD that were forgiven in one block.
type flaws []string

func (f *flaws) note(flaw string) {
	if !slices.Contains(*f, flaw) {
		*f = append(*f, flaw)
	}
}

func (f flaws) String() string { return strings.Join(f, " and ") }

// A jsonParser reads JSON, and forgives the slips whose meaning is beyond doubt.
type jsonParser struct {
	input string
	at    int
	flaws flaws
}

// document returns the values of a block. With an error, it returns those that
// were complete before it.
func (p *jsonParser) document() ([]jsonValue, error) {
	var values []jsonValue
	for p.skipWrapping(); p.at < len(p.input); p.skipWrapping() {
		if next := p.peek(); next != '{' && next != '[' && len(values) > 0 {
			p.flaws.note("stray text after the JSON")
			break
		}
		value, err := p.value(0)
		if err != nil {
			return values, err
		}
		if values = append(values, value); len(values) == 2 {
			p.flaws.note("several values that are not in one array")
		}
	}
	return values, nil
}

func (p *jsonParser) skipWrapping() {
	for {
		p.skipSpace()
		switch {
		case p.take("<![CDATA["), p.take("]]>"):
			p.flaws.note("a CDATA wrapper")
		case p.take("<!--"), p.take("-->"):
			p.flaws.note("an HTML comment wrapper")
		case p.take(";"):
			p.flaws.note("a semicolon outside the JSON")
		case p.take(","):
			p.flaws.note("a stray comma")
		default:
			return
		}
	}
}

func (p *jsonParser) skipSpace() {
	for {
		switch next := p.peek(); {
		case next == ' ' || next == '\n' || next == '\t' || next == '\r':
			p.at++
		case next == '/' && p.take("//"):
			p.skipLineComment()
		case next == '/' && p.take("/*"):
			_, rest, _ := strings.Cut(p.input[p.at:], "*/")
			p.at = len(p.input) - len(rest)
			p.flaws.note("a comment")
		case next >= 0x80 && (p.take("\u00a0") || p.take("\ufeff") || p.take("\u200b")):
			p.flaws.note("an invisible character between values")
		default:
			return
		}
	}
}

// skipLineComment stops at a wrapper, since minifiers put the JSON on its line.
func (p *jsonParser) skipLineComment() {
	for p.take(" ") {
	}
	if p.take("<![CDATA[") || p.take("]]>") {
		p.flaws.note("a CDATA wrapper")
		return
	}
	_, rest, _ := strings.Cut(p.input[p.at:], "\n")
	p.at = len(p.input) - len(rest)
	p.flaws.note("a comment")
}

func (p *jsonParser) peek() byte {
	if p.at < len(p.input) {
		return p.input[p.at]
	}
	return 0
}

func (p *jsonParser) take(token string) bool {
	found := strings.HasPrefix(p.input[p.at:], token)
	if found {
		p.at += len(token)
	}
	return found
}

func (p *jsonParser) expected(what string) error {
	if p.at >= len(p.input) {
		return errors.New("it ends too soon")
	}
	return fmt.Errorf("expected %s on its line %d", what, 1+strings.Count(p.input[:p.at], "\n"))
}

func (p *jsonParser) value(depth int) (jsonValue, error) {
	p.skipSpace()
	switch {
	case p.peek() == '"':
		text, err := p.quoted()
		return jsonValue{kind: jsonText, text: text}, err
	case p.take("{"):
		return p.container(jsonObject, "}", depth+1)
	case p.take("["):
		return p.container(jsonArray, "]", depth+1)
	case p.take("null"):
		return jsonValue{}, nil
	}
	rest := p.input[p.at:]
	literal := rest[:len(rest)-len(strings.TrimLeft(rest, "0123456789+-.Eaeflrstu"))]
	if !json.Valid([]byte(literal)) {
		return jsonValue{}, p.expected("a value")
	}
	p.at += len(literal)
	return jsonValue{kind: jsonText, text: literal}, nil
}

func (p *jsonParser) container(kind jsonKind, closer string, depth int) (jsonValue, error) {
	if depth > maxDepth {
		return jsonValue{}, errTooDeep
	}
	container := jsonValue{kind: kind}
	for {
		commas := 0
		for p.skipSpace(); p.take(","); p.skipSpace() {
			commas++
		}
		closed := p.take(closer)
		needed := 1
		if closed || len(container.members) == 0 {
			needed = 0
		}
		if commas < needed {
			return jsonValue{}, p.expected("a comma or " + closer)
		}
		if commas > needed {
			p.flaws.note("a stray comma")
		}
		if closed {
			return container, nil
		}
		member, err := p.member(kind, depth)
		if err != nil {
			return jsonValue{}, err
		}
		container.members = append(container.members, member)
	}
}

func (p *jsonParser) member(container jsonKind, depth int) (jsonValue, error) {
	if container == jsonArray {
		return p.value(depth)
	}
	key, err := p.quoted()
	if err != nil {
		return jsonValue{}, err
	}
	if p.skipSpace(); !p.take(":") {
		return jsonValue{}, p.expected("a colon")
	}
	member, err := p.value(depth)
	member.key = key
	return member, err
}

func (p *jsonParser) quoted() (string, error) {
	if !p.take(`"`) {
		return "", p.expected("a name in double quotes")
	}
	start, escaped, raw := p.at, false, false
	for ; p.at < len(p.input); p.at++ {
		switch char := p.input[p.at]; {
		case char == '"':
			text := p.input[start:p.at]
			p.at++
			if raw {
				p.flaws.note("a raw line break or tab in a string")
			}
			if escaped {
				return p.unescape(text)
			}
			return text, nil
		case char == '\\' && p.at+1 < len(p.input):
			escaped = true
			p.at++
		case char < ' ':
			raw = true
		}
	}
	return "", p.expected("a closing quote")
}

// unescape rewrites a string as strict JSON and has encoding/json decode it.
func (p *jsonParser) unescape(text string) (string, error) {
	strict := append(make([]byte, 0, len(text)+2), '"')
	for i := 0; i < len(text); i++ {
		switch char := text[i]; {
		case char < ' ':
			strict = fmt.Appendf(strict, `\u%04x`, char)
		case char != '\\':
			strict = append(strict, char)
		case isEscape(text[i+1:]):
			strict = append(strict, text[i:i+2]...)
			i++
		default:
			p.flaws.note("a backslash that escapes nothing")
		}
	}
	err := json.Unmarshal(append(strict, '"'), &text)
	return text, err
}

func isEscape(afterBackslash string) bool {
	if digits, found := strings.CutPrefix(afterBackslash, "u"); found {
		return len(digits) >= 4 && strings.Trim(digits[:4], "0123456789abcdefABCDEF") == ""
	}
	return afterBackslash != "" && strings.IndexByte(`"\/bfnrt`, afterBackslash[0]) >= 0
}
