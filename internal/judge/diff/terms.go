package diff

import (
	"errors"
	"fmt"
	"strconv"
)

// A Term is a setting that two reports must share to be compared.
type Term struct {
	name, value string
	// remedy says how to get a report that agrees with this one.
	remedy string
	// perSite is true for a term that each site of a list has for itself, so
	// that a difference keeps only that site from being compared.
	perSite bool
}

// Profile is the kind of business or the site profile.
func Profile(id string) Term {
	return Term{"profile", id, "run it with --profile " + id + ", or make the older report again", true}
}

// RulesVersion is the version of the score's rules.
func RulesVersion(version int) Term {
	return Term{"rules version", strconv.Itoa(version), fmt.Sprintf("scan with --rules %d, or make the older report again", version), false}
}

// RubricVersion is the version of a rubric.
func RubricVersion(version string) Term {
	return Term{"rubric version", version, "judge the older evidence again with --evidence, or make a new baseline", false}
}

// TaskSet is the id of the declared tasks.
func TaskSet(id string) Term {
	return Term{"task set", id, "use the same task_set in both plans, or make the older report again", false}
}

// disagreement returns the first term on which two reports differ. A site that
// could not be read has no terms of its own: they were never detected.
func (p pair) disagreement() (Term, error) {
	if p.older == nil || p.newer == nil {
		return Term{}, nil
	}
	for _, was := range p.older.terms {
		for _, is := range p.newer.terms {
			if was.name == is.name && was.value != is.value {
				return was, fmt.Errorf("the %s was %q and is now %q; %s", was.name, was.value, is.value, was.remedy)
			}
		}
	}
	return Term{}, nil
}

// CheckBaseline says, before a new run is made, why r could not be compared with it.
// terms are those of the new run's terms that are known already.
func (r *Run) CheckBaseline(kind string, terms ...Term) error {
	if r.kind.name != kind {
		return fmt.Errorf("it is a %s report; write one with 'doorknock %s --format json'", r.kind.name, kind)
	}
	tested := false
	for i := range r.entries {
		if _, err := (pair{&r.entries[i], &entry{terms: terms}}).disagreement(); err != nil {
			return err
		}
		tested = tested || r.entries[i].tested
	}
	if !tested {
		return errors.New("nothing in it was verified, so nothing could regress; make it again from a site that can be read")
	}
	return nil
}
