package linkheader

import (
	"fmt"
	"net/url"
	"testing"
)

const field = `</a,b>; title="x, <y>; \"z\""; REL="Ard service-desc"; rel=next, </none>, <https://b.example/>;rel=item;type=a/b, <cut`

var base = &url.URL{Scheme: "https", Host: "shop.example"}

func TestParse(t *testing.T) {
	const want = "[{[ard service-desc] https://shop.example/a,b  } {[item] https://b.example/ a/b }]"
	if got := fmt.Sprint(Parse([]string{field}, base)); got != want {
		t.Errorf("got %s, want %s", got, want)
	}
}

func FuzzParse(f *testing.F) {
	f.Add(field)
	f.Fuzz(func(t *testing.T, value string) {
		for _, relation := range Parse([]string{value}, base) {
			if len(relation.Rel) == 0 {
				t.Error("a link has no relation")
			}
		}
	})
}
