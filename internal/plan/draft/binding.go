package draft

import (
	"cmp"
	"net/url"
	"slices"
	"strings"
	"unicode"

	"golang.org/x/net/http/httpguts"

	"github.com/doorknock/doorknock/internal/judge/measure/api"
	"github.com/doorknock/doorknock/internal/parse/jsonvalue"
)

// A binding is the lines of one role, without their indentation.
type binding struct {
	role  string
	lines []string
}

func (b binding) uses(placeholder string) bool {
	return slices.ContainsFunc(b.lines, func(line string) bool { return strings.Contains(line, placeholder) })
}

// bind drafts a role from a call, which may be nil. subject is the placeholder for the record that it works on.
func bind(role string, c *call, subject string, more ...string) []binding {
	if c == nil {
		return nil
	}
	// given holds the inputs that take a placeholder, whether they are required or not.
	given := map[string]string{}
	if input := c.subject(); input != "" {
		given[input] = subject
	}
	if role == searchRole {
		given[c.query()] = "{query}"
	}
	var after []string
	if c.change != nil && c.change.Key != "" {
		after = c.placeKey(given)
	}
	if path := c.itemsPath(); path != "" && slices.Contains([]string{effectsRole, catalogRole, searchRole}, role) {
		after = append(after, "items: "+quote(path))
	}
	return []binding{{role, slices.Concat([]string{c.transport(given)}, after, more)}}
}

// placeKey returns the line that places the idempotency key, or gives the key to its input.
func (c *call) placeKey(given map[string]string) []string {
	key := c.change.Key
	switch {
	case c.change.KeyIn == "header" && httpguts.ValidHeaderFieldName(key):
		return []string{"key: {header: " + quote(key) + "}"}
	case c.change.KeyIn == "header":
		return nil
	}
	given[key] = "{key}"
	if _, isField := c.input.shape().Properties[key]; isField && isPlain(key) {
		return []string{"key: {field: " + quote("$"+member(key)) + "}"}
	}
	return nil
}

func (c *call) transport(given map[string]string) string {
	payload := (&sampler{given: given}).sample(c.input, "", 0)
	if c.isTool() {
		arguments, _ := payload.(object)
		return "mcp: " + flow(object{{"url", c.address}, {"tool", c.Name}, {"arguments", arguments}})
	}
	request := object{{"method", c.Method}, {"url", c.url(given)}}
	var headers object
	for _, parameter := range c.parameters {
		isOwn := (c.change == nil || parameter.Name != c.change.Key) && !strings.EqualFold(parameter.Name, "Authorization")
		if parameter.In == "header" && parameter.Required && isOwn && httpguts.ValidHeaderFieldName(parameter.Name) && isPlain(parameter.Name) {
			headers = append(headers, field{parameter.Name, url.PathEscape(c.sampleText(parameter.Name))})
		}
	}
	if len(headers) > 0 {
		request = append(request, field{"headers", headers})
	}
	if c.input.Node != nil && c.Method != api.Get {
		request = append(request, field{"json", payload})
	}
	return "http: " + flow(request)
}

// url writes the call's address. All that comes from the site is escaped, so only our own braces are placeholders.
func (c *call) url(given map[string]string) string {
	value := func(name string, escape func(string) string) string {
		return cmp.Or(given[name], escape(c.sampleText(name)))
	}
	address := strings.TrimRight(c.address, "/")
	for segment := range strings.FieldsFuncSeq(c.Path, func(r rune) bool { return r == '/' }) {
		before, rest, opens := strings.Cut(segment, "{")
		name, after, _ := strings.Cut(rest, "}")
		if address += "/" + url.PathEscape(before); opens {
			address += value(name, url.PathEscape) + url.PathEscape(after)
		}
	}
	if strings.HasSuffix(c.Path, "/") || address == "" {
		address += "/"
	}
	separator := "?"
	for _, parameter := range c.parameters {
		if parameter.In == "query" && (parameter.Required || given[parameter.Name] != "") {
			address += separator + url.QueryEscape(parameter.Name) + "=" + value(parameter.Name, url.QueryEscape)
			separator = "&"
		}
	}
	return address
}

// sampleText is a sample value for a parameter.
func (c *call) sampleText(name string) string {
	for _, parameter := range c.parameters {
		if parameter.Name != name {
			continue
		}
		value := cmp.Or(stated(parameter.Node), (&sampler{literal: true}).sample(c.input.at(parameter.Schema), name, 0))
		return cmp.Or(jsonvalue.Text(value), toFill)
	}
	return toFill
}

// idLine says where the answer has the id of a kind of record, unless that is the usual place.
func (c *call) idLine(kind string) []string {
	shape := c.output.shape()
	for _, wanted := range []string{kind + "id", kind, "id", kind + "number", "reference"} {
		at := slices.IndexFunc(shape.Names, func(name string) bool { return jsonvalue.Fold(name) == wanted && isPlain(name) })
		if at < 0 {
			continue
		}
		path := "$" + member(shape.Names[at])
		if wanted == kind {
			if !slices.Contains(c.output.at(shape.Properties[shape.Names[at]]).shape().Names, "id") {
				continue
			}
			path += ".id"
		}
		return []string{"id: " + quote(path)}
	}
	return nil
}

// itemsPath returns the JSONPath of the records in the answer, or "".
func (c *call) itemsPath() string {
	shape := c.output.shape()
	if slices.Contains(shape.Types, "array") {
		return "$[*]"
	}
	path := ""
	for _, name := range shape.Names {
		isList := slices.Contains(c.output.at(shape.Properties[name]).shape().Types, "array")
		isNamed := slices.Contains([]string{c.resource() + "s", "items", "data", "results"}, jsonvalue.Fold(name))
		if isList && isPlain(name) && (path == "" || isNamed) {
			path = "$" + member(name) + "[*]"
		}
	}
	return path
}

// isPlain reports whether a name can stand in a JSONPath or a header as it is.
func isPlain(name string) bool {
	return isBrief(name) && !strings.ContainsFunc(name, func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsDigit(r) && r != '_' && r != '-' })
}

// member is the JSONPath segment for a plain name.
func member(name string) string {
	if strings.Contains(name, "-") || unicode.IsDigit(rune(name[0])) {
		return "['" + name + "']"
	}
	return "." + name
}
