package operation

import (
	"bytes"
	"encoding/json"
	"maps"
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/doorknock/doorknock/internal/evidence"
	"github.com/doorknock/doorknock/internal/report"
)

// A languageDoor is a model-labelled door whose id starts with its language, as in "de-praxis".
type languageDoor struct {
	ID         string
	Operations []struct {
		evidence.Operation
		Expect map[string]report.State
		Either []string
	}
}

// A languageTally counts (capability, state) labels.
type languageTally struct{ right, given, wanted int }

func (tally *languageTally) count(t *testing.T, labelled languageDoor) {
	t.Helper()
	var door evidence.Door
	for _, operation := range labelled.Operations {
		door.Operations = append(door.Operations, operation.Operation)
	}
	for i, reading := range Classify(door) {
		want := labelled.Operations[i]
		for _, id := range want.Either {
			delete(reading.Capabilities, id)
		}
		tally.given += len(reading.Capabilities)
		tally.wanted += len(want.Expect)
		for id, state := range want.Expect {
			if reading.Capabilities[id] == state {
				tally.right++
			}
		}
		if !maps.Equal(reading.Capabilities, want.Expect) {
			t.Logf("%s: %s%s %s gives [%s], want [%s]. %s", labelled.ID, want.Name, want.Method, want.Path,
				summary(reading.Capabilities), summary(want.Expect), reading.Reason)
		}
	}
}

func TestEachLanguageReachesItsPrecisionAndRecall(t *testing.T) {
	const leastPrecision, leastRecall = 95, 92 // per cent
	content, err := os.ReadFile("testdata/languages.jsonl")
	if err != nil {
		t.Fatal(err)
	}
	doors := map[string][]languageDoor{}
	for line := range bytes.Lines(content) {
		var door languageDoor
		if err := json.Unmarshal(line, &door); err != nil {
			t.Fatal(err)
		}
		code, _, _ := strings.Cut(door.ID, "-")
		doors[code] = append(doors[code], door)
	}
	for _, code := range slices.Sorted(maps.Keys(doors)) {
		t.Run(code, func(t *testing.T) {
			var tally languageTally
			for _, door := range doors[code] {
				tally.count(t, door)
			}
			t.Logf("%d right, of %d given and %d wanted", tally.right, tally.given, tally.wanted)
			if tally.right*100 < tally.given*leastPrecision || tally.right*100 < tally.wanted*leastRecall {
				t.Errorf("want precision %d%% and recall %d%%", leastPrecision, leastRecall)
			}
		})
	}
}
