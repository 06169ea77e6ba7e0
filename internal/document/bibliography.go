package document

import (
	"cmp"
	"errors"
	"io/fs"
	"maps"
	"path"
	"slices"
	"strings"

	"github.com/reprint-reports/reprint/internal/base/diag"
	"github.com/reprint-reports/reprint/internal/document/bibtex"
	"github.com/reprint-reports/reprint/internal/project"
	"github.com/reprint-reports/reprint/internal/project/markup"
	"github.com/reprint-reports/reprint/internal/project/meta"
)

// library reads each bibliography once, and makes one work of the entries that have the same key and title.
type library struct {
	*resolver
	files   map[string][]*work
	same    map[[2]string]*work
	shelves map[string]map[string]*work // by the names of their files
}

// readBibliography gives each page the works that it can cite. Of two files with one key, the first counts.
func (whole *resolver) readBibliography() {
	l := &library{whole, map[string][]*work{}, map[[2]string]*work{}, map[string]map[string]*work{}}
	for _, file := range whole.project.Bibliography {
		l.read(file, false)
	}
	// Where pages name their bibliographies, a file that none of them names may be anything.
	mayBeStray := whole.project.IsShared() || slices.ContainsFunc(whole.sources.Pages, func(page *markup.File) bool {
		return page.IsPandoc() || page.Front.Bibliography != nil
	})
	if !mayBeStray {
		l.shelf(whole.sources.Bibliographies, false)
	}
	whole.citable = map[string]map[string]*work{}
	for _, page := range whole.sources.Pages {
		for _, file := range page.Front.Bibliography {
			l.read(file, page.IsPandoc())
		}
	}
	for _, page := range whole.sources.Pages {
		names := project.Texts(slices.Concat(page.Front.Bibliography, whole.project.Bibliography))
		if page.Front.Bibliography == nil && page.Front.References == nil && (!page.IsPandoc() || !whole.project.IsShared()) {
			names = append(names, whole.sources.Bibliographies...)
		}
		whole.citable[page.Path] = l.with(page.Front.References, l.shelf(names, mayBeStray))
	}
}

func (l *library) shelf(names []string, isLenient bool) map[string]*work {
	key := strings.Join(names, "\n")
	if l.shelves[key] == nil {
		l.shelves[key] = map[string]*work{}
		for _, name := range names {
			for _, w := range l.read(project.Written{Text: name, Pos: diag.Pos{File: name}}, isLenient) {
				l.shelves[key][w.Key] = cmp.Or(l.shelves[key][w.Key], w)
			}
		}
	}
	return l.shelves[key]
}

// with returns a shelf with the works that a page spells out itself.
func (l *library) with(references []*meta.Node, shelf map[string]*work) map[string]*work {
	if references != nil {
		shelf = maps.Clone(shelf)
	}
	for _, entry := range bibtex.FromCSL(references) {
		shelf[entry.Key] = l.work(entry)
	}
	return shelf
}

func (l *library) work(entry bibtex.Entry) *work {
	identity := [2]string{entry.Key, entry.Fields["title"]}
	if l.same[identity] == nil {
		l.same[identity] = newWork(entry)
	}
	return l.same[identity]
}

// read returns the works of a file. If it is lenient, an entry that cannot be read is only noted.
func (l *library) read(file project.Written, isLenient bool) []*work {
	works, isKnown := l.files[file.Text]
	if isKnown {
		return works
	}
	var faults diag.List
	text, err := project.ReadText(l.project.FS, file.Text)
	if file.Pos.File == file.Text || errors.Is(err, fs.ErrNotExist) { // such as one that a cell writes
		faults.Add(file.Pos, err)
	} else {
		l.faults.Add(file.Pos, err) // it was asked for by name
	}
	entries, err := parseBibliography(file.Text, text)
	faults.Add(file.Pos, err)
	lines := map[string]int{}
	for _, entry := range entries {
		if first, taken := lines[entry.Key]; !taken {
			lines[entry.Key], works = entry.Pos.Line, append(works, l.work(entry))
		} else if first != entry.Pos.Line {
			faults.Addf(entry.Pos, "the key %s is already used on line %d", entry.Key, first)
		}
	}
	found, _ := errors.AsType[diag.Faults](faults.Err())
	for _, fault := range found {
		if isLenient {
			l.faults.Notef(fault.Pos, "%s", fault.Message)
		} else {
			l.faults.Addf(fault.Pos, "%s", fault.Message)
		}
	}
	l.files[file.Text] = works
	return works
}

func parseBibliography(name, text string) ([]bibtex.Entry, error) {
	if !slices.Contains([]string{".json", ".yaml", ".yml"}, strings.ToLower(path.Ext(name))) {
		return bibtex.Parse(name, text)
	}
	items, err := meta.Parse(diag.Pos{File: name, Line: 1}, text)
	return bibtex.FromCSL(cmp.Or(items.Get("references"), items).Items()), err
}

// citeUnseen adds to the page's list the works that nocite names. @* is all of them.
func (r *pageResolver) citeUnseen(lists []project.Written) {
	for _, list := range lists {
		for key := range strings.FieldsFuncSeq(list.Text, func(c rune) bool { return strings.ContainsRune("@,;[] \t\n", c) }) {
			switch {
			case key == "*":
				for _, w := range r.works {
					r.citations = append(r.citations, citation{w, &Text{}})
				}
			case r.works[key] != nil:
				r.citations = append(r.citations, citation{r.works[key], &Text{}})
			default:
				r.complainf(list.Pos, "%s", r.noSuchWork(key))
			}
		}
	}
}
