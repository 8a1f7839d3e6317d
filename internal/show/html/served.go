package html

import (
	_ "embed"
	"html/template"
	"io"
	"io/fs"
	"sync"
)

//go:embed assets/served.css
var servedStyle string

var loadServedAssets = sync.OnceValue(func() assets {
	return newAssets(servedStyle, "img-src 'self' data:; form-action 'self'; frame-ancestors 'none'")
})

// ServedPolicy is the Content-Security-Policy header that a Served page needs.
func ServedPolicy() string { return loadServedAssets().Policy }

// A Served is one kind of page of a web service, in the look of the reports.
type Served struct{ kind func() *template.Template }

// NewServed returns a kind of page whose files are parsed on first use. They define
// "head" and "masthead", which are given the content, and "main" and "footer", which
// are given its Body. They may use the components and "scan-details", with the
// functions here that make their data.
func NewServed(files fs.FS, names ...string) Served {
	return Served{sync.OnceValue(func() *template.Template {
		shared := template.Must(template.New("layout.html").Funcs(functions()).Funcs(template.FuncMap{
			"assets":     loadServedAssets,
			"scanView":   newScanView,
			"snippet":    newSnippet,
			"stateBadge": stateBadge,
			"gradeTone":  gradeTone,
			"notice":     func(shade tone, title, text string) []notice { return []notice{{shade, title, text}} },
		}).ParseFS(templates, "templates/layout.html", "templates/components.html", "templates/scan.html"))
		return template.Must(shared.ParseFS(files, names...))
	})}
}

// Draw writes the page, or nothing if it cannot be drawn.
func (s Served) Draw(w io.Writer, content any) error { return render(w, s.kind(), content) }
