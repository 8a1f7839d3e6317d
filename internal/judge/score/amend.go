package score

import (
	"encoding/json"
	"fmt"
)

// amended returns a rules document in full. One that names an earlier version
// under "amends" holds only what differs from it.
func amended(name string) ([]byte, error) {
	document, err := data.ReadFile(name)
	if err != nil {
		return nil, err
	}
	var changes, whole map[string]any
	if err := json.Unmarshal(document, &changes); err != nil {
		return nil, err
	}
	version, amends := changes["amends"]
	if !amends {
		return document, nil
	}
	delete(changes, "amends")
	earlier, err := amended(fmt.Sprintf("data/rules-v%v.json", version))
	if err != nil {
		return nil, err
	}
	if err := json.Unmarshal(earlier, &whole); err != nil {
		return nil, err
	}
	return json.Marshal(merged(whole, changes))
}

// merged joins objects key by key, appends to lists and replaces anything else.
func merged(earlier, change any) any {
	switch change := change.(type) {
	case map[string]any:
		if object, ok := earlier.(map[string]any); ok {
			for key, value := range change {
				object[key] = merged(object[key], value)
			}
			return object
		}
	case []any:
		if list, ok := earlier.([]any); ok {
			return append(list, change...)
		}
	}
	return change
}
