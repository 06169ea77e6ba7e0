package site

import (
	"bytes"
	"cmp"
	"fmt"
	"html/template"
	"path"
	"slices"
	"strings"

	"github.com/reprint-reports/reprint/internal/base/diag"
	"github.com/reprint-reports/reprint/internal/document"
)

// View is what templates/page.html is given. Its URLs are relative to the page, unless they say otherwise.
type View struct {
	Site, Language string
	Root           string // the way to the site's root, such as "../"
	Name           string // the title as plain text
	Logo           string
	Colors         string // the project's own for charts, with spaces between
	Description    string
	Authors, Date  string // the names alone; Byline has their marks too
	Keywords       string
	Categories     string
	Wide           bool

	Title, Subtitle, Abstract, Contents, Body template.HTML
	Byline, AuthorNotes, KeywordLine          template.HTML

	Styles, Scripts  []string
	Nav, FolderNav   []*Link
	Previous, Next   *Link
	Twin, Provenance string
	Sidebar          Menu
	Footer           []template.HTML
	PDF, Word, Feed  string // of this page, if it has them

	Address, Preview string // absolute, and set only if the project has a url

	speaker
	page *page
}

// Asset publishes a file of assets/ and returns its URL.
func (v *View) Asset(name string) string {
	name = path.Join(document.AssetsDir, name)
	v.page.use(diag.Pos{File: v.page.pageTemplate.Name()}, name)
	return v.page.url.to(name)
}

func (p *page) writeHTML(graph template.HTML, buffers *buffers) {
	buffers.body.Reset()
	w := &htmlWriter{page: p, Buffer: &buffers.body, noted: map[*document.Note]bool{}}
	view := &View{
		Site: p.title, Language: cmp.Or(p.Language, p.language()), Root: p.url.root, Name: cmp.Or(p.TabTitle, document.Plain(p.Title)),
		Categories:  strings.Join(p.Categories, ", "),
		Description: cmp.Or(p.description, p.project.Description), Authors: strings.Join(p.Authors, ", "), Date: p.Date, Wide: p.Wide,
		Nav: p.bar(p.navigation.folders["."]), Twin: p.url.to(p.Path), Address: p.absolute(document.HTMLName(p.Path)),
		Previous: p.link(p.navigation.beside[p.Path].previous), Next: p.link(p.navigation.beside[p.Path].next), page: p,
	}
	view.Logo, view.Colors = p.logoFrom(p.url), strings.Trim(fmt.Sprint(p.project.Colors), "[]")
	view.Title = w.capture(func() { w.numbered(p.Number, p.Title) })
	view.Subtitle = w.capture(func() { w.inlines(p.Subtitle) })
	view.Abstract = w.capture(func() { w.blocks(p.Abstract) })
	view.speaker, view.Keywords = speaker{p.Terms}, strings.Join(p.Keywords, ", ")
	view.Byline = w.capture(func() { w.inlines(p.AuthorLine()) })
	view.AuthorNotes = w.capture(func() { w.blocks(p.AuthorNotes) })
	view.KeywordLine = w.capture(func() { w.inlines(p.KeywordLine()) })
	view.Body = graph + w.capture(w.body) + scriptTerms(p.Terms)
	if p.Contents {
		view.Contents = w.capture(w.contents)
	}
	if folder := path.Dir(p.Path); folder != "." {
		view.FolderNav = p.bar(p.navigation.folders[folder])
	}
	if p.hasProvenance() {
		view.Provenance = p.url.to(document.ProvenanceFile)
	}
	w.showMenus(view)
	for _, name := range p.navigation.editionsOf[p.Path] {
		if path.Ext(name) == ".pdf" {
			view.PDF = p.url.to(name)
		} else {
			view.Word = p.url.to(name)
		}
	}
	if p.Feed != nil {
		p.writeFeed()
		view.Feed = p.url.to(document.FeedName(p.Path))
	}
	if p.Preview != nil {
		p.preview = p.Preview.Path
		p.publish(p.Pos, p.Preview.Path, p.Preview.Data)
	}
	if p.preview != "" {
		view.Preview = p.absolute(p.preview)
	}
	w.need(p.Pos, p.styles...)
	for _, name := range w.needs {
		if path.Ext(name) == ".css" {
			view.Styles = append(view.Styles, p.url.to(name))
		} else {
			view.Scripts = append(view.Scripts, p.url.to(name))
		}
	}
	p.keep(document.HTMLName(p.Path), &buffers.whole, func(out *bytes.Buffer) {
		p.faults.Add(diag.Pos{File: p.pageTemplate.Name()}, p.pageTemplate.fill(out, view, len(view.Body)+len(view.Abstract)+len(view.Contents)))
	})
}

// summary returns the page's description, or else its first sentence if no result can change that.
func (p *page) summary() string {
	if p.Description != "" {
		return p.Description
	}
	for _, block := range slices.Concat(p.Abstract, p.Blocks[:min(len(p.Blocks), 2)]) {
		if paragraph, ok := block.(*document.Paragraph); ok {
			if sentences := p.cutter.Sentences(paragraph.Content); len(sentences) > 0 && document.Plain(sentences[0]) == document.Fixed(sentences[0]) {
				return document.Plain(sentences[0])
			}
			break
		}
	}
	return ""
}
