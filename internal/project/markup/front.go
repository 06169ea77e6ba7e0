package markup

import (
	"cmp"
	"errors"
	"slices"
	"strings"
	"time"

	"github.com/reprint-reports/reprint/internal/base/diag"
	"github.com/reprint-reports/reprint/internal/base/terms"
	"github.com/reprint-reports/reprint/internal/project"
	"github.com/reprint-reports/reprint/internal/project/cells"
	"github.com/reprint-reports/reprint/internal/project/meta"
)

// FrontMatter is the YAML between two lines of --- at the top of a page. Each Written but Nav's holds Markdown.
type FrontMatter struct {
	Title       project.Written   `yaml:"title"`
	Subtitle    project.Written   `yaml:"subtitle"`
	Author      []string          `yaml:"author"`
	Date        string            `yaml:"date"`
	Abstract    project.Written   `yaml:"abstract"`
	Description project.Written   `yaml:"description"`
	Label       string            `yaml:"label"`
	Order       int               `yaml:"order"`
	Nav         []project.Written `yaml:"nav"`
	Contents    *bool             `yaml:"toc"`
	Numbered    *bool             `yaml:"numbered"`
	Wide        bool              `yaml:"wide"`

	Borrowed `yaml:"-"`

	Credits meta.Credits `yaml:"-"` // the Author in full
	Terms   *terms.Set   `yaml:"-"`

	// Cells says how the page's cells run, with the defaults of its folders and its project filled in.
	Cells cells.Settings `yaml:"-"`
	// Step has the keys of their step that the page gives. Its Name is "" unless the page has step:.
	Step project.Step `yaml:"-"`

	// Unreadable says that it is no YAML, so that what the page then lacks only echoes that.
	Unreadable bool `yaml:"-"`

	text       string       // the page's own YAML
	layers     []*meta.Node // the settings of its project and its folders, then its own
	passedOver []project.Written
	typed      struct{ contents, numbered *bool } // before the layers were applied
}

// Borrowed holds what the keys of Quarto and R Markdown say beyond ours. Its files are named from the project's folder.
type Borrowed struct {
	Day          time.Time // the Date, if that is one
	DateFormat   string    // one of Quarto's styles or patterns
	Language     string
	PageTitle    string // for the browser's tab
	Image        project.Written
	Categories   []string
	Keywords     []string
	Macros       []project.Written // TeX that defines them
	Headers      []string          // TeX for the head of another tool's output, which may define some too
	Thanks       project.Written
	Aliases      []project.Written
	Draft        bool
	AsPDF        bool // one of its formats is PDF
	AsWord       bool
	ReferenceDoc project.Written // the template of its Word file
	Bibliography []project.Written
	References   []*meta.Node    // works in CSL's form
	CSL          project.Written // a style's file, or its name
	NoCite       []project.Written
	Listings     []*meta.Node
	Resources    []*meta.Node      // lists of files to publish
	Sidebar      *meta.Node        // false, or the id of one
	About        *meta.Node        // set if the page presents a person, with the Image and some links
	Cover        *meta.Node        // a book's image
	ByChapter    bool              // numbers start with that of the top heading
	NumberDepth  int               // the deepest heading with a number, or 0 for all
	Before       []project.Written // Markdown for the top of the page
	After        []project.Written
}

// Setting returns what the page, or else its folders or its project, gives for a key such as "book.title". It is nil if none does.
func (m *FrontMatter) Setting(dotted string) *meta.Node {
	layers := m.layers
	if layers == nil {
		own, _ := meta.Parse(diag.Pos{Line: 2}, m.text) // its faults were reported
		layers = []*meta.Node{own}
	}
	for _, layer := range slices.Backward(layers) {
		if found := cmp.Or(formatOptions(layer).Find(dotted), layer.Find(dotted)); found != nil {
			return found
		}
	}
	return nil
}

// Meta returns a Setting as Markdown, and whether there is one.
func (m *FrontMatter) Meta(dotted string) (string, bool) {
	setting := m.Setting(dotted)
	switch {
	case setting != nil && dotted == "date":
		return m.Date, true
	case setting != nil && dotted == "author":
		return strings.Join(m.Credits.Names(), ", "), true
	}
	return settingText(setting)
}

func settingText(setting *meta.Node) (string, bool) {
	return strings.TrimSpace(strings.Join(setting.Texts(), ", ")), setting != nil && !setting.IsMapping()
}

