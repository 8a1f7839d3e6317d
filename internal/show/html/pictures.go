package html

import (
	"bytes"
	"encoding/base64"
	"html/template"

	"github.com/doorknock/doorknock/internal/evidence"
	"github.com/doorknock/doorknock/internal/report"
)

// The bounds on screenshots, which keep a report small enough to send by mail.
const (
	maxPictureBytes    = 1 << 20
	maxPictureTotal    = 3 << 20
	maxPicturesInCheck = 3
)

// A picture is an embedded screenshot of the page at URL. Path is its place in the bundle.
type picture struct {
	URL, Path string
	Data      template.URL
}

// An album embeds screenshots while it has room. One that is left out is still
// named by its failure, and can be found in the bundle.
type album struct {
	attachments evidence.Attachments
	room        int
}

func (a *album) of(failures []report.Failure) []picture {
	var pictures []picture
	seen := map[string]bool{}
	for _, failure := range failures {
		content := a.attachments[failure.Screenshot]
		mediaType := rasterType(content)
		if mediaType == "" || seen[failure.Screenshot] || len(content) > min(a.room, maxPictureBytes) {
			continue
		}
		seen[failure.Screenshot] = true
		a.room -= len(content)
		data := "data:" + mediaType + ";base64," + base64.StdEncoding.EncodeToString(content)
		pictures = append(pictures, picture{failure.URL, failure.Screenshot, template.URL(data)})
		if len(pictures) == maxPicturesInCheck {
			break
		}
	}
	return pictures
}

// rasterType goes by content, since a bundle may come from anyone. It is empty for all but PNG and JPEG.
func rasterType(content []byte) string {
	switch {
	case bytes.HasPrefix(content, []byte("\x89PNG\r\n\x1a\n")):
		return "image/png"
	case bytes.HasPrefix(content, []byte("\xff\xd8\xff")):
		return "image/jpeg"
	default:
		return ""
	}
}
