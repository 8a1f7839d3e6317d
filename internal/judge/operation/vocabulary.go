package operation

import (
	"embed"
	"fmt"
	"io/fs"
	"maps"
	"slices"
	"strings"
	"sync"

	"go.yaml.in/yaml/v4"
)

//go:embed vocabulary/*.yaml
var vocabularyFiles embed.FS

const englishFile = "vocabulary/en.yaml"

// A vocabulary is one language's file. Its lists are separated by commas.
type vocabulary struct {
	Style   style `yaml:"style"`
	Endings struct {
		Verb string `yaml:"verb"`
		Noun string `yaml:"noun"`
	} `yaml:"endings"`
	Grammar map[string]string `yaml:"grammar"`
	Verbs   map[string]string `yaml:"verbs"`
	Objects map[string]string `yaml:"objects"`
	Facets  map[string]string `yaml:"facets"`
	Cues    map[string]string `yaml:"cues"`
}

// A style is how a language orders and joins its words.
type style struct {
	// HeadFirst puts the main noun first, as in "política de cancelación".
	HeadFirst bool `yaml:"head_first"`
	// VerbLast lets the verb close a sentence, as in "einen Tisch reservieren".
	VerbLast bool `yaml:"verb_last"`
	// Compounds makes a word a kind of its ending, as in "Friseurtermin".
	Compounds bool `yaml:"compounds"`
	// Particles leave their verb for the end of a clause, as in "sagt den Termin ab".
	Particles classes `yaml:"particles"`
}

// A term is a word or a set phrase with each sense that it can have. An
// unknown word has only its text.
type term struct {
	text                         string
	grammar, verb, object, facet string
	// conjugated and plural are true for a form made by an ending.
	conjugated, plural bool
	headFirst          bool
	// foreign is true for a word that English does not know.
	foreign bool
}

func (t term) known() bool {
	return t.grammar != "" || t.verb != "" || t.object != "" || t.facet != ""
}

// A language is a vocabulary, indexed by folded phrase.
type language struct {
	style
	// senses holds each distinct term without its text, so that the many forms in phrases need only an index.
	senses  []term
	phrases map[string]uint16
	cues    map[string][]string
	// openers are the first words of phrases.
	openers map[string]bool
}

// term looks a phrase up. An unknown one has the first sense, which is empty.
func (l *language) term(phrase string) term {
	t := l.senses[l.phrases[phrase]]
	t.text = phrase
	return t
}

// english is read alongside every other language, since names so often mix the two.
var english = sync.OnceValue(func() *language { return loadLanguage(englishFile) })

// otherLanguages holds a loader for each.
var otherLanguages = sync.OnceValue(func() []func() *language {
	paths, _ := fs.Glob(vocabularyFiles, "vocabulary/*.yaml") // The pattern is well formed.
	var languages []func() *language
	for _, path := range paths {
		if path != englishFile {
			languages = append(languages, sync.OnceValue(func() *language { return loadLanguage(path) }))
		}
	}
	return languages
})

func readVocabulary(path string) (vocabulary, error) {
	var file vocabulary
	content, err := vocabularyFiles.ReadFile(path)
	if err != nil {
		return file, err
	}
	err = yaml.Unmarshal(content, &file)
	return file, err
}

func loadLanguage(path string) *language {
	file, err := readVocabulary(path)
	if err != nil {
		panic(fmt.Sprintf("embedded %s: %v", path, err))
	}
	l := &glossary{
		language: &language{style: file.Style, senses: []term{{}}, phrases: map[string]uint16{}, cues: map[string][]string{}, openers: map[string]bool{}},
		indexes:  map[term]uint16{},
	}
	l.define(file.Grammar, "", func(t *term, class string, _ bool) { t.grammar = class })
	l.define(file.Facets, file.Endings.Noun, func(t *term, class string, derived bool) {
		if !derived || t.facet == "" {
			t.facet = class
		}
	})
	l.define(file.Objects, file.Endings.Noun, func(t *term, class string, derived bool) {
		if !derived || t.object == "" {
			t.object, t.plural = class, derived
		}
	})
	l.define(file.Verbs, file.Endings.Verb, func(t *term, class string, derived bool) {
		if !derived || t.verb == "" {
			t.verb, t.conjugated = class, derived
		}
	})
	l.eachForm(file.Cues, file.Endings.Noun, func(phrase, class string, _ bool) {
		l.cues[phrase] = append(l.cues[phrase], class)
	})
	return l.language
}

// A glossary is a language that is being filled.
type glossary struct {
	*language
	indexes map[term]uint16
}

func (l *glossary) define(classes map[string]string, endings string, set func(t *term, class string, derived bool)) {
	var sense term
	l.eachForm(classes, endings, func(phrase, class string, derived bool) {
		sense = l.senses[l.phrases[phrase]]
		sense.headFirst = l.HeadFirst
		set(&sense, class, derived)
		index, known := l.indexes[sense]
		if !known {
			index = uint16(len(l.senses))
			l.senses, l.indexes[sense] = append(l.senses, sense), index
		}
		l.phrases[phrase] = index
	})
}

// eachForm visits every listed phrase, and the forms derived by putting an
// ending on its first or its last word.
func (l *language) eachForm(classes map[string]string, endings string, visit func(phrase, class string, derived bool)) {
	changes := strings.Fields(endings)
	for _, class := range slices.Sorted(maps.Keys(classes)) {
		for entry := range strings.SplitSeq(classes[class], ",") {
			words := nameWords(entry)
			if len(words) == 0 {
				continue
			}
			emit := func(derived bool) {
				if len(words) > 1 {
					l.openers[words[0]] = true
				}
				visit(strings.Join(words, " "), class, derived)
			}
			emit(false)
			for _, i := range slices.Compact([]int{0, len(words) - 1}) {
				base := words[i]
				for _, form := range inflect(base, changes) {
					words[i] = form
					emit(true)
				}
				words[i] = base
			}
		}
	}
}

// inflect applies endings such as "s" (append) and "y>ies" (replace).
func inflect(word string, endings []string) []string {
	const shortestInflected = 3
	if len(word) < shortestInflected {
		return nil
	}
	forms := make([]string, 0, len(endings))
	for _, ending := range endings {
		from, to, replaces := strings.Cut(ending, ">")
		if !replaces {
			from, to = "", ending
		}
		if stem, fits := strings.CutSuffix(word, from); fits {
			forms = append(forms, stem+to)
		}
	}
	return forms
}
