// Package languages is the example shop's main pages in French and in Arabic.
package languages

import (
	"embed"
	"net/http"

	"go.yaml.in/yaml/v4"

	"github.com/doorknock/doorknock/internal/demo/shop/forms"
	"github.com/doorknock/doorknock/internal/demo/shop/kit"
	"github.com/doorknock/doorknock/internal/demo/shop/store"
	"github.com/doorknock/doorknock/internal/demo/trade"
	"github.com/doorknock/doorknock/internal/demo/web"
)

//go:embed *.html
var templates embed.FS

//go:embed languages.yaml
var wording []byte

var wrongLanguage = kit.Defect{ID: "wrong-language", Check: "LOC-04", About: "The Arabic pages declare themselves English, and run left to right"}

// Feature is the translated pages.
var Feature = kit.Feature{Name: "languages", Serve: serve, Defects: []kit.Defect{
	{ID: "stale-translation", Check: "LOC-03", About: "The French returns policy still gives 14 days, where the English gives 30"},
	wrongLanguage,
}}

// An edition is the shop in one language. Its templates are named as in "fr/returns".
type edition struct {
	web.Language `yaml:",inline"`
	// Pages have the path of the English page, and their title as a label.
	Pages []web.Link
	// Products holds each product's name by its id.
	Products map[string]string
}

func serve(k *kit.Kit) error {
	var editions []edition
	if err := yaml.Unmarshal(wording, &editions); err != nil {
		return err
	}
	related := map[string][]web.Translation{}
	for _, e := range editions {
		for _, page := range e.Pages {
			e.Navigation = append(e.Navigation, web.Link{Path: "/" + e.Tag + page.Path, Label: page.Label})
			related[page.Path] = append(related[page.Path], web.Translation{Tag: e.Tag, Name: e.Name, Path: "/" + e.Tag + page.Path})
		}
		e.serve(k)
	}
	for path, translations := range related {
		english := web.Translation{Tag: k.Site.Language.Tag, Name: k.Site.Language.Name, Path: path}
		k.Site.Relate(append([]web.Translation{english}, translations...))
	}
	return k.Site.Templates(templates)
}

func (e edition) serve(k *kit.Kit) {
	declared := e.Language
	if k.Defects.On(wrongLanguage) && e.RightToLeft {
		declared.Tag, declared.RightToLeft = k.Site.Language.Tag, false
	}
	for _, link := range e.Pages {
		page := func(content web.Object) web.Page {
			return web.Page{Template: e.Tag + link.Path, Title: link.Label, Description: link.Label, Language: &declared, Content: content}
		}
		path := "/" + e.Tag + link.Path
		k.Site.Page(path, func(*http.Request) web.Page {
			return page(web.Object{"Products": k.Store.Search(""), "Names": e.Products, "Message": store.Message{}})
		})
		if link.Path != "/contact" {
			continue
		}
		k.Site.HandleFunc("POST "+path, func(w http.ResponseWriter, r *http.Request) {
			message := forms.ReadMessage(r)
			answer, err := k.Store.Receive(message)
			if err != nil {
				k.Site.Render(w, r, web.StatusOf(trade.AsRefusal(err)), page(web.Object{"Message": message, "Refused": true}))
				return
			}
			k.Site.Render(w, r, http.StatusOK, page(web.Object{"Message": store.Message{}, "Reference": answer.Reference}))
		})
	}
}
