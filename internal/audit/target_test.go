package audit

import (
	"fmt"
	"strings"
	"testing"
)

func TestWhatPeopleTypeIsUnderstood(t *testing.T) {
	for input, want := range map[string]string{
		"shop.example":                       "[https://shop.example/ http://shop.example/ https://www.shop.example/]",
		" WWW.Shop.Example./Menu#top ":       "[https://www.shop.example/Menu http://www.shop.example/Menu]",
		"HTTPS://Shop.Example:443":           "[https://shop.example/]",
		"<http://shop.example/a?b=1>":        "[http://shop.example/a?b=1]",
		"https://bäckerei.example":           "[https://xn--bckerei-5wa.example/]",
		"localhost:3000":                     "[http://localhost:3000/ https://localhost:3000/]",
		"[::1]:8443":                         "[https://[::1]:8443/ http://[::1]:8443/]",
		"https://anna:hunter2@shop.example/": "[https://shop.example/]",
		"www.a.example/?next=https://b.c":    "[https://www.a.example/?next=https://b.c http://www.a.example/?next=https://b.c]",
	} {
		if got, err := parseTarget(input); err != nil || fmt.Sprint(got.candidates) != want {
			t.Errorf("%q: got %v, %v", input, got.candidates, err)
		}
	}
}

func TestWhatIsNoAddressIsRefusedWithItsCause(t *testing.T) {
	for input, want := range map[string]string{
		"":                                "empty",
		"ftp://shop.example":              "not ftp",
		"info@shop.example":               "e-mail",
		"mailto:info@shop.example":        "e-mail",
		"Corner Bakery":                   "not a domain",
		"shop.example:99999":              "port",
		"https://":                        "host name",
		"https:/shop.example":             "host name",
		"a,b.example":                     "host name",
		"ftp://anna:hunter2@shop.example": "anna:REDACTED@",
	} {
		if _, err := Target(input); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q: got %v, want %q", input, err, want)
		}
	}
}
