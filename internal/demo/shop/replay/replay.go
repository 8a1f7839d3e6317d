// Package replay makes each changing route of the example shop safe to retry
// with an Idempotency-Key.
package replay

import (
	"bytes"
	"crypto/sha256"
	_ "embed"
	"encoding/json"
	"io"
	"maps"
	"net/http"
	"net/http/httptest"
	"slices"
	"strings"
	"sync"
	"time"

	"github.com/doorknock/doorknock/internal/demo/shop/kit"
	"github.com/doorknock/doorknock/internal/demo/trade"
	"github.com/doorknock/doorknock/internal/demo/web"
	"github.com/doorknock/doorknock/internal/parse/jsonvalue"
)

//go:embed plan.yaml
var planFragment string

var (
	unkeyedCarts = kit.Defect{ID: "unkeyed-carts", Check: "IDEM-01", About: "Opening a checkout ignores the key that it documents"}
	doubleCharge = kit.Defect{ID: "double-charge", Check: "IDEM-02", About: "A replay returns the same order, and charges for it again"}
	blindReplay  = kit.Defect{ID: "blind-replay", Check: "IDEM-03", About: "A reused key gets the old answer, whatever the new payload"}
	racingKeys   = kit.Defect{ID: "racing-keys", Check: "IDEM-04", About: "A key is stored only after the work, so duplicates in flight all run"}
	shortMemory  = kit.Defect{ID: "short-lived-keys", Check: "IDEM-04", About: "A key guards its payment for under a second, not the 24 hours that are promised"}
	staleStatus  = kit.Defect{ID: "stale-status", Check: "REL-03", About: "A paid checkout is still shown as open, from a cache"}
)

// Feature is safe retries.
var Feature = kit.Feature{
	Name: "replay", Serve: serve, Plan: planFragment,
	Defects: []kit.Defect{unkeyedCarts, doubleCharge, blindReplay, racingKeys, shortMemory, staleStatus},
	Docs: `<h2>Safe retries</h2>
<p>Send an <code>Idempotency-Key</code> with any changing request. An idempotency key is kept for 24 hours, for you and that address.
The same key and body get the first answer again; the same key with another body is refused.</p>
`,
}

const (
	keyLifetime   = 24 * time.Hour
	shortLifetime = 900 * time.Millisecond
)

// A slot is one key's first request and its answer.
type slot struct {
	// mutex is held while the first request runs, so that a duplicate waits for its answer.
	mutex   sync.Mutex
	request [sha256.Size]byte
	answer  *httptest.ResponseRecorder
	stored  time.Time
}

type keeper struct {
	*kit.Kit
	slots sync.Map
	// opened holds each checkout's first answer, for the cache of staleStatus.
	opened sync.Map
}

func serve(k *kit.Kit) error {
	k.Use(kit.LayerReplay, (&keeper{Kit: k}).wrap)
	for path := range k.Part("paths") {
		if post := k.Part("paths", path, "post"); post != nil {
			documentKey(post)
		}
	}
	return nil
}

// documentKey adds the header to an operation, since the layer takes it on every route.
func documentKey(operation web.Object) {
	const reference = "#/components/parameters/Key"
	parameters, _ := operation["parameters"].([]any)
	if !slices.ContainsFunc(parameters, func(parameter any) bool { return jsonvalue.Member(parameter, "$ref") == reference }) {
		operation["parameters"] = append(parameters, web.Object{"$ref": reference})
	}
}

func (k *keeper) wrap(route kit.Route, next http.Handler) http.Handler {
	if k.Defects.On(staleStatus) {
		next = k.cacheCheckouts(route, next)
	}
	if strings.HasPrefix(route.Pattern, http.MethodGet) || (k.Defects.On(unkeyedCarts) && route.Pattern == "POST /api/checkouts") {
		return next
	}
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		switch key := r.Header.Get("Idempotency-Key"); {
		case key != "":
			k.once(route, key, next, w, r)
		case route.Protocol == "acp":
			web.WriteJSON(w, http.StatusBadRequest, web.Object{"type": "invalid_request", "code": "idempotency_key_required", "message": "Send an Idempotency-Key."})
		default:
			next.ServeHTTP(w, r)
		}
	})
}

func (k *keeper) once(route kit.Route, key string, next http.Handler, w http.ResponseWriter, r *http.Request) {
	body, err := io.ReadAll(http.MaxBytesReader(w, r.Body, 1<<20))
	if err != nil {
		web.WriteProblem(w, trade.Refuse(trade.Invalid, "Send a body of at most 1 MB."))
		return
	}
	r.Body = io.NopCloser(bytes.NewReader(body))
	stored, _ := k.slots.LoadOrStore([3]string{kit.CallerOf(r.Context()).Customer, r.Method + " " + r.URL.Path, key}, &slot{})
	s := stored.(*slot)

	s.mutex.Lock()
	defer s.mutex.Unlock()
	fresh := s.answer == nil || time.Since(s.stored) > keyLifetime
	if fresh && k.Defects.On(racingKeys) {
		s.mutex.Unlock()
		time.Sleep(50 * time.Millisecond)
		s.mutex.Lock()
	}
	switch {
	case fresh:
		answer := httptest.NewRecorder()
		next.ServeHTTP(answer, r)
		if answer.Code < http.StatusInternalServerError {
			s.request, s.answer, s.stored = sha256.Sum256(body), answer, time.Now()
		}
		send(w, answer)
	case s.request != sha256.Sum256(body) && !k.Defects.On(blindReplay):
		refuseReuse(w, route.Protocol)
	default:
		if route.Commits && (k.Defects.On(doubleCharge) || (k.Defects.On(shortMemory) && time.Since(s.stored) > shortLifetime)) {
			k.chargeAgain(s.answer.Body.Bytes())
		}
		w.Header().Set("Idempotent-Replayed", "true")
		send(w, s.answer)
	}
}

func send(w http.ResponseWriter, answer *httptest.ResponseRecorder) {
	maps.Copy(w.Header(), answer.Header().Clone())
	w.WriteHeader(answer.Code)
	_, _ = w.Write(answer.Body.Bytes())
}

func refuseReuse(w http.ResponseWriter, protocol string) {
	const message = "This idempotency key was used for a different request. Send a new key."
	switch protocol {
	case "ucp":
		web.WriteJSON(w, http.StatusConflict, web.Object{"code": trade.KeyReused, "content": message})
	case "acp":
		web.WriteJSON(w, http.StatusUnprocessableEntity, web.Object{"type": "invalid_request", "code": trade.KeyReused, "message": message})
	default:
		web.WriteProblem(w, trade.Refuse(trade.KeyReused, message))
	}
}

// chargeAgain finds the order in an answer of any of the shop's doors.
func (k *keeper) chargeAgain(answer []byte) {
	for _, order := range k.Store.Orders() {
		if bytes.Contains(answer, []byte(order.ID)) {
			k.Store.ChargeAgain(order.ID)
		}
	}
}

func (k *keeper) cacheCheckouts(route kit.Route, next http.Handler) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if cached, found := k.opened.Load(r.PathValue("id")); found && route.Pattern == "GET /api/checkouts/{id}" {
			web.WriteJSON(w, http.StatusOK, cached)
			return
		}
		answer := httptest.NewRecorder()
		next.ServeHTTP(answer, r)
		if checkout := (web.Object{}); !route.Commits && json.Unmarshal(answer.Body.Bytes(), &checkout) == nil && strings.Contains(route.Pattern, "/api/checkouts") {
			k.opened.Store(jsonvalue.Text(checkout["id"]), checkout)
		}
		send(w, answer)
	})
}
