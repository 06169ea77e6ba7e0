// Package csl sets citations and lists of works by the Citation Style Language, version 1.0.2.
package csl

import (
	"maps"
	"path"
	"slices"
	"strings"

	"github.com/reprint-reports/reprint/internal/base/diag"
)

// Style is a checked style file. It is never changed, so pages can share it.
type Style struct {
	root                   *element
	citation, bibliography *area
	language               string // that the style asks for, or ""
}

// area is the citation or the bibliography of a style.
type area struct {
	*element
	layout    *element
	keys      []*element
	variables map[string]bool // that its layout can print
}

// IsNote reports whether citations stand in footnotes.
func (s *Style) IsNote() bool { return s.root.get("class") == "note" }

// ShowsLocator reports whether the style has a place for the cited page.
func (s *Style) ShowsLocator() bool { return s.citation.variables["locator"] }

// IsRaised reports whether citations are superscripts.
func (s *Style) IsRaised() bool { return slices.Contains(s.citation.layout.look.marks, Raised) }

func (s *Style) isNumeric() bool { return s.citation.variables["citation-number"] }

// Parse reads a style. For one that only names its parent, it calls parent with that name, such as "apa".
func Parse(file, text string, parent func(name string) (*Style, error)) (*Style, error) {
	document, err := parseXML(file, text)
	if err != nil {
		return nil, err
	}
	root := document.child("style")
	if root == absent {
		return nil, diag.Pos{File: file, Line: 1}.Errorf("this is no CSL style: it has no <style>")
	}
	link := root.child("info").childWith("link", "rel", "independent-parent")
	if link == absent || root.child("citation") != absent {
		return compile(file, root)
	}
	inherited, err := parent(path.Base(link.get("href")))
	if err != nil {
		var faults diag.List
		faults.Add(diag.Pos{File: file, Line: link.line}, err)
		return nil, faults.Err()
	}
	style := *inherited
	if language := root.get("default-locale"); language != "" {
		style.language = language
	}
	return &style, nil
}

// compiler checks a style, and ties its calls to their macros.
type compiler struct {
	file   string
	macros map[string]*element
	sizes  map[*element]size // of macros; zero while one is being read
	faults diag.List
}

type size struct{ steps, depth int }

func compile(file string, root *element) (*Style, error) {
	c := &compiler{file: file, macros: map[string]*element{}, sizes: map[*element]size{}}
	for _, child := range root.children {
		if child.name == "macro" {
			c.macros[child.get("name")] = child
		}
	}
	if root.child("citation") == absent {
		c.faultf(root, "the style has no <citation>")
	}
	style := &Style{root, c.area(root.child("citation")), c.area(root.child("bibliography")), root.get("default-locale")}
	if err := c.faults.Err(); err != nil {
		return nil, err
	}
	return style, nil
}

func (c *compiler) faultf(e *element, format string, args ...any) {
	c.faults.Addf(diag.Pos{File: c.file, Line: e.line}, format, args...)
}

func (c *compiler) area(e *element) *area {
	a := &area{element: e, layout: e.child("layout"), keys: e.child("sort").children, variables: map[string]bool{}}
	if e == absent {
		return a
	}
	if a.layout == absent {
		c.faultf(e, "<%s> has no <layout>", e.name)
	}
	switch whole := c.check(e, 0); {
	case whole.depth > deepestElements:
		c.faultf(e, "with its macros, <%s> nests over %d deep", e.name, deepestElements)
	case whole.steps > mostSteps:
		c.faultf(e, "with its macros, <%s> takes over %d steps for one work", e.name, mostSteps)
	}
	gatherVariables(a.layout, a.variables, map[*element]bool{})
	return a
}

var (
	renderingElements = []string{"text", "date", "number", "names", "label", "group", "choose"}
	allowedChildren   = map[string][]string{
		"citation": {"sort", "layout"}, "bibliography": {"sort", "layout"}, "sort": {"key"},
		"layout": renderingElements, "macro": renderingElements, "group": renderingElements, "substitute": renderingElements,
		"choose": {"if", "else-if", "else"}, "if": renderingElements, "else-if": renderingElements, "else": renderingElements,
		"names": {"name", "et-al", "label", "substitute"}, "name": {"name-part"}, "date": {"date-part"},
	}
	// neededAttributes lists those of which an element needs one.
	neededAttributes = map[string][]string{
		"text": {"variable", "macro", "term", "value"}, "key": {"variable", "macro"},
		"date": {"variable"}, "number": {"variable"}, "names": {"variable"}, "date-part": {"name"},
	}
)

// check returns the size of the costliest way through an element.
func (c *compiler) check(e *element, depth int) (whole size) {
	if depth > deepestElements {
		return size{1, depth}
	}
	c.checkAttributes(e)
	if name, calls := e.attributes["macro"]; calls {
		whole = c.call(e, name, depth)
	}
	for _, child := range e.children {
		if allowed := allowedChildren[e.name]; !slices.Contains(allowed, child.name) {
			c.faultf(child, "CSL 1.0.2 has no <%s> within <%s>%s", child.name, e.name, diag.Suggest(child.name, allowed))
		}
		part := c.check(child, depth+1)
		whole.depth = max(whole.depth, part.depth)
		if e.name == "choose" {
			whole.steps = max(whole.steps, part.steps) + 1
		} else {
			whole.steps += part.steps
		}
	}
	const bytesInAStep = 16
	own := 1 + len(e.tests) + (len(e.look.prefix)+len(e.look.suffix)+len(e.look.delimiter)*len(e.children))/bytesInAStep
	return size{min(whole.steps, mostSteps) + own, whole.depth + 1}
}

func (c *compiler) checkAttributes(e *element) {
	has := func(attribute string) bool { _, found := e.attributes[attribute]; return found }
	if needed := neededAttributes[e.name]; needed != nil && !slices.ContainsFunc(needed, has) {
		c.faultf(e, "<%s> needs the attribute %s", e.name, strings.Join(needed, " or "))
	}
	if e.name == "if" || e.name == "else-if" {
		e.tests = testsOf(e)
	}
}

func (c *compiler) call(e *element, name string, depth int) size {
	macro := c.macros[name]
	if macro == nil {
		c.faultf(e, "the style has no macro %s%s", name, diag.Suggest(name, slices.Sorted(maps.Keys(c.macros))))
		return size{}
	}
	e.macro = macro
	known, isBegun := c.sizes[macro]
	if !isBegun {
		c.sizes[macro] = size{}
		known = c.check(macro, depth+1)
		c.sizes[macro] = known
	} else if known == (size{}) {
		c.faultf(e, "the macro %s calls itself", name)
	}
	return known
}

func gatherVariables(e *element, variables map[string]bool, seen map[*element]bool) {
	if e.name == "text" || e.name == "number" {
		variables[e.get("variable")] = true
	}
	if e.macro != nil && !seen[e.macro] {
		seen[e.macro] = true
		gatherVariables(e.macro, variables, seen)
	}
	for _, child := range e.children {
		gatherVariables(child, variables, seen)
	}
}
