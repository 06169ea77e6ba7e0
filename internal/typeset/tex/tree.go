package tex

import "image/color"

// node is a part of a formula. Its methods live with their renderers.
//
//sumtype:decl
type node interface {
	mathML(w *markup, l level) // writes exactly one element
	layout(t *typesetter, s style) *box
	text() string
}

// length is in thousandths of an em.
type length int

// TeX's spaces: 3, 4 and 5 eighteenths of an em.
const (
	thinSpace   length = 167
	mediumSpace length = 222
	thickSpace  length = 278
	quad        length = 1000
)

// level is one of TeX's four styles, from the largest.
type level uint8

const (
	displayLevel level = iota
	textLevel
	scriptLevel
	scriptScriptLevel
)

func (l level) ofScript() level   { return min(max(l+1, scriptLevel), scriptScriptLevel) }
func (l level) ofFraction() level { return min(l+1, scriptScriptLevel) }

// class decides the space around an atom.
type class uint8

const (
	ordinary class = iota
	operator
	binary
	relation
	opening
	closing
	punctuation
	inner
	blank // an explicit space, which its neighbours ignore
)

// placement says where an atom's scripts go.
type placement uint8

const (
	beside placement = iota
	stacked
	stackedInDisplay
)

// atom is a body with its scripts, which may be nil.
type atom struct {
	class          class
	placement      placement
	body, sub, sup node
}

func (a atom) hasScripts() bool { return a.sub != nil || a.sup != nil }

func (a atom) stacks(l level) bool {
	return a.placement == stacked || a.placement == stackedInDisplay && l == displayLevel
}

// row is atoms side by side.
type row []atom

// only returns the atom of a row that holds just one, without scripts.
func (r row) only() (atom, bool) {
	if len(r) != 1 || r[0].hasScripts() {
		return atom{}, false
	}
	return r[0], true
}

// role is the MathML element of a symbol.
type role string

const (
	identifier role = "mi"
	number     role = "mn"
	sign       role = "mo"
	prose      role = "mtext"
)

// symbol is a character, or a few that belong together, as typed and in their alphabet.
type symbol struct {
	role         role
	plain, shown string
}

// reference shows the number of an equation.
type reference struct{ reading func() string }

func (r reference) symbol() symbol { return upright.symbol(prose, r.reading()) }

// largeOperator is a sum, an integral or the like, which grows in a display.
type largeOperator rune

// delimiter is a bracket of a given height. With no height it grows to cover its row.
type delimiter struct {
	char   rune
	height length
}

type space length

// strut has no width, and reaches this far below the baseline.
type strut length

// bar is a solid rectangle, raised above the baseline.
type bar struct{ width, height, raise length }

// styled is a row at a level of its own.
type styled struct {
	level level
	body  row
}

type colored struct {
	color  color.NRGBA
	body   row
	behind bool // it is the colour of the ground, and not of the ink
}

type fraction struct {
	above, below row
	ruled        bool
}

type radical struct{ body, index row }

// accent is a mark over or under a row. A wide one stretches.
type accent struct {
	mark
	body row
}

// mark is a combining character, with the spacing one that browsers place better.
type mark struct {
	combining, spacing rune
	wide, under        bool
}

// arrow stretches to the width of its labels.
type arrow struct {
	char         rune
	above, below row
}

// ruled is a row with lines around it.
type ruled struct {
	lines lines
	body  row
}

// lines is named as in math.css.
type lines string

const (
	overline   lines = "overline"
	underline  lines = "underline"
	boxed      lines = "boxed"
	cancel     lines = "cancel" // rising
	backCancel lines = "back-cancel"
)

// phantom is a row that has lost its ink or some of its size.
type phantom struct {
	hidden, noWidth, noHeight bool
	body                      row
	lap                       length // how many thousandths of a row without width lie to the left
}

// table is an array, a matrix or aligned equations. A row may lack its last cells.
type table struct {
	level     level
	leading   leading
	columns   []column
	cells     [][]row
	rowRules  []int // how many lie above each row, and below the last
	rightRule int
}

// leading is the least height and depth of a table's rows, and the least space between their ink.
type leading struct{ height, depth, gap length }

var (
	tight  = leading{600, 200, 120}
	normal = leading{840, 360, 160}
	spread = leading{1000, 450, 400}
)

type column struct {
	alignment     alignment
	before, after length
	leftRule      int
}

type alignment string

const (
	flushLeft  alignment = "left"
	centered   alignment = "center"
	flushRight alignment = "right"
)
