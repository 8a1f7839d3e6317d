package golden

import (
	"archive/zip"
	"bytes"
	"fmt"
	"io/fs"
	"strings"
	"testing"
	"time"

	"github.com/doorknock/doorknock/internal/bundle"
	"github.com/doorknock/doorknock/internal/evidence"
)

func TestTheLayoutOfABundle(t *testing.T) {
	const home = "https://salon.example/"
	at := time.Date(2027, 1, 5, 10, 0, 0, 0, time.UTC)
	collected := &evidence.Bundle{
		FormatVersion: evidence.FormatVersion, Kind: evidence.KindDeep, Collector: "1.0.0", Target: home, Home: home, CheckedAt: at,
		Settings: evidence.Settings{MaxPages: 100}, Plan: []byte(`{"version": 1}`), Attachments: evidence.Attachments{},
		Pages:    []evidence.Page{{URL: home, Topic: evidence.TopicHome, Status: evidence.PageRead, Exchange: 1}},
		Doors:    []evidence.Door{{Kind: evidence.DoorMCP, URL: home + "mcp", Status: evidence.DoorUnreachable, ObservedAt: at, Exchanges: []evidence.ExchangeID{2}}},
		Problems: []evidence.Problem{{Code: "timeout", URL: home + "mcp", Message: "It timed out.", Hides: true}},
		Exchanges: []*evidence.Exchange{
			{ID: 1, At: at, Milliseconds: 40, Method: "GET", URL: home, Status: 200, Header: evidence.Header{"Content-Type": {"text/html"}}, Body: []byte("<h1>Cut Above</h1>")},
			{ID: 2, At: at, Method: "POST", URL: home + "mcp", RequestBody: []byte(`{"method": "initialize"}`), Signed: true, Error: "timed out"},
		},
	}
	collected.Attachments.Add([]byte("A file that the plan named."), ".txt")
	var saved bytes.Buffer
	check(t, bundle.Write(&saved, collected))
	archive, err := zip.NewReader(bytes.NewReader(saved.Bytes()), int64(saved.Len()))
	check(t, err)
	var layout strings.Builder
	for _, file := range archive.File {
		content, err := fs.ReadFile(archive, file.Name)
		check(t, err)
		fmt.Fprintf(&layout, "-- %s --\n%s\n", file.Name, content)
	}
	matches(t, "printed/bundle.txt", layout.String())
}
