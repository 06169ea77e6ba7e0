package shown

import (
	"cmp"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"time"
	"unicode"
)

// Place is a folder of this machine, with what stands for it in results.
type Place struct{ Path, Name string }

// Places returns the folders that a run could print: the project as the
// step sees it and as it is, the scratch folder, the environment and the home.
func Places(top, project, scratch string, argv []string) []Place {
	home, _ := os.UserHomeDir() // without one, there is none to hide
	places := []Place{{top, "."}, {scratch, "<scratch>"}, {project, "."}, {home, "~"}}
	if len(argv) > 0 {
		places = append(places, Place{filepath.Dir(filepath.Dir(argv[0])), "<environment>"})
	}
	return places
}

// patterns are what differs from run to run, or from machine to machine.
type patterns struct {
	places   []Place
	place    *regexp.Regexp
	changing []replacement
	escape   *regexp.Regexp
	id       *regexp.Regexp
	stamps   stamps
}

type replacement struct {
	pattern *regexp.Regexp
	with    string
}

func newPatterns(places []Place) *patterns {
	// A folder such as /usr or /root says nothing of its machine, and may well stand in the data.
	places = slices.DeleteFunc(slices.Clone(places), func(p Place) bool { return len(p.Path) < 2 || p.Path == "/usr" })
	slices.SortStableFunc(places, func(a, b Place) int { return cmp.Compare(len(b.Path), len(a.Path)) })
	paths := []string{`\x00`}
	for _, place := range places {
		paths = append(paths, regexp.QuoteMeta(place.Path))
	}
	temporary := regexp.QuoteMeta(strings.TrimSuffix(os.TempDir(), "/"))
	return &patterns{
		places: places,
		stamps: newStamps(time.Now()),
		place:  regexp.MustCompile(`(^|[^\w./-]|file://)(` + strings.Join(paths, "|") + `)($|[^\w-])`),
		changing: []replacement{
			{regexp.MustCompile(temporary + `/+ipykernel_\d+/\d+\.py`), "<cell>"},
			{regexp.MustCompile(temporary + `/+Rtmp\w{6}/+[\w-]*[0-9a-f]{8,}`), "<temporary>/file"},
			{regexp.MustCompile(temporary + `/+(?:Rtmp\w{6}|tmp\w{8}|jl_\w{6})`), "<temporary>"},
			{regexp.MustCompile(`[^\s"'<>(]*(?:<environment>)?[^\s"'<>(]*/(?:site|dist)-packages/`), ""},
			{regexp.MustCompile(` at 0x[0-9a-fA-F]{6,16}\b`), ""},
			{regexp.MustCompile(`((?:<|&lt;)[\w ]+:? ?)0x[0-9a-f]{6,16}\b`), "${1}0x…"},
			{regexp.MustCompile(`\b0x(?:0000)?(?:7f|5[56]|ffff|aaaa)[0-9a-f]{8,10}\b`), "0x…"},
			// The times and the rate in a bar of tqdm, with the spaces that covered a longer line.
			{regexp.MustCompile(` ?\[\d+(?::\d\d)+(?:<[\d:?]+)?, +[\d.?]+[\w ]*/[\w ]+(,.*)?\] *$`), "${1}"},
		},
		escape: regexp.MustCompile(`\x1b(?:\[[0-?]*[ -/]*[@-~]|\][^\x07\x1b]*(?:\x07|\x1b\\))`),
		id:     regexp.MustCompile(`(?:\bid=\\?["']|"docid": ?"|\bvar [a-z_]+_)([\w.:-]+)`),
	}
}

// Clean returns text as a terminal would leave it, without this machine's paths, addresses in memory and the time of the run.
func (w *Writer) Clean(text string) string {
	p := w.patterns
	lines := strings.Split(p.escape.ReplaceAllString(text, ""), "\n")
	for i, line := range lines {
		lines[i] = w.withoutPlaces(overprinted(line))
	}
	return p.stamps.without(strings.Join(lines, "\n"))
}

func (w *Writer) withoutPlaces(line string) string {
	p := w.patterns
	if !strings.ContainsAny(line, `/\`) && !strings.Contains(line, "0x") {
		return line
	}
	for range 2 { // two paths may share the character between them
		line = p.place.ReplaceAllStringFunc(line, func(found string) string {
			match := p.place.FindStringSubmatch(found)
			at := slices.IndexFunc(p.places, func(place Place) bool { return place.Path == match[2] })
			if at < 0 {
				return found
			}
			return match[1] + p.places[at].Name + match[3]
		})
	}
	for _, changing := range p.changing {
		line = changing.pattern.ReplaceAllString(line, changing.with)
	}
	return line
}

// overprinted applies the returns and backspaces by which a bar of progress redraws its line.
func overprinted(line string) string {
	if !strings.ContainsFunc(line, func(c rune) bool { return c != '\t' && unicode.IsControl(c) }) {
		return line
	}
	var left []rune
	column := 0
	for _, c := range line {
		switch {
		case c == '\r':
			column = 0
		case c == '\b':
			column = max(column-1, 0)
		case c != '\t' && unicode.IsControl(c):
		case column < len(left):
			left[column] = c
			column++
		default:
			left = append(left, c)
			column++
		}
	}
	return string(left)
}

// drawn finds the part of an element's id that a library drew by chance.
var drawn = regexp.MustCompile(`[0-9a-f]{8}(?:[-_][0-9a-f]{4}){3}[-_][0-9a-f]{12}|[0-9a-f]{10,}|^T_[0-9a-f]{5}`)

// gtTable finds the id that gt draws for a table, which is letters alone.
var gtTable = regexp.MustCompile(`#([a-z]{10}) (?:table|\.gt_table)`)

// withPlainIDs numbers the ids that would be others on the next run.
func (w *Writer) withPlainIDs(html string) string {
	var pairs []string
	seen := map[string]bool{"": true}
	add := func(random, prefix string) {
		if !seen[random] {
			seen[random] = true
			pairs = append(pairs, random, fmt.Sprintf("%sid%dx", prefix, len(pairs)/2+1))
		}
	}
	for _, match := range w.patterns.id.FindAllStringSubmatch(html, -1) {
		add(drawn.FindString(match[1]), "")
	}
	for _, match := range gtTable.FindAllStringSubmatch(html, -1) {
		add(match[1], "gt")
	}
	return strings.NewReplacer(pairs...).Replace(html)
}

// cleaned returns outputs as they are frozen.
func (w *Writer) cleaned(outputs []Output) (kept []Output) {
	for _, output := range outputs {
		text := strings.Join(output.Lines, "\n")
		switch output.Kind {
		case Text, Message, Error, Markdown:
			text = w.Clean(text)
		case HTML, Interactive:
			text = w.withPlainIDs(w.Clean(text))
		case Code, Picture, End:
			kept = append(kept, output)
			continue
		}
		if strings.TrimSpace(text) != "" {
			output.Lines = strings.Split(text, "\n")
			kept = append(kept, output)
		}
	}
	return kept
}
