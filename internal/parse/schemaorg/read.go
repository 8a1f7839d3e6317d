package schemaorg

import (
	"cmp"
	"errors"
	"fmt"
	"net/url"

	"golang.org/x/net/html"

	"github.com/doorknock/doorknock/internal/evidence"
)

// The codes of the problems that Read reports.
const (
	codeBroken   = "structured_data_broken"
	codeRepaired = "structured_data_repaired"
)

// maxFaults keeps a page of many bad blocks from flooding the report.
const maxFaults = 10

// A Source is the structured data of one page.
type Source struct {
	// URL names the page in problems.
	URL string
	// Base is what relative addresses are resolved against.
	Base *url.URL
	// Scripts are the texts of the JSON-LD blocks.
	Scripts []string
	// Microdata and RDFa are the document's root when it uses that syntax, else nil.
	Microdata, RDFa *html.Node
	// Size is the document's length in bytes, which bounds the work spent on it.
	Size int
}

// Read returns a page's top-level things, and what is wrong with their markup.
// A broken block costs only itself.
func Read(source Source) ([]*Thing, []evidence.Problem) {
	things := &graph{base: source.Base, byID: map[string]*Thing{}, stated: map[statement]bool{}}
	var faults []evidence.Problem
	report := func(code, format string, args ...any) {
		if len(faults) < maxFaults {
			faults = append(faults, evidence.Problem{Code: code, URL: source.URL, Message: fmt.Sprintf(format, args...)})
		}
	}
	// The first limit that is passed is always listed, since it makes the scan incomplete.
	var passedLimit string
	for i, script := range source.Scripts {
		flaws, err := readJSONLD(things, script)
		if errors.Is(err, errTooDeep) {
			passedLimit = cmp.Or(passedLimit, fmt.Sprintf("JSON-LD block %d was skipped: %v. Flatten it.", i+1, err))
		} else if err != nil {
			report(codeBroken, "JSON-LD block %d is not valid JSON (%v), so agents cannot read it. Correct it with a JSON validator.", i+1, err)
		} else if len(flaws) > 0 {
			report(codeRepaired, "JSON-LD block %d has %s. It was read, but strict parsers refuse it. Correct it so that every agent can read it.", i+1, flaws)
		}
	}
	attributes := &markup{graph: things, budget: minBudget + budgetPerByte*source.Size}
	if source.Microdata != nil {
		readMicrodata(attributes, source.Microdata)
	}
	if source.RDFa != nil {
		readRDFa(attributes, source.RDFa)
	}
	if attributes.budget < 0 {
		passedLimit = cmp.Or(passedLimit, "The microdata or RDFa repeats the same content too often to be read in full. Close unclosed elements, or publish it as JSON-LD.")
	}
	if passedLimit != "" {
		faults = append(faults, evidence.Problem{Code: codeBroken, URL: source.URL, Message: passedLimit, Hides: true})
	}
	top := things.finish()
	if circle, found := things.dropCircles(); found {
		report(codeBroken, "The %s of %.200q is only a reference to that same @id, so it states nothing. Describe the %[1]s, under an @id of its own.", circle.property, circle.subject.ID)
	}
	return top, faults
}
