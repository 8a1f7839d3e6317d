//go:build unix

package main

import (
	"context"
	_ "embed"
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
	"strings"

	"github.com/doorknock/doorknock/bench/internal/shop"
	"github.com/doorknock/doorknock/internal/bundle"
	"github.com/doorknock/doorknock/internal/collect/browser"
)

const (
	afdocsPackage     = "afdocs@0.24.0"
	lighthousePackage = "lighthouse@13.8.0"
	oldestNode        = 22
	browserPages      = 5
)

//go:embed lighthouse.mjs
var lighthouseDriver []byte

// install returns the folder in the user's cache that holds an npm package.
func install(ctx context.Context, pinned string) (string, error) {
	version, _ := exec.CommandContext(ctx, "node", "-p", "parseInt(process.versions.node)").Output()
	if major, _ := strconv.Atoi(strings.TrimSpace(string(version))); major < oldestNode {
		return "", fmt.Errorf("%s needs Node.js %d or later on PATH", pinned, oldestNode)
	}
	cache, err := os.UserCacheDir()
	if err != nil {
		return "", err
	}
	folder := filepath.Join(cache, "doorknock-bench", pinned)
	// npm writes the lock file last.
	if _, err := os.Stat(filepath.Join(folder, "package-lock.json")); err == nil {
		return folder, nil
	}
	output, err := exec.CommandContext(ctx, "npm", "install", "--prefix", folder, "--no-audit", "--no-fund", "--ignore-scripts", pinned).CombinedOutput()
	if err != nil {
		return "", fmt.Errorf("npm could not install %s (%w): %s", pinned, err, output)
	}
	return folder, nil
}

func (b *bench) raceAfdocs(ctx context.Context) error {
	folder, err := install(ctx, afdocsPackage)
	if err != nil {
		return err
	}
	for _, latency := range latencies {
		err := withShop(latency, func(_ *shop.Shop, address string) error {
			results, err := b.race(ctx, b.runs, b.scan(address), b.deep(address, "--browser", "off"), afdocs(folder, address))
			if err != nil {
				return err
			}
			rival := results[2].best()
			b.compare("`scan`", "afdocs, "+span(latency), results[0].median(), rival, 10)
			b.compare("`deep --browser off`", "afdocs, "+span(latency), results[1].median(), rival, 3)
			return nil
		})
		if err != nil {
			return err
		}
	}
	return nil
}

func (b *bench) compare(command, against string, ours, rival cost, times float64) {
	b.table.add(command+" speed against "+against, ratio(rival.Wall, ours.Wall), atLeast(times, "×"), span(ours.Wall)+" against "+span(rival.Wall))
	b.table.add(command+" memory against "+against, ours.Megabytes/rival.Megabytes, atMost(0.25, "×"),
		fmt.Sprintf("%.0f MB against %.0f MB; private, %.0f against %.0f", ours.Megabytes, rival.Megabytes, ours.Private, rival.Private))
}

func afdocs(folder, address string) contender {
	return contender{
		command: []string{
			"node", filepath.Join(folder, "node_modules", "afdocs", "bin", "afdocs.mjs"), "check", address,
			"--format", "json", "--quiet", "--request-delay", "0", "--max-concurrency", "6", "--network-context", "developer-machine",
		},
		failsSites: true,
		verify: func(output []byte) error {
			var checked struct{ Summary struct{ Pass, Error int } }
			if err := json.Unmarshal(output, &checked); err != nil {
				return err
			}
			if checked.Summary.Pass == 0 || checked.Summary.Error > 0 {
				return fmt.Errorf("its summary is %+v", checked.Summary)
			}
			return nil
		},
	}
}

func (b *bench) raceLighthouse(ctx context.Context) error {
	folder, err := install(ctx, lighthousePackage)
	if err != nil {
		return err
	}
	chromium, err := browser.Find()
	driver := filepath.Join(folder, "lighthouse.mjs")
	if err = errors.Join(err, os.WriteFile(driver, lighthouseDriver, 0o600)); err != nil {
		return err
	}
	for _, latency := range latencies {
		err := withShop(latency, func(_ *shop.Shop, address string) error {
			flags := []string{"--browser", "on", "--max-pages", strconv.Itoa(browserPages)}
			pages, err := b.renderedPages(ctx, address, flags)
			if err != nil {
				return err
			}
			rival := contender{command: append([]string{"node", driver, chromium}, pages...), verify: func(output []byte) error {
				if audited := strings.Count(string(output), "audited "); audited != browserPages {
					return fmt.Errorf("it audited %d pages", audited)
				}
				return nil
			}}
			// Lighthouse is slow and steady, so fewer runs do.
			results, err := b.race(ctx, (b.runs+1)/2, b.deep(address, flags...), rival)
			if err != nil {
				return err
			}
			ours, theirs := results[0].median().Wall, results[1].best().Wall
			b.table.add("`deep --browser on` speed against Lighthouse, "+span(latency), ratio(theirs, ours), atLeast(3, "×"),
				fmt.Sprintf("%s against %s for %d pages", span(ours), span(theirs), browserPages))
			return nil
		})
		if err != nil {
			return err
		}
	}
	return nil
}

// renderedPages finds the pages that deep opens, so that Lighthouse can be given the same.
func (b *bench) renderedPages(ctx context.Context, address string, flags []string) ([]string, error) {
	saved := filepath.Join(b.scratch, "deep.zip")
	if _, err := b.once(ctx, b.deep(address, append([]string{"--save", saved}, flags...)...)); err != nil {
		return nil, err
	}
	seen, err := bundle.Open(saved)
	if err != nil {
		return nil, err
	}
	var pages []string
	for _, render := range seen.Browser.Renders {
		if render.Error != "" {
			return nil, fmt.Errorf("%s was not rendered: %s", render.URL, render.Error)
		}
		pages = append(pages, render.URL)
	}
	if len(pages) != browserPages {
		return nil, fmt.Errorf("deep rendered %d pages, not %d", len(pages), browserPages)
	}
	return pages, nil
}
