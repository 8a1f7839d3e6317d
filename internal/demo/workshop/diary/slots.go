package diary

import (
	"time"

	"github.com/doorknock/doorknock/internal/demo/trade"
)

// daysAhead is how far ahead the diary is open.
const daysAhead = 60

// slotHours are the hours, in UTC, at which a job can start from Tuesday to Saturday.
var slotHours = []int{9, 11, 14, 16}

// Slots lists the free starts on a date such as "2027-03-02", or in the coming
// week if the date is empty.
func (d *Diary) Slots(date string) ([]time.Time, error) {
	first, days := d.now(), 7
	if date != "" {
		day, err := time.Parse(time.DateOnly, date)
		if err != nil {
			return nil, trade.Refuse(trade.Invalid, "Give the date as YYYY-MM-DD.")
		}
		first, days = day, 1
	}
	d.mutex.Lock()
	defer d.mutex.Unlock()
	return d.free(first, days), nil
}

// free lists the free starts in a run of days. The caller holds the mutex.
func (d *Diary) free(first time.Time, days int) []time.Time {
	now := d.now()
	year, month, day := first.UTC().Date()
	free := []time.Time{}
	for offset := range days {
		for _, hour := range slotHours {
			start := time.Date(year, month, day+offset, hour, 0, 0, 0, time.UTC)
			open := start.Weekday() >= time.Tuesday && start.After(now) && start.Before(now.AddDate(0, 0, daysAhead))
			if open && !d.taken[start.Unix()] {
				free = append(free, start)
			}
		}
	}
	return free
}
