package pages_test

import "testing"

func TestFields(t *testing.T) {
	inForm := func(fields string) string { return content("<form>" + fields + "<input type=submit></form>") }
	const name = "<label>Name <input name=name></label>"
	runMarkup(t, "FORM-01", inForm, []markupCase{
		{"complete", `<label for=e>Email *</label><input id=e type=email required aria-describedby=h><small id=h>For the receipt</small>`, "pass"},
		{"no fields", "<input type=hidden name=token>", "unknown"},
		{"traps", name + `<input name=_gotcha><input name=url tabindex=-1><p style="left: -999px"><input name=fax></p>`, "pass"},
		{"placeholder", "<input name=name placeholder=Name>", "only a placeholder"},
		{"loose label", "<label>Name</label><input name=name>", "no label"},
		{"email as text", "<label>E-Mail <input name=e></label>", "type=email"},
		{"email by autocomplete", "<label>Email <input autocomplete=email></label>", "pass"},
		{"email or name", "<label>Email or username <input></label>", "pass"},
		{"date as text", "<label>Date <input name=d></label>", "type=date"},
		{"date with its format", "<label>Date (dd/mm/yyyy) <input name=d></label>", "pass"},
		{"asterisk only", "<label>Name <span>*</span><input name=name></label>", "only to the eye"},
		{"optional yet required", "<label>Name (optional) <input required></label>", "called optional"},
		{"loose hint", "<label for=c>Code</label><input id=c><p class=hint>Six digits</p>", "Six digits"},
		{"note on the whole form", name + "<label for=m>Message</label><textarea id=m></textarea><p class=hint>We answer within a day.</p>", "pass"},
		{"lost hint", "<label>Code <input aria-describedby=code-hint></label>", "not on the page"},
		{"error made later", "<label>Code <input aria-describedby=code-error></label>", "pass"},
	})
}

func TestFieldsAgainstTheAPI(t *testing.T) {
	const description = `{"openapi":"3.1.0","info":{"title":"Pottery","version":"1"},"paths":{"/orders":{"post":{
		"requestBody":{"content":{"application/json":{"schema":{"$ref":"#/components/schemas/Order"}}}},"responses":{"201":{"description":"Made"}}}}},
		"components":{"schemas":{"Order":{"type":"object","required":["count"],
		"properties":{"count":{"type":"integer","maximum":5},"glaze":{"enum":["blue","white"]}}}}}}`
	for _, c := range []markupCase{
		{"agrees", "<input type=number name=count max=5 required>", "pass"},
		{"not required", "<input type=number name=count>", "may be left empty"},
		{"wider range", "<input type=number name=count max=9 required>", "max=5, as in POST /orders"},
		{"listed choice", "<select name=glaze><option value=blue>Blue</select>", "pass"},
		{"unlisted choice", "<select name=glaze><option value=red>Red</select>", `offers "red"`},
	} {
		t.Run(c.name, func(t *testing.T) {
			form := "<form method=post action=/orders><label>Choice " + c.markup + "</label></form>"
			got := pages{"/": content(form), "/openapi.json": description}.result(t, "FORM-01")
			if expect(t, got, c.want); got.Metrics["fields_compared_with_api"] != 1 {
				t.Errorf("metrics: %v", got.Metrics)
			}
		})
	}
}
