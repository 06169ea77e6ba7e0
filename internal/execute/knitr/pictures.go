package knitr

import (
	"bytes"
	"cmp"
	"fmt"
	"path/filepath"
	"strings"

	"github.com/reprint-reports/reprint/internal/base/lazy"
	"github.com/reprint-reports/reprint/internal/execute/cellrun"
	"github.com/reprint-reports/reprint/internal/execute/shown"
)

var (
	imageLine  = lazy.Pattern(`^` + cellrun.ImagePattern + `(?:\{([^}]*)\})?\s*$`)
	figureName = lazy.Pattern(`#fig-[\w-]+`)
	// cairoID is numbered through a whole session, so that a new plot would change all later ones.
	cairoID = lazy.Pattern(`(id="|#)((?:surface|image|source-?|compositing-group-)\d+)\b`)
)

func (r *results) picture(file string) shown.Output {
	ending, data := strings.ToLower(filepath.Ext(file)), r.read(file)
	if ending == ".svg" {
		data = mended(data)
	}
	return shown.Output{Kind: shown.Picture, File: &shown.File{Name: ending, Data: data}}
}

// bracketPiece replaces the characters for private use of which R builds tall brackets, as no browser has them.
func bracketPiece(c rune) rune {
	if c < 0xF8EB || c > 0xF8FE {
		return c
	}
	return []rune("⎛⎜⎝⎡⎢⎣⎧⎨⎩⎪⎮⎞⎟⎠⎤⎥⎦⎫⎬⎭")[c-0xF8EB]
}

var (
	fontFamily = lazy.Pattern(`font-family: "[^"]*"`)
	monoFont   = lazy.Pattern(`(?i)mono|courier|consolas|menlo`)
	serifFont  = lazy.Pattern(`(?i)(?:^|[^-])serif|times|tinos|roman|georgia|garamond|palatino`)
)

// withGenericFamily says what to take for a font of this machine, as a browser that lacks it would take Times.
func withGenericFamily(family []byte) []byte {
	generic := "sans-serif"
	if monoFont().Match(family) {
		generic = "monospace"
	} else if serifFont().Match(family) {
		generic = "serif"
	}
	return fmt.Appendf(nil, "%s, %s", family, generic)
}

// mended returns a device's SVG as it is frozen.
func mended(svg []byte) []byte {
	if bytes.Contains(svg, []byte("svglite")) {
		return fontFamily().ReplaceAllFunc(bytes.Map(bracketPiece, svg), withGenericFamily)
	}
	numbers := map[string]int{}
	return cairoID().ReplaceAllFunc(svg, func(found []byte) []byte {
		match := cairoID().FindSubmatch(found)
		id := string(match[2])
		numbers[id] = cmp.Or(numbers[id], len(numbers)+1)
		return fmt.Appendf(nil, "%spart-%d", match[1], numbers[id])
	})
}

// figure returns the outputs for a line that is only an image, or nil. The code may have written its file, which will be gone.
func (r *results) figure(line piece) []shown.Output {
	if line.isFenced || !strings.HasPrefix(line.text, "![") {
		return nil
	}
	match := imageLine().FindStringSubmatch(line.text)
	if match == nil {
		return nil
	}
	caption, file, name := match[1], r.job.ImageAt(match[2]), figureName().FindString(match[3])
	switch {
	case file == "", strings.Contains(match[3], "="): // only a link keeps its attributes
		return nil
	case name != "", caption != "":
		opening := "::: {" + cmp.Or(name, ".figure-float") + "}"
		return []shown.Output{shown.Of(shown.Markdown, opening), r.picture(file), shown.Of(shown.Markdown, caption+"\n:::")}
	}
	return []shown.Output{r.picture(file)}
}

// withWrittenImages puts images into the links that name them, where they stand within a line, a table or HTML.
func (r *results) withWrittenImages(text string) string {
	return r.job.WithImages(text, func(file string) *shown.File { return r.picture(file).File })
}
