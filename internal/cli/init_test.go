package cli

import (
	"bytes"
	"fmt"
	"html"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/doorknock/doorknock/internal/audit"
	"github.com/doorknock/doorknock/internal/plan"
	"github.com/doorknock/doorknock/schemas"
)

const awkwardWare = `Tent "Ø": ${HOME} $${X} #1 \ {a}, 100%s`

func initSite(t *testing.T) string {
	t.Setenv("DOORKNOCK_CONFIG_DIR", t.TempDir())
	product := func(name, more string) string {
		return fmt.Sprintf(`<h1>%s</h1><p>Only £85.00</p><script type="application/ld+json">{"@context":"https://schema.org","@type":"Product",
"name":%s,%s"offers":{"@type":"Offer","price":"85","priceCurrency":"GBP"}}</script>`, html.EscapeString(name), strconv.Quote(name), more)
	}
	const poles = `"additionalProperty":{"@type":"PropertyValue","name":"Poles\njobs: 1","value":"2"},`
	pages := map[string]string{
		"/":           `<h1>Camp</h1><p>Tents for all weathers</p><a href="/products/1">A</a><a href="/products/2">B</a><a href="/products/3">C</a><a href="/returns">Returns</a>`,
		"/products/1": product(awkwardWare, poles+`"color":"red",`),
		"/products/2": product("Tarp", poles),
		"/products/3": product("Peg", ""),
		"/returns":    `<h1>Returns</h1><p>We like to help.</p><p>Return anything within 30 days. No questions.</p>`,
	}
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if body, found := pages[r.URL.Path]; found {
			fmt.Fprint(w, "<!doctype html><title>Camp</title><p>Free delivery over £50</p>", body)
		} else {
			http.NotFound(w, r)
		}
	}))
	t.Cleanup(server.Close)
	return server.URL
}

func runForInit(t *testing.T, args ...string) (status int, out, errors string) {
	var stdout, stderr bytes.Buffer
	status = Run(t.Context(), args, Console{In: strings.NewReader(""), Out: &stdout, Err: &stderr, Getenv: func(string) string { return "" }})
	return status, stdout.String(), stderr.String()
}

func TestInitDraftsAPlanThatRuns(t *testing.T) {
	address := initSite(t)
	status, drafted, message := runForInit(t, "init", address+"/?token=query-secret", "-H", "X-Key: header-secret")
	parsed, err := plan.Parse([]byte(drafted), "draft", plan.Options{})
	if status != exitDone || err != nil || strings.Contains(drafted, "-secret") {
		t.Fatalf("status %d, %s, %v:\n%s", status, message, err, drafted)
	}
	if want := []string{"name", "price", "currency", "poles jobs 1"}; !slices.Equal(parsed.RequiredFields, want) {
		t.Errorf("required fields are %q, want %q", parsed.RequiredFields, want)
	}
	for _, want := range []plan.Task{
		{Name: "Find a price: " + awkwardWare, Page: "/products/1", Expect: "£85.00"},
		{Name: "Look up: Returns", Page: "/returns", Expect: "Return anything within 30 days"},
	} {
		if !slices.Contains(parsed.TaskSet.Tasks, want) {
			t.Errorf("no task %+v in:\n%s", want, drafted)
		}
	}
	if parsed.Sandbox != nil || parsed.Jobs != nil || parsed.Prompts != nil || parsed.TaskSet.Persona != "" {
		t.Errorf("the draft speaks for the owner:\n%s", drafted)
	}

	assessment, _, err := audit.Deep(t.Context(), "", audit.DeepOptions{Plan: parsed, Options: audit.Options{TrustTarget: true, Browser: audit.BrowserOff}})
	if err != nil {
		t.Fatal(err)
	}
	if got := assessment.Summary.Tasks.Succeeded; got != len(parsed.TaskSet.Tasks) {
		t.Errorf("%d of %d drafted tasks succeed", got, len(parsed.TaskSet.Tasks))
	}

	whole, err := plan.Parse(regexp.MustCompile(`(?m)^#([a-z]|  )`).ReplaceAll([]byte(drafted), []byte("$1")), "uncommented", plan.Options{})
	if err != nil {
		t.Fatal(err)
	}
	if whole.Sandbox == nil || len(whole.Jobs) != 1 || !slices.ContainsFunc(whole.Prompts, func(p plan.Prompt) bool { return p.Product == awkwardWare }) {
		t.Errorf("uncommenting gave %+v", whole)
	}
}

func TestInitKeepsAFileUnlessForced(t *testing.T) {
	address, folder := initSite(t), t.TempDir()
	path, saved := filepath.Join(folder, "plan.yaml"), filepath.Join(folder, "site.zip")
	if err := os.WriteFile(path, []byte("mine"), 0o600); err != nil {
		t.Fatal(err)
	}
	runForInit(t, "scan", address, "--save", saved)
	_, live, _ := runForInit(t, "init", address)
	for _, c := range []struct {
		args             []string
		status           int
		message, content string
	}{
		{[]string{address}, exitBadUsage, "--force", "mine"},
		{[]string{"--force"}, exitBadUsage, "one URL", "mine"},
		{[]string{"--force", address, "--schema"}, exitBadUsage, "not both", "mine"},
		{[]string{"--force", "--evidence", path}, exitBadUsage, "same file", "mine"},
		{[]string{"--force", "--evidence", saved}, exitDone, "Wrote", live},
		{[]string{"--force", "--schema"}, exitDone, "", schemas.Plan},
	} {
		status, _, message := runForInit(t, append([]string{"init", "--output", path}, c.args...)...)
		if content, _ := os.ReadFile(path); status != c.status || !strings.Contains(message, c.message) || string(content) != c.content {
			t.Errorf("%v: status %d, %s, file %.200s", c.args, status, message, content)
		}
	}
}

func TestInitDraftsNothingForAnUnreadableSite(t *testing.T) {
	t.Setenv("DOORKNOCK_CONFIG_DIR", t.TempDir())
	server := httptest.NewServer(http.NotFoundHandler())
	defer server.Close()
	if status, out, _ := runForInit(t, "init", server.URL); status != exitUnreadable || out != "" {
		t.Errorf("status %d, %s", status, out)
	}
}
