package mcp

import (
	"bytes"
	"errors"
	"io"
	"net/http"
	"net/url"
	"sync"

	"golang.org/x/text/encoding/unicode"

	"github.com/doorknock/doorknock/internal/collect/guard"
	"github.com/doorknock/doorknock/internal/evidence"
	"github.com/doorknock/doorknock/internal/parse/textenc"
)

const eventStream = "text/event-stream"

var errOtherOrigin = errors.New("it told the client to send its messages to another origin")

// A wire carries the SDK's requests. It keeps them on the endpoint's origin,
// and remembers the last HTTP answer, which the SDK reduces to a sentence.
type wire struct {
	next   http.RoundTripper
	origin string

	mutex sync.Mutex
	// version is the agreed revision, which the SDK's bare transport does not know.
	version string
	answer  *evidence.Exchange
	err     error
	streams []io.Closer
}

func newWire(next http.RoundTripper, endpoint *url.URL) *wire {
	return &wire{next: next, origin: guard.Origin(endpoint)}
}

// RoundTrip implements http.RoundTripper.
func (w *wire) RoundTrip(request *http.Request) (*http.Response, error) {
	if guard.Origin(request.URL) != w.origin {
		if request.Body != nil {
			request.Body.Close()
		}
		return nil, errOtherOrigin
	}
	w.mutex.Lock()
	if w.version != "" {
		request = request.Clone(request.Context())
		request.Header.Set("Mcp-Protocol-Version", w.version)
	}
	w.mutex.Unlock()
	// A server may leave each answer's stream open, and each holds one of its host's slots.
	w.closeStreams(1)

	response, err := w.next.RoundTrip(request)
	var answer *evidence.Exchange
	if err == nil {
		answer = &evidence.Exchange{Method: request.Method, URL: request.URL.String(), Status: response.StatusCode, Header: evidence.Header(response.Header)}
		if answer.MediaType() == eventStream {
			response.Body = &watchedStream{Closer: response.Body, text: unicode.UTF8BOM.NewDecoder().Reader(response.Body), wire: w}
		} else {
			answer.Body, err = io.ReadAll(response.Body)
			response.Body.Close()
			answer.Body = textenc.Body(answer)
			response.Body = io.NopCloser(bytes.NewReader(answer.Body))
		}
	}
	w.mutex.Lock()
	defer w.mutex.Unlock()
	w.answer, w.err = answer, err
	if err != nil {
		return nil, err
	}
	if request.Method == http.MethodPost && answer.MediaType() == eventStream {
		w.streams = append(w.streams, response.Body)
	}
	return response, nil
}

func (w *wire) agree(version string) {
	w.mutex.Lock()
	defer w.mutex.Unlock()
	w.version = version
}

// fail notes why the latest request came to nothing.
func (w *wire) fail(err error) {
	w.mutex.Lock()
	defer w.mutex.Unlock()
	w.err = err
}

// last returns the latest answer, or why none came whole.
func (w *wire) last() (*evidence.Exchange, error) {
	w.mutex.Lock()
	defer w.mutex.Unlock()
	return w.answer, w.err
}

// closeStreams closes the streams that answered calls, except the newest keep.
func (w *wire) closeStreams(keep int) {
	w.mutex.Lock()
	count := max(0, len(w.streams)-keep)
	finished := w.streams[:count]
	w.streams = w.streams[count:]
	w.mutex.Unlock()
	for _, stream := range finished {
		stream.Close()
	}
}

// A watchedStream notes a time-out or a passed limit, which the SDK takes for the stream's end.
type watchedStream struct {
	io.Closer
	// text is the stream without the byte order mark that it may open with.
	text io.Reader
	wire *wire
}

func (s *watchedStream) Read(buffer []byte) (int, error) {
	n, err := s.text.Read(buffer)
	if err != nil && !errors.Is(err, io.EOF) {
		s.wire.fail(err)
	}
	return n, err
}
