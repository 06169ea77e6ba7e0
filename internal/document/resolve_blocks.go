package document

import (
	"iter"
	"maps"
	"slices"
	"strings"

	"github.com/yuin/goldmark/ast"
	extast "github.com/yuin/goldmark/extension/ast"

	"github.com/reprint-reports/reprint/internal/base/diag"
	"github.com/reprint-reports/reprint/internal/project/markup"
)

func nodesOf(parent ast.Node) iter.Seq[ast.Node] { return siblings(parent.FirstChild(), nil) }

// siblings yields those from first to last, or to their end if that is nil.
func siblings(first, last ast.Node) iter.Seq[ast.Node] {
	return func(yield func(ast.Node) bool) {
		for node := first; node != nil && yield(node) && node != last; {
			node = node.NextSibling()
		}
	}
}

// descend reports whether there is room to read what node holds. If so, ascend must follow.
func (r *pageResolver) descend(node ast.Node) bool {
	if r.depth == markup.Deepest {
		r.faults.Addf(r.pos(node), "this is nested too deeply")
		return false
	}
	r.depth++
	return true
}

func (r *pageResolver) ascend() { r.depth-- }

// blocks resolves the children of parent.
func (r *pageResolver) blocks(parent ast.Node) (blocks []Block) {
	if !r.descend(parent) {
		return nil
	}
	defer r.ascend()
	for node := range nodesOf(parent) {
		if r.isHTML(node) {
			return r.settle(append(blocks, r.blocksWithHTML(node)...))
		}
		blocks = append(blocks, r.blockRun(node, node)...)
	}
	return r.settle(blocks)
}

// blockRun resolves some siblings that are no HTML.
func (r *pageResolver) blockRun(first, last ast.Node) (blocks []Block) {
	for node := range siblings(first, last) {
		if directive, ok := node.(*markup.Directive); ok {
			blocks = append(blocks, r.directive(directive)...)
		} else if shown, ok := node.(*markup.Shown); ok {
			blocks = append(blocks, r.shownBlocks(shown)...)
		} else if block := r.block(node); block != nil {
			blocks = append(blocks, block)
		}
	}
	return blocks
}

// block returns nil for a node that shows nothing, or has a fault.
func (r *pageResolver) block(node ast.Node) Block {
	switch node := node.(type) {
	case *ast.Paragraph, *ast.TextBlock:
		return r.paragraph(node)
	case *ast.Heading:
		return r.heading(node)
	case *ast.List:
		return r.list(node)
	case *ast.Blockquote:
		return r.quote(node)
	case *ast.ThematicBreak:
		return &Rule{}
	case *ast.CodeBlock:
		return &Listing{Pos: r.pos(node), Lines: Highlight("", string(node.Lines().Value(r.file.Text)))}
	case *ast.FencedCodeBlock:
		return r.fence(node)
	case *markup.Equation:
		return r.equation(node, node.Source, node.Options)
	case *markup.Item:
		return r.items(node)
	case *markup.Passed:
		return r.environment(node)
	case *extast.Table:
		return r.typedTable(node)
	case *markup.Table:
		return r.pandocTable(node)
	case *markup.TeXTable:
		return r.texTable(node)
	case *markup.Definition:
		return r.orphanDefinition(node)
	case *ast.LinkReferenceDefinition:
	default:
		r.faults.Addf(r.pos(node), "a %s cannot be shown", node.Kind())
	}
	return nil
}

func (r *pageResolver) heading(node *ast.Heading) *Heading {
	options := r.trailer(node, "id", ".unnumbered", "-", ".unlisted", ".tabset", ".appendix")
	heading := &Heading{Pos: r.pos(node), Label: Label{ID: options["id"], Kind: SectionLabel}, Level: node.Level, Content: r.inlines(node)}
	numbered := options[".unnumbered"] == "" && options["-"] == ""
	if r.markHeading(heading, options) {
		r.addTarget(&target{
			Label: &heading.Label, pos: heading.Pos, about: Fixed(heading.Content), numbered: numbered, heading: heading, isSection: true,
			isAppendix: options.Has("appendix"), startsAppendices: r.isPastAppendix,
		})
	}
	return heading
}

