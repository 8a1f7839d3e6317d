package demo

import (
	"net/http"
	"net/http/httptest"
	"net/http/httputil"
	"net/url"
	"strings"
	"testing"
)

func TestLinksFollowTheAddressThatWasUsed(t *testing.T) {
	direct := visit(t, "shop").origin
	target, _ := url.Parse(direct)
	keepsHost := httptest.NewServer(httputil.NewSingleHostReverseProxy(target))
	defer keepsHost.Close()
	forwardsHost := httptest.NewServer(&httputil.ReverseProxy{Rewrite: func(r *httputil.ProxyRequest) {
		r.SetURL(target)
		r.SetXForwarded()
	}})
	defer forwardsHost.Close()
	for _, origin := range []string{"http://localhost:" + target.Port(), keepsHost.URL, forwardsHost.URL} {
		for _, route := range []string{
			"GET /", "GET /fr/returns", "GET /developers", "GET /robots.txt", "GET /sitemap.xml", "GET /llms.txt",
			"GET /openapi.json", "GET /api/products", "GET /.well-known/ucp", "POST /ucp/v1/catalog/search",
		} {
			if answer := (customer{t, origin, signedIn}).send(route, "", "", 200, origin); strings.Contains(answer, direct+"/") {
				t.Errorf("%s at %s links to %s", route, origin, direct)
			}
		}
	}
}

func TestShopFiltersItsProducts(t *testing.T) {
	c := visit(t, "shop")
	page := c.send("GET /products?max_price=12&sort=price", "", "", 200, "Beeswax candle", "Enamel mug", `value="12"`)
	if strings.Contains(page, "Linen apron") || strings.Index(page, "Beeswax candle") > strings.Index(page, "Enamel mug") {
		t.Errorf("want the candle, then the mug, and no apron: %s", page)
	}
	c.send("POST /api/orders", "", strings.Replace(lastBoard, `"BOARD-45", "quantity": 1`, `"APRON-S", "quantity": 15}, {"sku": "APRON-M", "quantity": 20`, 1), 201)
	c.send("GET /products?q=apron", "", "", 200, "From £32.00")
	c.send("GET /products?q=apron&in_stock=on", "", "", 200, "From £34.00")
	c.send("GET /products?q=sofa+bed+piano&max_price=x", "", "", 200, "Nothing matches")
}

func TestShopFormsHoldToTheirStatedLimits(t *testing.T) {
	c := visit(t, "shop")
	c.send("POST /newsletter", "", "email=amira@example.com&frequency=weekly", 400, "Tick the box", `value="weekly" selected`)
	c.send("POST /newsletter", "", "email=amira@example.com&frequency=hourly&consent=on", 400, "weekly or monthly")
	c.send("POST /newsletter", "", "email=amira@example.com&frequency=weekly&consent=on", 200, "newsletter weekly")
	c.send("POST /contact", "", "email=amira@example.com&message="+strings.Repeat("x", 2001), 400, "2000 characters")
	c.send("POST /fr/contact", "", "email=nobody&message=Bonjour", 400, `role="alert"`, ">Bonjour<")
	c.send("POST /ar/contact", "", "email=amira@example.com&message=Hello", 200, `dir="rtl"`, "msg_")
}

func TestShopFeedRevisionFollowsTheStock(t *testing.T) {
	c := visit(t, "shop")
	read := func(known string) (int, string) {
		request, _ := http.NewRequestWithContext(t.Context(), http.MethodGet, c.origin+"/api/products", nil)
		request.Header.Set("If-None-Match", known)
		response, err := http.DefaultClient.Do(request)
		if err != nil {
			t.Fatal(err)
		}
		defer response.Body.Close()
		return response.StatusCode, response.Header.Get("ETag")
	}
	_, revision := read("")
	if status, _ := read(revision); status != http.StatusNotModified {
		t.Errorf("an unchanged feed answers %d", status)
	}
	c.send("POST /api/orders", "", lastBoard, 201)
	if status, next := read(revision); status != http.StatusOK || next == revision {
		t.Errorf("a changed feed answers %d with revision %s", status, next)
	}
}
