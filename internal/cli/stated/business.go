package stated

import (
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/doorknock/doorknock/internal/judge/capability"
	"github.com/doorknock/doorknock/internal/parse/spelling"
	"github.com/doorknock/doorknock/internal/report"
)

func readBusiness(raw json.RawMessage) (Business, error) {
	var written map[string]any
	if json.Unmarshal(raw, &written) != nil || written == nil {
		return Business{}, errors.New("this is not an object; give one such as " + sample)
	}
	// A scan's report keeps the kind of business one level down.
	if inner, isReport := written["business"].(map[string]any); isReport {
		if score, has := written["score"]; has && score == nil {
			return Business{}, errors.New("this is the report of a site that could not be read; scan it again")
		}
		maps.Copy(inner, written)
		written = inner
	}
	fields := map[string]any{}
	for _, name := range slices.Sorted(maps.Keys(written)) {
		fields[fold(name)] = written[name]
	}
	if err := checkFieldNames(fields); err != nil {
		return Business{}, err
	}

	business := Business{Incomplete: fields["complete"] == false}
	business.Name, _ = fields["name"].(string)
	profile, isText := fields["profile"].(string)
	if !isText && fields["profile"] != nil {
		return Business{}, errors.New(`"profile" must be text, such as "shop"`)
	}
	business.Profile = fold(profile)
	switch sells := fields["sellsgoods"].(type) {
	case nil:
	case bool:
		business.SellsGoods = &sells
	default:
		return Business{}, errors.New(`"sells_goods" must be true or false, without quotes`)
	}
	var err error
	business.Capabilities, err = readCapabilities(fields["capabilities"])
	return business, err
}

// checkFieldNames lets unknown fields pass, but not one that stands in for a
// missing field: ignoring it would give a wrong score without a word.
func checkFieldNames(fields map[string]any) error {
	_, hasCapabilities := fields["capabilities"]
	for _, name := range slices.Sorted(maps.Keys(fields)) {
		for _, wanted := range []string{"capabilities", "sells_goods"} {
			if _, present := fields[fold(wanted)]; !present && spelling.Distance(name, fold(wanted)) <= 3 {
				return fmt.Errorf("unknown field %q; did you mean %q?", name, wanted)
			}
		}
		if !hasCapabilities && slices.Contains(capability.All, name) {
			return fmt.Errorf(`%q belongs inside "capabilities", as in %s`, name, sample)
		}
	}
	return nil
}

func readCapabilities(field any) (map[string]report.State, error) {
	written, isObject := field.(map[string]any)
	if !isObject && field != nil {
		return nil, errors.New(`"capabilities" must be an object, such as {"order": "yes"}`)
	}
	states := make(map[string]report.State, len(written))
	for _, name := range slices.Sorted(maps.Keys(written)) {
		id := fold(name)
		if !slices.Contains(capability.All, id) {
			return nil, unknownCapability(name)
		}
		state, err := readState(written[name])
		if err != nil {
			return nil, fmt.Errorf("capability %q: %w", name, err)
		}
		if earlier, twice := states[id]; twice && earlier != state {
			return nil, fmt.Errorf("capability %q is stated twice; keep one", id)
		}
		states[id] = state
	}
	return states, nil
}

func readState(value any) (report.State, error) {
	if verdict, isReport := value.(map[string]any); isReport && verdict["state"] != nil {
		value = verdict["state"]
	}
	if value == nil {
		return report.No, nil
	}
	word, _ := value.(string)
	switch state := report.State(fold(word)); state {
	case report.Yes, report.Partial, report.No:
		return state, nil
	case "partly": // as the text report words it
		return report.Partial, nil
	}
	// The value came from JSON, so it goes back without fail.
	written, _ := json.Marshal(value)
	return "", fmt.Errorf(`%.60s is not a state; use "yes", "partial" or "no"`, written)
}

func unknownCapability(name string) error {
	folded := fold(name)
	nearest := slices.MinFunc(capability.All, func(a, b string) int {
		return spelling.Distance(folded, a) - spelling.Distance(folded, b)
	})
	if spelling.Distance(folded, nearest) <= 2 || strings.HasPrefix(folded, nearest) {
		return fmt.Errorf("unknown capability %q; did you mean %q?", name, nearest)
	}
	return fmt.Errorf("unknown capability %q; use one of %s", name, strings.Join(capability.All, ", "))
}

// fold makes "Sign up", "sign_up" and "signup" one name.
func fold(name string) string {
	return strings.Join(strings.Fields(strings.Map(func(r rune) rune {
		if r == '_' || r == '-' {
			return -1
		}
		return r
	}, strings.ToLower(name))), "")
}
