package browser

import (
	"slices"
	"strings"

	"golang.org/x/net/html"

	"github.com/doorknock/doorknock/internal/evidence"
	"github.com/doorknock/doorknock/internal/parse/schemaorg"
	"github.com/doorknock/doorknock/internal/site"
)

const (
	fewestPages = 5
	mostPages   = 8
)

// choose picks pages that differ from each other, and keeps their order. Each
// trait names a kind of page, of which one is enough, or gives "" for none.
func choose(pages []site.Page) []site.Page {
	if len(pages) <= fewestPages {
		return pages
	}
	picked := []int{0}
	cover := func(most int, trait func(site.Page) string) {
		covered := map[string]bool{"": true}
		for _, i := range picked {
			covered[trait(pages[i])] = true
		}
		for i := 0; i < len(pages) && most > 0 && len(picked) < mostPages; i++ {
			if kind := trait(pages[i]); !covered[kind] {
				covered[kind], picked, most = true, append(picked, i), most-1
			}
		}
	}
	cover(1, kindIf(isRightToLeft))
	cover(1, kindIf(func(page site.Page) bool { return page.Shell }))
	cover(1, kindIf(isProduct))
	cover(1, kindIf(hasForm))
	cover(2, language)
	cover(mostPages, func(page site.Page) string { return string(page.Topic) })
	cover(mostPages, language)
	cover(mostPages, eachIf(func(page site.Page) bool { return page.Shell }))
	cover(mostPages, eachIf(hasForm))
	cover(fewestPages-len(picked), eachIf(func(site.Page) bool { return true }))

	slices.Sort(picked)
	chosen := make([]site.Page, len(picked))
	for i, index := range picked {
		chosen[i] = pages[index]
	}
	return chosen
}

// kindIf makes one kind of all the pages that pass a test.
func kindIf(test func(site.Page) bool) func(site.Page) string {
	return func(page site.Page) string {
		if test(page) {
			return "passes"
		}
		return ""
	}
}

// eachIf makes a kind of each page that passes a test.
func eachIf(test func(site.Page) bool) func(site.Page) string {
	return func(page site.Page) string {
		if test(page) {
			return page.URL.String()
		}
		return ""
	}
}

func language(page site.Page) string {
	primary, _, _ := strings.Cut(strings.ReplaceAll(strings.ToLower(page.Lang), "_", "-"), "-")
	return primary
}

func isRightToLeft(page site.Page) bool {
	return slices.Contains([]string{"ar", "ckb", "dv", "fa", "he", "ps", "sd", "ug", "ur", "yi"}, language(page)) ||
		hasElement(page, func(element *html.Node) bool {
			return (element.Data == "html" || element.Data == "body") && strings.EqualFold(attribute(element, "dir"), "rtl")
		})
}

func isProduct(page site.Page) bool {
	return page.Topic != evidence.TopicHome && slices.ContainsFunc(page.Things, func(thing *schemaorg.Thing) bool { return thing.Is("Product") })
}

// hasForm looks for a form that sends something, which the search box on every page does not.
func hasForm(page site.Page) bool {
	return hasElement(page, func(element *html.Node) bool {
		return element.Data == "textarea" || (element.Data == "form" && strings.EqualFold(attribute(element, "method"), "post"))
	})
}

func hasElement(page site.Page, test func(*html.Node) bool) bool {
	for node := range page.Root.Descendants() {
		if node.Type == html.ElementNode && test(node) {
			return true
		}
	}
	return false
}

func attribute(element *html.Node, name string) string {
	for _, candidate := range element.Attr {
		if candidate.Key == name {
			return candidate.Val
		}
	}
	return ""
}
