package sitemap

import (
	"bufio"
	"bytes"
	"io"
	"strings"

	"golang.org/x/net/html/charset"
	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/runes"
	"golang.org/x/text/transform"
)

// declarationRoom is how far into a file its XML declaration may end.
const declarationRoom = 512

// decode turns a stream into UTF-8 without the control characters that would stop an XML parser.
func decode(source io.Reader) io.Reader {
	buffered := bufio.NewReader(source)
	// A shorter file gives an error along with all that it has.
	head, _ := buffered.Peek(declarationRoom)
	controls := runes.Predicate(func(r rune) bool { return r < ' ' && r != '\t' && r != '\n' && r != '\r' })
	return transform.NewReader(buffered, transform.Chain(unicode.BOMOverride(declaredEncoding(head).NewDecoder()), runes.Remove(controls)))
}

func declaredEncoding(head []byte) encoding.Encoding {
	declaration, _, _ := bytes.Cut(head, []byte("?>"))
	_, value, found := bytes.Cut(declaration, []byte("encoding"))
	if !found || !bytes.Contains(declaration, []byte("<?xml")) {
		return unicode.UTF8
	}
	labels := strings.FieldsFunc(string(value), func(r rune) bool { return strings.ContainsRune("=\"' \t\r\n", r) })
	if len(labels) == 0 {
		return unicode.UTF8
	}
	// A declaration that can be read as ASCII is wrong to say UTF-16.
	if declared, name := charset.Lookup(labels[0]); declared != nil && !strings.HasPrefix(name, "utf-") {
		return declared
	}
	return unicode.UTF8
}

// skipToMarkup passes white space and the XML declaration, whose encoding no
// longer holds once the stream is decoded. It reports whether the text is markup.
func skipToMarkup(text *bufio.Reader) bool {
	for {
		head, _ := text.Peek(declarationRoom)
		if blank := len(head) - len(bytes.TrimLeft(head, " \t\r\n\ufeff")); blank > 0 {
			_, _ = text.Discard(blank)
			continue
		}
		isMarkup := bytes.HasPrefix(head, []byte("<"))
		if end := bytes.Index(head, []byte("?>")); end > 0 && bytes.HasPrefix(head, []byte("<?xml")) {
			_, _ = text.Discard(end + len("?>"))
		}
		return isMarkup
	}
}
