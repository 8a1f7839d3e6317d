package ucp

import (
	"bytes"
	"crypto/ecdsa"
	"crypto/elliptic"
	"crypto/sha256"
	"encoding/base64"
	"fmt"
	"math/big"
	"net/http"
	"slices"
	"strings"
	"testing"

	"github.com/doorknock/doorknock/internal/collect/sandbox"
	"github.com/doorknock/doorknock/internal/collect/sandbox/driver/merchant"
	"github.com/doorknock/doorknock/internal/evidence"
	"github.com/doorknock/doorknock/internal/parse/page"
	"github.com/doorknock/doorknock/internal/site"
)

var releases = []string{firstRelease, secondRelease, thirdRelease, fourthRelease}

func expect(t *testing.T, call evidence.Call, outcome evidence.Outcome, code string) evidence.Call {
	t.Helper()
	if call.Outcome != outcome || call.Code != code {
		t.Errorf("%s was %s with code %q; want %s with %q", call.Role, call.Describe(), call.Code, outcome, code)
	}
	return call
}

func TestEachRoleWorksInEachReleaseAndTransport(t *testing.T) {
	for _, release := range releases {
		for _, overMCP := range []bool{false, true} {
			t.Run(fmt.Sprint(release, " mcp=", overMCP), func(t *testing.T) {
				(&kettleShop{release: release, overMCP: overMCP}).open(t).try(t, func(trial *sandbox.Trial) { useEachRole(t, trial) })
			})
		}
	}
}

func useEachRole(t *testing.T, trial *sandbox.Trial) {
	call := func(role string, values sandbox.Values, outcome evidence.Outcome, code string) evidence.Call {
		t.Helper()
		return expect(t, trial.Call(sandbox.Request{Role: role, Values: values}), outcome, code)
	}
	expect(t, trial.Call(sandbox.Request{Role: sandbox.Cart, Variant: sandbox.Invalid}), evidence.Refused, "invalid")
	call(sandbox.Cart, sandbox.Values{"product": "teapot"}, evidence.Refused, "out_of_stock")
	values := sandbox.After(nil, call(sandbox.Cart, nil, evidence.Accepted, ""))
	call(sandbox.Commit, values, evidence.Refused, "missing")
	call(sandbox.Update, values.With("country", "SE"), evidence.Refused, "address_undeliverable")
	call(sandbox.Update, values.With("quantity", 3), evidence.Accepted, "")
	if read := call(sandbox.Review, values, evidence.Accepted, ""); read.State != "ready_for_complete" || textAt(read.Body, "$.line_items[0].quantity") != "3" {
		t.Errorf("the updated checkout is %v", read.Body)
	}
	refused := trial.Count("refused", sandbox.Effects, func() {
		call(sandbox.Commit, values.With("payment", ""), evidence.Refused, "payment_failed")
		expect(t, trial.Call(sandbox.Request{Role: sandbox.Commit, Values: values, Variant: sandbox.Invalid}), evidence.Refused, "payment_failed")
	})
	var order evidence.Call
	paid := trial.Count("paid", sandbox.Effects, func() {
		order = expect(t, trial.Call(sandbox.Request{Role: sandbox.Commit, Values: values, Variant: sandbox.Vary}), evidence.Accepted, "")
	})
	if len(refused.Added) != 0 || len(paid.Added) != 1 || text(paid.Added[0], "id") != "o1" || order.ID != "o1" {
		t.Errorf("refusals added %v; order %s added %v", refused.Added, order.ID, paid.Added)
	}
	for _, known := range []sandbox.Values{values, sandbox.After(values, order)} {
		if read := call(sandbox.Status, known, evidence.Accepted, ""); read.ID != order.ID {
			t.Errorf("the status of %v shows order %q", known, read.ID)
		}
	}
	call(sandbox.Status, sandbox.Values{"id": "nothing"}, evidence.Refused, "not_found")
	call(sandbox.Abandon, values, evidence.Refused, "")
	call(sandbox.Abandon, sandbox.After(nil, call(sandbox.Setup, nil, evidence.Accepted, "")), evidence.Accepted, "")
}

