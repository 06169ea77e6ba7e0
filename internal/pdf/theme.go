package pdf

import (
	"cmp"
	"image/color"

	"github.com/reprint-reports/reprint/internal/document"
	"github.com/reprint-reports/reprint/internal/pdf/pdffile"
	"github.com/reprint-reports/reprint/internal/project"
	"github.com/reprint-reports/reprint/internal/typeset/fonts"
	"github.com/reprint-reports/reprint/internal/typeset/vector"
)

const pt vector.Unit = vector.PerPoint

const (
	bodySize     = 11 * pt
	smallSize    = 9*pt + pt/2 // captions and notes about a figure
	footnoteSize = 9 * pt
	codeSize     = 8*pt + pt/2

	paragraphGap = 7 * pt
	boxGap       = 9 * pt
	figureGap    = 14 * pt
	boxPadding   = 7 * pt
	barWidth     = 2 * pt
	hairline     = pt / 4
	thinRule     = pt / 2
	thickRule    = 9 * pt / 10
)

var (
	ink      = vector.RGB(0x000000)
	muted    = vector.RGB(0x50565e)
	faint    = vector.RGB(0xc9cdd3)
	shade    = vector.RGB(0xf4f5f7)
	linkBlue = vector.RGB(0x174a8c)
	green    = vector.RGB(0x17683a)
	amber    = vector.RGB(0x8a5a00)
	red      = vector.RGB(0xb02323)
	purple   = vector.RGB(0x6a35a8)

	calloutColors = map[string]color.NRGBA{"note": linkBlue, "tip": green, "important": purple, "warning": amber, "caution": red, document.StatementKind: muted}
	tokenColors   = map[document.TokenKind]color.NRGBA{
		document.PlainToken: ink, document.KeywordToken: purple, document.NameToken: linkBlue, document.StringToken: green,
		document.NumberToken: amber, document.CommentToken: muted, document.InsertedToken: green, document.DeletedToken: red,
	}
	outputColors = map[document.OutputKind]color.NRGBA{document.Printed: faint, document.Warned: amber, document.Failed: red}
	// headingSizes is by level. The title of a PDF has level 0, and those of its further pages level 1.
	headingSizes = [...]vector.Unit{21 * pt, 18 * pt, 14 * pt, 11*pt + pt/2, 10*pt + pt/2, 10 * pt, 10 * pt}
)

// tint returns a colour that is pale enough to print text on.
func tint(c color.NRGBA) color.NRGBA {
	pale := func(channel uint8) uint8 { return 255 - (255-channel)/16 }
	return color.NRGBA{R: pale(c.R), G: pale(c.G), B: pale(c.B), A: 255}
}

// look is how a run of text appears.
type look struct {
	fonts.Style
	size, rise vector.Unit
	color      color.NRGBA
	struck     bool
	underlined bool
	smallCaps  bool
	change     document.Change
	link       pdffile.Target
	unread     bool // by a screen reader, as the hyphen that divides a word
}

// isLiteral reports whether the text is code or an address, in which every character counts.
func (l look) isLiteral() bool { return l.Family == fonts.Mono || l.link.URL != "" }

type alignment uint8

const (
	flushLeft alignment = iota
	centred
	flushRight
	justified
)

// offset returns where something starts that leaves slack beside it.
func (a alignment) offset(slack vector.Unit) vector.Unit {
	switch a {
	case centred:
		return slack / 2
	case flushRight:
		return slack
	case flushLeft, justified:
	}
	return 0
}

// setting is what a block inherits from those around it.
type setting struct {
	look
	width     vector.Unit
	gap       vector.Unit // between paragraphs
	hang      vector.Unit // of a paragraph's later lines
	align     alignment
	fromRight bool // the paragraph runs from right to left
	listDepth int
	stretch   project.LineStretch // of the distance between lines
	counted   bool                // whether line numbers count its lines
	element   *pdffile.Element    // that it lies within; nil in decoration
}

func bodySetting(width vector.Unit) setting {
	return setting{look: look{size: bodySize, color: ink}, width: width, gap: paragraphGap, align: justified}
}

// forWorks is the setting of a list of references.
func (s setting) forWorks() setting {
	s = s.sized(10 * pt).aligned(flushLeft)
	s.gap, s.hang = 4*pt, 18*pt
	return s
}

// ascent and descent are the least room of a line above and below its baseline.
func (s setting) ascent() vector.Unit  { return s.size*96/100 + s.leading()/2 }
func (s setting) descent() vector.Unit { return s.size*36/100 + s.leading()/2 }

// leading is what the stretch adds to the height of a line.
func (s setting) leading() vector.Unit {
	const usual = 1000
	return s.size * 132 / 100 * vector.Unit(cmp.Or(s.stretch, usual)-usual) / usual
}

// aside returns the setting of what is not running text, such as a caption. Its lines are neither stretched nor counted.
func (s setting) aside() setting {
	s.stretch, s.counted = 0, false
	return s
}

// narrowest is the least width of a block, however deep the nesting.
const narrowest = 4 * bodySize

func (s setting) narrowed(by vector.Unit) setting {
	s.width = max(s.width-by, narrowest)
	return s
}

func (s setting) sized(size vector.Unit) setting {
	s.size = size
	return s
}

func (s setting) aligned(align alignment) setting {
	s.align = align
	return s
}

func (s setting) colored(c color.NRGBA) setting {
	s.color = c
	return s
}

// typewritten returns the setting of code and of what it prints.
func (s setting) typewritten() setting {
	s.Style, s.stretch = fonts.Style{Family: fonts.Mono}, 0
	return s.sized(min(codeSize, s.size*9/10)).aligned(flushLeft)
}

// titled returns the setting of a heading or a label.
func (s setting) titled(size vector.Unit) setting {
	s.Style = fonts.Style{Family: fonts.Sans, Bold: true}
	return s.sized(size).aligned(flushLeft)
}
