package sandbox

import (
	"testing"
	"time"
)

func TestTheSettleTimeGrowsWithTheLagAndNotWithItsOwnPauses(t *testing.T) {
	lab := &Lab{settle: defaultSettle}
	lab.learnLag(500*time.Millisecond, 750*time.Millisecond)
	for range 5 {
		lab.learnLag(0, lab.settle)
	}
	if want := 1200 * time.Millisecond; lab.settle != want {
		t.Errorf("got %s, want %s", lab.settle, want)
	}
}
