// Package html draws results as one self-contained page that asks nothing of
// the network and reads the same without scripts. Every kind of page shares
// one layout, one stylesheet and the components in templates/components.html.
package html

import (
	"crypto/sha256"
	"embed"
	"encoding/base64"
	"fmt"
	"html/template"
	"io"
	"strings"
	"sync"
	"time"
	"unicode"

	"github.com/doorknock/doorknock/internal/show/inert"
)

var (
	//go:embed templates
	templates embed.FS
	//go:embed assets/base.css
	baseStyle string
	//go:embed assets/components.css
	componentStyle string
	//go:embed assets/media.css
	mediaStyle string
	//go:embed assets/page.js
	pageScript string
)

// A page is what the layout needs. Body goes to the "main" and "footer"
// templates, which each kind of page defines.
type page struct {
	Title string
	Kind  string
	Date  time.Time
	Body  any
}

// assets are the inline style and script, and the policy that allows those two alone.
type assets struct {
	Style  template.CSS
	Script template.JS
	Policy string
}

var loadAssets = sync.OnceValue(func() assets { return newAssets("", "img-src data:; form-action 'none'") })

func newAssets(moreStyle, moreDirectives string) assets {
	// A browser hashes the text after it has dropped carriage returns.
	style := strings.ReplaceAll(baseStyle+componentStyle+mediaStyle+moreStyle, "\r", "")
	script := strings.ReplaceAll(pageScript, "\r", "")
	return assets{
		Style:  template.CSS(style),
		Script: template.JS(script),
		Policy: fmt.Sprintf("default-src 'none'; style-src %s; script-src %s; base-uri 'none'; %s",
			hashSource(style), hashSource(script), moreDirectives),
	}
}

func hashSource(content string) string {
	digest := sha256.Sum256([]byte(content))
	return "'sha256-" + base64.StdEncoding.EncodeToString(digest[:]) + "'"
}

// lazyTemplate parses one kind of page, with the shared templates, on first use.
func lazyTemplate(name string) func() *template.Template {
	return sync.OnceValue(func() *template.Template {
		return template.Must(template.New("layout.html").Funcs(functions()).
			ParseFS(templates, "templates/layout.html", "templates/components.html", "templates/"+name))
	})
}

func render(w io.Writer, kind *template.Template, content any) error {
	var document strings.Builder
	if err := kind.Execute(&document, content); err != nil {
		return fmt.Errorf("draw the HTML page: %w", err)
	}
	_, err := io.WriteString(w, strings.Map(drawable, document.String()))
	return err
}

// drawable drops control and bidi characters, which escaping lets through. It
// runs over the whole document, so that no template can forget it.
func drawable(r rune) rune {
	switch {
	case r == '\n' || r == '\t' || !inert.Active(r):
		return r
	case unicode.IsSpace(r):
		return ' '
	default:
		return -1
	}
}
