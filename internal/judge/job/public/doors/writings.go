package doors

import (
	"cmp"
	"net/url"
	"path"
	"slices"
	"strings"

	"github.com/doorknock/doorknock/internal/evidence"
	"github.com/doorknock/doorknock/internal/judge/deep/check"
	"github.com/doorknock/doorknock/internal/judge/job/mark"
	"github.com/doorknock/doorknock/internal/parse/llmstxt"
	"github.com/doorknock/doorknock/internal/parse/mention"
	"github.com/doorknock/doorknock/internal/parse/page"
	"github.com/doorknock/doorknock/internal/parse/textenc"
	"github.com/doorknock/doorknock/internal/site"
)

// helpRole names the role that prints a command's help, and the experiment that records it.
const helpRole = "help"

// A writing is a text in which the business explains something to an agent.
type writing struct {
	// source is the address or the command that it came from.
	source string
	// text has a paragraph to a line. Code holds a page's samples, which text leaves out.
	text, code string
	links      []mention.Mention
	exchange   *evidence.Exchange
	artifacts  []string
}

func (w writing) cite(f *mark.Finding) {
	if w.exchange != nil {
		f.Saw(w.exchange)
	}
	f.Attach(w.artifacts...)
}

func pageWriting(p *site.Page) writing {
	w := writing{source: p.Exchange.URL, exchange: p.Exchange}
	var text, code strings.Builder
	for _, block := range p.Blocks {
		if block.Code {
			code.WriteString(block.Text + "\n")
		} else if block.Region == page.Body {
			text.WriteString(block.Text + "\n")
		}
	}
	for _, link := range p.Links {
		if link.Region == page.Body && mention.IsWeb(link.URL) {
			w.links = append(w.links, mention.Mention{URL: link.URL, Label: link.Text})
		}
	}
	w.text, w.code = text.String(), code.String()
	return w
}

func fileWriting(exchange *evidence.Exchange) writing {
	text := textenc.Body(exchange)
	return writing{source: exchange.URL, exchange: exchange, text: string(text), links: linksIn(text, exchange.URL)}
}

func linksIn(markdown []byte, address string) []mention.Mention {
	base, err := url.Parse(address)
	if err != nil {
		return nil
	}
	file, _ := llmstxt.Parse(markdown, base) // Text of another kind names nothing.
	return file.Mentions
}

func llmsFiles(in *mark.Input) []writing {
	var files []writing
	for _, file := range in.FilesOf(evidence.FileLLMs) {
		if exchange := in.Exchange(file.Exchange); exchange != nil {
			files = append(files, fileWriting(exchange))
		}
	}
	return files
}

// documentationLinks returns the business's own addresses that are linked as documentation or as a skill.
func documentationLinks(in *mark.Input) []string {
	const most = 12
	var links []string
	add := func(address *url.URL, label string) {
		written := check.Normal(address.String())
		isDoor := func(door evidence.Door) bool { return check.Normal(door.URL) == written }
		if len(links) < most && mention.IsWeb(address) && wordLists().In(label + " . " + path.Base(address.Path))["documentation"] &&
			ownSite(in, address) && !slices.Contains(links, written) && !slices.ContainsFunc(in.Doors, isDoor) {
			links = append(links, written)
		}
	}
	for _, file := range llmsFiles(in) {
		for _, named := range file.links {
			if !named.PathOnly {
				add(named.URL, named.Label)
			}
		}
	}
	for _, p := range in.Readable[:min(len(in.Readable), 1)] {
		for _, link := range p.Links {
			add(link.URL, link.Text)
		}
	}
	return links
}

// documentation returns llms.txt and the pages written for developers and agents, with the addresses that could not be read.
func documentation(in *mark.Input) (found []writing, unread []string) {
	addresses := documentationLinks(in)
	for _, p := range in.Readable {
		if p.Topic == evidence.TopicDocs {
			addresses = append(addresses, p.Exchange.URL)
		}
	}
	if in.On("docs") {
		addresses = append(addresses, in.Pages()...)
	}
	found, unread = read(in, addresses)
	return append(llmsFiles(in), found...), unread
}

// read returns the pages and text files at some addresses, once each.
func read(in *mark.Input, addresses []string) (found []writing, unread []string) {
	seen := map[*evidence.Exchange]bool{}
	for _, address := range addresses {
		exchange, p := in.Read(address).Exchange, in.Page(address)
		switch {
		case exchange == nil || p != nil && p.Shell || !exchange.OK() && !exchange.Gone():
			unread = append(unread, address)
		case seen[exchange] || !exchange.OK():
		case p != nil:
			found = append(found, pageWriting(p))
		case exchange.MediaType() == "text/plain" || exchange.MediaType() == "text/markdown":
			found = append(found, fileWriting(exchange))
		}
		seen[exchange] = true
	}
	return found, unread
}

func unreadGap(f *mark.Finding, unread []string) {
	if len(unread) > 0 {
		f.Gap(check.Some(unread)+" could not be read.", runAgain)
	}
}

// doorWords returns what the job's doors say of themselves, such as an MCP server's instructions.
func doorWords(in *mark.Input) []writing {
	var found []writing
	for _, door := range jobDoors(in) {
		if listed(door) && door.Description != "" && len(door.Exchanges) > 0 {
			found = append(found, writing{source: door.URL, text: door.Description, links: linksIn([]byte(door.Description), door.URL), exchange: in.Exchange(door.Exchanges[0])})
		}
	}
	return found
}

// recordedCalls returns every call of the job's sandbox tests.
func recordedCalls(in *mark.Input) []*evidence.Call {
	var calls []*evidence.Call
	for _, experiment := range in.Sandbox.Experiments {
		for _, trial := range experiment.Trials {
			for i := range trial.Calls {
				calls = append(calls, &trial.Calls[i])
			}
		}
	}
	return calls
}

// help returns the help of a job's command, if it was recorded. It is whole unless the record was cut short.
func help(in *mark.Input) (found []writing, whole bool) {
	for _, call := range recordedCalls(in) {
		if text := cmp.Or(call.Text, call.Message); in.On("cli") && call.Label == helpRole && call.Outcome == evidence.Accepted && text != "" {
			const trimmed = 16 // White space at the ends is not recorded.
			return []writing{{source: "the help of " + path.Base(call.Method), text: text, artifacts: call.Artifacts}}, call.Bytes <= len(text)+trimmed
		}
	}
	return nil, false
}

// neededHelp returns the help, and records a gap if a command-line job's was not seen in full.
func neededHelp(in *mark.Input, f *mark.Finding) []writing {
	found, whole := help(in)
	if in.On("cli") && !whole {
		f.Gap("The command's help was not seen in full.", "Bind the role help to the command that prints the job's own help, and run with --sandbox.")
	}
	return found
}
