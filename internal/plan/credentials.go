package plan

import (
	"slices"
	"strings"
)

// credentialsIn finds the credentials that were written into one of the plan's
// texts. key is the name that the text stands under in a map.
func credentialsIn(text string, f field, key string) []span {
	switch secret, formatName := f.tag.Get("secret"), f.tag.Get("format"); {
	case secret == "true" && !describesContent(key), secret == "named" && namesCredential(key):
		return []span{{0, len(text)}}
	case isAddress(formatName):
		return addressCredentials(text, formatName)
	}
	return nil
}

// describesContent is true of headers whose values, such as application/json, are all over the evidence.
func describesContent(header string) bool {
	return slices.Contains([]string{"accept", "accept-language", "content-type", "user-agent"}, strings.ToLower(header))
}

// namesCredential judges the name of a header or of a query parameter.
func namesCredential(name string) bool {
	name = strings.ToLower(name)
	if strings.Contains(name, "idempoten") {
		return false
	}
	inside := []string{"authoriz", "authentic", "token", "secret", "passw", "cookie", "session", "signature", "credential", "bypass"}
	ending := []string{"key", "auth", "sig", "jwt", "pwd"}
	return slices.ContainsFunc(inside, func(word string) bool { return strings.Contains(name, word) }) ||
		slices.ContainsFunc(ending, func(word string) bool { return strings.HasSuffix(name, word) })
}

func addressCredentials(address, formatName string) []span {
	var found []span
	host := authority(address, formatName)
	if length := strings.LastIndexByte(address[host.start:host.end], '@'); length > 0 {
		// A user without a password is a token.
		password := strings.IndexByte(address[host.start:host.start+length], ':') + 1
		if password == length {
			password, length = 0, length-1
		}
		found = append(found, span{host.start + password, host.start + length})
	}
	address = address[:indexOrEnd(address, "#")]
	at := indexOrEnd(address, "?") + 1
	for parameter := range strings.SplitSeq(address[min(at, len(address)):], "&") {
		if name, value, _ := strings.Cut(parameter, "="); namesCredential(name) && !isPlaceholder(value) {
			found = append(found, span{at + len(parameter) - len(value), at + len(parameter)})
		}
		at += len(parameter) + 1
	}
	return found
}

// isPlaceholder is true of {id}, which a run fills in, and of a variable that was not needed.
func isPlaceholder(text string) bool {
	name, opened := strings.CutPrefix(strings.TrimPrefix(text, "$"), "{")
	name, closed := strings.CutSuffix(name, "}")
	return opened && closed && isVariableName(name)
}
