package audit

import (
	"strings"
	"testing"

	"github.com/doorknock/doorknock/internal/report"
)

func TestEveryPageOfToolsIsReadOnce(t *testing.T) {
	both := `{"tools":[` + listingTool + "," + bookingTool + "]"
	for _, cursor := range []string{"p2", "", "0", "a b/+=="} {
		next := `,"nextCursor":"` + cursor + `"}`
		result, _ := scanFiles(t, files{"/mcp": toolServer{"first": `{"tools":[` + listingTool + "]" + next, cursor: `{"tools":[` + bookingTool + `],"nextCursor":null}`}})
		wantDoors(t, result, "mcp live list_services create_booking")
		wantState(t, result, "book", report.Yes)
		wantProblems(t, result)

		result, _ = scanFiles(t, files{"/mcp": toolServer{"first": both + next, cursor: both + next}})
		wantDoors(t, result, "mcp live list_services create_booking")
		wantProblems(t, result, "cursor_repeats")
	}
}

func TestTheSignInPointerIsFollowed(t *testing.T) {
	for _, challenge := range []string{
		`Bearer error="invalid_token", resource_metadata="{origin}/auth/meta.json"`,
		`Basic realm="a", Bearer resource_metadata={origin}/auth/meta.json, scope="b"`,
		`bearer Resource_Metadata = "/auth/meta.json"`,
	} {
		result, site := scanFiles(t, files{"/mcp": answer(401, "", "WWW-Authenticate", challenge), "/robots.txt": "", "*": answer(401, ""),
			"/auth/meta.json": `{"resource":"{origin}/mcp","authorization_servers":["{origin}/auth"]}`})
		wantDoors(t, result, "mcp auth_required")
		if !site.wasAsked("/auth/meta.json") {
			t.Errorf("%s was not followed", challenge)
		}
	}
}

func TestAServerIsNotFaultedForWhatItNeverOffered(t *testing.T) {
	result, _ := scanFiles(t, files{"/mcp": serverOf(bookingTool)})
	wantDoors(t, result, "mcp live create_booking")
	wantProblems(t, result)
}

func TestEitherCardShapeAtEitherAddressIsOneDoor(t *testing.T) {
	modern := strings.Replace(bookingCard, `"url":"{origin}/agent"`, `"supportedInterfaces":[{"url":"{origin}/agent","protocolBinding":"JSONRPC"}]`, 1)
	const older, newer = "/.well-known/agent.json", "/.well-known/agent-card.json"
	for _, site := range []files{{older: bookingCard}, {newer: modern}, {older: modern}, {newer: bookingCard}, {older: bookingCard, newer: modern}} {
		site["/agent"] = unknownTask
		result, _ := scanFiles(t, site)
		wantDoors(t, result, "a2a live create_booking")
	}
}

func TestANamedCardThatIsAnyJSONIsBroken(t *testing.T) {
	const card = "/.well-known/agent-card.json"
	for _, content := range []string{"{}", "[]", "null", `{"ok":true}`} {
		for _, home := range []string{linksTo(card), htmlPage("", "<p>Agents: "+card+"</p>"), htmlPage(`<link rel="alternate" type="application/json" href="`+card+`">`, "")} {
			result, _ := scanFiles(t, files{"/": home, card: content})
			wantDoors(t, result, "a2a broken")
			wantWords(t, result.Doors, "name", "url", "skills")
			wantState(t, result, "message", report.No)
		}
	}
}

func TestReferencesResolveOrEnd(t *testing.T) {
	const schemas = `"Order":{"properties":{"customer":{"$ref":"#/components/schemas/Customer"}}},
"Customer":{"properties":{"orders":{"items":{"$ref":"#/components/schemas/Order"}}}},
"Prices":{"additionalProperties":{"properties":{"amount":{}}}},"a/b":{"allOf":[{"properties":{"day":{}}}]}`
	for name, inputs := range map[string]string{"Order": "customer", "Prices/additionalProperties": "amount", "a~1b/allOf/0": "day", "None/0": ""} {
		description := `{"openapi":"3.0.3","paths":{"/orders":{"post":{"operationId":"order","requestBody":{"content":{"application/json":{"schema":{"$ref":"#/components/schemas/` +
			name + `"}}}}},"get":{"operationId":"list"}}},"components":{"schemas":{` + schemas + `}}}`
		result, collected := scanOf(t, open(t, withHome(files{"/openapi.json": description})).URL, Options{})
		wantDoors(t, result, "openapi live order list")
		wantProblems(t, result)
		if got := strings.Join(collected.Doors[0].Operations[0].Inputs, " "); got != inputs {
			t.Errorf("%s gave the inputs %q", name, got)
		}
	}
}

func TestOneBrokenEntryDoesNotHideItsNeighbours(t *testing.T) {
	const junk = `null,7,[],{"name":{}},`
	for want, site := range map[string]files{
		"mcp live odd create_booking": {"/mcp": serverOf(junk+`{"name":"odd","description":5,"inputSchema":"{","annotations":[]}`, bookingTool)},
		"a2a live odd create_booking": {"/agent": unknownTask,
			"/.well-known/agent.json": strings.Replace(bookingCard, "[", "["+junk+`{"id":"odd","description":5,"tags":"a"},`, 1)},
		"openapi live odd create_booking": {"/openapi.json": strings.Replace(bookingAPI, `"paths":{`,
			`"servers":3,"paths":{"/a":null,"/b":{"get":"x","put":{"operationId":"odd","description":5,"parameters":[null],"requestBody":[]}},`, 1)},
	} {
		result, _ := scanFiles(t, site)
		wantDoors(t, result, want)
		wantState(t, result, "book", report.Yes)
		wantWords(t, result.Problems, "_malformed")
	}
}
