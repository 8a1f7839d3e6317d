package pages

import (
	"context"
	"errors"
	"slices"
	"strings"
	"testing"

	"github.com/doorknock/doorknock/internal/directory"
)

type namedKeys struct {
	directory.Service
	keys []string
}

func (n *namedKeys) Named(_ context.Context, after string, limit int) (entries []directory.Entry, _ error) {
	for _, key := range n.keys {
		if key > after && len(entries) < limit {
			entries = append(entries, directory.Entry{Business: key})
		}
	}
	return entries, nil
}

func TestEachNamedBusinessIsInOneSitemapAsTheListChanges(t *testing.T) {
	named := &namedKeys{}
	pages := &sitemapPages{service: named, size: 2}
	for _, want := range []string{"b d|f h|j l", "a b c|f h|j l m"} {
		named.keys = strings.Fields(strings.ReplaceAll(want, "|", " "))
		for i, keys := range strings.Split(want, "|") {
			entries, err := pages.entries(t.Context(), i+1)
			if err != nil || !slices.EqualFunc(entries, strings.Fields(keys), func(entry directory.Entry, key string) bool { return entry.Business == key }) {
				t.Errorf("sitemap %d holds %v, want %s: %v", i+1, entries, keys, err)
			}
		}
		if _, err := pages.entries(t.Context(), 4); !errors.Is(err, directory.ErrNotFound) {
			t.Errorf("a fourth sitemap: %v", err)
		}
	}
}
