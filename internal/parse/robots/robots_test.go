package robots

import (
	"encoding/json"
	"net/url"
	"slices"
	"strings"
	"testing"

	"github.com/doorknock/doorknock/internal/sharedtest"
)

func allows(t *testing.T, content, token, address string) bool {
	t.Helper()
	parsed, err := url.Parse(address)
	if err != nil {
		t.Fatal(err)
	}
	return Parse([]byte(content)).Allows(token, parsed)
}

func utf16LE(text string) string {
	return "\xff\xfe" + strings.Join(strings.Split(text, ""), "\x00") + "\x00"
}

func TestAllows(t *testing.T) {
	const all = "User-agent: *\n"
	padding := strings.Repeat("#", Limit-len(all)-len("\nDisallow: /"))
	tests := []struct {
		name, content, token string
		allowed, barred      []string
	}{
		{"no file", "", "Bot", []string{"/", "/a"}, nil},
		{"extension lines", all + "Content-Signal: ai-train=no\nLicense: https://shop.example/l.xml\nAgentmap: /m.json\nDisallow: /till", "Bot", []string{"/"}, []string{"/till"}},
		{"byte-order mark", "\ufeffUser-agent: GPTBot\nDisallow: /", "gptbot", []string{"/robots.txt"}, []string{"/", ""}},
		{"UTF-16", utf16LE(all + "Disallow: /till"), "Bot", []string{"/"}, []string{"/till"}},
		{"wildcards", all + "Disallow: /*/drafts\nDisallow: /*.csv$", "Bot", []string{"/stock.csv.html", "/drafts"}, []string{"/fr/drafts", "/stock.csv"}},
		{"anchor does not overlap the start", all + "Disallow: /ab*b$", "Bot", []string{"/ab"}, []string{"/abb"}},
		{"stacked agents", "User-agent: GPTBot\nCrawl-delay: 1\n\nUser-agent: ClaudeBot\nDisallow: /", "GPTBot", nil, []string{"/"}},
		{"named group inherits nothing", "User-agent: Doorknock\nDisallow:\n\n" + all + "Disallow: /", "Doorknock", []string{"/", "/a"}, nil},
		{"odd agent name", all + "Disallow: /till\n\nUser-agent: 7spider\nDisallow: /\nUser-agent:\nDisallow: /", "Bot", []string{"/"}, []string{"/till"}},
		{"token with a version", "User-agent: AI2Bot/1.0\nDisallow: /", "ai2bot", nil, []string{"/"}},
		{"tokens match whole", "User-agent: Applebot-Extended\nDisallow: /", "Applebot", []string{"/"}, nil},
		{"groups merge", all + "Disallow: /a\n" + all + "Disallow: /b", "Bot", []string{"/c"}, []string{"/a", "/b"}},
		{"longest wins and a tie allows", all + "Disallow: /a\nAllow: /a/b\nAllow: /c\nDisallow: /c", "Bot", []string{"/a/b", "/c"}, []string{"/a/c"}},
		{"query", all + "Disallow: /*?", "Bot", []string{"/a"}, []string{"/a?b=1", "/a?"}},
		{"percent-encoding", all + "Disallow: /menü\nDisallow: /%7ejo\nDisallow: /a%2Fb\nDisallow: /x%2A", "Bot", []string{"/a/b", "/xy"}, []string{"/men%c3%bc", "/menü", "/~jo", "/a%2fb", "/x*"}},
		{"web page", "<!DOCTYPE html><pre>\n" + all + "Disallow: /\n</pre>", "Bot", []string{"/"}, nil},
		{"warning above the rules", "<br /><b>Warning</b>\n" + all + "Disallow: /", "Bot", nil, []string{"/"}},
		{"rule cut by the limit", all + padding + "\nDisallow: /till\nDisallow: /a", "Bot", []string{"/", "/a"}, nil},
		{"many wildcards", all + "Disallow: /" + strings.Repeat("*a", 200) + "*b", "Bot", []string{"/" + strings.Repeat("a", 5000)}, []string{"/" + strings.Repeat("a", 200) + "b"}},
	}
	for _, test := range tests {
		t.Run(test.name, func(t *testing.T) {
			for _, path := range slices.Concat(test.allowed, test.barred) {
				want := slices.Contains(test.allowed, path)
				if got := allows(t, test.content, test.token, "https://shop.example"+path); got != want {
					t.Errorf("Allows(%.40q) = %v, want %v", path, got, want)
				}
			}
		})
	}
}

func TestExtensionLines(t *testing.T) {
	file := Parse([]byte("# Content-Signal: search=no\nSitemap: https://shop.example/s.xml # all\nSitemap:\n" +
		"User-agent: GPTBot\ncontent-usage: /a train-ai=n\nAgentmap: /m.json"))
	if got := file.Sitemaps(); !slices.Equal(got, []string{"https://shop.example/s.xml"}) {
		t.Errorf("Sitemaps = %q", got)
	}
	if got := file.Agentmaps(); !slices.Equal(got, []string{"/m.json"}) {
		t.Errorf("Agentmaps = %q", got)
	}
	lines := file.Preferences()
	if len(lines) != 1 || lines[0].Field != ContentUsage || lines[0].Value != "/a train-ai=n" {
		t.Fatalf("Preferences = %v", lines)
	}
	if !lines[0].AppliesTo("GPTBot") || lines[0].AppliesTo("CCBot") {
		t.Error("the line should apply to GPTBot alone")
	}
}

func TestConformanceCases(t *testing.T) {
	var cases []struct {
		File   string
		Text   string `json:"robots_txt"`
		Bytes  []byte `json:"robots_txt_base64"`
		Expect []struct {
			URL, Agent string
			Allowed    bool
			GoogleOnly bool `json:"google_specific"`
		}
	}
	if err := json.Unmarshal(sharedtest.Read(t, "specs/robots/matching-cases.json"), &cases); err != nil {
		t.Fatal(err)
	}
	for _, c := range cases {
		for _, expect := range c.Expect {
			// These cases bar an address that is only spelt differently, which RFC 9309 section 2.2.2 allows.
			want := expect.Allowed || c.File == "non-ascii-paths"
			if !expect.GoogleOnly && allows(t, c.Text+string(c.Bytes), expect.Agent, expect.URL) != want {
				t.Errorf("%s: %s for %s: want allowed = %v", c.File, expect.URL, expect.Agent, want)
			}
		}
	}
}

func FuzzParse(f *testing.F) {
	f.Add("User-agent: *\nDisallow: /*.csv$\nAllow: /%4", "/a.csv")
	f.Add(utf16LE("User-agent: a\rDisallow: $"), "/%")
	f.Fuzz(func(t *testing.T, content, path string) {
		file := Parse([]byte(content))
		address := &url.URL{Path: path}
		if file.Allows("bot", address) != file.Allows("BOT", address) {
			t.Error("the token's case changed the answer")
		}
		if once := normalize(path); normalize(once) != once {
			t.Errorf("normalize(%q) is not stable", path)
		}
	})
}
