package optout

import (
	"net/url"
	"strings"
	"testing"

	"github.com/doorknock/doorknock/internal/parse/robots"
)

func TestRefusals(t *testing.T) {
	const signal, usage = robots.ContentSignal, robots.ContentUsage
	tests := []struct{ field, lines, path, want string }{
		{signal, "search=yes, AI-Train = No,ai-input=no", "/", "ai-train=no ai-input=no"},
		{signal, "search=no, ai-train=yes, use=reference", "/", ""},
		{signal, "ai-train=nope", "/", ""},
		{usage, "train-ai=n;note=1", "/", "train-ai=n"},
		{usage, "Train-AI=n", "/", ""},
		{usage, "train-ai=y\ntrain-ai=n\n/ train-ai=y", "/", "train-ai=n"},
		{usage, "train-ai=n\n/open/ train-ai=y", "/open/a", ""},
		{usage, "/open/ train-ai=y\ntrain-ai=n", "/", "train-ai=n"},
		{usage, "/members/ train-ai=n", "/", ""},
	}
	for _, test := range tests {
		got := ParsePreferences(test.field, strings.Split(test.lines, "\n")).Refusals(&url.URL{Path: test.path})
		if strings.Join(got, " ") != test.want {
			t.Errorf("%s %q at %s: got %q, want %q", test.field, test.lines, test.path, got, test.want)
		}
	}
}

func TestNoAI(t *testing.T) {
	for value, want := range map[string]bool{"index,NoAI": true, "bot: noai, noimageai": true, "noimageai": false, "noindex": false} {
		if NoAI([]string{value}) != want {
			t.Errorf("NoAI(%q) should be %v", value, want)
		}
	}
}

func TestTDMRep(t *testing.T) {
	file := ParseTDMRep([]byte(`[7, {"location":"/open/*","tdm-reservation":0}, {"location":"/","tdm-reservation":"1"}, {"location":"/late","tdm-reservation":0}]`))
	for path, want := range map[string]bool{"/": true, "/open/a": false, "/late": true} {
		if file.Reserves(&url.URL{Path: path}) != want {
			t.Errorf("Reserves(%s) should be %v", path, want)
		}
	}
	for _, content := range []string{"", "[]", `{"ok":true}`, "<html>", `[{"location":"/","tdm-reservation":2}]`} {
		if ParseTDMRep([]byte(content)) != nil {
			t.Errorf("%q was taken for a TDMRep file", content)
		}
	}
}

func FuzzSignals(f *testing.F) {
	for _, seed := range []string{"/a* ai-train=no, =", `[{"location":"/","tdm-reservation":1}]`, "noai"} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, text string) {
		root := &url.URL{Path: "/"}
		if got := ParsePreferences(robots.ContentUsage, []string{text}).Refusals(root); len(got) > 0 && !strings.Contains(text, "=") {
			t.Errorf("%q refuses %q", text, got)
		}
		if ParseTDMRep([]byte(text)).Reserves(root) && !strings.Contains(text, "1") {
			t.Errorf("%q reserves the root", text)
		}
	})
}
