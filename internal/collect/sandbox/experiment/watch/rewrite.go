package watch

import (
	"bytes"
	"context"
	"io"
	"net/http"
	"net/url"
	"strings"

	"github.com/doorknock/doorknock/internal/collect/sandbox"
)

// connectionFields belong to one connection or one encoding, and are not passed on.
var connectionFields = []string{
	"Connection", "Keep-Alive", "Proxy-Authorization", "Proxy-Connection", "Te", "Trailer", "Transfer-Encoding", "Upgrade",
	"Accept-Encoding", "Content-Length", "Expect", "Alt-Svc", "Strict-Transport-Security",
}

// forSandbox turns the assistant's request into the buyer's.
func (p *proxy) forSandbox(ctx context.Context, r *http.Request, origin *url.URL, body []byte) *http.Request {
	address := &url.URL{Scheme: origin.Scheme, Host: origin.Host, Path: r.URL.Path, RawPath: r.URL.RawPath, RawQuery: p.inward.text(r.URL.RawQuery)}
	header := p.inward.header(r.Header)
	for name, values := range p.wire.Header(sandbox.Buyer) {
		if own := header.Get(name); name == "Cookie" && own != "" {
			values = []string{values[0] + "; " + own}
		}
		header[name] = values
	}
	request := &http.Request{Method: r.Method, URL: address, Header: header, Body: io.NopCloser(bytes.NewReader(body)), ContentLength: int64(len(body))}
	return request.WithContext(ctx)
}

func (p *proxy) writeHeader(w http.ResponseWriter, response *http.Response) {
	for name, values := range p.outward.header(response.Header) {
		w.Header()[name] = values
	}
	cookies := w.Header().Values("Set-Cookie")
	for i, line := range cookies {
		if cookie, err := http.ParseSetCookie(line); err == nil {
			cookie.Domain, cookie.Secure = "", false
			cookies[i] = cookie.String()
		}
	}
	w.WriteHeader(response.StatusCode)
}

// spelling is an origin as pages write it, without a default port.
func spelling(address *url.URL) string {
	defaultPort := map[string]string{"http": ":80", "https": ":443"}[address.Scheme]
	return address.Scheme + "://" + strings.TrimSuffix(strings.ToLower(address.Host), defaultPort)
}

// A rewriter swaps origins for others, and hides credentials.
type rewriter struct {
	origins [][2][]byte
	secrets [][]byte
}

func (r *rewriter) addOrigin(from, to string) {
	inJSON := strings.NewReplacer("/", `\/`).Replace
	for _, spell := range []func(string) string{strings.Clone, inJSON, url.QueryEscape} {
		r.origins = append(r.origins, [2][]byte{[]byte(spell(from)), []byte(spell(to))})
	}
}

// hide keeps credentials from an assistant even when an answer repeats them.
func (r *rewriter) hide(credentials http.Header) {
	// Shorter parts are names such as "Bearer", or would match ordinary text.
	const shortest = 12
	for _, values := range credentials {
		for _, part := range strings.FieldsFunc(values[0], func(char rune) bool { return strings.ContainsRune(" ;=", char) }) {
			if len(part) >= shortest {
				r.secrets = append(r.secrets, []byte(part))
			}
		}
	}
}

func (r *rewriter) text(content string) string { return string(r.bytes([]byte(content))) }

func (r *rewriter) bytes(content []byte) []byte {
	for _, secret := range r.secrets {
		content = bytes.ReplaceAll(content, secret, []byte("REDACTED"))
	}
	for _, pair := range r.origins {
		var rewritten []byte
		for {
			before, after, found := bytes.Cut(content, pair[0])
			if rewritten, content = append(rewritten, before...), after; !found {
				break
			}
			if continuesHost(after) {
				rewritten = append(rewritten, pair[0]...)
			} else {
				rewritten = append(rewritten, pair[1]...)
			}
		}
		content = rewritten
	}
	return content
}

// continuesHost reports whether text goes on with a longer host name or a port, which make another origin.
func continuesHost(rest []byte) bool {
	if len(rest) > 0 && (rest[0] == '.' || rest[0] == ':' || rest[0] == '-') {
		rest = rest[1:]
	}
	return len(rest) > 0 && (('0' <= rest[0] && rest[0] <= '9') || ('a' <= rest[0]|0x20 && rest[0]|0x20 <= 'z'))
}

func (r *rewriter) header(fields http.Header) http.Header {
	rewritten := http.Header{}
	for name, values := range fields {
		for _, value := range values {
			rewritten.Add(name, r.text(value))
		}
	}
	for _, name := range connectionFields {
		rewritten.Del(name)
	}
	return rewritten
}
