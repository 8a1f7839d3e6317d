// Package export reads the records that a business exports, as HAR, JSON Lines,
// JSON or CSV, and finds the secrets and personal data in them. No error quotes
// a value, since any may be a secret.
package export

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"maps"
	"slices"
	"strconv"
	"strings"

	"github.com/doorknock/doorknock/internal/parse/jsonvalue"
	"github.com/doorknock/doorknock/internal/parse/textenc"
)

// A Row is one record of a file.
type Row struct {
	// Place is "line 3", or "entry 3" within one JSON document.
	Place string
	Value map[string]any
	// InTable is true for a row of a CSV file.
	InTable bool
}

// Options say what is known of a file.
type Options struct {
	// Items is the JSONPath of the records in a JSON document.
	Items string
	// Columns are folded names by which a table's header can be told from a title.
	Columns []string
}

// Parse reads the records of a file, whose content decides its format.
func Parse(content []byte, options Options) ([]Row, error) {
	text := bytes.TrimRight(textenc.ToUTF8(content, ""), "\x1a\x00")
	start := bytes.TrimSpace(text)
	switch {
	case len(start) == 0:
		return nil, errors.New("the file is empty; export it again")
	case bytes.HasPrefix(text, []byte("PK\x03\x04")) || bytes.IndexByte(text, 0) >= 0:
		return nil, errors.New("this is not a text file; unpack it, or save it as HAR, JSON Lines, JSON or CSV")
	case start[0] == '<':
		return nil, errors.New("line 1: this is HTML or XML; save it as HAR, JSON Lines, JSON or CSV")
	}
	if !bytes.Contains(text, []byte("\n")) {
		text = bytes.ReplaceAll(text, []byte("\r"), []byte("\n"))
	}
	if start[0] == '{' || start[0] == '[' {
		return parseJSON(text, options.Items)
	}
	return parseTable(text, options.Columns)
}

// parseJSON reads a series of values, each a record or a list of them.
func parseJSON(text []byte, items string) ([]Row, error) {
	// Files that were joined keep their marks between records.
	text = bytes.ReplaceAll(text, []byte("\n\ufeff"), []byte("\n"))
	decoder := json.NewDecoder(bytes.NewReader(text))
	decoder.UseNumber()
	var rows []Row
	for line, counted := 1, 0; ; {
		start := len(text) - len(bytes.TrimLeft(text[decoder.InputOffset():], " \t\r\n"))
		line, counted = line+bytes.Count(text[counted:start], []byte("\n")), start
		var value any
		if err := decoder.Decode(&value); errors.Is(err, io.EOF) {
			return rows, nil
		} else if err != nil {
			return nil, syntaxError(text[start:], line)
		}
		alone := len(rows) == 0 && !decoder.More()
		list, isList, err := listIn(value, items, alone)
		if err != nil {
			return nil, fmt.Errorf("line %d: %w", line, err)
		}
		for _, item := range list {
			place := "line " + strconv.Itoa(line)
			if isList {
				place = "entry " + strconv.Itoa(len(rows)+1)
			}
			object, isObject := item.(map[string]any)
			if !isObject {
				return nil, fmt.Errorf("%s: a record must be a JSON object; export one object for each record", place)
			}
			rows = append(rows, Row{Place: place, Value: object})
		}
	}
}

// syntaxError names the line on which the value that starts text goes wrong.
func syntaxError(text []byte, line int) error {
	first, _, _ := bytes.Cut(text, []byte("\n"))
	isRecordLine := line > 1 && len(bytes.TrimSpace(first)) > 1
	broken, found := errors.AsType[*json.SyntaxError](json.NewDecoder(bytes.NewReader(text)).Decode(new(any)))
	if !found {
		return fmt.Errorf("line %d: the JSON that starts here is cut short; export the file again", line)
	}
	if strings.Contains(broken.Error(), "max depth") {
		return fmt.Errorf("line %d: the JSON that starts here is nested too deeply to read; remove the record", line)
	}
	if !isRecordLine {
		line += bytes.Count(text[:max(0, min(int(broken.Offset)-1, len(text)))], []byte("\n"))
	}
	return fmt.Errorf("line %d: this is not valid JSON; mend or remove the line", line)
}

// listIn returns the records in a value. Only a value that is alone in its file may be a wrapper.
func listIn(value any, items string, alone bool) (list []any, isList bool, err error) {
	if items != "" {
		if list = jsonvalue.Select(value, items); len(list) == 0 {
			return nil, false, fmt.Errorf("nothing is at %s; correct items in the plan", items)
		}
		if inner, nested := list[0].([]any); nested && len(list) == 1 {
			list = inner
		}
		return list, true, nil
	}
	object, _ := value.(map[string]any)
	log, _ := object["log"].(map[string]any)
	for _, candidate := range []any{value, log["entries"]} {
		if list, isList := candidate.([]any); isList {
			return list, true, nil
		}
	}
	if !alone || jsonvalue.Member(object, "id", "order_id", "request_id", "url") != nil {
		return []any{value}, false, nil
	}
	var lists [][]any
	for _, key := range slices.Sorted(maps.Keys(object)) {
		if list, isList := object[key].([]any); isList && !slices.ContainsFunc(list, isNotObject) {
			lists = append(lists, list)
		}
	}
	switch len(lists) {
	case 0:
		return []any{value}, false, nil
	case 1:
		return lists[0], true, nil
	}
	return nil, false, errors.New("the document holds several lists; name the one to read in the plan, such as items: $.orders[*]")
}

func isNotObject(value any) bool {
	_, isObject := value.(map[string]any)
	return !isObject
}
