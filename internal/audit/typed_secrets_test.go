package audit

import (
	"net/url"
	"strings"
	"testing"
)

func TestAnyPasswordIsSentWholeOrRefusedAndNeverShown(t *testing.T) {
	for _, password := range []string{
		"left-right", "left/right", "left?right", "left#right", "left@right", "left:right", "left%right", "left%2Fright", "left right",
		"/right", "#right", "left/", "2024/right", "2024?right", "2024#right", "99999/right", "left@mid/right", "left@mid#right", "left://right", "l/e?f#t@:%right",
	} {
		for _, form := range []string{
			"https://anna:*@shop.example", "anna:*@shop.example/a?b=c", "//anna:*@localhost:3000", " <HTTP://anna:*@[::1]:8080/>",
			"ftp://anna:*@shop.example", "https:/anna:*@shop.example", "https//anna:*@shop.example", "https://:*@127.0.0.1",
		} {
			typed, want := strings.Replace(form, "*", password, 1), strings.Replace(form, "*", "REDACTED", 1)
			if got := WithoutSecrets(typed); got != want {
				t.Errorf("%q is shown as %q", typed, got)
			}
			parsed, err := parseTarget(typed)
			if err != nil {
				if message := err.Error(); !strings.Contains(message, want) || strings.Contains(message, "left") || strings.Contains(message, "right") {
					t.Errorf("%q is refused with: %v", typed, err)
				}
				continue
			}
			sent, _ := parsed.user.Password()
			if whole, _ := url.PathUnescape(password); sent != whole || strings.Contains(parsed.candidates[0].String(), "right") {
				t.Errorf("%q is read as %s with the password %q", typed, parsed.candidates[0], sent)
			}
		}
	}
}

func TestAnAtSignElsewhereIsNoPassword(t *testing.T) {
	for _, typed := range []string{
		"https://shop.example:8443/@anna", "shop.example:8443/team/anna@mail.example", "localhost:3000?to=anna@mail.example", "http://web:3000/@anna",
		"http://[::1]:8080/a@b.example", "127.0.0.1:8080#a@b.example", "https://shop.example/a:b@c.example", "https://anna@shop.example:8443/@anna",
	} {
		if _, err := Target(typed); err != nil || WithoutSecrets(typed) != typed {
			t.Errorf("%q is shown as %q: %v", typed, WithoutSecrets(typed), err)
		}
	}
}

func TestOnlyTheSecretsOfARowAreHidden(t *testing.T) {
	for row, want := range map[string]string{
		"https://anna:hunter2@shop.example:8443/@anna":          "https://anna:REDACTED@shop.example:8443/@anna",
		"https://anna@mail.example:hun/ter2@shop.example":       "https://anna@mail.example:REDACTED@shop.example",
		"a.example:8443/x, https://anna:hun/ter2@b.example":     "a.example:8443/x, https://anna:REDACTED@b.example",
		"anna:hunter2@a.example/;bob:swordfish@b.example":       "anna:REDACTED@a.example/;bob:REDACTED@b.example",
		"https://shop.example/?lang=en&access_token=hunter2":    "https://shop.example/?lang=en&access_token=REDACTED",
		"https://anna:hun/ter":                                  "https://anna:REDACTED",
		"<http://web:3000>":                                     "<http://web:3000>",
		"http://localhost:80a/":                                 "http://localhost:80a/",
		"http://[::1]:8080/":                                    "http://[::1]:8080/",
		"mailto:anna@mail.example":                              "mailto:anna@mail.example",
		"Closed: write to anna@mail.example, Corner Bakery, 12": "Closed: write to anna@mail.example, Corner Bakery, 12",
	} {
		if got := WithoutSecrets(row); got != want {
			t.Errorf("%q is shown as %q", row, got)
		}
	}
}
