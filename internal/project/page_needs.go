package project

import (
	"path"
	"regexp"
	"slices"
	"strings"

	"github.com/reprint-reports/reprint/internal/base/lazy"
)

// One page often saves a file that another reads. Where their code spells its name, the reader needs the writer
// without saying so. Other such reads are found once the pages have run, and are faults.

var (
	quotedFile = lazy.Pattern(`["']([^"'\n*{}%]*\w\.[A-Za-z]\w{0,9})["']`)
	// writingCall ends where the name of the file that it writes may follow.
	writingCall = lazy.Pattern(`(?i)(?:\b(?:to|sink|q)_\w+|write[\w.]*|save[\w.]*|dump|dput|export|\bfile\.copy|\bpng|\bpdf|\bsvg|\bjpeg)\(`)
	writingRest = lazy.Pattern(`^["']\s*,\s*(?:mode\s*=\s*)?["'][wax]|^["']\)\.write_`)
	joinsPaths  = lazy.Pattern(`(?:here|file\.path|join|Path)\(|/\s*["']`)
)

// mention is a file's name in a page's code.
type mention struct {
	path   string // in the project, if it is spelled whole
	writes bool
}

func (m mention) mayBe(other mention) bool {
	return m.path == other.path || m.path == "" || other.path == ""
}

func isWrite(m mention) bool { return m.writes }

// mentionsIn returns them by the last part of the name, in the order of the code.
func mentionsIn(code *PageCode) map[string][]mention {
	mentions := map[string][]mention{}
	for _, cell := range code.Script.Cells {
		if !code.Script.OptionsOf(cell).Bool("eval", true) {
			continue
		}
		for _, found := range quotedFile().FindAllStringSubmatchIndex(cell.Code, -1) {
			name, before := cell.Code[found[2]:found[3]], statementBefore(cell.Code[:found[0]])
			if strings.HasPrefix(strings.TrimSpace(before[strings.LastIndexByte(before, '\n')+1:]), "#") {
				continue
			}
			m := mention{writes: matchesOpen(writingCall(), before) || writingRest().MatchString(cell.Code[found[3]:])}
			if !joinsPaths().MatchString(before + `"`) {
				m.path = path.Join(code.Script.Dir, name)
			}
			mentions[path.Base(name)] = append(mentions[path.Base(name)], m)
		}
	}
	return mentions
}

// statementBefore returns the end of some code: its last line, and those before it that end in a comma or a bracket.
func statementBefore(code string) string {
	const longest = 400
	code = code[max(0, len(code)-longest):]
	start := strings.LastIndexByte(code, '\n')
	for start > 0 && strings.ContainsAny(code[start-1:start], ",(") {
		start = strings.LastIndexByte(code[:start], '\n')
	}
	return code[start+1:]
}

// matchesOpen reports whether code holds a call whose bracket is still open at its end.
func matchesOpen(call *regexp.Regexp, code string) bool {
	return slices.ContainsFunc(call.FindAllStringIndex(code, -1), func(found []int) bool {
		depth := 1
		for _, c := range code[found[1]:] {
			if depth += strings.Count(string(c), "(") - strings.Count(string(c), ")"); depth == 0 {
				return false
			}
		}
		return true
	})
}

// addPageNeeds lets each page need those that write a file which it reads, unless that would close a circle.
func (p *Project) addPageNeeds(steps []*Step) {
	if len(steps) < 2 {
		return
	}
	type writer struct {
		index int // of its step
		mention
	}
	mentions, writers := make([]map[string][]mention, len(steps)), map[string][]writer{}
	for i, step := range steps {
		mentions[i] = mentionsIn(step.Page)
		for name, found := range mentions[i] {
			if at := slices.IndexFunc(found, isWrite); at >= 0 {
				writers[name] = append(writers[name], writer{i, found[at]})
			}
		}
	}
	for i, step := range steps {
		var needed []int
		for name, found := range mentions[i] {
			if found[0].writes {
				continue // it reads its own
			}
			for _, w := range writers[name] {
				if found[0].mayBe(w.mention) && (w.index < i || !slices.ContainsFunc(found, isWrite)) {
					needed = append(needed, w.index)
				}
			}
		}
		slices.Sort(needed)
		for _, index := range slices.Compact(needed) {
			if other := steps[index]; !slices.Contains(Texts(step.Needs), other.Name) && !p.Reaches(other, step) {
				step.Needs = append(slices.Clip(step.Needs), Written{other.Name, step.Pos})
			}
		}
	}
}

// Reaches reports whether a step is the other, or needs it at any remove.
func (p *Project) Reaches(from, to *Step) bool { return p.reaches(from, to, map[*Step]bool{}) }

func (p *Project) reaches(from, to *Step, seen map[*Step]bool) bool {
	if from == to || from == nil || seen[from] {
		return from == to
	}
	seen[from] = true
	return slices.ContainsFunc(from.Upstream(), func(need Written) bool { return p.reaches(p.Step(need.Text), to, seen) })
}
