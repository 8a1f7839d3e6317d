package guard

import (
	"bufio"
	"bytes"
	"compress/flate"
	"compress/gzip"
	"compress/zlib"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"net/http"
	"net/http/httptest"
	"net/netip"
	"net/url"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"github.com/andybalholm/brotli"
	"github.com/klauspost/compress/zstd"

	"github.com/doorknock/doorknock/internal/testmain"
)

func TestMain(m *testing.M) { testmain.Run(m) }

func serve(t *testing.T, handler http.HandlerFunc) *url.URL {
	t.Helper()
	server := httptest.NewServer(handler)
	t.Cleanup(server.Close)
	address, _ := url.Parse(server.URL)
	return address
}

func newClient(t *testing.T, config Config, trusted ...*url.URL) *Client {
	t.Helper()
	config.Policy.Origins = trusted
	client := New(config)
	t.Cleanup(client.Close)
	return client
}

func get(client *Client, address string, limit Limit) (Answer, error) {
	request, _ := http.NewRequest(http.MethodGet, address, nil)
	return client.Do(request, limit)
}

func codeOf(err error) string {
	var failure *Error
	if errors.As(err, &failure) {
		return failure.Code
	}
	return fmt.Sprint(err)
}

var pageLimit = Limit{Bytes: PageLimit}

func TestPrivateAddressesNeedTrustOrARange(t *testing.T) {
	var hits atomic.Int32
	address := serve(t, func(http.ResponseWriter, *http.Request) { hits.Add(1) })
	other := serve(t, func(http.ResponseWriter, *http.Request) {})

	for _, spelling := range []string{address.String(), "http://localhost:" + address.Port(), "http://[::ffff:127.0.0.1]:" + address.Port()} {
		_, err := get(newClient(t, Config{}, other), spelling, pageLimit)
		if codeOf(err) != CodePrivate || !strings.Contains(err.Error(), "--allow-private") {
			t.Errorf("%s: got %v, want a refusal that names the flag", spelling, err)
		}
	}
	if hits.Load() != 0 {
		t.Fatal("a refused address was contacted")
	}
	if _, err := get(newClient(t, Config{}, address), address.String(), pageLimit); err != nil {
		t.Errorf("a trusted origin: %v", err)
	}
	loopback, _ := ParseRange("127.0.0.0/8")
	if _, err := get(newClient(t, Config{Policy: Policy{Ranges: []netip.Prefix{loopback}}}), address.String(), pageLimit); err != nil {
		t.Errorf("a listed range: %v", err)
	}
}

// The policy is asked directly, so nothing is dialled.
func TestPolicyKnowsThePrivateRanges(t *testing.T) {
	for text, private := range map[string]bool{
		"10.1.2.3": true, "172.16.0.1": true, "192.168.1.1": true, "169.254.0.9": true, "100.64.0.1": true, "0.0.0.0": true,
		"::1": true, "fe80::1%eth0": true, "fd00::1": true, "::ffff:10.0.0.1": true, "64:ff9b::a00:1": true,
		"93.184.216.34": false, "2606:2800:220:1::1": false,
	} {
		if refused := (Policy{}).checkAddress(netip.MustParseAddr(text)) != nil; refused != private {
			t.Errorf("%s: refused = %v", text, refused)
		}
	}
	for host, internal := range map[string]bool{"2130706433": true, "0x7f.1": true, "db": true, "db.internal": true, "shop.example": false} {
		if looksInternal(host) != internal {
			t.Errorf("%s: looksInternal = %v", host, !internal)
		}
	}
}

func TestProxyCarriesRequestsButIsNoWayRoundThePolicy(t *testing.T) {
	var seen []string
	proxy := serve(t, func(w http.ResponseWriter, r *http.Request) {
		seen = append(seen, r.URL.String())
		fmt.Fprint(w, "by proxy")
	})
	t.Setenv("HTTP_PROXY", proxy.String())
	t.Setenv("NO_PROXY", "")
	typed, _ := url.Parse("http://shop.example/")
	client := newClient(t, Config{}, typed)

	if answer, err := get(client, typed.String(), pageLimit); err != nil || string(answer.Body) != "by proxy" {
		t.Fatalf("got %q, %v", answer.Body, err)
	}
	for _, address := range []string{"http://10.0.0.1/", proxy.String()} {
		if _, err := get(client, address, pageLimit); codeOf(err) != CodePrivate {
			t.Errorf("%s: got %v, want a refusal", address, err)
		}
	}
	if len(seen) != 1 {
		t.Errorf("the proxy saw %q", seen)
	}
}

