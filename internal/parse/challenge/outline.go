package challenge

import (
	"bytes"
	"strings"

	"golang.org/x/net/html"
	"golang.org/x/net/html/atom"
)

// An interstitial has a few sentences and links at most.
const (
	bareWords = 150
	bareLinks = 6
)

// An outline is as much of a page as tells an interstitial from content.
type outline struct {
	words, links int
	// refresh is the content of a meta refresh that every reader follows.
	refresh string
}

func outlineOf(body []byte) outline {
	var page outline
	tokens := html.NewTokenizer(bytes.NewReader(body))
	var inCode bool
	for tokens.Next() != html.ErrorToken {
		token := tokens.Token()
		opens := token.Type == html.StartTagToken || token.Type == html.SelfClosingTagToken
		switch {
		case token.Type == html.TextToken && !inCode:
			page.words += len(strings.Fields(token.Data))
		case opens && token.DataAtom == atom.A:
			page.links++
		case opens && token.DataAtom == atom.Meta && attribute(token, "http-equiv") == "refresh":
			page.refresh = attribute(token, "content")
		}
		inCode = opens && (token.DataAtom == atom.Script || token.DataAtom == atom.Style)
	}
	return page
}

func (o outline) isBare() bool { return o.words <= bareWords && o.links <= bareLinks }

// leadsToCheck reports whether the page only sends its reader on to a test.
// Words that a business may use too, such as "challenge", need an odd status.
func (o outline) leadsToCheck(status int) bool {
	if o.refresh == "" || !o.isBare() {
		return false
	}
	if status == 202 || strings.Contains(o.refresh, "captcha") {
		return true
	}
	return refuses(status) && (strings.Contains(o.refresh, "challenge") || strings.Contains(o.refresh, "verify"))
}

func attribute(token html.Token, name string) string {
	for _, attr := range token.Attr {
		if attr.Key == name {
			return attr.Val
		}
	}
	return ""
}
