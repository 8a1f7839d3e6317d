package ucp

import (
	"cmp"
	_ "embed"
	"slices"
	"strings"
	"sync"

	"github.com/doorknock/doorknock/internal/evidence"
	"github.com/doorknock/doorknock/internal/parse/manifest"
)

//go:embed capabilities.txt
var capabilityList string

// standardNames are the capabilities of every release and of the public drafts.
var standardNames = sync.OnceValue(func() []string { return strings.Fields(capabilityList) })

// acceptable reports whether a name is a standard one, or a vendor's own under
// its reversed domain.
func acceptable(name string) bool {
	if strings.HasPrefix(name, "dev.ucp.") {
		return slices.Contains(standardNames(), name)
	}
	return strings.Contains(name, ".")
}

func readCapabilities(profile *manifest.Document, capabilities manifest.Value) {
	var invented []string
	seen := map[string]bool{}
	add := func(name, version string, entry manifest.Value) {
		if seen[name] {
			return
		}
		seen[name] = true
		if !acceptable(name) {
			invented = append(invented, name)
			return
		}
		declaration := evidence.Declaration{Name: name, NeedsPerson: needsPerson(entry)}
		if manifest.IsRelease(version) {
			declaration.Version = version
		}
		if declaration.NeedsPerson {
			profile.Fault("%s is handed to a person to finish", manifest.Quote(name))
		}
		profile.Commerce.Declared = append(profile.Commerce.Declared, declaration)
	}
	for _, entry := range capabilities.List() {
		if !entry.IsObject() {
			profile.Fault("capability %s is not an object with a name and a version", manifest.Quote(entry.Text()))
			continue
		}
		add(entry.Get("name").Text(), firstRelease, entry)
	}
	for _, name := range capabilities.Names() {
		entries := capabilities.Get(name).Objects()
		if len(entries) == 0 {
			profile.Fault("capability %s has no entry with a version", manifest.Quote(name))
			continue
		}
		newest := slices.MaxFunc(entries, func(a, b manifest.Value) int {
			return cmp.Compare(a.Get("version").Text(), b.Get("version").Text())
		})
		add(name, cmp.Or(newest.Get("version").Text(), profile.Version), newest)
	}
	if len(invented) > 0 {
		profile.Fault("no UCP release defines %s", manifest.Quote(invented...))
	}
	if !capabilities.IsList() && !capabilities.IsObject() {
		profile.Fault("ucp.capabilities is missing")
	}
}

// readHandlers takes payment handlers from the two places that releases define.
// An agent looks nowhere else, so it could not pay with any others.
func readHandlers(profile *manifest.Document, root manifest.Value) {
	add := func(name string, entry manifest.Value) {
		handler := evidence.PaymentHandler{Name: name, ID: entry.Get("id").Text(), NeedsPerson: needsPerson(entry)}
		if handler.Name = cmp.Or(handler.Name, handler.ID); handler.Name != "" {
			profile.Commerce.PaymentHandlers = append(profile.Commerce.PaymentHandlers, handler)
		}
	}
	for _, entry := range root.Get("payment", "handlers").Objects() {
		add(entry.Get("name").Text(), entry)
	}
	keyed := root.Get("ucp", "payment_handlers")
	for _, name := range keyed.Names() {
		for _, entry := range keyed.Get(name).Objects() {
			if len(entry.Names()) > 0 {
				add(name, entry)
			}
		}
	}
	misplaced := len(keyed.List()) > 0 || root.Get("ucp", "payment", "handlers").Exists() || root.Get("payment_handlers").Exists()
	if misplaced && len(profile.Commerce.PaymentHandlers) == 0 {
		profile.Fault("its payment handlers are not in an object at ucp.payment_handlers, keyed by name")
	}
}

// needsPerson spots the members by which hand-written profiles say that a
// person takes over. UCP itself says so only within a checkout.
func needsPerson(entry manifest.Value) bool {
	for _, members := range []manifest.Value{entry, entry.Get("config"), entry.Get("settings")} {
		if members.Get("handoff_url").Text() != "" || members.Get("requires_human_confirmation").True() ||
			members.Get("requires_escalation").True() {
			return true
		}
	}
	return false
}
