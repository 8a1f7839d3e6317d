package acp_test

import (
	"strings"
	"testing"

	"github.com/doorknock/doorknock/internal/collect/sandbox"
	"github.com/doorknock/doorknock/internal/demo/demotest"
	"github.com/doorknock/doorknock/internal/demo/spectest"
	"github.com/doorknock/doorknock/internal/evidence"
	"github.com/doorknock/doorknock/internal/parse/jsonvalue"
	"github.com/doorknock/doorknock/internal/sharedtest"
)

func validator(t *testing.T, version string) func(name string, document any) {
	file := sharedtest.Path(t, "specs/acp/"+version+"/json-schema/schema.agentic_checkout.json")
	compiler := spectest.NewCompiler()
	return func(name string, document any) {
		t.Helper()
		schema, err := compiler.Compile("file://" + file + "#/$defs/" + name)
		if err == nil {
			err = schema.Validate(document)
		}
		if err != nil {
			t.Errorf("%s %s: %v", version, name, err)
		}
	}
}

func TestRequestsFitTheSchemas(t *testing.T) {
	for _, version := range versions {
		validate, merchant := validator(t, version), (&shop{version: version}).open(t)
		drive(t, merchant.plan(tea), useEveryRole(t))
		for _, action := range []string{"Create", "Update", "Complete"} {
			for _, call := range merchant.calls(strings.ToLower(action)) {
				request, _ := jsonvalue.Decode([]byte(call.body))
				validate("CheckoutSession"+action+"Request", request)
			}
		}
	}
}

func TestTheDemosAnswersFitTheSchemas(t *testing.T) {
	validate := validator(t, "2026-04-17")
	business, _ := demotest.Run{}.Open(t)
	origin := strings.TrimSuffix(business.URL, "/")
	observed := drive(t, strings.ReplaceAll("version: 1\ntarget: {origin}\nproduct: MUG-BLUE\n"+demoPlan, "{origin}", origin), func(trial *sandbox.Trial) {
		useEveryRole(t)(trial)
		expect(t, trial.Call(sandbox.Request{Role: sandbox.Cart, Variant: sandbox.Invalid}), evidence.Refused, "invalid")
		expect(t, trial.Call(sandbox.Request{Role: sandbox.Setup, Values: sandbox.Values{"country": "FR"}}), evidence.Refused, "region_restricted")
		_, values, _ := trial.Purchase(nil)
		if call := trial.Call(sandbox.Request{Role: sandbox.Abandon, Values: values.With("id", values["fixture"])}); call.Status != 405 {
			t.Errorf("cancelling a completed session was %s", call.Describe())
		}
		validate("DiscoveryResponse", trial.Send(t.Context(), sandbox.HTTPRequest{URL: origin + "/.well-known/acp.json"}).Body)
	})
	for _, call := range observed.Experiment("try").Trials[0].Calls {
		switch {
		case call.Status >= 400:
			validate("Error", call.Body)
		case call.State == "completed":
			validate("CheckoutSessionWithOrder", call.Body)
		default:
			validate("CheckoutSession", call.Body)
		}
	}
}
