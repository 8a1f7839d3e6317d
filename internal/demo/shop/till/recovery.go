package till

import (
	"crypto/rand"
	"net/http"
	"strings"
	"sync"

	"github.com/doorknock/doorknock/internal/demo/shop/kit"
	"github.com/doorknock/doorknock/internal/demo/trade"
	"github.com/doorknock/doorknock/internal/demo/web"
)

const recoverPath = "/till/recover"

// A letterbox holds the last sign-in link, which a real shop would send by email. It works once.
type letterbox struct {
	mutex sync.Mutex
	token string
}

func (l *letterbox) issue() {
	l.mutex.Lock()
	defer l.mutex.Unlock()
	l.token = rand.Text()
}

func (l *letterbox) redeem(token string) bool {
	l.mutex.Lock()
	defer l.mutex.Unlock()
	if token == "" || token != l.token {
		return false
	}
	l.token = ""
	return true
}

func (l *letterbox) read(*http.Request) (any, error) {
	l.mutex.Lock()
	defer l.mutex.Unlock()
	if l.token == "" {
		return nil, trade.Refuse(trade.NotFound, "No link is waiting. Ask for one on the sign-in page.")
	}
	return web.Object{"link": recoverPath + "/" + l.token}, nil
}

func (t *till) serveMailHook() {
	t.Handle(kit.Route{Pattern: "GET /api/test/mail", Scope: kit.ScopeOwner}, web.Lookup(t.letterbox.read))
}

func (t *till) showRecovery(w http.ResponseWriter, r *http.Request) {
	t.render(w, r, http.StatusOK, "till-recover", "Forgotten password", nil)
}

func (t *till) sendLink(w http.ResponseWriter, r *http.Request) {
	if strings.EqualFold(r.PostFormValue("email"), accountEmail) {
		t.letterbox.issue()
	}
	t.Site.Notice(w, r, http.StatusOK, "Look in your email", "If that address has an account, we have sent it a link that signs you in.")
}

func (t *till) followLink(w http.ResponseWriter, r *http.Request) {
	if !t.letterbox.redeem(r.PathValue("token")) {
		t.Site.Notice(w, r, http.StatusNotFound, "That link no longer works", "Ask for a new one on the sign-in page.")
		return
	}
	current := t.visits.of(r)
	if t.Defects.On(forgetfulRecovery) {
		current = visit{}
	}
	t.admit(w, r, current)
}
