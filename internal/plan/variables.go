package plan

import (
	"slices"
	"strings"
)

// A span is the part of a text that one variable filled.
type span struct{ start, end int }

// expand fills in each ${NAME}. It reports false if one is left as it was written.
func (d *decoder) expand(written, formatName string, at place) (string, bool) {
	if !strings.Contains(written, "${") {
		return written, true
	}
	var text strings.Builder
	var filled []span
	complete := true
	for rest := written; rest != ""; {
		before, after, found := strings.Cut(rest, "${")
		if !found {
			text.WriteString(rest)
			break
		}
		if literal, escaped := strings.CutSuffix(before, "$"); escaped {
			text.WriteString(literal + "${")
			rest = after
			continue
		}
		name, after, closed := strings.Cut(after, "}")
		if !closed || !isVariableName(name) {
			d.fail(at, "${ does not start a variable", "write ${NAME}, with letters, digits and _ only, or $${ for the characters themselves")
			return written, false
		}
		text.WriteString(before)
		value, set := d.lookUp(name, at)
		if set {
			filled = append(filled, span{text.Len(), text.Len() + len(value)})
		}
		text.WriteString(value)
		rest, complete = after, complete && set
	}
	d.remember(text.String(), filled, formatName)
	return text.String(), complete
}

// lookUp takes an empty variable for an unset one, as that is how CI passes a secret that it lacks.
func (d *decoder) lookUp(name string, at place) (string, bool) {
	if d.options.LookupEnv != nil {
		// A value read from a file often brings the file's last line break.
		if value, _ := d.options.LookupEnv(name); isFilled(value) {
			return strings.TrimRight(value, "\r\n"), true
		}
	}
	if !d.options.Offline && (d.options.Sandbox || !at.sandboxOnly) {
		d.fail(at, "the environment variable "+name+" is not set, or is empty", "set it, or write $${ for the characters themselves")
	}
	return "${" + name + "}", false
}

func isVariableName(name string) bool {
	const digits, letters = "0123456789", "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz_"
	return name != "" && strings.Trim(name, letters+digits) == "" && !strings.ContainsAny(name[:1], digits)
}

// remember notes which parts of a text are secret because the environment gave
// them. A site's address is not: reports could not name the site.
func (d *decoder) remember(text string, filled []span, formatName string) {
	if isAddress(formatName) {
		public := publicPart(text, formatName)
		filled = slices.DeleteFunc(filled, func(s span) bool {
			return s.start < public.end && (s.end > public.start || s.start == 0 && strings.Contains(text, "://"))
		})
	}
	if len(filled) == 0 {
		return
	}
	if d.fromEnvironment == nil {
		d.fromEnvironment = map[string][]span{}
	}
	// The same text may stand in every action of a plan.
	if known := d.fromEnvironment[text]; !slices.Equal(known[max(0, len(known)-len(filled)):], filled) {
		d.fromEnvironment[text] = append(known, filled...)
	}
}

func isAddress(formatName string) bool {
	return formatName == "url" || formatName == "site" || formatName == "origin"
}

// publicPart is an address's host and port and, for a site, its path too.
func publicPart(address, formatName string) span {
	host := authority(address, formatName)
	host.start += strings.LastIndexByte(address[host.start:host.end], '@') + 1
	if formatName == "site" {
		host.end += indexOrEnd(address[host.end:], "?#")
	}
	return host
}

// authority finds an address's user, host and port. It is empty for a relative address.
func authority(address, formatName string) span {
	start := 0
	if withScheme(address) == address || strings.HasPrefix(address, "//") {
		start = strings.Index(address, "//") + len("//")
	} else if formatName != "site" {
		return span{}
	}
	return span{start, start + indexOrEnd(address[start:], "/?#")}
}

func indexOrEnd(text, chars string) int {
	if at := strings.IndexAny(text, chars); at >= 0 {
		return at
	}
	return len(text)
}
