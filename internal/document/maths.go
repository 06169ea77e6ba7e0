package document

import (
	"bytes"
	"cmp"
	"regexp"
	"strings"

	"github.com/yuin/goldmark/ast"

	"github.com/reprint-reports/reprint/internal/base/diag"
	"github.com/reprint-reports/reprint/internal/project/markup"
	"github.com/reprint-reports/reprint/internal/typeset/tex"
)

// formula parses TeX with the page's macros. It returns nil, and tells why, if it cannot.
func (r *pageResolver) formula(pos diag.Pos, source string, display bool) *tex.Formula {
	r.macros.Refer = func(label string, inBrackets bool) func() string {
		form := markup.ByNumber
		if inBrackets {
			form = markup.InBrackets
		}
		link := r.referToLabel(pos, form, label)
		return func() string { return Plain(link.Content) }
	}
	formula, err := r.macros.Parse(source, display)
	r.macros.Refer = nil
	if err != nil && r.isPandoc {
		r.faults.Notef(pos, "this formula is shown as its source: %v", err)
	} else {
		r.faults.Add(pos, err)
	}
	return formula
}

// math resolves a formula within a paragraph.
func (r *pageResolver) math(node *markup.Math) []Inline {
	pos := r.pos(node)
	if node.Display && isProse(node.Parent()) {
		source := strings.TrimSpace(node.Source)
		block := r.equation(node, source, node.Options)
		if equation, ok := block.(*Equation); ok {
			return r.setOff(block, equation.Inline())
		}
		return r.setOff(block, &Code{pos, oneLine(source)})
	}
	source, filling := r.fill(node, node.Source)
	switch formula := r.formula(pos, source, false); {
	case formula == nil:
		return []Inline{&Code{pos, oneLine(source)}}
	case formula.IsEmpty():
		return nil
	default:
		return []Inline{&Math{pos, source, formula, filling}}
	}
}

func (r *pageResolver) equation(node ast.Node, source string, options markup.Options) Block {
	equation := &Equation{Pos: r.pos(node), Label: Label{ID: options["id"], Kind: EquationLabel}}
	r.checkOptions(equation.Pos, options, "id")
	equation.Source, equation.Filling = r.fill(node, source)
	if equationLabel.MatchString(equation.Source) && r.heedsLabels(node) {
		return r.labelledEquation(equation)
	}
	tag := tagNear(equation.Pos, equation.Source, len(equation.Source))
	return r.finishEquation(equation, &target{numbered: equation.ID != "" && tag == nil, title: tag})
}

// heedsLabels reports whether \label gives a display a number. Between dollars in our own page, it does if the page cites any so.
func (r *pageResolver) heedsLabels(display ast.Node) bool {
	written, _ := display.(*markup.Equation)
	return r.file.IsPandoc() || written != nil && written.IsLaTeX || bytes.Contains(r.file.Text, []byte("ref{"))
}

var (
	equationLabel = regexp.MustCompile(`\\label\{([^{}]+)\}|\(\\#(eq:[^()\s]+)\)`)
	equationTag   = regexp.MustCompile(`\\tag\*?\{([^{}]+)\}`)
)

// tagNear returns the text of the \tag that is the fewest lines away from a place in a formula, or nil if it has none.
func tagNear(pos diag.Pos, source string, place int) (text []Inline) {
	fewest := len(source)
	for _, tag := range equationTag.FindAllStringSubmatchIndex(source, -1) {
		if lines := strings.Count(source[min(tag[0], place):max(tag[0], place)], `\\`); lines < fewest {
			fewest, text = lines, plainText(pos, source[tag[2]:tag[3]])
		}
	}
	return text
}

// labelledEquation takes an id from \label or bookdown's (\#eq:name). Several labelled lines are told apart by letters.
func (r *pageResolver) labelledEquation(equation *Equation) Block {
	pos, source := equation.Pos, equation.Source
	labels, places := equationLabel.FindAllStringSubmatch(source, -1), equationLabel.FindAllStringIndex(source, -1)
	tag := tagNear(pos, source, len(source))
	equation.ID = cmp.Or(equation.ID, equationID(labels[0]))
	whole, lettered, line := &target{numbered: tag == nil, title: tag}, len(labels) > 1 && tag == nil, -1
	equation.Source = equationLabel.ReplaceAllStringFunc(source, func(string) string {
		if line++; lettered {
			return `\tag{` + letters(line) + "}"
		}
		return ""
	})
	block := r.finishEquation(equation, whole)
	for i, label := range labels {
		line := whole
		if lettered {
			line = &target{Label: &Label{ID: whole.ID}, pos: pos}
			whole.parts = append(whole.parts, line)
		} else if tag != nil {
			line = &target{Label: &Label{ID: whole.ID, Kind: EquationLabel}, pos: pos, title: tagNear(pos, source, places[i][0])}
		}
		if id := equationID(label) + r.current().suffix; !r.isDraft && (r.byID[id] == nil || r.byID[id] == whole) {
			r.byID[id] = line
		}
	}
	return block
}

func equationID(label []string) string {
	return "eq-" + strings.TrimPrefix(labelID(label[1]+label[2]), "eq-")
}

func (r *pageResolver) finishEquation(equation *Equation, t *target) Block {
	equation.Formula = r.formula(equation.Pos, equation.Source, true)
	if equation.Formula != nil && equation.Formula.IsEmpty() && equation.ID == "" {
		return nil
	}
	t.Label, t.pos = &equation.Label, equation.Pos
	if equation.Formula != nil {
		r.addTarget(t)
		return equation
	}
	source := &Listing{Pos: equation.Pos, Language: "tex", Lines: Highlight("tex", equation.Source)}
	group := &Group{Float: Float{Pos: equation.Pos, Label: equation.Label}, Blocks: []Block{source}}
	t.Label = &group.Label
	r.addTarget(t)
	return group
}

// takeMacros reads the definitions in a passage that is not shown.
func takeMacros(macros *tex.Macros, passage ast.Node) {
	_ = ast.Walk(passage, func(node ast.Node, entering bool) (ast.WalkStatus, error) {
		var source string
		switch node := node.(type) {
		case *markup.Equation:
			source = node.Source
		case *markup.Math:
			source = node.Source
		case *markup.Macro:
			source = node.Source
		}
		if entering && source != "" {
			_, _ = macros.Parse(source, true) // a fault shows where the macro is used
		}
		return ast.WalkContinue, nil
	})
}
