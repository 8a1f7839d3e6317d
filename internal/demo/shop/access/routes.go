package access

import (
	"fmt"
	"net/http"
	"net/http/httptest"

	"github.com/doorknock/doorknock/internal/demo/shop/kit"
	"github.com/doorknock/doorknock/internal/demo/trade"
	"github.com/doorknock/doorknock/internal/demo/web"
)

// wayIn is where a refused caller reads how to get a token.
const wayIn = "/developers#authentication"

// guardRoute is the access layer. A public route still learns who holds a good token.
func (g gate) guardRoute(route kit.Route, next http.Handler) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		asked := need{scope: route.Scope, record: r.PathValue("id"), reads: reads(r), commits: route.Commits}
		decide := g.admit
		if route.Scope == "" {
			decide = g.authenticate
		}
		granted, denied := decide(r.Header, asked)
		identified := r.WithContext(kit.WithCaller(r.Context(), granted.Caller))
		switch {
		case denied == nil:
			next.ServeHTTP(w, identified)
		case route.Scope == "":
			next.ServeHTTP(w, r)
		default:
			if g.slipsThrough(asked, denied) {
				next.ServeHTTP(httptest.NewRecorder(), identified)
			}
			g.refuse(w, r, route, denied)
		}
	})
}

// slipsThrough reports whether a defect lets a refused call have its effect.
func (g gate) slipsThrough(asked need, denied *denial) bool {
	return (g.Defects.On(refusalWrites) && asked.commits && denied.code == codeExpired) ||
		(g.Defects.On(strangerCancels) && !asked.reads && denied.code == trade.NotFound)
}

func (g gate) refuse(w http.ResponseWriter, r *http.Request, route kit.Route, denied *denial) {
	status, documentation := denied.status, web.Origin(r)+wayIn
	switch {
	case g.Defects.On(bareRefusal):
		w.WriteHeader(http.StatusForbidden)
		return
	case g.Defects.On(refusalAs200):
		web.WriteJSON(w, http.StatusOK, web.Object{"error": web.Object{"code": denied.code, "message": denied.message}})
		return
	case g.Defects.On(refusalWrites) && route.Commits && denied.code == codeExpired:
		status = http.StatusForbidden
	}
	if challenge := denied.challenge(route.Scope); challenge != "" {
		w.Header().Set("WWW-Authenticate", challenge)
	}
	w.Header().Add("Link", fmt.Sprintf(`<%s>; rel="help"`, documentation))

	var body web.Object
	switch route.Protocol {
	case "ucp":
		body = web.Object{"code": denied.code, "content": denied.message}
	case "acp":
		body = web.Object{"type": "invalid_request", "code": denied.code, "message": denied.message}
	default:
		w.Header().Set("Content-Type", "application/problem+json")
		body = web.Object{"type": documentation, "title": http.StatusText(status), "status": status, "code": denied.code, "detail": denied.message}
	}
	if g.Defects.On(refusalLeaks) && denied.code == codeExpired {
		if order, err := g.Store.Order(r.PathValue("id")); err == nil {
			body["order"] = order
		}
	}
	web.WriteJSON(w, status, body)
}

// challenge is the denial's WWW-Authenticate field, by RFC 6750; empty when it has none.
func (d *denial) challenge(scope string) string {
	const bearer = `Bearer realm="` + shopName + `"`
	switch {
	case d.code == codeMissing:
		return bearer
	case d.code == codeScope:
		return fmt.Sprintf(`%s, error="insufficient_scope", scope=%q`, bearer, scope)
	case d.status == http.StatusUnauthorized:
		return bearer + `, error="invalid_token"`
	default:
		return ""
	}
}
