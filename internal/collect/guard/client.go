// Package guard is the one way out to the network. Every request passes its
// address policy, size and time limits and per-host politeness, and is signed,
// recorded and redacted.
package guard

import (
	"bytes"
	"context"
	"crypto/tls"
	"io"
	"net"
	"net/http"
	"net/url"
	"sync"
	"sync/atomic"
	"time"

	"golang.org/x/net/http/httpproxy"

	"github.com/doorknock/doorknock/internal/collect/botauth"
	"github.com/doorknock/doorknock/internal/evidence"
)

// Config sets up a Client. The zero value reads public addresses only, unsigned.
type Config struct {
	Policy Policy
	// Header is sent to HeaderOrigins, spelt as by Origin, and nowhere else.
	Header        http.Header
	HeaderOrigins []string
	Signer        *botauth.Signer
	// Patience is how long a server has to answer; zero means DefaultPatience.
	Patience time.Duration
	// TLS replaces the default TLS settings, for a private certificate authority.
	TLS *tls.Config
	// OnExchange is called, from any goroutine, with each recorded exchange.
	OnExchange func(*evidence.Exchange)
}

// A Client makes the requests of one run. It follows no redirects.
type Client struct {
	config   Config
	proxyFor func(*url.URL) (*url.URL, error)
	// The proxy itself may be private, so it has a transport of its own, through
	// which nothing else can be dialled.
	direct, proxied *http.Transport
	// proxyVerdicts holds a func() error for each host that was checked behind the proxy.
	proxyVerdicts sync.Map
	// hangUp closes every connection that was dialled.
	hangUp context.CancelFunc

	pauses   pauses
	redactor Redactor
	log      Trace
	bodies   bodies
	kept     atomic.Int64
}

// New returns a client, which takes its proxy from the environment. Close it after use.
func New(config Config) *Client {
	if config.Patience == 0 {
		config.Patience = DefaultPatience
	}
	c := &Client{config: config, proxyFor: httpproxy.FromEnvironment().ProxyFunc()}
	c.pauses.until = map[string]time.Time{}
	c.redactor.AddHeader(config.Header)
	c.direct = &http.Transport{
		TLSClientConfig:        config.TLS.Clone(),
		TLSHandshakeTimeout:    DefaultPatience,
		ForceAttemptHTTP2:      true,
		DisableCompression:     true,
		MaxIdleConnsPerHost:    PerHost,
		IdleConnTimeout:        time.Minute,
		MaxResponseHeaderBytes: 256 << 10,
	}
	c.proxied = c.direct.Clone()
	c.proxied.Proxy = func(request *http.Request) (*url.URL, error) { return c.proxyFor(request.URL) }
	life, hangUp := context.WithCancel(context.Background())
	c.direct.DialContext, c.proxied.DialContext, c.hangUp = closedWith(life, config.Policy.dial), closedWith(life, new(net.Dialer).DialContext), hangUp
	return c
}

type dialFunc = func(ctx context.Context, network, hostPort string) (net.Conn, error)

func closedWith(life context.Context, dial dialFunc) dialFunc {
	return func(ctx context.Context, network, hostPort string) (net.Conn, error) {
		connection, err := dial(ctx, network, hostPort)
		if err == nil {
			context.AfterFunc(life, func() { connection.Close() })
		}
		return connection, err
	}
}

// Close ends the client's connections. One whose HTTP/2 request was just cancelled is not yet idle.
func (c *Client) Close() {
	c.direct.CloseIdleConnections()
	c.proxied.CloseIdleConnections()
	c.hangUp()
}

// Redactor returns the client's redactor, to add secrets or to clean other text.
func (c *Client) Redactor() *Redactor { return &c.redactor }

// Limit bounds the body of one answer.
type Limit struct {
	Bytes int64
	// Truncate keeps the first Bytes of a longer body instead of failing.
	Truncate bool
}

// An Answer is a whole response. Header and Body are as they were sent, for
// going on with a conversation; only Exchange is fit to be stored or shown.
type Answer struct {
	Exchange *evidence.Exchange
	Header   http.Header
	Body     []byte
}

// Do sends one request and reads its answer. An event stream, which has no
// end, is left unread. Any error is an *Error.
func (c *Client) Do(request *http.Request, limit Limit) (Answer, error) {
	call, err := c.start(request, limit)
	if err != nil {
		return Answer{}, err
	}
	if call.isStream() {
		call.exchange.Truncated = true
		err = call.finish(nil, nil)
		return Answer{Exchange: call.exchange, Header: call.response.Header}, err
	}
	body, err := call.readAll()
	if err != nil {
		return Answer{}, err
	}
	return Answer{Exchange: call.exchange, Header: call.response.Header, Body: body}, nil
}

// RoundTrip lets an SDK send its requests through the client. An event stream
// is passed on as it arrives and recorded when it is closed.
func (c *Client) RoundTrip(request *http.Request) (*http.Response, error) {
	call, err := c.start(request, Limit{Bytes: DescriptionLimit})
	if err != nil {
		return nil, err
	}
	response := *call.response
	response.Request = request
	response.ContentLength = -1
	response.Header = response.Header.Clone()
	response.Header.Del("Content-Encoding")
	response.Header.Del("Content-Length")
	if call.isStream() {
		response.Body = newStream(call)
		return &response, nil
	}
	body, err := call.readAll()
	if err != nil {
		return nil, err
	}
	response.Body = io.NopCloser(bytes.NewReader(body))
	response.ContentLength = int64(len(body))
	return &response, nil
}

// route picks the transport for an address, or refuses the address.
func (c *Client) route(ctx context.Context, address *url.URL) (*http.Transport, error) {
	if (address.Scheme != "http" && address.Scheme != "https") || address.Hostname() == "" {
		return nil, &Error{Code: CodeBadURL, Message: "refused: only http and https addresses are read"}
	}
	proxy, err := c.proxyFor(address)
	if err != nil || proxy == nil {
		return c.direct, err
	}
	verdict, _ := c.proxyVerdicts.LoadOrStore(HostPort(address), sync.OnceValue(func() error {
		return c.config.Policy.Check(context.WithoutCancel(ctx), address)
	}))
	return c.proxied, verdict.(func() error)()
}
