package inert

import (
	"slices"
	"testing"
)

func TestLine(t *testing.T) {
	for text, want := range map[string]string{
		"Café 東京":                   "Café 東京",
		" a\r\n\tb\u2028c ":         "a b c",
		"\x1b[31mred\x1b[0m":        "red",
		"\x1b]0;title\x07x":         "]0;titlex",
		"\u009b2Ja\x00\x7f\bb":      "2Jab",
		"pay\u202egpj.exe\u2066":    "paygpj.exe",
		"\x9b\x1b[":                 "\ufffd[",
		"می\u200cخواهم keeps joins": "می\u200cخواهم keeps joins",
	} {
		if got := Line(text); got != want {
			t.Errorf("Line(%q) = %q, want %q", text, got, want)
		}
	}
}

func TestLinesKeepIndentation(t *testing.T) {
	got, want := Lines("{\r\n  \"a\": \"\x1b[2J1\"\n}\n"), []string{"{", `  "a": "1"`, "}"}
	if !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
}
