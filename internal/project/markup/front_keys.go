package markup

import (
	"cmp"
	"encoding/json"
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"

	"github.com/reprint-reports/reprint/internal/base/diag"
	"github.com/reprint-reports/reprint/internal/project"
	"github.com/reprint-reports/reprint/internal/project/meta"
)

// frontReader fills a page's front matter from its layers of settings, of which a later one overrides an earlier.
type frontReader struct {
	*FrontMatter
	file   *File
	faults *diag.List

	layer      *meta.Node
	isOwn      bool // the layer is the page's
	datePos    diag.Pos
	isBookdown bool // one of the formats is
	paper      paperSettings
}

// read takes from each layer its keys, and then the options that optionsIn finds under its formats.
func (r *frontReader) read(optionsIn func(layer *meta.Node) []*meta.Node) {
	r.datePos = diag.Pos{File: r.file.Path, Line: 1}
	if r.file.isManuscriptsArticle() {
		r.setDefault("echo", json.RawMessage("false"))
	}
	r.takeProjectExecution()
	for i, layer := range r.layers {
		r.layer, r.isOwn = layer, i == len(r.layers)-1
		r.takeHeaders(layer)
		for _, setting := range slices.Concat(layer.Members(), optionsIn(layer)) {
			r.take(setting)
		}
		if layer == r.file.home.Shared {
			r.takeProjectExecution() // ours overrides the other tool's
		}
	}
	r.settleDate()
	r.settlePaper()
	r.ByChapter = r.ByChapter || r.isBookdown && *r.Numbered
}

// ownKeys are ours alone. In another tool's page, such a key with a value of another shape is the author's own.
var ownKeys = []string{"label", "nav", "numbered", "wide"}

// take applies one key, or passes it over.
func (r *frontReader) take(setting *meta.Node) {
	key := strings.ReplaceAll(setting.Key, "_", "-")
	switch {
	case slices.Contains(r.file.home.Ignore, setting.Key):
	case r.isOwn && !r.file.IsPandoc() && slices.Contains(ownKeys, key):
	case r.layer == r.file.home.Shared && r.takeProjectKey(key, setting):
	case r.takePaper(key, setting):
	case r.takeTemplate(setting):
	case r.takeHeading(key, setting), r.takeLayout(key, setting), r.takeWorks(key, setting), r.takeExecution(key, setting), r.takeWords(key, setting):
	default:
		r.passOver(setting)
	}
}

func (r *frontReader) passOver(setting *meta.Node) {
	r.passedOver = append(r.passedOver, project.Written{Text: setting.Key, Pos: setting.KeyPos})
}

// takeHeading applies the keys that say what stands above the text.
func (r *frontReader) takeHeading(key string, setting *meta.Node) bool {
	switch key {
	case "title":
		r.Title = r.markdown(setting, r.Title)
	case "subtitle":
		r.Subtitle = r.markdown(setting, r.Subtitle)
	case "abstract":
		r.Abstract = r.markdown(setting, r.Abstract)
	case "description":
		r.Description = r.markdown(setting, r.Description)
	case "date":
		r.Date, r.datePos = strings.TrimSpace(setting.Text()), setting.Pos
		if code := setting.Code(); code != "" {
			r.Date = "`r " + code + "`"
		}
	case "date-format":
		r.DateFormat = setting.Text()
	case "pagetitle":
		r.PageTitle = setting.Text()
	case "categories":
		for _, category := range setting.Texts() {
			if !slices.Contains(r.Categories, category) {
				r.Categories = append(r.Categories, category)
			}
		}
	case "image":
		r.Image = r.located(setting)
	default:
		return false
	}
	return true
}

// markdown reads a key that holds text. Anything else leaves it as it was.
func (r *frontReader) markdown(setting *meta.Node, before project.Written) project.Written {
	switch {
	case setting.IsList():
		return project.Written{Text: strings.Join(setting.Texts(), ", "), Pos: setting.Pos}
	case !setting.IsMapping():
		return project.WrittenAt(setting)
	case r.file.IsPandoc():
		r.faults.Addf(setting.KeyPos, "%s: expected text; put text that holds a colon or starts with { in quotes", setting.Key)
	}
	return before
}

// located returns the path in the project of a file that a setting names from its own file.
func (r *frontReader) located(setting *meta.Node) project.Written {
	if _, isSwitch := setting.Bool(); setting.Text() == "" || isSwitch {
		return project.Written{}
	}
	if strings.Contains(setting.Text(), "://") {
		return project.WrittenAt(setting)
	}
	holder := r.file.At(cmp.Or(setting.Pos.File, r.file.Path))
	return project.Written{Text: holder.Locate(setting.Text()), Pos: setting.Pos}
}

