package limits

import (
	"maps"
	"slices"
	"strings"
	"unicode"

	"github.com/doorknock/doorknock/internal/evidence"
	"github.com/doorknock/doorknock/internal/judge/deep/check"
	"github.com/doorknock/doorknock/internal/parse/jsonvalue"
)

// SpoiltPaths returns where a call's invalid values are: by the plan's JSONPaths, else by how it differs from the valid call.
func SpoiltPaths(in *check.Input, invalid, control *evidence.Call) []string {
	var paths []string
	if action := in.Plan.Actions[invalid.Role]; action != nil {
		paths = slices.Sorted(maps.Keys(action.Invalid))
	}
	if len(paths) > 0 && !slices.ContainsFunc(paths, func(path string) bool { return !strings.HasPrefix(path, "$") }) {
		return paths
	}
	return append(differences(control.Sent, invalid.Sent), paths...)
}

// differences returns the pointers of the plain values that two documents do not share.
func differences(one, other any) []string {
	leaves := func(document any) map[string]string {
		found := map[string]string{}
		jsonvalue.Walk(document, func(pointer, _ string, value any) {
			if text := jsonvalue.Text(value); text != "" {
				found[pointer] = text
			}
		})
		return found
	}
	first, second := leaves(one), leaves(other)
	differing := map[string]bool{}
	for _, side := range []map[string]string{first, second} {
		for pointer := range side {
			if first[pointer] != second[pointer] {
				differing[pointer] = true
			}
		}
	}
	return slices.Sorted(maps.Keys(differing))
}

// names splits a path, in any notation, into the names of its members.
func names(path string) []string {
	parts := strings.FieldsFunc(path, func(char rune) bool {
		return !unicode.IsLetter(char) && !unicode.IsDigit(char) && char != '_' && char != '-'
	})
	return slices.DeleteFunc(parts, func(part string) bool { return strings.IndexFunc(part, unicode.IsLetter) < 0 })
}

func lastName(path string) string {
	if parts := names(path); len(parts) > 0 {
		return parts[len(parts)-1]
	}
	return ""
}

// errorPart leaves out the resource that some protocols send along with an error.
func errorPart(body any) any {
	if messages, isList := jsonvalue.Member(body, "messages").([]any); isList && len(messages) > 0 {
		return slices.DeleteFunc(slices.Clone(messages), func(message any) bool {
			kind := jsonvalue.Text(jsonvalue.Member(message, "type"))
			return kind == "info" || kind == "warning"
		})
	}
	return body
}

var (
	pointingMembers = []string{"field", "fields", "fieldname", "param", "params", "parameter", "path", "pointer", "instancepath", "instancelocation", "loc", "property", "attribute", "name", "target"}
	wordedMembers   = []string{"message", "detail", "content", "msg", "error", "errors", "title", "description", "errordescription", "code", "errorcode"}
	keyedMembers    = []string{"errors", "fields", "fielderrors", "details", "params", "invalidparams"}
)

// NamesField reports whether a refusal points at a spoilt field or at what holds it, or speaks its name.
func NamesField(call *evidence.Call, paths []string) (named bool) {
	var onPath, spoilt []string
	for _, path := range paths {
		for _, name := range names(path) {
			onPath = append(onPath, jsonvalue.Fold(name))
		}
		spoilt = append(spoilt, jsonvalue.Fold(lastName(path)))
	}
	jsonvalue.Walk(errorPart(call.Body), func(pointer, _ string, value any) {
		members, text := names(pointer), jsonvalue.Text(value)
		if len(members) == 0 {
			return
		}
		member := jsonvalue.Fold(members[len(members)-1])
		isKey := slices.Contains(spoilt, member) && slices.Contains(keyedMembers, jsonvalue.Fold(members[max(0, len(members)-2)]))
		points := slices.Contains(pointingMembers, member) && slices.Contains(onPath, jsonvalue.Fold(lastName(text)))
		named = named || isKey || points || slices.Contains(wordedMembers, member) && speaks(text, spoilt)
	})
	return named
}

// speaks reports whether text has one of the folded names as whole words: "postal code" for postal_code.
func speaks(text string, folded []string) bool {
	words := strings.FieldsFunc(strings.ToLower(text), func(char rune) bool { return !unicode.IsLetter(char) && !unicode.IsDigit(char) })
	for start := range words {
		for end := start + 1; end <= min(start+4, len(words)); end++ {
			if slices.Contains(folded, strings.Join(words[start:end], "")) {
				return true
			}
		}
	}
	return false
}
