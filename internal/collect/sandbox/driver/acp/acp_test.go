package acp_test

import (
	"fmt"
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"

	"github.com/doorknock/doorknock/internal/collect/guard"
	"github.com/doorknock/doorknock/internal/collect/sandbox"
	"github.com/doorknock/doorknock/internal/collect/sandbox/driver/acp"
	"github.com/doorknock/doorknock/internal/collect/sandbox/transport"
	"github.com/doorknock/doorknock/internal/evidence"
	"github.com/doorknock/doorknock/internal/plan"
	"github.com/doorknock/doorknock/internal/site"
)

var versions = []string{"2025-09-29", "2025-12-12", "2026-01-16", "2026-01-30", "2026-04-17"}

const tea = "product: sencha\nvalues: {currency: JPY}\n"

func configure(t *testing.T, planYAML string, try func(*sandbox.Trial)) sandbox.Config {
	t.Helper()
	declared, err := plan.Parse([]byte(planYAML), "plan.yaml", plan.Options{})
	if err != nil {
		t.Fatal(err)
	}
	loopback, _ := guard.ParseRange("127.0.0.0/8")
	config := guard.Config{}
	config.Policy.Ranges = append(config.Policy.Ranges, loopback)
	client := guard.New(config)
	t.Cleanup(client.Close)
	return sandbox.Config{
		Plan: declared, Flagged: true, Client: client, Site: &site.Site{Bundle: &evidence.Bundle{Target: declared.Target}},
		Binders:     []sandbox.Binder{acp.Bind, transport.Binder(nil)},
		Experiments: []sandbox.Experiment{{Name: "try", Needs: []string{sandbox.Commit}, Run: func(l *sandbox.Lab) { l.Trial("only", try) }}},
	}
}

// drive runs one trial after a first purchase has worked.
func drive(t *testing.T, planYAML string, try func(*sandbox.Trial)) evidence.Sandbox {
	t.Helper()
	observed := sandbox.Run(t.Context(), configure(t, planYAML, try))
	if observed.Closed != nil {
		t.Fatalf("closed: %+v", observed.Closed)
	}
	if obstacle := observed.Experiment("try").Obstacle; obstacle != nil {
		t.Fatalf("no first purchase: %+v", obstacle)
	}
	return observed
}

func expect(t *testing.T, call evidence.Call, outcome evidence.Outcome, code string) {
	t.Helper()
	if call.Outcome != outcome || call.Code != code {
		t.Errorf("%s was %s, want %s %s", call.Role, call.Describe(), outcome, code)
	}
}

// useEveryRole makes only requests that the protocol allows.
func useEveryRole(t *testing.T) func(*sandbox.Trial) {
	return func(trial *sandbox.Trial) {
		cart := trial.Call(sandbox.Request{Role: sandbox.Cart, Variant: sandbox.Vary})
		values := sandbox.After(nil, cart).With("quantity", 3)
		for _, role := range []string{sandbox.Update, sandbox.Review} {
			if call := trial.Call(sandbox.Request{Role: role, Values: values}); call.State != "ready_for_payment" {
				t.Errorf("%s was %s, in the state %s", role, call.Describe(), call.State)
			}
		}
		expect(t, trial.Call(sandbox.Request{Role: sandbox.Commit, Values: values.With("payment", "")}), evidence.Refused, "payment_declined")
		order := trial.Call(sandbox.Request{Role: sandbox.Commit, Values: values, Variant: sandbox.Vary})
		if status := trial.Call(sandbox.Request{Role: sandbox.Status, Values: sandbox.After(nil, order)}); order.ID == "" || status.ID != order.ID || status.State != "completed" {
			t.Errorf("the order %q reads as %q, %s", order.ID, status.ID, status.State)
		}
		values, _ = trial.Fixture(nil)
		expect(t, trial.Call(sandbox.Request{Role: sandbox.Abandon, Values: values}), evidence.Accepted, "")
	}
}

func TestEveryVersionIsFoundAndDriven(t *testing.T) {
	for _, version := range versions {
		merchant := (&shop{version: version}).open(t)
		if observed := drive(t, merchant.plan(tea), useEveryRole(t)); observed.Version != version || merchant.orders != 2 {
			t.Errorf("%s was driven as %s, with %d orders", version, observed.Version, merchant.orders)
		}
		for _, call := range merchant.log {
			if call.header.Get("Request-Id") == "" || (call.header.Get("Idempotency-Key") != "") != (call.method == http.MethodPost) {
				t.Errorf("%s %s has the header %v", call.method, call.action, call.header)
			}
		}
	}
}