func TestAReplayHasTheSameBytesAndKey(t *testing.T) {
	shop := (&kettleShop{release: secondRelease}).open(t)
	shop.try(t, func(trial *sandbox.Trial) {
		values := sandbox.After(nil, trial.Call(sandbox.Request{Role: sandbox.Cart}))
		for _, op := range []operation{updateCheckout, completeCheckout} {
			request := sandbox.Request{Role: sandbox.Update, Values: values, Key: "one-key", Header: http.Header{"X-Trial": {"yes"}}, Set: map[string]any{"$.note": "set"}}
			if op == completeCheckout {
				request.Role = sandbox.Commit
			}
			trial.Call(request)
			trial.Call(request)
			keyed := slices.DeleteFunc(shop.received(op), func(call received) bool { return call.header.Get("Idempotency-Key") != "one-key" })
			if len(keyed) != 2 || !bytes.Equal(keyed[0].body, keyed[1].body) || !bytes.Contains(keyed[0].body, []byte(`"note":"set"`)) {
				t.Fatalf("%s sent %+v", request.Role, keyed)
			}
			if keyed[0].header.Get("X-Trial") != "yes" || keyed[0].header.Get("Request-Id") == keyed[1].header.Get("Request-Id") {
				t.Errorf("%s sent the fields %v", request.Role, keyed[0].header)
			}
		}
	})
}

func TestJanuaryRequestsAreSignedWithThePublishedKey(t *testing.T) {
	shop := (&kettleShop{release: firstRelease}).open(t)
	shop.try(t, func(*sandbox.Trial) {})
	decode := func(text string) []byte {
		decoded, _ := base64.RawURLEncoding.DecodeString(text)
		return decoded
	}
	point := slices.Concat([]byte{4}, decode(textAt(shop.platform, "$.signing_keys[0].x")), decode(textAt(shop.platform, "$.signing_keys[0].y")))
	key, err := ecdsa.ParseUncompressedPublicKey(elliptic.P256(), point)
	if err != nil {
		t.Fatal(err)
	}
	call := shop.received(completeCheckout)[0]
	header, encoded, _ := strings.Cut(call.header.Get("Request-Signature"), "..")
	digest, signature := sha256.Sum256([]byte(header+"."+string(call.body))), decode(encoded)
	if !ecdsa.Verify(key, digest[:], new(big.Int).SetBytes(signature[:32]), new(big.Int).SetBytes(signature[32:])) {
		t.Error("the signature does not verify")
	}
}

func TestASecondOrderForOneCheckoutIsCounted(t *testing.T) {
	for _, release := range []string{firstRelease, thirdRelease} {
		for twice, want := range map[bool]int{false: 0, true: 1} {
			(&kettleShop{release: release, ordersTwice: twice}).open(t).try(t, func(trial *sandbox.Trial) {
				request, _ := trial.Baseline()
				if count := trial.Count("replay", sandbox.Effects, func() { trial.Call(request) }); count.Obstacle != nil || len(count.Added) != want {
					t.Errorf("%s, ordering twice %t: %+v", release, twice, count)
				}
			})
		}
	}
}

func TestTheRecordRereadsOnlyWhatWasTouched(t *testing.T) {
	shop := (&kettleShop{release: thirdRelease}).open(t)
	shop.try(t, func(trial *sandbox.Trial) {
		before := len(shop.received(getCheckout))
		if record := trial.Call(sandbox.Request{Role: sandbox.Effects}); len(record.Items) != 1 || len(shop.received(getCheckout)) != before {
			t.Errorf("the record is %v, after %d more reads", record.Items, len(shop.received(getCheckout))-before)
		}
		expect(t, trial.Call(sandbox.Request{Role: sandbox.Effects, As: "other"}), evidence.NotSent, "")
	})
}

