package mcp

import (
	"testing"

	"github.com/doorknock/doorknock/internal/parse/doctree"
)

func FuzzCardsAndTools(f *testing.F) {
	f.Add(`{"name":"a","remotes":[{"url":"https://{host}/mcp","variables":{"host":{"default":"shop.example"}}}]}`)
	f.Add(`{"result":{"tools":[null,{"name":"a","inputSchema":"{}"},{"name":"a"}]}}`)
	f.Fuzz(func(t *testing.T, content string) {
		root, _ := doctree.Parse([]byte(content))
		for _, card := range ParseCards(root) {
			if len(card.Endpoints) > maxEndpoints {
				t.Errorf("got %d endpoints", len(card.Endpoints))
			}
		}
		var list ToolList
		list.Add(FindTools(root))
		if len(list.names) != len(list.Tools) || list.names[""] {
			t.Errorf("tools are repeated or nameless: %+v", list.Tools)
		}
	})
}
