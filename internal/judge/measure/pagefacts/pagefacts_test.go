package pagefacts

import "testing"

func TestStates(t *testing.T) {
	for _, c := range []struct {
		text, fact          string
		states, contradicts bool
	}{
		{"FULL   service: £85", "Full service £85", true, false},
		{"| Full service | £85.00 |", "Full service £85", true, false},
		{"| Full service | Two hours | £85 |", "Full service £85", true, false},
		{"## Full service\nAll of it.\n£85", "Full service £85", true, false},
		{"## Full service\n## Wash\n£85", "Full service £85", false, false},
		{"| Full service | £95 |\n| Wash | £85 |", "Full service £85", false, true},
		{"Full service £85.50", "Full service £85", false, true},
		{"Full service €85", "Full service £85", false, true},
		{"From £185", "£85", false, false},
		{"From £1,085", "£1085", true, false},
		{"Opens 09:00", "opens 9:00", true, false},
		{"Opens 9:30", "opens 9", false, false},
		{"We fix [e-bikes](/e)", "fix e-bikes", true, false},
		{"Anything", "…", false, false},
	} {
		text := Read(MarkdownBlocks(c.text))
		if states, contradicts := text.States(c.fact), text.Contradicts(c.fact); states != c.states || contradicts != c.contradicts {
			t.Errorf("%q in %q: states %t, contradicts %t", c.fact, c.text, states, contradicts)
		}
	}
}
