// Package browser opens pages in a real Chromium. The browser has no network of
// its own: a Handler answers each request of a tab, and all else is a dead end.
package browser

import (
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"time"

	cdpbrowser "github.com/chromedp/cdproto/browser"
	"github.com/chromedp/cdproto/cdp"
	"github.com/chromedp/chromedp"

	"github.com/doorknock/doorknock/internal/version"
)

const launchTimeout = 45 * time.Second

// longestTemporaryFolder leaves room for the socket that Chromium makes in it, whose path is bounded.
const longestTemporaryFolder = 55

// A Browser is a running Chromium with a profile of its own.
type Browser struct {
	// Product is the browser's name and version.
	Product string

	ctx  context.Context
	stop func()
}

// Launch starts Chromium, which runs until Close or the end of ctx.
func Launch(ctx context.Context) (*Browser, error) {
	path, err := Find()
	if err != nil {
		return nil, err
	}
	folder, err := os.MkdirTemp("", "doorknock-")
	if err != nil {
		return nil, fmt.Errorf("the browser's profile cannot be made (%w); set TMPDIR to a folder that can be written", err)
	}
	remove := removeOnExit(folder)
	allocator, stopProcess := chromedp.NewExecAllocator(ctx, launchOptions(path, folder)...)
	silent := func(string, ...any) {}
	browserCtx, disconnect := chromedp.NewContext(allocator, chromedp.WithLogf(silent), chromedp.WithErrorf(silent))
	b := &Browser{ctx: browserCtx, stop: func() {
		stopProcess()
		disconnect()
		remove()
	}}

	slow := time.AfterFunc(launchTimeout, stopProcess)
	about, err := chromedp.CallBrowser(browserCtx, cdpbrowser.GetVersion, cdp.Empty{})
	if !slow.Stop() {
		err = errors.New("it gave no answer in time")
	}
	if err != nil {
		b.Close()
		if ctx.Err() != nil {
			return nil, fmt.Errorf("the run ended before the browser had started (%w); allow more time with --timeout", ctx.Err())
		}
		return nil, fmt.Errorf("the browser at %s did not start (%.300s); %s", path, err.Error(), installHint)
	}
	b.Product = about.Product
	return b, nil
}

// Close ends the browser's processes and removes its profile.
func (b *Browser) Close() { b.stop() }

func launchOptions(path, folder string) []chromedp.ExecAllocatorOption {
	options := []chromedp.ExecAllocatorOption{
		chromedp.ExecPath(path),
		chromedp.UserDataDir(filepath.Join(folder, "profile")),
		chromedp.UserAgent(version.UserAgent()),
		chromedp.ModifyCmdFunc(tieToParent),
		chromedp.Env("BREAKPAD_DUMP_LOCATION=" + filepath.Join(folder, "crashes")),
		chromedp.Flag("no-sandbox", os.Geteuid() == 0),

		// What no tab intercepts goes, loopback included, to a proxy that cannot
		// exist; and no name or address resolves, should a policy replace that proxy.
		chromedp.ProxyServer("http://dead-end.invalid:1"),
		chromedp.Flag("proxy-bypass-list", "<-loopback>"),
		chromedp.Flag("host-resolver-rules", "MAP * ~NOTFOUND"),
		chromedp.Flag("webrtc-ip-handling-policy", "disable_non_proxied_udp"),
		chromedp.Flag("force-webrtc-ip-handling-policy", "disable_non_proxied_udp"),

		chromedp.Flag("lang", "en-US"),
		chromedp.Flag("password-store", "basic"),
		chromedp.Flag("js-flags", "--max-old-space-size=1024"),
		chromedp.Flag("disable-features", "Translate,MediaRouter,OptimizationHints,Prerender2,BackForwardCache,PaintHolding,"+
			"HttpsUpgrades,HttpsFirstBalancedModeAutoEnable,LocalNetworkAccessChecks,WebRtcHideLocalIpsWithMdns,AutofillServerCommunication,"+
			"SpareRendererForSitePerProcess,WebUIOmniboxPopup,WebUIOmniboxAimPopup,WebUIOmniboxFullPopup,InitialWebUI,WebUIReloadButton,PreloadTopChromeWebUI"),
	}
	if len(folder) <= longestTemporaryFolder {
		options = append(options, chromedp.Env("TMPDIR="+folder))
	}
	for _, name := range []string{
		"headless", "no-first-run", "no-default-browser-check", "no-startup-window", "hide-scrollbars", "mute-audio", "use-mock-keychain",
		"block-new-web-contents", "deny-permission-prompts", "disable-quic", "disable-gpu", "disable-software-rasterizer", "disable-dev-shm-usage",
		"disable-background-networking", "disable-component-update", "disable-sync", "disable-breakpad",
		"disable-extensions", "disable-default-apps", "disable-component-extensions-with-background-pages",
		"disable-background-timer-throttling", "disable-backgrounding-occluded-windows", "disable-renderer-backgrounding", "disable-hang-monitor",
	} {
		options = append(options, chromedp.Flag(name, true))
	}
	return options
}
