package knitr

import (
	"bytes"
	"cmp"
	"encoding/base64"
	"fmt"
	"net/url"
	"os"
	"path"
	"path/filepath"
	"strings"

	"github.com/reprint-reports/reprint/internal/execute/shown"
)

var imageTypes = map[string]string{
	".png": "image/png", ".jpg": "image/jpeg", ".jpeg": "image/jpeg", ".gif": "image/gif", ".svg": "image/svg+xml", ".webp": "image/webp",
}

const imagePattern = `!\[((?:[^\[\]]|\[[^\]]*\])*)\]\(\s*(<[^>]+>|[^\s)]+)(?:\s+"[^"]*")?\s*\)`

var (
	imageLine  = lazily(`^` + imagePattern + `(?:\{([^}]*)\})?\s*$`)
	imageLink  = lazily(imagePattern + `|<img\s[^>]*?\bsrc=["']([^"']+)`)
	figureName = lazily(`#fig-[\w-]+`)
	// cairoID is numbered through a whole session, so that a new plot would change all later ones.
	cairoID = lazily(`(id="|#)((?:surface|image|source-?|compositing-group-)\d+)\b`)
)

func (r *results) picture(file string) shown.Output {
	ending, data := strings.ToLower(filepath.Ext(file)), r.read(file)
	if ending == ".svg" {
		data = withOwnNumbers(data)
	}
	return shown.Output{Kind: shown.Picture, File: &shown.File{Name: ending, Data: data}}
}

func withOwnNumbers(svg []byte) []byte {
	if bytes.Contains(svg, []byte("svglite")) {
		return svg
	}
	numbers := map[string]int{}
	return cairoID().ReplaceAllFunc(svg, func(found []byte) []byte {
		match := cairoID().FindSubmatch(found)
		id := string(match[2])
		numbers[id] = cmp.Or(numbers[id], len(numbers)+1)
		return fmt.Appendf(nil, "%spart-%d", match[1], numbers[id])
	})
}

// imageAt returns the file of the image that a link names, or "" if there is none on this machine.
func (r *results) imageAt(link string) string {
	name := strings.Trim(link, "<>")
	if unescaped, err := url.PathUnescape(name); err == nil {
		name = unescaped
	}
	if strings.Contains(name, "://") || strings.HasPrefix(name, "data:") || imageTypes[strings.ToLower(path.Ext(name))] == "" {
		return ""
	}
	files := []string{filepath.Join(r.job.Top, path.Dir(r.job.Script.Page), name), filepath.Join(r.job.Dir, name)}
	if filepath.IsAbs(name) {
		files = []string{name}
	}
	for _, file := range files {
		if info, err := os.Stat(file); err == nil && info.Mode().IsRegular() {
			return file
		}
	}
	return ""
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
	caption, file, name := match[1], r.imageAt(match[2]), figureName().FindString(match[3])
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
	if !strings.Contains(text, "![") && !strings.Contains(text, "<img") {
		return text
	}
	return imageLink().ReplaceAllStringFunc(text, func(found string) string {
		at := imageLink().FindStringSubmatchIndex(found)
		start, end := max(at[4], at[6]), max(at[5], at[7])
		file := r.imageAt(found[start:end])
		if file == "" {
			return found
		}
		return found[:start] + dataURL(r.picture(file).File) + found[end:]
	})
}

func dataURL(image *shown.File) string {
	return "data:" + imageTypes[image.Name] + ";base64," + base64.StdEncoding.EncodeToString(image.Data)
}
