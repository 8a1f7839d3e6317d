package audit

import (
	"strings"
	"testing"

	"github.com/doorknock/doorknock/internal/report"
)

func jsonLD(block string) string { return `<script type="application/ld+json">` + block + `</script>` }

func TestUntidyJSONLDIsReadAndNamed(t *testing.T) {
	const block = `{"@context":"https://schema.org","@type":"Bakery","name":"Mill Lane","description":"Bread and buns",
"address":{"@type":"PostalAddress","streetAddress":"1 Mill Lane","addressLocality":"Leeds"},"openingHours":["Mo-Sa 07:00-15:00"]}`
	for name, untidy := range map[string]string{
		"line break":      strings.Replace(block, " and ", "\r\n", 1),
		"tab":             strings.Replace(block, " and ", "\t", 1),
		"CDATA":           "//<![CDATA[\n" + block + "\n//]]>",
		"CDATA in stars":  "/*<![CDATA[*/" + block + "/*]]>*/",
		"HTML comment":    "<!--\n" + block + "\n-->",
		"semicolon":       block + ";",
		"trailing commas": strings.Replace(block, `"]}`, `",],}`, 1),
		"comments":        strings.Replace(block, "\n", " // where\n/* we are */", 1),
		"entities":        strings.ReplaceAll(block, `"`, "&quot;"),
		"bad escape":      strings.Replace(block, " and ", ` \' `, 1),
	} {
		t.Run(name, func(t *testing.T) {
			result, _ := scanFiles(t, files{"/": htmlPage(jsonLD(untidy), "")})
			wantState(t, result, "find", report.Yes)
			wantWords(t, result.Problems, "trict")
		})
	}
}

func TestOneBrokenBlockDoesNotLoseThePage(t *testing.T) {
	for _, broken := range []string{`{"name":"The "Old" Mill"`, `{{ product | json }}`, `[{"@type":`} {
		result, site := scanFiles(t, files{"/": htmlPage(jsonLD(broken)+loafMarkup, "")})
		wantState(t, result, "catalogue", report.Yes)
		wantWords(t, result.Problems, site.URL+"/", "JSON-LD")
	}
}

func TestGraphsAndLinksNeedNoRepeatedContext(t *testing.T) {
	const loaf, offer = `"@type":"Product","name":"Rye loaf"`, `"@type":"Offer","price":"4.20","priceCurrency":"EUR"`
	for _, markup := range []string{
		jsonLD(`{"@context":"https://schema.org","@graph":[{` + loaf + `,"offers":{` + offer + `}}]}`),
		jsonLD(`{"@context":{"@vocab":"http://schema.org/"},"@graph":[null,{` + loaf + `,"offers":{"@id":"#o"}},{"@id":"#o",` + offer + `}]}`),
		jsonLD(`{"@context":["https://schema.org/"],"@graph":{`+loaf+`,"offers":[{"@id":"/#o"}]}}`) + jsonLD(`{"@context":"https://schema.org","@id":"{origin}/#o",`+offer+`}`),
	} {
		result, _ := scanFiles(t, files{"/": htmlPage(markup, "")})
		wantState(t, result, "catalogue", report.Yes)
		wantProblems(t, result)
	}
}
