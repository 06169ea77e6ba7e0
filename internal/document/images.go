package document

import (
	"cmp"
	"crypto/sha256"
	"encoding/base64"
	"fmt"
	"maps"
	"net/url"
	"path"
	"slices"
	"strings"

	"github.com/reprint-reports/reprint/internal/base/diag"
	"github.com/reprint-reports/reprint/internal/typeset/pdfpage"
)

// pastedDir holds the images that pages have within them, each named by its hash.
const pastedDir = "pasted-images"

// imageAt returns the image that a page's destination names. One that cannot be shown has no File, and orLink stands for it.
func (r *pageResolver) imageAt(pos diag.Pos, destination string) *Image {
	image := &Image{Pos: pos}
	if pasted, isPasted := strings.CutPrefix(destination, "data:"); isPasted {
		image.File = r.pastedImage(pos, pasted)
		return image
	}
	address := parseAddress(destination)
	image.instead = &Link{Pos: pos, Content: plainText(pos, cmp.Or(strings.Trim(path.Base(address.Path), "./"), address.Host))}
	if address.Scheme != "" || address.Host != "" {
		r.faults.Notef(pos, "an image on another host is shown as a link, as the site asks no other host for anything; save it beside the page to show it")
		r.linkTo(destination, image.instead)
		return image
	}
	file := r.projectFile(pos, r.forWord(r.withImageEnding(r.locate(pos, address.Path))))
	if err := pictureFault(file); err != nil {
		r.complainf(pos, "%v", err)
		image.instead.File = file
	} else {
		image.File = file
	}
	return image
}

// IsPDF reports whether a file is a PDF, by its name.
func IsPDF(name string) bool { return extension(name) == ".pdf" }

// pictureFault says why a file cannot be shown as a picture. A missing file has been reported already.
func pictureFault(file *File) error {
	switch {
	case file == nil || ImageType(file.Path) != "":
		return nil
	case !IsPDF(file.Path):
		return fmt.Errorf("%s is no PNG, JPEG, GIF, WebP, SVG or PDF image", path.Base(file.Path))
	}
	if _, err := pdfpage.Read(file.Data); err != nil {
		return fmt.Errorf("%s cannot be read as a picture: %w", path.Base(file.Path), err)
	}
	return nil
}

// withImageEnding finds the file of an image that is named without its ending, as Pandoc allows.
func (r *pageResolver) withImageEnding(name string) string {
	if !r.isPandoc || ImageType(name) != "" {
		return name
	}
	for _, ending := range []string{"", ".png", ".svg", ".jpg", ".jpeg", ".gif", ".webp", ".pdf"} {
		if r.isFile(name + ending) {
			return name + ending
		}
	}
	return name
}

// forWord gives a Word file, which can show no PDF, the picture of the same name that lies beside one.
func (r *pageResolver) forWord(name string) string {
	if !IsPDF(name) || !r.isFile(name) {
		return name
	}
	for _, ending := range []string{".svg", ".png", ".jpg", ".jpeg"} {
		if twin := strings.TrimSuffix(name, path.Ext(name)) + ending; r.isFile(twin) {
			if r.asksFormat = true; r.target == wordFormat {
				return twin
			}
		}
	}
	return name
}

// pastedImage publishes what follows "data:" in a URL.
func (r *pageResolver) pastedImage(pos diag.Pos, pasted string) *File {
	header, payload, _ := strings.Cut(pasted, ",")
	kind, _, _ := strings.Cut(strings.Replace(strings.ToLower(header), "image/jpg", "image/jpeg", 1), ";")
	if unescaped, err := url.PathUnescape(payload); err == nil {
		payload = unescaped
	}
	data, err := []byte(payload), error(nil)
	if strings.HasSuffix(header, ";base64") {
		data, err = base64.RawStdEncoding.DecodeString(strings.TrimRight(strings.Join(strings.Fields(payload), ""), "="))
	}
	for _, ending := range slices.Sorted(maps.Keys(imageTypes)) {
		if imageTypes[ending] == kind && err == nil {
			return &File{Path: fmt.Sprintf("%s/%.8x%s", pastedDir, sha256.Sum256(data), ending), Data: data}
		}
	}
	r.complainf(pos, "this data: URL holds no PNG, JPEG, GIF, WebP or SVG image")
	return nil
}

// orLink returns the image, or if that cannot be shown, a link to it that reads as its text, or else as its name.
func (i *Image) orLink(text []Inline) Inline {
	if i.File != nil {
		return i
	}
	link := cmp.Or(i.instead, &Link{Pos: i.Pos})
	if text == nil {
		text = plainText(i.Pos, i.Alt)
	}
	if text != nil {
		link.Content = text
	}
	return link
}

// unshown returns what stands for a figure whose image cannot be shown, with the same label and caption.
func (r *pageResolver) unshown(figure *Figure) Block {
	if figure.Caption != nil && figure.Image.Alt == Plain(figure.Caption) {
		figure.Image.Alt = ""
	}
	group := &Group{Float: figure.Float, Blocks: []Block{&Paragraph{figure.Pos, []Inline{figure.Image.orLink(nil)}}}}
	r.addFloat(&group.Float, FigureLabel, "")
	return group
}

// IsDead reports whether a link leads nowhere, so that only its words are shown.
func (l *Link) IsDead() bool {
	return l.URL == "" && l.Page == "" && l.Made == "" && l.File == nil && l.Anchor == ""
}
