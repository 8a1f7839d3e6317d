package audit

import (
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/japanese"
	"golang.org/x/text/encoding/unicode"

	"github.com/doorknock/doorknock/internal/report"
)

func encodedAs(charset encoding.Encoding) func(string) string {
	return func(text string) string {
		encoded, _ := charset.NewEncoder().String(text)
		return encoded
	}
}

var savedForms = map[string]func(string) string{
	"BOM":                func(text string) string { return "\ufeff" + text },
	"CRLF":               func(text string) string { return strings.ReplaceAll("\n"+text+"\n", "\n", "\r\n") },
	"UTF-16":             encodedAs(unicode.UTF16(unicode.LittleEndian, unicode.UseBOM)),
	"UTF-16 with no BOM": encodedAs(unicode.UTF16(unicode.BigEndian, unicode.IgnoreBOM)),
	"Windows-1252":       encodedAs(charmap.Windows1252),
}

// resaved changes every successful answer of a site, and its content type if one is given.
func resaved(site http.Handler, change func(string) string, contentType string) http.HandlerFunc {
	return func(w http.ResponseWriter, r *http.Request) {
		clean := httptest.NewRecorder()
		site.ServeHTTP(clean, r)
		w.Header().Set("Content-Type", clean.Header().Get("Content-Type"))
		if contentType != "" {
			w.Header().Set("Content-Type", contentType)
		}
		w.WriteHeader(clean.Code)
		if clean.Code == http.StatusOK {
			_, _ = w.Write([]byte(change(clean.Body.String())))
		}
	}
}

func unchanged(text string) string { return text }

func TestHoweverFilesAreSavedTheReportIsTheSame(t *testing.T) {
	site := files{
		"/": htmlPage(strings.Replace(bakeryMarkup, "Mill Lane", "Café Mill", 1), ""), "/menu": htmlPage(loafMarkup, "<p>Menu</p>"),
		"/robots.txt":   "# Café\nUser-agent: GPTBot\nDisallow: /\nSitemap: {origin}/pages.xml",
		"/pages.xml":    strings.Replace(sitemapOf("{origin}/menu"), "<url>", "<!-- Café --><url>", 1),
		"/llms.txt":     "# Café\n- [OpenAPI](/spec.yaml)",
		"/spec.yaml":    "openapi: 3.0.0\npaths:\n  /quotes:\n    post:\n      operationId: devis_café\n",
		"/openapi.json": bookingAPI, "/.well-known/agent.json": bookingCard, "/agent": unknownTask,
		"/.well-known/mcp.json":         `{"name":"Café","remotes":[{"url":"/desk"}]}`,
		"/.well-known/api-catalog":      `{"linkset":[{"service-desc":[{"href":"/more","title":"Café"}]}]}`,
		"/more":                         strings.Replace(bookingAPI, "create_booking", "réserver", 1),
		"/.well-known/tdmrep.json":      `[{"location":"/","tdm-reservation":1}]`,
		"/.well-known/ucp":              `{"ucp":{"version":"2026-04-08","services":{"dev.ucp.shopping":[{"transport":"rest","endpoint":"{origin}/ucp"}]},"capabilities":{"dev.ucp.shopping.checkout":[{"version":"2026-04-08"}]}}}`,
		"/.well-known/acp.json":         `{"protocol":{"name":"acp","version":"2026-04-17"},"api_base_url":"{origin}/acp","transports":["rest"],"capabilities":{"services":["checkout"]}}`,
		"/.well-known/agent-inbox.json": `{"spec":"surfingdog-inbox/0","instance":"{origin}","profile":{"name":"Café"},"item_types":["message"],"protocols":{"rest":"{origin}/v1"}}`,
	}
	tools := serverOf(bookingTool, `{"name":"réserver"}`)
	outcome := func(pages, desk http.Handler) string {
		served := open(t, files{"*": pages, "/desk": desk})
		result, _ := scanOf(t, served.URL, Options{})
		states := map[string]report.State{}
		for id, capability := range result.Capabilities {
			states[id] = capability.State
		}
		return strings.ReplaceAll(asJSON([]any{result.Problems, result.Business, result.Doors, result.Pages, result.Access, states}), served.URL, "")
	}
	clean := outcome(site, tools)
	wantWords(t, clean, "Café Mill", "/menu", "/spec.yaml", "/more", "/desk", "/ucp", "/acp.json", "/agent.json", "/agent-inbox.json")
	for name, change := range savedForms {
		if got := outcome(resaved(site, change, ""), resaved(tools, change, "")); got != clean {
			t.Errorf("%s: %s", name, firstDifference(got, clean))
		}
	}
	for _, contentType := range []string{"text/html; charset=iso-8859-1", "text/plain; charset=utf-16", "application/octet-stream", "application/json"} {
		if got := outcome(resaved(site, unchanged, contentType), tools); got != clean {
			t.Errorf("%s: %s", contentType, firstDifference(got, clean))
		}
	}
}

func firstDifference(got, want string) string {
	at := 0
	for at < min(len(got), len(want)) && got[at] == want[at] {
		at++
	}
	at = max(0, at-60)
	return "got " + got[at:min(len(got), at+600)] + "\nwant " + want[at:min(len(want), at+300)]
}

func TestADocumentIsReadInTheCharsetThatItsHeaderNames(t *testing.T) {
	names := strings.NewReplacer("create_booking", "予約する", "é", "e")
	site := files{"/openapi.json": names.Replace(bookingAPI), "/.well-known/agent.json": names.Replace(bookingCard), "/agent": unknownTask, "/mcp": serverOf(names.Replace(bookingTool))}
	result, _ := scanFiles(t, files{"*": resaved(site, encodedAs(japanese.ShiftJIS), "application/json; charset=Shift_JIS")})
	wantDoors(t, result, "a2a live 予約する; mcp live 予約する; openapi live 予約する")
}

func TestAnMCPServerThatClientsWouldRefuseIsBrokenWithItsCause(t *testing.T) {
	for _, contentType := range []string{"text/plain", "text/html"} {
		result, _ := scanFiles(t, files{"/mcp": resaved(serverOf(bookingTool), unchanged, contentType)})
		wantDoors(t, result, "mcp broken")
		wantWords(t, result.Doors, contentType, "application/json")
	}
}

func TestASyntaxErrorAtAUsualAddressIsNamedWithItsLine(t *testing.T) {
	for path, content := range map[string]string{
		"/openapi.json": bookingAPI, "/.well-known/agent-card.json": bookingCard,
		"/.well-known/mcp.json":    `{"name":"Mill","remotes":[{"url":"/desk"}]}`,
		"/.well-known/api-catalog": `{"linkset":[]}`,
		"/.well-known/ucp":         `{"ucp":{"version":"2026-04-08"}}`,
		"/.well-known/acp.json":    `{"protocol":{"name":"acp"}}`,
	} {
		broken := "{\n" + content[1:len(content)-1] + ",\n}"
		result, _ := scanFiles(t, files{path: resaved(answer(200, broken), savedForms["UTF-16"], "")})
		wantWords(t, []any{result.Doors, result.Problems}, path, "line 2", "comma")
	}
}
