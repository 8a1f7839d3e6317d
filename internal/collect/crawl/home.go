package crawl

import (
	"context"
	"net/http"
	"net/url"
	"path"
	"slices"
	"strings"
	"sync"

	"github.com/doorknock/doorknock/internal/evidence"
	"github.com/doorknock/doorknock/internal/parse/mention"
	"github.com/doorknock/doorknock/internal/parse/page"
)

// An entry is how a crawl gets into a site.
type entry struct {
	home *visit
	// typed is the page that the user named, or nil when that is the home page.
	typed *visit
	scope scope
}

// enter reads the origin's root and the typed page at once, and decides which is the home page.
func (c *crawler) enter(ctx context.Context, target *url.URL) entry {
	anywhere := func(*url.URL) bool { return true }
	home := vocabulary().subject(subjectHome)
	root := &visit{candidate: &candidate{url: rootOf(target), subject: home}}
	target = tidy(target)
	if keyOf(target) == keyOf(root.url) || !mayBePage(target) {
		root.read(ctx, c.session, anywhere)
		return entry{home: root, scope: newScope(root, "/")}
	}

	typed := &visit{candidate: &candidate{url: target}}
	var reading sync.WaitGroup
	reading.Go(func() { root.read(ctx, c.session, anywhere) })
	typed.read(ctx, c.session, anywhere)
	reading.Wait()

	if typed.readable() {
		folder := folderOf(typed)
		if vacant := isVacant(root); vacant || isAnotherSite(root, typed, folder) {
			typed.subject = home
			within := newScope(typed, folder)
			within.confined = !vacant || root.readable()
			return entry{home: typed, scope: within}
		}
	}
	within := newScope(root, "/")
	typed.subject, _ = vocabulary().classify(within.segments(target), "")
	if typed.subject == nil {
		typed.subject = vocabulary().subject(subjectOther)
	}
	return entry{home: root, typed: typed, scope: within}
}

// folderOf returns the path that a site would live under if this were its home page.
func folderOf(v *visit) string {
	own := strings.TrimSuffix(v.address.Path, "/") + "/"
	if inside, _ := countLinks(v, own); inside > 0 {
		return own
	}
	folder, _ := path.Split(v.address.Path)
	return folder
}

// countLinks counts a page's links to other pages of its host, inside a folder and outside it.
func countLinks(v *visit, folder string) (inside, outside int) {
	own := keyOf(v.address)
	for _, link := range v.page.Links {
		switch {
		case mention.BareHost(link.URL) != mention.BareHost(v.address) || !mayBePage(link.URL) || keyOf(link.URL) == own:
		case isUnder(link.URL, folder):
			inside++
		default:
			outside++
		}
	}
	return inside, outside
}

// isVacant reports whether no site lives at the root. A root that fails or is
// guarded may still be the home page, so it is not vacant.
func isVacant(root *visit) bool {
	switch {
	case root.exchange == nil || root.challenged:
		return false
	case root.readable():
		return isFolderListing(root.page)
	}
	return root.status == evidence.PageMissing || root.exchange.Status == http.StatusForbidden ||
		(root.exchange.OK() && root.page == nil && root.parseErr == nil)
}

// isFolderListing recognises the index that a file server makes for a folder.
func isFolderListing(p *page.Page) bool {
	if p.Title == "" {
		return len(p.Links) > 0 && len(p.Blocks) > 0 &&
			!slices.ContainsFunc(p.Blocks, func(block page.Block) bool { return !block.Code })
	}
	return strings.HasPrefix(p.Title, "Index of /") || strings.HasPrefix(p.Title, "Directory listing for /")
}

// isAnotherSite reports whether the typed page plainly belongs to a site of its
// own: it never links out of its folder, and shares no name with the root.
func isAnotherSite(root, typed *visit, folder string) bool {
	if !root.readable() || folder == "/" || mention.BareHost(typed.address) != mention.BareHost(typed.url) {
		return false
	}
	if mention.BareHost(root.address) == mention.BareHost(typed.address) && isUnder(root.address, folder) {
		return false
	}
	inside, outside := countLinks(typed, folder)
	if outside > 0 || root.fingerprint == typed.fingerprint || shareName(root.page, typed.page) {
		return false
	}
	if inside > 0 {
		return true
	}
	// A page with no links is a one-page site only if it heads a top-level folder that the root knows nothing of.
	headsFolder := strings.Count(folder, "/") == 2 && trimIndex(typed.address.Path) == strings.TrimSuffix(folder, "/")
	subject, _ := vocabulary().classify([]string{strings.Trim(folder, "/")}, "")
	linked, _ := countLinks(root, folder)
	return headsFolder && linked == 0 && (subject == nil || subject.ID == subjectListing)
}

// shareName reports whether two titles have a part in common, as "Menu | Yard Cafe" and "Yard Cafe" do.
func shareName(a, b *page.Page) bool {
	parts := func(p *page.Page) []string {
		title := strings.ReplaceAll(strings.ToLower(p.Title), " - ", "|")
		names := strings.FieldsFunc(title, func(r rune) bool { return strings.ContainsRune("|–—·:", r) })
		for i, name := range names {
			names[i] = strings.TrimSpace(name)
		}
		return names[:min(len(names), 8)]
	}
	others := parts(b)
	return slices.ContainsFunc(parts(a), func(name string) bool {
		return name != "" && name != "home" && slices.Contains(others, name)
	})
}
