package compat_test

import (
	"testing"

	"github.com/doorknock/doorknock/internal/judge/measure/compat"
)

func TestNewMajor(t *testing.T) {
	for versions, want := range map[[2]string]bool{
		{"1.9.0", "2.0.0"}: true, {"v9", "v10"}: true, {"0.3.1", "0.4.0"}: true, {"2026-01-30", "2026-04-17"}: true,
		{"1.2.0", "1.3.0"}: false, {"2", "1"}: false, {"0.3.1", "0.3.2"}: false, {"", "2"}: false, {"2026-01-30", "2026-01-30"}: false,
	} {
		if got := compat.NewMajor(versions[0], versions[1]); got != want {
			t.Errorf("NewMajor%q = %t", versions, got)
		}
	}
}

func TestHasDate(t *testing.T) {
	for text, want := range map[string]bool{"until 2026-03-01": true, "by March 1st, 2026": true, "am 1.3.2026": true, "in version 2026": false, "soon": false} {
		if got := compat.HasDate(text); got != want {
			t.Errorf("HasDate(%q) = %t", text, got)
		}
	}
}
