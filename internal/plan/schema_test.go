package plan

import (
	"bytes"
	"encoding/json"
	"flag"
	"go/ast"
	"go/parser"
	"go/token"
	"os"
	"path/filepath"
	"reflect"
	"strings"
	"testing"

	"github.com/santhosh-tekuri/jsonschema/v6"

	"github.com/doorknock/doorknock/internal/plan/outline"
)

var update = flag.Bool("update", false, "rewrite the plan's JSON Schema")

const schemaPath = "../../schemas/plan.schema.json"

type object = map[string]any

// formatPatterns has every format. The patterns are loose, since any text may hold a variable.
var formatPatterns = map[string]string{
	"": "", "url": "", "site": "", "deep-check": "", "job-check": "", "role": "", "header-name": "",
	"track":   `^(find|read|act|recover|handback|boundaries)$`,
	"setting": `^(\$|[a-z0-9_]+$)`, "jsonpath": `^\$`, "origin": `^(https?://|\$\{)`, "date": `^(\d{4}-\d\d-\d\d$|\$\{)`,
	"duration": `^([0-9.]|\$\{)`, "reason": `\S`, "header-value": `\S`,
}

// A schemaWriter turns the plan's types and their doc comments into a JSON Schema.
type schemaWriter struct {
	t *testing.T
	// comments are keyed by "Type.Field".
	comments    map[string]string
	definitions object
}

func docComments(t *testing.T) map[string]string {
	comments := map[string]string{}
	paths, _ := filepath.Glob("*.go")
	for _, path := range paths {
		file, err := parser.ParseFile(token.NewFileSet(), path, nil, parser.ParseComments)
		if err != nil {
			t.Fatal(err)
		}
		ast.Inspect(file, func(node ast.Node) bool {
			if spec, isType := node.(*ast.TypeSpec); isType {
				if structure, isStruct := spec.Type.(*ast.StructType); isStruct {
					for _, member := range structure.Fields.List {
						for _, name := range member.Names {
							comments[spec.Name.Name+"."+name.Name] = strings.Join(strings.Fields(member.Doc.Text()), " ")
						}
					}
				}
			}
			return true
		})
	}
	return comments
}

func (w *schemaWriter) structure(of reflect.Type) object {
	properties, required := object{}, []string{}
	for _, f := range fieldsOf(of) {
		declared, owner := of.FieldByIndex(f.index), of
		if len(f.index) > 1 {
			owner = of.FieldByIndex(f.index[:len(f.index)-1]).Type
		}
		comment := w.comments[owner.Name()+"."+declared.Name]
		if comment == "" {
			w.t.Errorf("%s.%s needs a doc comment, which editors show", owner.Name(), declared.Name)
		}
		if rest, named := strings.CutPrefix(comment, declared.Name+" "); named {
			comment = "`" + f.name + "` " + rest
		}
		property := w.value(declared.Type, f)
		property["description"] = comment
		properties[f.name] = property
		if f.is("required") {
			required = append(required, f.name)
		}
	}
	schema := object{"type": "object", "properties": properties, "additionalProperties": false}
	if len(required) > 0 {
		schema["required"] = required
	}
	var groups []object
	for _, group := range choicesOf(fieldsOf(of)) {
		var options []object
		for _, key := range group.keys {
			options = append(options, object{"required": []string{key}})
		}
		groups = append(groups, object{"oneOf": options})
	}
	if groups != nil {
		schema["allOf"] = groups
	}
	return schema
}

func (w *schemaWriter) value(of reflect.Type, f field) object {
	switch of.Kind() {
	case reflect.Pointer:
		return w.value(of.Elem(), f)
	case reflect.Struct:
		if _, written := w.definitions[of.Name()]; !written {
			w.definitions[of.Name()] = nil
			w.definitions[of.Name()] = w.structure(of)
		}
		return object{"$ref": "#/$defs/" + of.Name()}
	case reflect.Slice:
		return object{"type": "array", "items": w.value(of.Elem(), f)}
	case reflect.Map:
		schema := object{"type": "object", "additionalProperties": w.value(of.Elem(), f)}
		if pattern := w.pattern(f.tag.Get("keys")); pattern != "" {
			schema["propertyNames"] = object{"pattern": pattern}
		}
		return schema
	case reflect.String:
		return w.text(f)
	case reflect.Interface:
		return object{}
	case reflect.Bool:
		return object{"type": "boolean"}
	case reflect.Int, reflect.Int64:
		return object{"type": "integer"}
	case reflect.Float64:
		return object{"type": "number"}
	}
	w.t.Fatalf("%s: a plan cannot hold a %s", f.name, of)
	return nil
}

