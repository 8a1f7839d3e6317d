package fetch

import (
	"context"
	"net/url"
	"path"
	"regexp"
	"slices"
	"strings"
	"sync"

	"github.com/doorknock/doorknock/internal/collect/guard"
)

// The words are in lower case and without separators, as squeeze leaves them.
var (
	// changingWords change state as a path segment, a query name or an action's value.
	changingWords = []string{
		"addtocart", "add2cart", "addcart", "cartadd", "addtobasket", "addtobag", "addtowishlist", "addtocompare",
		"removefromcart", "removeitem", "emptycart", "clearcart", "applycoupon", "removecoupon", "orderagain", "cancelorder",
		"logout", "logoff", "signout", "customerlogout", "abmelden", "ausloggen", "deconnexion", "cerrarsesion", "uitloggen", "disconnetti",
		"unsubscribe", "desabonner", "desinscription", "uitschrijven", "afmelden", "wpnonce", "wcajax",
	}
	// changingVerbs do so only where they plainly act on something: they also name pages that explain.
	changingVerbs = []string{"add", "remove", "delete", "destroy", "clear", "empty", "change", "update", "cancel", "confirm", "approve", "subscribe", "vote", "buy", "buynow"}
	baskets       = []string{"cart", "basket", "bag", "wishlist", "warenkorb", "panier", "carrito", "carrinho", "carrello", "winkelwagen"}
	actionNames   = []string{"action", "do", "act", "task", "cmd", "op", "route"}
)

var (
	// A cart permalink is a list of variant:quantity pairs.
	permalink = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`^[\w.~-]+:\d+(,[\w.~-]+:\d+)*$`) })
	locale    = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`^[a-z]{2}([-_][a-z]{2})?$`) })
)

func harmless(_ context.Context, address *url.URL) error {
	if changesState(address) {
		return &guard.Error{Code: guard.CodeChangesState, URL: address.String(), Message: "not read: a GET of this address may change something, such as a basket or a sign-in"}
	}
	return nil
}

func changesState(address *url.URL) bool {
	query := address.Query()
	if pathChangesState(address.Path, len(query) > 0) || pathChangesState(query.Get("rest_route"), false) {
		return true
	}
	for name, values := range query {
		name = squeeze(name)
		if slices.Contains(changingWords, name) || (slices.Contains(changingVerbs, name) && values[0] != "") {
			return true
		}
		if action := squeeze(path.Base(values[0])); slices.Contains(actionNames, name) &&
			(slices.Contains(changingWords, action) || slices.Contains(changingVerbs, action)) {
			return true
		}
	}
	return false
}

func pathChangesState(urlPath string, hasQuery bool) bool {
	segments := strings.FieldsFunc(strings.ToLower(urlPath), func(r rune) bool { return r == '/' })
	if len(segments) > 1 && locale().MatchString(segments[0]) {
		segments = segments[1:]
	}
	storeAPI := strings.Contains(strings.ToLower(urlPath), "/wc/store")
	for i, segment := range segments {
		word := squeeze(strings.TrimSuffix(segment, path.Ext(segment)))
		afterBasket := i > 0 && slices.Contains(baskets, segments[i-1])
		besideID := (i > 0 && hasDigit(segments[i-1])) || (i+1 < len(segments) && hasDigit(segments[i+1]))
		switch {
		case slices.Contains(changingWords, word), permalink().MatchString(segment):
			return true
		case slices.Contains(changingVerbs, word) && (afterBasket || besideID || (hasQuery && i == len(segments)-1)):
			return true
		case (word == "checkout" || word == "checkouts") && (i == 0 || storeAPI), word == "cart" && storeAPI:
			// Opening a checkout makes a draft order on the common shop platforms.
			return true
		case word == "discount" && i == 0 && len(segments) > 1:
			return true
		}
	}
	return false
}

func hasDigit(segment string) bool { return strings.ContainsAny(segment, "0123456789") }

func squeeze(word string) string {
	return strings.Map(func(r rune) rune {
		if r == '-' || r == '_' {
			return -1
		}
		return r
	}, strings.ToLower(word))
}
