package export

import (
	"bytes"
	"encoding/csv"
	"errors"
	"fmt"
	"io"
	"slices"
	"strconv"
	"strings"
	"unicode"
)

// titleRows is how far down the header may be.
const titleRows = 30

// A layout is how a table is cut, and which of its rows is the header.
type layout struct {
	separator rune
	line      int
	header    []string
	known     int
}

func newReader(text []byte, separator rune) *csv.Reader {
	reader := csv.NewReader(bytes.NewReader(text))
	reader.Comma, reader.FieldsPerRecord, reader.TrimLeadingSpace = separator, -1, separator != '\t'
	return reader
}

// findLayout takes the row with the most known names as the header, and of those the widest and first.
func findLayout(text []byte, columns []string) layout {
	var best layout
	for _, separator := range ",;\t|" {
		reader := newReader(text, separator)
		reader.LazyQuotes = true
		for range titleRows {
			cells, err := reader.Read()
			if err != nil {
				break
			}
			candidate := layout{separator: separator, header: tidy(cells)}
			candidate.line, _ = reader.FieldPos(0)
			for _, cell := range candidate.header {
				if slices.Contains(columns, Fold(cell)) {
					candidate.known++
				}
			}
			if candidate.known > best.known || candidate.known == best.known && filled(candidate.header) > filled(best.header) {
				best = candidate
			}
		}
	}
	return best
}

func parseTable(text []byte, columns []string) ([]Row, error) {
	found := findLayout(text, columns)
	if found.known == 0 && len(columns) > 0 || found.header == nil {
		return nil, errors.New("line 1: no row names a known column; add a header, or map its names under fields in the plan")
	}
	for range found.line - 1 {
		_, text, _ = bytes.Cut(text, []byte("\n"))
	}
	names, reader := columnNames(found.header), newReader(text, found.separator)
	var rows []Row
	for {
		cells, err := reader.Read()
		if errors.Is(err, io.EOF) {
			return rows, nil
		}
		if broken, isSyntax := errors.AsType[*csv.ParseError](err); isSyntax {
			return nil, fmt.Errorf("line %d: a quotation mark is stray or not closed; put the cell in quotes and double those inside it", broken.StartLine+found.line-1)
		}
		line, _ := reader.FieldPos(0)
		line += found.line - 1
		switch cells = tidy(cells); {
		// Files that were joined repeat their header.
		case filled(cells) == 0 || slices.Equal(cells, found.header) || filled(cells) == 1 && strings.HasPrefix(cells[0], "# "):
			continue
		case len(cells) > len(names) && filled(cells[len(names):]) > 0, len(cells) == 1 && filled(found.header) > 1:
			return nil, fmt.Errorf("line %d: the row has %d cells and the header %d; quote any cell with a %q in it, or remove the row", line, len(cells), len(names), found.separator)
		}
		value := make(map[string]any, len(names))
		for i, name := range names {
			if value[name] = ""; i < len(cells) {
				value[name] = cells[i]
			}
		}
		rows = append(rows, Row{Place: "line " + strconv.Itoa(line), Value: value, InTable: true})
	}
}

// columnNames gives each column a name of its own, so that no cell goes unsearched.
func columnNames(header []string) []string {
	names, taken := slices.Clone(header), map[string]bool{"": true}
	for i, name := range names {
		if taken[name] {
			names[i] = fmt.Sprintf("column %d %s", i+1, name)
		}
		taken[name] = true
	}
	return names
}

// tidy removes spaces, invisible marks and the ="…" with which spreadsheets keep digits.
func tidy(cells []string) []string {
	for i, cell := range cells {
		cell = strings.TrimFunc(cell, func(r rune) bool { return unicode.IsSpace(r) || unicode.Is(unicode.Cf, r) })
		if inner, isFormula := strings.CutPrefix(cell, `="`); isFormula {
			cell = strings.TrimSuffix(inner, `"`)
		}
		cells[i] = cell
	}
	return cells
}

func filled(cells []string) (count int) {
	for _, cell := range cells {
		if cell != "" {
			count++
		}
	}
	return count
}
