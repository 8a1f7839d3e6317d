package feature

import (
	"errors"
	"strings"
	"testing"
)

func TestPlanMergesFragmentsInOrder(t *testing.T) {
	plan, err := List[any]{
		{Plan: "profile: content\nset:\n  pages: [/a, /b] # most visited\n  tasks:\n    - {name: one}\n"},
		{},
		{Plan: "profile: commerce\nset:\n  pages: [/b, /c]\n  tasks:\n    - {name: two}\nurl: {origin}/x\n"},
	}.Plan("http://shop.test")
	const want = `version: 1
target: http://shop.test/
profile: commerce
set:
  pages: [/a, /b, /c] # most visited
  tasks:
    - {name: one}
    - {name: two}
url: http://shop.test/x
`
	if err != nil || plan != want {
		t.Errorf("got %v:\n%s", err, plan)
	}
}

func TestErrorsNameTheFeature(t *testing.T) {
	list := List[any]{{Name: "quiet"}, {Name: "broken", OpenAPI: "- a list", Plan: "a: [", Serve: func(any) error { return errors.New("no") }}}
	_, contractErr := list.OpenAPI()
	_, planErr := list.Plan("http://shop.test")
	for _, err := range []error{contractErr, planErr, list.Serve(nil)} {
		if err == nil || !strings.Contains(err.Error(), "broken") {
			t.Errorf("got %v", err)
		}
	}
}
