package guard

import (
	"context"
	"net/http"
	"net/http/httptest"
	"net/url"
	"testing"

	"go.uber.org/goleak"
)

// A cancelled HTTP/2 stream is forgotten only after its request has returned, so its connection is not yet idle.
func TestCloseEndsConnectionsThatAreNotYetIdle(t *testing.T) {
	for range 10 {
		before := goleak.IgnoreCurrent()
		ctx, cancel := context.WithCancel(t.Context())
		server := httptest.NewUnstartedServer(http.HandlerFunc(func(_ http.ResponseWriter, r *http.Request) {
			cancel()
			<-r.Context().Done()
		}))
		server.EnableHTTP2 = true
		server.StartTLS()
		address, _ := url.Parse(server.URL)
		client := newClient(t, Config{TLS: server.Client().Transport.(*http.Transport).TLSClientConfig}, address)

		request, _ := http.NewRequestWithContext(ctx, http.MethodGet, server.URL, nil)
		_, _ = client.Do(request, Limit{Bytes: PageLimit})
		client.Close()
		if err := goleak.Find(before, goleak.IgnoreAnyFunction("net/http.(*Server).Serve")); err != nil {
			t.Error(err)
		}
		server.Close()
	}
}
