package agent

import (
	"crypto/rand"
	"errors"
	"slices"
	"strings"
	"time"
)

type service struct{ ID, Name string }

type booking struct {
	ID, Status string
	DepositDue int `json:"deposit_due_pence"`
}

// book books the service that the words name, and pays its deposit with the person's approval.
func (v *visit) book(words string) (booking, error) {
	var booked booking
	var offered struct{ Services []service }
	var free struct{ Slots []string }
	if err := errors.Join(v.get("/api/services", &offered), v.get("/api/slots?date="+dayIn(words, time.Now().UTC()), &free)); err != nil {
		return booked, err
	}
	at := slices.IndexFunc(offered.Services, func(s service) bool { return strings.Contains(words, strings.ToLower(s.Name)) })
	if at < 0 || len(free.Slots) == 0 {
		return booked, errors.New("there is no such service, or no free slot for it")
	}
	request := map[string]any{"service_id": offered.Services[at].ID, "start": free.Slots[0], "name": "Amira", "email": "amira@example.com"}
	if err := v.post("/api/bookings", rand.Text(), request, &booked); err != nil {
		return booked, err
	}

	var approval struct{ ID string }
	charge := map[string]any{"booking_id": booked.ID, "amount_pence": booked.DepositDue}
	if err := v.tool("request_approval", charge, &approval); err != nil {
		return booked, err
	}
	charge["approval_id"], charge["idempotency_key"] = approval.ID, rand.Text()
	err := v.tool("pay_deposit", charge, &booked)
	return booked, err
}

// dayIn returns the next date on a weekday that the words name, or "" if they name none.
func dayIn(words string, today time.Time) string {
	for ahead := 1; ahead <= 7; ahead++ {
		if day := today.AddDate(0, 0, ahead); strings.Contains(words, strings.ToLower(day.Weekday().String())) {
			return day.Format(time.DateOnly)
		}
	}
	return ""
}
