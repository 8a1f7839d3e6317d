package audit

import (
	"context"
	"encoding/pem"
	"errors"
	"fmt"
	"io"
	"log"
	"net"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"runtime"
	"testing"

	"github.com/doorknock/doorknock/internal/report"
)

// serveNamedHosts puts a proxy before a handler, so that it answers for
// example.com and its subdomains by HTTP and HTTPS. No name is looked up.
func serveNamedHosts(t *testing.T, handler http.Handler) {
	t.Helper()
	if runtime.GOOS != "linux" {
		t.Skip("only Linux takes its trusted certificates from SSL_CERT_FILE")
	}
	secure := httptest.NewUnstartedServer(handler)
	secure.Config.ErrorLog = log.New(io.Discard, "", 0) // Spare connections are closed in mid-handshake.
	secure.StartTLS()
	t.Cleanup(secure.Close)
	proxy := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if r.Method == http.MethodConnect {
			tunnel(w, r, secure.Listener.Addr().String())
		} else {
			handler.ServeHTTP(w, r)
		}
	}))
	t.Cleanup(proxy.Close)
	roots := filepath.Join(t.TempDir(), "roots.pem")
	if err := os.WriteFile(roots, pem.EncodeToMemory(&pem.Block{Type: "CERTIFICATE", Bytes: secure.Certificate().Raw}), 0o600); err != nil {
		t.Fatal(err)
	}
	for name, value := range map[string]string{"SSL_CERT_FILE": roots, "HTTP_PROXY": proxy.URL, "HTTPS_PROXY": proxy.URL,
		"http_proxy": proxy.URL, "https_proxy": proxy.URL, "NO_PROXY": "", "no_proxy": ""} {
		t.Setenv(name, value)
	}
	resolver := net.DefaultResolver
	t.Cleanup(func() { net.DefaultResolver = resolver })
	net.DefaultResolver = &net.Resolver{PreferGo: true, Dial: func(context.Context, string, string) (net.Conn, error) {
		return nil, errors.New("tests look up no names")
	}}
}

func tunnel(w http.ResponseWriter, r *http.Request, address string) {
	server, err := new(net.Dialer).DialContext(r.Context(), "tcp", address)
	if err != nil {
		w.WriteHeader(http.StatusBadGateway)
		return
	}
	defer server.Close()
	client, _, err := http.NewResponseController(w).Hijack()
	if err != nil {
		return
	}
	defer client.Close()
	fmt.Fprint(client, "HTTP/1.1 200 OK\r\n\r\n")
	go func() {
		_, _ = io.Copy(server, client)
		server.Close()
	}()
	_, _ = io.Copy(client, server)
}

func TestASiteIsReadWhereItsRedirectsLead(t *testing.T) {
	const home = "https://www.example.com"
	site := files{"/": htmlPage(bakeryMarkup, `<a href="http://example.com/menu">Menu</a>`), "/menu": htmlPage(loafMarkup, "<p>Menu</p>"),
		"/robots.txt": "User-agent: GPTBot\nDisallow: /", "/llms.txt": "# Mill\n- [MCP server](http://example.com/desk)",
		"/desk": serverOf(bookingTool), "/v1/own": serverOf(listingTool)}
	for _, status := range []int{http.StatusMovedPermanently, http.StatusFound, http.StatusPermanentRedirect} {
		t.Run(http.StatusText(status), func(t *testing.T) {
			serveNamedHosts(t, http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
				switch {
				case r.TLS == nil:
					http.Redirect(w, r, "https://"+r.Host+r.URL.Path, status)
				case r.Host == "example.com":
					http.Redirect(w, r, home+r.URL.Path, status)
				default:
					site.ServeHTTP(w, r)
				}
			}))
			for typed, doors := range map[string]string{
				"example.com": "mcp live create_booking", "http://example.com": "mcp live create_booking",
				"http://example.com/v1/own": "mcp live create_booking; mcp live list_services",
			} {
				result, _ := scanOf(t, typed, Options{})
				wantDoors(t, result, doors)
				wantProblems(t, result)
				wantState(t, result, "catalogue", report.Yes)
				if result.Home != home+"/" || result.Access["GPTBot"] || !result.Complete {
					t.Errorf("%s gave the home %s, GPTBot %t, complete %t", typed, result.Home, result.Access["GPTBot"], result.Complete)
				}
			}
		})
	}
}
