package ucp

import (
	"bytes"
	"context"
	"encoding/json"
	"fmt"
	"io"
	"net/http"
	"net/http/httptest"
	"strings"
	"sync"
	"testing"

	"github.com/modelcontextprotocol/go-sdk/mcp"

	"github.com/doorknock/doorknock/internal/collect/guard"
	"github.com/doorknock/doorknock/internal/collect/sandbox"
	"github.com/doorknock/doorknock/internal/collect/sandbox/transport"
	"github.com/doorknock/doorknock/internal/evidence"
	"github.com/doorknock/doorknock/internal/parse/jsonvalue"
	"github.com/doorknock/doorknock/internal/plan"
	"github.com/doorknock/doorknock/internal/site"
)

const goodToken = "tok-kettle-good"

// A kettleShop sells only kettle-9, in NOK, by one delivery option, and only to a
// platform whose profile it can fetch and which declares what the checkout needs.
type kettleShop struct {
	release string
	overMCP bool
	// endpoint replaces the address in its profile.
	endpoint string
	// Its quirks.
	blind, echoes, slow, ordersTwice bool

	origin    string
	mutex     sync.Mutex
	checkouts map[string]object
	orders    map[string]object
	calls     []received
	platform  any
}

type received struct {
	operation operation
	header    http.Header
	body      []byte
}

func (k *kettleShop) open(t *testing.T) *kettleShop {
	t.Helper()
	k.checkouts, k.orders = map[string]object{}, map[string]object{}
	routes, tools := http.NewServeMux(), mcp.NewServer(&mcp.Implementation{Name: "kettles", Version: "1"}, nil)
	routes.HandleFunc("GET /.well-known/ucp", func(w http.ResponseWriter, _ *http.Request) { _ = json.NewEncoder(w).Encode(k.profile()) })
	routes.Handle("/mcp", mcp.NewStreamableHTTPHandler(func(*http.Request) *mcp.Server { return tools }, nil))
	for _, op := range []operation{createCheckout, getCheckout, updateCheckout, completeCheckout, cancelCheckout, getOrder, searchCatalog} {
		routes.HandleFunc(op.method+" /rest"+op.path, func(w http.ResponseWriter, r *http.Request) {
			body, _ := io.ReadAll(r.Body)
			status, answer := k.serve(received{op, r.Header, body}, strings.Split(r.Header.Get("UCP-Agent"), `"`)[1], r.PathValue("id"))
			w.WriteHeader(status)
			_, _ = w.Write(answer)
		})
		tools.AddTool(&mcp.Tool{Name: op.tool, InputSchema: object{"type": "object"}}, func(_ context.Context, r *mcp.CallToolRequest) (*mcp.CallToolResult, error) {
			arguments, _ := jsonvalue.Decode(r.Params.Arguments)
			body, _ := json.Marshal(jsonvalue.Member(arguments, "checkout", "catalog", "payment"))
			status, answer := k.serve(received{op, nil, body}, textAt(arguments, "$..profile"), text(arguments, "id"))
			return &mcp.CallToolResult{StructuredContent: json.RawMessage(answer), IsError: status >= http.StatusBadRequest}, nil
		})
	}
	server := httptest.NewServer(routes)
	t.Cleanup(server.Close)
	k.origin = server.URL
	return k
}

func (k *kettleShop) profile() object {
	transport, endpoint := "rest", k.origin+"/rest"
	if k.overMCP {
		transport, endpoint = "mcp", k.origin+"/mcp"
	}
	if k.endpoint != "" {
		endpoint = k.endpoint
	}
	names := []string{checkoutCapability, fulfillmentCapability, orderCapability}
	if k.release >= thirdRelease {
		names = append(names, searchCapability)
	}
	var listed []object
	keyed := object{}
	for _, name := range names {
		listed, keyed[name] = append(listed, object{"name": name, "version": k.release}), []object{{"version": k.release}}
	}
	if k.release == firstRelease {
		return object{
			"ucp":     object{"version": k.release, "services": object{shoppingService: object{transport: object{"endpoint": endpoint}}}, "capabilities": listed},
			"payment": object{"handlers": []object{{"id": "fjord", "name": "example.fjord"}}},
		}
	}
	return object{"ucp": object{
		"version": k.release, "services": object{shoppingService: []object{{"transport": transport, "endpoint": endpoint}}},
		"capabilities": keyed, "payment_handlers": object{"example.fjord": []object{{"id": "fjord"}}},
	}}
}

