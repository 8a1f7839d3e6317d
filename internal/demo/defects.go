package demo

import (
	"fmt"
	"slices"
	"strings"

	"github.com/doorknock/doorknock/internal/demo/feature"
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
