package browser

import (
	"bytes"
	"context"
	"fmt"
	"net/http"

	cdpfetch "github.com/chromedp/cdproto/fetch"
	"github.com/chromedp/cdproto/network"
	"github.com/chromedp/chromedp"
)

// A Request is something that a tab asks of the network.
type Request struct {
	Method, URL string
	Header      http.Header
	Body        []byte
	// Kind is what the answer is for, such as a document, a script or an image.
	Kind network.ResourceType
	// Framed is true for a request of a frame within the page.
	Framed bool
}

// A Response is a whole, decompressed answer.
type Response struct {
	Status int
	Header http.Header
	Body   []byte
}

// A Handler is a tab's only way to the network.
type Handler interface {
	// Answer is called for many requests at once. Nil refuses the request.
	Answer(ctx context.Context, request Request) *Response
	// Submitting tells of a form that is being sent by GET, which Answer cannot tell from a link.
	Submitting(address string)
}

func (t *Tab) answer(paused *cdpfetch.EventRequestPaused) {
	request := Request{
		Method: paused.Request.Method, URL: paused.Request.URL, Header: http.Header{},
		Kind: paused.ResourceType, Framed: paused.FrameID != t.frame,
	}
	for name, value := range paused.Request.Headers {
		request.Header.Set(name, fmt.Sprint(value))
	}
	var body bytes.Buffer
	for _, entry := range paused.Request.PostDataEntries {
		body.Write(entry.Bytes)
	}
	request.Body = body.Bytes()

	if response := t.handler.Answer(t.ctx, request); response != nil {
		_, err := chromedp.Call(t.ctx, cdpfetch.FulfillRequest, cdpfetch.FulfillRequestParams{
			RequestID: paused.RequestID, ResponseCode: int64(response.Status), ResponsePhrase: "Answered",
			ResponseHeaders: headerEntries(response.Header), Body: response.Body,
		})
		if err == nil {
			return
		}
	}
	// An aborted navigation leaves the page in place, where any other failure shows an error page.
	// This fails in turn only when the request or the tab is gone.
	_, _ = chromedp.Call(t.ctx, cdpfetch.FailRequest, cdpfetch.FailRequestParams{RequestID: paused.RequestID, ErrorReason: network.ErrorReasonAborted})
}

func headerEntries(header http.Header) []*cdpfetch.HeaderEntry {
	var entries []*cdpfetch.HeaderEntry
	for name, values := range header {
		if name == "Content-Encoding" || name == "Content-Length" || name == "Transfer-Encoding" {
			continue
		}
		for _, value := range values {
			entries = append(entries, &cdpfetch.HeaderEntry{Name: name, Value: value})
		}
	}
	return entries
}
