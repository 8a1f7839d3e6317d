package checkouts

import (
	"net/http"
	"slices"

	"github.com/doorknock/doorknock/internal/demo/shop/kit"
	"github.com/doorknock/doorknock/internal/demo/shop/store"
	"github.com/doorknock/doorknock/internal/demo/trade"
	"github.com/doorknock/doorknock/internal/demo/web"
)

const pageSize = 100

// serveLedger lists the caller's own entries. A cursor is the id of the last entry that was seen.
func serveLedger(k *kit.Kit, name string, read func() []store.Payment) {
	k.Handle(kit.Route{Pattern: "GET /api/" + name, Scope: kit.ScopeRead}, web.Lookup(func(r *http.Request) (any, error) {
		customer := kit.CallerOf(r.Context()).Customer
		entries := slices.DeleteFunc(read(), func(entry store.Payment) bool { return entry.Customer != customer })
		if cursor := r.FormValue("cursor"); cursor != "" {
			seen := slices.IndexFunc(entries, func(entry store.Payment) bool { return entry.ID == cursor })
			if seen < 0 {
				return nil, trade.RefuseField(trade.Invalid, "cursor", "Give the next_cursor of the page before, or none.")
			}
			entries = entries[seen+1:]
		}
		page := web.Object{name: append([]store.Payment{}, entries[:min(len(entries), pageSize)]...)}
		if len(entries) > pageSize {
			page["next_cursor"] = entries[pageSize-1].ID
		}
		return page, nil
	}))
}
