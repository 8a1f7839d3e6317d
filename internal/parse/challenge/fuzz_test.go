package challenge

import (
	"testing"

	"github.com/doorknock/doorknock/internal/evidence"
)

func FuzzDetect(f *testing.F) {
	f.Add(503, "<html><title>Just a moment...</title>")
	f.Add(202, `<meta http-equiv="refresh" content="0;url=/captcha"><script>a<b</script><!-- c -->`)
	f.Add(200, "<p>We bake bread.</p>")
	f.Fuzz(func(t *testing.T, status int, body string) {
		if vendor, found := Detect(&evidence.Exchange{URL: "https://shop.example/", Status: status, Body: []byte(body)}); !found && vendor != "" {
			t.Errorf("%q is named with no challenge", vendor)
		}
	})
}
