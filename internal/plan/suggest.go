package plan

import (
	"fmt"
	"strings"

	"github.com/doorknock/doorknock/internal/parse/spelling"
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
		if distance := spelling.Distance(given, fold.Replace(strings.ToLower(name))); distance < least {
			best, least = name, distance
		}
	}
	return best
}
