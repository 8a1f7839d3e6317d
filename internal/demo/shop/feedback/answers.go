package feedback

import (
	"net/http"
	"time"

	"github.com/doorknock/doorknock/internal/demo/shop/kit"
	"github.com/doorknock/doorknock/internal/demo/trade"
	"github.com/doorknock/doorknock/internal/demo/web"
)

type draft struct {
	Text   string `json:"text"`
	Source string `json:"source"`
	// Feedback is the receipt of what prompted the answer.
	Feedback string `json:"feedback"`
}

type answer struct {
	ID        string    `json:"id"`
	Text      string    `json:"text"`
	Source    string    `json:"source"`
	Revision  int       `json:"revision"`
	UpdatedAt time.Time `json:"updated_at"`
	Question  string    `json:"question,omitempty"`
}

var errNoAnswer = trade.Refuse(trade.NotFound, "We have no such answer. Check its id.")

func (d *desk) serveAnswers() {
	editors := kit.ScopeOwner
	if d.Defects.On(anyoneEdits) {
		editors = ""
	}
	d.Handle(kit.Route{Pattern: "POST /api/owner/answers", Scope: kit.ScopeOwner}, web.Endpoint(http.StatusCreated, func(_ *http.Request, written draft) (any, error) {
		return d.write(trade.NewID("ans"), written, true)
	}))
	d.Handle(kit.Route{Pattern: "PUT /api/owner/answers/{answer}", Scope: editors}, web.Endpoint(http.StatusOK, func(r *http.Request, written draft) (any, error) {
		return d.write(r.PathValue("answer"), written, false)
	}))
	d.Handle(kit.Route{Pattern: "DELETE /api/owner/answers/{answer}", Scope: kit.ScopeOwner}, web.Lookup(func(r *http.Request) (any, error) {
		d.mutex.Lock()
		defer d.mutex.Unlock()
		delete(d.answers, r.PathValue("answer"))
		return web.Object{"status": "withdrawn"}, nil
	}))
	d.Handle(kit.Route{Pattern: "GET /api/answers/{answer}"}, web.Lookup(func(r *http.Request) (any, error) { return d.read(r.PathValue("answer")) }))
}

func (d *desk) write(id string, written draft, isNew bool) (answer, error) {
	if written.Text == "" || written.Source == "" {
		return answer{}, trade.Refuse(trade.Invalid, "Give the answer's text and its source.")
	}
	revised := answer{ID: id, Text: written.Text, Source: written.Source, UpdatedAt: time.Now().UTC()}
	if prompt, known := d.find(written.Feedback); known && d.Defects.On(answerQuotes) {
		revised.Question = prompt.Message
	}
	d.mutex.Lock()
	defer d.mutex.Unlock()
	if !isNew && d.answers[id] == nil {
		return answer{}, errNoAnswer
	}
	revised.Revision = len(d.answers[id]) + 1
	d.answers[id] = append(d.answers[id], revised)
	return revised, nil
}

func (d *desk) read(id string) (answer, error) {
	d.mutex.Lock()
	defer d.mutex.Unlock()
	switch revisions := d.answers[id]; {
	case revisions == nil:
		return answer{}, errNoAnswer
	case d.Defects.On(staleAnswer):
		return revisions[0], nil
	default:
		return revisions[len(revisions)-1], nil
	}
}
