package public

import (
	"cmp"
	"path"
	"slices"
	"strings"

	"golang.org/x/net/html/atom"

	"github.com/doorknock/doorknock/internal/evidence"
	"github.com/doorknock/doorknock/internal/judge/deep/check"
	"github.com/doorknock/doorknock/internal/judge/job/mark"
	"github.com/doorknock/doorknock/internal/judge/measure/facts"
	"github.com/doorknock/doorknock/internal/judge/measure/markup"
	"github.com/doorknock/doorknock/internal/judge/measure/pagefacts"
	"github.com/doorknock/doorknock/internal/parse/linkheader"
	"github.com/doorknock/doorknock/internal/parse/page"
	"github.com/doorknock/doorknock/internal/parse/words"
	"github.com/doorknock/doorknock/internal/site"
)

// copyAddresses returns where a page says that its Markdown copy is, and where convention would put it.
func copyAddresses(p site.Page) (linked []string, conventional string) {
	beside := *p.URL
	beside.RawQuery, beside.RawPath = "", ""
	if beside.Path = strings.TrimSuffix(strings.TrimSuffix(beside.Path, ".html"), "/"); beside.Path == "" {
		beside.Path = "/index"
	}
	stem := beside.Path
	beside.Path += ".md"
	for _, relation := range slices.Concat(p.Relations, linkheader.Parse(p.Exchange.Header.Values("Link"), p.URL)) {
		isText := strings.Contains(relation.Type, "markdown") || strings.HasPrefix(relation.Type, "text/plain")
		if slices.Contains(relation.Rel, "alternate") && isText && !strings.HasPrefix(path.Base(relation.URL), "llms") {
			linked = append(linked, check.Normal(relation.URL))
		}
	}
	for _, link := range p.Links {
		isBeside := slices.Contains([]string{stem + ".md", stem + ".html.md", stem + "/index.md", stem + ".txt"}, link.URL.Path)
		if link.URL.Host == p.URL.Host && (isBeside || path.Ext(link.URL.Path) == ".md" && pageWords().In(link.Text)["copy"]) {
			linked = append(linked, check.Normal(link.URL.String()))
		}
	}
	const most = 3
	return linked[:min(len(linked), most)], beside.String()
}

func wantPlainCopies(in *mark.Input) []string {
	var wanted []string
	for _, address := range in.Pages() {
		if p := in.Page(address); p != nil {
			linked, conventional := copyAddresses(*p)
			if wanted = append(wanted, linked...); len(linked) == 0 {
				wanted = append(wanted, conventional)
			}
		}
	}
	return wanted
}

// isPlainCopy is false for a web page, and for an error notice in Markdown.
func isPlainCopy(answer *evidence.Exchange) bool {
	if answer == nil || !answer.OK() || page.LooksLikeHTML(answer) {
		return false
	}
	blocks := pagefacts.MarkdownBlocks(string(answer.Body))
	return len(blocks) > 0 && !pageWords().In(blocks[0].Text)["missing"]
}

// findPlainCopy returns a page's copy and whether the page offers it, or why one may have been missed.
func findPlainCopy(in *mark.Input, p site.Page) (found *evidence.Exchange, offered bool, unread string) {
	linked, conventional := copyAddresses(p)
	for _, address := range linked {
		reading := in.Read(address)
		if isPlainCopy(reading.Exchange) {
			return reading.Exchange, true, ""
		}
		unread = cmp.Or(unread, reading.Unread)
	}
	for _, negotiated := range in.Exchanges {
		if negotiated.URL == p.Exchange.URL && strings.HasPrefix(negotiated.RequestHeader.Get("Accept"), "text/markdown") && isPlainCopy(negotiated) {
			return negotiated, true, ""
		}
	}
	if beside := in.Read(conventional).Exchange; isPlainCopy(beside) {
		return beside, false, ""
	}
	return nil, false, unread
}

func judgePlainCopies(in *mark.Input, f *mark.Finding) {
	pages, copies := openPages(in, f), 0
	var without []string
	for _, p := range pages {
		found, offered, unread := findPlainCopy(in, p)
		switch {
		case unread != "":
			unreadPage(f, "The copy of "+p.Exchange.URL, unread)
		case found == nil:
			without = append(without, p.Exchange.URL)
			f.Shortfall("%s has no Markdown copy.", p.Exchange.URL)
		default:
			copies++
			f.Saw(found)
			compareCopy(in, f, p, found)
			if !offered {
				f.Shortfall("%s does not link to its copy, %s.", p.Exchange.URL, found.URL)
			}
		}
	}
	if len(without) == len(pages) {
		for _, address := range without {
			pageViolation(f, address, "a linked or negotiated Markdown copy", "there is none")
		}
	}
	if len(pages) > 0 && len(f.Failures) == 0 {
		f.Summarise("%d of %d pages have a Markdown copy.", copies, len(pages))
	}
}

func compareCopy(in *mark.Input, f *mark.Finding, p site.Page, answer *evidence.Exchange) {
	blocks := pagefacts.MarkdownBlocks(string(answer.Body))
	original, copied := firstLoadText(p), pagefacts.Read(blocks)
	content := facts.Lines(&page.Page{Blocks: slices.DeleteFunc(slices.Clone(p.Blocks), func(b page.Block) bool { return b.Region != page.Body })})
	copyLines := facts.Lines(&page.Page{Blocks: blocks})
	onPage, inCopy := facts.Read(append(facts.Lines(p.Page), choices(p)...)), facts.Read(copyLines)
	if sharedWords(content, copyLines) < 0.5 {
		pageViolation(f, answer.URL, "the text of "+p.Exchange.URL, "most of the page's words are not in it")
		return
	}
	for _, fact := range inCopy.Facts {
		if !onPage.Has(fact) && !onPage.Mentions(fact) {
			pageViolation(f, answer.URL, "only what "+p.Exchange.URL+" says", "the "+string(fact.Kind)+" "+markup.Quote(fact.Text))
		}
	}
	const mostLines = 200
	for _, line := range slices.Concat(in.Job.Facts, content[:min(len(content), mostLines)]) {
		if copied.Contradicts(line) && original.States(line) {
			pageViolation(f, answer.URL, markup.Quote(line)+", as on the page", "another price")
		}
	}
	for _, fact := range in.Job.Facts {
		if original.States(fact) && !copied.States(fact) {
			f.Shortfall("%s leaves out %s.", answer.URL, markup.Quote(fact))
		}
	}
	for _, fact := range facts.Find(content) {
		if !inCopy.Has(fact) && !inCopy.Mentions(fact) {
			f.Shortfall("%s leaves out the %s %s.", answer.URL, fact.Kind, markup.Quote(fact.Text))
		}
	}
}

// choices returns the text of a page's options, which its blocks leave out and a copy may list.
func choices(p site.Page) (texts []string) {
	for node := range p.Root.Descendants() {
		if node.Parent.DataAtom == atom.Option {
			texts = append(texts, node.Data)
		}
	}
	return texts
}

// sharedWords returns the share of a text's words that another also has.
func sharedWords(text, other []string) float64 {
	known, shared := map[string]bool{}, 0
	for _, word := range words.Split(strings.Join(other, "\n")) {
		known[word.Folded] = true
	}
	all := words.Split(strings.Join(text, "\n"))
	for _, word := range all {
		if known[word.Folded] {
			shared++
		}
	}
	return float64(shared) / float64(max(1, len(all)))
}
