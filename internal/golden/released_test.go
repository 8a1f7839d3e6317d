package golden

import (
	"encoding/json"
	"fmt"
	"maps"
	"os"
	"reflect"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/google/jsonschema-go/jsonschema"

	"github.com/doorknock/doorknock/internal/cli"
	"github.com/doorknock/doorknock/internal/evidence"
	"github.com/doorknock/doorknock/internal/report"
)

type object = map[string]any

// names are what users script against, one a line, each with its type.
type names map[string]bool

// keep fails when a released name is gone, even under -update, which only adds.
func (now names) keep(t *testing.T, file string) {
	t.Helper()
	released := names{}
	for line := range strings.Lines(read(t, "released/"+file)) {
		name := strings.TrimSuffix(line, "\n")
		if released[name] = true; !now[name] {
			t.Errorf("%q is in testdata/released/%s, and is now gone or of another type", name, file)
		}
	}
	for name := range now {
		if !released[name] && !*update {
			t.Errorf("%q is new; %s", name, howToUpdate)
		}
	}
	if *update {
		maps.Copy(released, now)
		check(t, os.WriteFile("testdata/released/"+file, []byte(strings.Join(slices.Sorted(maps.Keys(released)), "\n")+"\n"), 0o666))
	}
}

// addSchema adds each field that a JSON Schema describes.
func (now names) addSchema(path string, described any) {
	schema, _ := described.(object)
	if reference, ok := schema["$ref"].(string); ok {
		now[path+" "+reference[strings.LastIndexByte(reference, '/')+1:]] = true
	}
	for _, kind := range append(listOf(schema["type"]), schema["type"]) {
		if name, ok := kind.(string); ok && name != "null" && (name != "object" && name != "array" || !hasParts(schema)) {
			now[path+" "+name] = true
		}
	}
	for _, choice := range listOf(schema["enum"]) {
		now[fmt.Sprint(path, " = ", choice)] = true
	}
	for _, alternative := range listOf(schema["anyOf"]) {
		now.addSchema(path, alternative)
	}
	for name, field := range objectOf(schema["properties"]) {
		now.addSchema(path+"."+name, field)
	}
	if schema["items"] != nil {
		now.addSchema(path+"[]", schema["items"])
	}
	if schema["additionalProperties"] != nil {
		now.addSchema(path+".*", schema["additionalProperties"])
	}
}

// hasParts is true for a list or an object whose type shows in the names of its parts.
func hasParts(schema object) bool {
	return len(objectOf(schema["properties"])) > 0 || objectOf(schema["items"])["type"] != nil || objectOf(schema["items"])["$ref"] != nil
}

func listOf(value any) []any {
	list, _ := value.([]any)
	return list
}

func objectOf(value any) object {
	fields, _ := value.(object)
	return fields
}

func plainJSON(t *testing.T, value any) (plain any) {
	t.Helper()
	encoded, err := json.Marshal(value)
	check(t, err, json.Unmarshal(encoded, &plain))
	return plain
}

// addFields takes a type's fields from the type, so that those which no sample has are held too.
func addFields[T any](t *testing.T, now names, name string) {
	t.Helper()
	schema, err := jsonschema.For[T](&jsonschema.ForOptions{TypeSchemas: map[reflect.Type]*jsonschema.Schema{reflect.TypeFor[json.RawMessage](): {Type: "object"}}})
	check(t, err)
	now.addSchema(name, plainJSON(t, schema))
}

func TestReportsKeepTheirFields(t *testing.T) {
	now := names{}
	addFields[report.Scan](t, now, "scan")
	addFields[report.Deep](t, now, "deep")
	addFields[report.Job](t, now, "job")
	addFields[report.Diff](t, now, "diff")
	addFields[report.Outline](t, now, "dry_run[]")
	now.keep(t, "reports.txt")
}

func TestBundlesKeepTheirFields(t *testing.T) {
	now := names{}
	addFields[evidence.Bundle](t, now, "bundle")
	now.keep(t, "bundle.txt")
}

// offered asks as a shell does what may follow some words.
func offered(t *testing.T, words ...string) []string {
	t.Helper()
	var out, errs strings.Builder
	if status := cli.Run(t.Context(), append([]string{"__completeNoDesc"}, words...), cli.Console{Out: &out, Err: &errs, Getenv: os.Getenv}); status != 0 {
		t.Fatalf("%q: %s", words, &errs)
	}
	return regexp.MustCompile(`(?m)^[^:\n].*$`).FindAllString(out.String(), -1)
}

func TestCommandsKeepTheirFlags(t *testing.T) {
	now := names{}
	for _, flag := range offered(t, "-") {
		now["doorknock "+flag] = true
	}
	for _, command := range offered(t, "") {
		now["doorknock "+command] = true
		for _, flag := range offered(t, command, "-") {
			now["doorknock "+command+" "+flag] = true
			if !slices.Contains([]string{"--format", "--fail-on", "--browser", "--profile", "--rules"}, flag) {
				continue
			}
			for _, value := range offered(t, command, flag, "") {
				now["doorknock "+command+" "+flag+" "+value] = true
			}
		}
	}
	now.keep(t, "commands.txt")
}
