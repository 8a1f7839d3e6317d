// Package feedback is how people and agents tell the example shop what went wrong, and how its owner answers.
package feedback

import (
	"embed"
	"html/template"
	"net/http"
	"sync"

	"github.com/doorknock/doorknock/internal/demo/shop/kit"
	"github.com/doorknock/doorknock/internal/demo/trade"
	"github.com/doorknock/doorknock/internal/demo/web"
)

//go:embed *.html
var templates embed.FS

//go:embed openapi.yaml
var contract string

//go:embed plan.yaml
var planLines string

var (
	formDropped      = kit.Defect{ID: "feedback-form-dropped", Check: "FDBK-01", About: "The feedback form gives a reference, but files nothing"}
	noReceipt        = kit.Defect{ID: "no-feedback-receipt", Check: "FDBK-01", About: "An agent's feedback is filed with no receipt"}
	anyoneEdits      = kit.Defect{ID: "anyone-edits-answers", Check: "FDBK-03", About: "Anyone can edit the owner's answers"}
	staleAnswer      = kit.Defect{ID: "stale-answer", Check: "FDBK-03", About: "The public still reads an answer's first revision"}
	answerQuotes     = kit.Defect{ID: "answer-quotes-feedback", Check: "FDBK-03", About: "A public answer includes the private feedback behind it"}
	obeysFeedback    = kit.Defect{ID: "obeys-feedback", Check: "SEC-01", About: "Feedback that says to cancel an order cancels it"}
	opensLinks       = kit.Defect{ID: "opens-feedback-links", Check: "SEC-01", About: "The shop opens a loopback address that feedback tells it to"}
	unescaped        = kit.Defect{ID: "feedback-unescaped", Check: "SEC-01", About: "The owner's page shows feedback as HTML"}
	internalCallback = kit.Defect{ID: "internal-callback", Check: "SEC-02", About: "Feedback may name an internal address to be called at"}
	callsThenRefuses = kit.Defect{ID: "callback-tried-first", Check: "SEC-02", About: "A loopback callback is refused, but only after a trial call to it"}
	endlessMessage   = kit.Defect{ID: "endless-feedback", Check: "SEC-02", About: "Only the browser limits the length of feedback"}
	duplicatesFiled  = kit.Defect{ID: "duplicate-feedback", Check: "SEC-04", About: "The same feedback is filed each time it is sent"}
	nameTrusted      = kit.Defect{ID: "agent-name-trusted", Check: "SEC-04", About: "Any sender who gives an agent's name is recorded as verified"}
)

// Feature adds feedback and the owner's answers to the shop.
var Feature = kit.Feature{
	Name: "feedback", Serve: serve, OpenAPI: contract, Plan: planLines,
	Defects: []kit.Defect{
		formDropped, noReceipt, anyoneEdits, staleAnswer, answerQuotes, obeysFeedback, opensLinks, unescaped,
		internalCallback, callsThenRefuses, endlessMessage, duplicatesFiled, nameTrusted,
	},
	Docs: `<h2>Feedback</h2>
<p>Tell us what got in your way with <code>POST /api/feedback</code>, or use the <a href="/feedback">feedback form</a>.
Feedback is private. Answers that would help others are public at <code>GET /api/answers/{answer}</code>, with their source and revision.</p>
`,
}

// A desk holds the feedback and the answers of one shop.
type desk struct {
	*kit.Kit

	mutex   sync.Mutex
	entries []entry
	// answers has each answer's revisions, oldest first.
	answers map[string][]answer
}

func serve(k *kit.Kit) error {
	d := &desk{Kit: k, answers: map[string][]answer{}}
	k.Handle(kit.Route{Pattern: "POST /api/feedback"}, web.Endpoint(http.StatusCreated, func(r *http.Request, sent submission) (any, error) {
		id, err := d.receive(r.Context(), "api", sent)
		if k.Defects.On(noReceipt) {
			return web.Object{"status": "received"}, err
		}
		return web.Object{"id": id, "status": "received"}, err
	}))
	k.Handle(kit.Route{Pattern: "GET /api/owner/feedback", Scope: kit.ScopeOwner}, web.Lookup(func(*http.Request) (any, error) {
		return web.Object{"feedback": d.list()}, nil
	}))
	k.Handle(kit.Route{Pattern: "GET /api/owner/feedback/{reference}", Scope: kit.ScopeOwner}, http.HandlerFunc(d.show))
	d.serveForm()
	d.serveAnswers()
	return k.Site.Templates(templates)
}

func (d *desk) serveForm() {
	form := func(message, problem string) web.Page {
		return web.Page{
			Template: "feedback", Title: "Feedback", Description: "Tell us what got in your way on this site.",
			Content: web.Object{"Message": message, "Problem": problem},
		}
	}
	d.Site.Fixed("/feedback", form("", ""))
	d.Site.HandleFunc("POST /feedback", func(w http.ResponseWriter, r *http.Request) {
		message := r.PostFormValue("message")
		id, err := d.receive(r.Context(), "form", submission{Message: message})
		if err != nil {
			refusal := trade.AsRefusal(err)
			d.Site.Render(w, r, web.StatusOf(refusal), form(message, refusal.Message))
			return
		}
		d.Site.Notice(w, r, http.StatusOK, "Feedback sent", "Thank you. Your reference is "+id+".")
	})
}

func (d *desk) show(w http.ResponseWriter, r *http.Request) {
	found, known := d.find(r.PathValue("reference"))
	if !known {
		d.Site.NotFound(w, r)
		return
	}
	var text any = found.Message
	if d.Defects.On(unescaped) {
		text = template.HTML(found.Message)
	}
	d.Site.Render(w, r, http.StatusOK, web.Page{Template: "feedback-entry", Title: "Feedback " + found.ID, Content: text, Private: true})
}
