package document

import (
	"bytes"
	"cmp"
	"fmt"
	"maps"
	"path"
	"slices"
	"strings"

	"github.com/reprint-reports/reprint/internal/base/diag"
	"github.com/reprint-reports/reprint/internal/base/terms"
	"github.com/reprint-reports/reprint/internal/execute/frozen"
	"github.com/reprint-reports/reprint/internal/execute/shown"
	"github.com/reprint-reports/reprint/internal/execute/shown/hosts"
)

// librariesDir is where the site keeps what Embeds load.
const librariesDir = "libraries"

// Embed is HTML with scripts that a cell showed. On the site it runs in a frame, apart from the page.
// Everywhere else its StandIn takes its place.
type Embed struct {
	Float
	HTML      string
	Libraries map[string]*File // by the names that HTML has for them
	Picture   *File            // nil if none could be made
	Alt       string
	Height    int // in CSS pixels, until its content has one; 0 if unknown

	page string // its Path
}

func (e *Embed) accept(v BlockVisitor) { v.Embed(e) }

func (e *Embed) contents() ([]Wording, []Block) {
	if e.Alt == "" {
		return []Wording{Prose(e.Caption)}, nil
	}
	return []Wording{Prose(e.Caption), Prose(plainText(e.Pos, e.Alt))}, nil
}

// Title names it for those who cannot see it.
func (e *Embed) Title() string {
	return cmp.Or(e.Alt, Plain(e.Caption), e.terms.Say(terms.Interactive))
}

// StandIn returns its picture, or else a link to its place on the site.
func (e *Embed) StandIn() Inline {
	if e.Picture != nil {
		return &Image{Pos: e.Pos, Origin: e.Origin, File: e.Picture, Alt: e.Title()}
	}
	text := e.terms.Say(terms.SeeInteractive)
	if e.Alt != "" {
		text = strings.TrimSuffix(e.Alt, ".") + ". " + text
	}
	return &Link{Pos: e.Pos, Made: HTMLName(e.page), Anchor: e.ID, Content: plainText(e.Pos, text)}
}

// embed resolves a shown.Interactive. Its name is stable within the page, and read takes a path among the step's results.
func (r *pageResolver) embed(pos diag.Pos, origin Origin, name string, output shown.Output, read func(name string) ([]byte, error)) *Embed {
	const pixelsPerInch = 96
	e := &Embed{
		Float: Float{Pos: pos, Origin: origin}, HTML: output.Text(), Libraries: map[string]*File{},
		Height: int(output.Height * pixelsPerInch), page: r.page.Path,
	}
	results := path.Join(ResultsDir, r.step)
	load := func(name string) *File {
		file, err := r.publish(path.Join(r.page.Pos.File, r.step, name), path.Join(results, name), func() ([]byte, error) {
			data, err := read(name)
			return frozen.LF(data), err
		})
		r.faults.Add(pos, err)
		return file
	}
	for _, library := range output.Libraries {
		if file := load(path.Join(shown.LibraryDir, library.Name)); file != nil {
			e.Libraries[library.Name] = file
		}
	}
	if output.File != nil {
		e.Picture = load(path.Join(shown.Dir, output.File.Name))
	}
	if wanted := hosts.In(e.HTML); wanted != nil {
		r.faults.Notef(pos, "this interactive figure needs %s; the site asks no other host until a reader agrees", strings.Join(wanted, ", "))
	}
	r.addFloat(&e.Float, FigureLabel, words("figure", name))
	r.embeds = append(r.embeds, e)
	return e
}

// settleEmbeds gives each library its one place on the site, and tells of the figures that a PDF can only link to.
func (whole *resolver) settleEmbeds() {
	var shelves shelves
	for _, r := range whole.pages {
		for _, e := range r.embeds {
			shelves.place(e.Libraries)
			if e.Picture == nil && whole.editions.pages[r.page.Path] {
				whole.faults.Notef(e.Pos, "the PDF has a link in place of this interactive figure, as no picture of it could be made"+
					" (in Python, Plotly makes one with kaleido, and Altair with vl-convert-python)")
			}
		}
	}
}

// shelves are folders of libraries. There is a second only if two pages have different files under one name.
type shelves []map[string]*File

// place moves files to the first shelf that has no others under their names.
// Those of one folder stay together, as they may name each other.
func (s *shelves) place(files map[string]*File) {
	byFolder := map[string][]string{}
	for name := range files {
		folder, _, _ := strings.Cut(name, "/")
		byFolder[folder] = append(byFolder[folder], name)
	}
	for _, folder := range slices.Sorted(maps.Keys(byFolder)) {
		names := byFolder[folder]
		at := slices.IndexFunc(*s, func(shelf map[string]*File) bool {
			return !slices.ContainsFunc(names, func(name string) bool {
				return shelf[name] != nil && !bytes.Equal(shelf[name].Data, files[name].Data)
			})
		})
		if at < 0 {
			at, *s = len(*s), append(*s, map[string]*File{})
		}
		shelf, dir := (*s)[at], librariesDir
		if at > 0 {
			dir = fmt.Sprintf("%s-%d", librariesDir, at+1)
		}
		for _, name := range names {
			shelf[name] = cmp.Or(shelf[name], &File{Path: path.Join(dir, name), Data: files[name].Data})
			files[name] = shelf[name]
		}
	}
}
