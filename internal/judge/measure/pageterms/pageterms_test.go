package pageterms

import (
	"strings"
	"testing"

	"github.com/doorknock/doorknock/internal/judge/measure/pagefacts"
)

func TestRead(t *testing.T) {
	for text, want := range map[string]string{
		"Automated access to this site is forbidden.":                                "automation",
		"No automated access is allowed.":                                            "automation",
		"You must not:\n- resell our parts\n- use any robot or spider":               "automation",
		"You may use bots only with our written permission.":                         "automation",
		"Automatisierte Zugriffe sind untersagt.":                                    "automation",
		"AI agents may not access this site.":                                        "assistants",
		"AI agents are prohibited, except for search engines.":                       "assistants",
		"Automated access is prohibited, except by an assistant acting for you.":     "provides",
		"Bots are forbidden. This does not apply to an AI assistant that you use.":   "provides automation",
		"You may use an AI assistant to book for you.":                               "provides",
		"An assistant acting for a signed-in customer may use the site and the API.": "provides",
		"Signed-in customers may use automated tools.":                               "provides",
		"Anyone may use the site, except AI agents.":                                 "unclear",
		"AI agents are a new thing.":                                                 "unclear",
		"Our shop assistants may use your phone number.":                             "",
		"Our AI assistant may be used at any time.":                                  "",
		"AI agents may not use our pages for training.":                              "",
	} {
		reading := Read(pagefacts.MarkdownBlocks(text))
		var got []string
		for i, quote := range []string{reading.Provides, reading.BansAutomation, reading.BansAssistants, reading.Unclear} {
			if quote != "" {
				got = append(got, []string{"provides", "automation", "assistants", "unclear"}[i])
			}
		}
		if strings.Join(got, " ") != want {
			t.Errorf("%q: got %v, want %q", text, got, want)
		}
	}
}
