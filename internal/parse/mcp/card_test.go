package mcp

import (
	"strings"
	"testing"

	"github.com/doorknock/doorknock/internal/parse/doctree"
)

func TestEndpointsOfEachDraft(t *testing.T) {
	for content, want := range map[string]string{
		`{"remotes":[{"url":"https://{t}.example/m","variables":{"t":{"default":"a"}}},{"url":"https://{u}.example/m"}]}`: "https://a.example/m",
		`{"url":"https://shop.example/","transport":{"endpoint":"/m"}}`:                                                   "/m",
		`{"transports":[{"url":"/m"},{"url":"/s"}]}`:                                                                      "/m /s",
		`{"endpoints":{"mcp":"/mcp","docs":"/docs"}}`:                                                                     "/mcp",
		`{"servers":[{"url":"/a"},{"url":"/b"}]}`:                                                                         "/a /b",
		`{"name":"Shop","url":"https://shop.example/"}`:                                                                   "",
	} {
		root, err := doctree.Parse([]byte(content))
		var endpoints []string
		for _, card := range ParseCards(root) {
			endpoints = append(endpoints, card.Endpoints...)
		}
		if got := strings.Join(endpoints, " "); err != nil || got != want {
			t.Errorf("%s: got %q, %v; want %q", content, got, err, want)
		}
	}
}
