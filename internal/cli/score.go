package cli

import (
	"cmp"
	"errors"
	"fmt"
	"io"

	"github.com/spf13/cobra"

	"github.com/doorknock/doorknock/internal/cli/stated"
	"github.com/doorknock/doorknock/internal/judge/score"
	"github.com/doorknock/doorknock/internal/report"
	"github.com/doorknock/doorknock/internal/show/text"
)

const maxScoreInput = 256 << 20

type scoreCommand struct {
	console Console
	output  output[labelledScore]
	scoring scoring
	gate    gate
}

type labelledScore struct {
	label string
	report.Score
}

func newScoreCommand(console Console) *cobra.Command {
	c := &scoreCommand{console: console}
	cmd := &cobra.Command{
		Use:   "score FILE|-",
		Short: "Work out the score for capabilities that you state",
		Long: `Apply the score's formula to stated capabilities, with no network. The input is
one JSON object, one a line, or an array of them:

  {"profile": "shop", "capabilities": {"order": "yes", "pay": "partial"}}

A state is yes, partial or no, and a capability that is left out is no. A JSON
report from 'doorknock scan' is read too: edit it to see what a change gains.`,
		Example: `  doorknock score plans.jsonl --format json
  echo '{"profile":"food","capabilities":{"book":"yes"}}' | doorknock score -`,
		RunE: c.run,
	}
	cmd.Flags().SortFlags = false
	c.output.register(cmd,
		textFormat(func(w io.Writer, s labelledScore, style text.Style) error {
			return text.Score(w, s.label, s.Score, style)
		}),
		jsonFormat(func(s labelledScore) any { return s.Score }))
	c.scoring.register(cmd, "score every object as the kind of business `ID`")
	c.gate.register(cmd)
	return cmd
}

func (c *scoreCommand) run(cmd *cobra.Command, args []string) error {
	if len(args) != 1 {
		return errors.New("score takes one file, or - for stdin; see 'doorknock score --help'")
	}
	rules, err := c.scoring.load()
	if err := firstError(err, c.gate.prepare(cmd), c.output.prepare(cmd),
		checkDistinct("--output and the input", c.output.path, args[0])); err != nil {
		return err
	}
	content, err := c.console.readAll(cmd.Context(), args[0], maxScoreInput)
	if err != nil {
		return err
	}
	businesses, err := stated.Parse(content)
	if err != nil {
		return fmt.Errorf("%s: %w", inputName(args[0]), err)
	}
	scores := make([]labelledScore, len(businesses))
	for i, business := range businesses {
		if scores[i], err = c.score(rules, business); err != nil {
			return fmt.Errorf("%s: line %d: %w", inputName(args[0]), business.Line, err)
		}
		c.gate.check(fmt.Sprintf("line %d", business.Line), scores[i].Value, !business.Incomplete)
	}
	return firstError(c.output.write(c.console, scores...), c.gate.verdict())
}

func (c *scoreCommand) score(rules *score.Rules, business stated.Business) (labelledScore, error) {
	input := score.Input{Profile: cmp.Or(c.scoring.profile, business.Profile), Capabilities: business.Capabilities}
	if input.Profile == "" {
		return labelledScore{}, errors.New(`there is no "profile"; add one, such as "profile": "shop", or use --profile`)
	}
	if business.SellsGoods != nil {
		input.SellsGoods = *business.SellsGoods
	} else {
		input.SellsGoods = rules.SellsGoods(input.Profile, false, 0)
	}
	result, err := rules.Score(input)
	label := fmt.Sprintf("%s (%s)", cmp.Or(business.Name, fmt.Sprintf("line %d", business.Line)), input.Profile)
	return labelledScore{label, result}, err
}
