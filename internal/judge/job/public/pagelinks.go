package public

import (
	"path"
	"slices"
	"strings"

	"github.com/doorknock/doorknock/internal/judge/deep/check"
	"github.com/doorknock/doorknock/internal/judge/job/mark"
)

// A linkWalk is where ordinary links lead from the home page.
type linkWalk struct {
	// linked holds each page's identity, with the address of the first page that links it.
	linked map[string]string
	// unasked are the site's linked pages that were never requested, and hidden those that gave no answer.
	unasked, hidden []string
}

var pageExtensions = []string{"", ".html", ".htm", ".php", ".asp", ".aspx", ".jsp"}

func walkLinks(in *mark.Input) linkWalk {
	walk := linkWalk{linked: map[string]string{pageIdentity(in.Home): in.Home, pageIdentity(in.Target): in.Home}}
	queue, queued := []string{check.Normal(in.Home)}, map[string]bool{check.Normal(in.Home): true}
	for next := 0; next < len(queue); next++ {
		address := queue[next]
		visit := visitTo(in, address)
		if end := pageIdentity(visit.end); walk.linked[end] == "" {
			walk.linked[end] = walk.linked[pageIdentity(address)]
		}
		if in.Read(visit.end).Exchange != nil {
			address = visit.end
		}
		switch unread := in.Read(address).Unread; {
		case unread == check.NotAsked && !visit.isGone(in):
			walk.unasked = append(walk.unasked, address)
		case unread != "" && unread != check.NotAsked && !isOffLimits(in, address):
			walk.hidden = append(walk.hidden, address)
		}
		p := in.Page(address)
		if p == nil || !isOwnAddress(in, p.URL) {
			continue
		}
		for _, link := range p.Links {
			target := check.Normal(link.URL.String())
			if identity := pageIdentity(target); walk.linked[identity] == "" {
				walk.linked[identity] = address
			}
			if !queued[target] && isOwnAddress(in, link.URL) && slices.Contains(pageExtensions, strings.ToLower(path.Ext(link.URL.Path))) {
				queue, queued[target] = append(queue, target), true
			}
		}
	}
	return walk
}

// leadsTo returns the page that links an address, or "".
func (w linkWalk) leadsTo(in *mark.Input, address string) string {
	if from, visit := w.linked[pageIdentity(address)], visitTo(in, address); from != "" || visit.asksToSignIn(in) {
		return from
	}
	return w.linked[pageIdentity(visitTo(in, address).end)]
}

// wantWaysIn follows a few more links while a page of the job is not reached, its parent sections first.
func wantWaysIn(in *mark.Input) []string {
	const perRound = 10
	walk := walkLinks(in)
	lost := slices.DeleteFunc(in.Pages(), func(address string) bool { return walk.leadsTo(in, address) != "" })
	if len(lost) == 0 {
		return nil
	}
	parents := slices.DeleteFunc(slices.Clone(walk.unasked), func(address string) bool {
		return !slices.ContainsFunc(lost, func(wanted string) bool { return strings.HasPrefix(wanted, address) })
	})
	wanted := in.Unasked(slices.Concat(parents, walk.unasked))
	return wanted[:min(len(wanted), perRound)]
}

func judgeRealLinks(in *mark.Input, f *mark.Finding) {
	addresses, home := declaredPages(in, f), in.Page(in.Home)
	if len(addresses) == 0 {
		return
	}
	if home == nil {
		unreadPage(f, "The home page", "it did not answer with a web page")
		return
	}
	f.Saw(home.Exchange)
	walk, reached := walkLinks(in), 0
	for _, address := range addresses {
		switch from := walk.leadsTo(in, address); {
		case visitTo(in, address).isGone(in):
			pageViolation(f, address, "links that lead to the page", "the page does not exist")
		case from != "":
			f.Saw(in.Read(from).Exchange)
			reached++
		case len(walk.unasked)+len(walk.hidden) == 0:
			pageViolation(f, address, "ordinary links from the home page", "no link leads there")
		default:
			f.Gap("No link to "+address+" was found, but not every linked page was read.", "Raise --max-pages, or link the page nearer to the home page.")
		}
	}
	f.Summarise("Ordinary links were found from the home page to %d of the job's %d pages.", reached, len(addresses))
}
