// Package spectest compiles the protocols' published JSON Schemas, for tests.
package spectest

import (
	"bytes"
	"os"
	"strings"

	"github.com/santhosh-tekuri/jsonschema/v6"
)

// NewCompiler returns a compiler of file:// addresses.
func NewCompiler() *jsonschema.Compiler {
	compiler := jsonschema.NewCompiler()
	compiler.UseLoader(byPath{})
	return compiler
}

// byPath loads schemas by their files, since some ids differ from them. It mends the one keyword that ACP's first release misuses.
type byPath struct{}

func (byPath) Load(address string) (any, error) {
	content, err := os.ReadFile(strings.TrimPrefix(address, "file://"))
	if err != nil {
		return nil, err
	}
	schema, err := jsonschema.UnmarshalJSON(bytes.NewReader(bytes.ReplaceAll(content, []byte(`"exclusiveMinimum": true`), []byte(`"exclusiveMinimum": 0`))))
	if members, isObject := schema.(map[string]any); isObject {
		delete(members, "$id")
	}
	return schema, err
}
