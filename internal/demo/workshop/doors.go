package workshop

import (
	"cmp"
	"errors"
	"net/http"
	"strings"

	"github.com/doorknock/doorknock/internal/demo/trade"
	"github.com/doorknock/doorknock/internal/demo/web"
	"github.com/doorknock/doorknock/internal/demo/workshop/diary"
	"github.com/doorknock/doorknock/internal/demo/workshop/keys"
)

// open is the permission of a call that needs no key.
const open = ""

// admit finds who sent a request's key.
func (k *Kit) admit(header http.Header, permission string) (diary.Actor, error) {
	if permission == open {
		return diary.Actor{}, nil
	}
	return k.Keys.Admit(strings.TrimPrefix(header.Get("Authorization"), "Bearer "), permission)
}

// route serves a JSON endpoint to the keys that have a permission.
func route[Body any](k *Kit, pattern, permission string, status int, act func(*http.Request, diary.Actor, Body) (any, error)) {
	k.Site.HandleFunc(pattern, func(w http.ResponseWriter, r *http.Request) {
		var body Body
		var result any
		by, err := k.admit(r.Header, permission)
		if err == nil {
			err = web.ReadJSON(r, &body)
		}
		if err == nil {
			result, err = act(r, by, body)
		}
		if err != nil {
			k.writeProblem(w, r, err)
			return
		}
		web.WriteJSON(w, status, result)
	})
}

// bare serves a route that takes no body.
func (k *Kit) bare(pattern, permission string, act func(*http.Request, diary.Actor) (any, error)) {
	route(k, pattern, permission, http.StatusOK, func(r *http.Request, by diary.Actor, _ struct{}) (any, error) { return act(r, by) })
}

func (k *Kit) writeProblem(w http.ResponseWriter, r *http.Request, err error) {
	status, problem := k.problem(web.Origin(r), err)
	switch status {
	case http.StatusUnauthorized:
		w.Header().Set("WWW-Authenticate", "Bearer")
	case http.StatusTooManyRequests:
		w.Header().Set("Retry-After", "60")
	}
	w.Header().Set("Content-Type", "application/problem+json")
	web.WriteJSON(w, status, problem)
}

// problem gives a refusal as RFC 9457 details, with a link where the next step is the person's.
func (k *Kit) problem(origin string, err error) (int, web.Object) {
	refusal := trade.AsRefusal(err)
	access := map[string]int{keys.Unknown: http.StatusUnauthorized, keys.Forbidden: http.StatusForbidden, keys.Throttled: http.StatusTooManyRequests}[refusal.Code]
	status := cmp.Or(access, web.StatusOf(refusal))
	problem := web.Object{"code": refusal.Code, "detail": refusal.Message}
	if refusal.Field != "" {
		problem["field"] = refusal.Field
	}
	switch refusal.Code {
	case keys.Unknown, keys.Forbidden:
		problem["next_action"] = web.Object{"by": "person", "url": origin + "/account"}
	case diary.ApprovalRequired, diary.ApprovalMismatch, diary.ApprovalExpired, diary.ApprovalUsed:
		status, problem["next_action"] = http.StatusForbidden, web.Object{"by": "person", "url": origin + "/deposits#approval"}
	}
	if missing, lacks := errors.AsType[keys.Missing](err); lacks {
		problem["missing_permissions"] = []string{missing.Permission}
	}
	if access == 0 && k.Defects.On(errorsWithoutAdvice) {
		problem = web.Object{"code": refusal.Code, "detail": "Invalid booking"}
	}
	if access == 0 && k.Defects.On(errorsWithoutCodes) {
		delete(problem, "code")
		status = http.StatusBadRequest
	}
	return status, problem
}
