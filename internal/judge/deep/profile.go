package deep

import (
	"fmt"
	"slices"
	"strings"

	"github.com/doorknock/doorknock/internal/judge/capability"
	"github.com/doorknock/doorknock/internal/plan"
	"github.com/doorknock/doorknock/internal/report"
)

// Profiles are the rubric's site profiles. One changes what a check looks at,
// never whether it applies.
var Profiles = []string{"commerce", "content", "service"}

// CheckProfile refuses a name that is not a site profile.
func CheckProfile(name string) error {
	if !slices.Contains(Profiles, name) {
		return fmt.Errorf("%q is not a site profile; use one of %s", name, strings.Join(Profiles, ", "))
	}
	return nil
}

func profile(chosen string, declared *plan.Plan, overview *report.Scan) (name, reason string) {
	offers := func(id string) bool { return overview.Capabilities[id].State != report.No }
	switch business := overview.Business; {
	case chosen != "":
		return chosen, "it was chosen"
	case declared.Profile != "":
		return declared.Profile, "the plan says so"
	case business.SellsGoods:
		return "commerce", "the site sells goods"
	case business.Profile != "general" || business.Group != "":
		return "service", business.ProfileReason
	case offers(capability.Order):
		return "commerce", "a door takes orders"
	case offers(capability.Catalogue) || offers(capability.Book) || offers(capability.Signup):
		return "service", "the site offers something to book or buy"
	default:
		return "content", "the site shows nothing to book or buy"
	}
}
