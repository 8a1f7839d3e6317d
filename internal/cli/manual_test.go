package cli

import (
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"
)

var (
	fencedBlock  = regexp.MustCompile("(?s)```(\\w*)\n(.*?)```")
	shownCommand = regexp.MustCompile(`(?m)(?:^|[\s/])doorknock ([^|>#&\n]+)`)
	shellWord    = regexp.MustCompile(`(?:'[^']*'|"[^"]*"|\S)+`)
	markdownLink = regexp.MustCompile(`\]\(([^)\s]+)\)`)
	headingLine  = regexp.MustCompile(`(?m)^#+ (.+)$`)
	notInAnchors = regexp.MustCompile(`[^\pL\pN _-]`)
)

// manual returns the README and the docs by their paths.
func manual(t *testing.T) map[string]string {
	t.Helper()
	paths, _ := filepath.Glob("../../docs/*.md")
	pages := map[string]string{}
	for _, path := range append(paths, "../../README.md") {
		content, err := os.ReadFile(path)
		if err != nil {
			t.Fatal(err)
		}
		pages[filepath.Clean(path)] = string(content)
	}
	return pages
}

func TestTheManualsCommandsAndFlagsExist(t *testing.T) {
	shown := 0
	for path, page := range manual(t) {
		for _, block := range fencedBlock.FindAllStringSubmatch(page, -1) {
			if block[1] != "sh" {
				continue
			}
			for _, match := range shownCommand.FindAllStringSubmatch(strings.ReplaceAll(block[2], "\\\n", " "), -1) {
				words := shellWord.FindAllString(match[1], -1)
				if len(words) == 0 || words[0] == "--" || words[0] == "." {
					continue // The name is an argument of another program.
				}
				shown++
				if err := parseCommandLine(words); err != nil {
					t.Errorf("%s: doorknock %s: %v", path, match[1], err)
				}
			}
		}
	}
	if shown < 30 {
		t.Errorf("only %d commands were found", shown)
	}
	for _, wrong := range []string{"scan --no-such-flag", "knock shop.example"} {
		if parseCommandLine(strings.Fields(wrong)) == nil {
			t.Errorf("%q was taken for a command", wrong)
		}
	}
}

func parseCommandLine(words []string) error {
	root := newRoot(Console{})
	root.InitDefaultCompletionCmd()
	command, rest, err := root.Find(words)
	if err != nil {
		return err
	}
	command.InitDefaultHelpFlag()
	command.InitDefaultVersionFlag()
	if err := command.ParseFlags(rest); err != nil {
		return err
	}
	return command.ValidateArgs(command.Flags().Args())
}

func TestTheManualsLinksLeadSomewhere(t *testing.T) {
	pages := manual(t)
	for path, page := range pages {
		for _, link := range markdownLink.FindAllStringSubmatch(fencedBlock.ReplaceAllString(page, ""), -1) {
			if strings.Contains(link[1], "://") {
				continue
			}
			file, anchor, _ := strings.Cut(link[1], "#")
			target := path
			if file != "" {
				target = filepath.Join(filepath.Dir(path), file)
			}
			if _, err := os.Stat(target); err != nil {
				t.Errorf("%s links to %s: %v", path, link[1], err)
			} else if anchor != "" && !slices.Contains(anchorsOf(pages[target]), anchor) {
				t.Errorf("%s links to %s, which has no such heading", path, link[1])
			}
		}
	}
}

func anchorsOf(page string) []string {
	var anchors []string
	for _, heading := range headingLine.FindAllStringSubmatch(page, -1) {
		anchors = append(anchors, strings.ReplaceAll(notInAnchors.ReplaceAllString(strings.ToLower(heading[1]), ""), " ", "-"))
	}
	return anchors
}
