package document

import (
	"regexp"
	"strings"

	"github.com/yuin/goldmark/ast"

	"github.com/reprint-reports/reprint/internal/document/results"
	"github.com/reprint-reports/reprint/internal/project/markup"
	"github.com/reprint-reports/reprint/internal/typeset/tex"
)

// Filling is the values that were put into a formula. Most have none.
type Filling struct {
	Template string // the TeX with its {{ expressions }}
	Values   []*Value
}

var (
	// unlikeTeX is a member or a call, which tell a value from a doubled group such as {{n-1}}.
	unlikeTeX = regexp.MustCompile(`[\w\]]\.[A-Za-z_]|^[a-z]{3,}\(`)
	// dottedName is no plausible TeX, even if the project has no such result.
	dottedName = regexp.MustCompile(`^(?:[a-z]+\()*[A-Za-z_]\w+(?:\[[^\]\\]*\])*\.[A-Za-z_][^\\]*$`)
	// takesPower finds what applies only to the last part of a value that has several, or a sign.
	takesPower  = regexp.MustCompile(`^\s*[\^!]`)
	plainNumber = regexp.MustCompile(`^[\d.,]+$|^\pL+$`)
	// endsInTerm finds what makes a sign after it a plus or a minus between two terms.
	endsInTerm = regexp.MustCompile(`(?:[\d)}]|[\s}_][A-Za-z]+) $`)
)

func (r *pageResolver) isValueInTeX(value *markup.Value) bool {
	isPadded := strings.HasPrefix(value.Written, "{{ ") && strings.HasSuffix(value.Written, " }}")
	if isPadded && !r.file.IsPandoc() && dottedName.MatchString(value.Expr) {
		return true
	}
	return (isPadded || unlikeTeX.MatchString(value.Expr)) && r.scope().IsMeant(value.Expr)
}

// fill puts values into TeX. Each becomes one group, so that it can be an exponent or an argument.
func (r *pageResolver) fill(node ast.Node, source string) (string, Filling) {
	if r.file.Computed(node.Pos()) {
		return source, Filling{}
	}
	pos := r.pos(node)
	source = r.expandCode(node.Pos(), source)
	var filled strings.Builder
	var values []*Value
	done := 0
	for start, value := range markup.ValuesIn(source) {
		if start < done || !r.isValueInTeX(value) {
			continue
		}
		text, origin, _ := eval(r, pos, value.Expr, results.Value.Text)
		text = oneLine(text)
		values = append(values, &Value{pos, origin, text})
		filled.WriteString(source[done:start] + "{")
		const near = 40
		quoted := tex.Quote(text)
		if rest := source[start+len(value.Written):]; takesPower.MatchString(rest) && !isOrnament(rest) && !plainNumber.MatchString(text) {
			quoted = "(" + quoted + ")"
		}
		if strings.IndexAny(text, "+-−<>") == 0 && endsInTerm.MatchString(" "+source[max(start-near, 0):start]) {
			filled.WriteString("{}")
		}
		filled.WriteString(quoted + "}")
		if done = start + len(value.Written); strings.HasPrefix(source[done:], "%") {
			filled.WriteByte('\\')
		}
	}
	if values == nil {
		return source, Filling{}
	}
	return filled.String() + source[done:], Filling{source, values}
}

// isOrnament reports whether a superscript is a degree sign or stars, and so no power.
func isOrnament(script string) bool {
	script = strings.TrimLeft(script, " ^{")
	return strings.HasPrefix(script, `\circ`) || strings.HasPrefix(script, "*") || strings.HasPrefix(script, `\ast`) || strings.HasPrefix(script, `\dag`)
}
