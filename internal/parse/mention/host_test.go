package mention

import (
	"net/url"
	"testing"
)

func TestBareHost(t *testing.T) {
	for host, want := range map[string]string{"WWW.Shop.example:443": "shop.example", "shop.example:8443": "shop.example:8443", "[::1]:80": "[::1]"} {
		if got := BareHost(&url.URL{Host: host}); got != want {
			t.Errorf("%s gives %s, want %s", host, got, want)
		}
	}
}
