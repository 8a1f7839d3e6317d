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
	"strings"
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
	// Private is the peak of the part that is not files mapped from disk, such as
	// the program itself. It is sampled, and zero where there is no /proc.
	Private float64
	Status  int
}

// launch runs arguments[1:], and writes the cost to the file arguments[0].
func launch(arguments []string) int {
	program := exec.Command(arguments[1], arguments[2:]...)
	program.Stdout, program.Stderr = os.Stdout, os.Stderr
	started := time.Now()
	if err := program.Start(); err != nil {
		fmt.Fprintln(os.Stderr, err)
		return 1
	}
	ended, private := make(chan struct{}), make(chan float64)
	go func() { private <- watchPrivate(program.Process.Pid, ended) }()
	_ = program.Wait() // The status is in the cost.
	took, state := time.Since(started), program.ProcessState
	close(ended)
	spent := cost{Wall: took, Private: <-private, CPU: state.UserTime() + state.SystemTime(), Status: state.ExitCode()}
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

func watchPrivate(pid int, ended <-chan struct{}) (peak float64) {
	ticker := time.NewTicker(10 * time.Millisecond)
	defer ticker.Stop()
	for {
		select {
		case <-ended:
			return peak
		case <-ticker.C:
		}
		status, _ := os.ReadFile(fmt.Sprintf("/proc/%d/status", pid))
		_, field, _ := strings.Cut(string(status), "RssAnon:")
		var kilobytes float64
		_, _ = fmt.Sscan(field, &kilobytes)
		peak = max(peak, kilobytes/1024)
	}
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
		Private:   rankedBy(c, rank, func(one cost) float64 { return one.Private }),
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
