// Package standard holds what one version of the score's rules refuses as
// evidence. Judging doors applies it, and fixes steer clear of it.
package standard

import (
	"slices"
	"strings"
	"unicode"

	"github.com/doorknock/doorknock/internal/evidence"
)

// A Standard is part of a rules document. With no lists in it, it refuses nothing.
type Standard struct {
	Version int `json:"version"`
	Pay     struct {
		// Words are those by which a name says that it takes a payment.
		Words []string `json:"words"`
		// CheckoutWords are those that say less.
		CheckoutWords    []string   `json:"checkout_words"`
		PlatformHandlers []Platform `json:"platform_handlers"`
	} `json:"pay"`
	Platform struct {
		// AnswerTools answer questions on a platform's door, and reach nobody.
		AnswerTools []string `json:"answer_tools"`
	} `json:"platform"`
}

// A Platform gives the same UCP profile to every shop that it hosts.
type Platform struct {
	ID string `json:"platform"`
	// Marker starts the names in the platform's own namespace.
	Marker string `json:"marker"`
	// Endpoints are parts of the addresses that only this platform serves.
	Endpoints []string `json:"endpoints"`
	Handlers  []string `json:"handlers"`
}

// PlatformOf returns the platform that made a UCP profile, if the rules know it.
func (s Standard) PlatformOf(profile *evidence.Commerce) (Platform, bool) {
	for _, platform := range s.Pay.PlatformHandlers {
		if profile != nil && platform.made(profile) {
			return platform, true
		}
	}
	return Platform{}, false
}

func (p Platform) made(profile *evidence.Commerce) bool {
	return profile.Platform == p.ID ||
		slices.ContainsFunc(profile.PaymentHandlers, func(handler evidence.PaymentHandler) bool { return p.marks(handler.Name) }) ||
		slices.ContainsFunc(profile.Services, func(service evidence.Service) bool {
			return p.marks(service.Name) || slices.ContainsFunc(p.Endpoints, func(part string) bool { return strings.Contains(service.Endpoint, part) })
		})
}

func (p Platform) marks(name string) bool { return p.Marker != "" && strings.HasPrefix(name, p.Marker) }

// Supplies reports whether a handler is one that the platform gives every shop.
func (p Platform) Supplies(handler evidence.PaymentHandler) bool {
	return p.marks(handler.Name) || slices.ContainsFunc(p.Handlers, func(name string) bool { return strings.EqualFold(name, handler.Name) })
}

// PaysByName reports whether an operation may give pay under this name. One
// that orders or books as well has to name the payment, as a checkout has to.
func (s Standard) PaysByName(name string, transacts bool) bool {
	words := wordsOf(name)
	hasAny := func(list []string) bool {
		return slices.ContainsFunc(words, func(word string) bool { return slices.Contains(list, word) })
	}
	return len(s.Pay.Words) == 0 || hasAny(s.Pay.Words) || (!transacts && !hasAny(s.Pay.CheckoutWords))
}

// wordsOf splits a name in any casing. A path's {parameters} are no part of it.
func wordsOf(name string) []string {
	var spaced strings.Builder
	var previous rune
	inParameter := false
	for _, r := range name {
		inParameter = r == '{' || (inParameter && r != '}')
		isLetter := unicode.IsLetter(r) && !inParameter
		if !isLetter || (unicode.IsUpper(r) && unicode.IsLower(previous)) {
			spaced.WriteByte(' ')
		}
		if isLetter {
			spaced.WriteRune(unicode.ToLower(r))
		}
		previous = r
	}
	return strings.Fields(spaced.String())
}
