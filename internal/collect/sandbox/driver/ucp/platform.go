package ucp

import (
	"crypto/ecdsa"
	"crypto/elliptic"
	"crypto/rand"
	"crypto/sha256"
	"encoding/base64"
	"encoding/json"
	"strings"

	"github.com/doorknock/doorknock/internal/collect/sandbox"
	"github.com/doorknock/doorknock/internal/collect/sandbox/receiver"
)

const (
	platformName = "ucp-profile"
	keyID        = "doorknock"
	// coordinateSize is the length in bytes of a number on the P-256 curve.
	coordinateSize = 32
)

type object = map[string]any

// A platform is Doorknock as a UCP merchant sees it. Its key lasts for one run.
type platform struct {
	profileURL string
	key        *ecdsa.PrivateKey
}

// A capability is one entry of Doorknock's profile.
type capability struct {
	name, page, schema, since string
	extendsCheckout           bool
}

// capabilities are all that a run may use, since a merchant switches off what the
// profile lacks. AP2 is left out: declaring it would make mandates compulsory.
var capabilities = []capability{
	{name: checkoutCapability, page: "checkout", schema: "checkout"},
	{name: fulfillmentCapability, page: "fulfillment", schema: "fulfillment", extendsCheckout: true},
	{name: discountCapability, page: "discount", schema: "discount", extendsCheckout: true},
	{name: consentCapability, page: "buyer-consent", schema: "buyer_consent", extendsCheckout: true},
	{name: orderCapability, page: "order", schema: "order"},
	{name: searchCapability, page: "catalog/search", schema: "catalog_search", since: thirdRelease},
}

// publish serves a profile in the merchant's own version and shape.
func publish(listener *receiver.Receiver, merchant profile) (*platform, error) {
	key, err := ecdsa.GenerateKey(elliptic.P256(), rand.Reader)
	if err != nil {
		return nil, err
	}
	point, err := key.PublicKey.Bytes()
	if err != nil {
		return nil, err
	}
	keys := "signing_keys"
	if merchant.release >= fourthRelease {
		keys = "keys"
	}
	document, err := json.Marshal(object{
		"ucp": declaration(merchant, listener.URL(sandbox.EventsName)),
		keys: []object{{
			"kid": keyID, "kty": "EC", "crv": "P-256", "use": "sig", "alg": "ES256",
			"x": encode(point[1 : 1+coordinateSize]), "y": encode(point[1+coordinateSize:]),
		}},
	})
	if err != nil {
		return nil, err
	}
	return &platform{profileURL: listener.Publish(platformName, document), key: key}, nil
}

func declaration(merchant profile, webhookURL string) object {
	site := "https://ucp.dev/" + merchant.release
	var listed []object
	keyed := object{}
	for _, c := range capabilities {
		if c.since > merchant.release && !merchant.declares(c.name) {
			continue
		}
		entry := object{"version": merchant.version, "spec": site + "/specification/" + c.page, "schema": site + "/schemas/shopping/" + c.schema + ".json"}
		if c.extendsCheckout {
			entry["extends"] = checkoutCapability
		}
		if c.name == orderCapability {
			entry["config"] = object{"webhook_url": webhookURL}
		}
		if merchant.release == firstRelease {
			entry["name"] = c.name
		}
		listed, keyed[c.name] = append(listed, entry), []object{entry}
	}

	transport, schema := "rest", site+"/services/shopping/rest.openapi.json"
	if merchant.overMCP {
		transport, schema = "mcp", site+"/services/shopping/mcp.openrpc.json"
	}
	service := object{"version": merchant.version, "spec": site + "/specification/overview"}
	if merchant.release == firstRelease {
		return object{"version": merchant.version, "services": object{shoppingService: service}, "capabilities": listed}
	}
	service["transport"], service["schema"] = transport, schema
	return object{"version": merchant.version, "services": object{shoppingService: []object{service}}, "capabilities": keyed, "payment_handlers": object{}}
}

// sign returns a detached JWS of a body (RFC 7797), as the January releases ask.
func (p *platform) sign(body []byte) (string, error) {
	header := encode([]byte(`{"alg":"ES256","kid":"` + keyID + `","b64":false,"crit":["b64"]}`))
	digest := sha256.Sum256(append([]byte(header+"."), body...))
	r, s, err := ecdsa.Sign(rand.Reader, p.key, digest[:])
	if err != nil {
		return "", err
	}
	signature := make([]byte, 2*coordinateSize)
	r.FillBytes(signature[:coordinateSize])
	s.FillBytes(signature[coordinateSize:])
	return strings.Join([]string{header, "", encode(signature)}, "."), nil
}

func encode(content []byte) string { return base64.RawURLEncoding.EncodeToString(content) }