func TestACheckoutInProgressIsReadAndNotCompletedAgain(t *testing.T) {
	shop := (&kettleShop{release: fourthRelease, slow: true}).open(t)
	shop.try(t, func(trial *sandbox.Trial) {
		if _, call := trial.Baseline(); call.ID != "o0" || len(shop.received(completeCheckout)) != 1 {
			t.Errorf("order %q took %d completions", call.ID, len(shop.received(completeCheckout)))
		}
	})
}

func TestAnEchoedCredentialShows(t *testing.T) {
	for _, echoes := range []bool{false, true} {
		(&kettleShop{release: firstRelease, echoes: echoes}).open(t).try(t, func(trial *sandbox.Trial) {
			if call := trial.Call(sandbox.Request{Role: sandbox.Setup}); call.Echoed != echoes {
				t.Errorf("Echoed is %t, want %t", call.Echoed, echoes)
			}
		})
	}
}

func TestTheCatalogueIsReadToItsEnd(t *testing.T) {
	(&kettleShop{release: thirdRelease}).open(t).try(t, func(trial *sandbox.Trial) {
		pages, obstacle := trial.Pages(sandbox.Request{Role: sandbox.Search, Values: sandbox.Values{"query": "kettle"}}, 5)
		if obstacle != nil || len(pages) != 2 || text(pages[1].Items[0], "id") != "lid" {
			t.Errorf("got %+v, %+v", pages, obstacle)
		}
	})
}

func TestWhatPreventsEveryCheckoutIsOneCause(t *testing.T) {
	for cause, shop := range map[string]*kettleShop{
		"does not accept Doorknock's UCP profile": {release: thirdRelease, blind: true},
		"which is not in sandbox.origins":         {release: thirdRelease, endpoint: "https://live.example/ucp"},
		"name a product to buy":                   {release: secondRelease},
	} {
		lines := strings.Replace(shop.open(t).planLines(), "product: kettle-9\n", "", 1)
		observed := sandbox.Run(t.Context(), shop.configure(t, lines, nil))
		if observed.Closed == nil || !strings.Contains(observed.Closed.Cause, cause) || len(shop.received(createCheckout)) > 0 {
			t.Errorf("want %q, got %+v", cause, observed.Closed)
		}
	}
}

func TestADryRunListsTheCallsAndChangesNothing(t *testing.T) {
	shop := (&kettleShop{release: thirdRelease}).open(t)
	outlines, obstacle := sandbox.DryRun(t.Context(), shop.configure(t, shop.planLines(), nil))
	if obstacle != nil || !slices.Contains(outlines[0].Sends, "commit: POST "+shop.origin+"/rest/checkout-sessions/{id}/complete") || len(shop.checkouts) > 0 {
		t.Errorf("got %+v, %+v", outlines, obstacle)
	}
}

func TestProductsAndMoneyComeFromTheSitesPages(t *testing.T) {
	parsed, err := page.Parse(&evidence.Exchange{URL: "https://shop.example/", Status: http.StatusOK, Body: []byte(`<script type="application/ld+json">
		{"@context": "https://schema.org", "@type": "Product", "offers": [
			{"@type": "Offer", "sku": "kettle-1", "priceCurrency": "NOK", "availability": "https://schema.org/OutOfStock"},
			{"@type": "Offer", "sku": "kettle-9", "priceCurrency": "NOK"}]}</script>`)})
	if err != nil {
		t.Fatal(err)
	}
	offered := offeredOnPages(&site.Site{Readable: []site.Page{{Page: parsed}}})
	if !slices.Equal(offered.products, []string{"kettle-9"}) || merchant.Customer(&site.Site{}, offered.currency)["country"] != "NO" {
		t.Errorf("got %+v", offered)
	}
}

func TestTheShapeDecidesTheRelease(t *testing.T) {
	for _, c := range [][3]string{{"[]", thirdRelease, firstRelease}, {"{}", firstRelease, secondRelease}, {"{}", "2026-05-01", thirdRelease}, {"{}", "2027-01-01", fourthRelease}} {
		if got := releaseOf([]byte(`{"ucp": {"capabilities": `+c[0]+"}}"), c[1]); got != c[2] {
			t.Errorf("%v: got %s", c, got)
		}
	}
}