// cutFront reads the front matter of text, if it has any, and returns the rest.
func (f *File) cutFront(text string, faults *diag.List) (body string) {
	start := diag.Pos{File: f.Path, Line: 1}
	rest := text
	if f.IsPandoc() {
		rest = afterBlankLines(text)
		start.Line += strings.Count(text[:len(text)-len(rest)], "\n")
	}
	yaml, body, found := cutYAML(rest, f.IsPandoc())
	switch {
	case !found && f.IsPandoc():
		body = f.Front.cutTitleBlock(start, text)
	case !found && body != rest:
		faults.Addf(start, "the front matter is never closed; end it with a line of ---")
	}
	start.Line++
	f.Front.text = yaml
	f.readFront(start, faults)
	return body
}

func afterBlankLines(text string) string {
	blank := text[:len(text)-len(strings.TrimLeft(text, " \t\n"))]
	return text[strings.LastIndexByte(blank, '\n')+1:]
}

// cutYAML returns what stands between the opening line of --- and the closing one, and the rest.
func cutYAML(text string, isPandoc bool) (yaml, body string, found bool) {
	first, rest, _ := strings.Cut(text, "\n")
	if strings.TrimRight(first, " \t") != "---" {
		return "", text, false
	}
	end := 0
	for line := range strings.Lines(rest) {
		if closing := strings.TrimRight(line, " \t\n"); closing == "---" || closing == "..." && (isPandoc || !continuesAsYAML(rest[end+len(line):])) {
			return rest[:end], rest[end+len(line):], !isPandoc || !opensWithRule(rest[:end])
		}
		end += len(line)
	}
	return "", rest, false
}

// continuesAsYAML reports whether a line of ... only ends the YAML before the front matter's own closing line.
func continuesAsYAML(rest string) bool { return strings.HasPrefix(afterBlankLines(rest), "---") }

// opensWithRule reports whether what follows a line of --- is prose, so that the line is a rule.
func opensWithRule(yaml string) bool {
	settings, err := meta.Parse(diag.Pos{}, yaml)
	if strings.HasPrefix(yaml, "\n") && strings.TrimSpace(yaml) != "" {
		return !settings.IsMapping()
	}
	return err == nil && settings.Items() != nil && !settings.IsMapping()
}

// cutTitleBlock reads Pandoc's three lines of title, authors and date, each of which starts with %.
func (m *FrontMatter) cutTitleBlock(start diag.Pos, text string) (body string) {
	var fields []string
	body = text
	for line := range strings.Lines(text) {
		if field, opens := strings.CutPrefix(line, "%"); opens && len(fields) < 3 {
			fields = append(fields, field)
		} else if len(fields) > 0 && line[0] == ' ' && strings.TrimSpace(line) != "" {
			fields[len(fields)-1] += line
		} else {
			break
		}
		body = body[len(line):]
	}
	fields = append(fields, "", "", "")
	m.Title = project.Written{Text: strings.Join(strings.Fields(fields[0]), " "), Pos: start}
	for name := range strings.FieldsFuncSeq(fields[1], func(r rune) bool { return r == ';' || r == '\n' }) {
		if name = strings.TrimSpace(name); name != "" {
			m.Author = append(m.Author, name)
		}
	}
	m.Date = strings.TrimSpace(fields[2])
	return body
}

// readFront applies the settings of the project and of the page's folders, and then the page's own, whose first line is at start.
func (f *File) readFront(start diag.Pos, faults *diag.List) {
	m := &f.Front
	var strict error
	if !f.IsPandoc() {
		strict = project.DecodeYAML(start, m.text, m)
	}
	if f.IsPandoc() || strict != nil || len(f.defaults) > 0 {
		own, err := meta.Parse(start, m.text)
		m.Unreadable = err != nil && (f.IsPandoc() || !project.IsYAML(m.text))
		if f.IsPandoc() {
			faults.Add(start, err)
		}
		own, err = project.WithMetadataFiles(f.home.FS, own)
		faults.Add(start, err)
		faults.Add(start, withoutBorrowedKeys(strict, own))
		m.layers = append(slices.Clip(f.defaults), own)
	}
	m.typed.contents, m.typed.numbered = m.Contents, m.Numbered
	(&frontReader{FrontMatter: m, file: f, faults: faults}).read(siteOptions)
}

// withoutBorrowedKeys drops the faults that our own keys' decoder finds in those of Quarto and R Markdown.
func withoutBorrowedKeys(err error, own *meta.Node) error {
	faults, ok := errors.AsType[diag.Faults](err)
	if !ok {
		return err
	}
	var kept diag.List
	for _, fault := range faults {
		var holder *meta.Node
		for _, member := range own.Members() {
			if member.KeyPos.File == fault.File && member.KeyPos.Line <= fault.Line {
				holder = member
			}
		}
		if holder == nil || !isBorrowed(holder) {
			kept.Addf(fault.Pos, "%s", fault.Message)
		}
	}
	return kept.Err()
}
