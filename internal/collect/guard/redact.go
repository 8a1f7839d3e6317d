package guard

import (
	"bytes"
	"encoding/base64"
	"encoding/json"
	"net/http"
	"net/url"
	"slices"
	"strings"
	"sync"

	"github.com/doorknock/doorknock/internal/evidence"
)

// Redacted stands in for a secret.
const Redacted = "REDACTED"

// shortestSecret keeps a value such as "1" from being wiped out of every page.
const shortestSecret = 6

// A Redactor takes secrets out of what is recorded: known values wherever they
// appear, and the values of fields whose names say that they are secret.
type Redactor struct {
	mutex sync.RWMutex
	// secrets are ordered longest first, so that none leaves a tail of another.
	secrets []string
}

// AddSecret registers a value, in each spelling in which a server may echo it.
func (r *Redactor) AddSecret(secret string) {
	if len(secret) < shortestSecret {
		return
	}
	quoted, _ := json.Marshal(secret)
	r.mutex.Lock()
	defer r.mutex.Unlock()
	for _, spelling := range []string{secret, url.QueryEscape(secret), url.PathEscape(secret), string(quoted[1 : len(quoted)-1]), strings.ReplaceAll(secret, "/", `\/`)} {
		if !slices.Contains(r.secrets, spelling) {
			r.secrets = append(r.secrets, spelling)
		}
	}
	slices.SortStableFunc(r.secrets, func(a, b string) int { return len(b) - len(a) })
}

// AddHeader registers the secrets in fields that the user gave.
func (r *Redactor) AddHeader(header http.Header) {
	for name, values := range header {
		for _, value := range values {
			r.addField(name, value)
		}
	}
}

func (r *Redactor) addField(name, value string) {
	switch {
	case name == "Cookie":
		for cookie := range strings.SplitSeq(value, ";") {
			if cookieName, content, _ := strings.Cut(cookie, "="); isSecretName(cookieName) || looksGenerated(content) {
				r.AddSecret(content)
			}
		}
	case strings.HasSuffix(name, "Authorization"):
		credential := value[strings.LastIndexByte(value, ' ')+1:]
		r.AddSecret(credential)
		if pair, err := base64.StdEncoding.DecodeString(credential); err == nil && strings.HasPrefix(value, "Basic ") {
			// A password such as "staging" is also a word of the site's own address.
			if _, password, _ := strings.Cut(string(pair), ":"); looksGenerated(password) {
				r.AddSecret(password)
			}
		}
	case isSecretName(name) || (looksGenerated(value) && !isPlainField(name)):
		r.AddSecret(value)
	}
}

// AddURL registers the secrets in the query of an address that the user gave.
func (r *Redactor) AddURL(address *url.URL) {
	for name, values := range address.Query() {
		if isSecretName(name) {
			for _, value := range values {
				r.AddSecret(value)
			}
		}
	}
}

func looksGenerated(value string) bool {
	return len(value) >= 10 && !strings.Contains(value, " ") && strings.ContainsAny(value, "0123456789-_")
}

func isPlainField(name string) bool {
	return strings.HasPrefix(name, "Accept") || strings.HasSuffix(name, "Version") ||
		slices.Contains([]string{"Host", "X-Forwarded-Host", "Origin", "Referer", "User-Agent", "Content-Type", "Cache-Control"}, name)
}

func isSecretName(name string) bool {
	name = strings.ToLower(strings.TrimSpace(name))
	if strings.Contains(name, "idempotency") || name == "www-authenticate" {
		return false
	}
	for _, word := range []string{"authorization", "cookie", "token", "secret", "passw", "credential", "session", "bypass", "apikey"} {
		if strings.Contains(name, word) {
			return true
		}
	}
	last := name[strings.LastIndexAny(name, "-_")+1:]
	return last == "key" || last == "auth" || last == "sig" || last == "pwd"
}

// Text returns text without the known secrets.
func (r *Redactor) Text(text string) string {
	r.mutex.RLock()
	defer r.mutex.RUnlock()
	for _, secret := range r.secrets {
		text = strings.ReplaceAll(text, secret, Redacted)
	}
	return text
}

// Bytes returns content without the known secrets, leaving content as it is.
func (r *Redactor) Bytes(content []byte) []byte {
	r.mutex.RLock()
	defer r.mutex.RUnlock()
	for _, secret := range r.secrets {
		if bytes.Contains(content, []byte(secret)) {
			content = bytes.ReplaceAll(content, []byte(secret), []byte(Redacted))
		}
	}
	return content
}

// URL returns an address without known secrets or secret query values.
func (r *Redactor) URL(address string) string {
	base, query, found := strings.Cut(r.Text(address), "?")
	if !found {
		return base
	}
	pairs := strings.Split(query, "&")
	for i, pair := range pairs {
		if name, value, _ := strings.Cut(pair, "="); value != "" && isSecretName(name) {
			pairs[i] = name + "=" + Redacted
		}
	}
	return base + "?" + strings.Join(pairs, "&")
}

// Exchange redacts every part of an exchange.
func (r *Redactor) Exchange(exchange *evidence.Exchange) {
	exchange.URL = r.URL(exchange.URL)
	exchange.Error = r.Text(exchange.Error)
	exchange.RequestBody = r.Bytes(exchange.RequestBody)
	exchange.Body = r.Bytes(exchange.Body)
	exchange.RequestHeader, exchange.Header = r.Header(exchange.RequestHeader), r.Header(exchange.Header)
}

// Header returns a copy of a header without its secrets.
func (r *Redactor) Header(header evidence.Header) evidence.Header {
	redacted := evidence.Header(http.Header(header).Clone())
	for name, values := range redacted {
		for i, value := range values {
			switch {
			case isSecretName(name):
				values[i] = Redacted
			case name == "Location":
				values[i] = r.URL(value)
			default:
				values[i] = r.Text(value)
			}
		}
	}
	return redacted
}
