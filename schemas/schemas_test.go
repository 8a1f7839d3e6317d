package schemas

import (
	"bytes"
	"errors"
	"io/fs"
	"testing"

	"github.com/santhosh-tekuri/jsonschema/v6"
)

func TestTheEmbeddedSchemasNeedNothingElse(t *testing.T) {
	const base = "https://doorknock.invalid/"
	names, err := fs.Glob(Files, "*")
	if err != nil || len(names) == 0 {
		t.Fatal(names, err)
	}
	compiler := jsonschema.NewCompiler()
	for _, name := range names {
		content, readErr := Files.ReadFile(name)
		document, err := jsonschema.UnmarshalJSON(bytes.NewReader(content))
		if err := errors.Join(readErr, err, compiler.AddResource(base+name, document)); err != nil {
			t.Fatal(err)
		}
	}
	for _, name := range names {
		if _, err := compiler.Compile(base + name); err != nil {
			t.Error(err)
		}
	}
}
