package document

import (
	"cmp"
	"fmt"
	"io/fs"
	"path"
	"slices"
	"strings"
	"sync"

	"github.com/reprint-reports/reprint/internal/document/csl"
	"github.com/reprint-reports/reprint/internal/project"
	"github.com/reprint-reports/reprint/internal/project/markup"
)

// citationStyle is a style in a language, for pages whose works are numbered and told apart together.
type citationStyle struct {
	formatter func() *csl.Formatter
	isDefault bool
	pages     []string // by Path, in reading order
}

// styleShelf reads each style once.
type styleShelf struct {
	*resolver
	styles     map[string]*csl.Style // nil for one with a fault
	formatters map[styleInLanguage]func() *csl.Formatter
}

type styleInLanguage struct {
	style    *csl.Style // nil for the default
	language string
}

// chooseStyles gives each page its style. The default one letters works alike on the whole site.
func (whole *resolver) chooseStyles() {
	shelf := styleShelf{whole, map[string]*csl.Style{}, map[styleInLanguage]func() *csl.Formatter{}}
	defaults := map[string]*citationStyle{}
	whole.styles = make(map[string]*citationStyle, len(whole.sources.Pages))
	for _, pages := range whole.boundTogether() {
		choice := styleInLanguage{shelf.styleOf(pages), cmp.Or(pages[0].Front.Language, whole.project.Language)}
		style := &citationStyle{formatter: shelf.formatter(choice), isDefault: choice.style == nil}
		if style.isDefault {
			style = cmp.Or(defaults[choice.language], style)
			defaults[choice.language] = style
		}
		for _, page := range pages {
			style.pages, whole.styles[page.Address()] = append(style.pages, page.Address()), style
		}
	}
}

// boundTogether sorts the pages into those that share a book or an edition.
func (whole *resolver) boundTogether() (sets [][]*markup.File) {
	places := map[*markup.File]int{}
	bind := func(addresses []string) {
		var set []*markup.File
		for _, address := range addresses {
			page := whole.sources.Page(address)
			if place, isBound := places[page]; isBound {
				set, sets[place] = append(sets[place], set...), nil
			} else if page != nil && !slices.Contains(set, page) {
				set = append(set, page)
			}
		}
		for _, page := range set {
			places[page] = len(sets)
		}
		sets = append(sets, set)
	}
	var chapters []string
	for _, chapter := range whole.project.Chapters {
		chapters = append(chapters, project.Address(chapter.Text))
	}
	bind(chapters)
	// The longest first, so that a page's own PDF does not decide the order of the whole.
	editions := slices.SortedStableFunc(slices.Values(whole.project.Editions()), func(a, b *project.Edition) int { return len(b.Pages) - len(a.Pages) })
	for _, edition := range editions {
		bind(project.Texts(edition.Pages))
	}
	for _, page := range whole.sources.Pages {
		if _, isBound := places[page]; !isBound {
			sets = append(sets, []*markup.File{page})
		}
	}
	return slices.DeleteFunc(sets, func(set []*markup.File) bool { return set == nil })
}

// styleOf returns the style that some pages name, else the project's, else nil.
func (s styleShelf) styleOf(pages []*markup.File) *csl.Style {
	var chosen project.Written
	for _, page := range pages {
		named := page.Front.CSL
		if chosen = cmp.Or(chosen, named); named.Text != "" && path.Base(named.Text) != path.Base(chosen.Text) {
			s.faults.Notef(named.Pos, "this page shares one list of works with others, whose style is %s", path.Base(chosen.Text))
		}
	}
	if chosen = cmp.Or(chosen, s.project.CSL); chosen.Text == "" {
		return nil
	}
	style, isKnown := s.styles[chosen.Text]
	if !isKnown {
		var err error
		style, err = s.read(chosen.Text, true)
		if err != nil && strings.Contains(chosen.Text, "://") && pages[0].IsPandoc() {
			s.faults.Notef(chosen.Pos, "%v; works are cited by author and year", err)
		} else {
			s.faults.Add(chosen.Pos, err)
		}
		s.styles[chosen.Text] = style
	}
	return style
}

// read takes a file, or a name without its ending, for which a file of the project comes before a style of ours.
func (s styleShelf) read(name string, mayDepend bool) (*csl.Style, error) {
	if strings.Contains(name, "://") {
		style, err := csl.Named(strings.TrimSuffix(path.Base(name), ".csl"))
		if err != nil {
			return nil, fmt.Errorf("a build fetches nothing, so save the style %s in the project and name its file", name)
		}
		return style, nil
	}
	if path.Ext(name) == "" {
		if _, err := fs.Stat(s.project.FS, name+".csl"); err != nil {
			return csl.Named(path.Base(name))
		}
		name += ".csl"
	}
	text, err := project.ReadText(s.project.FS, name)
	if err != nil {
		return nil, err
	}
	return csl.Parse(name, text, func(parent string) (*csl.Style, error) {
		if !mayDepend {
			return nil, fmt.Errorf("a parent style cannot itself depend on %s", parent)
		}
		style, err := s.read(path.Join(path.Dir(name), parent), false)
		if err != nil {
			return nil, fmt.Errorf("the style needs its parent, %s.csl, beside it: %w", parent, err)
		}
		return style, nil
	})
}

func (s styleShelf) formatter(choice styleInLanguage) func() *csl.Formatter {
	if s.formatters[choice] == nil {
		s.formatters[choice] = sync.OnceValue(func() *csl.Formatter {
			if choice.style == nil {
				return csl.Default().In(choice.language)
			}
			return choice.style.In(choice.language)
		})
	}
	return s.formatters[choice]
}
