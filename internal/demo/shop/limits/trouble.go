package limits

import (
	"bytes"
	"encoding/json"
	"net/http"
	"slices"
	"sync/atomic"
	"time"

	"github.com/doorknock/doorknock/internal/demo/shop/kit"
	"github.com/doorknock/doorknock/internal/demo/trade"
	"github.com/doorknock/doorknock/internal/demo/web"
)

// longestOutage ends an outage that nobody else does.
const longestOutage = 10 * time.Second

// serveOutages lets the owner take payments down for a moment.
func serveOutages(k *kit.Kit) {
	var endsAt atomic.Int64
	for method, length := range map[string]time.Duration{http.MethodPost: longestOutage, http.MethodDelete: 0} {
		k.Handle(kit.Route{Pattern: method + " /api/test/outage", Scope: kit.ScopeOwner}, web.Lookup(func(*http.Request) (any, error) {
			endsAt.Store(time.Now().Add(length).UnixNano())
			return web.Object{"seconds": length.Seconds()}, nil
		}))
	}
	k.Use(kit.LayerTrouble, func(route kit.Route, next http.Handler) http.Handler {
		if !route.Commits {
			return next
		}
		return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
			const code, advice = "service_unavailable", "Payments are down, and nothing was charged. Send the same request again after the time in Retry-After."
			switch {
			case time.Now().UnixNano() >= endsAt.Load():
				next.ServeHTTP(w, r)
			case k.Defects.On(mutedOutage):
				http.Error(w, "Something went wrong.", http.StatusInternalServerError)
			case route.Protocol == "ucp":
				w.Header().Set("Retry-After", "1")
				web.WriteJSON(w, http.StatusServiceUnavailable, web.Object{"code": code, "content": advice})
			case route.Protocol == "acp":
				w.Header().Set("Retry-After", "1")
				web.WriteJSON(w, http.StatusServiceUnavailable, web.Object{"type": code, "code": code, "message": advice})
			default:
				w.Header().Set("Retry-After", "1")
				writeProblem(w, http.StatusServiceUnavailable, code, advice)
			}
		})
	})
}

// A heldAnswer keeps an answer back so that a defect can change it.
type heldAnswer struct {
	http.ResponseWriter
	status int
	body   bytes.Buffer
}

func (h *heldAnswer) WriteHeader(status int)            { h.status = status }
func (h *heldAnswer) Write(content []byte) (int, error) { return h.body.Write(content) }

// spoilAnswers applies the defects that change what a route says.
func spoilAnswers(k *kit.Kit, route kit.Route, next http.Handler) http.Handler {
	if !slices.ContainsFunc([]kit.Defect{vagueErrors, shiftingCodes, bloated}, k.Defects.On) {
		return next
	}
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		held := &heldAnswer{ResponseWriter: w, status: http.StatusOK}
		next.ServeHTTP(held, r)
		var answer web.Object
		if json.Unmarshal(held.body.Bytes(), &answer) != nil {
			w.WriteHeader(held.status)
			_, _ = held.body.WriteTo(w) // A caller who has left needs no answer.
			return
		}
		if answer["field"] != nil && k.Defects.On(shiftingCodes) {
			answer["code"] = trade.NewID("err")
		}
		if answer["field"] != nil && k.Defects.On(vagueErrors) {
			delete(answer, "field")
			answer["code"], answer["detail"] = trade.Invalid, "Something in the request is wrong."
		}
		if route.Pattern == "GET /api/orders/{id}" && held.status == http.StatusOK && k.Defects.On(bloated) {
			answer["related"] = slices.Repeat(k.Store.Search(""), 40)
		}
		w.Header().Del("Content-Length")
		web.WriteJSON(w, held.status, answer)
	})
}
