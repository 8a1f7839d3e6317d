package draft

import (
	"slices"
	"strings"
	"unicode"

	"github.com/doorknock/doorknock/internal/evidence"
	"github.com/doorknock/doorknock/internal/judge/content"
	"github.com/doorknock/doorknock/internal/parse/page"
	"github.com/doorknock/doorknock/internal/plan"
	"github.com/doorknock/doorknock/internal/site"
)

// The rubric's sample sizes.
const (
	pagesWanted = 5
	tasksWanted = 10
)

// spread orders the pages so that every topic comes once before any comes twice.
func spread(pages []site.Page) []site.Page {
	turns, taken := map[*page.Page]int{}, map[evidence.Topic]int{}
	for _, p := range pages {
		turns[p.Page] = taken[p.Topic]
		taken[p.Topic]++
	}
	return slices.SortedStableFunc(slices.Values(pages), func(a, b site.Page) int { return turns[a.Page] - turns[b.Page] })
}

// findTasks takes one fact from each page.
func findTasks(s *survey) []plan.Task {
	repeated := banners(s.Readable)
	var tasks []plan.Task
	for _, p := range spread(s.Readable) {
		own := slices.DeleteFunc(bodyTexts(p), func(text string) bool { return repeated[text] })
		if name, expect := factOf(p, own); expect != "" {
			tasks = append(tasks, plan.Task{Name: name, Page: s.reference(p), Expect: expect})
		}
		if len(tasks) == tasksWanted {
			break
		}
	}
	return tasks
}

// banners are the home page's texts that most other pages repeat, which say nothing of any one page.
func banners(pages []site.Page) map[string]bool {
	appearances := map[string]int{}
	for _, p := range pages {
		for _, text := range slices.Compact(slices.Sorted(slices.Values(bodyTexts(p)))) {
			appearances[text]++
		}
	}
	repeated := map[string]bool{}
	for _, home := range first(pages, 1) {
		for _, text := range bodyTexts(home) {
			repeated[text] = appearances[text] > max(2, len(pages)/2)
		}
	}
	return repeated
}

func bodyTexts(p site.Page) []string {
	var texts []string
	for _, block := range p.Blocks {
		if block.Region == page.Body && !block.Code {
			texts = append(texts, block.Text)
		}
	}
	return texts
}

func factOf(p site.Page, texts []string) (task, expect string) {
	subject := subjectOf(p)
	if p.Topic == evidence.TopicContact {
		for _, text := range texts {
			if address := emailIn(text); address != "" {
				return "Find the e-mail address", address
			}
		}
	} else if p.Topic != evidence.TopicPolicies {
		own := map[string]bool{}
		for _, text := range texts {
			own[text] = true
		}
		if written := content.FirstPrice(p, func(block page.Block) bool { return own[block.Text] }); written != "" {
			return "Find a price: " + subject, written
		}
	}
	// A sentence with a figure is likelier to be a term, an address or opening hours.
	for _, needsFigure := range []bool{true, false} {
		for _, text := range texts {
			sentence, _, _ := strings.Cut(text, ". ")
			if isBrief(sentence) && sentence != subject && strings.Count(sentence, " ") >= 2 &&
				(!needsFigure || strings.ContainsFunc(sentence, unicode.IsDigit)) {
				return "Look up: " + subject, sentence
			}
		}
	}
	return "", ""
}

func subjectOf(p site.Page) string {
	for _, block := range p.Blocks {
		if block.Heading == 1 && block.Region == page.Body && isBrief(block.Text) {
			return block.Text
		}
	}
	if title := oneLine(p.Title); isBrief(title) {
		return title
	}
	return p.URL.RequestURI()
}

func emailIn(text string) string {
	for word := range strings.FieldsSeq(text) {
		word = strings.Trim(word, ".,;:()<>")
		if user, host, _ := strings.Cut(word, "@"); user != "" && strings.Contains(host, ".") && isBrief(word) && !isSpecimen(word, text) {
			return word
		}
	}
	return ""
}

// isSpecimen tells the address that a form shows as a model from the business's own.
func isSpecimen(address, text string) bool {
	before, _, _ := strings.Cut(text, address)
	before = strings.TrimRight(strings.ToLower(before), " .,:(")
	user, host, _ := strings.Cut(strings.ToLower(address), "@")
	name, _, _ := strings.Cut(host, ".")
	return slices.Contains([]string{"example", "domain", "beispiel", "exemple", "ejemplo"}, name) ||
		slices.Contains([]string{"you", "name", "yourname", "your.name"}, user) ||
		strings.HasSuffix(before, "example") || strings.HasSuffix(before, "e.g")
}

func taskSet(w *writer, s *survey) {
	w.note("Who the assessment is for and what they try (EVAL-01). The rubric asks for five pages and ten tasks.",
		"The tasks expect what the site says today. Change them to what customers need it to say.")
	line := w.set
	if len(s.Readable) == 0 {
		line = w.offer
	}
	line("task_set:")
	w.offer("  persona: A first-time customer on a phone")
	w.offer("  scope: Choosing what to buy and learning the terms")
	w.offer("  exclusions: [Trade accounts]")
	line("  selection: Drafted from a scan, with pages of each kind that it found")
	line("  pages:")
	for _, p := range first(spread(s.Readable), pagesWanted) {
		line("    - %s", quote(s.reference(p)))
	}
	line("  tasks:")
	for _, task := range s.tasks {
		line("    - name: %s", quote(task.Name))
		line("      page: %s", quote(task.Page))
		line("      expect: %s", quote(task.Expect))
	}
	w.offer("    - {name: Retry an order safely, check: IDEM-02}")
}
