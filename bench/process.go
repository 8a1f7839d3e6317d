//go:build unix

package main

import (
	"bytes"
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"slices"
	"syscall"
	"time"
)

// launchArgument makes this program start another and report what that cost.
// Linux counts a parent's memory into its child's peak, so the parent must be small.
const launchArgument = "-launch"

// A cost is what one run of a program took.
type cost struct {
	Wall, CPU time.Duration
	// Megabytes is the peak resident size of its largest process.
	Megabytes float64
	Status    int
}

// launch runs arguments[1:], and writes the cost to the file arguments[0].
func launch(arguments []string) int {
	program := exec.Command(arguments[1], arguments[2:]...)
	program.Stdout, program.Stderr = os.Stdout, os.Stderr
	started := time.Now()
	err := program.Run()
	state := program.ProcessState
	if state == nil {
		fmt.Fprintln(os.Stderr, err)
		return 1
	}
	spent := cost{Wall: time.Since(started), CPU: state.UserTime() + state.SystemTime(), Status: state.ExitCode()}
	spent.Megabytes = float64(state.SysUsage().(*syscall.Rusage).Maxrss) / 1024
	if runtime.GOOS == "darwin" {
		spent.Megabytes /= 1024
	}
	encoded, err := json.Marshal(spent)
	if err = errors.Join(err, os.WriteFile(arguments[0], encoded, 0o600)); err != nil {
		fmt.Fprintln(os.Stderr, err)
		return 1
	}
	return 0
}

// A contender is a command, and the check that its output is the whole job's.
type contender struct {
	command []string
	verify  func(output []byte) error
	// failsSites is true for a program that exits with 1 on finding a fault.
	failsSites bool
}

func (b *bench) once(ctx context.Context, c contender) (cost, error) {
	self, err := os.Executable()
	if err != nil {
		return cost{}, err
	}
	receipt := filepath.Join(b.scratch, "cost.json")
	launcher := exec.CommandContext(ctx, self, append([]string{launchArgument, receipt}, c.command...)...)
	var complaints bytes.Buffer
	launcher.Stderr = &complaints
	output, err := launcher.Output()
	if err != nil {
		return cost{}, fmt.Errorf("%s did not run (%w): %.500s", c.command[0], err, &complaints)
	}
	var spent cost
	encoded, err := os.ReadFile(receipt)
	if err = errors.Join(err, json.Unmarshal(encoded, &spent)); err != nil {
		return cost{}, err
	}
	if spent.Status != 0 && (spent.Status != 1 || !c.failsSites) {
		return cost{}, fmt.Errorf("%v ended with status %d: %.500s", c.command, spent.Status, &complaints)
	}
	if err := c.verify(output); err != nil {
		return cost{}, fmt.Errorf("%v did not do the whole job: %w", c.command, err)
	}
	return spent, nil
}

// costs are those of several runs of one contender.
type costs []cost

// race runs the contenders in turn, so that a change in the machine's load falls on them all.
func (b *bench) race(ctx context.Context, runs int, contenders ...contender) ([]costs, error) {
	results := make([]costs, len(contenders))
	for range runs {
		for i, c := range contenders {
			spent, err := b.once(ctx, c)
			if err != nil {
				return nil, err
			}
			results[i] = append(results[i], spent)
		}
	}
	return results, nil
}

// median is how Doorknock is counted.
func (c costs) median() cost { return c.ranked(len(c) / 2) }

// best is how a rival is counted.
func (c costs) best() cost { return c.ranked(0) }

func (c costs) ranked(rank int) cost {
	return cost{
		Wall:      rankedBy(c, rank, func(one cost) time.Duration { return one.Wall }),
		CPU:       rankedBy(c, rank, func(one cost) time.Duration { return one.CPU }),
		Megabytes: rankedBy(c, rank, func(one cost) float64 { return one.Megabytes }),
	}
}

func rankedBy[T cmp.Ordered](all costs, rank int, figure func(cost) T) T {
	figures := make([]T, len(all))
	for i, one := range all {
		figures[i] = figure(one)
	}
	slices.Sort(figures)
	return figures[rank]
}
