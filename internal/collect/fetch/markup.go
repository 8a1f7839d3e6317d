package fetch

import (
	"bytes"
	"context"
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
	limit    int
	verdicts memo[evidence.ExchangeID, struct{}]

	mutex sync.Mutex
	spent int
}

func newMarkupBudget(pages int) *markupBudget {
	return &markupBudget{limit: max(elementsPerRun, min(pages, 10_000)*elementsPerPage)}
}

// admit refuses a page whose elements no longer fit. Asking again costs nothing.
func (b *markupBudget) admit(exchange *evidence.Exchange) error {
	_, err := b.verdicts.get(context.Background(), exchange.ID, func() (struct{}, error) { return struct{}{}, b.spend(exchange) })
	return err
}

func (b *markupBudget) spend(exchange *evidence.Exchange) error {
	if !exchange.OK() || !page.LooksLikeHTML(exchange) {
		return nil
	}
	elements := bytes.Count(exchange.Body, []byte("<")) - bytes.Count(exchange.Body, []byte("</"))
	b.mutex.Lock()
	defer b.mutex.Unlock()
	if b.spent+elements > b.limit {
		return &guard.Error{Code: guard.CodeTooLarge, Sent: true, Message: fmt.Sprintf(
			"skipped: its %d HTML elements would pass the limit of %d for a whole run", elements, b.limit)}
	}
	b.spent += elements
	return nil
}
