package access

import (
	"slices"
	"strings"
	"testing"

	"github.com/doorknock/doorknock/internal/evidence"
	"github.com/doorknock/doorknock/internal/site"
)

const origin = "https://shop.example"

// A sample is a site of one page.
type sample struct {
	robots, tdmrep, head string
	robotsStatus         int
	robotsHeader, header evidence.Header
}

func (s sample) read() Reading {
	bundle := &evidence.Bundle{Home: origin + "/"}
	add := func(address string, status int, header evidence.Header, body string) evidence.ExchangeID {
		id := evidence.ExchangeID(len(bundle.Exchanges) + 1)
		bundle.Exchanges = append(bundle.Exchanges, &evidence.Exchange{ID: id, URL: address, Status: status, Header: header, Body: []byte(body)})
		return id
	}
	keep := func(kind evidence.FileKind, address string, status int, header evidence.Header, body string) {
		if body != "" {
			bundle.Files = append(bundle.Files, evidence.File{Kind: kind, URL: address, Exchange: add(address, status, header, body)})
		}
	}
	home := add(bundle.Home, 200, s.header, "<!doctype html>"+s.head+"<p>Bread</p>")
	bundle.Pages = []evidence.Page{{URL: bundle.Home, Topic: evidence.TopicHome, Status: evidence.PageRead, Exchange: home}}
	// Another origin's rules must never count.
	keep(evidence.FileRobots, "https://cdn.shop.example/robots.txt", 200, nil, "User-agent: GPTBot\nDisallow: /")
	keep(evidence.FileRobots, origin+"/robots.txt", max(s.robotsStatus, 200), s.robotsHeader, s.robots)
	keep(evidence.FileTDMRep, origin+"/.well-known/tdmrep.json", 200, nil, s.tdmrep)
	return Read(site.Read(bundle, nil))
}

func TestAgents(t *testing.T) {
	var everyone []string
	for _, agent := range Agents() {
		if slices.Contains(everyone, agent.Token) || agent.Operator == "" || !slices.Contains([]Purpose{Training, Search, Assistant}, agent.Purpose) {
			t.Errorf("agent %+v is repeated or incomplete", agent)
		}
		everyone = append(everyone, agent.Token)
	}
	tests := []struct {
		name   string
		site   sample
		barred []string
	}{
		{"no file", sample{}, nil},
		{"404", sample{robots: "User-agent: *\nDisallow: /", robotsStatus: 404}, nil},
		{"503", sample{robots: "down", robotsStatus: 503}, everyone},
		{"429", sample{robots: "slow down", robotsStatus: 429}, everyone},
		{"challenge", sample{robots: "wait", robotsStatus: 403, robotsHeader: evidence.Header{"Cf-Mitigated": {"challenge"}}}, everyone},
		{"byte-order mark", sample{robots: "\ufeffUser-agent: GPTBot\nDisallow: /"}, []string{"GPTBot"}},
		{"stacked", sample{robots: "User-agent: GPTBot\nUser-agent: ClaudeBot\nDisallow: /"}, []string{"GPTBot", "ClaudeBot"}},
		{"only we may", sample{robots: "User-agent: Doorknock\nDisallow:\n\nUser-agent: *\nDisallow: /"}, everyone},
		{"odd name", sample{robots: "User-agent: *\nDisallow: /till\n\nUser-agent: 7spider\nDisallow: /"}, nil},
	}
	for _, test := range tests {
		got := test.site.read().Agents
		for _, token := range everyone {
			if allowed, listed := got[token]; !listed || allowed == slices.Contains(test.barred, token) {
				t.Errorf("%s: %s allowed = %v, listed = %v", test.name, token, allowed, listed)
			}
		}
	}
}

func TestUnansweredRobotsIsNoPermission(t *testing.T) {
	bundle := &evidence.Bundle{Home: origin + "/", Exchanges: []*evidence.Exchange{{ID: 1, URL: origin + "/robots.txt", Error: "timed out"}}}
	if Read(site.Read(bundle, nil)).Agents["GPTBot"] {
		t.Error("GPTBot is allowed")
	}
}

func TestOptOut(t *testing.T) {
	const reserved = `[{"location":"/","tdm-reservation":1}]`
	tests := []struct {
		site sample
		want string
	}{
		{sample{}, ""},
		{sample{robots: "User-agent: *\nContent-Signal: search=yes, ai-train=no\nAllow: /"}, "Content-Signal in robots.txt says ai-train=no"},
		{sample{robots: "Content-Usage: train-ai=n"}, "Content-Usage in robots.txt says train-ai=n"},
		{sample{robots: "# Content-Signal: ai-train=no\nUser-agent: *\nContent-Signal: search=no"}, ""},
		{sample{robots: "User-agent: LinkChecker\nContent-Signal: ai-train=no"}, ""},
		{sample{header: evidence.Header{"Content-Signal": {"ai-input=no"}}}, "a Content-Signal header"},
		{sample{header: evidence.Header{"Content-Usage": {"train-ai=n"}}}, "a Content-Usage header"},
		{sample{header: evidence.Header{"X-Robots-Tag": {"noai"}}}, "X-Robots-Tag"},
		{sample{head: `<meta name="Robots" content="index, noai">`}, "meta tag says noai"},
		{sample{tdmrep: reserved}, "tdmrep.json"},
		{sample{tdmrep: reserved, header: evidence.Header{"Tdm-Reservation": {"0"}}}, ""},
		{sample{header: evidence.Header{"Tdm-Reservation": {"1"}}}, "tdm-reservation header"},
		{sample{header: evidence.Header{"Tdm-Reservation": {"0"}}, head: `<meta name="tdm-reservation" content="1">`}, "tdm-reservation meta"},
		{sample{robots: "User-agent: ccbot\nDisallow: /"}, "by name: CCBot"},
		{sample{robots: "User-agent: *\nDisallow: /"}, ""},
		{sample{robots: "User-agent: GPTBot\nDisallow: /till"}, ""},
		{sample{robots: "User-agent: ChatGPT-User\nDisallow: /"}, ""},
	}
	for _, test := range tests {
		got := test.site.read().OptOutReasons
		if len(got) != min(len(test.want), 1) || !strings.Contains(strings.Join(got, ""), test.want) {
			t.Errorf("%+v: reasons %q, want one with %q", test.site, got, test.want)
		}
	}
}
