package steer

import (
	"net/http"
	"slices"
	"strings"
)

// expiredPrincipal stands in for the walker while a session is expired. A plan without one sends no headers.
const expiredPrincipal = "expired"

// A keyring remembers the cookies and tokens of a session, so that they can be made to
// expire. One that the sandbox issues afterwards works, as after a new sign-in.
type keyring map[string]bool

// expire makes a header's credentials expire, and all that were sent or issued before.
func (k keyring) expire(header http.Header) {
	k.filter(header)
	for credential := range k {
		k[credential] = true
	}
}

// filter takes what has expired out of a browser's header, and remembers the rest.
func (k keyring) filter(header http.Header) {
	eachCredential(header, func(credential string) (keep bool) {
		expired := k[credential]
		k[credential] = expired
		return !expired
	})
}

// renew notes the cookies that an answer sets.
func (k keyring) renew(header http.Header) {
	for _, line := range header.Values("Set-Cookie") {
		pair, _, _ := strings.Cut(line, ";")
		k[strings.TrimSpace(pair)] = false
	}
}

// eachCredential visits a header's cookies and tokens, and removes those that are not kept.
func eachCredential(header http.Header, keep func(string) bool) {
	for name, values := range header {
		if !slices.ContainsFunc([]string{"cookie", "auth", "token", "session"}, func(word string) bool { return strings.Contains(strings.ToLower(name), word) }) {
			continue
		}
		kept := slices.DeleteFunc(strings.Split(strings.Join(values, "; "), "; "), func(credential string) bool { return !keep(credential) })
		if header[name] = []string{strings.Join(kept, "; ")}; len(kept) == 0 {
			delete(header, name)
		}
	}
}
