package crawl

import (
	"net/url"
	"path"
	"slices"
	"strings"

	"github.com/doorknock/doorknock/internal/parse/mention"
)

// maxAddress is longer than any real page's address.
const maxAddress = 2048

func rootOf(address *url.URL) *url.URL {
	return &url.URL{Scheme: address.Scheme, Host: address.Host, Path: "/"}
}

// resolve makes a reference absolute and drops its fragment. It returns nil unless the result is a web address.
func resolve(base *url.URL, reference string) *url.URL {
	address, err := base.Parse(strings.TrimSpace(reference))
	if err != nil || !mention.IsWeb(address) {
		return nil
	}
	address.Fragment, address.RawFragment = "", ""
	return address
}

func isUnder(address *url.URL, folder string) bool {
	return strings.HasPrefix(address.Path+"/", folder)
}

// tidy copies an address without the parts that never select content.
func tidy(address *url.URL) *url.URL {
	clean := *address
	clean.Fragment, clean.RawFragment, clean.User, clean.ForceQuery = "", "", nil, false
	if clean.Path == "" {
		clean.Path = "/"
	}
	if clean.RawQuery != "" {
		clean.RawQuery = strings.Join(slices.DeleteFunc(strings.Split(clean.RawQuery, "&"), isTracking), "&")
	}
	return &clean
}

func isTracking(parameter string) bool {
	name, _, _ := strings.Cut(strings.ToLower(parameter), "=")
	return name == "" || strings.HasPrefix(name, "utm_") || slices.Contains(vocabulary().TrackingParameters, name)
}

// keyOf is the same for every spelling of one page's address.
func keyOf(address *url.URL) string {
	key := mention.BareHost(address) + trimIndex(address.Path)
	if address.RawQuery == "" {
		return key
	}
	parameters := slices.DeleteFunc(strings.Split(address.RawQuery, "&"), isTracking)
	slices.Sort(parameters)
	return strings.TrimSuffix(key+"?"+strings.Join(parameters, "&"), "?")
}

// trimIndex drops a folder's default file and the last slash.
func trimIndex(urlPath string) string {
	switch folder, file := path.Split(urlPath); strings.ToLower(file) {
	case "index.html", "index.htm", "index.php", "default.aspx", "default.asp":
		urlPath = folder
	}
	return strings.TrimSuffix(urlPath, "/")
}

// mayBePage rules out files, feeds, event streams and a platform's machinery.
func mayBePage(address *url.URL) bool {
	if !mention.IsWeb(address) || len(address.Path)+len(address.RawQuery) > maxAddress {
		return false
	}
	words := vocabulary()
	lower := strings.ToLower(address.Path)
	if extension := path.Ext(lower); extension != "" && slices.Contains(words.FileExtensions, extension[1:]) {
		return false
	}
	for segment := range strings.SplitSeq(lower, "/") {
		if slices.Contains(words.Machinery, segment) {
			return false
		}
	}
	return true
}
