package main

import (
	"encoding/csv"
	"encoding/json"
	"io"
	"regexp"
	"strings"
	"testing"
	"unicode/utf8"

	"github.com/creack/pty"
	"github.com/yuin/goldmark"
	"github.com/yuin/goldmark/extension"
	rawhtml "github.com/yuin/goldmark/renderer/html"
	"go.yaml.in/yaml/v4"
	"golang.org/x/net/html"
)

// obeyed matches what a terminal acts on, other than a line's end.
var obeyed = regexp.MustCompile(`[\x00-\x09\x0b-\x1f\x7f-\x9f\x{61c}\x{200e}\x{200f}\x{2028}-\x{202e}\x{2066}-\x{2069}]`)

// staysText checks an output with a parser for its format. It must quote the site, or it would prove nothing.
func staysText(t *testing.T, format, output string) {
	t.Helper()
	if !strings.Contains(output, planted) {
		t.Errorf("the %s does not quote the site:\n%s", format, output)
	}
	if at := obeyed.FindStringIndex(output); at != nil || !utf8.ValidString(output) {
		t.Errorf("the %s has a control or a broken character at %v", format, at)
	}
	switch format {
	case "json", "sarif":
		for line := range strings.Lines(output) {
			var value any
			check(t, json.Unmarshal([]byte(line), &value))
		}
		if link := regexp.MustCompile(`"text":"(\\.|[^"\\])*?[^\\]\[planted\]`).FindString(output); format == "sarif" && link != "" {
			t.Errorf("a SARIF message has a link: %s", link)
		}
	case "csv":
		cellsStayText(t, output)
	case "html":
		elementsAreOurs(t, output, "")
	case "markdown":
		var page strings.Builder
		check(t, goldmark.New(goldmark.WithExtensions(extension.GFM), goldmark.WithRendererOptions(rawhtml.WithUnsafe())).Convert([]byte(output), &page))
		elementsAreOurs(t, page.String(), "a img script b em del")
	}
}

func cellsStayText(t *testing.T, sheet string) {
	t.Helper()
	rows, err := csv.NewReader(strings.NewReader(sheet)).ReadAll()
	check(t, err)
	for _, row := range rows {
		for _, cell := range row {
			if strings.IndexAny(strings.TrimSpace(cell), "=+-@") == 0 || strings.Contains(cell, "\n") {
				t.Errorf("the cell %q is a formula, or several lines", cell)
			}
		}
	}
}

// elementsAreOurs fails on an element that the site planted, or whose name is among barred.
func elementsAreOurs(t *testing.T, page, barred string) {
	t.Helper()
	document, err := html.Parse(strings.NewReader(page))
	check(t, err)
	for node := range document.Descendants() {
		switch parent := node.Parent.Data; {
		case node.Type == html.ElementNode && strings.Contains(" "+barred+" ", " "+node.Data+" "):
			t.Errorf("there is a <%s> %v", node.Data, node.Attr)
		case node.Type != html.TextNode || !strings.Contains(node.Data, planted):
		case parent == "script" || parent == "style" || strings.TrimSpace(node.Data) == planted:
			t.Errorf("a <%s> holds %q", parent, node.Data)
		case barred != "" && parent != "code" && (strings.Contains(node.Data, "@planted") || strings.Contains(node.Data, "#12")):
			t.Errorf("GitHub would notify someone of %q", node.Data)
		}
		for _, attribute := range node.Attr {
			isScript := attribute.Key == "href" && strings.HasPrefix(attribute.Val, "javascript:")
			if isScript || attribute.Val == planted || strings.Contains(attribute.Key, planted) {
				t.Errorf("a <%s> has %s=%q", node.Data, attribute.Key, attribute.Val)
			}
		}
	}
}

func TestAHostileSiteStaysTextInEveryReport(t *testing.T) {
	t.Parallel()
	for command, formats := range map[string]string{
		"scan": "text json csv html markdown sarif", "deep": "text json html markdown sarif", "job": "text json html markdown sarif",
	} {
		t.Run(command, func(t *testing.T) {
			t.Parallel()
			site, folder := newHostileSite(t), t.TempDir()
			writeFile(t, folder, "plan.yaml", jobPlan(site.url))
			target := map[string]string{"scan": site.link(), "deep": site.url, "job": "plan.yaml"}[command]
			doorknock(t, folder, command, target, "--browser", "off", "--save", "evidence.zip", "--output", "old.json").exits(0)
			site.worse.Store(true)
			doorknock(t, folder, command, target, "--browser", "off", "--save", "worse.zip", "--output", "new.json").exits(0)
			for format := range strings.FieldsSeq(formats) {
				for _, evidence := range []string{"evidence.zip", "worse.zip"} {
					staysText(t, format, doorknock(t, folder, command, "--evidence", evidence, "--format", format).exits(0).printed())
				}
			}
			for format := range strings.FieldsSeq("text json markdown") {
				staysText(t, format, doorknock(t, folder, "diff", "old.json", "new.json", "--format", format).exits(0).printed()+
					doorknock(t, folder, "diff", "new.json", "old.json", "--format", format).exits(0).printed())
			}
		})
	}
}

