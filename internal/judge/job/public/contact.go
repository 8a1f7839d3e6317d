package public

import (
	"cmp"
	"slices"
	"strings"
	"unicode"

	"github.com/doorknock/doorknock/internal/evidence"
	"github.com/doorknock/doorknock/internal/judge/deep/check"
	"github.com/doorknock/doorknock/internal/judge/job/mark"
	"github.com/doorknock/doorknock/internal/parse/doctree"
	"github.com/doorknock/doorknock/internal/parse/page"
	"github.com/doorknock/doorknock/internal/parse/textenc"
)

// wantContactDocs returns the pages that are linked as documentation.
func wantContactDocs(in *mark.Input) []string {
	const most = 3
	return linkedPages(in, most, func(link page.Link) bool { return pageWords().In(link.Text)["docs"] })
}

func judgeOperatorContact(in *mark.Input, f *mark.Finding) {
	rules := robotsFor(in, cmp.Or(in.Home, in.Target))
	if source := contactSource(in, rules); source != nil {
		f.Saw(source)
		f.Summarise("%s gives a contact.", source.URL)
		return
	}
	for _, address := range wantContactDocs(in) {
		if unread := in.Read(address).Unread; unread != "" {
			unreadPage(f, address, unread)
		}
	}
	if !rules.known || len(in.Readable)+len(in.Doors) == 0 {
		unreadPage(f, "The site or its robots.txt", "it gave no clear answer")
	}
	if len(f.Gaps) == 0 {
		f.Saw(rules.answer)
		pageViolation(f, rules.answer.URL, "a contact in robots.txt, llms.txt, the API's description or the docs", "there is none")
	}
}

// contactSource returns the first document for operators that gives a contact, or nil.
func contactSource(in *mark.Input, rules originRules) *evidence.Exchange {
	if givesContact(rules.text) {
		return rules.answer
	}
	for _, file := range in.FilesOf(evidence.FileLLMs) {
		if answer := in.Exchange(file.Exchange); answer != nil && givesContact(string(answer.Body)) {
			return answer
		}
	}
	for _, door := range in.Doors {
		if door.Kind == evidence.DoorOpenAPI && len(door.Exchanges) > 0 && describesContact(in, in.Exchange(door.Exchanges[0])) {
			return in.Exchange(door.Exchanges[0])
		}
	}
	docs := wantContactDocs(in)
	if in.On("docs") {
		docs = append(docs, in.Pages()...)
	}
	for _, p := range in.Readable {
		if p.Topic == evidence.TopicDocs {
			docs = append(docs, p.Exchange.URL)
		}
	}
	for _, address := range docs {
		if p := in.Page(address); p != nil && pageGivesContact(p.Page) {
			return p.Exchange
		}
	}
	return nil
}

// givesContact looks for an email address, or a web address on a line about getting in touch.
func givesContact(text string) bool {
	for line := range strings.Lines(text) {
		if name, _, _ := strings.Cut(strings.ToLower(strings.TrimSpace(line)), ":"); slices.Contains([]string{"user-agent", "allow", "disallow", "sitemap"}, name) {
			_, line, _ = strings.Cut(line, "#")
		}
		if (strings.Contains(line, "://") || strings.Contains(line, "](/") || strings.Contains(line, " /")) && pageWords().In(line)["contact"] {
			return true
		}
		for _, field := range strings.FieldsFunc(line, func(r rune) bool { return strings.ContainsRune(" \t\r\n#:,;<>()[]", r) }) {
			if isMailbox(field) {
				return true
			}
		}
	}
	return false
}

// isMailbox tells an address from a package's version, such as tool@1.2.
func isMailbox(address string) bool {
	name, domain, _ := strings.Cut(strings.TrimRight(address, "."), "@")
	return name != "" && strings.Contains(domain, ".") && unicode.IsLetter(rune(domain[len(domain)-1]))
}

// pageGivesContact leaves out the menu and the footer, whose contact is for customers, and code samples.
func pageGivesContact(p *page.Page) bool {
	return slices.ContainsFunc(p.Links, func(link page.Link) bool {
		return link.Region == page.Body && (link.URL.Scheme == "mailto" || pageWords().In(link.Text)["contact"])
	}) || slices.ContainsFunc(p.Blocks, func(block page.Block) bool {
		return block.Region == page.Body && !block.Code && pageWords().In(block.Text)["contact"] && strings.Contains(block.Text, "@") && givesContact(block.Text)
	})
}

type contactKey struct{ description *evidence.Exchange }

func describesContact(in *mark.Input, description *evidence.Exchange) bool {
	return description != nil && check.Shared(in.Input, contactKey{description}, func(*check.Input) bool {
		root, err := doctree.Parse(textenc.Body(description))
		return err == nil && root.Get("info", "contact").FirstText("email", "url") != ""
	})
}
