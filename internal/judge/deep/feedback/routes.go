package feedback

import (
	"bytes"
	"net/url"
	"path"
	"slices"
	"strings"
	"unicode"

	"github.com/doorknock/doorknock/internal/evidence"
	"github.com/doorknock/doorknock/internal/judge/deep/check"
	"github.com/doorknock/doorknock/internal/parse/jsonvalue"
)

const (
	routesWanted = 2
	// shortestReceipt keeps a small number from being found in a page by chance.
	shortestReceipt = 4
)

func formPage(in *check.Input) []string {
	if page := declared(in).Page; page != "" {
		return []string{in.Resolve(page)}
	}
	return nil
}

func judgeRoutes(in *check.Input, f *check.Finding) {
	trials := f.Trials(in, "feedback-routes")
	recorded, receipts := 0, 0
	for _, trial := range trials {
		call := trial.Call(trial.Name)
		entries, counted := filed(f, trial)
		switch {
		case !f.Decided(call) || !counted:
			continue
		case len(entries) == 0 && len(trial.Count(record).Added) > 0:
			f.Gap("The record grew, but does not show the message.", "Bind feedback_record to a list that has each message's text.")
			continue
		case len(entries) == 0:
			f.Broke(call, "feedback sent by "+call.Role+" reaches the owner's record", "it was %s, and the record does not have it", call.Describe())
			continue
		}
		recorded++
		if hasReceipt(in, f, call, entries[0]) {
			receipts++
		}
		requirePublic(in, f, call)
	}
	if len(trials) > 0 {
		f.Ratio("routes_recorded", recorded, "routes", routesWanted)
		f.Metric("receipts", receipts)
		f.Summarise("Feedback by %d of %d routes reached the owner's record, and %d got a receipt.", recorded, routesWanted, receipts)
	}
}

// hasReceipt reports whether the sender was given an id that the owner's entry has too.
func hasReceipt(in *check.Input, f *check.Finding, call *evidence.Call, entry any) bool {
	words := strings.FieldsFunc(wholeText(in, call), func(char rune) bool {
		return !unicode.IsLetter(char) && !unicode.IsDigit(char) && char != '_' && char != '-'
	})
	given, recognisable := false, false
	jsonvalue.Walk(entry, func(pointer, name string, value any) {
		id := jsonvalue.Text(value)
		given = given || id != "" && id == call.ID
		if strings.Count(pointer, "/") == 1 && len(id) >= shortestReceipt && slices.Contains(receiptNames, jsonvalue.Fold(name)) {
			recognisable, given = true, given || slices.Contains(words, id)
		}
	})
	switch {
	case given:
	case call.ID != "" || !recognisable:
		f.Gap("No receipt of "+call.Role+" could be matched with its entry in the record.", "Bind feedback_record to a list that shows each receipt as id or reference.")
	default:
		f.Broke(call, "the sender gets a receipt with the feedback's id", "the answer does not have it")
	}
	return given
}

var receiptNames = []string{"id", "uuid", "reference", "ref", "receipt", "receiptid", "ticket", "ticketid", "feedbackid", "number"}

// requirePublic records a gap unless a stranger could have found the route. A
// form that a browser filled in was found, and a tool describes itself.
func requirePublic(in *check.Input, f *check.Finding, call *evidence.Call) {
	address, err := url.Parse(call.URL)
	switch {
	case call.Transport == "browser" || call.Transport == "mcp" && call.Role == "feedback":
	case call.Role == "feedback_form" && (err != nil || !isFormTarget(in, f, address)):
		f.NeedsPlan("No public page that was read has a form that posts to feedback_form's address.", "feedback:\n  page: /contact")
	case call.Role == "feedback" && (err != nil || !isDocumented(in, f, address)):
		f.Gap("No public page or API description that was read names the agents' route.", "Document it, and link that from the site.")
	}
}

func isFormTarget(in *check.Input, f *check.Finding, target *url.URL) bool {
	return slices.ContainsFunc(publicDocuments(in), func(document *evidence.Exchange) bool {
		base, err := url.Parse(document.URL)
		found := err == nil && bytes.Contains(bytes.ToLower(document.Body), []byte("<form")) &&
			hasElement(string(document.Body), func(name string, attributes map[string]string) bool {
				action, err := base.Parse(attributes["action"])
				return name == "form" && err == nil && action.Host == target.Host && action.Path == target.Path
			})
		if found {
			f.Saw(document)
		}
		return found
	})
}

func isDocumented(in *check.Input, f *check.Finding, endpoint *url.URL) bool {
	return len(endpoint.Path) > 1 && slices.ContainsFunc(publicDocuments(in), func(document *evidence.Exchange) bool {
		// An API description gives paths without the server's prefix.
		described := bytes.Contains(document.Body, []byte("paths")) && !strings.Contains(document.Header.Get("Content-Type"), "html")
		found := bytes.Contains(document.Body, []byte(endpoint.Path)) || described && bytes.Contains(document.Body, []byte("/"+path.Base(endpoint.Path)))
		if found {
			f.Saw(document)
		}
		return found
	})
}

// publicDocuments returns what was read before the sandbox's first call.
func publicDocuments(in *check.Input) []*evidence.Exchange {
	private := map[string]bool{}
	for _, experiment := range in.Sandbox.Experiments {
		for _, trial := range experiment.Trials {
			for _, call := range trial.Calls {
				for _, artifact := range call.Artifacts {
					private[artifact] = true
				}
			}
			for _, count := range trial.Counts {
				for _, artifact := range count.Artifacts {
					private[artifact] = true
				}
			}
		}
	}
	var documents []*evidence.Exchange
	for _, exchange := range in.Exchanges {
		if private[exchange.ID.Path()] {
			break
		}
		if exchange.OK() {
			documents = append(documents, exchange)
		}
	}
	return documents
}
