package schema

import (
	"flag"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/doorknock/doorknock/internal/parse/doctree"
)

func TestReachAgreesWithAWalkOfItsOwn(t *testing.T) {
	for name, value := range map[string]string{"rapid.seed": "1", "rapid.nofailfile": "true"} {
		if err := flag.Set(name, value); err != nil {
			t.Fatal(err)
		}
	}
	rapid.Check(t, func(t *rapid.T) {
		const count = 8
		anyOne := rapid.IntRange(0, count-1)
		var written []string
		for range count {
			written = append(written, fmt.Sprintf(`{"marks":%d,"items":{"$ref":"#/%d"},"additionalProperties":{"$ref":"#/%d"}}`,
				rapid.SampledFrom([]int{0, 0, 0, 1, 2, 4}).Draw(t, "marks"), anyOne.Draw(t, "next"), rapid.IntRange(0, 4*count).Draw(t, "other")))
		}
		root, _ := doctree.ParseJSON([]byte("[" + strings.Join(written, ",") + "]"))
		d := NewDocument(root)
		measure := func(s Located) (findings []string, _ Marks, _ []Located) {
			marks, _ := strconv.Atoi(s.FirstText("marks"))
			if marks == 4 {
				findings = []string{s.At}
			}
			return findings, Marks(marks), d.Parts(s)
		}
		graph, returned := NewGraph(measure), []string{}
		for range count {
			start := d.Top().Elements()[anyOne.Draw(t, "start")]
			var want []string
			var wantMarks Marks
			d.Walk([]Located{start}, func(s Located) {
				findings, marks, _ := measure(s)
				want, wantMarks = append(want, findings...), wantMarks|marks
			})
			got, marks := graph.Reach(start)
			returned = append(returned, got...)
			outside := func(list []string) func(string) bool {
				return func(finding string) bool { return !slices.Contains(list, finding) }
			}
			if marks != wantMarks || (len(got) == 0) != (len(want) == 0) || slices.ContainsFunc(got, outside(want)) || slices.ContainsFunc(want, outside(returned)) {
				t.Fatalf("from %s got %q and %b, want %q and %b", start.At, got, marks, want, wantMarks)
			}
		}
	})
}
