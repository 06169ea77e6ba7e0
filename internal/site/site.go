// Package site renders a resolved report as the files of a static site: HTML pages, their Markdown
// twins, the data and assets that they use, a search index and the provenance page.
//
// Every URL is relative but those of the 404 page, and every file keeps one sentence, row or point a line.
package site

import (
	"bytes"
	"cmp"
	"html/template"
	"io/fs"
	"slices"
	"strings"
	"sync"

	"github.com/reprint-reports/reprint/compute/parallel"
	"github.com/reprint-reports/reprint/internal/base/diag"
	"github.com/reprint-reports/reprint/internal/base/filename"
	"github.com/reprint-reports/reprint/internal/document"
	"github.com/reprint-reports/reprint/internal/document/results"
	"github.com/reprint-reports/reprint/internal/execute/frozen"
	"github.com/reprint-reports/reprint/internal/project"
)

// Render returns the site's files by path, but for the editions. The theme holds templates/ and assets/.
func Render(p *project.Project, set *results.Set, report *document.Report, theme fs.FS) (map[string][]byte, error) {
	s := newSite(p, set, report, theme)
	if err := s.faults.Err(); err != nil {
		return nil, err
	}

	pages := make([]*page, len(s.navigation.pages))
	buffers := make([]buffers, parallel.Workers())
	parallel.For(len(pages), func(worker, i int) {
		p.GiveWay()
		pages[i] = s.render(s.navigation.pages[i], "", &buffers[worker])
	})
	if s.hasProvenance() {
		provenance := s.provenancePage(pages)
		pages = append(pages, s.render(provenance, s.graph(), &buffers[0]))
	}
	s.addSiteFiles(pages)
	s.addFilesOf(pages, report)
	s.addAliases(pages)
	s.addFrontPage()
	for _, edition := range p.Editions() {
		if s.files[edition.Name] != nil {
			s.faults.Addf(edition.Pos, "%s is also a file that a page links to; rename one of them", edition.Name)
		}
	}
	return s.files, s.faults.Err()
}

func newSite(p *project.Project, set *results.Set, report *document.Report, theme fs.FS) *site {
	s := &site{project: p, results: set, theme: theme, files: map[string][]byte{}, assets: map[string]diag.Pos{}}
	s.pageTemplate = s.readLayout("templates/page.html")
	s.navigation = newNavigation(p, report)
	s.title = cmp.Or(p.Title, document.Plain(s.navigation.home.Title))
	s.logo = s.addLogo()
	if _, err := fs.Stat(theme, customStyles); err == nil {
		s.styles = []string{customStyles}
	}
	return s
}

// addFilesOf adds those of some pages, with the resources and the assets in use.
func (s *site) addFilesOf(pages []*page, report *document.Report) {
	for _, page := range pages {
		for _, file := range page.files {
			s.add(file)
		}
	}
	for _, file := range report.Resources {
		s.add(output{diag.Pos{File: file.Path}, file.Path, file.Data})
	}
	s.addAssets()
}

// addFrontPage makes the only page the front page too.
func (s *site) addFrontPage() {
	if home := s.navigation.home.Path; home != document.IndexPage {
		s.files[document.IndexPage], s.files[document.HTMLName(document.IndexPage)] = s.files[home], s.files[document.HTMLName(home)]
	}
}

// site holds what the pages share.
type site struct {
	project      *project.Project
	results      *results.Set
	theme        fs.FS
	title, logo  string
	styles       []string // the project's own, for every page
	pageTemplate *layout
	navigation   *navigation

	files  map[string][]byte
	shards sync.Map // a Datum's Path to func() []byte
	faults diag.List

	mutex  sync.Mutex
	assets map[string]diag.Pos // those in use, each with the first place that asks for it
}

// output is a file of the site, with the place that gave rise to it.
type output struct {
	pos  diag.Pos
	name string
	data []byte
}

func (s *site) add(file output) {
	if other, taken := s.files[file.name]; taken && !bytes.Equal(other, file.data) {
		s.faults.Addf(file.pos, "the site would have two different files named %s; rename one of their sources", file.name)
	}
	s.files[file.name] = file.data
}

func (s *site) hasProvenance() bool { return document.HasProvenance(s.project) }

// buffers are reused from page to page by one worker.
type buffers struct {
	body, whole bytes.Buffer
	cutter      document.Cutter
}

// page is a page on its way to the site.
type page struct {
	*site
	*document.Page
	url    urls
	cutter *document.Cutter // its worker's

	description string
	files       []output
	sources     []string // the steps and data that it shows
	index       []byte   // its part of the search index
	preview     string   // the first image that a link preview can show
}

// render makes a page's files. The graph, if any, goes above its blocks.
func (s *site) render(source *document.Page, graph template.HTML, buffers *buffers) *page {
	p := &page{site: s, Page: s.navigation.withList(source), url: s.urlsFrom(source.Path), cutter: &buffers.cutter}
	p.description = p.summary()
	p.writeHTML(graph, buffers)
	p.keep(p.Path, &buffers.whole, p.writeTwin)
	buffers.whole.Reset()
	p.writeIndex(&buffers.whole)
	p.index = bytes.Clone(buffers.whole.Bytes())
	slices.Sort(p.sources)
	p.sources = slices.Compact(p.sources)
	return p
}

// keep publishes what write puts in the buffer.
func (p *page) keep(name string, buffer *bytes.Buffer, write func(*bytes.Buffer)) {
	buffer.Reset()
	write(buffer)
	p.publish(p.Pos, name, bytes.Clone(buffer.Bytes()))
}

// publish adds a file to the site and returns its URL from this page.
func (p *page) publish(pos diag.Pos, name string, data []byte) string {
	p.files = append(p.files, output{pos, name, data})
	return p.url.to(name)
}

// beside returns the name of a file that belongs to something on this page.
func (p *page) beside(label document.Label, ending string) string {
	stem := label.ID
	if filename.CheckPart(stem) != nil { // an id such as fig:one or con is fit for an anchor alone
		stem = "id-" + frozen.Hash([]byte(stem))[:hashDigits]
	}
	return strings.TrimSuffix(p.Path, ".md") + "_files/" + stem + ending
}
