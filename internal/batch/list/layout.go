package list

import (
	"slices"
	"strings"
	"unicode"
)

// A layout says how to read the rows of one list.
type layout struct {
	separator string
	// header is nil when the list has none.
	header []string
	// firstRow is the index, in the sample, of the first line that is a row.
	firstRow      int
	addressColumn int
	// profileColumn is -1 when there is none.
	profileColumn int
}

// detect works out the layout from the first lines. declared is the separator
// that a "sep=" line named, if any.
func detect(sample []line, declared string) layout {
	found := layout{separator: declared, profileColumn: -1}
	if declared == "" {
		found.separator = detectSeparator(sample)
	}
	rows := splitAll(sample, found.separator)
	if at := findHeader(rows); at >= 0 {
		found.header, found.firstRow = rows[at], at+1
	} else {
		found.firstRow = countTitles(sample, rows, found.separator)
		if found.separator != "" && found.firstRow > 0 {
			found.header = rows[found.firstRow-1]
		}
	}
	found.addressColumn = findAddressColumn(found.header, rows[found.firstRow:])
	found.profileColumn = slices.IndexFunc(found.header, func(name string) bool {
		return slices.Equal(wordsOf(name), []string{"profile"})
	})
	return found
}

func splitAll(sample []line, separator string) [][]string {
	rows := make([][]string, len(sample))
	for i, record := range sample {
		rows[i] = split(record.text, separator)
	}
	return rows
}

// detectSeparator picks the one that sets an address or its heading apart on
// most lines. A comma inside a URL is not enough to make a table of a plain list.
func detectSeparator(sample []line) string {
	best, bestVotes := "", 0
	for _, record := range sample {
		if isLoneAddress(record.text) {
			bestVotes++
		}
	}
	for _, separator := range strings.Split(separators, "") {
		rows := splitAll(sample, separator)
		votes := 0
		if at := findHeader(rows); at >= 0 && len(rows[at]) > 1 && nextIsTable(rows, at) {
			votes += len(sample)
		}
		for i, cells := range rows {
			if len(cells) > 1 && slices.ContainsFunc(cells, isAddress) && !isLoneAddress(sample[i].text) {
				votes++
			}
		}
		if votes > bestVotes {
			best, bestVotes = separator, votes
		}
	}
	return best
}

// nextIsTable tells a header from a title with a comma in it: either a heading
// is exact, or the next row has columns too.
func nextIsTable(rows [][]string, header int) bool {
	return bestRank(rows[header]) >= exactHeading || header+1 < len(rows) && len(rows[header+1]) > 1
}

// isLoneAddress is true for a line that is one address, with separators at most
// in its query.
func isLoneAddress(record string) bool {
	beforeQuery, _, _ := strings.Cut(record, "?")
	return isAddress(record) && !strings.ContainsAny(beforeQuery, separators)
}

// findHeader returns the index of the row that names the columns, or -1. It is
// the widest row with a heading for the addresses; titles above it are narrower.
func findHeader(rows [][]string) int {
	header, addresses := -1, 0
	for i, cells := range rows {
		if slices.ContainsFunc(cells, isAddress) {
			// One address may be part of a title, as in "Source: crm.example".
			if addresses++; addresses > 1 || header >= 0 && len(filled(rows[header])) > 1 {
				break
			}
			continue
		}
		rank, width := bestRank(cells), len(filled(cells))
		if rank == 0 || addresses > 0 && (rank < exactHeading || width < 2) {
			continue
		}
		if header < 0 || width > len(filled(rows[header])) ||
			width == len(filled(rows[header])) && rank > bestRank(rows[header]) {
			header = i
		}
	}
	return header
}

// countTitles counts the lines above the first row of a list with no known
// heading. In a plain list a line is only a title when it is set apart by a gap
// or a colon; otherwise it is a bad row, and is reported as one.
func countTitles(sample []line, rows [][]string, separator string) int {
	first := slices.IndexFunc(rows, func(cells []string) bool { return slices.ContainsFunc(cells, isAddress) })
	if separator != "" {
		return max(first, 0)
	}
	for i := first; i > 0; i-- {
		if sample[i].number > sample[i-1].number+1 || strings.HasSuffix(rows[i-1][0], ":") {
			return i
		}
	}
	return 0
}

// findAddressColumn prefers the column with the best heading among those that
// hold addresses, then the one with the most of them.
func findAddressColumn(header []string, rows [][]string) int {
	width := len(header)
	for _, cells := range rows {
		width = max(width, len(cells))
	}
	best, bestMerit := 0, []int{}
	for column := range width {
		addresses := 0
		for _, cells := range rows {
			if isAddress(cellAt(cells, column)) {
				addresses++
			}
		}
		rank := headingRank(cellAt(header, column))
		plausible := min(addresses, 1)
		if rank >= certainHeading {
			plausible = 1
		}
		if merit := []int{plausible, rank, addresses}; slices.Compare(merit, bestMerit) > 0 {
			best, bestMerit = column, merit
		}
	}
	return best
}

// How sure a heading makes us that its column holds the sites.
const (
	partialHeading = iota + 1 // "Company website"
	exactHeading              // "Site", which may also be a place
	certainHeading            // "Website"
)

func headingRank(name string) int {
	certain := []string{
		"url", "urls", "website", "websites", "webaddress", "websiteurl", "siteurl", "homepage", "webseite",
		"siteweb", "siteinternet", "sitioweb", "sitoweb", "páginaweb", "internetadresse",
	}
	likely := []string{
		"domain", "domains", "domainname", "site", "sites", "web", "www", "link", "links", "host", "hostname",
		"target", "input", "address", "uri", "domaine", "dominio",
	}
	words := wordsOf(name)
	switch whole := strings.Join(words, ""); {
	case strings.ContainsAny(name, "/@"):
		return 0
	case slices.Contains(certain, whole):
		return certainHeading
	case slices.Contains(likely, whole):
		return exactHeading
	}
	names := func(word string) bool { return slices.Contains(certain, word) || word == "domain" || word == "site" }
	disowns := func(word string) bool {
		return slices.Contains([]string{"mail", "email", "logo", "image", "facebook", "instagram", "linkedin", "no", "not", "a", "bad", "invalid"}, word)
	}
	if len(words) <= 3 && slices.ContainsFunc(words, names) && !slices.ContainsFunc(words, disowns) {
		return partialHeading
	}
	return 0
}

func bestRank(cells []string) int {
	best := 0
	for _, cell := range cells {
		best = max(best, headingRank(cell))
	}
	return best
}

func wordsOf(name string) []string {
	return strings.FieldsFunc(strings.ToLower(name), func(r rune) bool { return !unicode.IsLetter(r) })
}
