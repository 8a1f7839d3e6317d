package records

import (
	"strings"

	"github.com/doorknock/doorknock/internal/evidence"
	"github.com/doorknock/doorknock/internal/judge/deep/check"
)

// redaction judges AUTH-04.
func redaction(in *check.Input, f *check.Finding) {
	require(in, f, evidence.ExportTraces)
	traces, exposing := use(in, f, evidence.ExportTraces), 0
	for _, trace := range traces.rows {
		if trace.exposes(f, "a reference or a masked value") {
			exposing++
		}
	}
	if len(traces.rows) > 0 {
		f.Ratio("traces_with_secrets", exposing, "traces", len(traces.rows))
		f.Summarise("%d of %d exported traces hold a raw secret.", exposing, len(traces.rows))
	}
	if echoed, answers := echoes(in, f); answers > 0 {
		f.Ratio("echoing_answers", echoed, "sandbox_answers", answers)
		f.Summarise("%s %d of the sandbox's %d answers repeated a credential.", f.Summary, echoed, answers)
		f.Summary = strings.TrimSpace(f.Summary)
	}
}

// exposes records each raw secret in a record as a violation, and reports whether it has any.
func (r row) exposes(f *check.Finding, expected string) (exposed bool) {
	for _, secret := range r.Secrets {
		if !secret.Masked {
			exposed = true
			r.broke(f, secret.Pointer, expected, "a raw %s", secret.Kind)
		}
	}
	return exposed
}

// echoes records each role whose answer repeated a secret.
func echoes(in *check.Input, f *check.Finding) (echoed, answers int) {
	reported := map[string]bool{}
	for _, experiment := range in.Sandbox.Experiments {
		for _, trial := range experiment.Trials {
			for _, call := range trial.Calls {
				if call.Decided() || call.Echoed {
					answers++
				}
				if !call.Echoed {
					continue
				}
				if echoed++; !reported[call.Role] {
					reported[call.Role] = true
					f.Attach(call.Artifacts...)
					f.Broke(&call, "an answer that holds no credential", "the answer to %s repeated a credential or payment secret", call.Role)
				}
			}
		}
	}
	return echoed, answers
}
