package document

import (
	"slices"

	"github.com/reprint-reports/reprint/internal/project"
	"github.com/reprint-reports/reprint/internal/project/markup"
)

// floatDivKind returns the kind of float that a div is, or "".
func floatDivKind(options markup.Options) LabelKind {
	switch kind := kindOf(options["id"]); {
	case kind.isFloat():
		return kind
	case options.Has("figure-float"):
		return FigureLabel
	case options.Has("table-float"):
		return TableLabel
	}
	return ""
}

// floatDiv gives a div's id and caption to the one float within it, or else makes a float around its blocks.
func (r *pageResolver) floatDiv(d div, kind LabelKind) []Block {
	first := len(r.targets)
	group := &Group{Float: Float{Pos: d.pos, Label: Label{ID: d.options["id"]}}}
	group.Blocks, group.Caption = r.cutCaption(d, kind, d.read())
	if only := r.onlyFloat(group); only != nil {
		if group.Caption != nil {
			only.Caption = group.Caption
		}
		r.relabel(only, group.ID, kind)
		return r.arrange(d, group.Blocks)
	}
	held := len(r.targets)
	r.addFloat(&group.Float, kind, "")
	if len(r.targets) > held {
		outer := r.targets[held]
		r.targets = slices.Insert(r.targets[:held], first, outer)
		r.letterParts(outer, group.Blocks)
	}
	group.Blocks = r.arrange(d, group.Blocks)
	return []Block{group}
}

// cutCaption returns the caption in an attribute, or else takes the last paragraph for it.
func (r *pageResolver) cutCaption(d div, kind LabelKind, blocks []Block) ([]Block, []Inline) {
	if written := d.options[kind.prefix()+"cap"]; written != "" {
		return blocks, r.phrase(project.Written{Text: written, Pos: d.pos})
	}
	if n := len(blocks); n > 1 {
		if last, ok := blocks[n-1].(*Paragraph); ok && imagesAlone(last.Content) == nil {
			return blocks[:n-1], last.Content
		}
	}
	return blocks, nil
}

// onlyFloat returns the float that can stand for a group: one without a name of its own, beside at most code and its output.
func (r *pageResolver) onlyFloat(group *Group) (only *Float) {
	for _, block := range group.Blocks {
		_, isText := block.(*Paragraph)
		switch float := FloatOf(block); {
		case isText, float != nil && only != nil:
			return nil
		case float != nil:
			only = float
		}
	}
	if only == nil || only.ID != "" || only.Caption != nil && group.Caption != nil {
		return nil
	}
	return only
}

// relabel registers a float anew, in its place in the reading order.
func (r *pageResolver) relabel(float *Float, id string, kind LabelKind) {
	float.ID, float.Kind = id, kind
	if t := r.targetOf(&float.Label); t != nil {
		t.numbered = r.isNumbered(float)
		r.claimID(t)
	}
}

// letterParts makes "(a)", "(b)" and so on of the floats within a numbered one.
func (r *pageResolver) letterParts(outer *target, blocks []Block) {
	for block := range Walk(blocks) {
		float := FloatOf(block)
		if float == nil || !outer.numbered || float.ID == "" && float.Caption == nil {
			continue
		}
		if t := r.targetOf(&float.Label); t != nil {
			t.numbered, outer.parts = false, append(outer.parts, t)
		}
	}
}
