// Package project reads and checks reprint.yaml and the files that it includes.
package project

import (
	"encoding/json"
	"io/fs"
	"slices"
	"sync"
	"time"

	"github.com/reprint-reports/reprint/compute/sheet"
	"github.com/reprint-reports/reprint/internal/base/diag"
	"github.com/reprint-reports/reprint/internal/base/terms"
	"github.com/reprint-reports/reprint/internal/base/value"
	"github.com/reprint-reports/reprint/internal/project/meta"
)

// The places that every project has in common.
const (
	FileName       = "reprint.yaml"
	DefaultContent = "content"
	FrozenDir      = "compute/frozen"
	DefaultSite    = "public"
	OwnDir         = "_reprint" // for our templates/ and assets/, where the pages fill the project
	StateDir       = ".reprint"
	SiteList       = ".reprint-files" // in each folder that holds a built site
)

// Project is what the author declared. Its lists keep the author's order.
type Project struct {
	FS fs.FS `yaml:"-"`

	Content Written       `yaml:"content"` // see ContentDir
	Mounts  []Written     `yaml:"mounts"`  // more folders of pages, which keep their names in the site
	Site    Written       `yaml:"site"`    // see SiteDir
	Pages   []Written     `yaml:"pages"`   // patterns that choose among the files of the folder of pages
	Ignore  []string      `yaml:"ignore"`  // keys of other tools that are not to be read
	Execute *value.Record `yaml:"execute"` // defaults for cells

	// Shared is the project file of Quarto, R Markdown or bookdown, if the folder of pages has one.
	Shared *meta.Node `yaml:"-"`
	// Chapters are the pages in order, if Shared makes a book of them.
	Chapters []Chapter `yaml:"-"`
	// Execution is Execute, in the form of a page's own.
	Execution *meta.Node `yaml:"-"`
	// Lacking says that a fault in YAML may have cost it a declaration, so that an unknown name only echoes that.
	Lacking bool `yaml:"-"`
	// Unreadable says that one of its files is no YAML at all, so that any other fault may be an echo.
	Unreadable bool `yaml:"-"`

	Title        string    `yaml:"title"`
	Description  string    `yaml:"description"`
	URL          string    `yaml:"url"`
	Language     string    `yaml:"language"`
	Logo         Written   `yaml:"logo"`
	Colors       []Color   `yaml:"colors"` // of charts' series
	Paper        Paper     `yaml:"paper"`
	Seed         int       `yaml:"seed"`
	Nav          []Written `yaml:"nav"`           // pages, by their Address
	Fonts        []Written `yaml:"fonts"`         // TrueType files for the PDF
	Bibliography []Written `yaml:"bibliography"`  // BibTeX or CSL files
	CSL          Written   `yaml:"csl"`           // a style's file, or its name
	ReferenceDoc Written   `yaml:"reference-doc"` // the template of the Word files
	Include      []Written `yaml:"include"`

	CommitSite *bool  `yaml:"commit-site"` // see CommitsSite
	Repository string `yaml:"repository"`  // see CodeFolder
	ShowCode   bool   `yaml:"show-code"`   // on the page of provenance

	// Credits are read from these two keys, and Author has their names.
	WrittenAuthor       value.Any    `yaml:"author"`
	WrittenAffiliations value.Any    `yaml:"affiliations"`
	Credits             meta.Credits `yaml:"-"`
	Author              []string     `yaml:"-"`

	WrittenMacros value.Any `yaml:"macros"`
	Macros        []Written `yaml:"-"` // TeX that defines those of every page

	OwnTerms    map[string]string `yaml:"terms"` // in place of the words that we add
	Terms       *terms.Set        `yaml:"-"`     // in the Language. A page has its own
	sharedTerms []*meta.Node

	Store Store `yaml:"store"`
	// ReadStored is set by whoever opens the project, if large results are to be read.
	ReadStored StoredReader `yaml:"-"`

	Parts `yaml:",inline"`

	urgent *sync.RWMutex
}

// GiveWayTo has the work on the project's pages wait while a lock is held.
func (p *Project) GiveWayTo(urgent *sync.RWMutex) { p.urgent = urgent }

// GiveWay is called before the work on each page.
func (p *Project) GiveWay() {
	if p.urgent != nil {
		p.urgent.RLock()
		defer p.urgent.RUnlock()
	}
}

// Parts is what an included file may declare too. Its paths are relative to the project, not to that file.
type Parts struct {
	Data      []*Data     `yaml:"data,named"`
	External  []*External `yaml:"external,named"`
	Steps     []*Step     `yaml:"steps,named"`
	Marks     []*Mark     `yaml:"marks,named"`
	PDFs      []*Edition  `yaml:"pdf,named"`
	WordFiles []*Edition  `yaml:"docx,named"`
}

