package guard

import (
	"errors"
	"fmt"
	"net/http"
	"slices"
	"strings"

	"golang.org/x/net/http/httpguts"

	"github.com/doorknock/doorknock/internal/version"
)

// ParseHeader reads a field written as "Name: value". Its errors never repeat
// the value, which is often a secret.
func ParseHeader(text string) (name, value string, err error) {
	name, value, found := strings.Cut(text, ":")
	name, value = strings.TrimSpace(name), strings.TrimSpace(value)
	if !found || !httpguts.ValidHeaderFieldName(name) {
		return "", "", errors.New("a header is written as 'Name: value', with no space in the name")
	}
	name = http.CanonicalHeaderKey(name)
	if !httpguts.ValidHeaderFieldValue(value) {
		return "", "", fmt.Errorf("the value of the header %s holds a line break or a control character", name)
	}
	return name, value, nil
}

// prepare adds our own fields to a request, and the user's if it goes to their origin.
func (c *Client) prepare(request *http.Request) {
	request.Header.Set("User-Agent", version.UserAgent())
	request.Header.Set("Accept-Encoding", acceptedEncodings)
	if slices.Contains(c.config.HeaderOrigins, Origin(request.URL)) {
		for name, values := range c.config.Header {
			request.Header[name] = slices.Clone(values)
		}
		if host := c.config.Header.Get("Host"); host != "" {
			request.Host = host
		}
	}
	if c.config.Signer != nil {
		c.config.Signer.Sign(request)
	}
}
