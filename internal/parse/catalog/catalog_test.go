package catalog

import (
	"testing"

	"github.com/doorknock/doorknock/internal/parse/doctree"
)

func FuzzParse(f *testing.F) {
	f.Add(`{"linkset":[null,{"anchor":"/api","service-desc":[{"href":"/a.json","type":"a/b"},7],"item":"/b"}]}`)
	f.Add(`{"entries":[{"identifier":"a","data":{"name":"b"}},{"url":"/c","mediaType":"a/b"},{}]}`)
	f.Fuzz(func(t *testing.T, content string) {
		root, _ := doctree.Parse([]byte(content))
		for _, entry := range Parse(root) {
			if !Is(root) || entry.URL == "" && entry.Data == nil {
				t.Errorf("got %+v", entry)
			}
		}
	})
}
