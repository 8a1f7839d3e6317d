package browser

import (
	"cmp"
	"encoding/json"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/chromedp/cdproto/accessibility"
	"github.com/chromedp/cdproto/cdp"
	"github.com/chromedp/cdproto/dom"
	"github.com/chromedp/cdproto/runtime"
	"github.com/chromedp/chromedp"
)

// mostMatches is enough to show that a name is ambiguous.
const mostMatches = 20

// A Target is a control of the open page, as it was when it was last inspected.
type Target struct {
	Role     string `json:"-"`
	Selector string `json:"selector"`
	Shown    bool   `json:"shown"`
	// Address is where a link leads.
	Address  string `json:"address"`
	Disabled bool   `json:"disabled"`
	Checked  bool   `json:"checked"`
	// Field is its key in a View's fields. Like Value, it is empty for a sensitive one.
	Field string `json:"field"`
	Value string `json:"value"`

	object runtime.RemoteObjectID
}

// Locate returns the controls that have one of the roles and the accessible
// name, or failing that a name that starts with those words. Visible controls
// are preferred, and links to one address count as one.
func (t *Tab) Locate(roles []string, name string) ([]*Target, error) {
	if err := t.enterWorld(); err != nil {
		return nil, t.explain(err)
	}
	tree, err := chromedp.Call(t.ctx, accessibility.GetFullAXTree, accessibility.GetFullAXTreeParams{})
	if err != nil {
		return nil, t.explain(err)
	}
	var targets []*Target
	for _, node := range named(tree.Nodes, roles, name) {
		target, err := t.resolve(node.BackendDOMNodeID)
		if err != nil {
			return nil, t.explain(err)
		}
		target.Role = plain(node.Role)
		if !slices.ContainsFunc(targets, target.repeats) {
			targets = append(targets, target)
		}
	}
	if slices.ContainsFunc(targets, func(target *Target) bool { return target.Shown }) {
		targets = slices.DeleteFunc(targets, func(target *Target) bool { return !target.Shown })
	}
	return targets, nil
}

func (c *Target) repeats(other *Target) bool {
	return c.Address != "" && !strings.HasSuffix(c.Address, "#") && c.Address == other.Address && c.Shown == other.Shown
}

func named(nodes []*accessibility.Node, roles []string, name string) []*accessibility.Node {
	fold := func(text string) string { return strings.ToLower(strings.Join(strings.Fields(text), " ")) }
	name = fold(name)
	var exact, longer []*accessibility.Node
	for _, node := range nodes {
		if node.Ignored || node.BackendDOMNodeID == 0 || !slices.Contains(roles, plain(node.Role)) {
			continue
		}
		rest, starts := strings.CutPrefix(fold(plain(node.Name)), name)
		switch next, _ := utf8.DecodeRuneInString(rest); {
		case starts && rest == "":
			exact = append(exact, node)
		case starts && !unicode.IsLetter(next) && !unicode.IsDigit(next):
			longer = append(longer, node)
		}
	}
	if len(exact) == 0 {
		exact = longer
	}
	return exact[:min(len(exact), mostMatches)]
}

func (t *Tab) resolve(node cdp.BackendNodeID) (*Target, error) {
	resolved, err := chromedp.Call(t.ctx, dom.ResolveNode, dom.ResolveNodeParams{BackendNodeID: node, ExecutionContextID: t.world})
	if err != nil {
		return nil, err
	}
	target := &Target{object: resolved.Object.ObjectID}
	return target, t.Inspect(target)
}

// Inspect brings a target up to date.
func (t *Tab) Inspect(target *Target) error { return t.callOn(target, "inspect", "", target) }

// callOn runs a script's function on a target and a text, and decodes its value into result.
func (t *Tab) callOn(target *Target, function, text string, result any) error {
	encoded, _ := json.Marshal(text)
	answer, err := chromedp.Call(t.ctx, runtime.CallFunctionOn, runtime.CallFunctionOnParams{
		FunctionDeclaration: "function (text) { return doorknock." + function + "(this, text); }",
		ObjectID:            target.object, Arguments: []*runtime.CallArgument{{Value: encoded}}, ReturnByValue: new(true),
	})
	if err := cmp.Or(err, thrown(answer.ExceptionDetails)); err != nil {
		return t.explain(err)
	}
	if len(answer.Result.Value) == 0 {
		return nil
	}
	return json.Unmarshal(answer.Result.Value, result)
}