func compress(encoding string, content []byte) []byte {
	var buffer bytes.Buffer
	var writer io.WriteCloser
	switch encoding {
	case "gzip":
		writer = gzip.NewWriter(&buffer)
	case "deflate":
		writer = zlib.NewWriter(&buffer)
	case "raw":
		writer, _ = flate.NewWriter(&buffer, flate.BestSpeed)
	case "br":
		writer = brotli.NewWriterLevel(&buffer, 1)
	case "zstd":
		writer, _ = zstd.NewWriter(&buffer, zstd.WithEncoderConcurrency(1))
	}
	_, _ = writer.Write(content)
	_ = writer.Close()
	return buffer.Bytes()
}

func TestBodiesAreDecompressedWithinTheLimit(t *testing.T) {
	text := []byte("Rye loaf, 4.20")
	bomb := make([]byte, 2<<20)
	for name, c := range map[string]struct {
		encoding string
		body     []byte
		code     string
	}{
		"gzip":             {"gzip", compress("gzip", text), ""},
		"gzip and comment": {"gzip", append(compress("gzip", text), "<!-- cached page -->"...), ""},
		"zlib":             {"deflate", compress("deflate", text), ""},
		"raw deflate":      {"deflate", compress("raw", text), ""},
		"brotli":           {"br", compress("br", text), ""},
		"zstd":             {"zstd", compress("zstd", text), ""},
		"stacked":          {"gzip, br", compress("br", compress("gzip", text)), ""},
		"mislabelled":      {"gzip", text, ""},
		"charset":          {"UTF-8", text, ""},
		"cut short":        {"gzip", compress("gzip", text)[:15], CodeEncoding},
		"gzip bomb":        {"gzip", compress("gzip", bomb), CodeTooLarge},
		"brotli bomb":      {"br", compress("br", bomb), CodeTooLarge},
		"zstd bomb":        {"zstd", compress("zstd", bomb), CodeTooLarge},
	} {
		t.Run(name, func(t *testing.T) {
			address := serve(t, func(w http.ResponseWriter, _ *http.Request) {
				w.Header().Set("Content-Encoding", c.encoding)
				_, _ = w.Write(c.body)
			})
			answer, err := get(newClient(t, Config{}, address), address.String(), Limit{Bytes: 1 << 20})
			if c.code != "" {
				if codeOf(err) != c.code {
					t.Fatalf("got %v, want %s", err, c.code)
				}
			} else if err != nil || !bytes.Equal(answer.Exchange.Body, text) {
				t.Fatalf("got %q, %v", answer.Body, err)
			}
		})
	}
}

func TestAnEndlessBodyIsRefusedOrCut(t *testing.T) {
	address := serve(t, func(w http.ResponseWriter, r *http.Request) {
		for r.Context().Err() == nil {
			_, _ = w.Write(make([]byte, 4096))
		}
	})
	client := newClient(t, Config{}, address)
	if _, err := get(client, address.String(), Limit{Bytes: 1 << 20}); codeOf(err) != CodeTooLarge {
		t.Errorf("got %v", err)
	}
	answer, err := get(client, address.String(), Limit{Bytes: 100, Truncate: true})
	if err != nil || len(answer.Body) != 100 || !answer.Exchange.Truncated {
		t.Errorf("got %d bytes, %v", len(answer.Body), err)
	}
}

func TestATrickleTimesOut(t *testing.T) {
	address := serve(t, func(w http.ResponseWriter, r *http.Request) {
		for r.Context().Err() == nil {
			fmt.Fprint(w, "x")
			w.(http.Flusher).Flush()
			time.Sleep(5 * time.Millisecond)
		}
	})
	client := newClient(t, Config{Patience: 50 * time.Millisecond}, address)
	if _, err := get(client, address.String(), pageLimit); codeOf(err) != CodeTimeout {
		t.Fatalf("got %v", err)
	}
	if recorded := client.Exchanges(); len(recorded) != 1 || !strings.Contains(recorded[0].Error, "timed out") {
		t.Errorf("recorded %+v", recorded)
	}
}

func TestClientsShareAHostsSlots(t *testing.T) {
	var open, most atomic.Int32
	full := make(chan struct{})
	fill := sync.OnceFunc(func() { close(full) })
	address := serve(t, func(http.ResponseWriter, *http.Request) {
		now := open.Add(1)
		defer open.Add(-1)
		if now > most.Load() {
			most.Store(now)
		}
		if now == PerHost {
			fill()
		}
		<-full
		time.Sleep(time.Millisecond)
	})
	clients := []*Client{newClient(t, Config{}, address), newClient(t, Config{}, address)}
	var requests sync.WaitGroup
	for i := range 40 {
		requests.Go(func() {
			if _, err := get(clients[i%2], address.String(), pageLimit); err != nil {
				t.Error(err)
			}
		})
	}
	requests.Wait()
	if most.Load() > PerHost {
		t.Errorf("%d requests were open at once", most.Load())
	}
}