func TestARepeatHasTheSameBytesAndOneEffect(t *testing.T) {
	for _, merchant := range []*shop{{version: versions[0]}, {version: versions[4], slow: true}, {version: versions[4], forgetful: true}} {
		drive(t, merchant.open(t).plan(tea), func(trial *sandbox.Trial) {
			values, _ := trial.Fixture(nil)
			request := sandbox.Request{Role: sandbox.Commit, Values: values, Key: sandbox.NewKey()}
			count := trial.Count("repeats", sandbox.Effects, func() {
				for _, call := range trial.Together(3, request) {
					expect(t, call, evidence.Accepted, "")
				}
			})
			if want := map[bool]int{false: 1, true: 3}[merchant.forgetful]; len(count.Added) != want || count.Changed != 0 {
				t.Errorf("counted %+v, want %d added", count, want)
			}
			reads := len(merchant.calls(""))
			if trial.Count("nothing", sandbox.Effects, func() {}); len(merchant.calls("")) != reads {
				t.Error("a session that was not touched was read again")
			}
			if request.Variant = sandbox.Vary; !merchant.forgetful {
				expect(t, trial.Call(request), evidence.Refused, "idempotency_conflict")
			}
		})
		if sent := merchant.calls("complete"); sent[1].body != sent[2].body || sent[1].body != sent[3].body {
			t.Errorf("the repeats differ: %v", sent)
		}
	}
}

func TestAnOrderBehindARefusalIsCounted(t *testing.T) {
	drive(t, (&shop{version: versions[0], sly: true}).open(t).plan(tea), func(trial *sandbox.Trial) {
		values, _ := trial.Fixture(nil)
		count := trial.Count("unpaid", sandbox.Effects, func() {
			expect(t, trial.Call(sandbox.Request{Role: sandbox.Commit, Values: values.With("payment", "")}), evidence.Refused, "payment_declined")
		})
		if len(count.Added) != 1 {
			t.Errorf("counted %+v", count)
		}
		expect(t, trial.Call(sandbox.Request{Role: sandbox.Effects, As: "other"}), evidence.NotSent, "")
	})
}

func TestQuantitiesTakeTheMerchantsForm(t *testing.T) {
	for _, c := range []struct {
		merchant *shop
		two      string
		invalid  evidence.Outcome
	}{
		{&shop{}, `[{"id":"sencha"},{"id":"sencha"}]`, evidence.Refused},
		{&shop{wantsQuantity: true}, `[{"id":"sencha","quantity":2}]`, evidence.Refused},
		{&shop{ignoresQuantity: true}, `[{"id":"sencha"},{"id":"sencha"}]`, evidence.Failed},
	} {
		c.merchant.version = versions[3]
		drive(t, c.merchant.open(t).plan(tea), func(trial *sandbox.Trial) {
			trial.Call(sandbox.Request{Role: sandbox.Cart, Variant: sandbox.Vary, Set: object{"$.locale": "ja"}, Header: http.Header{"Request-Id": {"mine"}}})
			sent := c.merchant.calls("create")
			if last := sent[len(sent)-1]; !strings.Contains(last.body, c.two+`,"locale":"ja"`) || last.header.Get("Request-Id") != "mine" {
				t.Errorf("sent %+v, want %s", last, c.two)
			}
			if call := trial.Call(sandbox.Request{Role: sandbox.Cart, Variant: sandbox.Invalid}); call.Outcome != c.invalid {
				t.Errorf("a quantity of -1 was %s, want %s", call.Describe(), c.invalid)
			}
		})
	}
}

func TestWhatIsMissingIsOneCause(t *testing.T) {
	merchant := (&shop{version: versions[4]}).open(t)
	for more, want := range map[string]string{
		"":                "names no product",
		"product: sencha": "needs a currency",
		"values: {api_base: \"https://live.example/acp\"}": `"https://live.example", which is not in sandbox.origins`,
		"values: {api_version: newest}":                    "not the date of a release",
		"values: {item_quantity: both}":                    "neither repeat nor field",
	} {
		closed := sandbox.Run(t.Context(), configure(t, merchant.plan(more), nil)).Closed
		if closed == nil || !closed.Broken || !strings.Contains(closed.Cause, want) || closed.PlanLines == "" {
			t.Errorf("%q gave %+v, want %s", more, closed, want)
		}
	}
	if outlines, closed := sandbox.DryRun(t.Context(), configure(t, merchant.plan(""), nil)); closed != nil || !strings.Contains(fmt.Sprint(outlines), "/checkout_sessions/{id}/complete") {
		t.Errorf("a dry run gave %v, %+v", outlines, closed)
	}
	if sent := merchant.calls("create"); len(sent) > 0 {
		t.Errorf("sessions were made: %v", sent)
	}
}

func TestDiscoveryNamesTheBaseAndVersion(t *testing.T) {
	merchant := (&shop{version: versions[3]}).open(t)
	front := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, _ *http.Request) {
		fmt.Fprintf(w, `{"protocol":{"name":"acp","version":"2099-01-01","supported_versions":["2025-09-29","2026-01-30","2099-01-01"]},
"api_base_url":"%s/","capabilities":{"supported_currencies":["jpy"]}}`, merchant.URL)
	}))
	defer front.Close()
	declared := strings.NewReplacer("target: "+merchant.URL, "target: "+front.URL, "origins: [", "origins: ["+front.URL+", ").Replace(merchant.plan("product: sencha"))
	if observed := drive(t, declared, func(*sandbox.Trial) {}); observed.Version != versions[3] {
		t.Errorf("the version is %s", observed.Version)
	}
}
