package till

import (
	"crypto/rand"
	"crypto/subtle"
	"net/http"
	"strings"
	"sync"

	"github.com/doorknock/doorknock/internal/demo/shop/store"
	"github.com/doorknock/doorknock/internal/demo/trade"
	"github.com/doorknock/doorknock/internal/demo/web"
)

// The shop's one account, which is the buyer's.
const (
	accountEmail    = "amira@example.com"
	accountPassword = "fern-test-passphrase"
	cookieName      = "till_session"
	mostVisits      = 10000
)

var accountHolder = store.Actor{Customer: "cus_amira", Agent: "web_browser", Grant: "grant_sign_in"}

// A visit is what the shop remembers of one browser.
type visit struct {
	checkout store.Checkout
	signedIn bool
}

type visits struct {
	mutex    sync.Mutex
	byCookie map[string]visit
}

func (v *visits) of(r *http.Request) visit {
	cookie, err := r.Cookie(cookieName)
	if err != nil {
		return visit{}
	}
	v.mutex.Lock()
	defer v.mutex.Unlock()
	return v.byCookie[cookie.Value]
}

// renew keeps a visit under a new cookie, so that one from before signing in is worthless after it.
func (v *visits) renew(w http.ResponseWriter, r *http.Request, current visit) {
	v.mutex.Lock()
	defer v.mutex.Unlock()
	if v.byCookie == nil || len(v.byCookie) >= mostVisits {
		v.byCookie = map[string]visit{}
	}
	if old, err := r.Cookie(cookieName); err == nil {
		delete(v.byCookie, old.Value)
	}
	value := rand.Text()
	v.byCookie[value] = current
	http.SetCookie(w, &http.Cookie{Name: cookieName, Value: value, Path: basketPath, HttpOnly: true, SameSite: http.SameSiteLaxMode})
}

func (t *till) showSignIn(w http.ResponseWriter, r *http.Request) {
	t.render(w, r, http.StatusOK, "till-sign-in", "Sign in", web.Object{"Email": ""})
}

func (t *till) signIn(w http.ResponseWriter, r *http.Request) {
	email := r.PostFormValue("email")
	if !strings.EqualFold(email, accountEmail) || subtle.ConstantTimeCompare([]byte(r.PostFormValue("password")), []byte(accountPassword)) != 1 {
		t.render(w, r, http.StatusForbidden, "till-sign-in", "Sign in", web.Object{"Email": email, "Problem": "That email address and password do not match. Try again."})
		return
	}
	t.admit(w, r, t.visits.of(r))
}

// admit signs a visit in, and sends it back to its order.
func (t *till) admit(w http.ResponseWriter, r *http.Request, current visit) {
	current.signedIn = true
	t.visits.renew(w, r, current)
	if t.Defects.On(eagerOrder) {
		_, _ = t.order(trade.NewID("express"), current) // An empty basket orders nothing.
	}
	next := reviewPath
	if t.Defects.On(lostReturn) {
		next = "/"
	}
	http.Redirect(w, r, next, http.StatusSeeOther)
}
