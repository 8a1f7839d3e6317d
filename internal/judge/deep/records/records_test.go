package records_test

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/doorknock/doorknock/internal/collect/exports"
	"github.com/doorknock/doorknock/internal/collect/guard"
	"github.com/doorknock/doorknock/internal/evidence"
	"github.com/doorknock/doorknock/internal/judge/deep"
	"github.com/doorknock/doorknock/internal/judge/deep/check"
	"github.com/doorknock/doorknock/internal/judge/deep/records"
	"github.com/doorknock/doorknock/internal/plan"
	"github.com/doorknock/doorknock/internal/report"
	"github.com/doorknock/doorknock/internal/site"
)

// files holds each export's content under its kind.
type files map[string]string

func judge(t *testing.T, id string, exported files, declarations string, calls ...evidence.Call) report.Check {
	t.Helper()
	folder, text := t.TempDir(), "version: 1\ntarget: shop.example\nrecords:\n  smallest_group: 2\n  "+declarations+"\n"
	for kind, content := range exported {
		if err := os.WriteFile(filepath.Join(folder, kind), []byte(content), 0o600); err != nil {
			t.Fatal(err)
		}
		text += strings.Replace(fmt.Sprintf("  %s: {file: %[1]s}\n", kind), "{file: traces}", "[{file: traces}]", 1)
	}
	declared, err := plan.Parse([]byte(text), "plan.yaml", plan.Options{})
	if err != nil {
		t.Fatal(err)
	}
	bundle := &evidence.Bundle{Target: "https://shop.example/", CheckedAt: time.Date(2027, 6, 30, 12, 0, 0, 0, time.UTC)}
	if bundle.Records, bundle.Attachments, err = exports.Read(declared, folder, &guard.Redactor{}); err != nil {
		t.Fatal(err)
	}
	if len(calls) > 0 {
		bundle.Sandbox.Experiments = []evidence.Experiment{{Trials: []evidence.Trial{{Calls: calls}}}}
	}
	in, finding := &check.Input{Site: &site.Site{Bundle: bundle}, Plan: declared}, check.Finding{}
	for _, c := range records.Checks {
		if c.ID == id {
			c.Judge(in, &finding)
		}
	}
	return deep.Settle(deep.Rule{ID: id, Access: deep.Audit}, finding, in)
}

func har(url, header, answer string) string {
	return fmt.Sprintf(`{"log":{"entries":[{"request":{"method":"GET","url":%q,"headers":[{"name":%q,"value":"Bearer ***"}]},
		"response":{"status":200,"content":{"text":%q}}}]}}`, url, header, answer)
}

