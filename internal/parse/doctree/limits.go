package doctree

import "fmt"

const (
	maxDepth = 512
	// maxGrowth bounds the bytes that aliases add to a document when they are written out.
	maxGrowth = 32 << 20
)

// A LimitError refuses a document that may well be valid, but passes a limit.
type LimitError struct {
	// Code is that of the problem to report.
	Code  string
	cause string
}

func (e *LimitError) Error() string { return e.cause }

var (
	errTooDeep     = &LimitError{"too_deep", fmt.Sprintf("it is nested more than %d levels deep", maxDepth)}
	errAliasGrowth = &LimitError{"too_large", fmt.Sprintf("its YAML aliases expand to more than %d MB", maxGrowth>>20)}
)

// Cut returns an error if ParseJSON left out a part of the node for its depth.
func (n *Node) Cut() error {
	if n != nil && n.cut {
		return errTooDeep
	}
	return nil
}

// CheckNesting holds JSON that another parser reads to the same limit.
func CheckNesting(content []byte) error {
	depth, quoted := 0, false
	for at := 0; at < len(content); at++ {
		switch c := content[at]; {
		case c == '\\':
			at++
		case c == '"':
			quoted = !quoted
		case quoted:
		case c == '}' || c == ']':
			depth--
		case c == '{' || c == '[':
			if depth++; depth > maxDepth {
				return errTooDeep
			}
		}
	}
	return nil
}
