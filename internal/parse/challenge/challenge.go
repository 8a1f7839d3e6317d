// Package challenge recognises the pages that bot protection sends in place of
// the content that was asked for.
package challenge

import (
	"bytes"
	"cmp"
	_ "embed"
	"encoding/json"
	"slices"
	"strings"
	"sync"

	"github.com/doorknock/doorknock/internal/evidence"
)

const (
	// unknownVendor names a challenge that carries no vendor's mark.
	unknownVendor = "an unknown vendor"
	// smallPage is the most that a challenge sent with status 200 weighs.
	smallPage = 32 << 10
	// refusalReach is how much of a refusal is searched for marks.
	refusalReach = 256 << 10
)

// A vendor is one bot protection service and its signs. A mark is a set of
// lower-case strings that must all be in the body.
type vendor struct {
	Name string `json:"name"`
	// Headers prove a challenge whatever the status.
	Headers map[string][]string `json:"headers"`
	// Marks count in a refusal or in a page with next to no content.
	Marks [][]string `json:"marks"`
	// RefusalHeader and RefusalMarks count only under a refusing status.
	RefusalHeader string     `json:"refusal_header"`
	RefusalMarks  [][]string `json:"refusal_marks"`
}

//go:embed vendors.json
var vendorData []byte

var vendors = sync.OnceValue(func() []vendor {
	var list []vendor
	if err := json.Unmarshal(vendorData, &list); err != nil {
		panic("challenge: vendors.json: " + err.Error())
	}
	return list
})

// Detect reports whether an answer is a challenge or a block page, and whose.
// A vendor's cookies and scripts, or a CAPTCHA in a form, do not make one.
func Detect(exchange *evidence.Exchange) (vendor string, found bool) {
	if exchange == nil {
		return "", false
	}
	refused := refuses(exchange.Status)
	for _, candidate := range vendors() {
		if candidate.signsHeader(exchange.Header, refused) {
			return candidate.Name, true
		}
	}
	if !refused && !isSmallMarkup(exchange.Body) {
		return "", false
	}
	body := bytes.ToLower(exchange.Body[:min(len(exchange.Body), refusalReach)])
	for _, candidate := range vendors() {
		if refused && hasMark(body, candidate.RefusalMarks) {
			return candidate.Name, true
		}
		if hasMark(body, candidate.Marks) && (refused || outlineOf(body).isBare()) {
			return candidate.Name, true
		}
	}
	if header := strings.ToLower(exchange.Header.Get("Refresh")); header != "" || bytes.Contains(body, []byte("refresh")) {
		page := outlineOf(body)
		if page.refresh = cmp.Or(header, page.refresh); page.leadsToCheck(exchange.Status) {
			return unknownVendor, true
		}
	}
	return "", false
}

// refuses reports whether bot protection uses the status to turn a client away.
func refuses(status int) bool {
	return slices.Contains([]int{202, 401, 403, 405, 406, 428, 429, 503}, status)
}

func isSmallMarkup(body []byte) bool {
	return len(body) <= smallPage && bytes.HasPrefix(bytes.TrimLeft(body, "\ufeff \t\r\n"), []byte("<"))
}

func (v vendor) signsHeader(header evidence.Header, refused bool) bool {
	for name, values := range v.Headers {
		if slices.Contains(values, strings.ToLower(header.Get(name))) {
			return true
		}
	}
	return refused && v.RefusalHeader != "" && header.Get(v.RefusalHeader) != ""
}

func hasMark(body []byte, marks [][]string) bool {
	absent := func(part string) bool { return !bytes.Contains(body, []byte(part)) }
	return slices.ContainsFunc(marks, func(mark []string) bool { return !slices.ContainsFunc(mark, absent) })
}