func TestALongRetryAfterLeavesTheHostAlone(t *testing.T) {
	var hits atomic.Int32
	address := serve(t, func(w http.ResponseWriter, _ *http.Request) {
		hits.Add(1)
		w.Header().Set("Retry-After", time.Now().Add(time.Hour).UTC().Format(http.TimeFormat))
		w.WriteHeader(http.StatusTooManyRequests)
	})
	client := newClient(t, Config{}, address)
	_, _ = get(client, address.String(), pageLimit)
	if _, err := get(client, address.String()+"/next", pageLimit); codeOf(err) != CodeRateLimited || hits.Load() != 1 {
		t.Errorf("got %v after %d requests", err, hits.Load())
	}
}

func TestHeadersGoToOneOriginAndAreNeverRecorded(t *testing.T) {
	const secret = "s3cr3t/t0ken+value"
	echo := func(w http.ResponseWriter, r *http.Request) {
		w.Header().Set("Set-Cookie", "sid=crumb-crumb")
		w.Header().Set("X-Echo", r.Header.Get("Authorization"))
		fmt.Fprintf(w, "production %s %s", r.Header.Get("Authorization"), url.QueryEscape(r.Header.Get("X-Preview")))
	}
	own, other := serve(t, echo), serve(t, echo)
	client := newClient(t, Config{
		Header:        http.Header{"Authorization": {"Bearer " + secret}, "X-Preview": {"pv/0123456789"}, "X-Env": {"production"}},
		HeaderOrigins: []string{Origin(own)},
	}, own, other)

	answer, _ := get(client, own.String()+"/?access_token=in-the-query&page=2", pageLimit)
	if !strings.Contains(string(answer.Body), secret) {
		t.Error("the target did not get the header")
	}
	if got := string(answer.Exchange.Body); got != "production Bearer REDACTED REDACTED" {
		t.Errorf("recorded body %q", got)
	}
	if answer, _ := get(client, other.String(), pageLimit); strings.Contains(string(answer.Body), secret) {
		t.Error("another origin got the header")
	}
	recorded, _ := json.Marshal(client.Exchanges())
	for _, leak := range []string{"s3cr3t", "0123456789", "crumb", "in-the-query"} {
		if bytes.Contains(recorded, []byte(leak)) {
			t.Errorf("%q was recorded: %s", leak, recorded)
		}
	}
	if !bytes.Contains(recorded, []byte("page=2")) {
		t.Error("a harmless query value was lost")
	}
}

func TestAnEventStreamIsPassedOnAndRecordedWhenClosed(t *testing.T) {
	address := serve(t, func(w http.ResponseWriter, r *http.Request) {
		w.Header().Set("Content-Type", "text/event-stream")
		fmt.Fprint(w, "data: hello\n\n")
		w.(http.Flusher).Flush()
		<-r.Context().Done()
	})
	client := newClient(t, Config{}, address)
	ctx, trace := WithTrace(context.Background())
	request, _ := http.NewRequestWithContext(ctx, http.MethodGet, address.String(), nil)
	response, err := client.RoundTrip(request)
	if err != nil {
		t.Fatal(err)
	}
	if line, _ := bufio.NewReader(response.Body).ReadString('\n'); line != "data: hello\n" {
		t.Errorf("read %q", line)
	}
	response.Body.Close()
	if got := trace.Exchanges(); len(got) != 1 || string(got[0].Body) != "data: hello\n\n" || got[0].Error != "" {
		t.Errorf("traced %+v", got)
	}
}

func TestParseHeaderKeepsTheValueOutOfErrors(t *testing.T) {
	if name, value, err := ParseHeader("x-api-key:  a:b "); name != "X-Api-Key" || value != "a:b" || err != nil {
		t.Errorf("got %q %q %v", name, value, err)
	}
	for _, bad := range []string{"Bearer hunter2", "Bad Name: hunter2", "A: hunter2\r\nB: c"} {
		if _, _, err := ParseHeader(bad); err == nil || strings.Contains(err.Error(), "hunter2") {
			t.Errorf("%q: got %v", bad, err)
		}
	}
}
