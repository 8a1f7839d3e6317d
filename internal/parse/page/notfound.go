package page

import (
	"slices"
	"strings"
)

const (
	// briefText is the most that the body of a notice holds.
	briefText = 400
	// maxHeadline is the longest title or heading that can be an error message.
	maxHeadline = 240
	// maxNameWords is the length of a site's name in a title.
	maxNameWords = 3
)

// saysNotFound reports whether the title or the main heading is a not-found
// message. Words that merely include one, such as "Studio 404", are not.
func saysNotFound(page *Page) bool {
	headlines := []string{page.Title}
	if main := slices.IndexFunc(page.Blocks, func(block Block) bool { return block.Heading == 1 && block.Region == Body }); main >= 0 {
		headlines = append(headlines, page.Blocks[main].Text)
	}
	if slices.ContainsFunc(headlines, isNotFoundMessage) {
		return true
	}
	// A bare 404 may be a name or a room, so the page has to bear it out.
	numbered, brief := slices.ContainsFunc(headlines, hasBare404), isBrief(page)
	if !numbered && !brief {
		return false
	}
	first, hasFigures := true, false
	for _, block := range page.Blocks {
		if block.Region != Body || block.Code {
			continue
		}
		if (numbered || first || block.Heading > 0) && isNotFoundMessage(block.Text) {
			return true
		}
		numbered = numbered || block.Text == "404"
		hasFigures = hasFigures || strings.ContainsAny(strings.ReplaceAll(block.Text, "404", ""), "0123456789")
		first = false
	}
	return numbered && brief && !hasFigures
}

func isBrief(page *Page) bool {
	length := 0
	for _, block := range page.Blocks {
		if block.Region == Body {
			length += len(block.Text)
		}
	}
	return length <= briefText
}

func isNotFoundMessage(headline string) bool {
	return slices.ContainsFunc(clausesOf(headline), func(words []string) bool {
		gist := phrases().gist(words)
		if slices.Contains(words, "404") {
			// With the number, "error" is message enough.
			gist = strings.TrimSpace(strings.ReplaceAll(gist, "404", ""))
			if gist == "" && slices.ContainsFunc(words, phrases().failure.has) {
				return true
			}
		}
		return phrases().notFound.has(gist)
	})
}

func hasBare404(headline string) bool {
	return slices.ContainsFunc(clausesOf(headline), func(words []string) bool { return phrases().gist(words) == "404" })
}

// clausesOf splits a headline where a site's name or a second sentence is joined on.
func clausesOf(headline string) [][]string {
	if len(headline) > maxHeadline {
		return nil
	}
	var clauses [][]string
	separates := func(char rune) bool { return strings.ContainsRune("|–—·•»«/.!｜。！", char) }
	for clause := range strings.FieldsFuncSeq(strings.ReplaceAll(strings.ReplaceAll(headline, " - ", "|"), "::", "|"), separates) {
		clauses = append(clauses, wordsOf(clause))
		if before, after, found := strings.Cut(clause, ":"); found {
			clauses = append(clauses, wordsOf(after))
			// With more than a name after it, a message is an article's topic.
			if len(wordsOf(after)) <= maxNameWords {
				clauses = append(clauses, wordsOf(before))
			}
		}
	}
	return clauses
}
