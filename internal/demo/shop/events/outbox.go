package events

import (
	"bytes"
	"encoding/json"
	"net/http"
	"net/netip"
	"net/url"
	"slices"
	"strconv"
	"sync"
	"sync/atomic"
	"time"

	webhooks "github.com/standard-webhooks/standard-webhooks/libraries/go"

	"github.com/doorknock/doorknock/internal/demo/shop/kit"
	"github.com/doorknock/doorknock/internal/demo/shop/store"
	"github.com/doorknock/doorknock/internal/demo/trade"
	"github.com/doorknock/doorknock/internal/demo/web"
	"github.com/doorknock/doorknock/internal/parse/mention"
)

const (
	// testSecret is also in plan.yaml.
	testSecret   = "whsec_ZmVybi10ZXN0LXdlYmhvb2stc2VjcmV0"
	mostAttempts = 6
	firstBackoff = 100 * time.Millisecond
	mostListed   = 100
)

type subscription struct {
	ID       string `json:"id"`
	URL      string `json:"url"`
	customer string
}

type event struct {
	ID        string     `json:"id"`
	Type      string     `json:"type"`
	Timestamp time.Time  `json:"timestamp"`
	Data      web.Object `json:"data"`
	customer  string
}

// An outbox keeps every event, and delivers it to its customer's subscriptions.
type outbox struct {
	*kit.Kit
	signer   *webhooks.Webhook
	client   *http.Client
	dropNext atomic.Bool

	mutex         sync.Mutex
	subscriptions []subscription
	events        []event
}

func newOutbox(k *kit.Kit) (*outbox, error) {
	signer, err := webhooks.NewWebhook(testSecret)
	// With no proxy and no redirects, a delivery cannot leave this machine.
	client := &http.Client{
		Timeout: 5 * time.Second, Transport: &http.Transport{DisableKeepAlives: true},
		CheckRedirect: func(*http.Request, []*http.Request) error { return http.ErrUseLastResponse },
	}
	return &outbox{Kit: k, signer: signer, client: client}, err
}

func isLoopback(address string) bool {
	parsed, err := url.Parse(address)
	if err != nil || !mention.IsWeb(parsed) {
		return false
	}
	host, err := netip.ParseAddr(parsed.Hostname())
	return err == nil && host.IsLoopback()
}

func (o *outbox) subscribe(customer, address string) (subscription, error) {
	if !isLoopback(address) {
		return subscription{}, &trade.Refusal{Code: trade.Invalid, Field: "url", Message: "This example calls only its own machine. Give a url on 127.0.0.1."}
	}
	o.mutex.Lock()
	defer o.mutex.Unlock()
	for _, known := range o.subscriptions {
		if known.customer == customer && known.URL == address {
			return known, nil
		}
	}
	added := subscription{ID: trade.NewID("whk"), URL: address, customer: customer}
	o.subscriptions = append(o.subscriptions, added)
	return added, nil
}

func (o *outbox) unsubscribe(customer, id string) (subscription, error) {
	o.mutex.Lock()
	defer o.mutex.Unlock()
	at := slices.IndexFunc(o.subscriptions, func(s subscription) bool { return s.customer == customer && s.ID == id })
	if at < 0 {
		return subscription{}, trade.Refuse(trade.NotFound, "You have no webhook with that id. Use the id from its registration.")
	}
	removed := o.subscriptions[at]
	o.subscriptions = slices.Delete(o.subscriptions, at, at+1)
	return removed, nil
}

func (o *outbox) publish(change store.Change) {
	order := change.Order
	e := event{
		ID: trade.NewID("evt"), Type: "order." + order.Status, Timestamp: change.At, customer: order.Customer,
		Data: web.Object{"order_id": order.ID, "checkout_id": order.CheckoutID, "status": order.Status},
	}
	if o.Defects.On(sharedIDs) {
		e.ID = "evt_" + order.ID
	}
	dropped := o.dropNext.Swap(false)
	o.mutex.Lock()
	defer o.mutex.Unlock()
	if !dropped || !o.Defects.On(forgotten) {
		o.events = append(o.events, e)
	}
	if !dropped {
		o.dispatch(e)
	}
}

// latest returns a customer's events, newest first.
func (o *outbox) latest(customer string) []event {
	o.mutex.Lock()
	defer o.mutex.Unlock()
	own := []event{}
	for _, e := range slices.Backward(o.events) {
		if e.customer == customer && len(own) < mostListed {
			own = append(own, e)
		}
	}
	return own
}

func (o *outbox) redeliver(id string) (event, error) {
	o.mutex.Lock()
	defer o.mutex.Unlock()
	at := slices.IndexFunc(o.events, func(e event) bool { return e.ID == id })
	if at < 0 {
		return event{}, trade.Refuse(trade.NotFound, "There is no event with that id. Use one from the list of events.")
	}
	o.dispatch(o.events[at])
	return o.events[at], nil
}

// dispatch starts an event's deliveries. The caller holds the mutex.
func (o *outbox) dispatch(e event) {
	for _, s := range o.subscriptions {
		if s.customer == e.customer {
			go o.deliver(s.URL, e)
		}
	}
}

func (o *outbox) deliver(address string, e event) {
	for attempt := range mostAttempts {
		if o.send(address, e) || o.Defects.On(neverRetried) {
			return
		}
		select {
		case <-time.After(firstBackoff << attempt):
		case <-o.Context.Done():
			return
		}
	}
}

func (o *outbox) send(address string, e event) (delivered bool) {
	if o.Defects.On(freshIDs) {
		e.ID = trade.NewID("evt")
	}
	body, _ := json.Marshal(e)
	now := time.Now()
	signature, err := o.signer.Sign(e.ID, now, body)
	if err != nil {
		return false
	}
	if o.Defects.On(badlySigned) {
		body, _ = json.MarshalIndent(e, "", "  ")
	}
	request, err := http.NewRequestWithContext(o.Context, http.MethodPost, address, bytes.NewReader(body))
	if err != nil {
		return false
	}
	request.Header.Set("Content-Type", "application/json")
	request.Header.Set(webhooks.HeaderWebhookID, e.ID)
	request.Header.Set(webhooks.HeaderWebhookTimestamp, strconv.FormatInt(now.Unix(), 10))
	if !o.Defects.On(unsigned) {
		request.Header.Set(webhooks.HeaderWebhookSignature, signature)
	}
	response, err := o.client.Do(request)
	if err != nil {
		return false
	}
	response.Body.Close()
	return response.StatusCode/100 == 2
}
