package catalogue

import (
	"net/http"
	"time"

	"github.com/doorknock/doorknock/internal/demo/shop/kit"
	"github.com/doorknock/doorknock/internal/demo/web"
)

var lapsedCertificate = kit.Defect{ID: "lapsed-certificate", Check: "FACT-03", About: "The certificates behind the shop's claims have expired"}

// A certificate is an invented laboratory's evidence for a claim about every variant of one product.
type certificate struct{ Number, ProductID, Claim, Scope string }

var certificates = []certificate{
	{"HTH-1042", "enamel-mug", "Certified food safe", "The enamel is food safe, in contact with hot and cold drinks."},
	{"HTH-2210", "wool-blanket", "Certified organic wool", "All of the wool is organic."},
	{"HTH-3377", "oak-board", "Certified food safe", "The oak and its oil are food safe."},
}

func certificateOf(productID string) *certificate {
	for _, held := range certificates {
		if held.ProductID == productID {
			return &held
		}
	}
	return nil
}

func serveCertificates(k *kit.Kit) {
	for _, held := range certificates {
		k.Site.Page("/certificates/"+held.Number, func(*http.Request) web.Page {
			product, _ := k.Store.Product(held.ProductID) // Products are never withdrawn.
			// Certificates are renewed each January, so the example never goes out of date.
			issued := time.Date(time.Now().UTC().Year(), time.January, 1, 0, 0, 0, 0, time.UTC)
			if k.Defects.On(lapsedCertificate) {
				issued = issued.AddDate(-3, 0, 0)
			}
			return web.Page{
				Template: "certificate", Title: "Certificate " + held.Number, Description: held.Scope,
				Content: web.Object{"Certificate": held, "Product": product, "Issued": issued, "Expires": issued.AddDate(2, 0, -1)},
			}
		})
	}
}
