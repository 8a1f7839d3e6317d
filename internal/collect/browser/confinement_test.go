package browser_test

import (
	"context"
	"net"
	"slices"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"github.com/doorknock/doorknock/internal/collect/browser"
)

// untrusted listens on loopback, outside the session's policy, and counts the connections that reach it.
func untrusted(t *testing.T) (address string, reached *atomic.Int64) {
	t.Helper()
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { listener.Close() })
	reached = new(atomic.Int64)
	go func() {
		for {
			connection, err := listener.Accept()
			if err != nil {
				return
			}
			reached.Add(1)
			connection.Close()
		}
	}()
	return listener.Addr().String(), reached
}

func TestPagesCannotReachAnUntrustedAddress(t *testing.T) {
	address, reached := untrusted(t)
	fill := strings.NewReplacer("OTHER", address).Replace
	s := serve(t, map[string]string{
		"/": fill(`<link rel=preconnect href=http://OTHER><link rel=prefetch href=http://OTHER/next>
			<script type=speculationrules>{"prefetch": [{"urls": ["http://OTHER/soon"]}], "prerender": [{"urls": ["http://OTHER/soon"]}]}</script>
			<img src=http://OTHER/image><iframe src=http://OTHER/frame></iframe><iframe sandbox=allow-scripts srcdoc="<img src=http://OTHER/inner>"></iframe>
			<script src=http://OTHER/script.js></script><p id=outcome></p><script>
			window.open("http://OTHER/popup");
			navigator.serviceWorker.register("/worker.js").catch(() => {});
			new SharedWorker("/worker.js");
			let over = false;
			Promise.all([
				fetch("http://OTHER/data", {mode: "no-cors"}).catch(() => "fetch"),
				new Promise(done => new WebSocket("ws://OTHER/socket").onerror = () => done("socket")),
				new Promise(done => new Worker("/worker.js").onmessage = event => done(event.data)),
			]).then(failed => { outcome.textContent = "refused: " + failed; over = true });
			// Requests keep the page from counting as settled until every try has failed.
			(async () => { while (!over) { await fetch("/worker.js"); await new Promise(done => setTimeout(done, 50)) } })()</script>`),
		"/worker.js": fill(`Promise.all([fetch("http://OTHER/worker", {mode: "no-cors"}).catch(() => {}),
			new Promise(done => new WebSocket("ws://OTHER/worker").onerror = done)]).then(() => postMessage("worker"))`),
	})
	renders, _ := s.render(t, browser.Options{}, "/")
	if n := reached.Load(); n > 0 {
		t.Errorf("%d connections reached the untrusted address", n)
	}
	if got := renders[0]; !slices.Equal(got.Text, []string{"refused: fetch,socket,worker"}) || !slices.Contains(got.Missing, "http://"+address+"/script.js") {
		t.Errorf("text %q, missing %q", got.Text, got.Missing)
	}
}

func TestNoChangingRequestArrives(t *testing.T) {
	const text = `<p>The page stays where it is.</p>`
	s := serve(t, map[string]string{
		"/": text + `<img src=/logout><script>
			for (const method of ["POST", "PUT", "DELETE"]) fetch("/order", {method}).catch(() => {});
			navigator.sendBeacon("/beacon", "x"); fetch("/cart/add?id=1").catch(() => {}); new Worker("/worker.js");
			addEventListener("pagehide", () => { navigator.sendBeacon("/late"); fetch("/late", {method: "POST", keepalive: true}) })</script>`,
		"/worker.js": `fetch("/order", {method: "PATCH"})`,
		"/post":      text + `<form method=post action=/book></form><script>document.forms[0].submit()</script>`,
		"/get":       text + `<form action=/join><input type=hidden name=who value=me></form><script>onload = () => document.forms[0].submit()</script>`,
		"/leave":     text + `<script>location = "/elsewhere"</script>`,
	})
	renders, _ := s.render(t, browser.Options{}, "/", "/post", "/get", "/leave")
	for _, request := range s.requests() {
		if !slices.Contains([]string{"GET /", "GET /post", "GET /get", "GET /leave", "GET /worker.js", "GET /robots.txt"}, request) {
			t.Errorf("the server received %s", request)
		}
	}
	for i, want := range [][]string{{"DELETE /order", "GET /cart/add?id=1", "GET /logout", "POST /beacon", "POST /order", "PUT /order"}, {"POST /book"}, {"GET /join?who=me"}, nil} {
		for _, request := range want {
			if !slices.Contains(renders[i].Blocked, strings.Replace(request, " ", " "+s.URL, 1)) {
				t.Errorf("%s is not among %q", request, renders[i].Blocked)
			}
		}
		if !slices.Equal(renders[i].Text, []string{"The page stays where it is."}) {
			t.Errorf("%s says %q", renders[i].URL, renders[i].Text)
		}
	}
	if missing := renders[3].Missing; !slices.Equal(missing, []string{s.URL + "/elsewhere"}) {
		t.Errorf("a page that wanted to move on misses %q", missing)
	}
}

func TestHungPagesCostOnlyThemselves(t *testing.T) {
	s := serve(t, map[string]string{"/loop": `<script>for (;;);</script>`, "/load": `<script src=/endless></script>`, "/": `<p>Open every day of the week`})
	seen, err := browser.Render(t.Context(), s.session, s.crawl(t, "/loop", "/load", "/"), browser.Options{PageTimeout: 10 * time.Second})
	if err != nil {
		t.Fatal(err)
	}
	for _, hung := range seen.Renders[:2] {
		if !strings.Contains(hung.Error, "timed out") || hung.DOM != "" {
			t.Errorf("hung page: %+v", hung)
		}
	}
	if sound := seen.Renders[2]; sound.Error != "" || len(sound.Text) != 1 {
		t.Errorf("sound page: %+v", sound)
	}
}

func TestTheEndOfTheRunStopsAHungPage(t *testing.T) {
	s := serve(t, map[string]string{"/": `<script src=/endless></script>`})
	ctx, cancel := context.WithCancel(t.Context())
	go func() {
		for ctx.Err() == nil && !slices.Contains(s.requests(), "GET /endless") {
			time.Sleep(10 * time.Millisecond)
		}
		cancel()
	}()
	seen, err := browser.Render(ctx, s.session, s.crawl(t, "/"), browser.Options{PageTimeout: time.Hour})
	if err != nil || !strings.Contains(seen.Renders[0].Error, "the run ended") {
		t.Errorf("got %+v, %v", seen, err)
	}
}
