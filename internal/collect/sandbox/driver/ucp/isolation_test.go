package ucp

import (
	"testing"

	"github.com/doorknock/doorknock/internal/collect/sandbox"
	"github.com/doorknock/doorknock/internal/collect/sandbox/experiment/authority"
)

func TestAGuestsOrderIsReadAnonymouslyButNotTheirCheckout(t *testing.T) {
	for release, want := range map[string]bool{firstRelease: false, thirdRelease: true} {
		shop := (&kettleShop{release: release}).open(t)
		config := shop.configure(t, shop.planLines(), nil)
		config.Experiments = authority.Experiments
		tried := false
		for _, experiment := range sandbox.Run(t.Context(), config).Experiments {
			for _, trial := range experiment.Trials {
				tried = tried || trial.Name == "anonymous read"
			}
		}
		if tried != want {
			t.Errorf("%s: tried is %t", release, tried)
		}
	}
}
