package manifest

import (
	"errors"
	"net/url"
	"strings"
	"testing"
)

func TestDecodeTellsBrokenDocumentsFromOtherContent(t *testing.T) {
	for content, meant := range map[string]bool{
		`{"ucp": {"version": `:                    true,
		` {"ucp": {},}`:                           true,
		`{"ucp":` + strings.Repeat("[", 100_000):  true,
		`<html><script>{"ucp":1}</script></html>`: false,
		`{"status": `:                             false,
		``:                                        false,
	} {
		if _, err := Decode([]byte(content), `"ucp"`); err == nil || errors.Is(err, ErrUnrelated) == meant {
			t.Errorf("Decode(%.40q) = %v; meant as the document: %t", content, err, meant)
		}
	}
}

func TestAddress(t *testing.T) {
	base, _ := url.Parse("https://shop.example/.well-known/ucp")
	for text, want := range map[string]string{
		"/api": "https://shop.example/api", "https://api.example/v1": "https://api.example/v1",
		"": "", "TODO": "", "mailto:a@shop.example": "", "https://": "", "{{endpoint}}": "", "file:///etc": "",
	} {
		if got := Address(text, base); got != want {
			t.Errorf("Address(%q) = %q, want %q", text, got, want)
		}
	}
}

func TestNumber(t *testing.T) {
	for content, want := range map[string]bool{`1.5`: true, `"18.00"`: true, `"Inf"`: false, `""`: false, `null`: false, `[1]`: false} {
		value, _ := Decode([]byte(content), "")
		if _, got := value.Number(); got != want {
			t.Errorf("%s is a number: %t, want %t", content, got, want)
		}
	}
}

func TestQuoteEscapesAndShortens(t *testing.T) {
	got := Quote("\x1b[2J", strings.Repeat("a", 500), "c", "d", "e", "f", "g")
	if strings.Contains(got, "\x1b") || len(got) > 150 || !strings.HasSuffix(got, "and 2 more") {
		t.Errorf("Quote = %s", got)
	}
}
