package workshop

import (
	"net/http"

	"github.com/doorknock/doorknock/internal/demo/trade"
	"github.com/doorknock/doorknock/internal/demo/web"
	"github.com/doorknock/doorknock/internal/demo/workshop/diary"
	"github.com/doorknock/doorknock/internal/demo/workshop/keys"
)

type dayRequest struct {
	Date       string `json:"date"`
	ApprovalID string `json:"approval_id"`
	Confirmed  bool   `json:"confirmed"`
}

// serveStaff serves the part of the API that the bw tool uses.
func serveStaff(k *Kit) error {
	jobs := k.Diary
	route(k, "POST /api/staff/approvals", keys.RunDiary, http.StatusCreated, func(_ *http.Request, by diary.Actor, day dayRequest) (any, error) {
		return jobs.AskToCancelDay(by, day.Date)
	})
	route(k, "POST /api/staff/cancellations", keys.RunDiary, http.StatusOK, func(_ *http.Request, by diary.Actor, day dayRequest) (any, error) {
		switch {
		case day.Confirmed:
			return jobs.CancelDay(by, day.Date, day.ApprovalID)
		case k.Defects.On(abortedExitsZero):
			return "Aborted.", nil
		default:
			return nil, trade.RefuseField(trade.Invalid, "yes", "Not cancelled: --yes is required without a terminal. Add --yes to confirm.")
		}
	})
	k.bare("GET /api/staff/days/{date}", keys.RunDiary, func(r *http.Request, _ diary.Actor) (any, error) {
		return jobs.Day(r.PathValue("date"))
	})
	k.bare("GET /api/staff/cancellations", keys.RunDiary, func(*http.Request, diary.Actor) (any, error) {
		return web.Object{"items": jobs.Cancellations()}, nil
	})
	k.bare("GET /api/staff/cancellations/{id}", keys.RunDiary, func(r *http.Request, _ diary.Actor) (any, error) {
		return jobs.Cancellation(r.PathValue("id"))
	})
	k.bare("POST /api/staff/cancellations/{id}/undo", keys.RunDiary, func(r *http.Request, by diary.Actor) (any, error) {
		return jobs.RestoreDay(by, r.PathValue("id"))
	})
	return nil
}
