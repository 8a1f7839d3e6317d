package list

import (
	"errors"
	"io"
	"strings"
	"testing"
	"testing/iotest"

	"golang.org/x/text/encoding/unicode"
)

// entriesOf sums up a list as "input", "input=profile" or "!input" for a bad row.
func entriesOf(t *testing.T, content string) string {
	t.Helper()
	reader, err := Open(iotest.OneByteReader(strings.NewReader(content)))
	if err != nil {
		t.Fatal(err)
	}
	var got []string
	for {
		entry, err := reader.Next()
		switch {
		case errors.Is(err, io.EOF):
			return strings.Join(got, " ")
		case err != nil:
			t.Fatal(err)
		case entry.Err != nil:
			got = append(got, "!"+entry.Input)
		default:
			got = append(got, strings.TrimSuffix(entry.Input+"="+entry.Profile, "="))
		}
	}
}

func TestListsAsPeopleKeepThem(t *testing.T) {
	utf16 := func(order unicode.Endianness, mark unicode.BOMPolicy) string {
		encoded, err := unicode.UTF16(order, mark).NewEncoder().String("Name\tURL\r\nCafé\ta.example\r\nB\tb.example\r\n")
		if err != nil {
			t.Fatal(err)
		}
		return encoded
	}
	for name, content := range map[string]string{
		"plain":               "a.example\nb.example",
		"fenced":              "```csv\nname,url\nA,a.example\nB,b.example\n```\n",
		"CR":                  "a.example\rb.example\r",
		"comments":            "# my \"sites\n\n a.example  # first\n#c.example\n\u00a0\nb.example\u200b\n",
		"quotes and bullets":  "\"a.example\",\n- b.example\n",
		"one headed column":   "\ufeffWebsite\r\na.example\r\n\r\nb.example\r\n",
		"title and gap":       "Our clients, spring\n\na.example\nb.example\n",
		"titles":              "Websites\nSource:,https://crm.example\n,,\nName,Email,URL\nA,x@a.example,a.example\n,,\nB,,b.example\n",
		"file name title":     "clients.csv\nurl\na.example\nb.example\n",
		"no header":           "A,x@a.example,a.example\nB,y@b.example,b.example\n",
		"unknown header":      "Firma;Netz\n\"A; B, C\";a.example\nD, E;b.example\n",
		"sep line":            "sep=|\nname|url\nA,1|a.example\nB|b.example\n",
		"numbered":            "#,Name,Website\n1,A,a.example\n2,B,b.example\n",
		"site is a place":     "Site,Company web address\nLeeds,a.example\nYork,b.example\n",
		"other link columns":  "Facebook URL,Mail domain,Company Website\nf.example/a,m.example,a.example\nf.example/b,m.example,b.example\n",
		"name like a domain":  "name,website\nBook.example,a.example\nB,b.example\n",
		"cell over lines":     "notes,url\n\"one\n\n# two, \"\"x\"\"\nc.example\",a.example\nplain,b.example\n",
		"stray quote":         "name,url\n\"A,a.example\n\"B\",b.example\n",
		"spaces round quotes": "name , url\n \"A, Ltd\" , \"a.example\" \nB , b.example\n",
		"repeated header":     "name,url\nA,a.example\n\ufeffName,URL\nB,b.example\n",
		"ragged":              "a.example\nB,b.example\n",
		"Windows-1252":        "name;url\nCaf\xe9;a.example\nB;b.example\n",
		"UTF-16":              utf16(unicode.LittleEndian, unicode.UseBOM),
		"UTF-16 with no mark": utf16(unicode.BigEndian, unicode.IgnoreBOM),
	} {
		t.Run(name, func(t *testing.T) {
			if got := entriesOf(t, content); got != "a.example b.example" {
				t.Errorf("got %q", got)
			}
		})
	}
}

func TestRowsAreNeverLostOrGuessed(t *testing.T) {
	for content, want := range map[string]string{
		"url,Profile\na.example, Shop\nb.example\n":         "a.example=shop b.example",
		"not a url\na.example\n":                            "!not a url a.example",
		"url\nN/A\nweb:8080\nu:pw@a.example\n":              "!N/A web:8080 u:pw@a.example",
		"https://a.example/?ids=1,2\nhttps://b.example/a,b": "https://a.example/?ids=1,2 https://b.example/a,b",
		"name,url\nAnn,\nBob,bob@b.example\nC,c.example\n":  "!Ann !bob@b.example c.example",
		"a.example, b.example\n":                            "!a.example, b.example",
		"url\nhttps://user:pw@a.example/\n[::1]:80\n":       "https://user:pw@a.example/ [::1]:80",
	} {
		if got := entriesOf(t, content); got != want {
			t.Errorf("%q: got %q, want %q", content, got, want)
		}
	}
}

func TestFilesThatAreNotLists(t *testing.T) {
	for content, want := range map[string]string{
		"":                         "no sites",
		"# nothing\nurl\n":         "no sites",
		"PK\x03\x04sheet":          "save the sheet as CSV",
		"\x89PNG\x00\x00":          "not a text file",
		strings.Repeat("x", 2<<20): "line 1 is over 1 MB",
	} {
		if _, err := Open(strings.NewReader(content)); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%.20q: got %v, want %q", content, err, want)
		}
	}
}

func TestAnEntryComesBeforeTheListEnds(t *testing.T) {
	reader, err := Open(io.MultiReader(strings.NewReader("\r\na.example\r\n"), iotest.ErrReader(errors.New("read too far"))))
	if err != nil {
		t.Fatal(err)
	}
	if entry, err := reader.Next(); err != nil || entry.Input != "a.example" || entry.Line != 2 {
		t.Errorf("got %+v, %v", entry, err)
	}
}
