package score

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"sync"

	"go.yaml.in/yaml/v4"

	"github.com/doorknock/doorknock/internal/evidence"
	"github.com/doorknock/doorknock/internal/judge/capability"
	"github.com/doorknock/doorknock/internal/report"
)

// adviceFile is data/advice.yaml, which explains each field.
type adviceFile struct {
	Leads   map[string]string
	Phrases map[string]string
	Partial map[string]string
	Early   struct {
		Steps []string
		Note  string
	}
	Doors      map[evidence.DoorKind]struct{ Add, Note string }
	Inbox      map[string]string
	UCP        map[string]ucpEntry
	Pages      map[string]string
	Operations map[string]sampleOperation
}

var loadAdvice = sync.OnceValues(func() (*adviceFile, error) {
	content, err := data.ReadFile("data/advice.yaml")
	if err != nil {
		return nil, err
	}
	file := &adviceFile{}
	if err := yaml.Unmarshal(content, file); err != nil {
		return nil, fmt.Errorf("built-in advice: %w", err)
	}
	return file, nil
})

// Preload reads the wording of the fixes now, for a caller with time to spare. Score reports any failure.
func Preload() { _, _ = loadAdvice() }

// noDoor stands for the kind of door of a business that has none to extend.
const noDoor evidence.DoorKind = "none"

// things name what each transaction makes.
var things = map[string]string{
	capability.Book:   "booking",
	capability.Order:  "order",
	capability.Signup: "membership",
}

// An adviser words the fixes of one business.
type adviser struct {
	*adviceFile
	card  scorecard
	door  evidence.Door
	facts capability.Facts
}

// A remedy is the way to get one step, with something to paste.
type remedy struct{ how, example, language string }

func newAdviser(card scorecard, door *evidence.Door, facts capability.Facts) (adviser, error) {
	file, err := loadAdvice()
	if err != nil {
		return adviser{}, err
	}
	a := adviser{adviceFile: file, card: card, door: evidence.Door{Kind: noDoor}, facts: facts}
	if door != nil {
		a = a.extending(*door)
	}
	return a, nil
}

// extending returns the adviser for a door, or for none if that kind cannot be extended.
func (a adviser) extending(door evidence.Door) adviser {
	if _, extensible := a.Doors[door.Kind]; !extensible {
		door = evidence.Door{Kind: noDoor}
	}
	a.door = door
	return a
}

// lead picks the step to advise among alternatives: the one that is furthest
// along, or else the one that suits the business.
func (a adviser) lead(steps []string) string {
	best := a.card.best(steps)
	furthest := slices.DeleteFunc(slices.Clone(steps), func(id string) bool { return a.card.states[id] != best })
	if preferred := a.Leads[a.card.profile.ID]; slices.Contains(furthest, preferred) {
		return preferred
	}
	if a.card.goods && slices.Contains(furthest, capability.Order) {
		return capability.Order
	}
	return furthest[0]
}

// thing names what this business's customers pay for, change and cancel.
func (a adviser) thing() string { return things[a.lead(a.card.transactions())] }

// describe fills in the words and the example for the first of a fix's capabilities.
func (a adviser) describe(fix *report.Fix) {
	step := fix.Capabilities[0]
	var sentences []string
	if a.card.states[step] == report.Partial {
		sentences = append(sentences, cmp.Or(a.Partial[step], a.Partial["default"]))
	}
	remedy := a.remedy(step)
	sentences = append(sentences, remedy.how)
	if slices.Contains(a.Early.Steps, step) && a.card.best(a.card.transactions()) == report.No {
		sentences = append(sentences, strings.ReplaceAll(a.Early.Note, "<thing>", a.thing()))
	}
	if others := fix.Capabilities[1:]; len(others) > 0 {
		sentences = append(sentences, fmt.Sprintf("This step is also met by %s.", a.list(others, "or")))
	}
	if len(fix.Brings) > 0 {
		sentences = append(sentences, fmt.Sprintf(
			"It makes more steps count, and the points assume that you add those too: %s.", a.list(fix.Brings, "and")))
	}
	fix.Title = a.text(step).Title
	fix.How = strings.Join(sentences, " ")
	fix.Example, fix.ExampleLanguage = remedy.example, remedy.language
}

// text is the rules' wording of a fix for this profile.
func (a adviser) text(step string) fixText {
	text := a.card.rules.Fixes[step]
	own := text.ByProfile[a.card.profile.ID]
	text.Title, text.How = cmp.Or(own.Title, text.Title), cmp.Or(own.How, text.How)
	return text
}

func (a adviser) list(steps []string, conjunction string) string {
	phrases := make([]string, len(steps))
	for i, step := range steps {
		phrases[i] = a.Phrases[step]
	}
	last := len(phrases) - 1
	if last == 0 {
		return phrases[0]
	}
	return strings.Join(phrases[:last], ", ") + " " + conjunction + " " + phrases[last]
}

// remedy picks the least work that gives the step in full: the door's own
// protocol, then markup on a page, then a new operation.
func (a adviser) remedy(step string) remedy {
	if platform, found := a.card.rules.PlatformOf(a.door.Commerce); found && step == capability.Pay {
		// The handlers in a platform's profile do not count, so it takes a door beside it.
		a = a.extending(evidence.Door{Kind: evidence.DoorKind(platform.ID)})
	}
	if entry, native := a.UCP[step]; native && a.door.Kind == evidence.DoorUCP {
		return remedy{a.text(step).Protocol, entry.example(), "json"}
	}
	if itemType, native := a.Inbox[step]; native && a.door.Kind == evidence.DoorInbox {
		how := fmt.Sprintf("Turn on the item type %s in your agent inbox, so that its manifest lists it beside the others.", itemType)
		return remedy{how, inboxExample(itemType), "json"}
	}
	if step == capability.Find || !a.takesOperations() {
		if onPage, possible := a.pageRemedy(step); possible {
			return onPage
		}
	}
	place := a.Doors[a.door.Kind]
	how := strings.NewReplacer("<add>", place.Add, "<thing>", a.thing()).Replace(a.text(step).How)
	example, language := a.operation(step).example(a.door)
	return remedy{strings.TrimSpace(how + " " + place.Note), example, language}
}

// takesOperations reports whether the business writes its door's operations itself.
func (a adviser) takesOperations() bool {
	return a.door.Kind == evidence.DoorMCP || a.door.Kind == evidence.DoorOpenAPI || a.door.Kind == evidence.DoorA2A
}

func (a adviser) operation(step string) sampleOperation {
	thing := a.thing()
	for _, key := range []string{step + "/" + a.card.profile.ID, step + "/" + thing} {
		if operation, found := a.Operations[key]; found {
			return operation.about(thing)
		}
	}
	return a.Operations[step].about(thing)
}
