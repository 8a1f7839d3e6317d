package textenc

import (
	"bytes"
	"strings"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/htmlindex"
)

// declarationReach is far more than the 1024 bytes that HTML allows, because
// browsers also honour a meta element that comes after long inline scripts.
const declarationReach = 64 << 10

// declared returns the first legacy character set that the header or the
// document names, or nil.
func declared(text []byte, contentType string) encoding.Encoding {
	if charset := labelled(bytes.ToLower([]byte(contentType)), "charset"); charset != nil {
		return charset
	}
	head := bytes.ToLower(text[:min(len(text), declarationReach)])
	for tag := range bytes.SplitSeq(head, []byte("<")) {
		tag, _, _ = bytes.Cut(tag, []byte(">"))
		var charset encoding.Encoding
		if bytes.HasPrefix(tag, []byte("meta")) {
			charset = labelled(tag, "charset")
		} else if bytes.HasPrefix(tag, []byte("?xml")) {
			charset = labelled(tag, "encoding")
		}
		if charset != nil {
			return charset
		}
	}
	return nil
}

// labelled returns the character set named by key=label. Unicode labels give
// nil, since the bytes have already shown them to be wrong.
func labelled(text []byte, key string) encoding.Encoding {
	_, rest, _ := bytes.Cut(text, []byte(key))
	rest, found := bytes.CutPrefix(bytes.TrimSpace(rest), []byte("="))
	if !found {
		return nil
	}
	label := bytes.TrimLeft(rest, " \t\r\n\"'")
	if end := bytes.IndexAny(label, " \t\r\n\"';,/?"); end >= 0 {
		label = label[:end]
	}
	charset, err := htmlindex.Get(string(label))
	if err != nil {
		return nil
	}
	if name, _ := htmlindex.Name(charset); strings.HasPrefix(name, "utf-") || name == "replacement" {
		return nil
	}
	return charset
}
