package exports

import (
	"net/url"
	"slices"
	"strings"

	"github.com/doorknock/doorknock/internal/evidence"
	"github.com/doorknock/doorknock/internal/parse/export"
)

var (
	addressNames = []string{"url", "uri", "path", "query", "querystring", "requesturl", "requesturi", "requestpath", "httpurl", "referer", "referrer", "location", "redirecturl"}
	bodyNames    = []string{"body", "requestbody", "reqbody", "postdata", "payload", "params", "arguments", "input", "json", "data", "query", "querystring"}
)

// partOf says in which part of a traced exchange a value stands.
func partOf(leaf export.Leaf) evidence.Part {
	// Deeper down, a "url" or "location" is a body's own member.
	outer := leaf.Path[:min(len(leaf.Path), 2)]
	if isInHeaders(leaf) {
		outer = []string{leaf.Name()}
	}
	switch {
	case hasAny(outer, addressNames) && (len(outer) == 1 || outer[0] != "body"):
		return evidence.PartURL
	case slices.ContainsFunc(leaf.Path[:min(len(leaf.Path), 2)], namesAnswer):
		return evidence.PartAnswer
	case hasAny(leaf.Path, bodyNames) || len(leaf.Path) > 2 && leaf.Path[0] == "request" && !isInHeaders(leaf):
		return evidence.PartRequest
	}
	return ""
}

func namesAnswer(name string) bool {
	return strings.HasPrefix(name, "resp") || slices.Contains([]string{"res", "resbody", "answer", "result", "output"}, name)
}

func isInHeaders(leaf export.Leaf) bool {
	return slices.ContainsFunc(leaf.Path, func(name string) bool {
		return strings.HasSuffix(name, "headers") || name == "header" || name == "cookies"
	})
}

func hasAny(path, names []string) bool {
	return slices.ContainsFunc(path, func(name string) bool { return slices.Contains(names, name) })
}

// disclosed returns what a value tells the business about a buyer: of a trace,
// only the request's body and query do.
func disclosed(kind evidence.ExportKind, leaf export.Leaf) []export.Leaf {
	switch part := partOf(leaf); {
	case leaf.Text == "":
	case kind == evidence.ExportFeedback || kind == evidence.ExportFigures:
		return []export.Leaf{leaf}
	case kind != evidence.ExportTraces || isInHeaders(leaf):
	case part == evidence.PartRequest || part == evidence.PartURL && hasAny(leaf.Path, bodyNames):
		return []export.Leaf{leaf}
	case part == evidence.PartURL:
		_, query, _ := strings.Cut(leaf.Text, "?")
		var parameters []export.Leaf
		for pair := range strings.SplitSeq(query, "&") {
			pair, _ = url.QueryUnescape(pair)
			if name, value, _ := strings.Cut(pair, "="); value != "" {
				parameters = append(parameters, export.Leaf{Pointer: leaf.Pointer, Path: []string{export.Fold(name)}, Text: value})
			}
		}
		return parameters
	}
	return nil
}
