package export

import (
	"slices"
	"strings"
	"testing"
)

func TestAValueIsFoundHoweverLongTheWayToIt(t *testing.T) {
	const value = `{"phone":"0113 496 0000"}`
	for name, record := range map[string]string{
		"nested":      strings.Repeat(`{"a":`, 5000) + value + strings.Repeat("}", 5000),
		"a long name": `{"` + strings.Repeat("a", 100_000) + `":[` + value + `]}`,
		"many dots":   `{"id":1,"` + strings.Repeat("a.", 50_000) + `":` + value + `}`,
	} {
		rows, err := Parse([]byte(record+"\n{}"), Options{})
		if err != nil {
			t.Fatal(err)
		}
		if !slices.ContainsFunc(Leaves(rows[0].Value), func(leaf Leaf) bool {
			return PersonalKind(leaf) == "phone" && len(leaf.Pointer) <= maxPointer && len(leaf.Path) <= maxPath
		}) {
			t.Errorf("%s: the phone number was not found", name)
		}
	}
}

func TestNestingPastTheDecodersLimitIsNamed(t *testing.T) {
	if _, err := Parse([]byte("{}\n"+strings.Repeat("[", 100_000)), Options{}); err == nil || !strings.Contains(err.Error(), "line 2: the JSON that starts here is nested too deeply") {
		t.Errorf("got %v", err)
	}
}

func FuzzParse(f *testing.F) {
	f.Add("\ufeffsep=;\r\nid;state\r\n\"a\";4242 4242 4242 4242\r\n")
	f.Add(`[{"id":"a","text":"cGFzc3dvcmQ9aHVudGVyMg==","encoding":"base64"},{"url":"https://a:b@c/%41?token=12345678","by":"a+b@c.example"}]`)
	f.Add(`{"data":[{"cookies":[{"name":"sid","value":"Bearer eyJhbGciOiJub25lIn0.e30.x"}],"key":"PRIVATE KEY-----"}]}`)
	f.Fuzz(func(t *testing.T, content string) {
		var masker Masker
		rows, err := Parse([]byte(content), Options{})
		if err != nil && len(rows) > 0 {
			t.Errorf("rows come with the error %v", err)
		}
		for _, row := range rows {
			for _, leaf := range Leaves(row.Value) {
				PersonalKind(leaf)
				for _, secret := range Secrets(leaf) {
					masker.Add(secret.Value, shortestToken)
				}
			}
		}
		masker.Mask(content, "*")
	})
}
