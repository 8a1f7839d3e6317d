package exports

import (
	"os"
	"path/filepath"
	"testing"

	"github.com/doorknock/doorknock/internal/collect/guard"
	"github.com/doorknock/doorknock/internal/plan"
)

func FuzzRead(f *testing.F) {
	f.Add(`{"log":{"entries":[{"request":{"url":"https://a:hunter2@b.example/?token=abcdefgh1","headers":[{"name":"Cookie","value":"sid=0123456789"}],"postData":{"text":"card=4242+4242+4242+4242&email=a%40b.example"}}}]}}`)
	f.Add("{\"id\":1,\"time\":1767607200,\"body\":\"{\\\"cvc\\\":737}\"}\n{\"id\":2,\"msg\":\"Basic YTpi -----BEGIN PRIVATE KEY-----\"}")
	f.Add("Orders\nid;date;page;\n=\"1\";2027-06-30;\"/a\";\ntotal;;;")
	folder := f.TempDir()
	file := plan.Export{File: "export"}
	declared := &plan.Plan{
		Records:  &plan.Records{Traces: []plan.Export{file}, Feedback: &file},
		Findings: map[string]plan.Finding{"SEC-03": {Artifacts: []string{file.File}}},
	}
	f.Fuzz(func(t *testing.T, content string) {
		if err := os.WriteFile(filepath.Join(folder, file.File), []byte(content), 0o600); err != nil {
			t.Fatal(err)
		}
		records, attachments, err := Read(declared, folder, &guard.Redactor{})
		if err == nil && (len(records.Exports) != 2 || attachments[records.Exports[0].Attachment] == nil) {
			t.Errorf("no error, and yet only %+v", records)
		}
	})
}
