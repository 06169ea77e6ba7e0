package site

import (
	"bytes"
	"errors"
	"fmt"
	"html/template"
	"regexp"
	"strings"
	"sync/atomic"
	"text/template/parse"

	"github.com/reprint-reports/reprint/internal/base/diag"
	"github.com/reprint-reports/reprint/internal/project"
)

// A project may replace a template, and a template can loop. These limits hold for each page.
const (
	mostTemplateSteps = 1_000_000 // turns of loops, calls and pieces of output
	mostTemplateBytes = 16 << 20  // beyond the page's own text
	longestPrinted    = 64 << 10  // by print, printf and the like
)

// layout is a template that is sure to end.
type layout struct {
	*template.Template
	ranAway atomic.Bool // on some page, so that the others need not wait for the same
}

// readLayout returns nil after a fault.
func (s *site) readLayout(name string) *layout {
	text, err := project.ReadText(s.theme, name)
	if err != nil {
		s.faults.Add(diag.Pos{File: name}, err)
		return nil
	}
	parsed, err := template.New(name).Funcs(printers).Parse(text)
	if err != nil {
		s.faults.Add(diag.Pos{File: name}, err)
		return nil
	}
	for _, defined := range parsed.Templates() {
		if defined.Tree != nil {
			markSteps(defined.Tree.Root)
		}
	}
	return &layout{Template: parsed}
}

// markSteps starts each list with an empty text, so that the writer hears even of a loop that prints nothing.
func markSteps(list *parse.ListNode) {
	if list == nil {
		return
	}
	for _, node := range list.Nodes {
		var branch parse.BranchNode
		switch node := node.(type) {
		case *parse.IfNode:
			branch = node.BranchNode
		case *parse.RangeNode:
			branch = node.BranchNode
		case *parse.WithNode:
			branch = node.BranchNode
		}
		markSteps(branch.List)
		markSteps(branch.ElseList)
	}
	list.Nodes = append([]parse.Node{&parse.TextNode{NodeType: parse.NodeText}}, list.Nodes...)
}

// fill writes a page whose own text has about the given size.
func (l *layout) fill(out *bytes.Buffer, view any, size int) error {
	if l.ranAway.Load() {
		return nil // and the build fails
	}
	err := l.Execute(&meter{out: out, room: size + mostTemplateBytes}, view)
	if errors.Is(err, errRanAway) {
		l.ranAway.Store(true)
	}
	return err
}

var errRanAway = fmt.Errorf("the template takes over %d steps or adds over %d MB to a page", mostTemplateSteps, mostTemplateBytes>>20)

// meter stops a template at its limits.
type meter struct {
	out         *bytes.Buffer
	steps, room int
}

func (m *meter) Write(data []byte) (int, error) {
	if m.steps, m.room = m.steps+1, m.room-len(data); m.steps > mostTemplateSteps || m.room < 0 {
		return 0, errRanAway
	}
	return m.out.Write(data)
}

// printers replace the built-in functions that make text, with which a loop could double it.
var printers = template.FuncMap{
	"print": bounded(fmt.Sprint), "println": bounded(fmt.Sprintln), "printf": printf,
	"html": bounded(template.HTMLEscaper), "js": bounded(template.JSEscaper), "urlquery": bounded(template.URLQueryEscaper),
}

var errLongPrint = fmt.Errorf("the text is over %d kB", longestPrinted>>10)

func bounded(print func(...any) string) func(...any) (string, error) {
	return func(arguments ...any) (string, error) {
		size := 0
		for _, argument := range arguments {
			if size += len(fmt.Sprint(argument)); size > longestPrinted {
				return "", errLongPrint
			}
		}
		return print(arguments...), nil
	}
}

// wideVerb matches a verb of printf with a width or a precision that could be in the thousands.
var wideVerb = regexp.MustCompile(`%[^a-zA-Z%]*(\*|\d{4})`)

func printf(format string, arguments ...any) (string, error) {
	const mostVerbs = 100
	if len(format) > longestPrinted || strings.Count(format, "%") > mostVerbs || wideVerb.MatchString(format) {
		return "", fmt.Errorf("printf takes at most %d verbs, with widths below 1000", mostVerbs)
	}
	return bounded(func(arguments ...any) string { return fmt.Sprintf(format, arguments...) })(arguments...)
}
