package document

import (
	"cmp"
	"strings"

	"github.com/reprint-reports/reprint/internal/base/diag"
	"github.com/reprint-reports/reprint/internal/base/terms"
	"github.com/reprint-reports/reprint/internal/project"
	"github.com/reprint-reports/reprint/internal/project/markup"
)

var shortcodes = []string{"meta", "var", "pagebreak", "kbd", "video", "include", "embed"}

func (r *pageResolver) shortcode(node *markup.Shortcode) []Inline {
	pos, first := r.pos(node), nth(node.Arguments, 0)
	switch node.Name {
	case "meta", "var":
		if text, found := r.setting(pos, node); found {
			return r.borrowedPhrase(node, text)
		}
		return unknown(pos, "?"+node.Name+":"+first)
	case "pagebreak":
		return r.setOff(&PageBreak{}, &Text{Pos: pos})
	case markup.AppendixMark:
		r.isPastAppendix = true
		return r.setOff(nil, &Text{Pos: pos})
	case "kbd":
		return keys(pos, node)
	case "video":
		address := cmp.Or(first, node.Options["src"])
		return []Inline{r.linkTo(address, &Link{Pos: pos, Content: plainText(pos, r.mediumName(terms.Video, cmp.Or(node.Options["title"], address)))})}
	case "embed":
		return r.setOff(oneBlock(r.embeddedCells(node)), &Text{Pos: pos})
	case "include":
		r.faults.Addf(pos, "{{< include >}} must stand on a line of its own, in a page's text")
	case "env":
		r.faults.Addf(pos, "a page cannot read the environment, as it would differ between machines; put %s in _variables.yml and write {{< var %[1]s >}}", first)
	default:
		r.faults.Addf(pos, "unknown shortcode %q%s", node.Name, diag.Suggest(node.Name, shortcodes))
	}
	return nil
}

// embeddedCells shows what cells of another page showed, from that page's results.
func (r *pageResolver) embeddedCells(node *markup.Shortcode) []Block {
	pos := r.pos(node)
	written, label, _ := strings.Cut(nth(node.Arguments, 0), "#")
	source := r.sources.File(r.file.Locate(written))
	if source == nil || !source.IsPage() {
		r.faults.Addf(pos, "cannot embed %s: it is no page, so its cells do not run; name it under pages: in %s", written, project.FileName)
		return nil
	}
	if source.IsTemplate() {
		r.faults.Addf(pos, "cannot embed %s: its cells run once for each row", written)
		return nil
	}
	r.taken = append(r.taken, source)
	embedded := source.Embedded(label, node.Options["echo"] == "true")
	switch {
	case embedded == nil:
		r.faults.Addf(pos, "%s has no cell with the label or the tag %q", written, label)
	case !isProse(node.Parent()) || r.weaver != nil && r.weaver.isEmbedded:
		r.faults.Addf(pos, "{{< embed >}} must stand on a line of its own, in a page's text")
	case !r.isDraft && r.borrow(0):
		step, weaver := r.step, r.weaver
		defer func() { r.step, r.weaver = step, weaver }()
		woven := r.weave(embedded)
		r.weaver.isEmbedded = true
		r.borrowText(len(woven.Text))
		return within(r, woven, func() []Block { return r.blocks(woven.Root) })
	}
	return nil
}

// setting returns what {{< meta key >}} or {{< var key >}} stands for.
func (r *pageResolver) setting(pos diag.Pos, node *markup.Shortcode) (text string, found bool) {
	key := nth(node.Arguments, 0)
	if node.Name == "meta" {
		if text, found = r.front.Meta(key); !found {
			r.complainf(pos, "the front matter has no text under %q", key)
		}
	} else if text, found = r.sources.Variable(key); !found {
		r.complainf(pos, "_variables.yml has no text under %q", key)
	}
	return text, found
}

// borrowedPhrase resolves Markdown from elsewhere, which may refer to itself.
func (r *pageResolver) borrowedPhrase(node *markup.Shortcode, text string) []Inline {
	if !r.borrowText(len(text)) || !r.descend(node) {
		return nil
	}
	defer r.ascend()
	return r.phrase(project.Written{Text: text, Pos: r.pos(node)})
}

// borrowText counts a short text as long, which soon stops those that each repeat the next.
func (r *pageResolver) borrowText(bytes int) bool { return r.borrow(max(bytes, 256)) }

func keys(pos diag.Pos, node *markup.Shortcode) (content []Inline) {
	add := func(keys, system string) {
		if keys == "" {
			return
		}
		if content != nil {
			content = append(content, &Text{pos, ", "})
		}
		content = append(append(content, &Styled{Keys, plainText(pos, keys)}), plainText(pos, system)...)
	}
	add(strings.Join(node.Arguments, " "), "")
	add(node.Options["win"], " (Windows)")
	add(node.Options["mac"], " (Mac)")
	add(node.Options["linux"], " (Linux)")
	return content
}

// expand fills in the settings that code or an address names, as Quarto does.
func (r *pageResolver) expand(pos diag.Pos, text string) string {
	return markup.ExpandShortcodes(text, func(node *markup.Shortcode) (string, bool) {
		if node.Name != "meta" && node.Name != "var" {
			return "", false
		}
		setting, found := r.setting(pos, node)
		return setting, found && r.borrowText(len(setting))
	})
}

// expandCode is expand for code, which only other tools' pages fill in, and never where a cell wrote it.
func (r *pageResolver) expandCode(offset int, code string) string {
	if !r.file.IsPandoc() || r.file.Computed(offset) {
		return code
	}
	return r.expand(r.file.Pos(offset), code)
}
