package facts

import (
	_ "embed"
	"strconv"
	"strings"
	"sync"

	"go.yaml.in/yaml/v4"

	"github.com/doorknock/doorknock/internal/parse/words"
)

type unit struct {
	Kind  Kind    `yaml:"kind"`
	Base  string  `yaml:"base"`
	Times float64 `yaml:"times"`
	Names string  `yaml:"names"`
}

//go:embed units.yaml
var unitData []byte

var units = sync.OnceValue(func() *words.Matcher[unit] {
	var all []unit
	if err := yaml.Unmarshal(unitData, &all); err != nil {
		panic("facts: " + err.Error())
	}
	matcher := &words.Matcher[unit]{}
	for _, u := range all {
		for name := range strings.SplitSeq(u.Names, ",") {
			if err := matcher.Add(strings.TrimSpace(name), u); err != nil {
				panic("facts: " + err.Error())
			}
		}
	}
	return matcher
})

// quantities finds numbers with a unit, in base units, so that "2 weeks" equals "14 Tage".
func quantities(line string) []Fact {
	const reach = 32
	var found []Fact
	for start, end := range numbers(line) {
		after := line[end:min(len(line), end+reach)]
		split := words.Split(after)
		matches := units().Find(split)
		if len(matches) == 0 || matches[0].From != 0 || strings.Trim(after[:split[0].Start], " -\u00a0\u202f") != "" {
			continue
		}
		if amount, err := strconv.ParseFloat(decimal(line[start:end]), 64); err == nil {
			u := matches[0].Value
			value := strconv.FormatFloat(amount*u.Times, 'f', 3, 64)
			found = append(found, Fact{Kind: u.Kind, Value: trimZeros(value), Unit: u.Base, Text: line[start : end+split[matches[0].To-1].End]})
		}
	}
	return found
}
