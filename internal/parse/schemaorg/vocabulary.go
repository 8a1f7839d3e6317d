package schemaorg

import (
	_ "embed"
	"iter"
	"slices"
	"strings"
	"sync"
)

var (
	//go:embed types.txt
	typeData string
	//go:embed renamed.txt
	renamedData string
)

type terms struct {
	// lineage holds each known type, then its ancestors, nearest first.
	lineage map[string][]string
	// spelling holds each known type under its lower-case name.
	spelling map[string]string
	// renamed holds the current name under each superseded one.
	renamed map[string]string
}

var vocabulary = sync.OnceValue(func() terms {
	known := terms{lineage: map[string][]string{}, spelling: map[string]string{}, renamed: map[string]string{}}
	parents := map[string][]string{"Thing": nil}
	for parent, child := range pairs(typeData) {
		parents[child] = append(parents[child], parent)
	}
	for name := range parents {
		lineage := []string{name}
		for i := 0; i < len(lineage); i++ {
			for _, parent := range parents[lineage[i]] {
				if parent != "Thing" && !slices.Contains(lineage, parent) {
					lineage = append(lineage, parent)
				}
			}
		}
		if name != "Thing" {
			lineage = append(lineage, "Thing")
		}
		known.lineage[name] = lineage
		known.spelling[strings.ToLower(name)] = name
	}
	for current, earlier := range pairs(renamedData) {
		known.renamed[earlier] = current
	}
	return known
})

// pairs reads lines of the form "key: word word".
func pairs(data string) iter.Seq2[string, string] {
	return func(yield func(string, string) bool) {
		for line := range strings.Lines(data) {
			if strings.HasPrefix(line, "#") {
				continue
			}
			key, words, _ := strings.Cut(line, ":")
			for word := range strings.FieldsSeq(words) {
				if !yield(key, word) {
					return
				}
			}
		}
	}
}

// Ancestors returns a type and then its ancestors, nearest first and Thing
// last. A type that is not known stands alone.
func Ancestors(typeName string) []string {
	if lineage, found := vocabulary().lineage[typeName]; found {
		return slices.Clone(lineage)
	}
	return []string{typeName}
}

func currentName(name string) string {
	if current, found := vocabulary().renamed[name]; found {
		return current
	}
	return name
}

// currentType also forgives the wrong letter case.
func currentType(name string) string {
	if spelled, found := vocabulary().spelling[strings.ToLower(name)]; found {
		name = spelled
	}
	return currentName(name)
}

// localName returns what follows schema.org in an IRI, however the scheme and
// host are written, and false for an IRI of another vocabulary.
func localName(iri string) (string, bool) {
	rest := strings.TrimSpace(iri)
	for _, optional := range [...]string{"https:", "http:", "//", "www."} {
		rest, _ = cutPrefixFold(rest, optional)
	}
	rest, found := cutPrefixFold(rest, "schema.org")
	if !found || rest != "" && rest[0] != '/' && rest[0] != '#' {
		return "", false
	}
	return strings.Trim(rest, "/#"), true
}

func cutPrefixFold(text, prefix string) (string, bool) {
	if len(text) >= len(prefix) && strings.EqualFold(text[:len(prefix)], prefix) {
		return text[len(prefix):], true
	}
	return text, false
}
