package doorknock_test

import (
	"context"
	"fmt"
	"io"
	"net/http"
	"net/http/httptest"
	"net/netip"

	"github.com/doorknock/doorknock"
)

const salonPage = `<!doctype html><title>Cut Above</title>
<script type="application/ld+json">
{"@context": "https://schema.org", "@type": "HairSalon", "name": "Cut Above",
 "address": {"@type": "PostalAddress", "streetAddress": "1 High Street", "addressLocality": "Leeds"},
 "openingHours": "Mo-Fr 09:00-18:00"}
</script>
<h1>Cut Above</h1><p>Cuts and colour in the heart of Leeds. Ring us to book.</p>`

func serveSalon() *httptest.Server {
	mux := http.NewServeMux()
	mux.HandleFunc("GET /{$}", func(w http.ResponseWriter, _ *http.Request) { _, _ = io.WriteString(w, salonPage) })
	return httptest.NewServer(mux)
}

func ExampleScan() {
	salon := serveSalon()
	defer salon.Close()

	// This site is on loopback, which is refused unless it is allowed.
	loopback := netip.MustParsePrefix("127.0.0.0/8")
	report, err := doorknock.Scan(context.Background(), salon.URL, doorknock.WithAllowPrivate(loopback))
	if err != nil {
		fmt.Println(err)
		return
	}
	fmt.Printf("%s (%s): grade %s\n", report.Business.Name, report.Business.Profile, report.Score.Grade)
	fmt.Println("An agent can find it:", report.Capabilities["find"].State)
	fmt.Println("An agent can book:", report.Capabilities["book"].State)
	// Output:
	// Cut Above (appointments): grade E
	// An agent can find it: yes
	// An agent can book: no
}
