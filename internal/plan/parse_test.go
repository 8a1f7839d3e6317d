package plan

import (
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"reflect"
	"strings"
	"testing"

	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/unicode"
)

const examplePath = "testdata/example.yaml"

func environment(values map[string]string) func(string) (string, bool) {
	return func(name string) (string, bool) {
		value, set := values[name]
		return value, set
	}
}

func mustParse(t *testing.T, content string, options Options) *Plan {
	t.Helper()
	parsed, err := Parse([]byte(content), "plan.yaml", options)
	if err != nil {
		t.Fatal(err)
	}
	return parsed
}

func example(t testing.TB) string {
	t.Helper()
	content, err := os.ReadFile(examplePath)
	if err != nil {
		t.Fatal(err)
	}
	return string(content)
}

func asJSON(t *testing.T, value any) string {
	t.Helper()
	encoded, err := json.Marshal(value)
	if err != nil {
		t.Fatal(err)
	}
	return string(encoded)
}

func TestExample(t *testing.T) {
	parsed, err := Load(examplePath, Options{Sandbox: true, LookupEnv: environment(map[string]string{"BUYER_TOKEN": "tok-1\n", "OTHER_TOKEN": "a: [b\" #"})})
	if err != nil {
		t.Fatal(err)
	}
	for want, got := range map[string]any{
		`{"authorized_by":"Operations team","origins":["https://staging.bikes.example"],"expires":"2027-06-30"}`:          parsed.Sandbox,
		`{"buyer":{"headers":{"Authorization":"Bearer tok-1"}},"other":{"headers":{"Authorization":"Bearer a: [b\" #"}}}`: parsed.Principals,
		`{"method":"POST","url":"/deposits","json":{"amount":2000,"booking":"b1"}}`:                                       parsed.Actions["commit"].HTTP,
		`{"$.amount":-1}`: parsed.Actions["commit"].Invalid,
		`{"act.effects-stated":{"mark":"not_met","note":"The refund rule is only in a PDF."}}`: parsed.Jobs[0].Marks,
	} {
		if asJSON(t, got) != want {
			t.Errorf("got %s, want %s", asJSON(t, got), want)
		}
	}
}

func TestEverySpellingOfAFileReadsAlike(t *testing.T) {
	text := example(t)
	want := mustParse(t, text, Options{})
	utf16, _ := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(text)
	legacy, _ := charmap.Windows1252.NewEncoder().String(text)
	tabbed, _ := json.MarshalIndent(want, "", "\t")
	for name, content := range map[string]string{
		"byte order mark": "\ufeff" + text, "UTF-16": utf16, "Windows-1252": legacy,
		"CRLF": strings.ReplaceAll(text, "\n", "\r\n"), "CR": strings.ReplaceAll(text, "\n", "\r"),
		"document markers": "---\n" + text + "---\n", "JSON": asJSON(t, want), "JSON with tabs": string(tabbed),
	} {
		if got := mustParse(t, content, Options{}); !reflect.DeepEqual(got, want) {
			t.Errorf("%s: got %s", name, asJSON(t, got))
		}
	}
	if got := mustParse(t, `{"$schema":"s.json","version":1,"required_fields":["\ud83d\ude00\/"]}`, Options{}); got.RequiredFields[0] != "😀/" {
		t.Errorf("JSON escapes gave %q", got.RequiredFields)
	}
}

func TestScalarsKeepTheirText(t *testing.T) {
	parsed := mustParse(t, `version: 1
actions:
  a: {command: [2027-11-14, 007, 1.10, yes, no, true, null, "", 0x1F, "$${HOME}", $HOME]}
  b: {http: {url: /, json: [2027-11-14, 007, 1.10, yes, true, "true", "5", !!str 6, null, 123456789012345678901234567890, 12:30]}}
`, Options{})
	if got, want := asJSON(t, parsed.Actions["a"].Command), `["2027-11-14","007","1.10","yes","no","true","null","","0x1F","${HOME}","$HOME"]`; got != want {
		t.Errorf("got %s, want %s", got, want)
	}
	stored, err := Stored([]byte(asJSON(t, parsed)))
	if err != nil {
		t.Fatal(err)
	}
	if got, want := asJSON(t, stored.Actions["b"].HTTP.JSON), `["2027-11-14","007",1.10,"yes",true,"true","5","6",null,123456789012345678901234567890,"12:30"]`; got != want {
		t.Errorf("got %s, want %s", got, want)
	}
}

func TestAnchorsAndMerges(t *testing.T) {
	parsed := mustParse(t, `version: 1
x-post: &post {method: POST, url: /first}
x-put: &put {method: PUT, json: [1]}
actions:
  a: {http: {url: /own, <<: [*post, *put]}}
  b: {http: *post}
`, Options{})
	want := `{"a":{"http":{"method":"POST","url":"/own","json":[1]}},"b":{"http":{"method":"POST","url":"/first"}}}`
	if got := asJSON(t, parsed.Actions); got != want {
		t.Errorf("got %s", got)
	}
}

func TestVariablesOfTheSandboxAreNeededOnlyThere(t *testing.T) {
	if got := mustParse(t, example(t), Options{}).Secrets(); len(got) > 0 {
		t.Errorf("unset variables gave the secrets %q", got)
	}
	_, err := Parse([]byte(example(t)), "plan.yaml", Options{Sandbox: true, LookupEnv: environment(map[string]string{"OTHER_TOKEN": ""})})
	for _, want := range []string{"line 24: principals.buyer.headers.Authorization: the environment variable BUYER_TOKEN", "line 25: principals.other"} {
		if err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}

func TestLargePlan(t *testing.T) {
	var text strings.Builder
	text.WriteString("version: 1\nnot_applicable:\n")
	const entries = 50_000
	for i := range entries {
		fmt.Fprintf(&text, "  C-%d: Reason\n", i)
	}
	if got := len(mustParse(t, text.String(), Options{}).NotApplicable); got != entries {
		t.Errorf("read %d entries", got)
	}
	_, err := Parse([]byte(text.String()), "plan.yaml", Options{DeepChecks: []string{"LOC-03"}})
	if lines := strings.Split(err.Error(), "\n"); len(lines) != maxListed+1 || !strings.Contains(lines[maxListed], "more mistakes") {
		t.Errorf("got %d lines", len(lines))
	}
}

func TestLoadNamesAMissingFile(t *testing.T) {
	if _, err := Load("testdata/absent.yaml", Options{}); !errors.Is(err, os.ErrNotExist) || !strings.Contains(err.Error(), "absent.yaml") {
		t.Errorf("got %v", err)
	}
}

func FuzzParse(f *testing.F) {
	for _, seed := range []string{example(f), `{"version":1}`, "version: 1\nx-a: &a {b: *a, <<: *a}", "version: 1\ntarget: u:${A}@${A}/?key=$${A}"} {
		f.Add([]byte(seed))
	}
	const secret = "zq7-4417-secret"
	f.Fuzz(func(t *testing.T, content []byte) {
		parsed, err := Parse(content, "plan.yaml", Options{LookupEnv: func(string) (string, bool) { return secret, true }})
		if err != nil {
			var mistakes *Mistakes
			if !errors.As(err, &mistakes) || mistakes.List[0].Line < 1 || strings.Contains(err.Error(), secret) {
				t.Fatalf("bad error: %v", err)
			}
			return
		}
		if _, err := Stored([]byte(asJSON(t, parsed.WithoutSecrets("[redacted]")))); err != nil {
			t.Fatal(err)
		}
	})
}
