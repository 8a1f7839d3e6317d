package export

import (
	"iter"
	"net/url"
	"slices"
	"strings"
)

// shortestToken keeps words such as "none" and "bearer" from being taken for tokens.
const shortestToken = 8

// A Secret is a credential or payment secret that was found.
type Secret struct {
	// Kind is "card number", "security code", "password", "token" or "private key".
	Kind  string
	Value string
	// Masked is true when a mask stands where a secret was.
	Masked bool
}

// A span is a sensitive part of a text. A doubtful one is hidden, but not reported.
type span struct {
	start, end       int
	kind             string
	masked, doubtful bool
}

// Secrets finds the secrets in a value, by its name and by their shapes.
func Secrets(leaf Leaf) []Secret {
	text, name := unescaped(leaf.Text), leaf.Name()
	inCookie := strings.HasSuffix(name, "cookie")
	if slices.Contains(leaf.Path, "cookies") && isSessionCookie(name) {
		name = "token"
	}
	if kind := SecretKind(name); kind != "" {
		value, isCredential := withoutScheme(name, text)
		if isMask(value) {
			return []Secret{{Kind: kind, Masked: true}}
		}
		if isCredential && isRaw(kind, value) && len(cards("", value)) == 0 {
			return []Secret{{Kind: kind, Value: value}}
		}
	}
	var found []Secret
	for _, at := range slices.Concat(cards(name, text), credentials(text, inCookie)) {
		if !at.doubtful {
			found = append(found, Secret{at.kind, text[at.start:at.end], at.masked})
		}
	}
	return found
}

// unescaped opens the escapes of an address, behind which a secret could hide.
func unescaped(text string) string {
	if strings.Contains(text, "%") && !strings.Contains(text, " ") {
		if plain, err := url.PathUnescape(text); err == nil {
			return plain
		}
	}
	return text
}

// withoutScheme drops "Bearer ". A short authorization without one is a payment's reference or outcome.
func withoutScheme(name, text string) (value string, isCredential bool) {
	const shortestBare = 24
	if scheme, rest, spaced := strings.Cut(text, " "); spaced && (isScheme(scheme) || strings.EqualFold(scheme, "token") || strings.EqualFold(scheme, "apikey")) {
		return strings.TrimSpace(rest), true
	}
	return text, !strings.HasSuffix(name, "authorization") || len(text) >= shortestBare
}

func isScheme(word string) bool {
	return strings.EqualFold(word, "bearer") || strings.EqualFold(word, "basic") || strings.EqualFold(word, "dpop")
}

func isSessionCookie(name string) bool {
	return matches(name, strings.Contains, words().SessionCookies) && !matches(name, strings.Contains, words().NotSecret)
}

func isMask(value string) bool {
	return matches(strings.ToLower(value), strings.Contains, words().Masks)
}

// isRaw reports whether a value under a secret's name is the secret itself.
func isRaw(kind, value string) bool {
	if isMask(value) || matches(value, strings.HasPrefix, words().ReferencePrefixes) {
		return false
	}
	switch kind {
	case "security code":
		return (len(value) == 3 || len(value) == 4) && strings.Trim(value, "0123456789") == ""
	case "password":
		return len(value) > 3 && !slices.Contains([]string{"null", "none", "true", "false", "required", "string", "invalid", "missing"}, strings.ToLower(value))
	}
	return len(value) >= shortestToken && !strings.Contains(value, " ") && !strings.HasPrefix(value, "http") && !isWord(value)
}

// isWord tells "required" and "Missing." from something generated.
func isWord(value string) bool {
	const longestWord = 14
	return len(value) <= longestWord && strings.Trim(value[1:], "abcdefghijklmnopqrstuvwxyz.") == ""
}

// tokens yields the bounds of each run of the characters that names and keys are made of.
func tokens(text string) iter.Seq2[int, int] {
	return func(yield func(int, int) bool) {
		for start := 0; start < len(text); start++ {
			end := start
			for end < len(text) && isWordByte(text[end]) {
				end++
			}
			if end > start && !yield(start, end) {
				return
			}
			start = end
		}
	}
}

// credentials finds name=value pairs, "Bearer …", keys of known shapes and passwords in addresses.
func credentials(text string, inCookie bool) []span {
	found, done := slices.Concat(privateKeys(text), addressPasswords(text)), 0
	for start, end := range tokens(text) {
		if start < done {
			continue
		}
		word := text[start:end]
		if isKey(word) {
			found = append(found, span{start: start, end: end, kind: "token"})
			continue
		}
		from, assigned := valueAfter(text, end)
		kind := ""
		switch {
		case assigned && inCookie && isSessionCookie(Fold(word)), !assigned && from > end && isScheme(word):
			kind = "token"
		case assigned:
			kind = SecretKind(Fold(word))
		}
		if kind == "" {
			continue
		}
		to := len(text)
		if length := strings.IndexAny(text[from:], " \t\r\n\"'\\,;&)}<"); length >= 0 {
			to = from + length
		}
		value := text[from:to]
		if isScheme(value) {
			continue
		}
		done = to
		// "Basic" also begins ordinary phrases, such as "Basic T-shirt-2".
		if !assigned && strings.EqualFold(word, "basic") && !isBasicPair(value) {
			continue
		}
		if masked := isMask(value); masked || isRaw(kind, value) {
			found = append(found, span{start: from, end: to, kind: kind, masked: masked})
		}
	}
	return found
}

// valueAfter returns where the value after a word starts, and whether = or : stands between them.
func valueAfter(text string, end int) (start int, assigned bool) {
	for start = end; start < len(text) && strings.IndexByte(" \"'\\:=", text[start]) >= 0; start++ {
		assigned = assigned || text[start] == ':' || text[start] == '='
	}
	return start, assigned
}

func isKey(word string) bool {
	const shortestKey = 20
	isJWT := strings.HasPrefix(word, "eyJ") && strings.Count(strings.TrimRight(word, "."), ".") >= 2
	return len(word) >= shortestKey && (isJWT || matches(word, strings.HasPrefix, words().KeyPrefixes)) && !isMask(word)
}
