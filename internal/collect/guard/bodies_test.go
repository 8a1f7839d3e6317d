package guard

import (
	"strings"
	"testing"
)

func TestEqualBodiesShareMemoryAndOthersStayWhole(t *testing.T) {
	var store bodies
	texts := []string{"not found", "a page", "not found", strings.Repeat("long ", largestPooled), "", "last"}
	var read [][]byte
	for _, text := range texts {
		body, err := store.read(strings.NewReader(text))
		if err != nil {
			t.Fatal(err)
		}
		read = append(read, body)
	}
	for i, body := range read {
		if string(body) != texts[i] || cap(body) != len(body) {
			t.Errorf("body %d is %.20q, with room for %d", i, body, cap(body))
		}
	}
	if &read[0][0] != &read[2][0] {
		t.Error("equal bodies are kept twice")
	}
}