func TestChecks(t *testing.T) {
	const (
		pass, fail, unknown = report.Pass, report.Fail, report.Unknown

		private   = "private: [/v2/bookings]"
		bookings  = "https://shop.example/v2/bookings/7"
		requests  = "Request ID;Client ID;User Agent;Auth method\n"
		order     = "Order number;Request ID\n7;r1"
		chain     = "id,grant,cart_id,client,charge_id,charge_status\n"
		changes   = "order,to\n7,confirmed\n7,cancelled"
		confirmed = "id,order,topic\ne1,7,orders/confirmed\ne1,7,orders/confirmed\n"
		kept      = "keeps_no_feedback: true\n  retention: {traces_days: 7}"
		deleted   = "user,exported,deleted\nann,2027-06-28,2027-06-29"
		heard     = "id,user,source,topic\n1,ann,agent,tax\n2,ann,agent,tax\n3,bo,agent,tax\n4,bot,simulation,tax\n5,cy,agent,size"
		header    = "page,blocker,source,evidence,outcome,order\n"
	)
	nine := header + strings.Repeat("/a,No price,agent,r1,blocked,\n", 9)
	for _, c := range []struct {
		id, name     string
		want         report.Result
		files        files
		declarations string
	}{
		{"AUTH-04", "masked", pass, files{"traces": har(bookings+"?token=***", "Authorization", "{}")}, ""},
		{"AUTH-04", "a card", fail, files{"traces": har(bookings, "Authorization", `{"pan":"4539578763621486"}`)}, ""},
		{"AUTH-04", "no entries", unknown, files{"traces": `{"log":{"entries":[]}}`}, ""},
		{"SEC-03", "sound", pass, files{"traces": har(bookings, "Authorization", "{}")}, private},
		{"SEC-03", "loopback", pass, files{"traces": har("http://localhost:81/v2/bookings", "Authorization", "{}")}, private},
		{"SEC-03", "plain HTTP", fail, files{"traces": har("http://shop.example/v2/bookings", "Authorization", "{}")}, private},
		{"SEC-03", "a secret in an answer", fail, files{"traces": har(bookings, "Authorization", `{"api_key":"k3J9sd8f2"}`)}, private},
		{"SEC-03", "served to anyone", fail, files{"traces": "url,status,auth\n" + bookings + ",200,none"}, private},
		{"SEC-03", "credentials stripped", unknown, files{"traces": har(bookings, "Accept", "{}")}, private},
		{"SEC-03", "any cookie", fail, files{"traces": "url,status,auth,cookie\n" + bookings + ",200,,theme=dark"}, private},
		{"SEC-03", "a session", pass, files{"traces": "url,status,auth,cookie\n" + bookings + ",200,,sid=***"}, private},
		{"SEC-03", "no status", unknown, files{"traces": "url,status,auth\n" + bookings + ",n/a,"}, private},
		{"SEC-03", "no scheme", unknown, files{"traces": "path,status,auth\n/v2/bookings,200,oauth"}, private},
		{"SEC-03", "nothing known to be private", unknown, files{"traces": har(bookings, "Authorization", "{}")}, ""},
		{"OPS-01", "linked", pass, files{"traces": requests + "r1;c9;Bot/1;oauth", "orders": order}, ""},
		{"OPS-01", "a User-Agent", fail, files{"traces": requests + "r1;c9;Bot/1;user-agent", "orders": order}, ""},
		{"OPS-01", "another period", unknown, files{"traces": requests + "r2;c9;Bot/1;oauth", "orders": order}, ""},
		{"OPS-04", "whole", pass, files{"orders": chain + "7,g1,c1,a1,ch1,paid"}, ""},
		{"OPS-04", "a row of totals", pass, files{"orders": chain + "7,g1,c1,a1,ch1,paid\nTotal,,,,,"}, ""},
		{"OPS-04", "no payment", fail, files{"orders": chain + "7,g1,c1,a1,NULL,paid"}, ""},
		{"OPS-04", "a token for a reference", fail, files{"orders": chain + "7,eyJhbGciOiJub25lIn0.eyJzdWIiOiIxIn0.c2ln,c1,a1,ch1,paid"}, ""},
		{"OPS-04", "other names", unknown, files{"orders": order}, ""},
		{"EVT-04", "a repeated delivery", pass, files{"changes": changes, "events": confirmed + "e2,7,order_canceled"}, ""},
		{"EVT-04", "no event", fail, files{"changes": changes, "events": confirmed}, ""},
		{"EVT-04", "no change", fail, files{"changes": changes, "events": confirmed + "e2,7,canceled\ne3,8,canceled"}, ""},
		{"EVT-04", "another word", unknown, files{"changes": changes, "events": confirmed + "e2,7,voided"}, ""},
		{"EVT-04", "a mapped word", pass, files{"changes": changes, "events": confirmed + "e2,7,voided"}, "event_states: {voided: cancelled}"},
		{"PRIV-01", "needed", pass, files{"traces": `{"body":{"phone":"1"},"response":{"dob":"x"}}`}, kept + "\n  necessary: {phone: To text.}"},
		{"PRIV-01", "needless", fail, files{"traces": `{"url":"/a?date_of_birth=1990"}`}, kept + "\n  necessary: {phone: To text.}"},
		{"PRIV-01", "undeclared", unknown, files{"traces": `{"body":{"phone":"1"}}`}, kept},
		{"PRIV-01", "no bodies", unknown, files{"traces": `{"url":"/a"}`}, kept},
		{"PRIV-03", "came back", pass, files{"traces": "ts,user\n2027-06-30,ann", "deletions": deleted}, kept},
		{"PRIV-03", "not deleted", fail, files{"traces": "ts,user\n2027-06-27,Ann", "deletions": deleted}, kept},
		{"PRIV-03", "too old", fail, files{"traces": "ts,user\n2027-06-01,bo\n2027-06-27,bo", "deletions": deleted}, kept},
		{"PRIV-03", "an old export", unknown, files{"traces": "ts,user\n2027-06-01,bo", "deletions": deleted}, kept},
		{"PRIV-03", "a dated export", pass, files{"traces": "ts,user\n2027-06-01,bo", "deletions": deleted}, kept + "\n  exported_on: 2027-06-02"},
		{"PRIV-04", "recounted", pass, files{"feedback": heard, "figures": "topic,users,reports\ntax,2,3\nsize,<2,<2\nTotal,3,4"}, ""},
		{"PRIV-04", "repeats as people", fail, files{"feedback": heard, "figures": "topic,users\ntax,3"}, ""},
		{"PRIV-04", "one person", fail, files{"feedback": heard, "figures": "topic,users\nsize,1"}, ""},
		{"FDBK-02", "ten", pass, files{"feedback": nine + "/a,b,agent,r1,bought,7", "orders": order}, ""},
		{"FDBK-02", "no such order", fail, files{"feedback": nine + "/a,b,agent,r1,bought,8", "orders": order}, ""},
		{"FDBK-02", "nine", unknown, files{"feedback": nine}, ""},
	} {
		if got := judge(t, c.id, c.files, c.declarations); got.Result != c.want || got.Untried {
			t.Errorf("%s, %s: got %s, want %s: %s %+v", c.id, c.name, got.Result, c.want, got.Detail, got.Failures)
		}
	}
}

func TestWithoutRecordsEveryCheckIsUntried(t *testing.T) {
	for _, c := range records.Checks {
		got := judge(t, c.ID, nil, "")
		_, err := plan.Parse([]byte("version: 1\ntarget: shop.example\n"+got.PlanLines), "plan.yaml", plan.Options{})
		if !got.Untried || !strings.HasPrefix(got.PlanLines, "records:") || err != nil {
			t.Errorf("%v: %+v", err, got)
		}
	}
}

func TestAnEchoedCredentialFailsWithoutAnExport(t *testing.T) {
	call := evidence.Call{Role: "commit", Outcome: evidence.Accepted, Artifacts: []string{"exchanges/1.json"}}
	if got := judge(t, "AUTH-04", nil, "", call); got.Result != report.Unknown {
		t.Errorf("clean answers alone: %+v", got)
	}
	call.Echoed = true
	if got := judge(t, "AUTH-04", nil, "", call); got.Result != report.Fail {
		t.Errorf("an echo: %+v", got)
	}
}