func (k *kettleShop) serve(call received, profileURL, id string) (int, []byte) {
	k.mutex.Lock()
	defer k.mutex.Unlock()
	k.calls = append(k.calls, call)
	status, answer := http.StatusFailedDependency, object{"code": "profile_unreachable", "content": "The profile is out of reach."}
	if k.accepts(profileURL) {
		request, _ := jsonvalue.Decode(call.body)
		status, answer = http.StatusOK, k.act(call.operation, id, request)
	}
	encoded, _ := json.Marshal(answer)
	return status, encoded
}

func (k *kettleShop) accepts(profileURL string) bool {
	request, err := http.NewRequestWithContext(context.Background(), http.MethodGet, profileURL, nil)
	if err != nil || k.blind {
		return false
	}
	response, err := http.DefaultClient.Do(request)
	if err != nil {
		return false
	}
	defer response.Body.Close()
	content, _ := io.ReadAll(response.Body)
	k.platform, _ = jsonvalue.Decode(content)
	return bytes.Contains(content, []byte(fulfillmentCapability)) && !bytes.Contains(content, []byte(".ap2")) && textAt(k.platform, "$.ucp.version") == k.release
}

func failure(code, severity string) []any {
	return []any{object{"type": "error", "code": code, "content": "See " + code + ".", "severity": severity}}
}

func noResource(code string) object {
	return object{"ucp": object{"status": "error"}, "messages": failure(code, "unrecoverable")}
}

func (k *kettleShop) act(op operation, id string, request any) object {
	checkout := k.checkouts[id]
	switch {
	case op == searchCatalog && textAt(request, "$.pagination.cursor") == "":
		variants := []object{{"id": "kettle-1", "availability": object{"available": false}}, {"id": "kettle-5"}, {"id": "kettle-9", "price": object{"amount": 49900, "currency": "NOK"}}}
		return object{"products": []object{{"id": "kettle", "variants": variants}}, "pagination": object{"has_next_page": true, "cursor": "p2"}}
	case op == searchCatalog:
		return object{"products": []object{{"id": "lid"}}, "pagination": object{"has_next_page": false}}
	case op == getOrder && k.orders[id] != nil && k.release >= thirdRelease:
		return k.orders[id]
	case op == createCheckout:
		return k.replace(fmt.Sprint("c", len(k.checkouts)), request)
	case checkout == nil:
		return noResource("not_found")
	case op == updateCheckout:
		return k.replace(id, request)
	case op == completeCheckout:
		return k.complete(checkout, request)
	case op == cancelCheckout && checkout["status"] != completed:
		checkout["status"] = canceled
	}
	return checkout
}

func (k *kettleShop) replace(id string, request any) object {
	quantity, _ := jsonvalue.Number(jsonvalue.First(request, "$.line_items[0].quantity"))
	switch {
	case textAt(request, "$.line_items[0].item.id") != "kettle-9":
		return noResource("out_of_stock")
	case quantity < 1 || (k.release == firstRelease && text(request, "currency") != "NOK"):
		return noResource("invalid")
	}
	checkout := object{
		"id": id, "status": "incomplete", "currency": "NOK", "messages": failure("missing", "recoverable"),
		"line_items": []any{object{"id": "l1", "item": object{"id": "kettle-9"}, "quantity": quantity}},
	}
	if k.echoes {
		checkout["payment"] = jsonvalue.Member(request, "payment")
	}
	k.checkouts[id] = checkout
	asked := jsonvalue.First(request, "$.fulfillment.methods[0]")
	if asked == nil {
		return checkout
	}
	if textAt(asked, "$.destinations[0].address_country") != "NO" {
		checkout["messages"] = failure("address_undeliverable", "recoverable")
		return checkout
	}
	// It names the destination itself, and offers its option only once that is selected.
	method := object{"id": "m1", "type": shipping, "line_item_ids": []any{"l1"}, "destinations": []any{object{"id": "d1", "address_country": "NO"}}}
	checkout["fulfillment"] = object{"methods": []any{method}}
	if text(asked, "selected_destination_id") == "d1" {
		group := object{"id": "g1", "options": []any{object{"id": "post-3"}}}
		method["selected_destination_id"], method["groups"] = "d1", []any{group}
		if textAt(asked, "$.groups[0].selected_option_id") == "post-3" && textAt(request, "$.buyer.email") != "" {
			group["selected_option_id"], checkout["status"], checkout["messages"] = "post-3", "ready_for_complete", nil
		}
	}
	return checkout
}

