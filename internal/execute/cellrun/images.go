package cellrun

import (
	"encoding/base64"
	"net/url"
	"os"
	"path"
	"path/filepath"
	"strings"

	"github.com/reprint-reports/reprint/internal/base/lazy"
	"github.com/reprint-reports/reprint/internal/execute/shown"
)

var imageTypes = map[string]string{
	".png": "image/png", ".jpg": "image/jpeg", ".jpeg": "image/jpeg", ".gif": "image/gif", ".svg": "image/svg+xml", ".webp": "image/webp",
}

// ImagePattern matches an image in Markdown, with its caption and its link.
const ImagePattern = `!\[((?:[^\[\]]|\[[^\]]*\])*)\]\(\s*(<[^>]+>|[^\s)]+)(?:\s+"[^"]*")?\s*\)`

var imageLink = lazy.Pattern(ImagePattern + `|<img\s[^>]*?\bsrc=["']([^"']+)`)

// ImageAt returns the file of the image that a link names, or "" if there is none on this machine.
func (j *Job) ImageAt(link string) string {
	name := strings.Trim(link, "<>")
	if unescaped, err := url.PathUnescape(name); err == nil {
		name = unescaped
	}
	if strings.Contains(name, "://") || strings.HasPrefix(name, "data:") || imageTypes[strings.ToLower(path.Ext(name))] == "" {
		return ""
	}
	files := []string{filepath.Join(j.Top, path.Dir(j.Script.Page), name), filepath.Join(j.Dir, name)}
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

// WithImages puts images into the links that name them in Markdown or HTML, as a file that the code wrote will be gone.
func (j *Job) WithImages(text string, read func(file string) *shown.File) string {
	if !strings.Contains(text, "![") && !strings.Contains(text, "<img") {
		return text
	}
	return imageLink().ReplaceAllStringFunc(text, func(found string) string {
		at := imageLink().FindStringSubmatchIndex(found)
		start, end := max(at[4], at[6]), max(at[5], at[7])
		file := j.ImageAt(found[start:end])
		if file == "" {
			return found
		}
		return found[:start] + DataURL(read(file)) + found[end:]
	})
}

// DataURL returns an address that holds a picture.
func DataURL(image *shown.File) string {
	return "data:" + imageTypes[image.Name] + ";base64," + base64.StdEncoding.EncodeToString(image.Data)
}