// quote makes a callout of a quotation whose first line is as in GitHub's "> [!NOTE]".
func (r *pageResolver) quote(node *ast.Blockquote) Block {
	blocks := r.blocks(node)
	if len(blocks) == 0 {
		return &Quote{}
	}
	if first, ok := blocks[0].(*Paragraph); ok {
		for _, kind := range markup.Callouts {
			if !strings.EqualFold(strings.TrimSpace(Plain(first.Content[:1])), "[!"+kind+"]") {
				continue
			}
			if first.Content = first.Content[1:]; len(first.Content) == 0 {
				blocks = blocks[1:]
			}
			return &Callout{Kind: kind, Title: r.usualTitle(first.Pos, kind), Blocks: blocks}
		}
	}
	return &Quote{blocks}
}

func (r *pageResolver) paragraph(node ast.Node) Block {
	if r.isCaption(node) {
		return nil
	}
	if isDefinition(node.NextSibling()) {
		return r.definitions(node)
	}
	if text, ok := node.FirstChild().(*markup.TextReference); ok && text.Defines {
		return nil
	}
	if first := node.FirstChild(); isImage(first) && standsAlone(first) && r.shows(optionsAfter(first)) {
		return r.figure(first)
	}
	r.trailer(node)
	content := r.inlines(node)
	if content == nil || r.file.IsPandoc() && r.isBlank(content) {
		return nil
	}
	return &Paragraph{r.pos(node), content}
}

// isBlank reports whether nothing is left of a paragraph but the spaces between what was passed over.
func (r *pageResolver) isBlank(content []Inline) bool {
	return !slices.ContainsFunc(content, func(inline Inline) bool {
		text, ok := inline.(*Text)
		return !ok || strings.Trim(text.Text, " ") != "" || r.apart[inline] != nil
	})
}

// standsAlone reports whether nothing but its options follows an image.
func standsAlone(image ast.Node) bool {
	next := image.NextSibling()
	if optionsAfter(image) != nil {
		next = next.NextSibling()
	}
	text, ok := next.(*ast.Text)
	return next == nil || ok && text.Segment.Len() == 0 && text.NextSibling() == nil
}

func isImage(node ast.Node) bool {
	link, _ := node.(*markup.ValueLink)
	_, image := node.(*ast.Image)
	return image || link != nil && link.Image
}

func isTrailer(node ast.Node) bool {
	_, ok := node.(*markup.Trailer)
	return ok
}

// trailer returns the options that end a block, and checks that it takes them.
func (r *pageResolver) trailer(block ast.Node, known ...string) markup.Options {
	for node := block.LastChild(); node != nil; node = node.PreviousSibling() {
		if trailer, ok := node.(*markup.Trailer); ok && !isImage(node.PreviousSibling()) {
			r.checkOptions(r.pos(node), trailer.Options, known...)
			return trailer.Options
		}
		if text, ok := node.(*ast.Text); !ok || text.Segment.Len() > 0 {
			break
		}
	}
	return nil
}

func (r *pageResolver) checkOptions(pos diag.Pos, options markup.Options, known ...string) {
	if r.file.IsPandoc() {
		return // as in Pandoc, any attribute is allowed
	}
	if len(options) > 0 && len(known) == 0 {
		r.faults.Addf(pos, "only a heading, a caption below its table or an image takes options in braces")
		return
	}
	for key := range maps.Keys(options) {
		if !slices.Contains(known, key) {
			r.faults.Addf(pos, "unknown option %q%s", key, diag.Suggest(key, known))
		}
	}
}

// figure resolves an image that stands alone, whose text is its caption.
func (r *pageResolver) figure(node ast.Node) Block {
	options := optionsAfter(node)
	image, caption := r.image(node)
	r.dress(image, node)
	figure := &Figure{Float: Float{Pos: image.Pos, Label: Label{ID: options["id"]}, Origin: image.Origin, Caption: caption}, Image: image}
	if side := options["fig-align"]; side == "left" || side == "right" {
		figure.Side = side
	}
	if image.File == nil {
		return r.unshown(figure)
	}
	r.addFloat(&figure.Float, FigureLabel, words("figure", image.File.Path))
	return figure
}

func (r *pageResolver) list(node *ast.List) *List {
	list := &List{Ordered: node.IsOrdered(), Start: node.Start, Tight: node.IsTight}
	for child := range nodesOf(node) {
		item := Item{Blocks: r.blocks(child)}
		if first := child.FirstChild(); first != nil {
			if box, ok := first.FirstChild().(*extast.TaskCheckBox); ok {
				item.Task, item.Done = true, box.IsChecked
			}
		}
		list.Items = append(list.Items, item)
	}
	return list
}
