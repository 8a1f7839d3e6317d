package doors

import (
	"fmt"
	"maps"
	"slices"

	"github.com/doorknock/doorknock/internal/evidence"
	"github.com/doorknock/doorknock/internal/judge/capability"
	"github.com/doorknock/doorknock/internal/judge/standard"
	"github.com/doorknock/doorknock/internal/report"
)

// Under returns the verdict less what a version of the rules refuses as
// evidence. It reads no door again, and leaves v as it is.
func (v Verdict) Under(rules standard.Standard) Verdict {
	readings := make([]*reading, len(v.readings))
	for i, r := range v.readings {
		readings[i] = r.under(rules)
	}
	return v.summed(readings)
}

func (r *reading) under(rules standard.Standard) *reading {
	held := *r
	held.offers = slices.Clone(r.offers)
	held.each(func(o *offer) {
		if o.implied {
			return
		}
		o.Capabilities = maps.Clone(o.Capabilities)
		if o.Capabilities[capability.Pay] != "" {
			r.limitPay(o, rules)
		}
		if slices.Contains(rules.Platform.AnswerTools, o.Name) && r.isPlatformDoor(rules) {
			o.limit(nil, []string{capability.Message}, because(rules, "a question tool that a platform gives every shop is not message"))
		}
	})
	return &held
}

func because(rules standard.Standard, reason string) string {
	return fmt.Sprintf("Under rules version %d, %s.", rules.Version, reason)
}

func (r *reading) limitPay(o *offer, rules standard.Standard) {
	pay := []string{capability.Pay}
	if r.door.Kind != evidence.DoorUCP {
		transacts := o.Capabilities[capability.Order] != "" || o.Capabilities[capability.Book] != ""
		if !rules.PaysByName(o.Name+" "+o.Path, transacts) {
			o.limit(nil, pay, because(rules, "only a name that takes a payment gives pay, and a checkout does not"))
		}
		return
	}

	profile := r.door.Commerce
	platform, found := rules.PlatformOf(profile)
	if !found {
		return
	}
	switch own := slices.DeleteFunc(slices.Clone(profile.PaymentHandlers), platform.Supplies); {
	case len(own) == 0 && !hasMandate(profile):
		o.limit(nil, pay, because(rules, "the payment handlers that a platform gives every shop do not give pay"))
	case allNeedPerson(own):
		o.limit(grants{capability.Pay: report.Partial}, pay, because(rules, "only the business's own payment handlers count, and they need a person"))
	}
}

// isPlatformDoor reports whether a platform gives this door to every shop.
func (r *reading) isPlatformDoor(rules standard.Standard) bool {
	profile := r
	if r.profile != nil {
		profile = r.profile
	}
	_, found := rules.PlatformOf(profile.door.Commerce)
	return found || r.stock
}
