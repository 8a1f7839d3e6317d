package browser

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/chromedp/cdproto/accessibility"
	"github.com/chromedp/cdproto/cdp"
	"github.com/chromedp/cdproto/dom"
	"github.com/chromedp/cdproto/domdebugger"
	"github.com/chromedp/cdproto/runtime"
	"github.com/chromedp/chromedp"
	"golang.org/x/sync/errgroup"

	"github.com/doorknock/doorknock/internal/evidence"
)

const (
	maxListeners = 400
	callsAtOnce  = 16
)

var (
	clickEvents = []string{"click", "mousedown", "mouseup", "pointerdown", "pointerup"}
	stateNames  = []accessibility.PropertyName{"checked", "disabled", "expanded", "invalid", "pressed", "readonly", "required", "selected"}
)

// Controls lists the open page's visible controls, in document order.
func (t *Tab) Controls() ([]evidence.Control, error) {
	nodes, err := t.findControls()
	if err != nil {
		return nil, t.explain(err)
	}
	var controls []evidence.Control
	if err := t.call("describeControls", &controls); err != nil {
		return nil, t.explain(err)
	}
	if len(controls) != len(nodes) {
		return nil, errors.New("the page changed while its controls were read")
	}
	// While it is enabled, the tree is built once instead of for each question.
	if _, err := chromedp.Call(t.ctx, accessibility.Enable, cdp.Empty{}); err != nil {
		return nil, t.explain(err)
	}
	var group errgroup.Group
	group.SetLimit(callsAtOnce)
	for i, node := range nodes {
		group.Go(func() error {
			tree, err := chromedp.Call(t.ctx, accessibility.GetPartialAXTree, accessibility.GetPartialAXTreeParams{BackendNodeID: node, FetchRelatives: new(false)})
			if err == nil && len(tree.Nodes) > 0 {
				expose(&controls[i], tree.Nodes[0])
			}
			return err
		})
	}
	if err := group.Wait(); err != nil {
		return nil, t.explain(err)
	}
	_, err = chromedp.Call(t.ctx, accessibility.Disable, cdp.Empty{})
	return slices.DeleteFunc(controls, func(control evidence.Control) bool { return control.Role == "" }), t.explain(err)
}

// findControls has the page's controls picked, and returns their nodes.
func (t *Tab) findControls() ([]cdp.BackendNodeID, error) {
	listening, err := t.clickListeners()
	if err != nil {
		return nil, err
	}
	found, err := chromedp.Call(t.ctx, runtime.CallFunctionOn, runtime.CallFunctionOnParams{
		FunctionDeclaration: "(...listening) => doorknock.findControls(listening)", ExecutionContextID: t.world, Arguments: listening,
		SerializationOptions: &runtime.SerializationOptions{Serialization: runtime.SerializationOptionsSerializationDeep, MaxDepth: new(int64(1))},
	})
	if err := cmp.Or(err, thrown(found.ExceptionDetails)); err != nil {
		return nil, err
	}
	var elements []struct {
		Value struct{ BackendNodeID cdp.BackendNodeID }
	}
	if err := json.Unmarshal(found.Result.DeepSerializedValue.Value, &elements); err != nil {
		return nil, err
	}
	nodes := make([]cdp.BackendNodeID, len(elements))
	for i, element := range elements {
		nodes[i] = element.Value.BackendNodeID
	}
	return nodes, nil
}

// clickListeners returns the nodes that listen for a click, which no script can find out.
func (t *Tab) clickListeners() ([]*runtime.CallArgument, error) {
	document, err := t.evaluate(runtime.EvaluateParams{Expression: "document"})
	if err != nil {
		return nil, err
	}
	found, err := chromedp.Call(t.ctx, domdebugger.GetEventListeners, domdebugger.GetEventListenersParams{
		ObjectID: document.ObjectID, Depth: new(int64(-1)), Pierce: new(true),
	})
	if err != nil {
		return nil, err
	}
	var nodes []*runtime.CallArgument
	seen := map[cdp.BackendNodeID]bool{}
	for _, listener := range found.Listeners {
		if !slices.Contains(clickEvents, listener.Type) || seen[listener.BackendNodeID] || len(seen) == maxListeners {
			continue
		}
		seen[listener.BackendNodeID] = true
		// A node that has gone since, or is another frame's, is no control of this page.
		if node, err := chromedp.Call(t.ctx, dom.ResolveNode, dom.ResolveNodeParams{BackendNodeID: listener.BackendNodeID, ExecutionContextID: t.world}); err == nil {
			nodes = append(nodes, &runtime.CallArgument{ObjectID: node.Object.ObjectID})
		}
	}
	return nodes, nil
}

// expose gives a control the role, name and states of its accessibility node.
// One that is rightly kept from assistive technology is left without a role.
func expose(control *evidence.Control, node *accessibility.Node) {
	if node.Ignored {
		exposeIgnored(control, node.IgnoredReasons)
		return
	}
	control.Role = cmp.Or(plain(node.Role), "generic")
	control.Name = fmt.Sprintf("%.300s", strings.Join(strings.Fields(plain(node.Name)), " "))
	for _, property := range node.Properties {
		if slices.Contains(stateNames, property.Name) {
			if control.States == nil {
				control.States = map[string]string{}
			}
			control.States[string(property.Name)] = plain(property.Value)
		}
	}
}

func exposeIgnored(control *evidence.Control, reasons []*accessibility.Property) {
	because := func(names ...accessibility.PropertyName) bool {
		return slices.ContainsFunc(reasons, func(reason *accessibility.Property) bool { return slices.Contains(names, reason.Name) })
	}
	switch {
	case because("activeModalDialog", "activeAriaModalDialog", "inertElement", "inertSubtree", "notRendered", "notVisible"):
	case !because("ariaHiddenElement", "ariaHiddenSubtree"):
		control.Role = "generic"
	case control.Focusable:
		control.Role, control.States = "none", map[string]string{"hidden": "true"}
	}
}

func plain(value *accessibility.Value) string {
	var decoded any
	if value == nil || json.Unmarshal(value.Value, &decoded) != nil || decoded == nil {
		return ""
	}
	return fmt.Sprint(decoded)
}
