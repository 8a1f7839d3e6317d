// Package version says which release of Doorknock is running.
package version

import (
	"runtime/debug"
	"strings"
	"sync"
)

const module = "github.com/doorknock/doorknock"

// release is set by the linker in release builds.
var release string

// String returns the release without its leading "v", or "dev" for a build from a checkout.
func String() string { return running() }

var running = sync.OnceValue(func() string {
	if release != "" {
		return strings.TrimPrefix(release, "v")
	}
	if info, ok := debug.ReadBuildInfo(); ok {
		for _, dependency := range append(info.Deps, &info.Main) {
			if dependency.Path == module && strings.HasPrefix(dependency.Version, "v") {
				return strings.TrimPrefix(dependency.Version, "v")
			}
		}
	}
	return "dev"
})

// ProductToken is the name by which robots.txt addresses Doorknock.
const ProductToken = "Doorknock"

// UserAgent is sent with every request.
func UserAgent() string {
	return ProductToken + "/" + String() + " (+https://" + module + ")"
}
