package public

import (
	"cmp"
	"net/url"
	"slices"
	"strings"

	"github.com/doorknock/doorknock/internal/judge/job/mark"
	"github.com/doorknock/doorknock/internal/judge/measure/markup"
	"github.com/doorknock/doorknock/internal/judge/measure/telltale"
)

func judgeStableAddresses(in *mark.Input, f *mark.Finding) {
	addresses := declaredPages(in, f)
	if len(addresses) == 0 && !hasPageSurface(in) {
		doors := describedAPIs(in)
		if len(doors) == 0 {
			f.NeedsPlan("No API description was found, and the job names no pages.", "jobs:\n  - name: "+in.Job.Name+"\n    pages: [/openapi.json]")
			return
		}
		addresses = []string{doors[max(0, slices.IndexFunc(doors, doorAnswers))].URL}
	}
	for _, address := range addresses {
		judgeAddress(in, f, address)
	}
	if len(addresses) > 0 && len(f.Failures)+len(f.Shortfalls)+len(f.Gaps) == 0 {
		f.Summarise("The job's %d addresses have no session codes and no temporary redirects.", len(addresses))
	}
}

func judgeAddress(in *mark.Input, f *mark.Finding, address string) {
	visit := visitTo(in, address)
	f.Saw(visit.redirects...)
	f.Saw(visit.answer)
	signIn, steps := visit.asksToSignIn(in), []string{address}
	for _, redirect := range visit.redirects {
		if signIn {
			break // A sign-in is a detour, and has codes of its own.
		}
		target := redirectTarget(redirect)
		steps = append(steps, target)
		if redirect.Status != 301 && redirect.Status != 308 && pageIdentity(target) != pageIdentity(redirect.URL) {
			f.Shortfall("%s redirects to %s with a temporary %d, not a 301 or 308.", redirect.URL, target, redirect.Status)
		}
	}
	if p := in.Page(address); p != nil && !signIn {
		if p.Refresh != "" {
			f.Shortfall("%s moves on to %s by a meta refresh, not a 301 or 308.", address, p.Refresh)
		}
		for _, link := range p.Links {
			if isOwnAddress(in, link.URL) {
				steps = append(steps, link.URL.String())
			}
		}
	}
	for _, step := range steps {
		if name := sessionCode(webAddress(step)); name != "" {
			pageViolation(f, address, "addresses without session codes", markup.Quote(name)+" in an address of "+webAddress(step).Path)
			return
		}
	}
	switch {
	case signIn:
	case visit.isGone(in):
		pageViolation(f, address, "the page, or a 301 or 308 to its new address", "the page does not exist")
	case visit.answer == nil || !visit.answer.OK() || turnedAway(visit.answer) != "":
		unreadPage(f, address, cmp.Or(visit.unread, "it answered with an error"))
	}
}

// sessionCode returns the name of a parameter that ties an address to one visit, or "".
// Campaign tags do not, and a short value such as sid=3 names a section.
func sessionCode(address *url.URL) string {
	const shortest = 4
	_, inPath, _ := strings.Cut(address.Path, ";")
	for parameter := range strings.SplitSeq(address.RawQuery+"&"+inPath, "&") {
		name, value, _ := strings.Cut(parameter, "=")
		isCampaign := strings.HasPrefix(name, "utm_") || strings.HasSuffix(name, "clid")
		if len(value) >= shortest && !isCampaign && telltale.Session.Is(name) {
			return name
		}
	}
	return ""
}
