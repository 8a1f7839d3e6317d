package page

import (
	"cmp"
	"net/url"
	"slices"
	"strconv"
	"strings"

	"golang.org/x/net/html"
)

const (
	// maxBase stops a huge base from being copied into every link.
	maxBase = 2048
	// A refresh within promptSeconds is a redirect. One within noticeSeconds is
	// too, on a page that holds no more than a notice.
	promptSeconds = 1
	noticeSeconds = 10
)

// An anchor is a link whose content is being read.
type anchor struct {
	text        line
	alternative string
	block       int
	// hidden links are kept with their text: a closed menu still leads somewhere.
	hidden bool
}

func (w *walker) link(element *html.Node, within setting) {
	if !hasAttribute(element, "href") {
		w.inline(element, within)
		return
	}
	index := len(w.page.Links)
	w.page.Links = append(w.page.Links, Link{Rel: relationNames(element), Region: within.region})
	w.hrefs = append(w.hrefs, attribute(element, "href"))

	content := &anchor{block: -1, hidden: within.hidden}
	within.anchor = content
	w.inline(element, within)
	if content.block < 0 && !within.hidden && len(w.block.text) > 0 {
		content.block = len(w.page.Blocks)
	}

	link := &w.page.Links[index]
	// A table row inside the link may have merged the block it began in.
	link.Block = min(content.block, w.lastBlock())
	if link.Text = string(content.text.text); link.Text == "" {
		link.Text = collapse(cmp.Or(attribute(element, "aria-label"), attribute(element, "title"), content.alternative, attribute(element, "alt")))
	}
}

// lastBlock returns the index of the block being gathered, else of the one before.
func (w *walker) lastBlock() int {
	if len(w.block.text) > 0 {
		return len(w.page.Blocks)
	}
	return len(w.page.Blocks) - 1
}

func (w *walker) base() *url.URL {
	if base := resolve(w.page.URL, w.baseHref); isWeb(base) && len(w.baseHref) <= maxBase {
		return base
	}
	return w.page.URL
}

// resolveAddresses makes every address absolute, and drops those that are none.
func (w *walker) resolveAddresses(base *url.URL) {
	page := w.page
	for i, href := range w.hrefs {
		page.Links[i].URL = resolve(base, href)
	}
	page.Links = slices.DeleteFunc(page.Links, func(link Link) bool { return link.URL == nil })
	for i, relation := range page.Relations {
		page.Relations[i].URL = absolute(base, relation.URL)
	}
	page.Relations = slices.DeleteFunc(page.Relations, func(relation Relation) bool { return relation.URL == "" })
	for i, asset := range page.Assets {
		page.Assets[i] = absolute(base, asset)
	}
	page.Assets = slices.DeleteFunc(page.Assets, func(asset string) bool { return asset == "" })
}

func absolute(base *url.URL, href string) string {
	if address := resolve(base, href); address != nil {
		return address.String()
	}
	return ""
}

// resolve reads an address as forgivingly as a browser. It returns nil for
// one that leads nowhere, such as a script.
func resolve(base *url.URL, href string) *url.URL {
	href = strings.TrimSpace(href)
	if strings.ContainsAny(href, "\t\r\n\\") {
		href = strings.NewReplacer("\t", "", "\r", "", "\n", "", `\`, "/").Replace(href)
	}
	address, err := base.Parse(href)
	if err != nil {
		// The likely cause is a bare per cent sign, as in /50%-off.
		address, err = base.Parse(strings.ReplaceAll(href, "%", "%25"))
	}
	if err != nil || address.Scheme == "javascript" || address.Scheme == "data" || address.Scheme == "vbscript" {
		return nil
	}
	address.Host = strings.ToLower(address.Host)
	address.RawQuery = strings.ReplaceAll(address.RawQuery, " ", "%20")
	return address
}

func isWeb(address *url.URL) bool {
	return address != nil && address.Host != "" && (address.Scheme == "http" || address.Scheme == "https")
}

// refreshTarget returns where the first instruction such as "0; url=/new" that
// amounts to a redirect leads, or "".
func refreshTarget(page *Page, base *url.URL, instructions ...string) string {
	for _, instruction := range instructions {
		end := strings.IndexAny(instruction, ";, ")
		if end < 0 {
			continue
		}
		seconds, err := strconv.ParseFloat(instruction[:end], 64)
		if err != nil || seconds > noticeSeconds || seconds > promptSeconds && !isBrief(page) {
			continue
		}
		href := strings.TrimLeft(instruction[end:], ";, \t\r\n")
		if key, value, found := strings.Cut(href, "="); found && strings.EqualFold(strings.TrimSpace(key), "url") {
			href = value
		}
		href = strings.Trim(href, `"' `)
		if target := resolve(base, href); href != "" && isWeb(target) && !isSamePage(*target, *page.URL) {
			return target.String()
		}
	}
	return ""
}

func isSamePage(a, b url.URL) bool {
	a.Fragment, b.Fragment = "", ""
	a.Path, b.Path = cmp.Or(a.Path, "/"), cmp.Or(b.Path, "/")
	return a.String() == b.String()
}
