package crawl

import (
	"embed"
	"encoding/json"
	"fmt"
	"io/fs"
	"slices"
	"strings"
	"sync"
	"unicode"

	"golang.org/x/text/unicode/norm"

	"github.com/doorknock/doorknock/internal/evidence"
)

// The subjects that the code refers to by name.
const (
	subjectHome    = "home"
	subjectListing = "listing"
	subjectProduct = "product"
	subjectSignIn  = "sign-in"
	subjectOther   = "other"
)

// fillerList is the list, in a language's file, of words that say nothing about a subject.
const fillerList = "filler"

// A subject is one kind of page. It is finer than a topic, so that a site's
// returns page is read before its second page of terms.
type subject struct {
	ID    string         `json:"id"`
	Topic evidence.Topic `json:"topic"`
	// First is the cost of the subject's first page, and Next what each page adds to it.
	First int `json:"first"`
	Next  int `json:"next"`
	// Below is the subject of the pages in a folder of this name, whatever words their own names hold.
	Below string `json:"below"`
	// Encloses is true when even a page named exactly for another subject belongs to Below.
	Encloses bool `json:"encloses"`
	// Lists is true for pages whose links lead to products.
	Lists bool `json:"lists"`
	// Minor is true for pages that seldom change a score.
	Minor bool `json:"minor"`
	// Skip is true for pages that are never read.
	Skip bool `json:"skip"`

	index int
}

// valuable reports whether the subject is worth following out of the site proper.
func (s *subject) valuable() bool {
	return !s.Minor && s.Topic != evidence.TopicOther && s.Topic != evidence.TopicAbout
}

// A lexicon is the crawl's embedded knowledge of addresses and their words.
type lexicon struct {
	Subjects           []*subject `json:"subjects"`
	FileExtensions     []string   `json:"file_extensions"`
	Machinery          []string   `json:"machinery"`
	TrackingParameters []string   `json:"tracking_parameters"`
	Languages          []string   `json:"languages"`
	// SitemapNames ranks the words in a sitemap's file name; lower is read sooner.
	SitemapNames map[string]int `json:"sitemap_names"`

	// phrases holds folded words joined by spaces. Stems match the start of one word.
	phrases, stems map[string]*subject
	filler         map[string]bool
}

//go:embed pages.json words/*.json
var vocabularyFiles embed.FS

var vocabulary = sync.OnceValue(func() *lexicon {
	l, err := loadLexicon()
	if err != nil {
		panic(fmt.Sprintf("crawl: embedded vocabulary: %v", err))
	}
	return l
})

func loadLexicon() (*lexicon, error) {
	l := &lexicon{phrases: map[string]*subject{}, stems: map[string]*subject{}, filler: map[string]bool{}}
	if err := readEmbedded("pages.json", l); err != nil {
		return nil, err
	}
	for i, s := range l.Subjects {
		s.index = i
	}
	files, err := fs.Glob(vocabularyFiles, "words/*.json")
	if err != nil {
		return nil, err
	}
	for _, file := range files {
		var lists map[string][]string
		if err := readEmbedded(file, &lists); err != nil {
			return nil, err
		}
		for id, entries := range lists {
			if err := l.learn(id, entries); err != nil {
				return nil, fmt.Errorf("%s: %w", file, err)
			}
		}
	}
	return l, nil
}

func readEmbedded(name string, into any) error {
	content, err := vocabularyFiles.ReadFile(name)
	if err != nil {
		return err
	}
	return json.Unmarshal(content, into)
}

// learn adds one list of a language's file. An entry that ends in "*" is a stem.
func (l *lexicon) learn(id string, entries []string) error {
	s := l.subject(id)
	if s == nil && id != fillerList {
		return fmt.Errorf("unknown subject %q", id)
	}
	for _, entry := range entries {
		words := splitWords(entry)
		phrase, table := strings.Join(words, " "), l.phrases
		if strings.HasSuffix(entry, "*") {
			table = l.stems
			if len(words) != 1 || len(phrase) < shortestStem {
				return fmt.Errorf("stem %q is not one word of %d letters or more", entry, shortestStem)
			}
		}
		switch known := table[phrase]; {
		case len(words) == 0 || len(words) > longestPhrase:
			return fmt.Errorf("%q does not have 1 to %d words", entry, longestPhrase)
		case s == nil:
			l.filler[phrase] = true
		case known != nil && known != s:
			return fmt.Errorf("%q names both %s and %s", entry, known.ID, s.ID)
		default:
			table[phrase] = s
		}
	}
	return nil
}

// subject returns the subject with this id, or nil.
func (l *lexicon) subject(id string) *subject {
	if i := slices.IndexFunc(l.Subjects, func(s *subject) bool { return s.ID == id }); i >= 0 {
		return l.Subjects[i]
	}
	return nil
}

// language returns the language of a tag such as "de" or "pt-BR", or "" for any other name.
func (l *lexicon) language(tag string) string {
	if len(tag) == len("pt-BR") && (tag[2] == '-' || tag[2] == '_') {
		tag = tag[:2]
	}
	if len(tag) != 2 {
		return ""
	}
	if tag = strings.ToLower(tag); slices.Contains(l.Languages, tag) {
		return tag
	}
	return ""
}

// splitWords returns the words of a name in lower case, without accents or digits.
func splitWords(name string) []string {
	folded := strings.Map(func(r rune) rune {
		if unicode.Is(unicode.Mn, r) {
			return -1
		}
		return unicode.ToLower(r)
	}, norm.NFD.String(name))
	return strings.FieldsFunc(folded, func(r rune) bool { return !unicode.IsLetter(r) })
}
