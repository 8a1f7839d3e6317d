package pages

import (
	"fmt"
	"net/url"
	"path"
	"slices"
	"strings"

	"github.com/doorknock/doorknock/internal/judge/deep/check"
	"github.com/doorknock/doorknock/internal/judge/measure/markup"
	"github.com/doorknock/doorknock/internal/judge/measure/telltale"
	"github.com/doorknock/doorknock/internal/parse/linkheader"
	"github.com/doorknock/doorknock/internal/parse/page"
)

// canonicals returns the distinct canonical addresses that a page and its headers name.
func canonicals(v *view) []string {
	named := canonicalLinks(slices.Concat(v.Relations, linkheader.Parse(v.sent.Exchange.Header.Values("Link"), v.URL)))
	slices.Sort(named)
	return slices.Compact(named)
}

func canonicalLinks(relations []page.Relation) []string {
	var named []string
	for _, relation := range relations {
		if slices.Contains(relation.Rel, "canonical") {
			named = append(named, check.Normal(relation.URL))
		}
	}
	return named
}

// wantCanonicals asks for the canonical addresses that were not crawled. Of other hosts, a sample is enough.
func wantCanonicals(in *check.Input) []string {
	known := map[string]bool{}
	for _, v := range views(in) {
		known[v.address] = true
	}
	var wanted []string
	elsewhere := 0
	for _, v := range views(in) {
		named := canonicals(v)
		if len(named) != 1 || known[named[0]] || len(wanted) == maxWanted || unstable(v, named, views(in)[0]) != "" {
			continue
		}
		if !isOnHost(named[0], v) {
			if elsewhere++; elsewhere > pageSample {
				continue
			}
		}
		known[named[0]] = true
		wanted = append(wanted, named[0])
	}
	return wanted
}

// judgeCanonicals is DISC-01.
func judgeCanonicals(in *check.Input, f *check.Finding) {
	sampled, resolvable, unasked := 0, 0, 0
	for _, v := range views(in) {
		named := canonicals(v)
		if len(named) == 0 && isUnlisted(v) || len(named) == 0 && len(withContent(in, f, []*view{v})) == 0 {
			continue
		}
		v.cite(f)
		problem := unstable(v, named, views(in)[0])
		if problem == "" {
			if in.Read(named[0]).Unread == check.NotAsked {
				unasked++
				continue
			}
			var resolved bool
			if resolved, problem = resolve(in, f, v, named[0]); resolved {
				resolvable++
			}
		}
		if sampled++; problem != "" {
			violation(f, v.address, markup.Fault{Selector: `link[rel="canonical"]`, Expected: "one stable canonical address that answers with the page", Observed: problem})
		}
	}
	if unasked > 0 && resolvable < pageSample {
		f.Gap(fmt.Sprintf("%d canonical addresses were not requested.", unasked), "Assess the site at the address that its canonical links name.")
	}
	discoverable, destinations := judgeDestinations(in, f)
	f.Sampled("pages", sampled, pageSample)
	f.Ratio("resolvable_canonicals", resolvable, "sampled_pages", sampled)
	f.Ratio("discoverable_destinations", discoverable, "important_destinations", destinations)
	f.Summarise("%d of %d pages have a stable canonical address that resolves; %d of %d important destinations are in the navigation or a sitemap.",
		resolvable, sampled, discoverable, destinations)
}

// isUnlisted is true for a page, such as a basket, that asks not to be indexed.
func isUnlisted(v *view) bool {
	return strings.Contains(strings.ToLower(strings.Join(v.Meta["robots"], ",")+v.sent.Exchange.Header.Get("X-Robots-Tag")), "noindex")
}

// unstable says what is wrong with a page's canonical addresses, before any is followed.
func unstable(v *view, named []string, home *view) string {
	if len(named) == 0 {
		return "no canonical link"
	}
	if len(named) > 1 {
		return "several canonical addresses: " + strings.Join(named, ", ")
	}
	address, err := url.Parse(named[0])
	if err != nil || address.Host == "" || address.Scheme != "http" && address.Scheme != "https" {
		return markup.Quote(named[0]) + " is not a web address"
	}
	_, pathParameters, _ := strings.Cut(address.Path, ";")
	for parameter := range strings.SplitSeq(address.RawQuery+"&"+pathParameters, "&") {
		if name, _, _ := strings.Cut(parameter, "="); telltale.Session.Is(name) {
			return "the canonical address holds one visit's " + markup.Quote(name)
		}
	}
	if isFrontPage(address) && address.RawQuery == "" && !isFrontPage(v.URL) && v != home && v.Lang == home.Lang && isOtherContent(v, home) {
		return "the canonical address is the home page, " + named[0]
	}
	return ""
}

func isFrontPage(address *url.URL) bool {
	name := strings.TrimSuffix(strings.Trim(address.Path, "/"), path.Ext(address.Path))
	return name == "" || name == "index" || name == "home" || name == "default"
}

func isOtherContent(v, home *view) bool {
	return v.Title != home.Title || topHeading(v) != topHeading(home)
}

// resolve follows a canonical address. With neither a success nor a problem, it has recorded a gap.
func resolve(in *check.Input, f *check.Finding, v *view, canonical string) (resolved bool, problem string) {
	reading := in.Read(canonical)
	answer := reading.Exchange
	f.Saw(answer)
	switch {
	case answer == nil:
		f.Gap(fmt.Sprintf("The canonical address %s could not be read: %s.", canonical, strings.TrimSuffix(reading.Unread, ".")),
			"Assess the site at the address that its canonical links name.")
		return false, ""
	case !answer.OK() && (!isOnHost(canonical, v) || answer.Status == 401 || answer.Status == 403):
		f.Gap(fmt.Sprintf("The canonical address %s answered %d.", canonical, answer.Status), "Assess the site at the address that its canonical links name.")
		return false, ""
	case !answer.OK():
		return false, fmt.Sprintf("%s answers %d", canonical, answer.Status)
	case check.Normal(answer.URL) != canonical:
		return false, canonical + " redirects to " + answer.URL
	}
	if target := in.Page(canonical); target != nil && canonical != v.address {
		if target.NotFound {
			return false, canonical + " says that the page does not exist"
		}
		if onward := canonicalLinks(target.Relations); len(onward) > 0 && !slices.Contains(onward, canonical) {
			return false, canonical + " names yet another canonical address, " + onward[0]
		}
	}
	return true, ""
}

func isOnHost(address string, v *view) bool {
	parsed, err := url.Parse(address)
	return err == nil && strings.TrimPrefix(parsed.Host, "www.") == strings.TrimPrefix(v.URL.Host, "www.")
}
