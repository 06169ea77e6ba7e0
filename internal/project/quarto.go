package project

import (
	"cmp"
	"io/fs"
	"net/url"
	"path"
	"slices"
	"strings"

	"github.com/reprint-reports/reprint/internal/base/diag"
	"github.com/reprint-reports/reprint/internal/project/meta"
)

// readShared reads the project file of Quarto, R Markdown or bookdown, which gives what ours leaves open.
// Every build reads it, since a copy would go stale.
func (p *Project) readShared(faults *diag.List) {
	read := func(name string) *meta.Node {
		name = path.Join(p.ContentDir(), name)
		settings, err := ReadSettings(p.FS, name)
		faults.Add(diag.Pos{File: name + ".yml"}, err)
		p.Unreadable = p.Unreadable || err != nil && settings == nil
		return settings
	}
	if p.Shared = read(QuartoFile); p.Shared != nil {
		top := p.Shared.Pos
		for _, profile := range p.Profiles() {
			p.Shared = read(QuartoFile + "-" + profile).Over(p.Shared)
		}
		p.Shared.Pos = top
		p.readQuartoBook()
	} else if p.Shared = read(siteFile); p.Shared == nil {
		p.readBookdown(read(bookdownFile), read(formatsFile))
	}
	about := p.About()
	p.Title = cmp.Or(p.Title, titleText(about.Get("title")), titleText(about.Get("navbar", "title")), titleText(about.Get("sidebar", "title")))
	p.Description = cmp.Or(p.Description, about.Get("description").Text(), about.Get("subtitle").Text())
	if address := about.Get("site-url").Text(); p.URL == "" && isWebAddress(address) {
		p.URL = address
	}
	p.takeSharedLogo()
	p.Language = cmp.Or(p.Language, p.Shared.Get("lang").Text())
	if !slices.ContainsFunc(p.Pages, func(pattern Written) bool { return !strings.HasPrefix(pattern.Text, "!") }) {
		p.Pages = append(p.sharedPages(), p.Pages...) // a list that only leaves pages out adds none
	}
}

// Profiles lists those that Quarto applies when it is asked for none.
func (p *Project) Profiles() []string {
	profile := p.Shared.Get("profile")
	profiles, groups := profile.Get("default").Texts(), profile.Get("group").Items()
	if len(groups) > 0 && !groups[0].IsList() {
		groups = []*meta.Node{profile.Get("group")}
	}
	for _, group := range groups {
		names := group.Texts()
		if len(names) > 0 && !slices.ContainsFunc(names, func(name string) bool { return slices.Contains(profiles, name) }) {
			profiles = append(profiles, names[0])
		}
	}
	return profiles
}

// About returns the part of the shared settings that describes the site or the book as a whole.
func (p *Project) About() *meta.Node {
	return cmp.Or(p.Shared.Get("book"), p.Shared.Get("website"), p.Shared)
}

func (p *Project) sharedPages() (patterns []Written) {
	for _, chapter := range p.Chapters {
		patterns = append(patterns, chapter.Written)
	}
	if p.IsBook() {
		return patterns
	}
	if p.Shared != nil && strings.HasPrefix(path.Base(p.Shared.Pos.File), siteFile) {
		return []Written{{Text: "./*.{Rmd,rmd,md}", Pos: p.Shared.Pos}} // R Markdown's sites have no folders
	}
	for _, pattern := range p.Shared.Get("project", "render").Items() {
		patterns = append(patterns, WrittenAt(pattern))
	}
	return patterns
}

// outputFolders are those to which other tools render, or in which they keep what they have computed.
var outputFolders = strings.Fields("_site _book _manuscript _freeze _bookdown_files .quarto .jupyter_cache")

// IsOutput reports whether a name lies in a folder that builds write, or that another tool does.
func (p *Project) IsOutput(name string) bool {
	below, ok := p.InContent(name)
	if p.Generated(name) || !ok || !p.IsShared() {
		return p.Generated(name)
	}
	top, _, _ := strings.Cut(below, "/")
	return slices.Contains(outputFolders, top) || strings.HasPrefix(below+"/", path.Clean(p.OthersOutput())+"/")
}

// IsRendering reports whether a name is what another tool leaves beside a document, such as a.html and a_files/b.js for a.qmd.
func (p *Project) IsRendering(name string) bool {
	for _, mark := range []string{".html/", ".pdf/", "_files/", "_cache/"} {
		stem, _, found := strings.Cut(name+"/", mark)
		if found && p.IsShared() && slices.ContainsFunc([]string{".qmd", ".Rmd", ".rmd", ".ipynb"}, func(ending string) bool {
			_, err := fs.Stat(p.FS, stem+ending)
			return err == nil
		}) {
			return true
		}
	}
	return false
}

// OthersOutput returns the folder to which the other tool renders, from the folder of pages, or "".
func (p *Project) OthersOutput() string {
	return cmp.Or(p.Shared.Get("project", "output-dir"), p.Shared.Get("output_dir")).Text()
}

// titleText reads a title that may be switched off.
func titleText(title *meta.Node) string {
	if _, isSwitch := title.Bool(); isSwitch {
		return ""
	}
	return title.Text()
}

func isWebAddress(text string) bool {
	address, err := url.Parse(text)
	return err == nil && address.Host != "" && (address.Scheme == "http" || address.Scheme == "https")
}

// InPlace returns the project that a folder of documents is once its project file says "content: .", and chooses any pages.
func InPlace(fsys fs.FS, pages ...Written) (*Project, error) {
	p := &Project{FS: fsys, Content: Written{Text: "."}, Pages: pages}
	var faults diag.List
	p.readShared(&faults)
	p.readCredits(nil, &faults)
	return p, faults.Err()
}
