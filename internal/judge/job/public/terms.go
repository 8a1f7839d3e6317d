package public

import (
	"cmp"
	"slices"
	"strings"

	"github.com/doorknock/doorknock/internal/evidence"
	"github.com/doorknock/doorknock/internal/judge/deep/check"
	"github.com/doorknock/doorknock/internal/judge/job/mark"
	"github.com/doorknock/doorknock/internal/judge/measure/facts"
	"github.com/doorknock/doorknock/internal/judge/measure/markup"
	"github.com/doorknock/doorknock/internal/judge/measure/pagefacts"
	"github.com/doorknock/doorknock/internal/judge/measure/pageterms"
	"github.com/doorknock/doorknock/internal/judge/measure/policy"
	"github.com/doorknock/doorknock/internal/parse/page"
)

func isTermsLink(link page.Link) bool {
	return pageterms.IsTitle(link.Text) || pageterms.IsTitle(link.URL.Path)
}

// wantTerms returns the pages that are linked or titled as terms.
func wantTerms(in *mark.Input) []string {
	const most = 6
	addresses := linkedPages(in, most, isTermsLink)
	for _, p := range in.Readable {
		if address := check.Normal(p.Exchange.URL); (pageterms.IsTitle(p.Title) || pageterms.IsTitle(p.URL.Path)) && !slices.Contains(addresses, address) {
			addresses = append(addresses, address)
		}
	}
	return addresses
}

// siteTerms are all of a site's terms, read together.
type siteTerms struct {
	pageterms.Reading
	// source is the first page of terms, or the one that bans automated access.
	source     string
	statements []policy.Statement
	// ban quotes a ban that has no exception for a customer's assistant.
	ban string
}

// readTerms cites the terms, with a gap for whatever leaves their meaning in doubt.
func readTerms(in *mark.Input, f *mark.Finding) siteTerms {
	var terms siteTerms
	for _, address := range wantTerms(in) {
		visit, p := visitTo(in, address), in.Page(address)
		switch {
		case visit.isGone(in):
		case p == nil || p.Shell:
			f.Gap("The terms at "+address+" could not be read as a web page.", byReview)
		case !policy.CanRead(strings.Join(facts.Lines(p.Page), "\n"), p.Lang):
			f.Gap("The terms at "+address+" are not in English, German, French or Spanish.", byReview)
		default:
			f.Saw(p.Exchange)
			terms.add(p.Page, address)
		}
	}
	if terms.Provides == "" {
		terms.ban = cmp.Or(terms.BansAssistants, terms.BansAutomation)
	}
	switch {
	case terms.Provides != "" && terms.BansAssistants != "":
		f.Gap("The terms both admit and restrict assistants: "+markup.Quote(terms.BansAssistants)+".", byReview)
	case terms.Provides == "" && terms.Unclear != "" && terms.BansAssistants == "":
		terms.ban = ""
		f.Gap("What the terms mean for assistants is not plain: "+markup.Quote(terms.Unclear)+".", byReview)
	case terms.source == "":
		doubtAbsentTerms(in, f)
	}
	return terms
}

func (t *siteTerms) add(p *page.Page, address string) {
	reading := pageterms.Read(p.Blocks)
	if t.source == "" || reading.BansAssistants+reading.BansAutomation != "" {
		t.source = address
	}
	t.Provides, t.Unclear = cmp.Or(t.Provides, reading.Provides), cmp.Or(t.Unclear, reading.Unclear)
	t.BansAssistants, t.BansAutomation = cmp.Or(t.BansAssistants, reading.BansAssistants), cmp.Or(t.BansAutomation, reading.BansAutomation)
	t.statements = append(t.statements, policy.InText(strings.Join(facts.Lines(p), "\n"), address)...)
}

