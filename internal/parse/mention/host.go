package mention

import (
	"net/url"
	"strings"
)

// BareHost is an address's host in lower case, without "www." or a default port.
func BareHost(address *url.URL) string {
	host := strings.ToLower(address.Host)
	if port := address.Port(); port == "80" || port == "443" {
		host = strings.TrimSuffix(host, ":"+port)
	}
	return strings.TrimPrefix(host, "www.")
}
