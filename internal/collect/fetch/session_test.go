package fetch_test

import (
	"fmt"
	"net/http"
	"net/http/httptest"
	"net/url"
	"slices"
	"strings"
	"sync"
	"testing"

	"github.com/doorknock/doorknock/internal/collect/fetch"
	"github.com/doorknock/doorknock/internal/collect/fetch/fetchtest"
	"github.com/doorknock/doorknock/internal/collect/guard"
)

type server struct {
	URL   string
	mutex sync.Mutex
	log   []string
}

func serve(t *testing.T, routes map[string]http.HandlerFunc) *server {
	t.Helper()
	s := &server{}
	running := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		s.mutex.Lock()
		s.log = append(s.log, r.URL.RequestURI())
		s.mutex.Unlock()
		if route := routes[r.URL.Path]; route != nil {
			route(w, r)
		} else {
			http.NotFound(w, r)
		}
	}))
	t.Cleanup(running.Close)
	s.URL = running.URL
	return s
}

func text(body string) http.HandlerFunc {
	return func(w http.ResponseWriter, _ *http.Request) { fmt.Fprint(w, body) }
}

func status(code int) http.HandlerFunc {
	return func(w http.ResponseWriter, _ *http.Request) { w.WriteHeader(code) }
}

func redirect(to string) http.HandlerFunc {
	return http.RedirectHandler(to, http.StatusFound).ServeHTTP
}

func codeOf(err error) string {
	if err == nil {
		return ""
	}
	return guard.Explain(err, "").Code
}

func TestEachAddressIsFetchedOnce(t *testing.T) {
	site := serve(t, map[string]http.HandlerFunc{"/old": redirect("/new"), "/new": text("here")})
	session := fetchtest.New(t, site.URL)
	var readers sync.WaitGroup
	for _, path := range []string{"/old", "/new", "/new#top", "/old", "/new"} {
		readers.Go(func() {
			exchange, err := session.Get(t.Context(), fetch.Request{URL: site.URL + path})
			if err != nil || exchange.URL != site.URL+"/new" || !exchange.Signed {
				t.Errorf("%s: got %+v, %v", path, exchange, err)
			}
		})
	}
	readers.Wait()
	slices.Sort(site.log)
	if want := []string{"/new", "/old", "/robots.txt"}; !slices.Equal(site.log, want) {
		t.Errorf("the server saw %q", site.log)
	}
}

func TestEveryHopOfARedirectIsChecked(t *testing.T) {
	private := serve(t, nil)
	site := serve(t, map[string]http.HandlerFunc{
		"/robots.txt": text("User-agent: doorknock\nDisallow: /till"),
		"/to-private": redirect(private.URL + "/"), "/to-till": redirect("/till"), "/to-cart": redirect("/cart/add?id=1"),
		"/to-file": redirect("file:///notes.txt"), "/loop": redirect("/loop"),
		"/endless": func(w http.ResponseWriter, r *http.Request) { redirect("/endless?"+r.URL.RawQuery+"x")(w, r) },
	})
	session := fetchtest.New(t, site.URL)
	for path, want := range map[string]string{
		"/to-private": guard.CodePrivate, "/to-till": guard.CodeRobots, "/to-cart": guard.CodeChangesState,
		"/to-file": guard.CodeBadURL, "/loop": guard.CodeRedirects, "/endless": guard.CodeRedirects,
	} {
		if _, err := session.Get(t.Context(), fetch.Request{URL: site.URL + path}); codeOf(err) != want {
			t.Errorf("Get %s: got %v, want %s", path, err, want)
		}
		if _, err := session.Client().Get(site.URL + path); codeOf(err) != want && path != "/to-file" {
			t.Errorf("Client %s: got %v, want %s", path, err, want)
		}
	}
	if len(private.log) > 0 || slices.Contains(site.log, "/till") || slices.Contains(site.log, "/cart/add?id=1") {
		t.Errorf("a barred address was requested: %q, %q", private.log, site.log)
	}
}

func TestWhatAnUnreadableRobotsFileMeans(t *testing.T) {
	for name, c := range map[string]struct {
		robots http.HandlerFunc
		want   string
	}{
		"missing":   {status(http.StatusNotFound), ""},
		"forbidden": {status(http.StatusForbidden), ""},
		"looping":   {redirect("/robots.txt"), ""},
		"failing":   {status(http.StatusInternalServerError), guard.CodeServerError},
		"throttled": {status(http.StatusTooManyRequests), guard.CodeRateLimited},
		"challenge": {func(w http.ResponseWriter, _ *http.Request) {
			w.Header().Set("Cf-Mitigated", "challenge")
			w.WriteHeader(http.StatusForbidden)
		}, guard.CodeChallenge},
	} {
		site := serve(t, map[string]http.HandlerFunc{"/robots.txt": c.robots, "/": text("home")})
		if _, err := fetchtest.New(t, site.URL).Get(t.Context(), fetch.Request{URL: site.URL}); codeOf(err) != c.want {
			t.Errorf("%s: got %v, want %q", name, err, c.want)
		}
	}
}

func TestAnInvitationToComeBackIsTakenOnce(t *testing.T) {
	asked := 0
	site := serve(t, map[string]http.HandlerFunc{"/": func(w http.ResponseWriter, _ *http.Request) {
		if asked++; asked == 1 {
			w.Header().Set("Retry-After", "0")
			w.WriteHeader(http.StatusTooManyRequests)
		}
	}})
	if exchange, err := fetchtest.New(t, site.URL).Get(t.Context(), fetch.Request{URL: site.URL}); err != nil || !exchange.OK() {
		t.Errorf("got %+v, %v", exchange, err)
	}
}

func TestLinksThatChangeStateAreNotPermitted(t *testing.T) {
	site := serve(t, nil)
	session := fetchtest.New(t, site.URL)
	changing := `/?add-to-cart=12 /shop/?add_to_cart=1 /cart/add?id=4 /cart/add.js /cart/4011:1,4012:2 /en/cart/clear /checkout /de/checkout/
		/wp-json/wc/store/v1/checkout /wp-json/wc/store/v1/cart /?rest_route=/wc/store/v1/checkout /account/logout /wp-login.php?action=logout
		/sign-out /newsletter/unsubscribe?u=1 /bookings/12/cancel /delete?id=3 /cart/?remove_item=ab /discount/SPRING /index.php?route=checkout/cart/add`
	harmless := `/ /contact /cancellation-policy /cancel /docs/checkout /products/add-on-pack /shop?page=2 /returns /subscribe /blog/how-to-buy
		/wp-json/wc/store/v1/products /menu /book?service=3 /v1/products?limit=5`
	for want, paths := range map[bool]string{false: changing, true: harmless} {
		for path := range strings.FieldsSeq(paths) {
			address, _ := url.Parse(site.URL + path)
			if session.Permits(t.Context(), address) != want {
				t.Errorf("%s: permitted = %v", path, !want)
			}
		}
	}
}

func TestSameSite(t *testing.T) {
	for pair, want := range map[string]bool{
		"https://shop.example.co.uk http://api.example.co.uk:8443": true,
		"https://a.co.uk https://b.co.uk":                          false,
		"https://anna.github.io https://ben.github.io":             false,
		"http://127.0.0.1:81 http://127.0.0.1:82":                  false,
		"http://localhost:81/a http://LOCALHOST:81/b":              true,
	} {
		first, second, _ := strings.Cut(pair, " ")
		a, _ := url.Parse(first)
		b, _ := url.Parse(second)
		if fetch.SameSite(a, b) != want {
			t.Errorf("%s: got %v", pair, !want)
		}
	}
}
