package fetch

import (
	"bytes"
	"fmt"
	"sync"

	"github.com/doorknock/doorknock/internal/collect/guard"
	"github.com/doorknock/doorknock/internal/evidence"
	"github.com/doorknock/doorknock/internal/parse/page"
)

// A parsed element weighs about a hundred times its shortest tag, so bytes alone do not bound a run's memory.
const (
	elementsPerRun  = 2_000_000
	elementsPerPage = 20_000
)

// A markupBudget bounds the HTML elements of all the pages in a run.
type markupBudget struct {
	limit int

	mutex    sync.Mutex
	spent    int
	admitted map[evidence.ExchangeID]bool
}

func newMarkupBudget(pages int) *markupBudget {
	return &markupBudget{limit: max(elementsPerRun, min(pages, 10_000)*elementsPerPage), admitted: map[evidence.ExchangeID]bool{}}
}

// admit refuses a page whose elements no longer fit. Asking again costs nothing.
func (b *markupBudget) admit(exchange *evidence.Exchange) error {
	if !exchange.OK() || !page.LooksLikeHTML(exchange) {
		return nil
	}
	elements := bytes.Count(exchange.Body, []byte("<")) - bytes.Count(exchange.Body, []byte("</"))
	b.mutex.Lock()
	defer b.mutex.Unlock()
	if b.admitted[exchange.ID] {
		return nil
	}
	if b.spent+elements > b.limit {
		return &guard.Error{Code: guard.CodeTooLarge, Sent: true, Message: fmt.Sprintf(
			"skipped: its %d HTML elements would pass the limit of %d for a whole run", elements, b.limit)}
	}
	b.spent, b.admitted[exchange.ID] = b.spent+elements, true
	return nil
}
