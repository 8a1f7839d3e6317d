package plan

import (
	"fmt"
	"strings"
)

// maxChoices is the most names that a suggestion spells out.
const maxChoices = 24

// suggest offers the name that was probably meant, or else the choice.
func suggest(given string, names []string) string {
	if meant := nearest(given, names); meant != "" {
		return fmt.Sprintf("did you mean %q?", meant)
	}
	if len(names) > maxChoices {
		return fmt.Sprintf("use a name such as %s", alternatives(names[:3]))
	}
	return "use " + alternatives(names)
}

func alternatives(names []string) string {
	if len(names) < 2 {
		return strings.Join(names, "")
	}
	return strings.Join(names[:len(names)-1], ", ") + " or " + names[len(names)-1]
}

// nearest returns the name that is a slip of the fingers away, or "".
func nearest(given string, names []string) string {
	const longest = 64
	if len(given) > longest {
		return ""
	}
	fold := strings.NewReplacer("-", "", "_", "", " ", "")
	given = fold.Replace(strings.ToLower(given))
	best, least := "", min(max(len(given)/3, 1), 3)+1
	for _, name := range names {
		if distance := editDistance(given, fold.Replace(strings.ToLower(name))); distance < least {
			best, least = name, distance
		}
	}
	return best
}

// editDistance counts insertions, deletions, replacements and swaps of neighbours.
func editDistance(a, b string) int {
	rows := make([][]int, len(a)+1)
	for i := range rows {
		rows[i] = make([]int, len(b)+1)
		for j := range rows[i] {
			switch {
			case i == 0 || j == 0:
				rows[i][j] = i + j
			case a[i-1] == b[j-1]:
				rows[i][j] = rows[i-1][j-1]
			case i > 1 && j > 1 && a[i-1] == b[j-2] && a[i-2] == b[j-1]:
				rows[i][j] = 1 + min(rows[i-2][j-2], rows[i-1][j], rows[i][j-1])
			default:
				rows[i][j] = 1 + min(rows[i-1][j-1], rows[i-1][j], rows[i][j-1])
			}
		}
	}
	return rows[len(a)][len(b)]
}
