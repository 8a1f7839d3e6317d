package html_test

import (
	"context"
	_ "embed"
	"io"
	"net/http"
	"net/http/httptest"
	"os"
	"testing"
	"time"

	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/chromedp"

	"github.com/doorknock/doorknock/internal/collect/browser"
	"github.com/doorknock/doorknock/internal/collect/browser/browsertest"
)

//go:embed testdata/faults.js
var listFaults string

func startChromium(t *testing.T) context.Context {
	t.Helper()
	browsertest.Require(t)
	path, err := browser.Find()
	must(t, err)
	options := append(chromedp.DefaultExecAllocatorOptions[:], chromedp.ExecPath(path), chromedp.DisableGPU,
		chromedp.Flag("no-sandbox", os.Geteuid() == 0), chromedp.Flag("disable-quic", true), chromedp.Flag("disable-component-update", true),
		chromedp.Flag("host-resolver-rules", "MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"))
	ctx, stopClock := context.WithTimeout(context.Background(), 3*time.Minute)
	t.Cleanup(stopClock)
	ctx, stopBrowser := chromedp.NewExecAllocator(ctx, options...)
	t.Cleanup(stopBrowser)
	tab, closeTab := chromedp.NewContext(ctx)
	t.Cleanup(closeTab)
	must(t, chromedp.Do(tab))
	return tab
}

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// visit serves a page on loopback and opens it. Any other request fails the test.
func visit(tab context.Context, t *testing.T, page string) {
	t.Helper()
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if r.URL.Path != "/" {
			t.Errorf("the page asked for %s", r.URL)
		}
		_, _ = io.WriteString(w, page)
	}))
	t.Cleanup(server.Close)
	must(t, chromedp.Do(tab, chromedp.Navigate(server.URL)))
}

func emulate(tab context.Context, t *testing.T, width int64, media, scheme string) {
	t.Helper()
	must(t, chromedp.Do(tab, chromedp.EmulateViewport(width, 800)))
	_, err := chromedp.Call(tab, emulation.SetEmulatedMedia, emulation.SetEmulatedMediaParams{
		Media: media, Features: []*emulation.MediaFeature{{Name: "prefers-color-scheme", Value: scheme}},
	})
	must(t, err)
}

func evaluate[T any](tab context.Context, t *testing.T, expression string) T {
	t.Helper()
	value, err := chromedp.Run(tab, chromedp.Evaluate[T](expression, chromedp.EvalAwaitPromise))
	must(t, err)
	return value
}

func expect(tab context.Context, t *testing.T, claim, expression string) {
	t.Helper()
	if !evaluate[bool](tab, t, expression) {
		t.Errorf("not so: %s", claim)
	}
}

func TestInChromium(t *testing.T) {
	tab := startChromium(t)
	assessment, attachments := sampleDeep(t)
	pages := hostilePages(t)
	pages["scan"], pages["deep"] = drawScan(t, sampleScan()), drawDeep(t, assessment, attachments)

	pages["job"] = drawJobs(t, sampleJob("Book a service."))

	for name, page := range pages {
		t.Run(name, func(t *testing.T) {
			visit(tab, t, page)
			for scheme, width := range map[string]int64{"light": 320, "dark": 820} {
				emulate(tab, t, width, "screen", scheme)
				if faults := evaluate[[]string](tab, t, listFaults); len(faults) > 0 {
					t.Errorf("%s, at %d px: %q", scheme, width, faults)
				}
			}
			expect(tab, t, "nothing was fetched", `performance.getEntriesByType("resource").length === 0`)
		})
	}

	t.Run("with scripts", func(t *testing.T) {
		visit(tab, t, pages["scan"])
		copied := evaluate[string](tab, t, `new Promise((resolve) => {
			navigator.clipboard.writeText = resolve;
			document.querySelector(".snippet button:not([hidden])").click();
		})`)
		if want := sampleScan().Score.Fixes[0].Example; copied != want {
			t.Errorf("copied %q, want %q", copied, want)
		}
		expect(tab, t, "the policy stops any other script", `document.body.append(Object.assign(document.createElement("script"), {text: "window.ran = 1"})), !window.ran`)
	})

	t.Run("without scripts", func(t *testing.T) {
		_, err := chromedp.Call(tab, emulation.SetScriptExecutionDisabled, emulation.SetScriptExecutionDisabledParams{Value: true})
		must(t, err)
		visit(tab, t, pages["deep"])
		expect(tab, t, "no dead button shows", `![...document.querySelectorAll("button")].some((button) => !button.hidden)`)
		expect(tab, t, "evidence starts folded", `!document.getElementById("check-CAT-04").checkVisibility()`)
		expect(tab, t, "a mark unfolds its check", `document.querySelector('[href="#check-CAT-04"]').click(), document.getElementById("check-CAT-04").checkVisibility()`)
		emulate(tab, t, 700, "print", "dark")
		expect(tab, t, "folded content is printed", `[...document.querySelectorAll(".inside")].every((inside) => inside.checkVisibility())`)
		expect(tab, t, "paper is white", `getComputedStyle(document.querySelector(".card")).backgroundColor === "rgb(255, 255, 255)"`)
	})
}