// doubtAbsentTerms records a gap unless the site was seen to have no terms.
func doubtAbsentTerms(in *mark.Input, f *mark.Finding) {
	home := in.Page(in.Home)
	if home == nil || home.Shell {
		f.Gap("No terms were found, and the home page gave no links to follow.", byReview)
		return
	}
	f.Saw(home.Exchange)
	switch {
	case !policy.CanRead(strings.Join(facts.Lines(home.Page), "\n"), home.Lang):
		f.Gap("No terms were found, and the site is not in English, German, French or Spanish.", byReview)
	case slices.ContainsFunc(home.Links, func(link page.Link) bool { return isTermsLink(link) && !isOwnAddress(in, link.URL) }):
		f.Gap("The only terms that are linked are on another site.", byReview)
	case !in.Exhausted:
		f.Gap("No terms were found, but not every page was read.", "Link the terms from the home page, or raise --max-pages.")
	}
}

const expectedTerms = "terms that provide for a customer's assistant"

func judgeTerms(in *mark.Input, f *mark.Finding) {
	switch terms := readTerms(in, f); {
	case terms.ban != "":
		pageViolation(f, terms.source, expectedTerms, "a ban with no such exception, "+markup.Quote(terms.ban))
	case len(f.Gaps) > 0:
	case terms.Provides != "":
		f.Summarise("The terms provide for assistants: %s.", markup.Quote(terms.Provides))
	case terms.source == "":
		pageViolation(f, in.Home, expectedTerms, "the site has no terms")
	case !in.Exhausted:
		f.Gap("The terms that were read do not mention assistants, but not every page was read.", "Raise --max-pages, and run again.")
	default:
		pageViolation(f, terms.source, expectedTerms, "they do not mention one")
	}
}

func judgeSignalsAgree(in *mark.Input, f *mark.Finding) {
	terms := readTerms(in, f)
	statements, welcome := terms.statements, terms.Provides
	for _, file := range in.FilesOf(evidence.FileLLMs) {
		if answer := in.Exchange(file.Exchange); answer != nil {
			f.Saw(answer)
			statements = append(statements, policy.InText(string(answer.Body), answer.URL)...)
			compareGuideWithTerms(f, answer, terms)
		}
	}
	if i := slices.IndexFunc(in.Doors, doorAnswers); i >= 0 && terms.ban != "" && in.On("api", "tools") {
		pageViolation(f, terms.source, "terms that allow the use of "+in.Doors[i].URL+", which the site offers to agents", markup.Quote(terms.ban))
	}
	for _, route := range ruledRoutes(in) {
		rules := robotsFor(in, route)
		if !rules.known {
			unreadPage(f, "The robots.txt for "+route, "it gave no clear answer")
			continue
		}
		f.Saw(rules.answer)
		switch refusal := refusesAssistants(in, route); {
		case !hasPageSurface(in):
			continue
		case terms.ban != "" && refusal == "":
			pageViolation(f, terms.source, "terms that agree with robots.txt, which admits assistants to "+route, markup.Quote(terms.ban))
		case welcome != "" && refusal != "":
			pageViolation(f, route, "rules that agree with the terms, "+markup.Quote(welcome), refusal)
		}
		for _, statement := range slices.Concat(statements, headerSignals(in, route)) {
			if clash := rules.policy.Contradiction(statement, webAddress(route)); clash != "" {
				pageViolation(f, statement.Source, "rules that agree with "+markup.Quote(statement.Quote), clash)
			}
		}
	}
	if len(f.Failures)+len(f.Gaps) == 0 {
		f.Summarise("No contradiction was found between robots.txt, the terms and the description files.")
	}
}

func compareGuideWithTerms(f *mark.Finding, guide *evidence.Exchange, terms siteTerms) {
	switch said := pageterms.Read(pagefacts.MarkdownBlocks(string(guide.Body))); {
	case said.Provides != "" && terms.ban != "":
		pageViolation(f, guide.URL, "agreement with the terms, "+markup.Quote(terms.ban), markup.Quote(said.Provides))
	case said.Provides == "" && said.BansAutomation != "" && terms.Provides != "":
		pageViolation(f, guide.URL, "agreement with the terms, "+markup.Quote(terms.Provides), markup.Quote(said.BansAutomation))
	}
}
