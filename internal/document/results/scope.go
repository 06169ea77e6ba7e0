package results

import (
	"slices"

	"github.com/reprint-reports/reprint/internal/base/value"
	"github.com/reprint-reports/reprint/internal/project"
)

// binding is a name that a page gives to a row. It hides any other meaning of that name.
type binding struct {
	name string
	Value
	outer value.Object
}

// With returns the results with one more name for expressions.
func (s *Set) With(name string, v Value) *Set {
	inner := *s
	inner.bound = append(slices.Clip(s.bound), &binding{name, v, s.visible()})
	return &inner
}

// Has reports whether expressions know a name.
func (s *Set) Has(name string) bool { return s.scope.Has(name) || s.binding(name) != nil }

func (s *Set) visible() value.Object {
	if len(s.bound) == 0 {
		return s.scope
	}
	return s.bound[len(s.bound)-1]
}

func (s *Set) binding(name string) *binding {
	for _, b := range slices.Backward(s.bound) {
		if b.name == name {
			return b
		}
	}
	return nil
}

// readsRow reports whether one of an expression's references is to a name that With gave.
func (s *Set) readsRow(references []string) bool {
	return slices.ContainsFunc(references, func(reference string) bool { return s.binding(reference) != nil })
}

// Names implements value.Object.
func (b *binding) Names() []string { return append(slices.Clip(b.outer.Names()), b.name) }

// Member implements value.Object.
func (b *binding) Member(name string) (value.Any, bool, error) {
	if name == b.name {
		return b.Any, true, nil
	}
	return b.outer.Member(name)
}

// Items returns the rows of a table, the items of a list or the names of a group of values.
func (v Value) Items() ([]Value, bool) {
	whole := v.Any
	if group, isGroup := whole.(value.Object); isGroup {
		whole = group.Names()
	}
	list, ok := value.Items(whole)
	items := make([]Value, len(list))
	for i, item := range list {
		items[i] = v.Part(item)
	}
	return items, ok
}

// RowOf returns the row of one of the branches that an each gave.
func (s *Set) RowOf(each *project.Each, branch *project.Branch) Value {
	return Value{Any: branch.Item, sources: s.sources(each.Reads())}
}

// Part returns something that v holds, with the same sources.
func (v Value) Part(part value.Any) Value { return Value{Any: part, sources: v.sources} }
