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
}

func newSubject(operation evidence.Operation, prefix int) subject {
	name := nameWords(operation.Name)
	description := proseWords(operation.Description)
	segments, _ := literalSegments(operation.Path)
	labels := nameWords(strings.Join(append(segments, operation.Title), " "))
	words := lexiconFor(slices.Concat(name, labels, description[:min(len(description), languageSample)]))
	description = words.separateProse(description)
	method := strings.ToUpper(operation.Method)
	verbLast := words[len(words)-1].VerbLast

	s := subject{own: facts{}}
	if len(name) > prefix {
		s.frames = append(s.frames, nameFrame(fromName, words.terms(words.separate(name[prefix:]))))
	}
	if operation.Path != "" {
		s.frames = append(s.frames, pathFrame(words, method, operation.Path))
	}
	if title := nameWords(operation.Title); len(title) > 0 {
		s.frames = append(s.frames, nameFrame(fromTitle, words.terms(words.separate(title))))
	}
	prose := words.terms(description)
	s.frames = append(s.frames, proseFrames(fromDescription, prose, verbLast)...)
	// The shared prefix may be the object after all, as in "booking_create".
	if prefix > 0 {
		s.frames = append(s.frames, nameFrame(fromName, words.terms(words.separate(name))))
	}

	labels = words.separate(slices.Concat(name, []string{fullStop}, labels))
	words.note(s.own, "name", labels)
	words.note(s.own, "text", labels)
	words.note(s.own, "text", description)
	for _, tag := range operation.Tags[:min(len(operation.Tags), mostInputs)] {
		words.note(s.own, "name", nameWords(tag))
	}
	for _, input := range operation.Inputs[:min(len(operation.Inputs), mostInputs)] {
		inputWords := words.separate(nameWords(input))
		words.note(s.own, "input", inputWords)
		words.note(s.own, "field", []string{strings.Join(inputWords, " ")})
	}
	noteDenials(s.own, prose)
	s.noteMarks(operation, method)
	return s
}

// noteMarks records what the operation states outside its words.
func (s *subject) noteMarks(operation evidence.Operation, method string) {
	for mark, holds := range map[string]bool{
		"read-only": operation.ReadOnly != nil && *operation.ReadOnly,
		"get":       methodVerb(method, false) == verbRead,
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
		return f.facts.has(place, class) || s.own.has(place, class) || s.door.has(place, class)
	}
}
