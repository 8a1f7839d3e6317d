package stated

import (
	"maps"
	"strings"
	"testing"

	"github.com/doorknock/doorknock/internal/report"
)

const shop = `{"profile":"shop","capabilities":{"signup":"partial"},"expect":{}}`

func TestShapes(t *testing.T) {
	for content, lastLine := range map[string]int{
		shop:                                    1,
		"```json\n// a shop\n" + shop + "\n```": 3,
		"\ufeff" + shop + "\r\n\r\n" + shop + "\r\n":                                    3,
		"[\n" + shop + ",\n" + shop + "\n]":                                             3,
		"\n{\n\"Profile\": \" Shop\",\n\"capabilities\": {\"Sign up\": \"Partly\"}\n}":  2,
		`{"business":{"profile":"shop"},"capabilities":{"signup":{"state":"partial"}}}`: 1,
	} {
		businesses, err := Parse([]byte(content))
		if err != nil {
			t.Fatalf("%q: %v", content, err)
		}
		last := businesses[len(businesses)-1]
		if last.Line != lastLine || last.Profile != "shop" || !maps.Equal(last.Capabilities, map[string]report.State{"signup": report.Partial}) {
			t.Errorf("%q: got %+v", content, last)
		}
	}
}

func TestMistakesNameTheLine(t *testing.T) {
	for second, want := range map[string]string{
		`{"capabilities":{"catalog":"yes"}}`:  `did you mean "catalogue"`,
		`{"capabilities":{"acnecl":"yes"}}`:   `did you mean "cancel"`,
		`{"capabilities":{"teleport":"yes"}}`: "use one of find, catalogue",
		`{"capabilities":{"book":"yse"}}`:     `"yse" is not a state`,
		`{"capabilities":{"book":true}}`:      "true is not a state",
		`{"capabilities":["book"]}`:           "must be an object",
		`{"capabilites":{"book":"yes"}}`:      `did you mean "capabilities"`,
		`{"book":"yes"}`:                      `belongs inside "capabilities"`,
		`{"sells_goods":"yes"}`:               "true or false",
		`{"business":{},"score":null}`:        "could not be read",
		`{"profile":"shop"` + "\n" + shop:     "not valid JSON",
		`{"profile":`:                         "never ends",
		`[` + shop:                            "never ends",
		`null`:                                "not an object",
	} {
		_, err := Parse([]byte(shop + "\n" + second))
		if err == nil || !strings.HasPrefix(err.Error(), "line 2: ") || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: got %v, want %q", second, err, want)
		}
	}
	if _, err := Parse([]byte(" []\n")); err == nil {
		t.Error("an empty input gave no error")
	}
}
