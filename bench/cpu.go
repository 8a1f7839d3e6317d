//go:build unix

package main

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"runtime"
	"syscall"
	"time"

	"golang.org/x/net/html"

	"github.com/doorknock/doorknock/bench/internal/shop"
	"github.com/doorknock/doorknock/internal/audit"
	"github.com/doorknock/doorknock/internal/evidence"
)

// roundsAtATime is enough for the collector's share of the work to even out.
const roundsAtATime = 10

// measureCPU holds all that a scan does with its evidence, from bytes to the
// report, against building the pages' trees and nothing more.
func (b *bench) measureCPU(ctx context.Context) error {
	bundle, err := scanInProcess(ctx)
	if err != nil {
		return err
	}
	var bare, whole costs
	for range b.runs {
		parsing, parseErr := cpuOf(func() error { return parseBare(bundle) })
		judging, judgeErr := cpuOf(func() error { return judge(bundle) })
		if err := errors.Join(parseErr, judgeErr); err != nil {
			return err
		}
		bare, whole = append(bare, parsing), append(whole, judging)
	}
	ours, theirs := whole.median().CPU, bare.median().CPU
	b.table.add("Reading and judging against `html.Parse`, CPU", ratio(ours, theirs), atMost(2.5, "×"),
		fmt.Sprintf("%s against %s for %d pages", span(ours), span(theirs), len(bundle.Pages)))
	return nil
}

func scanInProcess(ctx context.Context) (bundle *evidence.Bundle, err error) {
	err = withShop(0, func(_ *shop.Shop, address string) error {
		scan, collected, err := audit.Scan(ctx, address, audit.Options{TrustTarget: true})
		if err != nil {
			return err
		}
		bundle = collected
		return checkScan(scan)
	})
	return bundle, err
}

func parseBare(bundle *evidence.Bundle) error {
	for _, page := range bundle.Pages {
		if _, err := html.Parse(bytes.NewReader(bundle.Exchange(page.Exchange).Body)); err != nil {
			return err
		}
	}
	return nil
}

func judge(bundle *evidence.Bundle) error {
	scan, err := audit.Rejudge(bundle, audit.Options{})
	if err != nil {
		return err
	}
	return checkScan(scan)
}

// cpuOf returns the CPU time of one round of work, garbage collection included.
func cpuOf(work func() error) (cost, error) {
	runtime.GC()
	before := processCPU()
	for range roundsAtATime {
		if err := work(); err != nil {
			return cost{}, err
		}
	}
	return cost{CPU: (processCPU() - before) / roundsAtATime}, nil
}

func processCPU() time.Duration {
	var usage syscall.Rusage
	_ = syscall.Getrusage(syscall.RUSAGE_SELF, &usage)
	return time.Duration(usage.Utime.Nano() + usage.Stime.Nano())
}