// takeLayout applies the keys that place the page in the site and arrange its sections.
func (r *frontReader) takeLayout(key string, setting *meta.Node) bool {
	truth, isSwitch := setting.Bool()
	switch key {
	case "toc", "table-of-contents":
		r.Contents = &truth
		return isSwitch
	case "number-sections", "numbered":
		r.Numbered = &truth
		return isSwitch
	case "wide":
		r.Wide = truth
		return isSwitch
	case "draft":
		r.Draft = truth
	case "label":
		r.Label = setting.Text()
	case "order":
		order, err := strconv.ParseFloat(setting.Text(), 64)
		if r.Order = int(math.Ceil(order)); r.file.IsPandoc() && err == nil && r.Order == 0 {
			r.Order = -1 // with us, 0 is no order
		}
		return err == nil
	case "nav":
		for _, entry := range setting.Items() {
			if !project.IsDocument(entry.Text()) {
				return false
			}
			r.Nav = append(r.Nav, project.WrittenAt(entry))
		}
	case "aliases", "output-file":
		for _, alias := range setting.Items() {
			r.Aliases = append(r.Aliases, project.WrittenAt(alias))
		}
	case "listing":
		if r.Listings = setting.Items(); setting.IsFalse() {
			r.Listings = nil
		}
	case "resources", "resource-files":
		r.Resources = append(r.Resources, setting)
	case "sidebar":
		r.Sidebar = setting
	case "about":
		r.About = setting
	case "cover-image":
		r.Cover = setting
	case "image-alt", "site":
	case "number-depth":
		r.NumberDepth, _ = strconv.Atoi(setting.Text()) // anything else sets no limit
	case "format", "output":
		return r.takeFormats(setting)
	case "metadata-file", "metadata-files":
	default:
		return false
	}
	return true
}

// takeWorks applies the keys that say what can be cited.
func (r *frontReader) takeWorks(key string, setting *meta.Node) bool {
	switch key {
	case "bibliography":
		for _, file := range setting.Items() {
			if name := r.located(file); name.Text != "" {
				r.Bibliography = append(r.Bibliography, name)
			}
		}
	case "references":
		r.References = append(r.References, setting.Items()...)
	case "nocite":
		for _, keys := range setting.Items() {
			r.NoCite = append(r.NoCite, project.WrittenAt(keys))
		}
	case "csl":
		r.CSL = r.located(setting)
	default:
		return false
	}
	return true
}

func (r *frontReader) settleDate() {
	if r.Date == "today" || r.Date == "now" || r.Date == "last-modified" {
		if r.file.IsPandoc() {
			r.faults.Notef(r.datePos, "the date %q is left out, as a report never depends on the clock; write it out to show one", r.Date)
		} else {
			r.faults.Addf(diag.Pos{File: r.file.Path, Line: 1}, "write the date out instead of %q, as a report never depends on the clock", r.Date)
		}
		r.Date = ""
	}
	if r.Date != "" {
		r.Day = meta.ParseDate(r.Date)
	}
}

// borrowedKeys are those of Quarto and R Markdown that a page of ours may have too, besides those of cells and steps.
var borrowedKeys = strings.Fields(`authors affiliations affiliation institute date-format pagetitle categories image table-of-contents
	number-sections draft lang aliases listing sidebar format output metadata-file metadata-files bibliography references nocite csl
	engine jupyter knitr execute execute-dir step each by include-before-body include-after-body
	keywords thanks macros header-includes include-in-header language crossref toc-title abstract-title reference-section-title`)

// isBorrowed reports whether a key, as it is written, is for frontReader alone to read.
func isBorrowed(setting *meta.Node) bool {
	if printOptions(setting) != nil {
		return true
	}
	if setting.Key == "author" {
		return slices.ContainsFunc(setting.Items(), func(author *meta.Node) bool { return slices.ContainsFunc(author.Members(), isAuthorKey) })
	}
	key := strings.ReplaceAll(setting.Key, "_", "-")
	return slices.Contains(borrowedKeys, key) || slices.Contains(stepKeys, key) || slices.Contains(cellKeys, key)
}

func isAuthorKey(setting *meta.Node) bool { return slices.Contains(meta.AuthorKeys, setting.Key) }

// notePassedOver tells, once for the whole project, of the keys that no page has a use for.
func (s *Sources) notePassedOver(faults *diag.List) {
	s.noteLanguage(faults)
	var first diag.Pos
	for _, page := range s.Pages {
		for _, key := range page.Front.passedOver {
			first = cmp.Or(first, key.Pos)
			s.PassedOver = append(s.PassedOver, key.Text)
		}
	}
	slices.Sort(s.PassedOver)
	if s.PassedOver = slices.Compact(s.PassedOver); len(s.PassedOver) > 0 {
		faults.Notef(first, "%s", PassedOverText(s.PassedOver))
	}
}

// PassedOverText says that some keys have no effect.
func PassedOverText(keys []string) string {
	return fmt.Sprintf("these keys style another tool's output, or are your own, and are passed over: %s", strings.Join(keys, ", "))
}
