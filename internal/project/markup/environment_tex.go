package markup

import (
	"strings"

	"github.com/reprint-reports/reprint/internal/base/lazy"
)

// Environment is what one of LaTeX's holds. Its texts are Pandoc's Markdown, as those of a Tabular are.
type Environment struct {
	Name, Label    string // Name has no star
	Title, Caption string
	Pictures       []Graphic
	Body           string // with the caption and the pictures
	Rest           string // any words besides those
}

// Graphic is an \includegraphics.
type Graphic struct{ Path, Width string }

var (
	texEnvironment = lazy.Pattern(`(?s)^\s*\\begin\{([A-Za-z]+)\*?\}(?:\[([^\]]*)\])?(?:\s*\\label\{([^{}]*)\})?(.*)`)
	texGraphic     = lazy.Pattern(`\\includegraphics(?:\[([^\]]*)\])?\{([^{}]+)\}`)
	texWidth       = lazy.Pattern(`\bwidth *= *([^,]+)`)
	texIndent      = lazy.Pattern(`(?m)^[ \t]+`)
	texWholeRemark = lazy.Pattern(`(?m)^%.*\n`)
	texFormula     = lazy.Pattern(`(?s)\\\\|\\\$|\$\$.*?\$\$|\$.*?\$|\\\(.*?\\\)|\\\[.*?\\\]|\\begin\{` + texDisplays + `\}.*?\\end\{` + texDisplays + `\}`)
	texProseSigns  = strings.NewReplacer("~", "\u00a0", `\,`, "\u202f", "``", "“", "''", "”")
)

const texDisplays = `(?:equation|align|gather|multline|eqnarray)\*?`

// texProse spells running text of LaTeX as Markdown, and leaves what its formulas hold.
func texProse(source string) string {
	var text strings.Builder
	done := 0
	for _, span := range texFormula().FindAllStringIndex(source, -1) {
		formula := source[span[0]:span[1]]
		if inside, isDisplay := strings.CutPrefix(formula, `\[`); isDisplay {
			formula = "$$" + strings.TrimSuffix(inside, `\]`) + "$$"
		}
		text.WriteString(texProseSigns.Replace(source[done:span[0]]) + formula)
		done = span[1]
	}
	return text.String() + texProseSigns.Replace(source[done:])
}

// Environment returns nil if p is none.
func (p *Passed) Environment() *Environment {
	source := texWholeRemark().ReplaceAllString(texIndent().ReplaceAllString(p.source, ""), "")
	match := texEnvironment().FindStringSubmatch(texComment().ReplaceAllString(source, "$1"))
	if match == nil {
		return nil
	}
	body := match[4]
	e := &Environment{Name: match[1], Title: texProse(match[2]), Label: match[3], Body: texProse(body)}
	if label := texLabel().FindStringSubmatch(body); label != nil && e.Name == "figure" {
		e.Label = label[1]
	}
	for _, graphic := range texGraphic().FindAllStringSubmatch(body, -1) {
		picture := Graphic{Path: graphic[2]}
		if width := texWidth().FindStringSubmatch(graphic[1]); width != nil {
			picture.Width = strings.TrimSpace(width[1])
		}
		e.Pictures = append(e.Pictures, picture)
	}
	body = texLabel().ReplaceAllString(texGraphic().ReplaceAllString(body, ""), "")
	if captions := texCaption().FindAllStringSubmatch(body, -1); captions != nil {
		last := captions[len(captions)-1]
		e.Caption, body = strings.ReplaceAll(texProse(last[1]), "\n", " "), strings.Replace(body, last[0], "", 1)
	}
	e.Rest = texFrame().ReplaceAllString(body, "")
	return e
}
