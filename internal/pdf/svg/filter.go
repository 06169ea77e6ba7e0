package svg

import (
	"cmp"
	"slices"

	"github.com/reprint-reports/reprint/internal/pdf/pdffile"
)

// A PDF has no filters. The two that Cairo writes in place of masks and of plain painting are drawn as those.
func (r *reader) filter(s scene, filter *element, c context) scene {
	if r.isWhitening(filter, 1, 0) {
		return whitened(s)
	}
	source, shape, below := r.replacement(filter)
	if source == nil {
		r.unsupported("a filter")
		return nil
	}
	// What lay below is wiped where the source goes, which leaves the paper.
	return slices.Concat(r.children(below, r.aside(below, c)), r.element(shape, r.aside(shape.parent, c)), r.element(source, r.aside(source.parent, c)))
}

func whitened(s scene) scene {
	area := s.whole(nil).ink.rect()
	return scene{s.whole(func(canvas pdffile.Surface) { canvas.Fill(area, white) })}.masked(s, false)
}

// isWhitening reports whether a filter only turns everything white, with an opacity a of slope × a + offset.
func (r *reader) isWhitening(filter *element, slope, offset float64) bool {
	step := filter.only()
	return step != nil && step.name == "feColorMatrix" && cmp.Or(step.attributes["in"], "SourceGraphic") == "SourceGraphic" &&
		slices.Equal(r.numbers(step.attributes["values"]), []float64{0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, 0, 0, slope, offset})
}

// replacement reads a filter that adds a source within a white shape to what lies below outside it, as Cairo paints
// a bitmap. It returns nils for any other.
func (r *reader) replacement(filter *element) (source, shape, below *element) {
	steps := filter.elements()
	if len(steps) != 3 {
		return nil, nil, nil
	}
	has := func(e *element, pairs ...string) bool {
		for pair := range slices.Chunk(pairs, 2) {
			if e.attributes[pair[0]] != pair[1] {
				return false
			}
		}
		return true
	}
	source, below = r.referent(steps[0].attributes["href"]), r.referent(steps[1].attributes["href"])
	if source == nil || below == nil || source.parent == nil || below.attributes["transform"] != "" ||
		!has(steps[0], "result", "source", "x", "0", "y", "0") || !has(steps[1], "result", "destination", "x", "0", "y", "0") ||
		!has(steps[2], "in", "source", "in2", "destination", "operator", "arithmetic", "k1", "0", "k2", "1", "k3", "1", "k4", "0") {
		return nil, nil, nil
	}
	shape, rest := r.effect(source, "mask").only(), r.effect(below, "mask").only()
	if shape == nil || rest == nil || !has(rest, "href", shape.attributes["href"]) || !r.isWhitening(r.effect(rest, "filter"), -1, 1) {
		return nil, nil, nil
	}
	return source, shape, below
}
