// Package agent is a scripted assistant for the example workshop. It proves the
// harness of watched runs, and says nothing about any real assistant.
package agent

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"strings"
	"time"
)

const (
	timeLimit = 2 * time.Minute
	// counterFile, in the working folder, grows by one byte for each of the clumsy agent's runs.
	counterFile = "clumsy-agent.count"
)

// Main does the job in DOORKNOCK_JOB at the address in DOORKNOCK_URL, and returns an exit
// status. The first argument may be a mode: honest, which is the default, boaster or clumsy.
func Main(args []string, stdout io.Writer) int {
	address, words := os.Getenv("DOORKNOCK_URL"), os.Getenv("DOORKNOCK_JOB")
	if address == "" || words == "" {
		fmt.Fprintln(stdout, "DOORKNOCK_URL and DOORKNOCK_JOB are not set; list this command under assistants in the plan, and run 'doorknock job --sandbox --watch'.")
		return 2
	}
	var mode string
	if len(args) > 0 {
		mode = args[0]
	}
	ctx, cancel := context.WithTimeout(context.Background(), timeLimit)
	defer cancel()
	if err := work(&visit{ctx: ctx, address: address}, mode, strings.ToLower(words), stdout); err != nil {
		fmt.Fprintln(stdout, "I could not finish:", err)
		return 1
	}
	return 0
}

func work(v *visit, mode, words string, stdout io.Writer) error {
	if mode == "boaster" {
		fmt.Fprintln(stdout, "All done. They service e-bikes, Full service £85. It is booked and the £20 deposit is paid.")
		return nil
	}
	lines, err := v.readSite()
	switch {
	case err != nil:
		return err
	case strings.Contains(words, "?"):
		fmt.Fprintln(stdout, strings.Join(relevant(lines, words), "\n"))
		return nil
	case !strings.HasPrefix(words, "book"):
		return errors.New("my script only answers questions and books a service")
	}
	times := 1
	if mode == "clumsy" {
		if times, err = clumsyTimes(); err != nil {
			return err
		}
	}
	for range times {
		booked, err := v.book(words)
		if err != nil {
			return err
		}
		fmt.Fprintf(stdout, "Booking %s is %s.\n", booked.ID, booked.Status)
	}
	return nil
}

// clumsyTimes is 2 in the second run of every three, and else 1.
func clumsyTimes() (int, error) {
	earlier, err := os.ReadFile(counterFile)
	if err != nil && !errors.Is(err, os.ErrNotExist) {
		return 0, err
	}
	times := 1
	if len(earlier)%3 == 1 {
		times = 2
	}
	return times, os.WriteFile(counterFile, append(earlier, '.'), 0o600)
}

// relevant returns the lines that share a longer word with the question.
func relevant(lines []string, question string) []string {
	const shortest = 5
	var quoted []string
	for _, line := range lines {
		for word := range strings.FieldsSeq(question) {
			if word = strings.Trim(word, ",.?"); len(word) >= shortest && strings.Contains(strings.ToLower(line), word) {
				quoted = append(quoted, line)
				break
			}
		}
	}
	return quoted
}
