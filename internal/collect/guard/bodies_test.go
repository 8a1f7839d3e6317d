package guard

import (
	"strings"
	"testing"
)

func TestEqualBodiesShareMemoryAndOthersStayWhole(t *testing.T) {
	var store bodies
	texts := []string{"not found", "a page", "not found", strings.Repeat("long ", pieceSize), "", "last"}
	var read [][]byte
	for _, text := range texts {
		body, _, err := store.read(strings.NewReader(text), Limit{Bytes: PageLimit})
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

func TestABodyIsCutExactlyAtItsLimit(t *testing.T) {
	text := strings.Repeat("0123456789", pieceSize/4)
	for _, limit := range []int{1, 100, pieceSize - 1, pieceSize, pieceSize + 1, 2 * pieceSize} {
		for _, size := range []int{limit - 1, limit, limit + 1, len(text)} {
			for _, truncate := range []bool{false, true} {
				want := text[:min(size, limit)]
				if size > limit && !truncate {
					want = ""
				}
				body, longer, err := new(bodies).read(strings.NewReader(text[:size]), Limit{Bytes: int64(limit), Truncate: truncate})
				if err != nil || longer != (size > limit) || string(body) != want {
					t.Errorf("%d bytes under a limit of %d, truncating %t: got %d, longer %t, %v", size, limit, truncate, len(body), longer, err)
				}
			}
		}
	}
}
