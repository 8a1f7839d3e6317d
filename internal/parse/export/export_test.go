package export

import (
	"encoding/json"
	"fmt"
	"strings"
	"testing"

	"golang.org/x/text/encoding/unicode"
)

func TestEveryFormGivesTheSameRecords(t *testing.T) {
	wide, _ := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String("id\tstate\r\na\tpaid\r\nb\tsent\r\n")
	for name, c := range map[string]struct{ content, lastPlace string }{
		"CSV":             {"id,state\na,paid\nb,sent", "line 3"},
		"a spreadsheet's": {"\ufeffsep=;\r\nOrders, \"June\";;\r\n\r\nid;state;\r\n\"a\"; paid;\r\n;;\r\nid;state;\r\nb;sent;\r\n", "line 8"},
		"UTF-16":          {wide, "line 3"},
		"JSON Lines":      {"\ufeff{\"id\":\"a\",\"state\":\"paid\"}\r\n\r\n{\"id\":\"b\",\"state\":\"sent\"}\r\n", "line 3"},
		"a list":          {`[{"id":"a","state":"paid"},{"id":"b","state":"sent"}]`, "entry 2"},
		"a wrapped list":  {`{"count":2,"data":[{"id":"a","state":"paid"},{"id":"b","state":"sent"}]}`, "entry 2"},
		"HAR":             {`{"log":{"pages":[],"entries":[{"id":"a","state":"paid"},{"id":"b","state":"sent"}]}}`, "entry 2"},
	} {
		rows, err := Parse([]byte(c.content), Options{Columns: []string{"id", "state"}})
		got := ""
		for _, row := range rows {
			got += fmt.Sprint(row.Value["id"], "=", row.Value["state"], " ")
		}
		if err != nil || got != "a=paid b=sent " || rows[1].Place != c.lastPlace {
			t.Errorf("%s: got %v, %v", name, rows, err)
		}
	}
}

func TestErrorsNameTheLineAndQuoteNothing(t *testing.T) {
	for content, want := range map[string]string{
		" \n":               "empty",
		"PK\x03\x04hunter2": "not a text file",
		"{\"id\":1}\n{\"id\":hunter2}\n{\"id\":3}": "line 2: this is not valid JSON",
		"{\"id\":1}\n{\"id\":\"hunter2":            "line 2: the JSON that starts here is cut short",
		"[\n{\"id\":1},\n{hunter2}]":               "line 3: this is not valid JSON",
		"{\"id\":1}\n\"hunter2\"":                  "line 2: a record must be a JSON object",
		`{"a":[{}],"b":[{}]}`:                      "several lists",
		"Title\nid,state\na,\"hunter2\nb,sent":     "line 3: a quotation mark",
		"id,state\na,paid,hunter2":                 "line 2: the row has 3 cells",
		"a,hunter2\nb,sent":                        "no row names a known column",
	} {
		_, err := Parse([]byte(content), Options{Columns: []string{"id"}})
		if err == nil || !strings.Contains(err.Error(), want) || strings.Contains(err.Error(), "hunter2") {
			t.Errorf("%q: got %v, want %q", content, err, want)
		}
	}
}

func TestSecrets(t *testing.T) {
	for record, want := range map[string]string{
		`{"card":{"number":4539578763621486}}`:                              "card number",
		`{"msg":"declined 4539 5787 6362 1486 12/29"}`:                      "card number",
		`{"msg":"It was 3782-822463-10005."}`:                               "card number",
		`{"payment_id":"4242424242424242"}`:                                 "card number",
		`{"body":"{\"cvc\":\"737\"}"}`:                                      "security code",
		`{"text":"Y3Z2PTczNyZhPTE=","encoding":"base64"}`:                   "security code",
		`{"headers":[{"name":"Authorization","value":"Bearer k3J9sd8f2"}]}`: "token",
		`{"msg":"sent Authorization: Bearer k3J9sd8f2 to the API"}`:         "token",
		`{"url":"/a?x=1&api_key=k3J9sd8f2"}`:                                "token",
		`{"cookie":"theme=dark; session_id=k3J9sd8f2"}`:                     "token",
		`{"note":"eyJhbGciOiJub25lIn0.eyJzdWIiOiIxIn0.c2ln"}`:               "token",
		`{"db":"postgres://shop:hunter2@db/shop"}`:                          "password",

		`{"order_id":"4539578763621486","url":"/orders/4539578763621486"}`:      "",
		`{"msg":"order 4539578763621486 took 0.4539578763621486 s"}`:            "",
		`{"a":1798193188004,"b":1798193188000008,"c":"20261225100621"}`:         "",
		`{"a":"4539578763621487","b":"ord_4539578763621486"}`:                   "",
		`{"authorization":"Bearer [REDACTED]","token":"tok_****4242"}`:          "",
		`{"next_page_token":"k3J9sd8f2","token_id":"k3J9sd8f2","cvc":"***"}`:    "",
		`{"authorization":"auth_9f8e7d6c","msg":"Bearer token: required."}`:     "",
		`{"www-authenticate":"Bearer realm=\"shop\"","title":"Basic T-shirt2"}`: "",
	} {
		rows, err := Parse([]byte(record), Options{Items: "$"})
		if err != nil {
			t.Fatal(err)
		}
		got := ""
		for _, leaf := range Leaves(rows[0].Value) {
			for _, secret := range Secrets(leaf) {
				if !secret.Masked {
					got += secret.Kind
				}
			}
		}
		if got != want {
			t.Errorf("%s: got %q, want %q", record, got, want)
		}
	}
}

func TestMask(t *testing.T) {
	var masker Masker
	masker.Add("opaque-value-17", 6)
	got := masker.Mask("amira@example.com paid with 4539 5787 6362 1486, cvc=737 and opaque-value-17, by agent@1.2", "#")
	if want := "# paid with #, cvc=# and #, by agent@1.2"; got != want {
		t.Errorf("got %q", got)
	}
}

func TestNamesInTheWordListsAreFolded(t *testing.T) {
	names, _ := json.Marshal([]any{words().SecretEndings["token"], words().NotSecret, words().SessionCookies, words().NumberEndings})
	if strings.ContainsAny(string(names), "_- ABCDEFGHIJKLMNOPQRSTUVWXYZ") || strings.Contains(string(names), "null") {
		t.Errorf("got %s", names)
	}
	for kind, endings := range words().PersonalEndings {
		for _, ending := range endings {
			if got := PersonalKind(Leaf{Path: []string{Fold(ending)}, Text: "x"}); got != kind {
				t.Errorf("%s is %q, want %q", ending, got, kind)
			}
		}
	}
}
