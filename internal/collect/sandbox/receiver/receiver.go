// Package receiver is the listener that a sandbox calls back: it takes webhooks
// and serves the documents that a protocol asks of its client.
package receiver

import (
	"cmp"
	"context"
	"crypto/rand"
	"fmt"
	"io"
	"net"
	"net/http"
	"slices"
	"strings"
	"sync"
	"time"
)

const (
	maxDeliveries = 2000
	maxBody       = 1 << 20
)

// A Delivery is one request that reached the receiver, as it was sent.
type Delivery struct {
	At     time.Time
	Method string
	// URL is the public address that was called, which a signature may cover.
	URL    string
	Header http.Header
	Body   []byte
	// Answered is the status that the receiver gave.
	Answered int
}

// A Receiver listens until it is closed.
type Receiver struct {
	server *http.Server
	served chan struct{}
	// secret is part of each address, so that only the sandbox can know them.
	secret, local, public string

	mutex      sync.Mutex
	documents  map[string][]byte
	deliveries []Delivery
	answer     func(Delivery) int
}

// Listen starts a receiver on an address, loopback by default. A sandbox on
// another machine reaches it at publicURL.
func Listen(address, publicURL string) (*Receiver, error) {
	listener, err := net.Listen("tcp", cmp.Or(address, "127.0.0.1:0"))
	if err != nil {
		return nil, fmt.Errorf("cannot listen for the sandbox's calls: %w", err)
	}
	r := &Receiver{served: make(chan struct{}), secret: strings.ToLower(rand.Text()), documents: map[string][]byte{}}
	r.local = fmt.Sprintf("http://127.0.0.1:%d", listener.Addr().(*net.TCPAddr).Port)
	r.public = strings.TrimSuffix(cmp.Or(publicURL, r.local), "/")
	r.server = &http.Server{Handler: http.HandlerFunc(r.serve), ReadTimeout: 10 * time.Second}
	go func() {
		defer close(r.served)
		_ = r.server.Serve(listener) // It ends only when closed.
	}()
	return r, nil
}

// Close stops listening.
func (r *Receiver) Close() {
	_ = r.server.Close()
	<-r.served
}

// URL returns the public address of a name, such as "events".
func (r *Receiver) URL(name string) string { return r.public + "/" + r.secret + "/" + name }

// LoopbackURL returns the name's address on this machine. It is the only
// internal address that a sandbox is ever offered.
func (r *Receiver) LoopbackURL(name string) string { return r.local + "/" + r.secret + "/" + name }

// Publish serves a JSON document, and returns its public address.
func (r *Receiver) Publish(name string, document []byte) string {
	r.mutex.Lock()
	defer r.mutex.Unlock()
	r.documents[name] = document
	return r.URL(name)
}

// AnswerWith chooses the status for each later delivery; nil goes back to 200.
func (r *Receiver) AnswerWith(answer func(Delivery) int) {
	r.mutex.Lock()
	defer r.mutex.Unlock()
	r.answer = answer
}

// Deliveries returns what has arrived at a name, oldest first.
func (r *Receiver) Deliveries(name string) []Delivery {
	r.mutex.Lock()
	defer r.mutex.Unlock()
	return slices.DeleteFunc(slices.Clone(r.deliveries), func(delivery Delivery) bool {
		address, _, _ := strings.Cut(delivery.URL, "?")
		return address != r.URL(name)
	})
}

// Await returns a name's deliveries once they are enough, or when patience runs out.
func (r *Receiver) Await(ctx context.Context, name string, patience time.Duration, enough func([]Delivery) bool) []Delivery {
	for deadline := time.Now().Add(patience); ; time.Sleep(10 * time.Millisecond) {
		if deliveries := r.Deliveries(name); enough(deliveries) || ctx.Err() != nil || time.Now().After(deadline) {
			return deliveries
		}
	}
}

func (r *Receiver) serve(w http.ResponseWriter, request *http.Request) {
	_, name, ours := strings.Cut(request.URL.Path, "/"+r.secret+"/")
	body, err := io.ReadAll(http.MaxBytesReader(w, request.Body, maxBody))
	if !ours || err != nil {
		http.NotFound(w, request)
		return
	}
	delivery := Delivery{At: time.Now(), Method: request.Method, URL: r.URL(name), Header: request.Header.Clone(), Body: body, Answered: http.StatusOK}
	if request.URL.RawQuery != "" {
		delivery.URL += "?" + request.URL.RawQuery
	}

	r.mutex.Lock()
	answer, published := r.documents[name]
	if !published {
		answer = []byte(`{"received":true}`)
		if r.answer != nil {
			delivery.Answered = r.answer(delivery)
		}
		if len(r.deliveries) < maxDeliveries {
			r.deliveries = append(r.deliveries, delivery)
		}
	}
	r.mutex.Unlock()

	w.Header().Set("Content-Type", "application/json")
	if published {
		w.Header().Set("Cache-Control", "public, max-age=300")
	}
	w.WriteHeader(delivery.Answered)
	_, _ = w.Write(answer)
}
