package crawl

import (
	"cmp"
	"context"
	"fmt"
	"net/url"
	"path"
	"slices"
	"strings"
	"sync"
	"time"

	"github.com/doorknock/doorknock/internal/collect/fetch"
	"github.com/doorknock/doorknock/internal/collect/guard"
	"github.com/doorknock/doorknock/internal/evidence"
	"github.com/doorknock/doorknock/internal/parse/optout"
	"github.com/doorknock/doorknock/internal/parse/sitemap"
)

const (
	// sitemapLevels allows for an index of indexes.
	sitemapLevels    = 3
	sitemapsPerLevel = 5
	// siteFilesTime keeps slow sitemaps from using up the time meant for pages.
	siteFilesTime = 8 * time.Second
	// repeatedNameRank puts the second part of one sitemap behind the first part of every other.
	repeatedNameRank = 100
)

// siteFiles reads a site's sitemaps and TDMRep file in the background. Nothing
// reaches the session until keep, since the site may turn out to live elsewhere.
type siteFiles struct {
	session  *fetch.Session
	base     *url.URL
	reading  sync.WaitGroup
	sitemaps []*siteFile
	tdmrep   siteFile
}

// A siteFile is one file asked for.
type siteFile struct {
	url *url.URL
	// guessed is true when the site never named the file, so its absence is no fault.
	guessed  bool
	exchange *evidence.Exchange
	err      error
	sitemap  *sitemap.Sitemap
}

func startSiteFiles(ctx context.Context, session *fetch.Session, base *url.URL) *siteFiles {
	f := &siteFiles{session: session, base: base}
	f.tdmrep = siteFile{url: resolve(base, "/.well-known/tdmrep.json"), guessed: true}
	if f.tdmrep.url == nil {
		return f
	}
	f.reading.Go(func() {
		named := session.Robots(ctx, base).Sitemaps()
		ctx, cancel := context.WithTimeoutCause(ctx, siteFilesTime, &guard.Error{
			Code: guard.CodeTimeout, Message: fmt.Sprintf("timed out: the sitemaps and TDMRep file have %s in all", siteFilesTime),
		})
		defer cancel()
		var reading sync.WaitGroup
		reading.Go(func() { f.tdmrep.get(ctx, session, fetch.Request{Accept: "application/json"}) })
		f.readSitemaps(ctx, named)
		reading.Wait()
	})
	return f
}

func (f *siteFiles) wait() { f.reading.Wait() }

func (file *siteFile) get(ctx context.Context, session *fetch.Session, request fetch.Request) bool {
	request.URL = file.url.String()
	file.exchange, file.err = session.Get(ctx, request)
	return file.err == nil && file.exchange.OK()
}

// readSitemaps reads those that robots.txt names, and tries the usual address if none of them is there.
func (f *siteFiles) readSitemaps(ctx context.Context, named []string) {
	asked := map[string]bool{}
	f.readTree(ctx, filesAt(rootOf(f.base), named), asked)
	found := slices.ContainsFunc(f.sitemaps, func(file *siteFile) bool { return file.sitemap != nil })
	if !found || f.base.Path != "/" {
		f.readTree(ctx, []*siteFile{{url: resolve(f.base, "sitemap.xml"), guessed: true}}, asked)
	}
}

func (f *siteFiles) readTree(ctx context.Context, level []*siteFile, asked map[string]bool) {
	for range sitemapLevels {
		if ctx.Err() != nil {
			return
		}
		level = chooseSitemaps(level, asked)
		var reading sync.WaitGroup
		for _, file := range level {
			reading.Go(func() {
				if file.get(ctx, f.session, fetch.Request{Accept: "application/xml,*/*;q=0.5", Limit: guard.SitemapLimit, Truncate: true}) {
					file.sitemap = sitemap.Parse(file.exchange.Body)
				}
			})
		}
		reading.Wait()
		f.sitemaps = append(f.sitemaps, level...)

		var children []*siteFile
		for _, file := range level {
			if file.sitemap != nil {
				asked[file.exchange.URL] = true
				children = append(children, filesAt(file.url, file.sitemap.Children)...)
			}
		}
		level = children
	}
}

