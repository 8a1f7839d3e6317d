package textenc

import (
	"testing"
	"unicode/utf8"
)

var samples = []struct{ name, content, contentType, want string }{
	{"empty", "", "", ""},
	{"plain UTF-8", "café", "text/plain", "café"},
	{"marks", "\ufeff\ufeffcafé", "text/plain; charset=latin1", "café"},
	{"UTF-16LE with a mark", "\xff\xfeh\x00\xe9\x00", "text/plain; charset=utf-8", "hé"},
	{"UTF-16BE with a mark", "\xfe\xff\x00h\x00\xe9", "", "hé"},
	{"UTF-16LE without a mark", "h\x00i\x00", "", "hi"},
	{"UTF-16BE without a mark", "\x00h\x00i", "", "hi"},
	{"header", "\xd6\xe5\xed\xe0", `text/plain; Charset="Windows-1251"`, "Цена"},
	{"meta", "<META charset=koi8-r>\xe3\xc5\xce\xc1", "text/html", "<META charset=koi8-r>Цена"},
	{"meta under a wrong header", "<meta content='text/html; charset=sjis'>\x93\xfa\x96\x7b", "text/html; charset=utf-8", "<meta content='text/html; charset=sjis'>日本"},
	{"XML declaration", "<?xml encoding='iso-8859-15'?>\xa4", "", "<?xml encoding='iso-8859-15'?>€"},
	{"seven-bit Japanese", "\x1b$BF|K\\\x1b(B", "text/html; charset=iso-2022-jp", "日本"},
	{"UTF-8 called Latin-1", "£5 café", "text/html; charset=iso-8859-1", "£5 café"},
	{"Latin-1 called UTF-8", "\xa35 caf\xe9", "text/html; charset=utf-8", "£5 café"},
	{"ASCII called UTF-16", "hello", "text/html; charset=utf-16", "hello"},
	{"unknown label", "\x805", "text/html; charset=none", "€5"},
	{"one pasted byte", "café \xa35", "", "café £5"},
}

func TestToUTF8(t *testing.T) {
	for _, sample := range samples {
		if got := string(ToUTF8([]byte(sample.content), sample.contentType)); got != sample.want {
			t.Errorf("%s: got %q, want %q", sample.name, got, sample.want)
		}
	}
}

func FuzzToUTF8(f *testing.F) {
	for _, sample := range samples {
		f.Add([]byte(sample.content), sample.contentType)
	}
	f.Fuzz(func(t *testing.T, content []byte, contentType string) {
		if text := ToUTF8(content, contentType); !utf8.Valid(text) {
			t.Errorf("%q is not UTF-8", text)
		}
	})
}
