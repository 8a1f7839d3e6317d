// Package list reads a list of sites as people keep one: plain text, or a
// spreadsheet saved with commas, semicolons or tabs. It holds only the first
// few lines in memory, to find the layout.
package list

import (
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"
)

// sampleSize is how many lines may be read to find the layout.
const sampleSize = 100

// An Entry is one row of a list.
type Entry struct {
	// Line is where the row starts in the file, counting from 1.
	Line int
	// Input is the row's address, or the whole row when it has none.
	Input string
	// Profile is the row's cell in the "profile" column, in lower case.
	Profile string
	// Err says why the row cannot be scanned.
	Err error
}

// A Reader gives the entries of one list.
type Reader struct {
	// Titles are the numbers of the lines above the first row, other than a
	// header that names the address column.
	Titles []int

	lines  *lines
	layout layout
	// sample holds the rows that were read to find the layout.
	sample []line
}

// Open reads enough of source to know its layout. A list with no rows is an error.
func Open(source io.Reader) (*Reader, error) {
	lines, err := newLines(source)
	if err != nil {
		return nil, err
	}
	r := &Reader{lines: lines}
	sample, declared := r.readSample()
	if err := lines.err(); err != nil {
		return nil, err
	}
	if slices.ContainsFunc(sample, func(l line) bool { return strings.ContainsRune(l.text, 0) }) {
		return nil, errors.New("this is not a text file; give plain text or CSV")
	}
	r.layout = detect(sample, declared)
	r.sample = sample[r.layout.firstRow:]
	if len(r.sample) == 0 {
		return nil, errors.New("it lists no sites; put one address on each line, or in a column headed url")
	}
	titles := sample[:r.layout.firstRow]
	if bestRank(r.layout.header) > 0 {
		titles = titles[:len(titles)-1]
	}
	for _, title := range titles {
		r.Titles = append(r.Titles, title.number)
	}
	return r, nil
}

func (r *Reader) readSample() (sample []line, declared string) {
	for len(sample) < sampleSize {
		record, ok := r.nextRecord()
		if !ok {
			break
		}
		hint := strings.Trim(record.text, `" `)
		if len(sample) == 0 && len(hint) > 4 && strings.EqualFold(hint[:4], "sep=") {
			declared = hint[4:5]
			continue
		}
		sample = append(sample, record)
		// A line with only an address settles it, so a slow pipe is not kept waiting.
		if isAddress(record.text) && !strings.ContainsAny(record.text, separators) {
			break
		}
	}
	return sample, declared
}

// nextRecord skips comments and blank rows.
func (r *Reader) nextRecord() (line, bool) {
	for {
		record, ok := r.lines.record()
		if !ok {
			return line{}, false
		}
		if !isComment(record.text) && tidy(strings.Trim(record.text, separators+`" `)) != "" {
			return record, true
		}
	}
}

// Next returns the next entry, or io.EOF after the last.
func (r *Reader) Next() (Entry, error) {
	for {
		var record line
		if len(r.sample) > 0 {
			record, r.sample = r.sample[0], r.sample[1:]
		} else if next, ok := r.nextRecord(); ok {
			record = next
		} else if err := r.lines.err(); err != nil {
			return Entry{}, err
		} else {
			return Entry{}, io.EOF
		}
		cells := split(record.text, r.layout.separator)
		// Lists that were pasted together repeat their header.
		if !slices.EqualFunc(cells, r.layout.header, strings.EqualFold) {
			return r.entry(record, cells), nil
		}
	}
}

func (r *Reader) entry(record line, cells []string) Entry {
	entry := Entry{
		Line:    record.number,
		Input:   bare(cellAt(cells, r.layout.addressColumn)),
		Profile: strings.ToLower(cellAt(cells, r.layout.profileColumn)),
	}
	if r.layout.header == nil && !isAddress(entry.Input) {
		if addresses := addressesIn(record.text); len(addresses) == 1 {
			entry.Input = bare(addresses[0])
		}
	}
	switch {
	case entry.Input == "":
		entry.Input = strings.Join(filled(cells), ", ")
		entry.Err = fmt.Errorf("line %d has no address in column %d; add one or remove the row", record.number, r.layout.addressColumn+1)
	case isEmail(entry.Input):
		entry.Err = fmt.Errorf("line %d has an e-mail address; give the business's website", record.number)
	case !strings.Contains(entry.Input, "://") && !isAddress(entry.Input):
		// A word such as "none" is a valid host name, and must not be looked up.
		entry.Err = fmt.Errorf("line %d: this is not a web address; give one such as shop.example, or start the line with # to skip it", record.number)
	case r.layout.header == nil && len(filled(cells)) > 1 && !slices.ContainsFunc(filled(cells), isNotAddress):
		entry.Input = tidy(record.text)
		entry.Err = fmt.Errorf("line %d has several addresses; put one on each line, or head one column url", record.number)
	}
	return entry
}

func isNotAddress(cell string) bool { return !isAddress(cell) }

// addressesIn finds the addresses on a line that does not follow the layout.
func addressesIn(record string) []string {
	for _, separator := range strings.Split(separators, "") {
		if addresses := slices.DeleteFunc(split(record, separator), isNotAddress); len(addresses) > 0 {
			return addresses
		}
	}
	return nil
}
