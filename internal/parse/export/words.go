package export

import (
	_ "embed"
	"encoding/json"
	"maps"
	"slices"
	"strings"
	"sync"
)

//go:embed words.json
var wordsJSON []byte

type vocabulary struct {
	SecretEndings     map[string][]string `json:"secret_endings"`
	NotSecret         []string            `json:"not_secret"`
	SessionCookies    []string            `json:"session_cookies"`
	KeyPrefixes       []string            `json:"key_prefixes"`
	Masks             []string            `json:"masks"`
	ReferencePrefixes []string            `json:"reference_prefixes"`
	NumberEndings     []string            `json:"number_endings"`
	PersonalEndings   map[string][]string `json:"personal_endings"`

	secretKinds, personalKinds []string
}

var words = sync.OnceValue(func() *vocabulary {
	loaded := &vocabulary{}
	if err := json.Unmarshal(wordsJSON, loaded); err != nil {
		panic("export: words.json: " + err.Error())
	}
	loaded.secretKinds = slices.Sorted(maps.Keys(loaded.SecretEndings))
	loaded.personalKinds = slices.Sorted(maps.Keys(loaded.PersonalEndings))
	return loaded
})

// matches reports whether test, such as strings.HasSuffix, holds of text and any of the words.
func matches(text string, test func(string, string) bool, list []string) bool {
	return slices.ContainsFunc(list, func(word string) bool { return test(text, word) })
}

func kindByEnding(name string, kinds []string, endings map[string][]string) string {
	for _, kind := range kinds {
		if matches(name, strings.HasSuffix, endings[kind]) {
			return kind
		}
	}
	return ""
}

// SecretKind returns the kind of secret that a folded name announces, or "".
func SecretKind(name string) string {
	kind := kindByEnding(name, words().secretKinds, words().SecretEndings)
	if kind == "" || matches(name, strings.Contains, words().NotSecret) {
		return ""
	}
	return kind
}

// PersonalKinds lists the kinds of personal data that are recognised.
func PersonalKinds() []string { return slices.Clone(words().personalKinds) }

// PersonalKind returns the kind of personal data in a value, or "".
func PersonalKind(leaf Leaf) string {
	if leaf.Text == "" {
		return ""
	}
	// The outermost name decides, so that all of a history is history.
	for i, name := range leaf.Path {
		if i > 0 && name == "name" {
			name = leaf.Path[i-1] + name
		}
		if kind := kindByEnding(name, words().personalKinds, words().PersonalEndings); kind != "" {
			return kind
		}
	}
	if len(emails(leaf.Text)) > 0 {
		return "email"
	}
	return ""
}
