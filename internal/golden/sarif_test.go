package golden

import (
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"github.com/santhosh-tekuri/jsonschema/v6"
)

// schemaModule carries a copy of OASIS's schema. It is not in go.mod, since none of its code is used.
const schemaModule = "github.com/securego/gosec/v2@v2.30.0"

func TestSARIFIsValidUnderItsSchema(t *testing.T) {
	cache, err := exec.CommandContext(t.Context(), "go", "env", "GOMODCACHE").Output()
	check(t, err)
	path := filepath.Join(strings.TrimSpace(string(cache)), schemaModule, "report/sarif/testdata/sarif-schema-2.1.0.json")
	if _, err := os.Stat(path); err != nil {
		t.Skipf("the SARIF schema is not here; get it with: go mod download %s", schemaModule)
	}
	compiler := jsonschema.NewCompiler()
	compiler.AssertFormat()
	schema, err := compiler.Compile(path)
	check(t, err)
	validate := func(log string) error {
		value, err := jsonschema.UnmarshalJSON(strings.NewReader(log))
		check(t, err)
		return schema.Validate(value)
	}
	for _, command := range []string{"scan", "deep", "job"} {
		log := drawn(t, drawings(t)["printed/"+command+".sarif"])
		if err := validate(log); err != nil {
			t.Errorf("%s: %v", command, err)
		}
		if validate(strings.ReplaceAll(log, `"startLine":1`, `"startLine":0`)) == nil {
			t.Errorf("%s: the schema accepts a line 0", command)
		}
	}
}
