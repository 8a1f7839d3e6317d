// Package draft writes a first plan for a site that has been scanned. What the
// site shows is filled in; what only its owner can know is commented out.
package draft

import (
	"fmt"
	"net/url"
	"strings"

	"github.com/doorknock/doorknock/internal/plan"
	"github.com/doorknock/doorknock/internal/site"
)

// A survey is what the sections of a draft are written from.
type survey struct {
	*site.Site
	target  *url.URL
	profile string
	wares   []ware
	tasks   []plan.Task
}

// sections are the parts of a draft, in order.
var sections = []func(*writer, *survey){heading, requiredFields, prompts, taskSet, otherChecks, sandbox, actions, job}

// Write returns a plan in YAML that parses as it is. profile is the site's profile.
func Write(s *site.Site, profile string) ([]byte, error) {
	target, err := targetOf(s)
	if err != nil {
		return nil, err
	}
	found := &survey{Site: s, target: target, profile: profile}
	found.wares = findWares(s)
	found.tasks = findTasks(found)

	w := &writer{}
	for i, section := range sections {
		if i > 0 {
			w.WriteString("\n")
		}
		section(w, found)
	}
	return w.Bytes(), nil
}

// targetOf follows a move to another origin, such as www, so that pages can be
// given as paths. It drops the query, which may hold a credential.
func targetOf(s *site.Site) (*url.URL, error) {
	target, err := url.Parse(s.Target)
	if err != nil || target.Host == "" {
		return nil, fmt.Errorf("the evidence names no site (%.80q); scan again", s.Target)
	}
	if home, err := url.Parse(s.Home); err == nil && home.Host != "" && origin(home) != origin(target) {
		target = home
	}
	return &url.URL{Scheme: target.Scheme, Host: target.Host, Path: target.Path, RawPath: target.RawPath}, nil
}

func origin(address *url.URL) string { return address.Scheme + "://" + address.Host }

// reference is how the plan names a page.
func (s *survey) reference(page site.Page) string {
	path := page.URL.RequestURI()
	if origin(page.URL) == origin(s.target) && !strings.HasPrefix(path, "//") {
		return path
	}
	return origin(page.URL) + path
}

func heading(w *writer, s *survey) {
	w.note("yaml-language-server: $schema=plan.schema.json",
		"For help in an editor, run beside this file: doorknock init --schema --output plan.schema.json",
		"",
		"A Doorknock plan. Run it with: doorknock deep --plan FILE",
		"A line with no space after its # is a setting: edit it and remove the #.")
	w.set("version: %d", plan.Version)
	w.set("target: %s", quote(s.target.String()))
	w.set("profile: %s  # commerce, content or service", s.profile)
}

func otherChecks(w *writer, _ *survey) {
	w.note("An earlier API description, tool list or evidence bundle to compare with (REL-04).")
	w.offer("earlier_contract: openapi-previous.json")
	w.WriteString("\n")
	w.note("Checks that do not apply to you, each with its reason.")
	w.offer("not_applicable:")
	w.offer("  LOC-03: The site has one language.")
}

func job(w *writer, s *survey) {
	w.note("What a customer would hand to an assistant, in their words.")
	w.offer("jobs:")
	w.offer("  - name: first-question")
	task := plan.Task{Name: "Find out what this business offers", Page: "/"}
	if len(s.tasks) > 0 {
		task = s.tasks[0]
	}
	w.offer("    words: %s", quote(task.Name+"."))
	w.offer("    stakes: lookup  # lookup, reversible or consequential")
	w.offer("    surfaces: [website]  # also api, tools, app, docs, cli, repo")
	w.offer("    pages: %s", list(task.Page))
	if task.Expect != "" {
		w.offer("    facts: %s", list(task.Expect))
	}
}
