package project

import (
	"cmp"
	"io/fs"
	"path"
	"slices"
	"strings"

	"github.com/bmatcuk/doublestar/v4"

	"github.com/reprint-reports/reprint/internal/base/diag"
	"github.com/reprint-reports/reprint/internal/project/meta"
)

// Chapter is a file of a book, named from the folder of pages.
type Chapter struct {
	Written
	IsPart     bool // it only introduces the chapters that follow
	IsAppendix bool
}

// IsBook reports whether the shared settings make the pages chapters.
func (p *Project) IsBook() bool { return len(p.Chapters) > 0 }

// IsBookdown reports whether the book is bookdown's, where each top heading starts a chapter, and not each file.
func (p *Project) IsBookdown() bool { return p.IsBook() && p.Shared.Get("book") == nil }

// ChapterAt returns the chapter whose page has the given Address, or nil.
func (p *Project) ChapterAt(address string) *Chapter {
	stem := strings.TrimSuffix(address, ".md") // a quick look, as each page of a long book asks
	i := slices.IndexFunc(p.Chapters, func(chapter Chapter) bool {
		return strings.HasPrefix(chapter.Text, stem) && Address(chapter.Text) == address
	})
	if i < 0 {
		return nil
	}
	return &p.Chapters[i]
}

// addChapters takes the files of a list in order, with those of its parts.
func (p *Project) addChapters(entries *meta.Node, areAppendices bool) {
	for _, entry := range entries.Items() {
		if file := cmp.Or(entry.Get("href"), entry.Get("file"), entry.Get("part"), entry); IsDocument(file.Text()) {
			name := Written{path.Join(".", file.Text()), file.Pos}
			p.Chapters = append(p.Chapters, Chapter{name, entry.Get("part") != nil, areAppendices})
		}
		p.addChapters(entry.Get("chapters"), areAppendices)
	}
}

func (p *Project) readQuartoBook() {
	p.addChapters(p.Shared.Get("book", "chapters"), false)
	p.addChapters(p.Shared.Get("book", "references"), false)
	p.addChapters(p.Shared.Get("book", "appendices"), true)
}

const bookdownIndex = "index.Rmd"

// readBookdown takes what bookdown does: the book's settings from its first page, and every .Rmd unless they are listed.
func (p *Project) readBookdown(settings, formats *meta.Node) {
	top := diag.Pos{File: path.Join(p.ContentDir(), bookdownIndex), Line: 1}
	text, _ := ReadText(p.FS, top.File)
	yaml, _, _ := strings.Cut(text, "\n---")
	front, _ := meta.Parse(top, yaml) // the page reports its faults
	if settings == nil && !strings.HasPrefix(front.Get("site").Text(), "bookdown") {
		return
	}
	p.Shared = settings.Over(formats.Under("output")).Over(front.Only("title", "author", "description", "bibliography", "csl", "lang", "output"))
	listed := cmp.Or(settings.Get("rmd_files", "html"), settings.Get("rmd_files"))
	if !slices.Contains(listed.Texts(), bookdownIndex) && text != "" {
		p.Chapters = []Chapter{{Written: Written{bookdownIndex, top}}}
	}
	if p.addChapters(listed, false); listed != nil {
		return
	}
	folders := []string{"."}
	if subfolders := settings.Get("rmd_subdir"); subfolders.IsTrue() {
		folders = []string{"**"}
	} else if !subfolders.IsFalse() {
		folders = append(folders, subfolders.Texts()...)
	}
	content, _ := fs.Sub(p.FS, p.ContentDir()) // that name is valid
	for _, folder := range folders {
		for _, name := range chapterFiles(content, folder) {
			p.Chapters = append(p.Chapters, Chapter{Written: Written{name, top}})
		}
	}
}

func chapterFiles(content fs.FS, folder string) []string {
	names, _ := doublestar.Glob(content, path.Join(folder, "*.[Rr]md"), doublestar.WithNoFollow()) // a bad pattern matches nothing
	slices.Sort(names)
	return slices.DeleteFunc(names, func(name string) bool {
		return name == bookdownIndex || Hidden(name) || strings.Contains("/"+name, "/_") || strings.EqualFold(path.Base(name), "readme.rmd")
	})
}
