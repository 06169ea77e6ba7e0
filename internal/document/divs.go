package document

import (
	"cmp"
	"regexp"
	"slices"
	"strings"

	"github.com/reprint-reports/reprint/internal/base/diag"
	"github.com/reprint-reports/reprint/internal/project"
	"github.com/reprint-reports/reprint/internal/project/markup"
)

// div is a container with Pandoc's attributes. Its blocks are read only if they are shown.
type div struct {
	pos     diag.Pos
	options markup.Options
	read    func() []Block
}

func (r *pageResolver) fencedDiv(node *markup.Directive) []Block {
	if !r.shows(node.Options) {
		takeMacros(r.macros, node)
		return nil
	}
	if isListTable(node) {
		if table := r.listTable(node); table != nil {
			return []Block{table}
		}
		return nil
	}
	r.checkClasses(r.pos(node), node.Options)
	return r.div(div{r.pos(node), node.Options, func() []Block { return r.blocks(node) }})
}

// div resolves a div to what its id and its classes make of it.
func (r *pageResolver) div(d div) []Block {
	division := &Division{Label: Label{ID: d.options["id"]}, Margin: inMargin(d.options), WordStyle: d.options["custom-style"]}
	if kind := floatDivKind(d.options); kind != "" {
		division.ID, division.Blocks = "", r.floatDiv(d, kind)
	} else {
		r.fillDivision(division, d)
	}
	if division.ID == "" && !division.Margin && division.WordStyle == "" {
		return division.Blocks
	}
	return []Block{division}
}

func inMargin(options markup.Options) bool {
	return options.Has("column-margin", "aside", "marginnote")
}

// fillDivision resolves a div that is no float.
func (r *pageResolver) fillDivision(division *Division, d div) {
	statement := statementKind(d.options)
	if statement != "" && division.ID != "" && kindOf(division.ID) == "" {
		division.ID = statement.prefix() + division.ID // as bookdown writes {.theorem #name}
	}
	anchor := &target{Label: &division.Label, pos: d.pos}
	if division.ID != "" {
		r.addTarget(anchor)
	}
	if division.ID == WorksID {
		r.worksHere = division
	}
	blocks := d.read()
	switch callout := calloutKind(d.options); {
	case callout != "":
		blocks = []Block{r.callout(d, callout, anchor, blocks)}
	case statement != "":
		blocks = []Block{r.statement(d, statement, anchor, blocks)}
	case d.options.Has("panel-tabset", "tabset"):
		blocks = r.tabset(blocks)
	case d.options.Has("columns", "grid"):
		blocks = r.columns(blocks)
	case isColumn(d.options):
		blocks = []Block{r.pane(d.options, blocks)}
	default:
		blocks = r.arrange(d, blocks)
	}
	division.Blocks = blocks
}

func calloutKind(options markup.Options) string {
	for _, kind := range markup.Callouts {
		if options.Has("callout-" + kind) {
			return kind
		}
	}
	if options.Has("callout") {
		return "note"
	}
	return ""
}

// statementKind returns what a theorem, a proof or the like is called, or "" for any other div.
func statementKind(options markup.Options) LabelKind {
	if kind := kindOf(options["id"]); slices.Contains(statements, kind.noun()) {
		return kind
	}
	for _, class := range statements {
		if options.Has(class) {
			return LabelKind(capitalized(class))
		}
	}
	return ""
}

var statements = []string{
	"theorem", "lemma", "corollary", "proposition", "conjecture", "definition", "example", "exercise", "solution", "remark", "algorithm", "hypothesis", "proof",
}

// divTitle returns the title in an attribute, or else takes an opening heading for it.
func (r *pageResolver) divTitle(d div, blocks []Block) (title []Inline, rest []Block) {
	if written := cmp.Or(d.options["title"], d.options["name"]); written != "" {
		return r.phrase(project.Written{Text: written, Pos: d.pos}), blocks
	}
	if len(blocks) > 0 {
		if heading, ok := blocks[0].(*Heading); ok {
			return r.demote(heading), blocks[1:]
		}
	}
	return nil, blocks
}

// demote makes a title of a heading, which links can still lead to.
func (r *pageResolver) demote(heading *Heading) []Inline {
	t := r.targetOf(&heading.Label)
	if t == nil {
		return heading.Content
	}
	anchor := &Anchor{Label{ID: heading.ID}}
	t.Label, t.heading, t.numbered, t.title = &anchor.Label, nil, false, heading.Content
	return append(heading.Content, anchor)
}

