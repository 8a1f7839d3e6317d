package audit

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"path/filepath"

	"github.com/doorknock/doorknock/internal/bundle"
	"github.com/doorknock/doorknock/internal/evidence"
	"github.com/doorknock/doorknock/internal/parse/doordoc"
	"github.com/doorknock/doorknock/internal/plan"
)

// earlierContracts returns the API descriptions and tool lists in the file that the plan names.
func earlierContracts(declared *plan.Plan, folder string) ([][]byte, error) {
	path := declared.EarlierContract
	if path == "" {
		return nil, nil
	}
	if !filepath.IsAbs(path) {
		path = filepath.Join(folder, path)
	}
	contracts, err := contractsIn(path)
	if err != nil {
		return nil, fmt.Errorf("earlier_contract %s: %w", declared.EarlierContract, err)
	}
	return contracts, nil
}

func contractsIn(path string) ([][]byte, error) {
	content, err := os.ReadFile(path)
	if err != nil {
		return nil, err
	}
	if !bytes.HasPrefix(content, []byte("PK\x03\x04")) {
		_, _, err := doordoc.Parse(content)
		return [][]byte{content}, err
	}
	saved, err := bundle.Read(content)
	if err != nil {
		return nil, err
	}
	var contracts [][]byte
	for _, door := range saved.Doors {
		switch {
		case door.Status != evidence.DoorLive || len(door.Exchanges) == 0:
		case door.Kind == evidence.DoorMCP:
			contracts = append(contracts, toolList(door))
		case door.Kind == evidence.DoorOpenAPI && saved.Exchange(door.Exchanges[0]) != nil:
			contracts = append(contracts, saved.Exchange(door.Exchanges[0]).Body)
		}
	}
	if len(contracts) == 0 {
		return nil, errors.New("the bundle has no live OpenAPI or MCP door to compare with")
	}
	return contracts, nil
}

// toolList joins a door's tools, which may have come over several pages, into one tools/list result.
func toolList(door evidence.Door) []byte {
	type tool struct {
		Name         string          `json:"name"`
		Description  string          `json:"description,omitempty"`
		InputSchema  json.RawMessage `json:"inputSchema,omitempty"`
		OutputSchema json.RawMessage `json:"outputSchema,omitempty"`
	}
	tools := []tool{}
	for _, operation := range door.Operations {
		tools = append(tools, tool{operation.Name, operation.Description, operation.InputSchema, operation.OutputSchema})
	}
	encoded, _ := json.Marshal(map[string]any{"tools": tools})
	return encoded
}
