package ucp

import (
	"encoding/json"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/santhosh-tekuri/jsonschema/v6"

	"github.com/doorknock/doorknock/internal/collect/sandbox"
	"github.com/doorknock/doorknock/internal/parse/jsonvalue"
	"github.com/doorknock/doorknock/internal/sharedtest"
)

// asRequest loads schemas by their files, as those of one operation's request.
type asRequest string

func (operation asRequest) Load(address string) (any, error) {
	content, err := os.ReadFile(strings.TrimPrefix(address, "file://"))
	if err != nil {
		return nil, err
	}
	var schema object
	err = json.Unmarshal(content, &schema)
	delete(schema, "$id")
	operation.apply(schema)
	jsonvalue.Walk(schema, func(_, _ string, part any) { operation.apply(part) })
	return schema, err
}

func (operation asRequest) apply(part any) {
	schema, _ := part.(object)
	properties, _ := schema["properties"].(object)
	for name, property := range properties {
		rule := jsonvalue.Member(property, "ucp_request")
		if each, varies := rule.(object); varies {
			rule = each[string(operation)]
		}
		if rule == nil {
			continue
		}
		required := slices.DeleteFunc(append([]any{}, list(schema, "required")...), func(other any) bool { return other == name })
		switch rule {
		case "required":
			required = append(required, name)
		case "omit":
			delete(properties, name)
		}
		schema["required"] = required
	}
}

func TestRequestsAndOurProfileFitTheSchemas(t *testing.T) {
	const withDelivery = "#/$defs/dev.ucp.shopping.checkout"
	for release, names := range map[string]struct{ folder, profile, create, update, complete string }{
		firstRelease:  {firstRelease, "discovery/profile_schema.json", "checkout.create_req.json", "fulfillment.update_req.json#/$defs/checkout", "payment_data.json"},
		secondRelease: {secondRelease, "discovery/profile_schema.json#/$defs/platform_profile", "checkout.create_req.json", "fulfillment.update_req.json#/$defs/checkout", "checkout.complete_req.json"},
		thirdRelease:  {thirdRelease, "discovery/profile_schema.json#/$defs/platform_profile", "checkout.json", "fulfillment.json" + withDelivery, "checkout.json"},
		fourthRelease: {fourthRelease + "-prerelease", "schemas/profile.json#/$defs/platform_schema", "checkout.json", "fulfillment.json" + withDelivery, "checkout.json"},
	} {
		t.Run(release, func(t *testing.T) {
			folder := filepath.ToSlash(sharedtest.Path(t, "specs/ucp/"+names.folder))
			shop := (&kettleShop{release: release}).open(t)
			shop.try(t, func(trial *sandbox.Trial) {
				values, _ := trial.Fixture(nil)
				trial.Call(sandbox.Request{Role: sandbox.Commit, Values: values.With("payment", "")})
				trial.Call(sandbox.Request{Role: sandbox.Commit, Values: values, Variant: sandbox.Vary})
			})
			validate := func(name string, as asRequest, calls []received) {
				compiler := jsonschema.NewCompiler()
				compiler.UseLoader(as)
				schema, err := compiler.Compile("file://" + folder + "/" + name)
				if err != nil || len(calls) == 0 {
					t.Errorf("%s, %d calls: %v", name, len(calls), err)
					return
				}
				for _, call := range calls {
					document, _ := jsonvalue.Decode(call.body)
					if err := schema.Validate(document); err != nil {
						t.Errorf("%s: %v", call.body, err)
					}
				}
			}
			platform, _ := json.Marshal(shop.platform)
			validate(names.profile, "", []received{{body: platform}})
			validate("schemas/shopping/"+names.create, "create", shop.received(createCheckout))
			validate("schemas/shopping/"+names.update, "update", shop.received(updateCheckout))
			validate("schemas/shopping/"+names.complete, "complete", shop.received(completeCheckout))
			if release >= thirdRelease {
				validate("schemas/shopping/catalog_search.json#/$defs/search_request", "", shop.received(searchCatalog))
			}
		})
	}
}
