package shop

import (
	"bytes"
	"fmt"
	"image"
	"image/color"
	"image/jpeg"
	"math/rand/v2"
)

// assets are what a browser loads beside the pages: a style sheet, a script and a picture for each product.
func assets() map[string]file {
	bulk := filler{rand.New(rand.NewPCG(2, 2))}
	layout, _ := theme.ReadFile("theme/layout.css")
	files := map[string]file{
		"/assets/theme.css": newFile("text/css", append(layout, bulk.rules(400)...)),
		"/assets/theme.js":  newFile("text/javascript", []byte(bulk.code(500))),
	}
	for i, p := range products() {
		files[fmt.Sprintf("/assets/%d.jpg", p.ID)] = file{mediaType: "image/jpeg", plain: picture(i)}
	}
	return files
}

func picture(shade int) []byte {
	const side = 533
	drawn := image.NewRGBA(image.Rect(0, 0, side, side))
	for y := range side {
		for x := range side {
			drawn.SetRGBA(x, y, color.RGBA{R: uint8(60 + 12*shade + (x^y)%24), G: uint8(90 + y/5), B: uint8(70 + x/4), A: 255})
		}
	}
	var encoded bytes.Buffer
	_ = jpeg.Encode(&encoded, drawn, nil)
	return encoded.Bytes()
}
