package discover

import (
	"fmt"

	"github.com/doorknock/doorknock/internal/evidence"
)

// A budget bounds one sort of work, so that no site can keep a scan busy. Each
// sort has its own, so that many weak hints cannot crowd out a named door.
type budget struct {
	limit int
	// what names the items when passing the limit is worth a problem.
	what string
}

var (
	namedDoors = budget{limit: 100, what: "doors"}
	documents  = budget{limit: 60, what: "catalogues and documents"}
	guesses    = budget{limit: 120}
	hints      = budget{limit: 12}
	hunches    = budget{limit: 12}
	docsPages  = budget{limit: 4}
)

// spend runs work in the background, once for a name, while the budget lasts.
func (f *Finder) spend(from budget, name string, work func()) {
	f.mutex.Lock()
	defer f.mutex.Unlock()
	switch {
	case f.started[name]:
	case f.spent[from] < from.limit:
		f.started[name] = true
		f.spent[from]++
		f.work.Go(work)
	case from.what != "" && len(f.homes) > 0:
		f.session.Report(evidence.Problem{Code: "too_many_leads", URL: f.homes[len(f.homes)-1].String(), Hides: true,
			Message: fmt.Sprintf("The site names more than %d %s; the rest were not read. Name only those meant for customers.", from.limit, from.what)})
	}
}