// Written is a piece of an author's text, such as a path, an expression or a caption, with its place.
type Written struct {
	Text string
	Pos  diag.Pos
}

// Texts returns the pieces without their places.
func Texts(pieces []Written) []string {
	texts := make([]string, len(pieces))
	for i, piece := range pieces {
		texts[i] = piece.Text
	}
	return texts
}

// Declared is the name under which the author declared a step, a mark or the like, with its place.
type Declared struct {
	Name string
	Pos  diag.Pos
}

// Data is a file that pages can cite with no step.
type Data struct {
	Declared
	File           string `yaml:"file,shorthand"`
	sheet.Settings `yaml:",inline"`
}

// External is data outside the project, which is never committed.
type External struct {
	Declared
	Paths []string `yaml:"paths,shorthand"` // files, folders or globs
}

// Step is one computation: a command (Run) or a built-in (Uses).
type Step struct {
	Declared
	About     string                `yaml:"about"`
	Run       string                `yaml:"run"`
	Uses      string                `yaml:"uses"`
	Inputs    []Written             `yaml:"inputs"`
	Needs     []Written             `yaml:"needs"`
	Params    *value.Record         `yaml:"params"`
	Each      *Each                 `yaml:"each"`
	By        []Written             `yaml:"by"`    // the columns of Each that are keys
	Types     map[string]sheet.Type `yaml:"types"` // of its tables' columns, as COLUMN or TABLE.COLUMN
	Tolerance *float64              `yaml:"tolerance"`
	Unseal    string                `yaml:"unseal"` // the reason for reading sealed data
	Refresh   Refresh               `yaml:"refresh"`
	Timeout   time.Duration         `yaml:"timeout"`
	CPUs      int                   `yaml:"cpus"`
	Memory    Size                  `yaml:"memory"`

	// Script is set when the step's code is a block in a page.
	Script *Script `yaml:"-"`
	// Page is set when the step is a page's cells. Run then names their engine.
	Page *PageCode `yaml:"-"`
	// Branch is set when the step is one of a sweep's, which Project.Steps does not list.
	Branch *Branch `yaml:"-"`
}

// Dir returns the folder of the project in which the step runs.
func (s *Step) Dir() string {
	if s.Page == nil {
		return "."
	}
	return s.Page.Script.Dir
}

// Script is the code of an inline step, and the name of the file from which its command reads it.
type Script struct{ File, Code string }

// DefaultTolerance is the relative difference within which results count as the same.
const DefaultTolerance = 1e-9

// Within returns the step's tolerance.
func (s *Step) Within() float64 {
	if s.Tolerance == nil {
		return DefaultTolerance
	}
	return *s.Tolerance
}

// ParamsJSON returns the parameters as the step receives them.
func (s *Step) ParamsJSON() json.RawMessage {
	if s.Params == nil {
		return json.RawMessage("{}")
	}
	data, _ := value.JSON(s.Params) // what YAML holds, JSON can
	return data
}

// Edition is one file, such as a PDF, that is made of pages of content/, in order. Its Name is its path in the site.
type Edition struct {
	Declared
	Pages  []Written `yaml:"pages,shorthand"`
	Layout `yaml:",inline"`
	// ReferenceDoc is the template of a Word file.
	ReferenceDoc Written `yaml:"reference-doc"`
	// OfPage is set if one page asks for it as another format of itself.
	OfPage bool `yaml:"-"`
}

// Editions returns those of every format. Only what writes a format reads that format's own list.
func (p *Project) Editions() []*Edition { return slices.Concat(p.PDFs, p.WordFiles) }

func (d Declared) declared() Declared { return d }

func find[T interface{ declared() Declared }](entries []T, name string) (found T) {
	for _, entry := range entries {
		if entry.declared().Name == name {
			return entry
		}
	}
	return found
}

// Names returns the names of steps, marks or the like.
func Names[T interface{ declared() Declared }](entries []T) []string {
	names := make([]string, len(entries))
	for i, entry := range entries {
		names[i] = entry.declared().Name
	}
	return names
}

// Step returns the step with that name, or nil.
func (p *Project) Step(name string) *Step { return find(p.Steps, name) }

// Mark returns the mark with that name, or nil.
func (p *Project) Mark(name string) *Mark { return find(p.Marks, name) }

// ExternalNamed returns the external input with that name, or nil.
func (p *Project) ExternalNamed(name string) *External { return find(p.External, name) }