func (w *schemaWriter) text(f field) object {
	if allowed := f.enum(); len(allowed) > 0 {
		return object{"enum": allowed}
	}
	// The parser keeps the text of an unquoted 85 or true.
	schema := object{"type": []string{"string", "number", "boolean"}}
	if name := f.tag.Get("format"); name != "" && name != "header-value" {
		schema["type"] = "string"
	}
	if pattern := w.pattern(f.tag.Get("format")); pattern != "" {
		schema["pattern"] = pattern
	}
	return schema
}

func (w *schemaWriter) pattern(formatName string) string {
	pattern, known := formatPatterns[formatName]
	if !known {
		w.t.Errorf("there is no format %q", formatName)
	}
	return pattern
}

func TestSchemaIsCurrent(t *testing.T) {
	w := &schemaWriter{t: t, comments: docComments(t), definitions: object{}}
	schema := w.structure(reflect.TypeFor[Plan]())
	schema["$schema"], schema["title"], schema["$defs"] = "https://json-schema.org/draft/2020-12/schema", "Doorknock plan", w.definitions
	schema["patternProperties"] = object{`^(x-|\$schema$)`: object{"description": "Not read: a place for anchors and for editors' settings."}}
	schema["properties"].(object)["version"].(object)["const"] = Version
	want, err := json.MarshalIndent(schema, "", "  ")
	if err != nil {
		t.Fatal(err)
	}
	want = append(want, '\n')
	if *update {
		if err := os.WriteFile(schemaPath, want, 0o644); err != nil {
			t.Fatal(err)
		}
	}
	if got, _ := os.ReadFile(schemaPath); !bytes.Equal(got, want) {
		t.Error("the plan's schema is stale; run: go test ./internal/plan -run Schema -update")
	}
}

func validate(t *testing.T, content string) error {
	t.Helper()
	schema, err := jsonschema.NewCompiler().Compile(schemaPath)
	if err != nil {
		t.Fatal(err)
	}
	root, faults := outline.Read([]byte(content))
	if faults != nil {
		t.Fatal(faults)
	}
	return schema.Validate((&decoder{mistakes: &Mistakes{}}).payload(root, place{}))
}

func TestSchemaAgreesWithTheParser(t *testing.T) {
	if err := validate(t, example(t)); err != nil {
		t.Error(err)
	}
	for _, edit := range [][2]string{
		{"version: 1", "version: 2"}, {"profile: service", "profile: shop"}, {"stakes:", "steaks:"}, {"2027-06-30", "June"},
		{"id: $.id", "id: id"}, {"id: $.id", "command: [pay]"}, {"tool: list_deposits, ", ""}, {"{$.amount: 3000}", "{.amount: 3000}"},
	} {
		content := strings.Replace(example(t), edit[0], edit[1], 1)
		if _, err := Parse([]byte(content), "plan.yaml", Options{}); err == nil || validate(t, content) == nil {
			t.Errorf("%q was accepted", edit[1])
		}
	}
}

func TestTheManualsExamples(t *testing.T) {
	for _, name := range []string{"plan", "sandbox"} {
		page, err := os.ReadFile("../../docs/" + name + ".md")
		if err != nil {
			t.Fatal(err)
		}
		_, content, _ := strings.Cut(string(page), "```yaml\n")
		content, _, _ = strings.Cut(content, "```")
		mustParse(t, content, Options{})
		if err := validate(t, content); err != nil {
			t.Errorf("%s: %v", name, err)
		}
	}
}
