package document

import (
	"fmt"
	"reflect"
	"slices"
	"strings"
	"testing"
)

// planter puts a word of its own into every place that can hold inlines or blocks.
type planter struct{ planted []string }

func (p *planter) word(place string) []Inline {
	p.planted = append(p.planted, place)
	return []Inline{&Text{Text: place}}
}

func (p *planter) plant(place string, v reflect.Value) {
	switch {
	case place == "Table.Layout": // it would stand for the other fields
	case v.Type() == reflect.TypeFor[[]Inline]():
		v.Set(reflect.ValueOf(p.word(place)))
	case v.Type() == reflect.TypeFor[[]Block]():
		v.Set(reflect.ValueOf([]Block{&Paragraph{Content: p.word(place)}}))
	case v.Kind() == reflect.Slice:
		v.Set(reflect.MakeSlice(v.Type(), 2, 2))
		for i := range v.Len() {
			p.plant(fmt.Sprintf("%s[%d]", place, i), v.Index(i))
		}
	case v.Kind() == reflect.Struct:
		for field, member := range v.Fields() {
			p.plant(place+"."+field.Name, member)
		}
	}
}

// plantedNodes yields one node of each type that a visitor takes, with the words that were planted in it.
func plantedNodes[Visitor, Node any](yield func(Node, []string) bool) {
	for method := range reflect.TypeFor[Visitor]().Methods() {
		var p planter
		node := reflect.New(method.Type.In(0).Elem())
		p.plant(method.Name, node.Elem())
		if !yield(node.Interface().(Node), p.planted) {
			return
		}
	}
}

func textsOf(wording Wording) (texts []string) {
	switch wording := wording.(type) {
	case Prose:
		return []string{Plain(wording)}
	case Title:
		return []string{Plain(wording)}
	case Headline:
		return []string{Plain(wording.Content)}
	case Cells:
		for _, cell := range slices.Concat(slices.Concat(wording.Header, wording.Rows)...) {
			texts = append(texts, Plain(cell))
		}
	case TeX, Verbatim: // they hold no inlines
	}
	return texts
}

func TestWalkReachesEveryFieldOfEveryBlockOnce(t *testing.T) {
	for block, planted := range plantedNodes[BlockVisitor, Block] {
		var found []string
		for _, words := range Walk([]Block{block}) {
			for _, wording := range words {
				found = append(found, textsOf(wording)...)
			}
		}
		slices.Sort(found)
		slices.Sort(planted)
		if !slices.Equal(found, planted) {
			t.Errorf("the walk of a %T\nfinds %q\nof    %q", block, found, planted)
		}
	}
}

func TestPlainReachesEveryFieldOfEveryInline(t *testing.T) {
	for inline, planted := range plantedNodes[InlineVisitor, Inline] {
		for _, word := range planted {
			if got := Plain([]Inline{inline}); !strings.Contains(got, word) {
				t.Errorf("a %T reads %q, which lacks %s", inline, got, word)
			}
		}
	}
}
