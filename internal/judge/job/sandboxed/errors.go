package sandboxed

import (
	"cmp"
	"regexp"
	"slices"
	"strings"
	"sync"

	"github.com/doorknock/doorknock/internal/evidence"
	"github.com/doorknock/doorknock/internal/judge/deep/limits"
	"github.com/doorknock/doorknock/internal/judge/job/mark"
	"github.com/doorknock/doorknock/internal/parse/jsonvalue"
)

// writtenCode finds a code in plain output, as in "error[slot_taken]", "E104:" or "code: slot_taken".
var writtenCode = sync.OnceValue(func() *regexp.Regexp {
	const code = `([A-Za-z]+(?:_[A-Za-z0-9]+)+|[A-Z]{1,5}-?\d{2,})`
	return regexp.MustCompile(`(?m)(?i:(?:^|\(|error[ _])code) ?[:=] ?([\w.-]+)|[\[(]` + code + `[\])]|(?:(?i:error):? |^[\w-]+: )` + code + `(?::|$)|^([A-Z][A-Z\d]*[_\d][A-Z_\d]+):`)
})

// A mistake is a wrong call that was made twice. Only an invalid variant has a control.
type mistake struct{ first, again, control *evidence.Call }

// wrongCalls returns the trials of whichever kinds of wrong call the plan has.
func wrongCalls(in *mark.Input, f *mark.Finding) []*evidence.Trial {
	if binding(in, "invalid") == nil {
		return f.Trials(in.Input, "invalid-values")
	}
	trials := f.Trials(in.Input, "wrong-call")
	if variants := in.Sandbox.Experiment("invalid-values"); variants != nil && len(variants.Trials) > 0 {
		trials = append(trials, f.Trials(in.Input, "invalid-values")...)
	}
	return trials
}

// mistakes returns the wrong calls that were answered with an error.
func mistakes(in *mark.Input, f *mark.Finding) (found []mistake) {
	for _, trial := range wrongCalls(in, f) {
		calls := trial.Labelled("invalid")
		m := mistake{calls[0], calls[len(calls)-1], trial.Call("control")}
		// A 5xx is the value's doing only if it comes twice and the valid call works.
		crashed := m.first.Status >= 500 && m.again.Status == m.first.Status && accepted(m.control)
		switch {
		case !crashed && (!f.Decided(m.first) || !f.Decided(m.again)):
		case accepted(m.first) || accepted(m.again):
			f.Gap("The wrong call of "+m.first.Role+" was accepted, so there was no error to read.", "Make invalid a call that has to be refused.")
		default:
			found = append(found, m)
		}
	}
	return found
}

// isOwn reports whether the error is about the invalid value, and records the gap if the valid call got it too.
func (m mistake) isOwn(f *mark.Finding) bool {
	if m.control == nil || accepted(m.control) || m.control.Decided() && (codeOf(m.control) != codeOf(m.first) || m.control.Message != m.first.Message) {
		return true
	}
	f.Gap("The valid "+m.first.Role+" was also "+m.control.Describe()+", so the invalid value may not have been looked at.", "Bind setup, so that each test has a fresh fixture.")
	return false
}

func codeOf(call *evidence.Call) string {
	if call.Body != nil {
		return limits.MachineCode(call)
	}
	if match := writtenCode().FindStringSubmatch(prose(call)); match != nil {
		return cmp.Or(match[1:]...)
	}
	return ""
}

func errorCodes(in *mark.Input, f *mark.Finding) {
	const expected = "an error carries a fixed code beside its message"
	for _, m := range mistakes(in, f) {
		switch code, again := codeOf(m.first), codeOf(m.again); {
		case code == "":
			f.Broke(m.first, expected, "a wrong call was %s, with no code", m.first.Describe())
		case code != again:
			f.Broke(m.first, expected, "its code was %.60q, and %.60q on a repeat", code, again)
		case !m.isOwn(f):
		case strings.TrimSpace(prose(m.first)) == "":
			f.Shortfall("The code %.60q comes with no message.", code)
		default:
			f.Summarise("A wrong call was refused twice with the code %.60q.", code)
		}
	}
	if len(f.Failures) > 0 {
		f.Summary = ""
	}
}

func errorGuidance(in *mark.Input, f *mark.Finding) {
	for _, m := range mistakes(in, f) {
		if !m.isOwn(f) {
			continue
		}
		said := prose(m.first)
		points := len(members(m.first.Body, "field")) > 0
		field := m.namesField(in, said) || m.control == nil && points
		remedy := slices.ContainsFunc(members(m.first.Body, "remedy"), isNoFlag) || says(said, "remedy")
		switch {
		case field && remedy:
			f.Summarise("A wrong call's error names what is wrong and how to put it right: %.120q.", m.first.Message)
		case remedy:
			f.Shortfall("The error %.120q does not name the field that is wrong.", m.first.Message)
		case field && (points || len(words(m.first.Message)) > 2):
			f.Shortfall("The error %.120q names the field, but no rule, allowed values or next call.", m.first.Message)
		default:
			f.Broke(m.first, "an error names the field, and the rule, the allowed values or the next call", "a wrong call was %s", m.first.Describe())
		}
	}
	if len(f.Failures)+len(f.Shortfalls) > 0 {
		f.Summary = ""
	}
}

// namesField reports whether the error names the wrong field or option, or quotes its value.
func (m mistake) namesField(in *mark.Input, said string) bool {
	var paths, phrases, valid []string
	if m.control != nil {
		paths = limits.SpoiltPaths(in.Input, m.first, m.control)
		jsonvalue.Walk(m.control.Sent, func(_, _ string, value any) { valid = append(valid, jsonvalue.Text(value)) })
	}
	jsonvalue.Walk(m.first.Sent, func(_, name string, value any) {
		text := jsonvalue.Text(value)
		isOption := m.first.Transport == viaCommand && strings.HasPrefix(text, "--")
		switch {
		case isOption:
			option, _, _ := strings.Cut(text, "=")
			phrases = append(phrases, option)
		case m.control == nil && m.first.Transport != viaCommand:
			phrases = append(phrases, name)
		case len(text) > 3 && !slices.Contains(valid, text) && (m.control != nil || figure().MatchString(text)):
			phrases = append(phrases, text)
		}
	})
	for _, path := range paths {
		phrases = append(phrases, path[strings.LastIndexAny(path, "./")+1:])
	}
	return limits.NamesField(m.first, paths) || hasPhrase(said, phrases...)
}
