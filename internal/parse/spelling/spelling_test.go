package spelling

import "testing"

func TestDistance(t *testing.T) {
	for pair, want := range map[[2]string]int{
		{"book", "book"}: 0, {"", "pay"}: 3, {"ordre", "order"}: 1, {"cancle", "cancel"}: 1, {"catalog", "catalogue"}: 2, {"kitten", "sitting"}: 3,
	} {
		if got, back := Distance(pair[0], pair[1]), Distance(pair[1], pair[0]); got != want || back != want {
			t.Errorf("%q: %d and %d, want %d", pair, got, back, want)
		}
	}
}
