package ucp

import (
	"encoding/json"
	"io"
	"net/http"
	"net/netip"
	"net/url"
	"strings"

	"github.com/doorknock/doorknock/internal/demo/web"
	"github.com/doorknock/doorknock/internal/parse/jsonvalue"
)

const maxProfile = 1 << 20

// isLocal reports whether an address is on this machine. An example must not reach further.
func isLocal(address string) bool {
	parsed, err := url.Parse(address)
	if err != nil {
		return false
	}
	ip, err := netip.ParseAddr(parsed.Hostname())
	return parsed.Hostname() == "localhost" || (err == nil && ip.IsLoopback())
}

func rejected(status int, code, content string) *answer {
	return &answer{status, web.Object{"code": code, "content": content}}
}

// negotiate reads the caller's platform profile, and returns its address for
// webhooks. A caller whose profile is elsewhere is served, but gets none.
func (a *announcer) negotiate(r *http.Request) (webhookURL string, rejection *answer) {
	_, quoted, _ := strings.Cut(r.Header.Get("UCP-Agent"), `profile="`)
	address, _, closed := strings.Cut(quoted, `"`)
	if !closed {
		return "", rejected(http.StatusBadRequest, "invalid_profile_url", `Send the header UCP-Agent: profile="URL".`)
	}
	if !isLocal(address) {
		return "", nil
	}
	if known, found := a.profiles.Load(address); found {
		return known.(string), nil
	}
	response, err := a.send(http.MethodGet, address, http.Header{}, nil)
	if err != nil {
		return "", rejected(http.StatusFailedDependency, "profile_unreachable", "We could not fetch your platform profile. Check its address.")
	}
	defer response.Body.Close()
	var profile any
	if json.NewDecoder(io.LimitReader(response.Body, maxProfile)).Decode(&profile) != nil || jsonvalue.Member(profile, "ucp") == nil {
		return "", rejected(http.StatusUnprocessableEntity, "profile_malformed", "Serve your platform profile as JSON, with a ucp member.")
	}
	webhookURL = jsonvalue.Text(jsonvalue.First(profile, "$.ucp.capabilities['"+prefix+"order'][0].config.webhook_url"))
	if !isLocal(webhookURL) {
		webhookURL = ""
	}
	a.profiles.Store(address, webhookURL)
	return webhookURL, nil
}
