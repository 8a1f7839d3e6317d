package diary

import (
	"time"

	"github.com/doorknock/doorknock/internal/demo/trade"
)

const (
	// daysAhead is how far ahead the diary is open.
	daysAhead = 365
	// slotsShown is how many slots are offered when no date is asked for.
	slotsShown = 8
)

// slotHours are the hours, in UTC, at which a job can start from Tuesday to Saturday.
var slotHours = []int{9, 11, 14, 16}

// Slots lists the free starts on a date such as "2027-03-02", or the next few if the date is empty.
func (d *Diary) Slots(date string) ([]time.Time, error) {
	d.mutex.Lock()
	defer d.mutex.Unlock()
	if date == "" {
		return d.nextFree(), nil
	}
	day, err := parseDate(date)
	if err != nil {
		return nil, err
	}
	return d.freeOn(day), nil
}

func parseDate(date string) (time.Time, error) {
	day, err := time.Parse(time.DateOnly, date)
	if err != nil {
		return day, trade.RefuseField(trade.Invalid, "date", "The date must be in the format YYYY-MM-DD, such as 2027-03-02.")
	}
	return day, nil
}

// nextFree starts two days ahead, so that what it offers can still be cancelled for nothing.
func (d *Diary) nextFree() []time.Time {
	free := []time.Time{}
	for offset := 2; offset < daysAhead && len(free) < slotsShown; offset++ {
		free = append(free, d.freeOn(d.now().AddDate(0, 0, offset))...)
	}
	return free[:min(len(free), slotsShown)]
}

func (d *Diary) freeOn(date time.Time) []time.Time {
	now := d.now()
	year, month, day := date.UTC().Date()
	free := []time.Time{}
	for _, hour := range slotHours {
		start := time.Date(year, month, day, hour, 0, 0, 0, time.UTC)
		open := start.Weekday() >= time.Tuesday && start.After(now) && start.Before(now.AddDate(0, 0, daysAhead))
		if open && !d.taken[start.Unix()] && !d.closed[start.Format(time.DateOnly)] {
			free = append(free, start)
		}
	}
	return free
}
