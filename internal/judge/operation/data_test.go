package operation

import (
	"io/fs"
	"maps"
	"slices"
	"strings"
	"testing"

	"github.com/doorknock/doorknock/internal/judge/capability"
)

func mustReadVocabulary(t *testing.T, path string) vocabulary {
	t.Helper()
	file, err := readVocabulary(path)
	if err != nil {
		t.Fatalf("%s: %v", path, err)
	}
	return file
}

func sections(file vocabulary) map[string]map[string]string {
	return map[string]map[string]string{
		"grammar": file.Grammar, "verbs": file.Verbs, "objects": file.Objects, "facets": file.Facets, "cues": file.Cues,
	}
}

func TestVocabulariesUseEnglishClassesAndListEachPhraseOnce(t *testing.T) {
	reference := sections(mustReadVocabulary(t, englishFile))
	paths, err := fs.Glob(vocabularyFiles, "vocabulary/*.yaml")
	if err != nil {
		t.Fatal(err)
	}
	for _, path := range paths {
		for section, lists := range sections(mustReadVocabulary(t, path)) {
			classOf := map[string]string{}
			for class, list := range lists {
				if reference[section][class] == "" {
					t.Errorf("%s: %s.%s is not a class in English", path, section, class)
				}
				for entry := range strings.SplitSeq(list, ",") {
					words := nameWords(entry)
					phrase := strings.Join(words, " ")
					if len(words) == 0 || len(words) > longestPhrase {
						t.Errorf("%s: %s.%s: %q needs 1 to %d words", path, section, class, entry, longestPhrase)
					}
					if earlier := classOf[phrase]; earlier != "" && earlier != class && section != "cues" {
						t.Errorf("%s: %q is in both %s and %s", path, phrase, earlier, class)
					}
					classOf[phrase] = class
				}
			}
		}
	}
}

func TestRulesNameOnlyWhatExists(t *testing.T) {
	words, rules := mustReadVocabulary(t, englishFile), table()
	check := func(kind string, names []string, exists func(string) bool) {
		for _, name := range names {
			if !exists(name) {
				t.Errorf("rules.yaml names the unknown %s %q", kind, name)
			}
		}
	}
	isCapability := func(id string) bool { return slices.Contains(capability.All, id) }
	isVerb := func(class string) bool { return words.Verbs[class] != "" || class == classNone }
	isObject := func(class string) bool {
		return words.Objects[class] != "" || class == classNone || class == classUnknown
	}
	isFact := func(written string) bool {
		switch place, class, _ := strings.Cut(written, ":"); place {
		case "with", "to", "as", "under":
			return isObject(class) || words.Facets[class] != ""
		case "name", "text", "input", "nested", "head", "field", "has", "about":
			return isObject(class) || words.Facets[class] != "" || words.Cues[class] != ""
		case "can":
			return isCapability(class)
		case "door":
			return slices.Contains(rules.Domains, class)
		default:
			return place == "is" || place == "from"
		}
	}
	checkCondition := func(c condition) { check("fact", slices.Concat(append(slices.Clone(c.When), c.Unless)...), isFact) }

	given := map[string]bool{}
	for _, r := range rules.Rules {
		check("verb", r.Verbs, isVerb)
		check("object", r.Objects, isObject)
		check("capability", slices.Concat(r.Gives, r.Partly), isCapability)
		checkCondition(r.If)
		for _, id := range r.Gives {
			given[id] = true
		}
	}
	check("verb", slices.Concat(rules.CustomerVerbs, slices.Collect(maps.Keys(rules.VerbHints))), isVerb)
	check("object", slices.Collect(maps.Keys(rules.Hints)), isObject)
	for _, e := range rules.Extras {
		check("capability", append(slices.Clone(e.Beside), e.Gives), isCapability)
		checkCondition(e.If)
	}
	for _, l := range rules.Limits {
		check("capability", slices.Concat(l.On, l.Spares), isCapability)
		checkCondition(l.If)
	}
	for _, id := range capability.All {
		if !given[id] || rules.Says[id] == "" {
			t.Errorf("%s needs a rule that gives it and words under says", id)
		}
	}
}
