package crawl

import (
	"net/url"
	"path"
	"slices"
	"strings"
)

const (
	longestPhrase = 3
	shortestStem  = 4
	// longestName is the most bytes of a path segment or a link's text that still name a page.
	longestName = 80
	// mostStrayWords is how many unrelated words a name may have and still hint at a subject.
	mostStrayWords = 3
	// The doubt that each stray word adds, and that of knowing only a page's folder.
	strayWordDoubt = 6
	folderDoubt    = 8
)

// A naming is the subject that a name speaks of.
type naming struct {
	subject *subject
	// stray counts the name's words that belong to no subject.
	stray int
}

// exact reports whether the name says nothing else, as "Contact us" does and "Contact lenses" does not.
func (m naming) exact() bool { return m.subject != nil && m.stray == 0 }

// classify names the subject of the page with these path segments and this
// link text, or nil. The doubt grows as the signs get weaker.
func (l *lexicon) classify(segments []string, text string) (s *subject, doubt int) {
	var name naming
	var folder *subject
	for i, segment := range segments {
		name = l.mentionIn(segment)
		if !name.exact() || i == len(segments)-1 {
			continue
		}
		if folder = name.subject; folder.Encloses {
			return l.subject(folder.Below), folderDoubt
		}
	}
	if name.exact() {
		return name.subject, 0
	}
	if folder != nil && folder.Below != "" {
		return l.subject(folder.Below), 0
	}
	label := l.mentionIn(text)
	if label.exact() {
		return label.subject, 0
	}
	for _, hint := range []naming{name, label} {
		// A mere hint is no reason to leave a page unread.
		if hint.subject != nil && !hint.subject.Skip && hint.stray <= mostStrayWords {
			return hint.subject, hint.stray * strayWordDoubt
		}
	}
	if folder == nil {
		return nil, 0
	}
	return folder, folderDoubt
}

// mentionIn finds the subjects that a name speaks of, and keeps the one listed first.
func (l *lexicon) mentionIn(name string) naming {
	var m naming
	if len(name) > longestName {
		return m
	}
	for words := splitWords(name); len(words) > 0; {
		s, length := l.phraseAt(words)
		switch {
		case s == nil && !l.filler[words[0]]:
			m.stray++
		case s != nil && (m.subject == nil || s.index < m.subject.index):
			m.subject = s
		}
		words = words[length:]
	}
	return m
}

// phraseAt returns the subject of the longest phrase that the words start with, and how many words to pass.
func (l *lexicon) phraseAt(words []string) (s *subject, length int) {
	for length = min(len(words), longestPhrase); length > 0; length-- {
		if s = l.phrases[strings.Join(words[:length], " ")]; s != nil {
			return s, length
		}
	}
	for end := len(words[0]); end >= shortestStem; end-- {
		if s = l.stems[words[0][:end]]; s != nil {
			return s, 1
		}
	}
	return nil, 1
}

// namesSignIn reports whether an address is that of a sign-in or account page.
func (l *lexicon) namesSignIn(address *url.URL) bool {
	segments := strings.Split(strings.TrimSuffix(address.Path, path.Ext(address.Path)), "/")
	return slices.ContainsFunc(segments, func(segment string) bool {
		m := l.mentionIn(segment)
		return m.exact() && m.subject.ID == subjectSignIn
	})
}
