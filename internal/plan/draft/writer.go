package draft

import (
	"bytes"
	"fmt"
	"strconv"
	"strings"
)

// A writer builds a commented plan. Text from the site must go through quote or list.
type writer struct{ bytes.Buffer }

// note writes lines of our own prose.
func (w *writer) note(lines ...string) {
	for _, line := range lines {
		w.WriteString(strings.TrimSpace("# "+line) + "\n")
	}
}

// set writes a line that takes effect.
func (w *writer) set(format string, args ...any) { fmt.Fprintf(w, format+"\n", args...) }

// offer writes a line that takes effect once its # is removed.
func (w *writer) offer(format string, args ...any) { w.set("#"+format, args...) }

// quote writes text as one line of YAML that names no variable. Go's escapes
// are all YAML's too, and leave nothing that a terminal would obey.
func quote(text string) string { return strconv.Quote(strings.ReplaceAll(text, "${", "$${")) }

func list(texts ...string) string {
	quoted := make([]string, len(texts))
	for i, text := range texts {
		quoted[i] = quote(text)
	}
	return "[" + strings.Join(quoted, ", ") + "]"
}
