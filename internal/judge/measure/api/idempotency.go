package api

import (
	"regexp"
	"slices"
	"strconv"
	"strings"
	"sync"
	"time"

	"github.com/doorknock/doorknock/internal/evidence"
	"github.com/doorknock/doorknock/internal/judge/measure/schema"
	"github.com/doorknock/doorknock/internal/parse/doctree"
)

// A Change is an operation or a tool that may change something.
type Change struct {
	// Name is "POST /orders", or a tool's name.
	Name string
	// Key names the input that takes an idempotency key, and KeyIn is its place:
	// "header", "query", "body" or "argument". Both are empty when none is documented.
	Key, KeyIn string
	// Repeatable is true when the method or a hint says that a repeat has no further effect.
	Repeatable bool
	// KeyLifetime is for how long a key is said to be remembered, or zero.
	KeyLifetime time.Duration
}

// Changes lists the description's changing operations.
func (d *Description) Changes() []Change {
	if d.changes == nil {
		d.changes = d.findChanges()
	}
	return slices.Clone(d.changes)
}

func (d *Description) findChanges() []Change {
	var changes []Change
	keys := keyFinder{document: d.Document}
	general := KeyLifetime(d.Root.Get("info").FirstText("description"))
	for _, operation := range d.Operations {
		if !operation.Changes() {
			continue
		}
		change := Change{Name: operation.Label(), Repeatable: operation.Method == put || operation.Method == remove}
		var note string
		if i := slices.IndexFunc(operation.Parameters, func(p Parameter) bool { return isKey(p.Name) }); i >= 0 {
			key := operation.Parameters[i]
			change.Key, change.KeyIn, note = key.Name, key.In, key.FirstText("description")
		} else if change.Key, note = keys.field(operation.Body); change.Key != "" {
			change.KeyIn = "body"
		}
		if change.Key != "" {
			change.KeyLifetime = firstLifetime(duration(note), KeyLifetime(operation.Prose()), general)
		}
		changes = append(changes, change)
	}
	return changes
}

// ToolChanges lists the tools that do not say that they only read.
func ToolChanges(tools []evidence.Operation) []Change {
	var changes []Change
	for _, tool := range tools {
		if tool.ReadOnly != nil && *tool.ReadOnly {
			continue
		}
		change := Change{Name: tool.Name, Repeatable: tool.Idempotent != nil && *tool.Idempotent}
		root, _ := doctree.ParseJSON(tool.InputSchema) // A tool without a schema has no key.
		input := schema.NewDocument(root)
		keys := keyFinder{document: input}
		if key, note := keys.field(input.Top()); key != "" {
			change.Key, change.KeyIn, change.KeyLifetime = key, "argument", firstLifetime(duration(note), KeyLifetime(tool.Description))
		}
		changes = append(changes, change)
	}
	return changes
}

func firstLifetime(lifetimes ...time.Duration) time.Duration {
	return lifetimes[max(0, slices.IndexFunc(lifetimes, func(d time.Duration) bool { return d > 0 }))]
}

func isKey(name string) bool { return strings.Contains(strings.ToLower(name), "idempoten") }

// A keyFinder searches each schema of a document once.
type keyFinder struct {
	document schema.Document
	names    schema.Memo[string]
}

// field looks among an input's fields and, as UCP's tools need, one level down in "meta".
func (k *keyFinder) field(input schema.Located) (name, description string) {
	fields := k.document.Shape(input).Properties
	if name = k.names.Of(input, k.ownName); name != "" {
		return name, fields[name].FirstText("description")
	}
	if name = k.names.Of(fields["meta"], k.ownName); name != "" {
		return "meta." + name, k.document.Shape(fields["meta"]).Properties[name].FirstText("description")
	}
	return "", ""
}

func (k *keyFinder) ownName(object schema.Located) string {
	names := k.document.Shape(object).Names
	if i := slices.IndexFunc(names, isKey); i >= 0 {
		return names[i]
	}
	return ""
}

// KeyLifetime returns for how long prose says that an idempotency key is remembered, or zero.
func KeyLifetime(prose string) time.Duration {
	for paragraph := range strings.SplitSeq(strings.ToLower(prose), "\n\n") {
		if !isKey(paragraph) {
			continue
		}
		for sentence := range strings.SplitSeq(paragraph, ". ") {
			if lifetime := duration(sentence); lifetime > 0 && strings.Contains(sentence, "key") {
				return lifetime
			}
		}
	}
	return 0
}

var durationPattern = sync.OnceValue(func() *regexp.Regexp {
	return regexp.MustCompile(`(?i)\b(\d{1,4})[ -]?(minute|hour|day|h)s?\b`)
})

func duration(text string) time.Duration {
	match := durationPattern().FindStringSubmatch(text)
	if match == nil {
		return 0
	}
	count, _ := strconv.Atoi(match[1]) // The pattern admits only digits.
	units := map[string]time.Duration{"minute": time.Minute, "hour": time.Hour, "h": time.Hour, "day": 24 * time.Hour}
	return time.Duration(count) * units[strings.ToLower(match[2])]
}
