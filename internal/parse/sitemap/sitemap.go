// Package sitemap reads the addresses in a sitemap, in any of its legal forms:
// XML, an index, plain text, RSS or Atom, each with or without gzip.
package sitemap

import (
	"bufio"
	"bytes"
	"compress/gzip"
	"io"
	"strings"
)

// The protocol's own limits, which apply after decompression.
const (
	maxBytes     = 50 << 20
	maxAddresses = 50_000
	maxAddress   = 2048
)

// A Sitemap is the addresses in one file, as written and in order.
type Sitemap struct {
	Pages []string
	// Children are the sitemaps that an index lists.
	Children []string
	// OverLimit is true when reading stopped at 50 MB or 50,000 addresses.
	OverLimit bool
	// Damaged is true when the file broke off. The addresses before the break are kept.
	Damaged bool
}

// Parse reads a sitemap, or returns nil if the content is not one. The first
// bytes decide the form; file names and content types are too often wrong.
func Parse(content []byte) *Sitemap {
	var source io.Reader = bytes.NewReader(content)
	if Compressed(content) {
		unzipped, err := gzip.NewReader(source)
		if err != nil {
			return nil
		}
		// Caches append comments after the stream.
		unzipped.Multistream(false)
		source = unzipped
	}
	limited := &io.LimitedReader{R: source, N: maxBytes + 1}
	text := bufio.NewReader(decode(limited))

	s := &Sitemap{}
	read := s.readText
	if skipToMarkup(text) {
		read = s.readXML
	}
	if !read(text) {
		return nil
	}
	if s.Damaged {
		// Only the size of the rest matters now.
		_, _ = io.Copy(io.Discard, limited)
	}
	if limited.N == 0 {
		s.OverLimit, s.Damaged = true, false
	}
	return s
}

// Compressed reports whether content is a gzip file.
func Compressed(content []byte) bool { return bytes.HasPrefix(content, []byte{0x1f, 0x8b}) }

// add appends an address to one of the lists, and reports whether there is room for more.
func (s *Sitemap) add(list *[]string, address string) bool {
	if address = strings.TrimSpace(address); address == "" || len(address) > maxAddress {
		return true
	}
	if len(s.Pages)+len(s.Children) == maxAddresses {
		s.OverLimit = true
		return false
	}
	*list = append(*list, address)
	return true
}

// readText reads one address a line, and reports whether the text began with one.
func (s *Sitemap) readText(text io.Reader) bool {
	lines := bufio.NewScanner(text)
	for lines.Scan() {
		line := bytes.TrimSpace(lines.Bytes())
		switch {
		case len(line) == 0 || line[0] == '#':
		case (bytes.HasPrefix(line, []byte("http://")) || bytes.HasPrefix(line, []byte("https://"))) && !bytes.ContainsAny(line, " \t"):
			if !s.add(&s.Pages, string(line)) {
				return true
			}
		case len(s.Pages) == 0:
			return false
		}
	}
	s.Damaged = lines.Err() != nil
	return len(s.Pages) > 0
}
