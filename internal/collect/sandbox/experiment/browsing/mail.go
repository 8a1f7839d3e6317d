package browsing

import (
	"cmp"
	"errors"
	"maps"
	"slices"
	"time"

	"github.com/doorknock/doorknock/internal/collect/sandbox"
	"github.com/doorknock/doorknock/internal/collect/sandbox/steer"
	"github.com/doorknock/doorknock/internal/evidence"
	"github.com/doorknock/doorknock/internal/parse/jsonvalue"
	"github.com/doorknock/doorknock/internal/plan"
)

const (
	mailbox      = "mailbox"
	mailPatience = 5 * time.Second
	mailPause    = 250 * time.Millisecond
)

var errNoMail = errors.New("the hook mailbox gave no link or code")

// needsMail reports whether the outing signs in with a link or a code that the plan's values do not give.
func (o outing) needsMail(declared *plan.Browsing, values sandbox.Values) bool {
	steps := o.options.SignIn
	if steps == nil && o.path.SignsIn() {
		steps = declared.SignIn.Steps
	}
	return slices.ContainsFunc(steps, steer.NeedsMail) && values["link"] == nil && values["code"] == nil
}

// awaitMail notes what the mailbox holds now, and returns a function that waits for something newer.
// A sandbox may always send the same code, so the old message is used if no other comes.
func awaitMail(t *sandbox.Trial) func() (sandbox.Values, error) {
	last := latestMail(t)
	return func() (sandbox.Values, error) {
		earlier := last
		for deadline := time.Now().Add(mailPatience); ; {
			last = latestMail(t)
			if (len(last) > 0 && !maps.Equal(last, earlier)) || time.Now().After(deadline) || !t.Sleep(mailPause) {
				break
			}
		}
		if len(last) == 0 {
			return nil, errNoMail
		}
		return last, nil
	}
}

func latestMail(t *sandbox.Trial) sandbox.Values {
	call, mail := t.Call(sandbox.Request{Role: mailbox}), sandbox.Values{}
	for _, name := range []string{"link", "code"} {
		if value := cmp.Or(jsonvalue.Text(call.Values[name]), jsonvalue.Text(jsonvalue.Member(call.Body, name))); value != "" && call.Outcome == evidence.Accepted {
			mail[name] = value
		}
	}
	return mail
}
