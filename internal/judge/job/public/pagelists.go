package public

import (
	"fmt"
	"slices"

	"github.com/doorknock/doorknock/internal/evidence"
	"github.com/doorknock/doorknock/internal/judge/deep/check"
	"github.com/doorknock/doorknock/internal/judge/job/mark"
	"github.com/doorknock/doorknock/internal/parse/llmstxt"
	"github.com/doorknock/doorknock/internal/parse/sitemap"
)

// The bounds on what is read of a site's page lists.
const (
	mostPageLists   = 8
	mostListedPages = 60
)

// pageLists are a site's sitemaps and llms.txt files.
type pageLists struct {
	// addresses are where a list may be, and named those where the site says that one is.
	addresses []string
	named     map[string]bool
	read      []*evidence.Exchange
	// entries are the site's own listed addresses, and listedBy the list that each came from.
	entries  []string
	listedBy map[string]string
}

func readPageLists(in *mark.Input) pageLists {
	lists := pageLists{named: map[string]bool{}, listedBy: map[string]string{}}
	consider := func(named bool, references ...string) {
		for _, reference := range references {
			address, err := webAddress(in.Home).Parse(reference)
			if err == nil && isOwnAddress(in, address) && len(lists.addresses) <= mostPageLists && !slices.Contains(lists.addresses, address.String()) {
				lists.addresses, lists.named[address.String()] = append(lists.addresses, address.String()), named
			}
		}
	}
	for _, file := range in.FilesOf(evidence.FileLLMs) {
		consider(true, file.URL)
	}
	consider(false, "/llms.txt")
	consider(true, robotsFor(in, in.Home).file.Sitemaps()...)
	for _, file := range in.FilesOf(evidence.FileSitemap) {
		consider(true, file.URL)
	}
	consider(false, "/sitemap.xml")
	for i := 0; i < len(lists.addresses); i++ {
		if answer := visitTo(in, lists.addresses[i]).answer; answer != nil && answer.OK() {
			consider(true, lists.add(in, answer)...)
		}
	}
	return lists
}

// add takes in the entries of one list, and returns the further lists that it names.
func (l *pageLists) add(in *mark.Input, answer *evidence.Exchange) (children []string) {
	var entries []string
	if parsed := sitemap.Parse(answer.Body); parsed != nil {
		entries, children = parsed.Pages, parsed.Children
	} else if index, ok := llmstxt.Parse(answer.Body, webAddress(answer.URL)); ok {
		for _, mention := range index.Mentions {
			if !mention.PathOnly {
				entries = append(entries, mention.URL.String())
			}
		}
	} else {
		return nil
	}
	l.read = append(l.read, answer)
	for _, entry := range entries {
		// An endpoint need not answer a GET; whether it works is the doors' business.
		isDoor := slices.ContainsFunc(in.Doors, func(d evidence.Door) bool { return doorAnswers(d) && (d.URL == entry || d.Endpoint == entry) })
		if entry = check.Normal(entry); !isDoor && l.listedBy[entry] == "" && isOwnAddress(in, webAddress(entry)) {
			l.entries, l.listedBy[entry] = append(l.entries, entry), answer.URL
		}
	}
	return children
}

func (l *pageLists) sample() []string { return l.entries[:min(len(l.entries), mostListedPages)] }

func wantListedPages(in *mark.Input) []string {
	lists := readPageLists(in)
	return slices.Concat(lists.addresses, lists.sample())
}

func judgePageLists(in *mark.Input, f *mark.Finding) {
	lists, alive := readPageLists(in), 0
	f.Saw(lists.read...)
	for _, address := range lists.addresses {
		switch visit := visitTo(in, address); {
		case lists.named[address] && visit.isGone(in):
			f.Saw(visit.answer)
			pageViolation(f, address, "the list that the site names", "it does not exist")
		case visit.unread != "" && (visit.answer == nil || !visit.answer.OK()):
			unreadPage(f, address, visit.unread)
		}
	}
	for _, entry := range lists.sample() {
		switch visit := visitTo(in, entry); {
		case !isOwnAddress(in, webAddress(visit.end)) || isOffLimits(in, entry):
		case visit.isGone(in):
			f.Saw(visit.answer)
			pageViolation(f, entry, "a page, since "+lists.listedBy[entry]+" lists it", "it does not exist")
		case visit.unread != "":
			unreadPage(f, entry, visit.unread)
		case turnedAway(visit.answer) != "":
			unreadPage(f, entry, turnedAway(visit.answer))
		case pageIdentity(visit.end) == pageIdentity(in.Home) && webAddress(entry).Path != "/" && pageIdentity(entry) != pageIdentity(in.Home):
			f.Shortfall("%s is listed, but only redirects to the home page.", entry)
		default:
			alive++
		}
	}
	if len(lists.entries) > mostListedPages || len(lists.addresses) > mostPageLists {
		f.Gap(fmt.Sprintf("At most %d listed addresses in %d lists are read, and the site has more.", mostListedPages, mostPageLists),
			"Check the rest with a link checker, and record a mark in the plan.")
	}
	if len(lists.entries) == 0 {
		f.Nothing = "No sitemap or llms.txt lists a page of this site."
		return
	}
	f.Summarise("%d of %d listed addresses were found to work.", alive, len(lists.entries))
}
