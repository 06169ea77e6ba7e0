package document

import (
	"fmt"
	"strings"

	"github.com/reprint-reports/reprint/internal/base/diag"
	"github.com/reprint-reports/reprint/internal/base/value"
	"github.com/reprint-reports/reprint/internal/document/results"
	"github.com/reprint-reports/reprint/internal/project"
	"github.com/reprint-reports/reprint/internal/project/markup"
)

// turn is one reading of a passage that a for repeats, or of a page that stands for each row.
type turn struct {
	outer *turn
	name  string
	item  value.Any
	scope *results.Set

	row    string // names it with the turns around it, as in "region North, year 2024"
	inPage string // the same without the page's own row
	suffix string // ends the ids within it, as in "-north-2024"
}

// enter makes a turn the one that is being read. nil is outside all.
func (r *pageResolver) enter(t *turn) {
	r.turn = t
	r.faults.SetRow(r.current().row)
}

func (r *pageResolver) current() turn {
	if r.turn == nil {
		return turn{scope: r.results}
	}
	return *r.turn
}

// scope returns what expressions can read here.
func (r *pageResolver) scope() *results.Set { return r.current().scope }

func (r *pageResolver) newTurn(name string, item results.Value, known rowName) *turn {
	outer := r.current()
	after := func(outer string) string { return strings.TrimPrefix(outer+", "+name+" "+known.text, ", ") }
	return &turn{
		outer: r.turn, name: name, item: item.Any, scope: outer.scope.With(name, item),
		row: after(outer.row), inPage: after(outer.inPage), suffix: shortened(outer.suffix + "-" + known.id),
	}
}

// ids returns those that an id may mean within t, starting with that of its own row.
func (t *turn) ids(written ...string) (ids []string) {
	for ; t != nil && t.suffix != ""; t = t.outer {
		for _, id := range written {
			ids = append(ids, id+t.suffix)
		}
	}
	return append(ids, written...)
}

// loop resolves a passage once for each item. Without any, it is only proofread.
func (r *pageResolver) loop(node *markup.Directive) []Block {
	loop, err := node.Loop()
	if err != nil {
		return nil // the parser reported it
	}
	items, _, _ := eval(r, r.pos(node), loop.Items, itemsOf)
	if len(items) == 0 {
		r.proofread(func(draft *pageResolver) { draft.proofreadLoop(node, loop) })
		return nil
	}
	if !r.repeat(node, len(items)) {
		return nil
	}
	names, ok := r.nameItems(r.pos(node), loop, items)
	if !ok {
		return nil
	}
	outer, includes, mostIncludes := r.turn, r.borrowed.includes, 0
	var turns [][]Block
	for i := 0; i < len(items) && r.hasRoom(); i++ {
		r.borrowed.includes = includes // their limit is against files that multiply, and their bytes still add up
		r.enter(r.newTurn(loop.Name, items[i], names[i]))
		turns = append(turns, r.blocks(node))
		r.enter(outer)
		mostIncludes = max(mostIncludes, r.borrowed.includes)
	}
	r.borrowed.includes = max(mostIncludes, includes)
	return joinTurns(turns)
}

func itemsOf(v results.Value) ([]results.Value, error) {
	items, ok := v.Items()
	if !ok {
		return nil, fmt.Errorf("expected a table or a list, not %s", value.Describe(v.Any))
	}
	return items, nil
}

func (r *pageResolver) proofreadLoop(node *markup.Directive, loop markup.Loop) {
	outer, unknown := r.turn, r.current()
	unknown.outer, unknown.name, unknown.item = outer, loop.Name, nil
	unknown.scope = unknown.scope.With(loop.Name, results.Value{})
	r.enter(&unknown)
	defer r.enter(outer)
	if loop.By != "" {
		eval(r, r.pos(node), loop.By, keysOf)
	}
	r.blocks(node)
}

// repeat reports whether the page has room for so many more turns of a passage.
func (r *pageResolver) repeat(node *markup.Directive, turns int) bool {
	r.repeated.turns += turns
	r.repeated.bytes += turns * node.Size()
	if !r.hasRoom() {
		r.faults.Addf(r.pos(node), "a page's for blocks may repeat at most %d times and make %d MB together; "+
			"show long data with a table block, or make a page for each row", markup.MostTurns, markup.LargestFile>>20)
	}
	return r.hasRoom()
}

// repeated is how much the loops of a page have made.
type repeated struct{ turns, bytes int }

func (r *pageResolver) hasRoom() bool {
	return r.repeated.turns <= markup.MostTurns && max(r.repeated.bytes, r.borrowed.bytes) <= markup.LargestFile
}

// nameItems names each by what "by" gives, or else by itself.
func (r *pageResolver) nameItems(pos diag.Pos, loop markup.Loop, items []results.Value) ([]rowName, bool) {
	outer, ok, areBranches := r.turn, true, false
	keys := make([][]string, len(items))
	for i := 0; i < len(items) && ok; i++ {
		if loop.By == "" {
			keys[i], _ = keysOf(items[i]) // a row that has none is known by its place
			_, areBranches = items[i].Any.(project.SweptRow)
			continue
		}
		r.enter(r.newTurn(loop.Name, items[i], rowName{text: fmt.Sprint("number ", i+1)}))
		keys[i], _, ok = eval(r, pos, loop.By, keysOf)
		r.enter(outer)
	}
	if loop.By == "" && !areBranches {
		keys = leadingKeys(keys)
	}
	return nameRows(keys), ok
}

// joinTurns puts the turns one after another. Those that are each only a list, tabs or cards make one such block.
func joinTurns(turns [][]Block) (blocks []Block) {
	wasAlone := false
	for _, turn := range turns {
		if len(turn) == 0 {
			continue
		}
		isAlone := len(turn) == 1
		if !wasAlone || !isAlone || !extend(blocks[len(blocks)-1], turn[0]) {
			blocks = append(blocks, turn...)
		}
		wasAlone = isAlone
	}
	return blocks
}

// extend reports whether a block could take in the parts of the next.
func extend(block, next Block) bool {
	switch block := any(block).(type) {
	case *List:
		if more, ok := next.(*List); ok && more.Ordered == block.Ordered {
			block.Items = append(block.Items, more.Items...)
			return true
		}
	case *Tabs:
		if more, ok := next.(*Tabs); ok {
			block.Panels = append(block.Panels, more.Panels...)
			return true
		}
	case *Cards:
		if more, ok := next.(*Cards); ok {
			block.Panels = append(block.Panels, more.Panels...)
			return true
		}
	}
	return false
}

// RowIn returns the Row of the first value in some blocks that has one, by which a diff pairs repeated passages.
func RowIn(blocks ...Block) string {
	for _, wordings := range Walk(blocks) {
		for _, wording := range wordings {
			var content []Inline
			switch wording := any(wording).(type) {
			case Prose:
				content = wording
			case Title:
				content = wording
			case Headline:
				content = wording.Content
			}
			if row := rowAmong(content); row != "" {
				return row
			}
		}
	}
	return ""
}

func rowAmong(content []Inline) (row string) {
	for i := 0; i < len(content) && row == ""; i++ {
		switch inline := any(content[i]).(type) {
		case *Value:
			row = inline.Row
		case *Math:
			for _, value := range inline.Values {
				row = max(row, value.Row)
			}
		case *Styled:
			row = rowAmong(inline.Content)
		case *Link:
			row = rowAmong(inline.Content)
		}
	}
	return row
}
