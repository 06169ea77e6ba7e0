package document

import (
	"cmp"
	"errors"
	"slices"
	"strings"

	"github.com/yuin/goldmark/ast"

	"github.com/reprint-reports/reprint/internal/base/diag"
	"github.com/reprint-reports/reprint/internal/document/results"
	"github.com/reprint-reports/reprint/internal/project"
	"github.com/reprint-reports/reprint/internal/project/markup"
)

func (r *pageResolver) directive(node *markup.Directive) []Block {
	switch node.Name {
	case "if":
		return []Block{r.conditional(node)}
	case "for":
		return r.loop(node)
	case markup.DivName:
		return r.fencedDiv(node)
	case "claim":
		return []Block{r.claim(node)}
	case "include":
		return r.include(node)
	case "details":
		return []Block{&Details{Title: r.title(node), Blocks: r.blocks(node)}}
	case "tab", "card":
		if isNamed(node.PreviousSibling(), node.Name) {
			return nil // the first of the set took it
		}
		if node.Name == "tab" {
			return []Block{&Tabs{r.panels(node)}}
		}
		return []Block{&Cards{r.panels(node)}}
	}
	if slices.Contains(markup.Callouts, node.Name) {
		return []Block{&Callout{Kind: node.Name, Title: r.title(node), Blocks: r.blocks(node)}}
	}
	return nil // a branch that its if took, or a fault that the parser reported
}

func isNamed(node ast.Node, name string) bool {
	directive, ok := node.(*markup.Directive)
	return ok && directive.Name == name
}

// title returns what follows the directive's name, or else that name.
func (r *pageResolver) title(node *markup.Directive) []Inline {
	if node.Argument == "" {
		return r.usualTitle(r.pos(node), node.Name)
	}
	return r.phrase(project.Written{Text: node.Argument, Pos: r.pos(node)})
}

func (r *pageResolver) usualTitle(pos diag.Pos, kind string) []Inline {
	if term, found := kindTerms[kind]; found {
		return plainText(pos, r.page.Terms.Say(term))
	}
	return plainText(pos, capitalized(kind))
}

func capitalized(word string) string { return strings.ToUpper(word[:1]) + word[1:] }

func (r *pageResolver) panels(first *markup.Directive) (panels []Panel) {
	for node := ast.Node(first); isNamed(node, first.Name); node = node.NextSibling() {
		panels = append(panels, Panel{r.title(node.(*markup.Directive)), r.blocks(node)})
	}
	return panels
}

// test evaluates a directive's condition.
func (r *pageResolver) test(node *markup.Directive) (holds bool, origin Origin, ok bool) {
	if node.Argument == "" {
		return node.Name == "else", Origin{}, node.Name == "else"
	}
	return eval(r, r.pos(node), node.Argument, results.Value.Bool)
}

// conditional resolves the branch that is taken, and proofreads the others.
func (r *pageResolver) conditional(first *markup.Directive) *Conditional {
	conditional := &Conditional{Pos: r.pos(first), Origin: Origin{Expr: first.Argument}, Taken: -1}
	decided := false
	for branch := first; branch == first || branch != nil && branch.IsElse(); branch, _ = branch.NextSibling().(*markup.Directive) {
		conditional.Tests = append(conditional.Tests, branch.Argument)
		if decided {
			r.proofread(func(draft *pageResolver) { draft.test(branch); draft.blocks(branch) })
			continue
		}
		holds, origin, ok := r.test(branch)
		conditional.add(origin.Sources)
		conditional.Row = cmp.Or(conditional.Row, origin.Row)
		if decided = holds || !ok; holds {
			conditional.Taken, conditional.Blocks = len(conditional.Tests)-1, r.blocks(branch)
		} else {
			r.proofread(func(draft *pageResolver) { draft.blocks(branch) })
		}
	}
	return conditional
}

// proofread reports the faults that a branch would have whatever the results, so that they do not wait for
// a verdict to flip. It is read into a page that is thrown away, and its expressions are not computed.
func (r *pageResolver) proofread(read func(draft *pageResolver)) {
	if r.isDraft {
		read(r)
		return
	}
	draft := &pageResolver{
		resolver: &resolver{project: r.project, sources: r.sources, results: r.results, editions: r.editions},
		citing:   citing{style: r.style},
		works:    r.works, isPandoc: r.isPandoc,
		page:    &Page{Pos: r.page.Pos, Path: r.page.Path},
		isDraft: true, file: r.file, including: slices.Clone(r.including), borrowed: r.borrowed, depth: r.depth,
		front: r.front, macros: r.macros, turn: r.turn,
	}
	read(draft)
	r.borrowed = draft.borrowed
	faults, _ := errors.AsType[diag.Faults](diag.Join(draft.faults.Err(), draft.resolver.faults.Err()))
	for _, fault := range faults {
		if !errors.Is(fault, diag.ErrReported) {
			r.faults.Add(fault.Pos, fault)
		}
	}
}

func (r *pageResolver) claim(node *markup.Directive) *Claim {
	holds, origin, ok := r.test(node)
	if ok && !holds {
		r.faults.Addf(r.pos(node), "the claim %s is false; reword the text that stands on it", node.Argument)
	}
	return &Claim{Pos: r.pos(node), Origin: origin, Holds: holds, Blocks: r.blocks(node)}
}
