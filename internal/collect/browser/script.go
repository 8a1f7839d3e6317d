package browser

import (
	"embed"
	"encoding/json"
	"fmt"
	"strings"

	"github.com/chromedp/cdproto/page"
	"github.com/chromedp/cdproto/runtime"
	"github.com/chromedp/chromedp"
)

//go:embed scripts/*.js
var scripts embed.FS

// script joins embedded scripts.
func script(names ...string) string {
	var source strings.Builder
	for _, name := range names {
		content, err := scripts.ReadFile("scripts/" + name + ".js")
		if err != nil {
			panic(err)
		}
		source.Write(content)
	}
	return source.String()
}

// enterWorld loads the measuring scripts beside the current document, where
// the page can neither see them nor change the built-ins that they use.
func (t *Tab) enterWorld() error {
	world, err := chromedp.Call(t.ctx, page.CreateIsolatedWorld, page.CreateIsolatedWorldParams{FrameID: t.frame, WorldName: "doorknock"})
	if err != nil {
		return err
	}
	t.world = world.ExecutionContextID
	source := "globalThis.doorknock ??= (() => {" + script("elements", "content", "controls", "layout", "operate") +
		"return {awaitContent, readContent, findControls, describeControls, measureLayout, " +
		"inspect, readScene, pointAt, prepareTyping, chooseOption, locateFocus, appearance};})(); undefined"
	_, err = t.evaluate(runtime.EvaluateParams{Expression: source, ContextID: t.world})
	return err
}

func (t *Tab) evaluate(params runtime.EvaluateParams) (*runtime.RemoteObject, error) {
	evaluated, err := chromedp.Call(t.ctx, runtime.Evaluate, params)
	if err != nil {
		return nil, err
	}
	return evaluated.Result, thrown(evaluated.ExceptionDetails)
}

// call runs a measuring function and decodes its value into result, unless that is nil.
func (t *Tab) call(function string, result any) error {
	value, err := t.evaluate(runtime.EvaluateParams{
		Expression: "doorknock." + function + "()", ContextID: t.world, ReturnByValue: new(true), AwaitPromise: new(true),
	})
	if err != nil || result == nil {
		return err
	}
	return json.Unmarshal(value.Value, result)
}

func thrown(details *runtime.ExceptionDetails) error {
	if details == nil {
		return nil
	}
	message := details.Text
	if details.Exception != nil {
		message, _, _ = strings.Cut(details.Exception.Description, "\n")
	}
	return fmt.Errorf("the page could not be measured (%.200s)", message)
}
