package pages_test

import (
	"context"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/chromedp/chromedp"

	"github.com/doorknock/doorknock/internal/audit"
	"github.com/doorknock/doorknock/internal/collect/browser"
	"github.com/doorknock/doorknock/internal/collect/browser/browsertest"
	"github.com/doorknock/doorknock/internal/directory/work"
	"github.com/doorknock/doorknock/internal/evidence"
	"github.com/doorknock/doorknock/internal/report"
)

const listFaults = `[
	document.documentElement.scrollWidth > document.documentElement.clientWidth && "it scrolls sideways",
	getComputedStyle(document.body).maxWidth === "none" && "the policy blocked the style",
	[...document.images].some((image) => !image.naturalWidth) && "a picture did not load",
].filter(Boolean)`

func startChromium(t *testing.T) context.Context {
	t.Helper()
	browsertest.Require(t)
	path, err := browser.Find()
	must(t, err)
	ctx, stopClock := context.WithTimeout(context.Background(), 3*time.Minute)
	t.Cleanup(stopClock)
	ctx, stopBrowser := chromedp.NewExecAllocator(ctx, append(chromedp.DefaultExecAllocatorOptions[:], chromedp.ExecPath(path), chromedp.DisableGPU,
		chromedp.Flag("no-sandbox", os.Geteuid() == 0), chromedp.Flag("disable-quic", true), chromedp.Flag("disable-component-update", true),
		chromedp.Flag("host-resolver-rules", "MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"))...)
	t.Cleanup(stopBrowser)
	tab, closeTab := chromedp.NewContext(ctx)
	t.Cleanup(closeTab)
	return tab
}

// Run it with -artifacts to keep the screenshots.
func TestPagesFitPhoneAndDesktop(t *testing.T) {
	tab, s := startChromium(t), start(t, work.Config{})
	s.populate()
	s.add("long.example", strings.Repeat("Unbroken", 12), nil, 10)
	for name, path := range map[string]string{"home": "/", "result": "/b/fern.example", "leaderboard": "/leaderboard"} {
		must(t, chromedp.Do(tab, chromedp.Navigate(s.URL+path)))
		for _, width := range []int64{320, 1200} {
			must(t, chromedp.Do(tab, chromedp.EmulateViewport(width, 700)))
			if faults, err := chromedp.Run(tab, chromedp.Evaluate[[]string](listFaults)); err != nil || len(faults) > 0 {
				t.Errorf("%s at %d px: %q, %v", path, width, faults, err)
			}
			picture, err := chromedp.Run(tab, chromedp.FullScreenshot(100))
			must(t, err)
			must(t, os.WriteFile(filepath.Join(t.ArtifactDir(), fmt.Sprintf("%s-%d.png", name, width)), picture, 0o600))
		}
	}
}

func TestDeepFindsNoFailureOnTheService(t *testing.T) {
	browsertest.Require(t)
	s := start(t, work.Config{})
	s.populate()
	// A real result brings real doors, and fixes whose examples hold prices.
	scanned, _, err := audit.Scan(t.Context(), s.URL, audit.Options{TrustTarget: true, Profile: "shop"})
	must(t, err)
	scanned.Business.Readiness, scanned.Business.AIOptOut = report.Askable, false
	s.record("real.example", scanned)

	assessment, bundle, err := audit.Deep(t.Context(), s.URL, audit.DeepOptions{Options: audit.Options{TrustTarget: true, Browser: audit.BrowserOn}})
	must(t, err)
	if !slices.ContainsFunc(bundle.Pages, func(page evidence.Page) bool { return page.URL == s.URL+"/b/real.example" }) {
		t.Error("the result page was not among those judged")
	}
	mustPass := map[string]bool{"DISC-01": true, "DISC-02": true, "DISC-03": true, "HTML-02": true, "FORM-01": true}
	for _, check := range assessment.Checks {
		if check.Result == report.Fail || mustPass[check.ID] && check.Result != report.Pass {
			t.Errorf("%s is %s: %s %+v", check.ID, check.Result, check.Detail, check.Failures)
		}
	}
}
