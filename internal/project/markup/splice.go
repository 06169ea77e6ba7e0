package markup

import (
	"io/fs"
	"path"
	"slices"
	"strings"

	"github.com/reprint-reports/reprint/internal/base/diag"
	"github.com/reprint-reports/reprint/internal/project"
)

// includedBy returns the file that a line names as Quarto does: from the page, even within another included file.
func (s *scanner) includedBy(l line) (name, indent string, found bool) {
	if !strings.Contains(l.text, "{{<") {
		return "", "", false
	}
	match := includeLine.FindStringSubmatch(l.text)
	if match == nil {
		return "", "", false
	}
	written := strings.Trim(match[2], `"'`)
	name = s.page.Locate(written)
	if _, err := fs.Stat(s.fsys, name); err != nil {
		name = s.page.LocateFrom(l.pos.File, written)
	}
	return name, match[1], true
}

// include splices in the file that a line names, if it names one.
func (s *scanner) include(l line) bool {
	name, indent, found := s.includedBy(l)
	if found {
		s.splice(l.pos, indent, name, nil)
	}
	return found
}

// withIncludedCode fills in the includes of a cell or a fenced block. In our own Markdown, code is left as it is.
func (s *scanner) withIncludedCode(code []line) (filled []line) {
	if !s.page.IsPandoc() {
		return code
	}
	for _, l := range code {
		if name, indent, found := s.includedBy(l); found {
			filled = append(filled, indented(s.readIncluded(l.pos, name, nil), indent)...)
		} else {
			filled = append(filled, l)
		}
	}
	return filled
}

// includeOwn splices in the file of a "::: include" if that holds code to run. Any other is included when the page is resolved.
func (s *scanner) includeOwn(l line) bool {
	match := ownInclude.FindStringSubmatch(l.text)
	if match == nil {
		return false
	}
	written, blanks := CutBlanks(match[2])
	name := s.page.LocateFrom(l.pos.File, written)
	if !s.holdsCode(name, nil) {
		return false
	}
	s.splice(l.pos, match[1], name, blanks)
	return true
}

// holdsCode reports whether a file has a cell or an inline expression, or includes one that has.
func (s *scanner) holdsCode(name string, via []string) bool {
	text, _ := project.ReadText(s.fsys, name) // a fault is reported when the page is resolved
	s.includes++
	if slices.Contains(via, name) || s.includes > MostIncludes || !strings.Contains(text, "`{") && !strings.Contains(text, "include") {
		return false
	}
	for written := range strings.SplitSeq(text, "\n") {
		if cellOpening.MatchString(written) || bracedInline.MatchString(written) || includeLine.MatchString(written) {
			return true
		}
		if match := ownInclude.FindStringSubmatch(written); match != nil {
			inner, _ := CutBlanks(match[2])
			if s.holdsCode(s.page.LocateFrom(name, inner), append(via, name)) {
				return true
			}
		}
	}
	return false
}

// splice scans another file as if its lines stood here.
func (s *scanner) splice(pos diag.Pos, indent, name string, blanks Options) {
	lines := indented(withoutFrontMatter(s.readIncluded(pos, name, blanks)), indent)
	s.including = append(s.including, name)
	s.scan(append(lines, line{indent, pos}))
	s.including = s.including[:len(s.including)-1]
}

func indented(lines []line, indent string) []line {
	for i := range lines {
		lines[i].text = indent + lines[i].text
	}
	return lines
}

// readIncluded returns the lines of a file that is included at pos, or none after a fault.
func (s *scanner) readIncluded(pos diag.Pos, name string, blanks Options) []line {
	if !fs.ValidPath(name) || project.Hidden(name) {
		s.faults.Addf(pos, "cannot include %s: only the visible files of the project can be", name)
		return nil
	}
	text, err := project.ReadText(s.fsys, name)
	s.includes++
	s.bytes += max(len(text), 1) // so that an empty file counts as spliced
	switch {
	case err != nil:
		s.faults.Addf(pos, "cannot include it: %v", err)
	case slices.Contains(s.including, name):
		s.faults.Addf(pos, "%s includes itself: %s", name, strings.Join(append(slices.Clone(s.including), name), " -> "))
	case s.includes > MostIncludes || s.bytes > LargestFile:
		s.faults.Addf(diag.Pos{File: s.page.Path}, "the page has more than %d includes, or they are over %d MB together", MostIncludes, LargestFile>>20)
	default:
		return linesOf(fillBlanks(name, text, blanks, pos, s.faults), diag.Pos{File: name, Line: 1})
	}
	return nil
}

func withoutFrontMatter(lines []line) []line {
	isRule := func(l line) bool { return strings.TrimRight(l.text, " \t") == "---" }
	if len(lines) < 2 || !isRule(lines[0]) || !yamlOption.MatchString(lines[1].text) {
		return lines
	}
	end := slices.IndexFunc(lines[1:], isRule)
	if end < 0 {
		return lines
	}
	return lines[end+2:]
}

// LocateFrom is Locate for a name that is written in another file.
func (f *File) LocateFrom(file, name string) string {
	if strings.HasPrefix(name, "/") {
		return f.Locate(name)
	}
	return path.Join(path.Dir(file), name)
}
