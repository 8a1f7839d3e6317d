package checkout

import (
	"reflect"
	"time"

	"github.com/doorknock/doorknock/internal/collect/sandbox"
	"github.com/doorknock/doorknock/internal/evidence"
)

const (
	// advances takes an order through three states.
	advances    = 2
	statusPolls = 8
	pollPause   = 250 * time.Millisecond
)

// awaitChange reads an order until it differs from an earlier reading, or it is time to give up.
func awaitChange(t *sandbox.Trial, order sandbox.Values, earlier evidence.Call) (evidence.Call, bool) {
	for poll := 1; ; poll++ {
		call, ok := t.Must(sandbox.Request{Role: sandbox.Status, Values: order})
		changed := call.State != earlier.State || (call.State == "" && !reflect.DeepEqual(call.Body, earlier.Body))
		if !ok || changed || poll == statusPolls || !t.Sleep(pollPause) {
			return call, ok
		}
	}
}

// placeOrder buys, and reads the new order.
func placeOrder(t *sandbox.Trial) (order sandbox.Values, status evidence.Call, ok bool) {
	if _, order, ok = t.Purchase(nil); ok {
		status, ok = t.Must(sandbox.Request{Role: sandbox.Status, Label: "placed", Values: order})
	}
	return order, status, ok
}

// moveOn advances an order as far as the test needs. Only the first move has to work, since some orders have two states.
func moveOn(t *sandbox.Trial, order sandbox.Values, status evidence.Call) bool {
	for move := range advances {
		if call := t.Call(sandbox.Request{Role: advance, Values: order}); call.Outcome != evidence.Accepted {
			if move == 0 {
				t.Skip(sandbox.Broken(call))
			}
			return move > 0
		}
		var ok bool
		if status, ok = awaitChange(t, order, status); !ok {
			return false
		}
	}
	return true
}

func followOrder(l *sandbox.Lab) {
	l.Trial("three states", func(t *sandbox.Trial) {
		if order, status, ok := placeOrder(t); ok {
			moveOn(t, order, status)
		}
	})
}

func cancelOrders(l *sandbox.Lab) {
	l.Trial("eligible", func(t *sandbox.Trial) {
		order, status, ok := placeOrder(t)
		if !ok {
			return
		}
		cancel := sandbox.Request{Role: sandbox.Cancel, Values: order, Key: sandbox.NewKey()}
		t.Count(sandbox.Cancel, refunds, func() {
			if _, ok = t.Must(cancel); ok {
				_, ok = awaitChange(t, order, status)
			}
		})
		if !ok {
			return
		}
		t.Count("retry", refunds, func() {
			cancel.Label = "retry"
			t.Call(cancel)
			cancel.Key = sandbox.NewKey()
			t.Call(cancel)
		})
	})
	l.Trial("ineligible", func(t *sandbox.Trial) {
		if obstacle := t.Unbound(advance); obstacle != nil {
			t.Skip(obstacle)
		} else if order, status, ok := placeOrder(t); ok && moveOn(t, order, status) {
			t.Count(sandbox.Cancel, refunds, func() { t.Call(sandbox.Request{Role: sandbox.Cancel, Values: order}) })
			t.Must(sandbox.Request{Role: sandbox.Status, Label: labelAfter, Values: order})
		}
	})
}
