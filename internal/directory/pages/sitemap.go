package pages

import (
	"context"
	"encoding/xml"
	"fmt"
	"net/http"
	"strconv"
	"strings"
	"sync"
	"time"

	"github.com/doorknock/doorknock/internal/directory"
	"github.com/doorknock/doorknock/internal/directory/request"
)

const (
	// sitemapSize is how many businesses a sitemap starts with. It may grow to
	// sitemapGrowth times that, which the protocol allows, until the list is split again.
	sitemapSize     = 10_000
	sitemapGrowth   = 4
	sitemapSplitAge = time.Hour
)

// fixedPaths open the first sitemap.
var fixedPaths = []string{"/", "/leaderboard", "/rubrics", "/rubrics/score", "/rubrics/deep", "/rubrics/job", "/crawler", "/owners", "/developers"}

// sitemapPages splits the named businesses into numbered sitemaps. Only the places of
// the splits are remembered, and they are never shown, so hiding takes effect at once.
type sitemapPages struct {
	service directory.Service
	size    int

	mu sync.Mutex
	// starts holds, for each sitemap, the key after which it starts.
	starts  []string
	splitAt time.Time
}

func (p *sitemapPages) split(ctx context.Context) ([]string, error) {
	p.mu.Lock()
	defer p.mu.Unlock()
	if time.Since(p.splitAt) < sitemapSplitAge {
		return p.starts, nil
	}
	starts := []string{""}
	for {
		entries, err := p.service.Named(ctx, starts[len(starts)-1], p.size+1)
		if err != nil {
			return nil, err
		}
		if len(entries) <= p.size {
			p.starts, p.splitAt = starts, time.Now()
			return starts, nil
		}
		starts = append(starts, entries[p.size-1].Business)
	}
}

// entries returns the businesses of one sitemap, counted from 1.
func (p *sitemapPages) entries(ctx context.Context, number int) ([]directory.Entry, error) {
	starts, err := p.split(ctx)
	if err != nil {
		return nil, err
	}
	if number < 1 || number > len(starts) {
		return nil, directory.ErrNotFound
	}
	entries, err := p.service.Named(ctx, starts[number-1], sitemapGrowth*p.size)
	for i, entry := range entries {
		if number < len(starts) && entry.Business > starts[number] {
			return entries[:i], nil
		}
	}
	return entries, err
}

type location struct {
	Address  string `xml:"loc"`
	Modified string `xml:"lastmod,omitempty"`
}

// A sitemapFile is an index or a list of pages, by its root's name.
type sitemapFile struct {
	XMLName  xml.Name
	Sitemaps []location `xml:"sitemap"`
	Pages    []location `xml:"url"`
}

func (f sitemapFile) send(w http.ResponseWriter, root string) error {
	f.XMLName = xml.Name{Space: "http://www.sitemaps.org/schemas/sitemap/0.9", Local: root}
	encoded, err := xml.Marshal(f)
	if err != nil {
		return err
	}
	return write(w, http.StatusOK, "application/xml", append([]byte(xml.Header), encoded...))
}

func (s site) sitemapIndex(w http.ResponseWriter, r *http.Request) error {
	starts, err := s.sitemaps.split(r.Context())
	if err != nil {
		return err
	}
	var file sitemapFile
	for i := range starts {
		file.Sitemaps = append(file.Sitemaps, location{Address: fmt.Sprintf("%s/sitemaps/%d.xml", request.Origin(r), i+1)})
	}
	return file.send(w, "sitemapindex")
}

func (s site) sitemap(w http.ResponseWriter, r *http.Request) error {
	number, _ := strconv.Atoi(strings.TrimSuffix(r.PathValue("file"), ".xml")) // No sitemap has the number 0.
	entries, err := s.sitemaps.entries(r.Context(), number)
	if err != nil {
		return err
	}
	var file sitemapFile
	origin := request.Origin(r)
	if number == 1 {
		for _, path := range fixedPaths {
			file.Pages = append(file.Pages, location{Address: origin + path})
		}
	}
	for _, entry := range entries {
		file.Pages = append(file.Pages, location{origin + businessPath(entry.Business), entry.CheckedAt.Format(time.RFC3339)})
	}
	return file.send(w, "urlset")
}
