package mcp

import (
	"context"
	"net/url"
	"regexp"
	"strings"
	"sync"

	"github.com/doorknock/doorknock/internal/collect/door"
	"github.com/doorknock/doorknock/internal/collect/fetch"
	"github.com/doorknock/doorknock/internal/evidence"
)

var metadataPointer = sync.OnceValue(func() *regexp.Regexp {
	return regexp.MustCompile(`(?i)\bresource_metadata\s*=\s*"?([^",\s]+)`)
})

// publishesSignIn reports whether an endpoint that answered 401 tells an agent
// where to sign in, which is what sets it apart from any other locked path.
func publishesSignIn(ctx context.Context, session *fetch.Session, lead door.Lead, answer *evidence.Exchange) bool {
	if match := metadataPointer().FindStringSubmatch(strings.Join(answer.Header.Values("Www-Authenticate"), ",")); match != nil {
		pointer := door.Resolve(lead.URL, match[1])
		if metadata, _ := getJSON(ctx, session, pointer); metadata.Get("authorization_servers").Len() > 0 {
			return lead.Named() || covers(metadata.FirstText("resource"), lead.URL)
		}
		lead.Report(session, evidence.Problem{Code: "sign_in_metadata", URL: pointer,
			Message: "The MCP server names this as its sign-in metadata, but no authorization_servers could be read there. Publish it as RFC 9728 describes."})
		return true
	}
	address, err := url.Parse(lead.URL)
	if err != nil || lead.Named() {
		return false
	}
	const wellKnown = "/.well-known/oauth-protected-resource"
	for _, path := range []string{wellKnown + address.EscapedPath(), wellKnown} {
		if metadata, _ := getJSON(ctx, session, door.Resolve(lead.URL, path)); metadata.Get("authorization_servers").Len() > 0 {
			return covers(metadata.FirstText("resource"), lead.URL)
		}
	}
	return false
}

// covers reports whether metadata is about a guessed endpoint. A site that
// locks every path would otherwise show a door at each guess, so metadata about
// the whole site counts for /mcp alone.
func covers(resource, endpoint string) bool {
	resourcePath := ""
	if address, err := url.Parse(resource); err == nil {
		resourcePath = strings.TrimSuffix(address.Path, "/")
	}
	address, err := url.Parse(endpoint)
	return err == nil && (strings.TrimSuffix(address.Path, "/") == resourcePath || resourcePath == "" && address.Path == "/mcp")
}
