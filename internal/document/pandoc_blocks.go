package document

import (
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/yuin/goldmark/ast"

	"github.com/reprint-reports/reprint/internal/project"
	"github.com/reprint-reports/reprint/internal/project/markup"
)

func isProse(node ast.Node) bool {
	return node.Kind() == ast.KindParagraph || node.Kind() == ast.KindTextBlock
}

// setOff lets a block that is written within a paragraph part it. Anywhere else, as in a caption, the inline stands for it.
func (r *pageResolver) setOff(block Block, inline Inline) []Inline {
	if r.apart == nil {
		r.apart = map[Inline]Block{}
	}
	r.apart[inline] = block
	return []Inline{inline}
}

// settle parts the paragraphs that hold blocks, and folds the sections that are marked as sets of tabs.
func (r *pageResolver) settle(blocks []Block) (settled []Block) {
	for len(blocks) > 0 {
		block := blocks[0]
		blocks = blocks[1:]
		if paragraph, ok := block.(*Paragraph); ok {
			settled = append(settled, r.parted(paragraph)...)
			continue
		}
		heading, _ := block.(*Heading)
		if heading == nil || heading.Content != nil || r.tabbed == nil {
			settled = append(settled, block)
		}
		if r.tabbed[heading] {
			end := slices.IndexFunc(blocks, func(block Block) bool {
				next, ok := block.(*Heading)
				return ok && next.Level <= heading.Level
			})
			if end < 0 {
				end = len(blocks)
			}
			delete(r.tabbed, heading)
			settled, blocks = append(settled, r.tabset(r.settle(blocks[:end]))...), blocks[end:]
		}
	}
	return settled
}

func (r *pageResolver) parted(paragraph *Paragraph) (blocks []Block) {
	if r.apart == nil {
		return []Block{paragraph}
	}
	start := 0
	add := func(content []Inline) {
		if content = tidied(slices.Clip(content)); len(content) > 0 {
			blocks = append(blocks, &Paragraph{paragraph.Pos, content})
		}
	}
	for i, inline := range paragraph.Content {
		if block, found := r.apart[inline]; found {
			add(paragraph.Content[start:i])
			if start = i + 1; block != nil {
				blocks = append(blocks, block)
			}
		}
	}
	if start == 0 {
		return []Block{paragraph}
	}
	add(paragraph.Content[start:])
	return blocks
}

// markHeading applies a heading's classes. It returns false for an empty one, which only ends a set of tabs.
func (r *pageResolver) markHeading(heading *Heading, options markup.Options) bool {
	heading.Unlisted = options.Has("unlisted")
	if r.tabbed == nil && options.Has("tabset") {
		r.tabbed = map[*Heading]bool{}
	}
	if options.Has("tabset") {
		r.tabbed[heading] = true
	}
	return heading.Content != nil || r.tabbed == nil
}

// items resolves the list that an item starts. It returns nil for a later one.
func (r *pageResolver) items(first *markup.Item) Block {
	if first.Follows {
		return nil
	}
	list := &List{Ordered: true, Start: first.Number, Numbering: first.Numbering, Tight: true}
	for item := first; item != nil && (item == first || item.Follows); item, _ = item.NextSibling().(*markup.Item) {
		list.Items = append(list.Items, Item{Blocks: r.blocks(item)})
		if item != first && item.HasBlankPreviousLines() || item.ChildCount() > 1 && item.LastChild().HasBlankPreviousLines() {
			list.Tight = false
		}
	}
	return list
}

// Numeral returns that of an ordered list's item, counted from 0.
func (l *List) Numeral(item int) string {
	number := l.Start + l.place(item)
	switch l.Numbering {
	case "a":
		return letters(number - 1)
	case "A":
		return strings.ToUpper(letters(number - 1))
	case "i":
		return roman(number)
	case "I":
		return strings.ToUpper(roman(number))
	}
	return strconv.Itoa(number)
}

func roman(number int) string {
	ones := []string{"", "i", "ii", "iii", "iv", "v", "vi", "vii", "viii", "ix"}
	tens := []string{"", "x", "xx", "xxx", "xl", "l", "lx", "lxx", "lxxx", "xc"}
	return strings.Repeat("c", number/100) + tens[number/10%10] + ones[number%10]
}

func isDefinition(node ast.Node) bool {
	_, ok := node.(*markup.Definition)
	return ok
}

// definitions resolves the list that a term starts. It returns nil for a later one.
func (r *pageResolver) definitions(term ast.Node) Block {
	if isDefinition(term.PreviousSibling()) {
		return nil
	}
	list := &Definitions{}
	for node := term; node != nil && isProse(node) && isDefinition(node.NextSibling()); {
		defined := Panel{Title: r.inlines(node)}
		for node = node.NextSibling(); isDefinition(node); node = node.NextSibling() {
			defined.Blocks = append(defined.Blocks, r.blocks(node)...)
		}
		list.Terms = append(list.Terms, defined)
	}
	return list
}

// orphanDefinition shows a definition whose term turned out to be something else, such as the definition of a link.
func (r *pageResolver) orphanDefinition(node ast.Node) Block {
	if before := node.PreviousSibling(); before != nil && (isDefinition(before) || isProse(before)) {
		return nil // the term took it, or the first of the orphans did
	}
	var blocks []Block
	for ; isDefinition(node); node = node.NextSibling() {
		blocks = append(blocks, r.blocks(node)...)
	}
	return oneBlock(blocks)
}

var diagramOption = regexp.MustCompile(`(?m)^\s*(?:%%|//)\| *([\w-]+): *["']?(.*?)["']?\s*\n`)

// pandocFence resolves a fenced block that has Pandoc's attributes, or is raw, or is a diagram.
func (r *pageResolver) pandocFence(fence markup.Fence, offset int) []Block {
	options := fence.Options
	switch {
	case fence.Raw && fence.Language == "markdown":
		return r.passage(project.Written{Text: fence.Text, Pos: fence.Pos})
	case fence.Raw:
		r.passOver(fence.Pos, fence.Language, fence.Text)
		return nil
	case !r.shows(options):
		return nil
	case fence.IsCell && slices.Contains([]string{"mermaid", "dot", "ojs"}, fence.Language):
		r.faults.Notef(fence.Pos, "a cell in %s is not run, so its source is shown; to show a diagram, save it as SVG", fence.Language)
		options = markup.Options{}
		for _, option := range diagramOption.FindAllStringSubmatch(fence.Text, -1) {
			options[strings.Replace(option[1], "label", "id", 1)] = option[2]
		}
		fence.Text = diagramOption.ReplaceAllString(fence.Text, "")
	case options["shortcodes"] != "false":
		fence.Text = r.expandCode(offset, fence.Text)
	}
	listing := &Listing{Pos: fence.Body(), Language: fence.Language, Lines: Highlight(fence.Language, fence.Text)}
	block := r.folded(listing, func(name string) string { return options[name] })
	around := markup.Options{"id": options["id"], "lst-cap": options["lst-cap"], "fig-cap": options["fig-cap"]}
	if around["id"] == "" && around["lst-cap"]+around["fig-cap"] != "" {
		around[".figure-float"], around["fig-cap"] = "true", around["lst-cap"]+around["fig-cap"]
	}
	return r.div(div{fence.Pos, around, func() []Block { return []Block{block} }})
}
