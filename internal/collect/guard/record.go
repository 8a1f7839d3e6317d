package guard

import (
	"context"
	"slices"
	"sync"

	"github.com/doorknock/doorknock/internal/evidence"
)

// A Trace collects the exchanges that finish under one context.
type Trace struct {
	parent    *Trace
	mutex     sync.Mutex
	exchanges []*evidence.Exchange
}

type traceKey struct{}

// WithTrace returns a context whose requests are collected in the trace.
func WithTrace(ctx context.Context) (context.Context, *Trace) {
	parent, _ := ctx.Value(traceKey{}).(*Trace)
	trace := &Trace{parent: parent}
	return context.WithValue(ctx, traceKey{}, trace), trace
}

// Exchanges returns the finished exchanges, in the order in which they finished.
func (t *Trace) Exchanges() []*evidence.Exchange {
	t.mutex.Lock()
	defer t.mutex.Unlock()
	return slices.Clone(t.exchanges)
}

// record redacts a finished exchange and gives it its ID. It is not changed afterwards.
func (c *Client) record(ctx context.Context, exchange *evidence.Exchange) {
	c.redactor.Exchange(exchange)
	c.kept.Add(int64(len(exchange.Body)))

	c.log.mutex.Lock()
	exchange.ID = evidence.ExchangeID(len(c.log.exchanges) + 1)
	c.log.exchanges = append(c.log.exchanges, exchange)
	c.log.mutex.Unlock()

	for trace, _ := ctx.Value(traceKey{}).(*Trace); trace != nil; trace = trace.parent {
		trace.mutex.Lock()
		trace.exchanges = append(trace.exchanges, exchange)
		trace.mutex.Unlock()
	}
	if c.config.OnExchange != nil {
		c.config.OnExchange(exchange)
	}
}

// Exchanges returns every finished exchange, ordered by ID.
func (c *Client) Exchanges() []*evidence.Exchange { return c.log.Exchanges() }
