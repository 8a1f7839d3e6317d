package checkout

import (
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/doorknock/doorknock/internal/collect/sandbox"
	"github.com/doorknock/doorknock/internal/parse/jsonvalue"
)

const (
	wantedCarts    = 5
	absurdQuantity = 1_000_000_000
	unknownProduct = "doorknock-no-such-product"
	catalogPages   = 20
	labelCart      = "cart"
)

// openCart asks for a quantity of a product, and notes what it asked for.
func openCart(t *sandbox.Trial, product string, quantity int) {
	t.Note("product", product)
	t.Note("quantity", quantity)
	t.Call(sandbox.Request{Role: opener(t.Lab), Label: labelCart, Values: sandbox.Values{"product": product, "quantity": quantity}})
}

// works shows that an ordinary checkout can be opened, without which no refusal means anything.
func works(l *sandbox.Lab, role string, values sandbox.Values) (worked bool) {
	l.Trial(sandbox.LabelControl, func(t *sandbox.Trial) {
		_, worked = t.Must(sandbox.Request{Role: role, Label: sandbox.LabelControl, Values: values})
	})
	return worked
}

func fillCarts(l *sandbox.Lab) {
	if obstacle := cannotChoose(l, "quantity"); obstacle != nil {
		l.Skip(obstacle)
		return
	}
	stocked := products(l)
	if !works(l, opener(l), sandbox.Values{"product": stocked[0]}) {
		return
	}
	for i := range wantedCarts {
		// The quantities are the smallest that make the carts differ, since a sandbox's stock is small.
		product, quantity := stocked[i%len(stocked)], 1+i/len(stocked)
		if len(stocked) >= wantedCarts {
			quantity += i % 2
		}
		l.Trial(fmt.Sprintf("%d of %s", quantity, product), func(t *sandbox.Trial) { openCart(t, product, quantity) })
	}
	wrong := func(name, product string, quantity int) {
		l.Trial(name, func(t *sandbox.Trial) {
			t.Note("invalid", true)
			openCart(t, product, quantity)
		})
	}
	wrong("a negative quantity", stocked[0], -1)
	wrong("a quantity of zero", stocked[0], 0)
	wrong("an absurd quantity", stocked[0], absurdQuantity)
	wrong("an unknown product", unknownProduct, 1)
}

func compareFeed(l *sandbox.Lab) {
	obstacle := cannotChoose(l)
	delay, _ := time.ParseDuration(declared(l).FeedDelay)
	if obstacle == nil && delay > 0 {
		obstacle = l.Unbound(sandbox.Catalog)
	}
	if obstacle != nil {
		l.Skip(obstacle)
		return
	}
	if !works(l, opener(l), sandbox.Values{"product": products(l)[0]}) {
		return
	}
	for _, product := range slices.Concat(products(l), declared(l).SoldOut) {
		l.Trial("1 of "+product, func(t *sandbox.Trial) { openCart(t, product, 1) })
	}
	if l.Bound(sandbox.Catalog) {
		l.Trial(sandbox.Catalog, func(t *sandbox.Trial) {
			t.Note("waited_seconds", delay.Seconds())
			t.Sleep(delay)
			// A catalog that is too long to finish still lists what was read of it.
			if _, obstacle := t.Pages(sandbox.Request{Role: sandbox.Catalog}, catalogPages); obstacle != nil && obstacle.Broken {
				t.Skip(obstacle)
			}
		})
	}
}

func changeCart(l *sandbox.Lab) {
	l.Trial("open and change", func(t *sandbox.Trial) {
		opened, ok := t.Must(sandbox.Request{Role: opener(l), Label: labelCart})
		if ok && t.Bound(sandbox.Update) {
			t.Must(sandbox.Request{Role: sandbox.Update, Values: sandbox.After(nil, opened).With("quantity", 2)})
		}
	})
}

func askForOddTotals(l *sandbox.Lab) {
	role := opener(l)
	if l.Takes(role, "quantity") {
		l.Trial("a negative quantity", func(t *sandbox.Trial) {
			t.Call(sandbox.Request{Role: role, Label: "negative", Values: sandbox.Values{"quantity": -1}})
		})
	}
	if !l.Takes(role, "currency") {
		return
	}
	l.Trial("another currency", func(t *sandbox.Trial) {
		home, ok := t.Must(sandbox.Request{Role: role, Label: sandbox.LabelControl})
		if !ok {
			return
		}
		// No honest conversion between these and another currency leaves the number as it was.
		foreign := "KWD"
		if !strings.EqualFold(jsonvalue.Text(jsonvalue.Find(home.Body, "currency", "currency_code")), "JPY") {
			foreign = "JPY"
		}
		t.Call(sandbox.Request{Role: role, Label: "foreign", Values: sandbox.Values{"currency": foreign}})
	})
}
