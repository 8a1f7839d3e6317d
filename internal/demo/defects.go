package demo

import (
	"fmt"
	"slices"
	"strings"

	"github.com/doorknock/doorknock/internal/demo/feature"
	"github.com/doorknock/doorknock/internal/demo/workshop"
)

// A Defect is a fault that can be switched on, to see a check catch it.
type Defect = feature.Defect

// Defects lists every defect, business by business.
func Defects() []Defect {
	var defects []Defect
	for _, example := range examples() {
		for _, defect := range example.features.Defects() {
			defect.Business = example.id
			defects = append(defects, defect)
		}
	}
	return defects
}

// WorkedExample lists the defects that make the workshop into the worked example of the Open Agent-Readiness Rubric.
func WorkedExample() []string {
	var ids []string
	for _, defect := range workshop.Features().Defects() {
		ids = append(ids, defect.ID)
	}
	return ids
}

func switchOn(ids []string) (feature.Switches, error) {
	var known []string
	for _, defect := range Defects() {
		known = append(known, defect.ID)
	}
	switches := feature.Switches{}
	for _, id := range ids {
		if !slices.Contains(known, id) {
			return nil, fmt.Errorf("there is no defect %q; choose from %s", id, strings.Join(known, ", "))
		}
		switches[id] = true
	}
	return switches, nil
}
