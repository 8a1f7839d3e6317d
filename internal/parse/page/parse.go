package page

import (
	"bytes"
	"errors"
	"fmt"
	"net/url"
	"strings"

	"golang.org/x/net/html"

	"github.com/doorknock/doorknock/internal/evidence"
	"github.com/doorknock/doorknock/internal/parse/schemaorg"
	"github.com/doorknock/doorknock/internal/parse/textenc"
)

// maxNesting is the depth at which the HTML parser gives up.
const maxNesting = 512

// Parse reads the page in an exchange, whatever its status or character set.
// It fails only on a bad address, on elements nested more than 512 deep, or on
// unclosed tags that would exhaust memory.
func Parse(exchange *evidence.Exchange) (*Page, error) {
	address, err := url.Parse(exchange.URL)
	if err != nil {
		return nil, fmt.Errorf("the page's address is not a URL: %w", err)
	}
	content := textenc.Body(exchange)
	if swells(content) {
		return nil, errors.New("the page leaves too many formatting tags open to be read; close its b, i, font and similar tags")
	}
	root, err := html.Parse(bytes.NewReader(content))
	if err != nil {
		if strings.Contains(err.Error(), "exceeds") {
			return nil, fmt.Errorf("the page nests elements more than %d deep; look for tags that are never closed", maxNesting)
		}
		return nil, fmt.Errorf("the page is not readable HTML: %w", err)
	}

	page := &Page{URL: address, Root: root, Meta: map[string][]string{}}
	found := &walker{page: page}
	found.children(root, setting{})
	found.endBlock()

	base := found.base()
	found.resolveAddresses(base)
	source := schemaorg.Source{URL: exchange.URL, Base: base, Scripts: page.JSONLD, Size: len(content)}
	if found.hasMicrodata {
		source.Microdata = root
	}
	if found.hasRDFa {
		source.RDFa = root
	}
	page.Things, page.Faults = schemaorg.Read(source)
	page.Tools = found.forms.tools()
	page.Refresh = refreshTarget(page, base, exchange.Header.Get("Refresh"), found.refresh)
	page.NotFound = saysNotFound(page)
	page.Shell = !page.NotFound && found.isShell()
	return page, nil
}
