package plan

import (
	"encoding/json"
	"fmt"
	"os"

	"go.yaml.in/yaml/v4"
)

// Options say how a plan is read.
type Options struct {
	// LookupEnv gives the value of ${NAME}.
	LookupEnv func(string) (string, bool)
	// DeepChecks are the valid check ids; nil accepts any.
	DeepChecks []string
}

// Load reads a plan file.
func Load(path string, options Options) (*Plan, error) {
	content, err := os.ReadFile(path)
	if err != nil {
		return nil, err
	}
	return Parse(content, path, options)
}

// Parse reads a plan. Its errors call the file by name.
func Parse(content []byte, name string, _ Options) (*Plan, error) {
	var tree any
	if err := yaml.Unmarshal(content, &tree); err != nil {
		return nil, fmt.Errorf("%s: %w", name, err)
	}
	encoded, err := json.Marshal(tree)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", name, err)
	}
	return Stored(encoded)
}
