package draft

import (
	"testing"

	"github.com/doorknock/doorknock/internal/evidence"
	"github.com/doorknock/doorknock/internal/site/sitetest"
)

func TestATaskExpectsTheBusinessesOwnFact(t *testing.T) {
	for _, c := range []struct {
		topic      evidence.Topic
		html, want string
	}{
		{evidence.TopicHome, `<p>Delivery is free from £50.<h2>Mugs</h2><p>Enamel mug in blue or white, £12.00`, "£12.00"},
		{evidence.TopicHome, `<p>Save £5`, ""},
		{evidence.TopicContact, `<p>For example, amira@mail.test.<p>Write to hello@camp.example.`, "hello@camp.example"},
		{evidence.TopicContact, `<p>you@camp.example<p>jo@example.com<p>(e.g. jo@camp.example)`, ""},
	} {
		p := sitetest.New(c.html).Readable[0]
		p.Topic = c.topic
		if _, got := factOf(p, bodyTexts(p)); got != c.want {
			t.Errorf("%s: expects %q, want %q", c.html, got, c.want)
		}
	}
}
