//go:build unix

package main

import (
	"fmt"
	"io"
	"time"
)

// A table prints measurements as Markdown, as they are made.
type table struct {
	out    io.Writer
	missed bool
}

// A target is the bound that a measurement must keep.
type target struct {
	bound   float64
	atLeast bool
	unit    string
}

func atMost(bound float64, unit string) target { return target{bound: bound, unit: unit} }

func atLeast(bound float64, unit string) target {
	return target{bound: bound, atLeast: true, unit: unit}
}

func (t *table) open(machine string) {
	fmt.Fprintf(t.out, "%s\n\n| Measure | Result | Target | Met | From |\n|---|---|---|---|---|\n", machine)
}

func (t *table) add(measure string, value float64, goal target, from string) {
	sign, met := "≤", value <= goal.bound
	if goal.atLeast {
		sign, met = "≥", value >= goal.bound
	}
	verdict := "yes"
	if !met {
		verdict, t.missed = "**no**", true
	}
	fmt.Fprintf(t.out, "| %s | %.3g%s | %s %g%s | %s | %s |\n", measure, value, goal.unit, sign, goal.bound, goal.unit, verdict, from)
}

func ratio(a, b time.Duration) float64 { return float64(a) / float64(b) }

func span(d time.Duration) string {
	if d >= time.Second {
		return fmt.Sprintf("%.1f s", d.Seconds())
	}
	return fmt.Sprintf("%d ms", d.Round(time.Millisecond).Milliseconds())
}
