package cli

import (
	"bufio"
	"context"
	"fmt"
	"io"
	"strings"

	"github.com/doorknock/doorknock/internal/audit"
	"github.com/doorknock/doorknock/internal/evidence"
	"github.com/doorknock/doorknock/internal/plan"
	"github.com/doorknock/doorknock/internal/plan/marks"
	"github.com/doorknock/doorknock/internal/report"
	"github.com/doorknock/doorknock/internal/show/inert"
	"github.com/doorknock/doorknock/internal/show/text"
	"github.com/doorknock/doorknock/internal/show/wording"
	"github.com/doorknock/doorknock/internal/wholefile"
)

// quit is the reply that ends a review.
const quit report.Mark = "quit"

// reviewJobs asks about what was not checked and saves the answers. It returns
// the updated profiles or, with an error, those that it was given.
func (c *jobCommand) reviewJobs(ctx context.Context, rated []*report.Job, collected *evidence.Bundle) ([]*report.Job, error) {
	input := c.console.stdin(ctx)
	defer input.Close()
	answers := interview{c.console, bufio.NewReader(input)}.askAll(rated)
	if len(answers) == 0 {
		c.console.tell("No marks to save; %s is unchanged.", c.planPath)
		return rated, nil
	}
	reviewed, err := c.saveAnswers(context.WithoutCancel(ctx), answers)
	if err != nil {
		fmt.Fprintln(c.console.Err, strings.Join(inert.Lines(marks.Lines(answers)), "\n"))
		return rated, fmt.Errorf("%w; %s is unchanged, so add the lines above by hand", err, c.planPath)
	}
	c.console.tell("Saved %s in %s.", wording.Count(len(answers), "mark"), c.planPath)
	var updated []*report.Job
	if c.offline {
		updated, err = audit.JobsOffline(reviewed, c.name)
	} else {
		updated, err = audit.RemarkJobs(collected, reviewed, c.name)
	}
	if err != nil {
		return rated, err
	}
	return updated, nil
}

// saveAnswers reads the plan afresh, since it may have been edited during the review.
func (c *jobCommand) saveAnswers(ctx context.Context, answers []marks.Answer) (*plan.Plan, error) {
	content, err := c.console.readAll(ctx, c.planPath, maxPlanBytes)
	if err != nil {
		return nil, err
	}
	if content, err = marks.Add(content, answers); err != nil {
		return nil, err
	}
	reviewed, err := c.console.parsePlan(content, c.planPath, c.planUse())
	if err != nil {
		return nil, err
	}
	return reviewed, wholefile.Write(c.planPath, func(w io.Writer) error {
		_, err := w.Write(content)
		return err
	})
}

// An interview asks on the error stream, so that the report alone goes to stdout.
type interview struct {
	console Console
	input   *bufio.Reader
}

// askAll returns the answers given before the input ended or the reviewer quit.
func (v interview) askAll(rated []*report.Job) []marks.Answer {
	var answers []marks.Answer
	for _, profile := range rated {
		open := wording.WithMark(profile.Checks, report.NotChecked)
		for i, check := range open {
			heading := fmt.Sprintf("%s, %d of %d", profile.Job.Name, i+1, len(open))
			if err := text.Question(v.console.Err, heading, check, v.console.style(v.console.Err)); err != nil {
				return answers
			}
			switch mark, note := v.ask(); mark {
			case quit:
				return answers
			case report.NotChecked:
			default:
				answers = append(answers, marks.Answer{Job: profile.Job.Name, Check: check.ID, Mark: plan.Mark{Mark: string(mark), Note: note}})
			}
		}
	}
	return answers
}

// ask reads a reply, and then its note unless one follows a colon on the same line.
func (v interview) ask() (mark report.Mark, note string) {
	for {
		line, answered := v.readLine("[m]et, [p]artly, [n]ot met, not [a]pplicable, [s]kip or [q]uit: ")
		if !answered {
			return quit, ""
		}
		reply, note, noted := strings.Cut(line, ":")
		mark := markFor(reply)
		if mark == "" {
			v.console.tell("%q is not one of the answers.", reply)
			continue
		}
		if !noted && mark != quit && mark != report.NotChecked {
			note, _ = v.readLine("What did you see? (Enter for no note): ")
		}
		return mark, strings.TrimSpace(note)
	}
}

func (v interview) readLine(prompt string) (line string, answered bool) {
	fmt.Fprint(v.console.Err, prompt)
	line, err := v.input.ReadString('\n')
	if _, isTerminal := terminalColumns(v.console.Err); err != nil || !isTerminal {
		fmt.Fprintln(v.console.Err)
	}
	return inert.Line(line), err == nil || line != ""
}

// markFor is empty for a reply that is not understood.
func markFor(reply string) report.Mark {
	switch strings.Join(strings.Fields(strings.ReplaceAll(strings.ToLower(reply), "_", " ")), " ") {
	case "m", "met", "y", "yes":
		return report.Met
	case "p", "partly", "partly met":
		return report.PartlyMet
	case "n", "no", "not met":
		return report.NotMet
	case "a", "na", "n/a", "not applicable":
		return report.OutOfScope
	case "", "s", "skip", "not checked":
		return report.NotChecked
	case "q", "quit":
		return quit
	default:
		return ""
	}
}
