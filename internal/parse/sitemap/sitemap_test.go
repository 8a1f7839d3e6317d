package sitemap

import (
	"bytes"
	"compress/gzip"
	"reflect"
	"strings"
	"testing"
)

const (
	menu   = "https://shop.example/menu"
	entry  = "<url><loc>" + menu + "</loc></url>"
	urlset = `<?xml version="1.0" encoding="UTF-8"?><urlset xmlns="http://www.sitemaps.org/schemas/sitemap/0.9">` + entry + `</urlset>`
)

func zipped(text string) string {
	var out bytes.Buffer
	writer, _ := gzip.NewWriterLevel(&out, gzip.BestSpeed)
	_, _ = writer.Write([]byte(text))
	_ = writer.Close()
	return out.String()
}

func TestParse(t *testing.T) {
	pages := func(addresses ...string) *Sitemap { return &Sitemap{Pages: addresses} }
	tests := []struct {
		name, content string
		want          *Sitemap
	}{
		{"XML", urlset, pages(menu)},
		{"empty", "<urlset/>", &Sitemap{}},
		{"index", "<sitemapindex><sitemap><loc>\n /a.xml </loc></sitemap></sitemapindex>", &Sitemap{Children: []string{"/a.xml"}}},
		{"gzip", zipped(urlset), pages(menu)},
		{"text after gzip", zipped(urlset) + "<!-- cached -->", pages(menu)},
		{"junk around XML", "\ufeff\n\n" + urlset + "<b>Warning <", pages(menu)},
		{"CDATA", "<urlset><url><loc><![CDATA[" + menu + "?a=1&b=2]]></loc></url></urlset>", pages(menu + "?a=1&b=2")},
		{"ampersands", "<urlset><url><loc>" + menu + "?a=1&amp;b=2&c=3</loc></url></urlset>", pages(menu + "?a=1&b=2&c=3")},
		{"images", "<urlset><url><image:image><image:loc>/a</image:loc></image:image><image:loc>/b</image:loc><loc>/c</loc></url></urlset>", pages("/c")},
		{"prefix", "<s:urlset><s:url><s:loc>/c</s:loc></s:url></s:urlset>", pages("/c")},
		{"Latin-1", "<?xml version='1.1' encoding='ISO-8859-1'?><urlset><url><loc>/men\xfc</loc></url></urlset>", pages("/menü")},
		{"UTF-16", "\xff\xfe" + strings.Join(strings.Split(urlset, ""), "\x00") + "\x00", pages(menu)},
		{"stray bytes", "<urlset><url><title>\xff\x0b</title></url>" + entry + "</urlset>", pages(menu)},
		{"gzipped text", zipped(menu+"\r\n\r\nnoise\n"+menu+"/2") + "<!-- cached -->", pages(menu, menu+"/2")},
		{"RSS", "<rss><channel><link>/</link><item><link>/a</link></item></channel></rss>", pages("/a")},
		{"Atom", `<feed><link href="/"/><entry><link rel="edit" href="/e"/><link href="/a"/></entry></feed>`, pages("/a")},
		{"cut short", "<urlset>" + entry + "<url><loc>https://sh", &Sitemap{Pages: []string{menu}, Damaged: true}},
		{"web page", "<!doctype html><html><p>" + urlset, nil},
		{"JSON", `{"ok":true}`, nil},
		{"nothing", "", nil},
		{"bad gzip", "\x1f\x8bno", nil},
	}
	for _, test := range tests {
		if got := Parse([]byte(test.content)); !reflect.DeepEqual(got, test.want) {
			t.Errorf("%s: got %+v, want %+v", test.name, got, test.want)
		}
	}
}

func TestAddressLimit(t *testing.T) {
	for _, extra := range []int{0, 1} {
		got := Parse([]byte("<urlset>" + strings.Repeat(entry, maxAddresses+extra) + "</urlset>"))
		if len(got.Pages) != maxAddresses || got.OverLimit != (extra > 0) {
			t.Errorf("%d over: %d pages, OverLimit = %v", extra, len(got.Pages), got.OverLimit)
		}
	}
}

func TestSizeLimitAppliesAfterDecompression(t *testing.T) {
	padding := strings.Repeat(strings.Repeat("#", 1023)+"\n", maxBytes/1024)
	got := Parse([]byte(zipped(menu + "\n" + padding + menu + "/2")))
	if want := (&Sitemap{Pages: []string{menu}, OverLimit: true}); !reflect.DeepEqual(got, want) {
		t.Errorf("got %+v, want %+v", got, want)
	}
}

func FuzzParse(f *testing.F) {
	for _, seed := range []string{urlset, zipped(urlset), menu, "<?xml encoding?><feed><entry><link href=a>"} {
		f.Add([]byte(seed))
	}
	f.Fuzz(func(t *testing.T, content []byte) {
		s := Parse(content)
		if s == nil {
			return
		}
		for _, address := range append(s.Pages, s.Children...) {
			if address == "" || len(address) > maxAddress {
				t.Errorf("kept the address %q", address)
			}
		}
	})
}
