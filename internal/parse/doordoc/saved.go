package doordoc

import (
	"bytes"
	"slices"

	"github.com/doorknock/doorknock/internal/evidence"
	"github.com/doorknock/doorknock/internal/parse/doctree"
)

// MeantAs tells from the names in UTF-8 text what it was written to be, so that
// a document with a syntax error differs from a site's answer to any path.
func MeantAs(text []byte) evidence.DoorKind {
	const reach = 16 << 10
	head := bytes.TrimSpace(text[:min(len(text), reach)])
	holds := func(marks ...string) bool {
		return slices.ContainsFunc(marks, func(mark string) bool {
			return bytes.Contains(head, []byte(mark)) || bytes.HasPrefix(head, bytes.TrimSpace([]byte(mark)))
		})
	}
	switch isJSON := doctree.OpensAsJSON(head); {
	case bytes.HasPrefix(head, []byte("<")):
		return ""
	case holds("\nopenapi:", "\nswagger:"), isJSON && holds(`"openapi":`, `"swagger":`):
		return evidence.DoorOpenAPI
	case isJSON && holds(`"skills"`, `"supportedInterfaces"`, `"defaultInputModes"`):
		return evidence.DoorA2A
	case isJSON && holds(`"remotes"`, `"serverInfo"`, `"mcpServers"`, `"transport"`, `"inputSchema"`):
		return evidence.DoorMCP
	}
	return ""
}

// withoutFence gives the first Markdown code block, with blank lines in place of
// those above it so that an error still names the right line. Only a fence in
// the first column counts, since one inside a YAML description is indented.
func withoutFence(content []byte) []byte {
	var fence, block []byte
	for line := range bytes.Lines(content) {
		switch {
		case fence != nil && bytes.HasPrefix(line, fence):
			return block
		case fence != nil:
			block = append(block, line...)
		default:
			if bytes.HasPrefix(line, []byte("```")) || bytes.HasPrefix(line, []byte("~~~")) {
				fence = line[:3]
			}
			block = append(block, '\n')
		}
	}
	if fence == nil {
		return content
	}
	return block
}

// withoutEventStream unwraps an answer that was saved as the server sent it,
// and gives the data of its last event.
func withoutEventStream(content []byte) []byte {
	field, _, _ := bytes.Cut(bytes.TrimSpace(content), []byte(":"))
	if name := string(field); name != "event" && name != "data" && name != "id" {
		return content
	}
	last := content
	var event []byte
	for line := range bytes.Lines(content) {
		if data, isData := bytes.CutPrefix(line, []byte("data:")); isData {
			event = append(event, data...)
			last = event
		} else if len(bytes.TrimSpace(line)) == 0 {
			event = nil
		}
	}
	return last
}
