package llmstxt

import (
	"net/url"
	"testing"

	"github.com/doorknock/doorknock/internal/parse/mention"
)

var base = &url.URL{Scheme: "https", Host: "shop.example", Path: "/llms.txt"}

var claims = map[string]bool{
	"- MCP server: https://host.example/mcp.":                  true,
	"- [Book at Rye Bikes](https://host.example/mcp)":          true,
	"Connect to our server:\r\n<https://host.example/mcp>":     true,
	"- [Host MCP](https://host.example/mcp): takes our orders": false,
	"## Partners\n- [MCP server](https://host.example/mcp)":    false,
	"We use [this](https://host.example/mcp) for weather.":     false,
}

func TestMentionsAndWhoseTheyAre(t *testing.T) {
	for text, want := range claims {
		file, _ := Parse([]byte("# Rye Bikes\n"+text), base)
		if len(file.Mentions) != 1 || file.Mentions[0].URL.String() != "https://host.example/mcp" || file.Mentions[0].Claimed(file.Title) != want {
			t.Errorf("%q: got %+v, want one mention, claimed %v", text, file.Mentions, want)
		}
	}
}

func TestStandInsAreNoFile(t *testing.T) {
	for _, text := range []string{"", "OK", "<html># Hi", `{"ok":true}`, "# Not found\n\nTry the [index](/)."} {
		if _, isFile := Parse([]byte(text), base); isFile {
			t.Errorf("%q was taken for llms.txt", text)
		}
	}
}

func FuzzParse(f *testing.F) {
	for text := range claims {
		f.Add([]byte(text))
	}
	f.Fuzz(func(t *testing.T, content []byte) {
		file, _ := Parse(content, base)
		for _, found := range file.Mentions {
			if !mention.IsWeb(found.URL) || found.Claimed(file.Title) && found.Disowned() {
				t.Errorf("bad mention %+v", found)
			}
		}
	})
}
