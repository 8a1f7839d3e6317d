package directory

import (
	"fmt"
	"testing"
	"time"

	"github.com/doorknock/doorknock/internal/report"
)

func TestOnlyAHomePageSpeaksForItsDomain(t *testing.T) {
	for _, c := range [][3]string{
		{"https://WWW.Shop.example:443/", "https://www.shop.example/", "shop.example true"},
		{"http://shop.example:8080/", "http://shop.example:8080/en/", "shop.example:8080 true"},
		{"https://shop.example/menu", "https://shop.example/", "shop.example false"},
		{"https://shop.example/?ref=1", "https://shop.example/", "shop.example false"},
		{"https://old.example/", "https://new.example/", "new.example true"},
		{"https://shop.example/", "https://platform.example/shop", "shop.example false"},
	} {
		if key, whole := SpeaksFor(&report.Scan{Target: c[0], Home: c[1]}); fmt.Sprint(key, " ", whole) != c[2] {
			t.Errorf("%s at %s: got %s %v", c[0], c[1], key, whole)
		}
	}
}

func TestAWorseCheckNeverReplacesAGoodResult(t *testing.T) {
	at := func(day int, complete bool) *report.Scan {
		return &report.Scan{CheckedAt: time.Date(2027, 1, day, 0, 0, 0, 0, time.UTC), Complete: complete, Score: &report.Score{}}
	}
	if Replaces(&report.Scan{}, nil) || Replaces(at(2, false), at(1, true)) || Replaces(at(1, true), at(2, true)) {
		t.Error("a failed, incomplete or older check replaced a result")
	}
	if !Replaces(at(1, false), nil) || !Replaces(at(2, false), at(1, false)) || !Replaces(at(2, true), at(1, true)) {
		t.Error("a first or a better check did not stand")
	}
}

func TestWhoIsNamed(t *testing.T) {
	ready := report.Business{Listed: true, Readiness: report.Askable}
	unready, optedOut, unlisted := ready, ready, ready
	unready.Readiness, optedOut.AIOptOut, unlisted.Listed = report.Readable, true, false
	if !Named(&report.Scan{Business: ready}, false) || Named(&report.Scan{Business: ready}, true) {
		t.Error("an agent-ready business is named unless it is hidden")
	}
	for _, business := range []report.Business{unready, optedOut, unlisted} {
		if Named(&report.Scan{Business: business}, false) {
			t.Errorf("%+v is named", business)
		}
	}
}
