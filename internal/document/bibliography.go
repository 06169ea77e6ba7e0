package document

import (
	"cmp"
	"errors"
	"io/fs"
	"maps"
	"path"
	"slices"
	"strings"
	"sync"

	"github.com/reprint-reports/reprint/internal/base/diag"
	"github.com/reprint-reports/reprint/internal/document/bibtex"
	"github.com/reprint-reports/reprint/internal/document/csl"
	"github.com/reprint-reports/reprint/internal/project"
	"github.com/reprint-reports/reprint/internal/project/markup"
	"github.com/reprint-reports/reprint/internal/project/meta"
)

// work is an entry of a bibliography.
type work struct {
	key, title string
	pos        diag.Pos
	item       func(asWritten bool) *csl.Item // the same one each time
}

// library reads each bibliography once, and makes one work of the entries that have the same key and title.
type library struct {
	*resolver
	files   map[string][]*work
	same    map[[2]string]*work
	shelves map[string]map[string]*work // by the names of their files
	entries []map[string]bibtex.Entry   // of each BibTeX file, by key
}

// readBibliography gives each page the works that it can cite. Of two files with one key, the first counts.
func (whole *resolver) readBibliography() {
	l := &library{whole, map[string][]*work{}, map[[2]string]*work{}, map[string]map[string]*work{}, nil}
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
	whole.citable = make(map[string]map[string]*work, len(whole.sources.Pages))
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
				l.shelves[key][w.key] = cmp.Or(l.shelves[key][w.key], w)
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
	works, err := l.fromCSL(references)
	l.faults.Add(diag.Pos{}, err)
	for _, w := range works {
		shelf[w.key] = l.shared(w)
	}
	return shelf
}

func (l *library) shared(w *work) *work {
	identity := [2]string{w.key, w.title}
	l.same[identity] = cmp.Or(l.same[identity], w)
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
	entries, err := l.parse(file.Text, text)
	faults.Add(file.Pos, err)
	lines := map[string]int{}
	for _, entry := range entries {
		if first, taken := lines[entry.key]; !taken {
			lines[entry.key], works = entry.pos.Line, append(works, l.shared(entry))
		} else if first != entry.pos.Line {
			faults.Addf(entry.pos, "the key %s is already used on line %d", entry.key, first)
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

func (l *library) parse(name, text string) (works []*work, err error) {
	if slices.Contains([]string{".json", ".yaml", ".yml"}, strings.ToLower(path.Ext(name))) {
		items, err := meta.Parse(diag.Pos{File: name, Line: 1}, text)
		works, faults := l.fromCSL(cmp.Or(items.Get("references"), items.Get("items"), items).Items())
		return works, diag.Join(err, faults)
	}
	entries, err := bibtex.Parse(name, text)
	own := map[string]bibtex.Entry{}
	for _, entry := range slices.Backward(entries) {
		own[entry.Key] = entry
	}
	l.entries = append(l.entries, own)
	for _, entry := range entries {
		works = append(works, l.fromBibTeX(entry, own))
	}
	return works, err
}

func (l *library) fromCSL(items []*meta.Node) (works []*work, err error) {
	var faults diag.List
	for _, node := range items {
		item, err := csl.ReadItem(node)
		if faults.Add(node.Pos, err); item.ID == "" {
			faults.Addf(node.Pos, "this work has no id to cite it by")
			continue
		}
		works = append(works, &work{item.ID, item.Texts["title"], node.Pos, func(bool) *csl.Item { return item }})
	}
	return works, faults.Err()
}

// fromBibTeX puts off reading an entry's fields until it is cited. Its parents are in its own file, or else in any.
func (l *library) fromBibTeX(entry bibtex.Entry, own map[string]bibtex.Entry) *work {
	find := func(key string) (bibtex.Entry, bool) {
		for _, file := range append([]map[string]bibtex.Entry{own}, l.entries...) {
			if parent, isFound := file[key]; isFound {
				return parent, true
			}
		}
		return bibtex.Entry{}, false
	}
	read := func(asWritten bool) func() *csl.Item {
		return sync.OnceValue(func() *csl.Item {
			whole, missing := entry.Inherit(find)
			for _, key := range missing {
				l.faults.Notef(entry.Pos, "%s takes fields from %s, which the bibliography lacks", entry.Key, key)
			}
			return whole.Item(asWritten)
		})
	}
	forms := map[bool]func() *csl.Item{true: read(true), false: read(false)}
	return &work{entry.Key, entry.Fields["title"], entry.Pos, func(asWritten bool) *csl.Item { return forms[asWritten]() }}
}
