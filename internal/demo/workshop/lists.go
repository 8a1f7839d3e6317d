package workshop

import (
	"cmp"
	"net/http"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/doorknock/doorknock/internal/demo/trade"
	"github.com/doorknock/doorknock/internal/demo/web"
	"github.com/doorknock/doorknock/internal/demo/workshop/diary"
)

// A size bounds a list; none leaves it whole.
type size struct {
	Limit int `json:"limit,omitempty" jsonschema:"the most entries to return; leave out for all"`
}

// sizeOf reads a request's limit. One that is no number is refused later, as a negative one is.
func sizeOf(r *http.Request) size {
	limit, err := strconv.Atoi(cmp.Or(r.FormValue("limit"), "0"))
	if err != nil {
		return size{-1}
	}
	return size{limit}
}

// of returns how many of a list's entries to give.
func (s size) of(length int) (int, error) {
	if s.Limit < 0 {
		return 0, trade.RefuseField(trade.Invalid, "limit", "The limit must be a whole number, at least 1.")
	}
	return min(length, cmp.Or(s.Limit, length)), nil
}

type servicesInput struct {
	Query string `json:"query,omitempty" jsonschema:"text that the service's name must contain"`
	size
}

type serviceList struct {
	Services []diary.Service `json:"services"`
}

func listServices(_ diary.Actor, in servicesInput) (serviceList, error) {
	found := slices.DeleteFunc(diary.Services(), func(service diary.Service) bool {
		return !strings.Contains(strings.ToLower(service.Name), strings.ToLower(in.Query))
	})
	count, err := in.of(len(found))
	return serviceList{found[:count]}, err
}

type slotsInput struct {
	Date string `json:"date,omitempty" jsonschema:"the day, as YYYY-MM-DD; leave out for the next eight free slots"`
	size
}

type slotList struct {
	Slots []time.Time `json:"slots"`
}

func (k *Kit) findSlots(_ diary.Actor, in slotsInput) (slotList, error) {
	slots, err := k.Diary.Slots(in.Date)
	if err != nil {
		return slotList{}, err
	}
	count, err := in.of(len(slots))
	return slotList{slots[:count]}, err
}

// latest answers with the last entries of a record, narrowed to the booking that the request names.
func latest[Entry any](r *http.Request, entries []Entry, bookingOf func(Entry) string) (any, error) {
	if id := r.FormValue("booking_id"); id != "" {
		entries = slices.DeleteFunc(entries, func(entry Entry) bool { return bookingOf(entry) != id })
	}
	count, err := sizeOf(r).of(len(entries))
	return web.Object{"items": entries[len(entries)-count:]}, err
}
