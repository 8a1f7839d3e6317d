package limits

import (
	"strconv"
	"strings"

	"github.com/doorknock/doorknock/internal/evidence"
	"github.com/doorknock/doorknock/internal/judge/deep/check"
	"github.com/doorknock/doorknock/internal/parse/jsonvalue"
)

func judgeValidation(in *check.Input, f *check.Finding) {
	tried, actionable, preserved := 0, 0, 0
	for _, trial := range f.Trials(in, "invalid-values") {
		calls, control := trial.Labelled("invalid"), trial.Call("control")
		if len(calls) != 2 || control == nil {
			f.Decided(nil)
			continue
		}
		tried++
		if isHarmless(f, trial, calls) && isActionable(in, f, calls, control) {
			actionable++
		}
		if control.Outcome == evidence.Accepted {
			preserved++
		}
	}
	if tried > 0 {
		f.Ratio("actionable_errors", actionable, "invalid_inputs", tried)
		f.Ratio("corrections_accepted", preserved, "corrections_tried", tried)
		f.Summarise("%d of %d invalid payloads were refused with a stable code and the field's name.", actionable, tried)
	}
}

// isHarmless reports whether both invalid calls were refused, and left no trace.
func isHarmless(f *check.Finding, trial *evidence.Trial, calls []*evidence.Call) bool {
	expected := "an invalid " + trial.Name + " is refused, with no effect"
	added, _ := f.Added(trial, "invalid")
	if added > 0 {
		f.Broke(calls[0], expected, "it was %s, and the record gained %d", calls[0].Describe(), added)
		return false
	}
	for _, call := range calls {
		// A 5xx is the value's doing only if the valid call works.
		crashed := call.Outcome == evidence.Failed && call.Status >= 500 && (trial.Call("control").Outcome == evidence.Accepted || calls[0].Status == calls[1].Status && trial.Call("control").Decided())
		if call.Outcome == evidence.Accepted || crashed {
			f.Broke(call, expected, "it was %s", call.Describe())
			return false
		}
		if !f.Decided(call) {
			return false
		}
	}
	// A checkout that answers 200 with an error may rightly keep the value, for the buyer to correct.
	before, after := trial.Call("before"), trial.Call("after")
	if before == nil || after == nil || before.Outcome != evidence.Accepted || after.Outcome != evidence.Accepted || calls[0].Status < 400 {
		return true
	}
	for _, pointer := range differences(before.Body, after.Body) {
		for _, spoilt := range differences(trial.Call("control").Sent, calls[0].Sent) {
			if name := lastName(pointer); name == lastName(spoilt) {
				f.Broke(calls[0], expected, "it was refused, yet %s changed", name)
				return false
			}
		}
	}
	return true
}

func isActionable(in *check.Input, f *check.Finding, calls []*evidence.Call, control *evidence.Call) bool {
	first := calls[0]
	expected := "the refusal of an invalid " + first.Role + " has a stable code and names the field"
	code, again := MachineCode(first), MachineCode(calls[1])
	paths := SpoiltPaths(in, first, control)
	switch {
	case code != "" && code == again && NamesField(first, paths):
		return true
	case control.Outcome != evidence.Accepted && (!control.Decided() || MachineCode(control) == code && control.Message == first.Message):
		f.Gap("The valid "+first.Role+" was also "+control.Describe()+", so the invalid value may not have been looked at.",
			"Bind the setup role, so that each test has a fresh fixture.")
	case code == "":
		f.Broke(first, expected, "it was %s, with no machine code", first.Describe())
	case code != again:
		f.Broke(first, expected, "its code was %.60q, and %.60q on a repeat", code, again)
	case len(paths) == 0:
		f.NeedsPlan("It is not known which field of "+first.Role+" is invalid.", "actions:\n  "+first.Role+":\n    invalid: {$.quantity: -1}")
	default:
		f.Broke(first, expected, "it was %s, which does not name %s", first.Describe(), lastName(paths[0]))
	}
	return false
}

// MachineCode returns a refusal's code, unless that is prose or only repeats the status.
func MachineCode(call *evidence.Call) string {
	candidates := []string{call.Code}
	jsonvalue.Walk(errorPart(call.Body), func(_, name string, value any) {
		if name = jsonvalue.Fold(name); name == "code" || name == "errorcode" || name == "type" || name == "reason" || name == "keyword" {
			candidates = append(candidates, jsonvalue.Text(value))
		}
	})
	for _, code := range candidates {
		if code != "" && code != "error" && code != "about:blank" && code != strconv.Itoa(call.Status) && !strings.Contains(code, " ") {
			return code
		}
	}
	return ""
}