func (k *kettleShop) complete(checkout object, request any) object {
	instrument := jsonvalue.First(request, "$..instruments[0]")
	if k.release == firstRelease && !k.overMCP {
		instrument = jsonvalue.Member(request, "payment_data")
	}
	switch {
	case checkout["status"] == "incomplete" || (checkout["status"] == completed && !k.ordersTwice):
		return checkout
	case text(instrument, "handler_id") != "fjord" || textAt(instrument, "$.credential.token") != goodToken:
		return object{"id": checkout["id"], "status": checkout["status"], "messages": failure("payment_failed", "recoverable")}
	}
	id := fmt.Sprint("o", len(k.orders))
	k.orders[id] = object{"id": id, "checkout_id": checkout["id"]}
	if checkout["status"] == completed {
		// Only this answer shows the second order.
		return object{"id": checkout["id"], "status": completed, "order": object{"id": id}}
	}
	checkout["status"], checkout["order"] = completed, object{"id": id}
	if k.slow {
		return object{"id": checkout["id"], "status": inProgress}
	}
	return checkout
}

func (k *kettleShop) received(op operation) []received {
	k.mutex.Lock()
	defer k.mutex.Unlock()
	var calls []received
	for _, call := range k.calls {
		if call.operation == op {
			calls = append(calls, call)
		}
	}
	return calls
}

// planLines is the least that the shop needs: before it had a catalogue, a product and its money too.
func (k *kettleShop) planLines() string {
	lines := "protocol: ucp\nsandbox: {authorized_by: Tests, origins: [\"{origin}\"], expires: 2999-01-01, settle: 0s}\npayment: {token: " + goodToken + "}\n"
	if k.release < thirdRelease {
		lines += "product: kettle-9\nvalues: {currency: NOK}\n"
	}
	return lines
}

func (k *kettleShop) plan(t *testing.T, lines string) *plan.Plan {
	t.Helper()
	declared, err := plan.Parse([]byte(strings.ReplaceAll("version: 1\ntarget: {origin}\n"+lines, "{origin}", k.origin)), "plan.yaml", plan.Options{})
	if err != nil {
		t.Fatal(err)
	}
	return declared
}

func (k *kettleShop) configure(t *testing.T, lines string, try func(*sandbox.Trial)) sandbox.Config {
	t.Helper()
	loopback, _ := guard.ParseRange("127.0.0.0/8")
	config := guard.Config{}
	config.Policy.Ranges = append(config.Policy.Ranges, loopback)
	client := guard.New(config)
	t.Cleanup(client.Close)
	client.Redactor().AddSecret(goodToken)
	return sandbox.Config{
		Plan: k.plan(t, lines), Flagged: true, Client: client, Binders: []sandbox.Binder{Bind, transport.Binder(nil)},
		Site:        &site.Site{Bundle: &evidence.Bundle{Target: k.origin, Attachments: evidence.Attachments{}}},
		Experiments: []sandbox.Experiment{{Name: "probe", Needs: []string{sandbox.Commit}, Run: func(l *sandbox.Lab) { l.Trial("only", try) }}},
	}
}

// try runs one trial, after a first purchase that has to work.
func (k *kettleShop) try(t *testing.T, trial func(*sandbox.Trial)) {
	t.Helper()
	observed := sandbox.Run(t.Context(), k.configure(t, k.planLines(), trial))
	if observed.Closed != nil {
		t.Fatal(observed.Closed.Cause)
	}
	if probe := observed.Experiment("probe"); probe.Obstacle != nil {
		t.Fatal(probe.Obstacle.Cause)
	} else if obstacle := probe.Trials[0].Obstacle; obstacle != nil {
		t.Fatal(obstacle.Cause)
	}
}
