package page

import (
	"bytes"
	"encoding/json"

	"golang.org/x/net/html"
	"golang.org/x/net/html/atom"

	"github.com/doorknock/doorknock/internal/evidence"
	"github.com/doorknock/doorknock/internal/parse/textenc"
)

const sniffReach = 2048

// LooksLikeHTML reports whether an answer is an HTML page. Its first bytes
// decide, and its content type only when they could be anything.
func LooksLikeHTML(exchange *evidence.Exchange) bool {
	if exchange == nil {
		return false
	}
	head := bytes.TrimSpace(textenc.ToUTF8(exchange.Body[:min(len(exchange.Body), sniffReach)], ""))
	if bytes.HasPrefix(head, []byte("%PDF-")) || bytes.Count(head, []byte{0}) > 2 || startsJSON(head) {
		return false
	}
	mediaType := exchange.MediaType()
	if first, found := firstTag(head); found {
		switch first {
		case atom.Html, atom.Head, atom.Body:
			return true
		case atom.Svg, 0:
			return false
		default:
			// Markdown may open with a fragment of HTML.
			return mediaType != "text/markdown"
		}
	}
	return mediaType == "text/html" || mediaType == "application/xhtml+xml"
}

func startsJSON(head []byte) bool {
	if len(head) == 0 || head[0] != '{' && head[0] != '[' {
		return false
	}
	return bytes.HasPrefix(bytes.TrimLeft(head, "{[ \t\r\n"), []byte(`"`)) || json.Valid(head)
}

// firstTag returns the element that the text opens with, which is zero for one
// that HTML lacks. It finds none when words or a custom element come first.
func firstTag(head []byte) (atom.Atom, bool) {
	tokens := html.NewTokenizer(bytes.NewReader(head))
	for {
		switch tokens.Next() {
		case html.ErrorToken, html.EndTagToken:
			return 0, false
		case html.DoctypeToken:
			if bytes.HasPrefix(bytes.ToLower(tokens.Text()), []byte("html")) {
				return atom.Html, true
			}
		case html.TextToken:
			if len(bytes.TrimSpace(tokens.Text())) > 0 {
				return 0, false
			}
		case html.StartTagToken, html.SelfClosingTagToken:
			name, _ := tokens.TagName()
			return atom.Lookup(name), !bytes.Contains(name, []byte("-"))
		case html.CommentToken:
		}
	}
}
