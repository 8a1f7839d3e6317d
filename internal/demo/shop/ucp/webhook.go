package ucp

import (
	"bytes"
	"context"
	"crypto/ecdsa"
	"crypto/elliptic"
	"crypto/rand"
	"crypto/sha256"
	"encoding/base64"
	"encoding/json"
	"fmt"
	"net/http"
	"net/url"
	"strconv"
	"strings"
	"sync"
	"time"

	"github.com/doorknock/doorknock/internal/demo/shop/store"
	"github.com/doorknock/doorknock/internal/demo/trade"
	"github.com/doorknock/doorknock/internal/demo/web"
)

const (
	keyID = "fernhill-orders"
	// numberSize is the length in bytes of a number on the P-256 curve.
	numberSize = 32
	attempts   = 6
	firstPause = 100 * time.Millisecond
)

// An announcer tells platforms of their orders, by signed webhooks.
type announcer struct {
	// open ends when the shop closes.
	open      context.Context
	client    *http.Client
	key       *ecdsa.PrivateKey
	publicKey web.Object
	// profiles holds the webhook address in each platform profile that has been fetched.
	profiles sync.Map

	mutex sync.Mutex
	// callers holds, by checkout, the call that last tried to complete it.
	callers map[string]door
	// progress holds each order's changes since it left the shop.
	progress map[string][]store.Change
}

func newAnnouncer(open context.Context) (*announcer, error) {
	key, err := ecdsa.GenerateKey(elliptic.P256(), rand.Reader)
	if err != nil {
		return nil, err
	}
	point, err := key.PublicKey.Bytes()
	if err != nil {
		return nil, err
	}
	encode := base64.RawURLEncoding.EncodeToString
	return &announcer{
		open: open, key: key, callers: map[string]door{}, progress: map[string][]store.Change{},
		publicKey: web.Object{"kid": keyID, "kty": "EC", "crv": "P-256", "use": "sig", "alg": "ES256", "x": encode(point[1 : 1+numberSize]), "y": encode(point[1+numberSize:])},
		client: &http.Client{
			Timeout: 5 * time.Second, Transport: &http.Transport{DisableKeepAlives: true},
			CheckRedirect: func(*http.Request, []*http.Request) error { return http.ErrUseLastResponse },
		},
	}, nil
}

// follow has the news of a checkout's order sent to a caller, unless it has been ordered already.
func (a *announcer) follow(checkoutID string, caller *door) {
	if checkout, err := caller.goods.Checkout(checkoutID); err == nil && checkout.Status == store.Open {
		a.mutex.Lock()
		defer a.mutex.Unlock()
		a.callers[checkoutID] = *caller
	}
}

// progressOf returns an order's fulfilment events.
func (a *announcer) progressOf(orderID string) []web.Object {
	a.mutex.Lock()
	defer a.mutex.Unlock()
	var events []web.Object
	for _, change := range a.progress[orderID] {
		events = append(events, web.Object{"id": orderID + "_" + change.Order.Status, "type": change.Order.Status, "occurred_at": change.At.Format(time.RFC3339)})
	}
	return events
}

// announce sends the whole order, as it now stands.
func (a *announcer) announce(change store.Change) {
	a.mutex.Lock()
	if order := change.Order; order.Status == store.Shipped || order.Status == store.Delivered {
		a.progress[order.ID] = append(a.progress[order.ID], change)
	}
	caller := a.callers[change.Order.CheckoutID]
	a.mutex.Unlock()
	if caller.webhookURL == "" {
		return
	}
	body, err := json.Marshal(caller.orderView(change.Order))
	if err != nil {
		return
	}
	header := http.Header{}
	header.Set("Webhook-Id", trade.NewID("evt"))
	header.Set("Webhook-Timestamp", strconv.FormatInt(change.At.Unix(), 10))
	header.Set("UCP-Agent", "profile="+strconv.Quote(caller.origin+"/.well-known/ucp"))
	header.Set("Content-Type", "application/json")
	go a.deliver(caller.webhookURL, header, body)
}

// deliver tries again, less and less often, until the platform takes the event.
func (a *announcer) deliver(address string, header http.Header, body []byte) {
	for attempt := range attempts {
		if a.sign(address, header, body) != nil {
			return
		}
		if response, err := a.send(http.MethodPost, address, header.Clone(), body); err == nil {
			response.Body.Close()
			return
		}
		select {
		case <-a.open.Done():
			return
		case <-time.After(firstPause << attempt):
		}
	}
}

// send fails unless the answer is a success.
func (a *announcer) send(method, address string, header http.Header, body []byte) (*http.Response, error) {
	request, err := http.NewRequestWithContext(a.open, method, address, bytes.NewReader(body))
	if err != nil {
		return nil, err
	}
	request.Header = header
	response, err := a.client.Do(request)
	if err == nil && response.StatusCode >= http.StatusMultipleChoices {
		response.Body.Close()
		return nil, fmt.Errorf("%s answered %s", address, response.Status)
	}
	return response, err
}

// sign adds a digest and an RFC 9421 signature to a webhook's header.
func (a *announcer) sign(address string, header http.Header, body []byte) error {
	target, err := url.Parse(address)
	if err != nil {
		return err
	}
	digest := sha256.Sum256(body)
	header.Set("Content-Digest", "sha-256=:"+base64.StdEncoding.EncodeToString(digest[:])+":")
	covered := [][2]string{{"@method", http.MethodPost}, {"@authority", strings.ToLower(target.Host)}, {"@path", target.EscapedPath()}}
	if target.RawQuery != "" {
		covered = append(covered, [2]string{"@query", "?" + target.RawQuery})
	}
	for _, name := range []string{"ucp-agent", "webhook-id", "webhook-timestamp", "content-digest", "content-type"} {
		covered = append(covered, [2]string{name, header.Get(name)})
	}
	var names []string
	var base []byte
	for _, component := range covered {
		names = append(names, strconv.Quote(component[0]))
		base = fmt.Appendf(base, "%q: %s\n", component[0], component[1])
	}
	parameters := fmt.Sprintf("(%s);created=%d;keyid=%q", strings.Join(names, " "), time.Now().Unix(), keyID)
	signed := sha256.Sum256(fmt.Appendf(base, "%q: %s", "@signature-params", parameters))
	r, s, err := ecdsa.Sign(rand.Reader, a.key, signed[:])
	if err != nil {
		return err
	}
	// UCP asks for the two numbers side by side, not in DER.
	signature := make([]byte, 2*numberSize)
	r.FillBytes(signature[:numberSize])
	s.FillBytes(signature[numberSize:])
	header.Set("Signature-Input", "sig1="+parameters)
	header.Set("Signature", "sig1=:"+base64.StdEncoding.EncodeToString(signature)+":")
	return nil
}
