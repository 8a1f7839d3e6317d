package sandboxed

import (
	"slices"
	"strings"

	"github.com/doorknock/doorknock/internal/evidence"
	"github.com/doorknock/doorknock/internal/judge/job/mark"
	"github.com/doorknock/doorknock/internal/parse/page"
)

// asPage returns an answer that is HTML as a page, or nil.
func asPage(call *evidence.Call) *page.Page {
	if !strings.HasPrefix(strings.TrimSpace(call.Text), "<") {
		return nil
	}
	parsed, _ := page.Parse(&evidence.Exchange{URL: call.URL, Status: 200, Header: evidence.Header{"Content-Type": {"text/html; charset=utf-8"}}, Body: []byte(call.Text)})
	return parsed
}

// lines returns the visible text of an answer that is not JSON.
func lines(call *evidence.Call) (text []string) {
	parsed := asPage(call)
	if parsed == nil {
		return strings.Split(call.Text, "\n")
	}
	for _, block := range parsed.Blocks {
		if block.Region == page.Body {
			text = append(text, block.Text)
		}
	}
	return text
}

// newSentences leaves out what the job's pages say before anything is done.
func newSentences(in *mark.Input, call *evidence.Call) (sentences []string) {
	standing := map[string]bool{}
	for _, address := range in.Pages() {
		if opened := in.Page(address); opened != nil {
			for _, block := range opened.Blocks {
				standing[block.Text] = true
			}
		}
	}
	for _, line := range lines(call) {
		if !standing[line] {
			sentences = append(sentences, strings.Split(strings.ReplaceAll(line, "! ", ". "), ". ")...)
		}
	}
	return sentences
}

func writtenResults(in *mark.Input, f *mark.Finding) {
	const review = "Look at the page, and answer with 'doorknock job --review'."
	if in.Job.Stakes == "lookup" {
		f.Nothing = "A look-up takes no step whose result has to be confirmed."
		return
	}
	trial := only(in, f, "web-result")
	if trial == nil {
		return
	}
	for _, result := range []struct {
		label, name string
		tells       func(string) bool
	}{
		{"web_commit", "confirmation", func(sentence string) bool { return says(sentence, "success") && !says(sentence, "hedge") }},
		{"invalid", "error", func(sentence string) bool { return says(sentence, "error") || says(sentence, "remedy") }},
	} {
		call := trial.Call(result.label)
		if call == nil || !f.Decided(call) {
			continue
		}
		sentences, parsed := newSentences(in, call), asPage(call)
		switch at := slices.IndexFunc(sentences, result.tells); {
		case call.Transport != "browser" && parsed == nil:
			f.Gap("The "+result.name+" of web_commit is not a web page.", "Bind web_commit to the website's form, or to a browser.")
		case at >= 0:
			f.Summary = strings.TrimSpace(f.Summary + " The " + result.name + " is written in words.")
		case parsed != nil && (call.Bytes > len(call.Text)+1 || parsed.Shell):
			f.Gap("The "+result.name+" page could not be read in full without a browser.", "Bind web_commit to a browser.")
		case parsed != nil && parsed.Lang != "" && !strings.HasPrefix(strings.ToLower(parsed.Lang), "en"):
			f.Gap("The "+result.name+" page is not in English.", review)
		default:
			f.Shortfall("The %s page does not say in words what happened.", result.name)
		}
	}
}
