package plan

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/doorknock/doorknock/internal/plan/outline"
)

const maxListed = 25

// Mistakes is the error for a plan that cannot be used. It prints one mistake a line.
type Mistakes struct {
	File string
	// List holds the first mistakes that were found, by line.
	List []Mistake

	count    int
	unlisted bool
}

// A Mistake is one thing to change in a plan. It never holds a secret.
type Mistake struct {
	Line int
	// Path leads to the value, as in jobs[0].stakes; it is empty for the file as a whole.
	Path       string
	Cause      string
	Suggestion string
}

func (m *Mistakes) Error() string {
	var lines []string
	for _, mistake := range m.List {
		line := fmt.Sprintf("%s: line %d: ", m.File, mistake.Line)
		if mistake.Path != "" {
			line += mistake.Path + ": "
		}
		line += mistake.Cause
		if mistake.Suggestion != "" {
			line += "; " + mistake.Suggestion
		}
		lines = append(lines, line)
	}
	if m.unlisted {
		lines = append(lines, m.File+": there are more mistakes; fix these and run again")
	}
	return strings.Join(lines, "\n")
}

func (m *Mistakes) full() bool { return len(m.List) == maxListed }

func (m *Mistakes) add(at place, cause, suggestion string) {
	m.count++
	// An anchor's mistake is met again at each of its aliases.
	if slices.ContainsFunc(m.List, func(listed Mistake) bool { return listed.Line == at.line && listed.Cause == cause }) {
		return
	}
	if m.full() {
		m.unlisted = true
		return
	}
	m.List = append(m.List, Mistake{at.line, at.path(), cause, suggestion})
}

func (m *Mistakes) sort() {
	slices.SortStableFunc(m.List, func(a, b Mistake) int { return cmp.Compare(a.Line, b.Line) })
}

// A place is where a value stands in the file.
type place struct {
	parent *place
	line   int
	key    string
	// item counts from 1 in a list, and is 0 under a key.
	item int
	// sandboxOnly is true inside a section that only a sandbox run uses.
	sandboxOnly bool
}

func (p place) member(member outline.Member) place {
	return place{parent: &p, line: member.Line, key: member.Key, sandboxOnly: p.sandboxOnly}
}

func (p place) element(index int, node *outline.Node) place {
	return place{parent: &p, line: node.Line, item: index + 1, sandboxOnly: p.sandboxOnly}
}

// onLine is the same place, for a mistake in one of its keys.
func (p place) onLine(line int) place {
	p.line = line
	return p
}

func (p place) path() string {
	if p.parent == nil {
		return ""
	}
	above, key := p.parent.path(), p.key
	if p.item > 0 {
		return above + "[" + strconv.Itoa(p.item-1) + "]"
	}
	if !outline.IsWord(key) {
		key = "*"
	}
	return strings.TrimPrefix(above+"."+key, ".")
}

func kindName(node *outline.Node) string {
	return [...]string{outline.Null: "an empty value", outline.Scalar: "a single value", outline.List: "a list", outline.Mapping: "a mapping"}[node.Kind]
}
