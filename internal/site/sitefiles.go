package site

import (
	"bytes"
	"cmp"
	"fmt"
	"slices"

	"github.com/reprint-reports/reprint/internal/base/terms"
	"github.com/reprint-reports/reprint/internal/document"
)

// addSiteFiles adds the files that are about the whole site.
func (s *site) addSiteFiles(pages []*page) {
	listed := slices.DeleteFunc(slices.Clone(pages), func(p *page) bool { return p.Path == notFoundPath })
	if len(listed) == len(pages) {
		s.addNotFound()
	}
	s.files[searchIndexFile] = searchIndex(listed)
	s.files[document.SummaryFile] = listed[0].summaryFile(listed)
	s.files[".nojekyll"] = []byte{} // or GitHub Pages would turn each twin into a rival of its page
	if s.project.URL != "" {
		s.files["sitemap.xml"] = s.sitemap(listed)
	}
}

func (s *site) language() string { return cmp.Or(s.project.Language, "en") }

// provenanceLanguage returns that of the page on provenance, whose sentences are not translated.
func (s *site) provenanceLanguage() string {
	if terms.Base(s.language()) == "en" {
		return s.language()
	}
	return "en"
}

// summaryFile returns llms.txt, which lists the twins. It is written from the home page p.
func (p *page) summaryFile(pages []*page) []byte {
	w := twinWriter{p, new(bytes.Buffer)}
	w.line("# ", text(p.title), "")
	if about := cmp.Or(p.project.Description, p.description); about != "" {
		w.line("\n> ", text(about), "")
	}
	w.WriteString("\n## Pages\n\n")
	for _, page := range pages {
		entry := []document.Inline{&document.Link{URL: cmp.Or(p.absolute(page.Path), escapePath(page.Path)), Content: linkTo(page.Page).Content}}
		if page.description != "" {
			entry = append(entry, text(": "+page.description)...)
		}
		w.line("- ", entry, "")
	}
	return w.Bytes()
}

func (s *site) sitemap(pages []*page) []byte {
	out := []byte(`<?xml version="1.0" encoding="UTF-8"?>` + "\n" + `<urlset xmlns="http://www.sitemaps.org/schemas/sitemap/0.9">` + "\n")
	for _, page := range pages {
		out = fmt.Appendf(out, "<url><loc>%s</loc></url>\n", textEscaper.Replace(s.absolute(document.HTMLName(page.Path))))
	}
	return append(out, "</urlset>\n"...)
}