// numberTitle returns the start of a title, which is completed once the numbers are known.
func (r *pageResolver) numberTitle(anchor *target, kind LabelKind) *Text {
	anchor.Kind, anchor.numbered, anchor.lead = kind, anchor.ID != "", &Text{anchor.pos, r.page.Terms.Say(kind.term())}
	return anchor.lead
}

func (r *pageResolver) callout(d div, kind string, anchor *target, blocks []Block) Block {
	title, blocks := r.divTitle(d, blocks)
	switch named := kindOf(anchor.ID); {
	case named != "" && title != nil:
		title = append([]Inline{r.numberTitle(anchor, named), &Text{d.pos, ": "}}, title...)
	case named != "":
		title = []Inline{r.numberTitle(anchor, named)}
	case title == nil:
		title = r.usualTitle(d.pos, kind)
	}
	if collapse := d.options["collapse"]; collapse != "" {
		return &Details{Kind: kind, Title: title, Blocks: blocks, Open: collapse == "false"}
	}
	return &Callout{Kind: kind, Title: title, Blocks: blocks}
}

func (r *pageResolver) statement(d div, kind LabelKind, anchor *target, blocks []Block) Block {
	name, blocks := r.divTitle(d, blocks)
	title := []Inline{r.numberTitle(anchor, kind)}
	anchor.numbered = anchor.numbered && kind.prefix() != ""
	if name != nil {
		title = slices.Concat(title, plainText(d.pos, " ("), name, plainText(d.pos, ")"))
	}
	if d.options.Has("proof") {
		blocks = withEndMark(d.pos, blocks)
	}
	return &Callout{Kind: StatementKind, Title: title, Blocks: blocks}
}

var ownEndMark = regexp.MustCompile(`(?i)(?:[□■∎◻◼]|\\(?:(?:black)?square|Box)|\bq\.?e\.?d)[.\s]*$`)

// withEndMark ends a proof with a box, unless its author has.
func withEndMark(pos diag.Pos, blocks []Block) []Block {
	if len(blocks) == 0 {
		return nil
	}
	switch last := any(blocks[len(blocks)-1]).(type) {
	case *Paragraph:
		if !ownEndMark.MatchString(Plain(last.Content)) {
			last.Content = append(last.Content, &Text{pos, "\u00a0□"})
		}
		return blocks
	case *Equation:
		if ownEndMark.MatchString(last.Source) {
			return blocks
		}
	}
	return append(blocks, &Paragraph{pos, plainText(pos, "□")})
}

// tabset makes a tab of each heading that is as high as the first.
func (r *pageResolver) tabset(blocks []Block) (set []Block) {
	tabs, level := &Tabs{}, 0
	for _, block := range blocks {
		heading, isHeading := block.(*Heading)
		switch {
		case isHeading && (level == 0 || heading.Level <= level):
			level = heading.Level
			tabs.Panels = append(tabs.Panels, Panel{Title: r.demote(heading)})
		case level == 0:
			set = append(set, block)
		default:
			panel := &tabs.Panels[len(tabs.Panels)-1]
			panel.Blocks = append(panel.Blocks, block)
		}
	}
	if level > 0 {
		set = append(set, tabs)
	}
	return set
}

// knownClasses have a meaning here, as do those that start with one of knownFamilies.
var (
	knownClasses = slices.Concat(statements, []string{
		"figure-float", "table-float", "panel-tabset", "tabset", "columns", "column", "grid", "aside", "marginnote", "callout",
		"content-visible", "content-hidden", "hidden", "light-content", "smallcaps", "underline", "ul", "mark", "kbd", "strong", "emph", "unnumbered", "unlisted",
	})
	knownFamilies = []string{"callout-", "column-", "g-col-", "cell", "tabset-"}
)

// checkClasses tells of the classes that mean nothing here. In our own Markdown they are likely misspelt.
func (r *pageResolver) checkClasses(pos diag.Pos, options markup.Options) {
	for _, class := range options.Classes() {
		switch {
		case slices.Contains(knownClasses, class):
		case slices.ContainsFunc(knownFamilies, func(family string) bool { return strings.HasPrefix(class, family) }):
		case !r.file.IsPandoc():
			r.faults.Addf(pos, "unknown class .%s%s", class, diag.Suggest(class, knownClasses))
		default:
			r.unstyled = append(r.unstyled, "."+class)
		}
	}
}

func (r *pageResolver) noteClasses() {
	if r.unstyled != nil {
		slices.Sort(r.unstyled)
		r.unstyled = slices.Compact(r.unstyled)
		r.faults.Notef(r.page.Pos, "these classes have no style here, so what they hold is shown plainly: %s", strings.Join(r.unstyled, ", "))
	}
}
