// Package doordoc tells by its shape what kind of door a document describes,
// and reads it.
package doordoc

import (
	"errors"
	"fmt"

	"github.com/doorknock/doorknock/internal/evidence"
	"github.com/doorknock/doorknock/internal/parse/a2a"
	"github.com/doorknock/doorknock/internal/parse/doctree"
	"github.com/doorknock/doorknock/internal/parse/mcp"
	"github.com/doorknock/doorknock/internal/parse/openapi"
	"github.com/doorknock/doorknock/internal/parse/textenc"
)

const expected = "give an MCP tools/list result, an OpenAPI document or an A2A agent card"

// Kind returns the kind of door that an OpenAPI description, an agent card or
// a server card describes, and "" for any other document.
func Kind(root *doctree.Node) evidence.DoorKind {
	switch {
	case openapi.IsDescription(root):
		return evidence.DoorOpenAPI
	case a2a.IsCard(root):
		return evidence.DoorA2A
	case len(mcp.ParseCards(root)) > 0:
		return evidence.DoorMCP
	}
	return ""
}

// Parse reads a tools/list result (with or without its envelope, or a bare
// array), an OpenAPI document or an agent card. The door is taken at its word,
// so it is live; it has no URL.
func Parse(content []byte) (evidence.Door, []evidence.Problem, error) {
	text := withoutEventStream(withoutFence(textenc.ToUTF8(content, "")))
	root, err := doctree.Parse(text)
	if _, passesLimit := errors.AsType[*doctree.LimitError](err); passesLimit || err != nil && MeantAs(text) != "" {
		return evidence.Door{}, nil, err
	} else if err != nil {
		return evidence.Door{}, nil, fmt.Errorf("%w; %s", err, expected)
	}
	door, problems, err := read(root)
	if err != nil {
		return evidence.Door{}, nil, err
	}
	door.Status = evidence.DoorLive
	return door, problems, nil
}

func read(root *doctree.Node) (evidence.Door, []evidence.Problem, error) {
	switch {
	case openapi.IsDescription(root):
		door, problems := openapi.Parse(root, "")
		return door, problems, nil
	case a2a.IsCard(root):
		card := a2a.Parse(root)
		if fault := card.Fault(); fault != "" {
			return card.Door, []evidence.Problem{{Code: "card_incomplete", Message: "Agents cannot use this card as it is: " + fault + "."}}, nil
		}
		return card.Door, card.Problems(""), nil
	case mcp.FindTools(root) != nil:
		return readTools(root)
	case root.Get("error", "message") != nil:
		return evidence.Door{}, nil, fmt.Errorf("it is an error answer (%q); save an answer that succeeded", root.Get("error").FirstText("message"))
	case len(mcp.ParseCards(root)) > 0:
		return evidence.Door{}, nil, errors.New("it is an MCP server card that lists no tools; give the server's URL instead")
	}
	return evidence.Door{}, nil, errors.New(`it has no "tools", "openapi", "swagger" or "skills"; ` + expected)
}

func readTools(root *doctree.Node) (evidence.Door, []evidence.Problem, error) {
	var list mcp.ToolList
	list.Add(mcp.FindTools(root))
	if len(list.Tools) == 0 && list.Skipped > 0 {
		return evidence.Door{}, nil, errors.New("no entry in its list is a tool with a name; " + expected)
	}
	problems := list.Problems("")
	if root.Get("nextCursor") != nil || root.Get("result", "nextCursor") != nil {
		problems = append(problems, evidence.Problem{Code: "tools_cut", Hides: true,
			Message: "This is one page of a longer list. Give the server's URL to read every page."})
	}
	return evidence.Door{Kind: evidence.DoorMCP, Name: root.FirstText("title", "name"), Operations: list.Tools, Listed: true}, problems, nil
}
