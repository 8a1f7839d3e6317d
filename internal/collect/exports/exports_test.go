package exports

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/doorknock/doorknock/internal/collect/guard"
	"github.com/doorknock/doorknock/internal/plan"
)

// read returns all that would be stored of some files.
func read(t *testing.T, planYAML string, files map[string]string) (string, error) {
	t.Helper()
	folder := t.TempDir()
	for name, content := range files {
		if err := os.WriteFile(filepath.Join(folder, name), []byte(content), 0o600); err != nil {
			t.Fatal(err)
		}
	}
	declared, err := plan.Parse([]byte("version: 1\ntarget: shop.example\n"+planYAML), "plan.yaml", plan.Options{})
	if err != nil {
		t.Fatal(err)
	}
	records, attachments, err := Read(declared, folder, &guard.Redactor{})
	return fmt.Sprintf("%v %s", records, attachments), err
}

func TestNothingSensitiveIsStored(t *testing.T) {
	const har = `{"log":{"entries":[{"request":{"method":"POST","url":"https://ann:hunter2@shop.example/u/ann%40example.com?token=inQuery123",
		"headers":[{"name":"X-Api-Key","value":"opaque0123456789abc"}],
		"postData":{"text":"{\"card\":\"4539578763621486\",\"street\":\"4 Mill Lane\",\"ann@example.com\":{\"password\":\"hunter2\"}}"}},"response":{"status":200}}]}}`
	stored, err := read(t, "records:\n  traces: [{file: a.har}]\n  orders: {file: o.csv}\n  feedback: {file: f.csv}\nfindings:\n  SEC-03: {artifacts: [b.txt]}", map[string]string{
		"a.har": har,
		"o.csv": "id,mandate,payment\no1,opaque0123456789abc,4539578763621486",
		"f.csv": "id,customer,blocker\nf1,Ann Smith,I live at 4 Mill Lane",
		"b.txt": `{"headers":[{"name":"X-Api-Key","value":"another0123456789"}],"id":"opaque0123456789abc"}`,
	})
	if err != nil || !strings.Contains(stored, `"kind":"card number","pointer":"/request/postData/text/card"`) {
		t.Fatalf("got %v: %s", err, stored)
	}
	for _, sensitive := range []string{"hunter2", "example.com", "inQuery123", "opaque0123", "another0123", "45395787", "Mill Lane", "Smith"} {
		if strings.Contains(stored, sensitive) {
			t.Errorf("%q is stored: %s", sensitive, stored)
		}
	}
}

func TestMistakesAreNamed(t *testing.T) {
	files := map[string]string{"f.csv": "id,date\nf1,2027-06-30\nf2,01/02/2027"}
	for section, want := range map[string]string{
		"orders: {file: gone.csv}":                      "records.orders: gone.csv: there is no such file",
		"orders: {file: .}":                             "not an ordinary file",
		"orders: {file: f.csv, fields: {agnet: x}}":     `"agnet" is not a field of orders; choose from agent,`,
		"orders: {file: f.csv, fields: {agent: Bot}}":   `no record has "Bot"`,
		`orders: {file: f.csv, fields: {agent: "$[["}}`: "not a valid JSONPath",
		"feedback: {file: f.csv}":                       `f.csv: line 3: the field "at" is not a time`,
		"necessary: {mail: To reply.}":                  `"mail" is not a kind of personal data`,
	} {
		if _, err := read(t, "records:\n  "+section, files); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: got %v, want %q", section, err, want)
		}
	}
}

func TestEveryUsualFieldHasNamesAndAWayToBeKept(t *testing.T) {
	for kind, fields := range usualFields() {
		for name, f := range fields {
			if len(f.Names) == 0 || !slices.Contains([]string{keepText, keepURL, keepTime, keepPerson, keepFlag, keepPresence}, f.Keep) {
				t.Errorf("%s.%s: %+v", kind, name, f)
			}
		}
	}
}
