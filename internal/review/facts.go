package review

import (
	"fmt"
	"maps"
	"reflect"
	"regexp"
	"slices"
	"strings"
	"sync"

	"github.com/reprint-reports/reprint/internal/base/diag"
	"github.com/reprint-reports/reprint/internal/document"
	"github.com/reprint-reports/reprint/internal/project"
)

// fact is a field that is no words, such as a date, a width or a tick.
type fact struct{ name, value string }

const isSet = "yes"

func (f fact) String() string {
	if f.value == isSet {
		return f.name
	}
	return f.name + " " + f.value
}

// passedOver names the fields that no reader sees, and those that are compared apart. All others are compared.
var passedOver = map[reflect.Type][]string{
	reflect.TypeFor[project.Project](): {
		"FS", "Content", "Mounts", "Site", "Pages", "Ignore", "Include", "Shared", "Execute", "Execution", "Seed", "Bibliography", "CSL",
		"Lacking", "Unreadable", "Credits", "WrittenAuthor", "WrittenAffiliations", "WrittenMacros", "Terms", "ReadStored",
	},
	reflect.TypeFor[project.Parts]():     {"Data", "External", "Steps", "Marks"},
	reflect.TypeFor[document.Report]():   {"Pages", "Notes"},
	reflect.TypeFor[document.Page]():     {"Path", "Row", "Listed"},
	reflect.TypeFor[document.Note]():     {"Number"},
	reflect.TypeFor[document.Entry]():    {"ID"},
	reflect.TypeFor[document.Float]():    {"Spec"},
	reflect.TypeFor[document.Output]():   {"Lines"},
	reflect.TypeFor[document.Equation](): {"Source", "Filling"},
	reflect.TypeFor[document.Figure]():   {"Image"},
	reflect.TypeFor[document.Embed]():    {"HTML"},
	reflect.TypeFor[document.Table]():    {"Columns", "Above", "Rows", "Shapes", "Footer", "Printed", "Data", "Note"},
}

// field is one that a struct has itself, or by embedding.
type field struct {
	name       string
	index      []int
	holdsWords bool
}

var fieldsByType sync.Map

func shownFields(of reflect.Type) (fields []field) {
	if known, ok := fieldsByType.Load(of); ok {
		return known.([]field)
	}
	for own := range of.Fields() {
		switch {
		case !own.IsExported() || slices.Contains(passedOver[of], own.Name):
		case own.Type == reflect.TypeFor[diag.Pos]() || own.Type == reflect.TypeFor[document.Origin]():
		case own.Anonymous && own.Type.Kind() == reflect.Struct && own.Type != reflect.TypeFor[document.Label]():
			for _, inner := range shownFields(own.Type) {
				inner.index = slices.Concat(own.Index, inner.index)
				fields = append(fields, inner)
			}
		default:
			fields = append(fields, field{spaced(own.Name), own.Index, holdsWords(own.Type)})
		}
	}
	fieldsByType.Store(of, fields)
	return fields
}

var wordTypes = []reflect.Type{
	reflect.TypeFor[[]document.Inline](), reflect.TypeFor[[]document.Block](), reflect.TypeFor[document.Verbatim](),
}

// holdsWords reports whether a type is words, or a list of parts that have some.
func holdsWords(t reflect.Type) bool {
	if slices.Contains(wordTypes, t) || t.Kind() != reflect.Slice {
		return slices.Contains(wordTypes, t)
	}
	part := t.Elem()
	if part.Kind() == reflect.Pointer {
		part = part.Elem()
	}
	return part.Kind() == reflect.Struct &&
		slices.ContainsFunc(reflect.VisibleFields(part), func(f reflect.StructField) bool { return slices.Contains(wordTypes, f.Type) })
}

var (
	wordStart   = regexp.MustCompile(`([a-z])([A-Z])`)
	spacedNames sync.Map
)

// spaced turns RowHeaders into "row headers".
func spaced(name string) string {
	if known, ok := spacedNames.Load(name); ok {
		return known.(string)
	}
	words := strings.ToLower(wordStart.ReplaceAllString(name, "$1 $2"))
	spacedNames.Store(name, words)
	return words
}

// facts returns those of a struct that are set, and notes its files and ids.
func (o *outline) facts(node reflect.Value) (facts []fact) {
	for _, field := range shownFields(node.Type()) {
		if field.holdsWords {
			continue
		}
		if value := o.spellFact(node.FieldByIndex(field.index)); value != "" {
			facts = append(facts, fact{field.name, value})
		}
	}
	return facts
}

func (o *outline) spellFact(value reflect.Value) string {
	if value.IsZero() {
		return ""
	}
	switch known := value.Interface().(type) {
	case bool:
		return isSet
	case project.Written:
		return known.Text
	case *document.File:
		o.files = append(o.files, known)
		return known.Path
	case document.Label:
		o.finePrint = append(o.finePrint, "#"+known.ID)
		if known.Number == "" {
			return ""
		}
		return "numbered as " + strings.ToLower(string(known.Kind))
	case fmt.Stringer:
		return known.String()
	}
	return o.spellParts(value)
}

func (o *outline) spellParts(value reflect.Value) string {
	var parts []string
	switch value.Kind() {
	case reflect.Func:
	case reflect.Pointer, reflect.Interface:
		return o.spellFact(value.Elem())
	case reflect.Struct:
		for _, fact := range o.facts(value) {
			parts = append(parts, fact.String())
		}
	case reflect.Slice:
		for _, item := range value.Seq2() {
			parts = append(parts, o.spellFact(item))
		}
	case reflect.Map:
		entries := map[string]bool{}
		for key, item := range value.Seq2() {
			entries[fmt.Sprint(key, ": ", o.spellFact(item))] = true
		}
		parts = slices.Sorted(maps.Keys(entries))
	default:
		return fmt.Sprint(value)
	}
	return strings.Join(parts, ", ")
}