func TestAHostileSiteStaysTextInListsAndExplanations(t *testing.T) {
	t.Parallel()
	site, gone, folder := newHostileSite(t), newHostileSite(t), t.TempDir()
	gone.gone.Store(true)
	writeFile(t, folder, "sites.txt", "url\n"+site.url+"\n"+gone.url+"\n=planted()\x1b[41m\u202e!\n")
	for format := range strings.FieldsSeq("text json csv") {
		staysText(t, format, doorknock(t, folder, "scan", "--from", "sites.txt", "--allow-private", "127.0.0.1", "--format", format).exits(3).stdout.String())
	}
	for _, door := range []string{"/mcp", "/openapi.json"} {
		for format := range strings.FieldsSeq("text json") {
			staysText(t, format, doorknock(t, folder, "explain", site.url+door, "--format", format).exits(0).printed())
		}
	}
	site.worse.Store(true)
	staysText(t, "error", doorknock(t, folder, "explain", site.url+"/mcp").exits(3).printed())
	staysText(t, "error", doorknock(t, folder, "scan", gone.url).exits(3).stderr.String())
}

func TestAHostileSiteStaysTextInADraftedPlan(t *testing.T) {
	t.Parallel()
	site, folder := newHostileSite(t), t.TempDir()
	drafted := doorknock(t, folder, "init", site.url).exits(0).printed()
	staysText(t, "plan", drafted)
	for _, plan := range []string{drafted, regexp.MustCompile(`(?m)^#([a-z]|  )`).ReplaceAllString(drafted, "$1")} {
		var settings map[string]any
		check(t, yaml.Unmarshal([]byte(plan), &settings))
		if _, added := settings[planted]; added || regexp.MustCompile(`[^$]\$\{PLANTED`).MatchString(plan) {
			t.Errorf("the site added a setting or a variable:\n%s", plan)
		}
	}
	writeFile(t, folder, "plan.yaml", drafted)
	staysText(t, "markdown", doorknock(t, folder, "deep", "plan.yaml", "--browser", "off", "--format", "markdown").exits(0).printed())
}

func TestAHostileSiteCannotDriveATerminal(t *testing.T) {
	t.Parallel()
	ours := regexp.MustCompile(`\r\x1b\[K|\x1b\[(0|1|2|3[1-6])(;3[1-6])?m|\r\n`)
	site := newHostileSite(t)
	for _, command := range []string{"scan", "deep"} {
		screen, terminal, err := pty.Open()
		if err != nil {
			t.Skip(err)
		}
		p := doorknock(t, t.TempDir(), command, site.link(), "--browser", "off")
		p.Stdout, p.Stderr, p.Env = terminal, terminal, append(p.Env, "TERM=xterm", "NO_COLOR=")
		check(t, p.Start())
		check(t, terminal.Close())
		// The read ends with an error once the process has closed its side.
		shown, _ := io.ReadAll(screen)
		check(t, screen.Close())
		p.exits(0)
		wantIn(t, string(shown), "Knocking...")
		staysText(t, "screen", ours.ReplaceAllString(string(shown), "\n"))
	}
}

func TestAHostileSiteCannotDriveTheAction(t *testing.T) {
	t.Parallel()
	site := newHostileSite(t)
	used := useAction(t, t.TempDir(), 1, inputs{"command": "deep", "target": site.url, "fail-on": "fail", "args": "--browser=off"})
	used.ended(t, "1", "A gate failed.", everyReport()...)
	staysText(t, "markdown", used.summary)

	site.gone.Store(true)
	used = useAction(t, t.TempDir(), 3, inputs{"target": site.url})
	used.ended(t, "3", "The site could not be read.", everyReport()...)
	staysText(t, "markdown", used.summary)
	staysText(t, "log", used.log)
	wantIn(t, used.log, "##[error]planted")
}
