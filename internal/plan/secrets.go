package plan

import (
	"cmp"
	"encoding/base64"
	"encoding/json"
	"net/url"
	"reflect"
	"slices"
	"strings"
)

// shortestRepeated is the length from which a secret is masked wherever it
// recurs. A shorter one, such as "1", is masked only where it was given.
const shortestRepeated = 6

// Secrets returns the values that must never be stored or shown, longest first:
// credentials, and what the environment gave other than the sites' addresses.
func (p *Plan) Secrets() []string {
	secrets := p.Credentials()
	for text, parts := range p.fromEnvironment {
		for _, part := range parts {
			secrets = append(secrets, text[part.start:part.end])
		}
	}
	return longestFirst(secrets)
}

// Credentials returns those secrets that grant something, which a sandbox should never repeat.
func (p *Plan) Credentials() []string {
	var credentials []string
	rewrite(reflect.ValueOf(p), field{}, "", func(text string, f field, key string) string {
		for _, part := range credentialsIn(text, f, key) {
			credentials = append(credentials, spellings(text[part.start:part.end], key)...)
		}
		return text
	})
	return longestFirst(credentials)
}

func longestFirst(secrets []string) []string {
	secrets = slices.DeleteFunc(secrets, func(secret string) bool { return secret == "" || isPlaceholder(secret) })
	slices.SortFunc(secrets, func(a, b string) int { return cmp.Or(len(b)-len(a), strings.Compare(a, b)) })
	return slices.Compact(secrets)
}

// spellings returns the forms in which a site might repeat a credential.
func spellings(credential, header string) []string {
	credential = strings.TrimSpace(credential)
	forms := []string{credential}
	scheme, token, spaced := strings.Cut(credential, " ")
	switch {
	case strings.EqualFold(header, "cookie"):
		for cookie := range strings.SplitSeq(credential, ";") {
			if _, value, _ := strings.Cut(cookie, "="); len(value) >= shortestRepeated {
				forms = append(forms, strings.Trim(value, ` "`))
			}
		}
	case spaced && (strings.HasSuffix(strings.ToLower(header), "authorization") || strings.EqualFold(scheme, "bearer")):
		forms[0] = strings.TrimSpace(token)
		if pair, err := base64.StdEncoding.DecodeString(forms[0]); err == nil && strings.EqualFold(scheme, "basic") {
			user, password, _ := strings.Cut(string(pair), ":")
			forms = append(forms, cmp.Or(password, user))
		}
	}
	if decoded, err := url.PathUnescape(forms[0]); err == nil {
		forms = append(forms, decoded)
	}
	return forms
}

// WithoutSecrets returns a deep copy in which mask stands for each secret.
func (p *Plan) WithoutSecrets(mask string) *Plan {
	var pairs []string
	for _, secret := range p.Secrets() {
		if len(secret) >= shortestRepeated {
			pairs = append(pairs, secret, mask)
		}
	}
	repeats := strings.NewReplacer(pairs...)
	masked := rewrite(reflect.ValueOf(p), field{}, "", func(text string, f field, key string) string {
		parts := append(credentialsIn(text, f, key), p.fromEnvironment[text]...)
		slices.SortFunc(parts, func(a, b span) int { return a.start - b.start })
		var kept strings.Builder
		done := 0
		for _, part := range parts {
			if part.start >= done && part.end > part.start {
				kept.WriteString(repeats.Replace(text[done:part.start]) + mask)
				done = part.end
			} else if part.start < done {
				done = max(done, part.end)
			}
		}
		return kept.String() + repeats.Replace(text[done:])
	}).Interface().(*Plan)
	masked.fromEnvironment = nil
	return masked
}

// rewrite returns a deep copy of value, with change applied to each text in it.
func rewrite(value reflect.Value, f field, key string, change func(text string, f field, key string) string) reflect.Value {
	copied := reflect.New(value.Type()).Elem()
	copied.Set(value)
	if value.IsZero() {
		return copied
	}
	switch value.Kind() {
	case reflect.String:
		copied.SetString(change(value.String(), f, key))
	case reflect.Pointer:
		copied.Set(rewrite(value.Elem(), f, key, change).Addr())
	case reflect.Interface:
		inner := rewrite(value.Elem(), f, key, change)
		if inner.Type() == reflect.TypeFor[json.Number]() && !inner.Equal(value.Elem()) {
			// A masked number is no longer one.
			inner = reflect.ValueOf(inner.String())
		}
		copied.Set(inner)
	case reflect.Struct:
		for _, member := range fieldsOf(value.Type()) {
			copied.FieldByIndex(member.index).Set(rewrite(value.FieldByIndex(member.index), member, "", change))
		}
	case reflect.Slice:
		copied.Set(reflect.MakeSlice(value.Type(), value.Len(), value.Len()))
		for i := range value.Len() {
			copied.Index(i).Set(rewrite(value.Index(i), f, key, change))
		}
	case reflect.Map:
		copied.Set(reflect.MakeMapWithSize(value.Type(), value.Len()))
		for name, item := range value.Seq2() {
			copied.SetMapIndex(name, rewrite(item, f, name.String(), change))
		}
	}
	return copied
}
