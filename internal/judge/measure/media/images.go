package media

import (
	"cmp"
	"net/url"
	"path"
	"slices"
	"strconv"
	"strings"

	"golang.org/x/net/html"

	"github.com/doorknock/doorknock/internal/judge/measure/markup"
	"github.com/doorknock/doorknock/internal/judge/measure/telltale"
	"github.com/doorknock/doorknock/internal/parse/price"
)

// The sizes, in pixels, of the largest icon and of the smallest legible list.
const (
	iconSize = 32
	listSize = 300
)

func isDecoration(doc *markup.Document, image *html.Node) bool {
	if markup.Has(image, "alt") && markup.Attr(image, "alt") == "" || isSmallerThan(image, iconSize+1) {
		return true
	}
	if markup.Has(image, "alt") {
		return false
	}
	// A link's own words already say what its picture does.
	if control := markup.Closest(image, "a", "button"); control != nil {
		return doc.Text(control) != "" || doc.GivenName(control) != ""
	}
	name := fileName(source(image))
	return source(image) == "" || telltale.Ornament.In(name+" "+markup.Attr(image, "class")) && !strings.Contains(strings.ToLower(name), "logo")
}

func altProblem(doc *markup.Document, image *html.Node) string {
	if figure := markup.Closest(image, "figure"); figure != nil {
		for caption := range figure.ChildNodes() {
			if caption.Data == "figcaption" && doc.Text(caption) != "" {
				return ""
			}
		}
	}
	switch alt := cmp.Or(markup.Attr(image, "alt"), doc.GivenName(image)); {
	case alt == "":
		return "the image " + markup.Quote(fileName(source(image))) + " has no alt"
	case isImageFile(alt):
		return "the alt is a file name, " + markup.Quote(alt)
	case telltale.EmptyAlt.Is(alt):
		return "the alt is only " + markup.Quote(alt)
	}
	return ""
}

// priceListFile returns the name of the picture or PDF in which an element offers prices.
func priceListFile(doc *markup.Document, element *html.Node) string {
	switch element.Data {
	case "img":
		name, alt := fileName(source(element)), markup.Attr(element, "alt")
		if isSmallerThan(element, listSize) || markup.Closest(element, "a", "button", "nav", "header", "footer") != nil ||
			path.Ext(name) == ".svg" || telltale.Ornament.In(name+" "+alt+" "+markup.Attr(element, "class")) || len(price.Find(alt)) > 0 {
			return ""
		}
		// A longer alt describes a photograph, such as a dish from the menu.
		if said := cmp.Or(alt, name); telltale.PriceList.In(said) && len(strings.Fields(said)) <= 4 {
			return name
		}
	case "a", "embed", "object", "iframe":
		name := fileName(cmp.Or(markup.Attr(element, "href"), markup.Attr(element, "src"), markup.Attr(element, "data")))
		if (strings.EqualFold(path.Ext(name), ".pdf") || isImageFile(name)) && telltale.PriceList.In(name+" "+doc.Text(element)) {
			return name
		}
	}
	return ""
}

func source(image *html.Node) string {
	return cmp.Or(markup.Attr(image, "data-src"), markup.Attr(image, "src"), markup.Attr(image, "srcset"))
}

func fileName(address string) string {
	parsed, err := url.Parse(address)
	if err != nil {
		return path.Base(address)
	}
	return path.Base(cmp.Or(parsed.Path, parsed.Scheme))
}

func isImageFile(name string) bool {
	return slices.Contains([]string{".jpg", ".jpeg", ".png", ".gif", ".webp", ".avif", ".svg", ".heic"}, strings.ToLower(path.Ext(name)))
}

// isSmallerThan is true when every size that the image states is under the limit.
func isSmallerThan(image *html.Node, pixels int) bool {
	largest := -1
	for _, side := range [...]string{"width", "height"} {
		if size, err := strconv.Atoi(strings.TrimSuffix(markup.Attr(image, side), "px")); err == nil {
			largest = max(largest, size)
		}
	}
	return 0 <= largest && largest < pixels
}