func filesAt(base *url.URL, references []string) []*siteFile {
	var files []*siteFile
	for _, reference := range references {
		if address := resolve(base, reference); address != nil {
			files = append(files, &siteFile{url: address})
		}
	}
	return files
}

// chooseSitemaps picks the few whose names promise the most, and marks them as asked for.
func chooseSitemaps(files []*siteFile, asked map[string]bool) []*siteFile {
	ranks := map[*siteFile]int{}
	repeats := map[string]int{}
	for _, file := range files {
		words := splitWords(path.Base(file.url.Path) + " " + file.url.RawQuery)
		name := strings.Join(words, " ")
		ranks[file] = repeats[name] * repeatedNameRank
		repeats[name]++
		for _, word := range words {
			ranks[file] += vocabulary().SitemapNames[word]
		}
	}
	slices.SortStableFunc(files, func(a, b *siteFile) int { return cmp.Compare(ranks[a], ranks[b]) })
	var chosen []*siteFile
	for _, file := range files {
		if address := file.url.String(); !asked[address] && len(chosen) < sitemapsPerLevel {
			asked[address] = true
			chosen = append(chosen, file)
		}
	}
	return chosen
}

// keep gives the session the files and their problems, and returns the pages that the sitemaps list.
func (f *siteFiles) keep() []string {
	if file := &f.tdmrep; f.answered(file) && file.exchange.OK() && optout.ParseTDMRep(file.exchange.Body) != nil {
		f.session.Keep(evidence.File{Kind: evidence.FileTDMRep, URL: file.url.String(), Exchange: file.exchange.ID})
	}
	var pages []string
	for _, file := range f.sitemaps {
		if !f.answered(file) {
			continue
		}
		if code, message := file.sitemapFault(); code != "" {
			f.session.Report(evidence.Problem{Code: code, URL: file.url.String(), Message: message})
		}
		if file.sitemap != nil {
			f.session.Keep(evidence.File{Kind: evidence.FileSitemap, URL: file.url.String(), Exchange: file.exchange.ID})
			pages = append(pages, file.sitemap.Pages...)
		}
	}
	return pages
}

// answered reports whether the server gave its own answer, and reports the failure if not.
func (f *siteFiles) answered(file *siteFile) bool {
	address := file.url.String()
	if file.err != nil && file.guessed && guard.Explain(file.err, address).Refused() {
		return false
	}
	return !f.session.ReportFailure(address, file.exchange, file.err, false)
}

func (file *siteFile) sitemapFault() (code, message string) {
	switch {
	case file.sitemap == nil && file.exchange.OK() && (file.exchange.Truncated || sitemap.Compressed(file.exchange.Body)):
		return codeSitemapBroken, "The file holds no sitemap within the limit of 50 MB after decompression. Generate it again."
	case file.sitemap == nil && file.guessed:
		return "", ""
	case !file.exchange.OK():
		return codeSitemapBroken, fmt.Sprintf("The site names this sitemap, but it answered %d. Restore it or stop naming it.", file.exchange.Status)
	case file.sitemap == nil:
		return codeSitemapBroken, "The site names this as a sitemap, but it is not one. Correct the address or stop naming it."
	case file.sitemap.OverLimit || file.exchange.Truncated:
		return codeSitemapOverLimit, "The sitemap passes the limit of 50 MB or 50,000 addresses, so only its start was read. Split it and list the parts in an index."
	case file.sitemap.Damaged:
		return codeSitemapBroken, "The sitemap is cut short or malformed, so only its start was read. Generate it again."
	case file.namesItself():
		return codeSitemapBroken, "The sitemap index lists itself, and that entry was skipped. Remove it from the index."
	}
	return "", ""
}

func (file *siteFile) namesItself() bool {
	return slices.ContainsFunc(filesAt(file.url, file.sitemap.Children), func(child *siteFile) bool {
		return child.url.String() == file.url.String()
	})
}
