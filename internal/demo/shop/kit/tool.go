package kit

import (
	"fmt"
	"strings"

	"github.com/modelcontextprotocol/go-sdk/mcp"
	"go.yaml.in/yaml/v4"

	"github.com/doorknock/doorknock/internal/demo/web"
)

// A Tool describes an MCP tool.
type Tool struct {
	Name        string
	Effect      web.Effect
	Description string
	// Input is a JSON Schema in YAML. It may refer to the contract's schemas,
	// so that a tool and the API state the same limits.
	Input string
}

// AddTool adds a tool to the shop's MCP server. Its output schema comes from the type of act.
func AddTool[In, Out any](k *Kit, tool Tool, act func(In) (Out, error)) error {
	var schema web.Object
	if err := yaml.Unmarshal([]byte(tool.Input), &schema); err != nil {
		return fmt.Errorf("the input of %s: %w", tool.Name, err)
	}
	input, err := k.inline(schema)
	if err != nil {
		return fmt.Errorf("the input of %s: %w", tool.Name, err)
	}
	web.AddTool(k.MCP, &mcp.Tool{Name: tool.Name, Description: tool.Description, InputSchema: input}, tool.Effect, act)
	return nil
}

// inline copies a schema, with the contract's own in place of each reference to one.
func (k *Kit) inline(value any) (any, error) {
	schema, isObject := value.(web.Object)
	if !isObject {
		return value, nil
	}
	if reference, refers := schema["$ref"].(string); refers {
		target := k.Part(strings.Split(strings.TrimPrefix(reference, "#/"), "/")...)
		if target == nil {
			return nil, fmt.Errorf("the contract has no %s", reference)
		}
		return k.inline(target)
	}
	whole := web.Object{}
	for key, member := range schema {
		var err error
		if whole[key], err = k.inline(member); err != nil {
			return nil, err
		}
	}
	return whole, nil
}
