package evidence

import (
	"cmp"
	"fmt"
	"strings"
)

// Describe says in a few words what came of a call, as in "refused with 409 (out_of_stock)".
func (c *Call) Describe() string {
	words := strings.ReplaceAll(string(c.Outcome), "_", " ")
	switch {
	case c.Outcome == Lost:
		words = "not answered"
	case c.Outcome == NotSent:
	case c.Transport == "command":
		words += fmt.Sprintf(" with exit status %d", c.Status)
	case c.Status != 0:
		words += fmt.Sprintf(" with %d", c.Status)
	}
	if reason := cmp.Or(c.Message, c.Code); reason != "" && c.Outcome != Accepted {
		words += fmt.Sprintf(" (%.200s)", reason)
	}
	return words
}
