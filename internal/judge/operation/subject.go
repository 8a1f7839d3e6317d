package operation

import (
	"slices"
	"strings"

	"github.com/doorknock/doorknock/internal/evidence"
)

const (
	mostInputs = 60
	// languageSample is how many words of a description show its language.
	languageSample = 16
)

// A subject is one operation, taken apart for the rules.
type subject struct {
	// frames are in order of trust.
	frames []frame
	// own are the operation's facts, and door those of the door around it.
	own, door facts
	// refersTo names the things whose ids it takes: "kayak" for "kayak_id".
	refersTo []string
}

// wording is an operation's text, cut into the words of its language.
type wording struct {
	lexicon
	name, title, description []string
	// labels are the name, the path and the title together.
	labels []string
}

// wordingOf cuts an operation's text; usual is the language of its door, or nil.
func wordingOf(operation evidence.Operation, usual *language) wording {
	description := withoutEcho(operation.Description, operation.Path)
	w := wording{name: nameWords(operation.Name), title: proseWords(operation.Title), description: proseWords(description)}
	segments, _ := literalSegments(operation.Path)
	w.labels = slices.Concat(w.name, []string{fullStop}, nameWords(strings.Join(segments, " ")), []string{fullStop}, w.title)
	w.lexicon = lexiconFor(slices.Concat(w.labels, w.description[:min(len(w.description), languageSample)]), usual)
	w.labels, w.title, w.description = w.separate(w.labels), w.separateProse(w.title), w.separateProse(w.description)
	w.title, w.description = w.joinParticles(w.title), w.joinParticles(w.description)
	return w
}

// withoutEcho drops a summary that only repeats the path.
func withoutEcho(description, path string) string {
	if rest, echoes := strings.CutPrefix(description, path); echoes && path != "" {
		return strings.TrimLeft(rest, ".: \n")
	}
	return description
}

// wordingsOf cuts a door's operations. Where languages fit one equally well,
// the language of most of the others settles it.
func wordingsOf(operations []evidence.Operation) []wording {
	wordings := make([]wording, len(operations))
	votes := map[*language]int{}
	var usual *language
	for i, operation := range operations {
		wordings[i] = wordingOf(operation, nil)
		if other := wordings[i].other(); other != nil {
			if votes[other]++; votes[other] > votes[usual] {
				usual = other
			}
		}
	}
	for i, w := range wordings {
		if other := w.other(); other != nil && other != usual {
			wordings[i] = wordingOf(operations[i], usual)
		}
	}
	return wordings
}

// newSubject reads an operation; prefix is how many words all the door's names start with.
func newSubject(operation evidence.Operation, w wording, prefix int) subject {
	method := strings.ToUpper(operation.Method)
	prose := w.terms(w.description)
	sentences := proseFrames(fromDescription, prose, w.verbLast())

	s := subject{own: facts{}}
	w.name = withoutRoute(w.lexicon, w.name, method, operation.Path)
	spellsPath := spellsOutRoute(w.name, method, operation.Path)
	if len(w.name) > prefix && !spellsPath {
		s.frames = append(s.frames, nameFrame(w.terms(w.separate(w.name[prefix:])), sentences))
	}
	if operation.Path != "" {
		s.frames = append(s.frames, pathFrame(w.lexicon, method, operation.Path))
		s.own.add("under", existingOwner(w.lexicon, operation.Path))
	}
	s.frames = slices.Concat(s.frames, proseFrames(fromTitle, w.terms(w.title), w.verbLast()), sentences)
	// The shared prefix may be the object after all, as in "booking_create".
	if prefix > 0 && !spellsPath {
		s.frames = append(s.frames, nameFrame(w.terms(w.separate(w.name)), sentences))
	}
	s.noteWords(operation, w)
	s.noteMarks(operation, method)
	noteDenials(s.own, prose)
	return s
}

func (s *subject) noteWords(operation evidence.Operation, w wording) {
	w.note(s.own, "name", w.labels)
	w.note(s.own, "text", w.labels)
	w.note(s.own, "text", w.description)
	for _, tag := range operation.Tags[:min(len(operation.Tags), mostInputs)] {
		w.note(s.own, "name", nameWords(tag))
	}
	for _, input := range operation.Inputs[:min(len(operation.Inputs), mostInputs)] {
		words := w.separate(nameWords(input))
		w.note(s.own, "input", words)
		w.note(s.own, "field", []string{strings.Join(words, " ")})
		if len(words) > 1 && words[len(words)-1] == "id" {
			s.refersTo = append(s.refersTo, singular(words[len(words)-2]))
		}
	}
	for _, field := range nestedFields(operation.InputSchema) {
		w.note(s.own, "nested", nameWords(field))
	}
}

// noteMarks records what the operation states outside its words.
func (s *subject) noteMarks(operation evidence.Operation, method string) {
	lead, described := s.lead()
	for mark, holds := range map[string]bool{
		"read-only": operation.ReadOnly != nil && *operation.ReadOnly,
		"get":       methodVerb(method, false) == verbRead,
		"filling":   described && lead.verb() == verbAdd && lead.facts.has("to", objectCart) && lead.next == nil,
		"post":      method == "POST",
		"inputless": method == "" && len(operation.Inputs) == 0,
		"reporting": described && reads(lead.verb()),
		"put":       method == "PUT" || method == "PATCH",
		"delete":    method == "DELETE",
		"described": operation.Description != "" || operation.Name != "",
	} {
		if holds {
			s.own.add("is", mark)
		}
	}
}

// knows answers the rules' conditions about one of the subject's frames.
func (s *subject) knows(f frame) func(place, class string) bool {
	return func(place, class string) bool {
		switch word := f.objects[0].text; {
		case place == "head":
			return slices.Contains(english().cues[word], class)
		case place == "is" && class == placeSold:
			return s.door.has(placeSold, singular(word))
		}
		return f.facts.has(place, class) || s.own.has(place, class) || s.door.has(place, class)
	}
}
