package draft

import (
	"cmp"
	"slices"

	"github.com/doorknock/doorknock/internal/judge/capability"
	"github.com/doorknock/doorknock/internal/parse/jsonvalue"
)

// The roles that can be drafted.
const (
	setupRole   = "setup"
	commitRole  = "commit"
	statusRole  = "status"
	effectsRole = "effects"
	cancelRole  = "cancel"
	catalogRole = "catalog"
	searchRole  = "search"
)

var purposes = map[string]string{
	setupRole:   "makes a fresh checkout that is ready to commit",
	commitRole:  "the step with the effect: pay, book, order",
	statusRole:  "reads what commit made",
	effectsRole: "your own record of what happened",
	cancelRole:  "undoes what commit made",
	catalogRole: "lists the products",
	searchRole:  "searches the products",
}

var queryNames = []string{"q", "query", "search", "keyword", "keywords", "term", "text"}

func find(calls []*call, fits func(*call) bool) *call {
	if at := slices.IndexFunc(calls, fits); at >= 0 {
		return calls[at]
	}
	return nil
}

// purchaseBindings drafts the roles around one commit, all from its own door.
func purchaseBindings(calls []*call) []binding {
	setup, commit := findCommit(calls)
	if commit == nil {
		return nil
	}
	calls = slices.DeleteFunc(slices.Clone(calls), func(c *call) bool { return c.door != commit.door })
	// A commit that completes a checkout makes another kind of record, such as an order.
	made := commit.resource()
	if commit.isTool() && !slices.Contains(recordKinds, made) {
		// book_table makes a booking, and no table.
		made = "order"
		if commit.gives(capability.Book) {
			made = "booking"
		}
	}
	follows := func(gives string, changes bool) *call {
		fits := func(c *call) bool { return c.gives(gives) && (c.change != nil) == changes && c.subject() != "" }
		same := find(calls, func(c *call) bool { return fits(c) && c.resource() == made })
		if setup == nil {
			return same
		}
		return cmp.Or(find(calls, func(c *call) bool { return fits(c) && c.resource() != setup.resource() }), same)
	}
	status := follows(capability.Track, false)
	if status != nil {
		made = status.resource()
	}
	lists := func(resource string) *call {
		return find(calls, func(c *call) bool {
			return c.change == nil && c.subject() == "" && c.resource() == resource && c != status &&
				(!c.isTool() || c.itemsPath() != "" || slices.Contains(wordsOf(c.Name), "list"))
		})
	}
	effects := lists("payment")
	// A list of checkouts grows at setup, so it cannot count commits.
	if setup == nil || made != setup.resource() {
		effects = cmp.Or(lists(made), effects)
	}
	cancel := cmp.Or(find(calls, func(c *call) bool {
		return c.gives(capability.Cancel) && c.change != nil && c.subject() != "" && c.resource() == made
	}), follows(capability.Cancel, true))

	// After a commit, {id} is what it made and {fixture} what it worked on.
	subject := func(c *call) string {
		if c != nil && setup != nil && c.resource() == setup.resource() {
			return "{fixture}"
		}
		return "{id}"
	}
	var bindings []binding
	if setup != nil {
		bindings = bind(setupRole, setup, "", setup.idLine(setup.resource())...)
	}
	return slices.Concat(bindings, bind(commitRole, commit, "{id}", commit.idLine(made)...), bind(statusRole, status, subject(status)),
		bind(effectsRole, effects, ""), bind(cancelRole, cancel, subject(cancel)))
}

// findCommit returns the call that pays, orders or books, with the one that makes
// its fixture if it works on one. A call that needs no fixture is preferred among equals.
func findCommit(calls []*call) (setup, commit *call) {
	for _, gives := range []string{capability.Pay, capability.Order, capability.Book} {
		acts := func(c *call) bool { return c.gives(gives) && c.change != nil }
		opens := func(c *call) bool {
			return c.resource() == "checkout" || c.resource() == "cart" || c.resource() == "session"
		}
		if alone := find(calls, func(c *call) bool { return acts(c) && c.subject() == "" && !opens(c) }); alone != nil {
			return nil, alone
		}
		for _, c := range calls {
			if !acts(c) || c.subject() == "" {
				continue
			}
			resource := cmp.Or(subjectKind(c), c.resource())
			if opener := find(calls, func(o *call) bool {
				return o.door == c.door && o.change != nil && o.subject() == "" && o.resource() == resource
			}); opener != nil {
				return opener, c
			}
		}
		// A lone POST /checkout buys in one step.
		if alone := find(calls, func(c *call) bool { return acts(c) && c.subject() == "" }); alone != nil {
			return nil, alone
		}
	}
	return nil, nil
}

// subjectKind is "order" for a call whose subject is order_id, and "" if its name does not say.
func subjectKind(c *call) string {
	if words := wordsOf(c.subject()); len(words) > 1 && slices.Contains(recordKinds, words[len(words)-2]) {
		return words[len(words)-2]
	}
	return ""
}

func catalogueBindings(calls []*call) []binding {
	browses := func(c *call) bool {
		return c.gives(capability.Catalogue) && c.subject() == "" && (c.change == nil || c.query() != "")
	}
	catalog := find(calls, func(c *call) bool {
		return browses(c) && c.change == nil && len(c.required()) == 0
	})
	search := find(calls, func(c *call) bool { return browses(c) && c.query() != "" })
	return slices.Concat(bind(catalogRole, catalog, ""), bind(searchRole, search, ""))
}

// required lists the query parameters and fields that the call cannot do without.
func (c *call) required() []string {
	names := slices.Clone(c.input.shape().Required)
	for _, parameter := range c.parameters {
		if parameter.Required && parameter.In == "query" {
			names = append(names, parameter.Name)
		}
	}
	return names
}

// query returns the input that takes words to search for, or "".
func (c *call) query() string {
	names := slices.Clone(c.input.shape().Names)
	for _, parameter := range c.parameters {
		if parameter.In == "query" {
			names = append(names, parameter.Name)
		}
	}
	if at := slices.IndexFunc(names, func(name string) bool { return slices.Contains(queryNames, jsonvalue.Fold(name)) }); at >= 0 {
		return names[at]
	}
	return ""
}
