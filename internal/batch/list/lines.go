package list

import (
	"bufio"
	"bytes"
	"errors"
	"fmt"
	"io"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/unicode"
)

const (
	maxLineBytes = 1 << 20
	// maxRecordLines is how far a quoted cell may run before its opening quote
	// is taken for a stray one.
	maxRecordLines = 200
)

// A line is one line of the file, or several that a quoted cell joins.
type line struct {
	number int
	text   string
}

// lines reads a file of any common encoding and line ending.
type lines struct {
	scanner *bufio.Scanner
	read    int
	// unread holds lines that were looked at and put back.
	unread []line
}

func newLines(source io.Reader) (*lines, error) {
	buffered := bufio.NewReader(source)
	head, err := buffered.Peek(4)
	if err != nil && !errors.Is(err, io.EOF) {
		return nil, err
	}
	source = buffered
	switch start := string(head); {
	case start == "PK\x03\x04" || start == "\xd0\xcf\x11\xe0":
		return nil, errors.New("this is a workbook or an archive, not text; save the sheet as CSV")
	case strings.HasPrefix(start, "\x1f\x8b"):
		return nil, errors.New("this file is compressed; unpack it first")
	case strings.HasPrefix(start, "\xff\xfe") || len(head) > 1 && head[0] != 0 && head[1] == 0:
		source = unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewDecoder().Reader(source)
	case strings.HasPrefix(start, "\xfe\xff") || len(head) > 1 && head[0] == 0 && head[1] != 0:
		source = unicode.UTF16(unicode.BigEndian, unicode.UseBOM).NewDecoder().Reader(source)
	}
	scanner := bufio.NewScanner(source)
	scanner.Buffer(nil, maxLineBytes)
	scanner.Split(splitAnyLineEnd())
	return &lines{scanner: scanner}, nil
}

// splitAnyLineEnd splits at LF, CRLF or CR.
func splitAnyLineEnd() bufio.SplitFunc {
	afterCR := false
	return func(data []byte, atEOF bool) (int, []byte, error) {
		start := 0
		if afterCR && len(data) > 0 && data[0] == '\n' {
			start = 1
		}
		if length := bytes.IndexAny(data[start:], "\r\n"); length >= 0 {
			end := start + length
			afterCR = data[end] == '\r'
			return end + 1, data[start:end], nil
		}
		if atEOF && len(data) > start {
			return len(data), data[start:], nil
		}
		return 0, nil, nil
	}
}

func (l *lines) next() (line, bool) {
	if len(l.unread) > 0 {
		first := l.unread[0]
		l.unread = l.unread[1:]
		return first, true
	}
	if !l.scanner.Scan() {
		return line{}, false
	}
	l.read++
	text := l.scanner.Text()
	if !utf8.ValidString(text) {
		// Every byte has a meaning in Windows-1252, so decoding cannot fail.
		text, _ = charmap.Windows1252.NewDecoder().String(strings.TrimPrefix(text, "\ufeff"))
	}
	// Files that were joined together have a byte order mark in the middle.
	return line{l.read, strings.TrimLeft(text, "\ufeff")}, true
}

// record reads the next line, with the lines that a quoted cell runs on to.
func (l *lines) record() (line, bool) {
	first, ok := l.next()
	if !ok || isComment(first.text) {
		return first, ok
	}
	var following []line
	joined := first.text
	quoted, _ := followQuotes(first.text, false)
	for quoted && len(following) < maxRecordLines {
		next, more := l.next()
		if !more {
			break
		}
		following = append(following, next)
		joined += "\n" + next.text
		open, stray := followQuotes(next.text, true)
		if stray {
			break
		}
		quoted = open
	}
	if quoted {
		// The quote never closed, and must not swallow the rows below it.
		l.unread = append(following, l.unread...)
		return first, true
	}
	return line{first.number, joined}, true
}

func (l *lines) err() error {
	err := l.scanner.Err()
	if errors.Is(err, bufio.ErrTooLong) {
		return fmt.Errorf("line %d is over 1 MB long; give one site a line", l.read+1)
	}
	return err
}

// isComment tells a remark or a Markdown fence from a row that starts with "#",
// such as "#,Name,Website".
func isComment(text string) bool {
	text = strings.TrimSpace(text)
	if strings.HasPrefix(text, "// ") || strings.HasPrefix(text, "```") {
		return true
	}
	rest, marked := strings.CutPrefix(text, "#")
	return marked && (rest == "" || !strings.Contains(separators, rest[:1]) || rest[0] == '\t' && !strings.Contains(rest[1:], "\t"))
}
