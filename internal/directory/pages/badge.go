package pages

import (
	"encoding/xml"
	"fmt"
	"html"
	"net/http"
	"net/url"
	"strings"

	"github.com/doorknock/doorknock/internal/directory"
	"github.com/doorknock/doorknock/internal/show/inert"
	"github.com/doorknock/doorknock/internal/show/wording"
)

// badgeSVG takes the title, the colour, the grade and the score.
const badgeSVG = `<svg xmlns="http://www.w3.org/2000/svg" width="156" height="22" role="img">
<title>%s</title>
<rect width="156" height="22" rx="4" fill="%s"/><path d="M4 0h92v22H4a4 4 0 0 1-4-4V4a4 4 0 0 1 4-4z" fill="#1b2127"/>
<g fill="#fff" font-family="Verdana,DejaVu Sans,sans-serif" font-size="11" text-anchor="middle">
<text x="48" y="15">agentic score</text><text x="126" y="15" font-weight="bold">%s · %d</text></g></svg>
`

// A badgeOffer is the badge's address, and the HTML that puts it on another site.
type badgeOffer struct{ Path, Embed string }

func offerBadge(origin, key string) *badgeOffer {
	path := "/badge/" + url.PathEscape(key) + ".svg"
	return &badgeOffer{path, fmt.Sprintf(`<a href="%s"><img src="%s" alt="Our agentic score" width="156" height="22"></a>`,
		html.EscapeString(origin+businessPath(key)), html.EscapeString(origin+path))}
}

func (s site) badge(w http.ResponseWriter, r *http.Request) error {
	key, isSVG := strings.CutSuffix(r.PathValue("file"), ".svg")
	business, err := s.service.Business(r.Context(), key)
	if err != nil {
		return err
	}
	if !isSVG || !business.Named {
		return directory.ErrNotFound
	}
	score := business.Result.Score
	title := fmt.Sprintf("%s: agentic score %d of 100, grade %s. Not a certification.", wording.Name(business.Result), score.Value, score.Grade)
	return write(w, http.StatusOK, "image/svg+xml", fmt.Appendf(nil, badgeSVG, xmlText(title), gradeColour(score.Grade), xmlText(score.Grade), score.Value))
}

func gradeColour(grade string) string {
	switch grade {
	case "A", "B":
		return "#17714a"
	case "C", "D":
		return "#8a5700"
	default:
		return "#b3321f"
	}
}

func xmlText(text string) string {
	var escaped strings.Builder
	_ = xml.EscapeText(&escaped, []byte(inert.Line(text))) // A Builder never fails.
	return escaped.String()
}
