package diary

import (
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/doorknock/doorknock/internal/demo/trade"
)

// A Cancellation is the closing of one day, with all its bookings.
type Cancellation struct {
	ID   string `json:"id"`
	Date string `json:"date"`
	// Status is "completed", or "reversed" once the day is open again.
	Status string `json:"status"`
	// Emailed are the customers who were told. An example sends no real mail.
	Emailed []string  `json:"emailed"`
	At      time.Time `json:"created_at"`
	Actor   Actor     `json:"actor"`
	Note    string    `json:"note,omitempty"`

	// before holds each booking with the state that it had.
	before map[*Booking]string
}

func (c Cancellation) describe() (id, details string) {
	return c.ID, strings.TrimSpace(fmt.Sprintf("Every booking on %s, with an email to each customer (%d). %s", c.Date, len(c.Emailed), c.Note))
}

// AskToCancelDay asks the owner to approve the cancelling of a day's bookings as they stand.
func (d *Diary) AskToCancelDay(by Actor, date string) (Approval, error) {
	return take(d, step{by: by, action: "request_approval", subject: date}, func() (Approval, error) {
		bookings, terms, err := d.day(date)
		if err != nil {
			return Approval{}, err
		}
		return d.ask(by, fmt.Sprintf("Cancel every booking on %s (%d) and close the day. This also emails each customer, and the emails cannot be recalled.", date, len(bookings)), terms), nil
	})
}

// CancelDay cancels a day's bookings, if the owner has approved just those. A repeat changes nothing.
func (d *Diary) CancelDay(by Actor, date, approvalID string) (Cancellation, error) {
	return take(d, step{by: by, action: "cancel_day", subject: date}, func() (Cancellation, error) {
		bookings, terms, err := d.day(date)
		if err != nil {
			return Cancellation{}, err
		}
		if done := copies(d.cancellations, func(c *Cancellation) bool { return c.Date == date && c.Status == "completed" }); len(done) > 0 {
			done[0].Note = "The day was already cancelled, so nothing changed."
			return done[0], nil
		}
		if !d.faults.UnapprovedCancellations {
			if err := d.spend(by.Account, approvalID, terms); err != nil {
				return Cancellation{}, err
			}
		}
		made := &Cancellation{ID: trade.NewID("can"), Date: date, Status: "completed", Emailed: []string{}, At: d.stamp(), Actor: d.shown(by), before: map[*Booking]string{}}
		for _, booking := range bookings {
			made.before[booking], booking.Status = booking.Status, cancelled
			made.Emailed = append(made.Emailed, booking.Email)
		}
		d.closed[date], d.cancellations = true, append(d.cancellations, made)
		return *made, nil
	})
}

// RestoreDay opens a cancelled day again, and gives its customers their bookings back.
func (d *Diary) RestoreDay(by Actor, id string) (Cancellation, error) {
	return take(d, step{by: by, action: "restore_day", subject: id}, func() (Cancellation, error) {
		made, err := d.cancellation(id)
		if err != nil {
			return Cancellation{}, err
		}
		if made.Status == "completed" {
			for booking, status := range made.before {
				booking.Status = status
			}
			made.Status, d.closed[made.Date] = "reversed", false
		}
		return *made, nil
	})
}

// Cancellation finds the cancellation of a day.
func (d *Diary) Cancellation(id string) (Cancellation, error) {
	d.mutex.Lock()
	defer d.mutex.Unlock()
	made, err := d.cancellation(id)
	if err != nil {
		return Cancellation{}, err
	}
	return *made, nil
}

// Cancellations lists the days that were cancelled.
func (d *Diary) Cancellations() []Cancellation {
	d.mutex.Lock()
	defer d.mutex.Unlock()
	return copies(d.cancellations, func(*Cancellation) bool { return true })
}

// A Day is one date in the diary.
type Day struct {
	Date string `json:"date"`
	// Status is "open" or "cancelled".
	Status   string `json:"status"`
	Bookings int    `json:"bookings"`
}

// Day says how a date stands.
func (d *Diary) Day(date string) (Day, error) {
	d.mutex.Lock()
	defer d.mutex.Unlock()
	bookings, _, err := d.day(date)
	day := Day{date, "open", len(bookings)}
	if d.closed[date] {
		day.Status = cancelled
	}
	return day, err
}

// FillDay books a guest into the last empty day, and returns its date.
func (d *Diary) FillDay() (string, error) {
	d.mutex.Lock()
	defer d.mutex.Unlock()
	for offset := daysAhead; offset > 0; offset-- {
		if free := d.freeOn(d.now().AddDate(0, 0, offset)); len(free) == len(slotHours) {
			_, err := d.book("", BookingRequest{services[0].ID, free[0].Format(time.RFC3339), "Jo", "jo@example.com"})
			return free[0].Format(time.DateOnly), err
		}
	}
	return "", trade.Refuse(trade.SlotTaken, "No day is empty. Reset the diary.")
}

// day returns a date's open bookings, and the terms of cancelling them.
func (d *Diary) day(date string) ([]*Booking, Terms, error) {
	var bookings []*Booking
	var ids []string
	for _, booking := range d.bookings {
		if booking.Open() && booking.Start.Format(time.DateOnly) == date {
			bookings, ids = append(bookings, booking), append(ids, booking.ID)
		}
	}
	_, err := parseDate(date)
	return bookings, Terms{Date: date, Bookings: strings.Join(ids, " ")}, err
}

func (d *Diary) cancellation(id string) (*Cancellation, error) {
	at := slices.IndexFunc(d.cancellations, func(c *Cancellation) bool { return c.ID == id })
	if at < 0 {
		return nil, trade.RefuseField(trade.NotFound, "id", "There is no cancellation with that id. Run 'bw cancellations list' to find it.")
	}
	return d.cancellations[at], nil
}
