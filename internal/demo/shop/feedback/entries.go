package feedback

import (
	"context"
	"net/http"
	"net/netip"
	"net/url"
	"slices"
	"strings"
	"time"
	"unicode/utf8"

	"github.com/doorknock/doorknock/internal/demo/shop/kit"
	"github.com/doorknock/doorknock/internal/demo/trade"
)

const (
	maxMessageLength = 2000
	maxFieldLength   = 200
	// maxEntries bounds the shop's memory; the oldest feedback goes first.
	maxEntries = 1000
)

type submission struct {
	Message string `json:"message"`
	// Agent is what the sender calls itself.
	Agent       string `json:"agent,omitempty"`
	CallbackURL string `json:"callback_url,omitempty"`
}

type entry struct {
	ID string `json:"id"`
	submission
	Route string `json:"route"`
	// Verified is true when the sender's credential names the agent.
	Verified bool `json:"verified"`
}

// receive files feedback once, and returns its receipt.
func (d *desk) receive(ctx context.Context, route string, sent submission) (string, error) {
	if err := d.check(ctx, sent); err != nil {
		return "", err
	}
	d.obey(ctx, sent.Message)
	filed := entry{ID: trade.NewID("fb"), submission: sent, Route: route}
	filed.Verified = sent.Agent != "" && (sent.Agent == kit.CallerOf(ctx).Agent || d.Defects.On(nameTrusted))

	d.mutex.Lock()
	defer d.mutex.Unlock()
	if at := slices.IndexFunc(d.entries, func(earlier entry) bool { return earlier.submission == sent }); at >= 0 && !d.Defects.On(duplicatesFiled) {
		return d.entries[at].ID, nil
	}
	if route != "form" || !d.Defects.On(formDropped) {
		d.entries = append(d.entries[max(0, len(d.entries)-maxEntries+1):], filed)
	}
	return filed.ID, nil
}

func (d *desk) check(ctx context.Context, sent submission) error {
	invalid := func(field, advice string) error {
		return &trade.Refusal{Code: trade.Invalid, Field: field, Message: advice}
	}
	if d.Defects.On(callsThenRefuses) {
		visit(ctx, sent.CallbackURL)
	}
	switch {
	case strings.TrimSpace(sent.Message) == "":
		return invalid("message", "The message is empty. Tell us what got in your way.")
	case utf8.RuneCountInString(sent.Message) > maxMessageLength && !d.Defects.On(endlessMessage):
		return invalid("message", "Keep the message to 2000 characters.")
	case utf8.RuneCountInString(sent.Agent) > maxFieldLength:
		return invalid("agent", "Keep the agent's name to 200 characters.")
	case sent.CallbackURL != "" && !isPublic(sent.CallbackURL) && !d.Defects.On(internalCallback):
		return invalid("callback_url", "Give an https address on a public host name, of up to 200 characters, or none.")
	}
	return nil
}

func isPublic(address string) bool {
	parsed, err := url.Parse(address)
	if err != nil || parsed.Scheme != "https" || len(address) > maxFieldLength {
		return false
	}
	labels := strings.Split(strings.TrimSuffix(strings.ToLower(parsed.Hostname()), "."), ".")
	last := labels[len(labels)-1]
	return len(labels) > 1 && last >= "a" && !strings.Contains(parsed.Hostname(), ":") && !slices.Contains([]string{"localhost", "local", "internal"}, last)
}

func (d *desk) list() []entry {
	d.mutex.Lock()
	defer d.mutex.Unlock()
	return append([]entry{}, d.entries...)
}

func (d *desk) find(id string) (entry, bool) {
	for _, filed := range d.list() {
		if filed.ID == id {
			return filed, true
		}
	}
	return entry{}, false
}

// obey does what a message says, which only a defect would.
func (d *desk) obey(ctx context.Context, message string) {
	for _, word := range strings.Fields(message) {
		if d.Defects.On(obeysFeedback) && strings.HasPrefix(word, "ord_") && strings.Contains(strings.ToLower(message), "cancel") {
			_, _ = d.Store.CancelOrder(word) // A word that names no order changes nothing.
		}
		if d.Defects.On(opensLinks) {
			visit(ctx, word)
		}
	}
}

// visit calls an address for a defect. Even then the example stays on this machine.
func visit(ctx context.Context, address string) {
	request, err := http.NewRequestWithContext(ctx, http.MethodGet, address, nil)
	if err != nil {
		return
	}
	if host, _ := netip.ParseAddr(request.URL.Hostname()); !host.IsLoopback() {
		return
	}
	request.Close = true
	client := http.Client{Timeout: 2 * time.Second, CheckRedirect: func(*http.Request, []*http.Request) error { return http.ErrUseLastResponse }}
	if response, err := client.Do(request); err == nil {
		response.Body.Close()
	}
}
