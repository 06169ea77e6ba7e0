package pdffile

import (
	"fmt"
	"strings"
)

// resources is what some content refers to, each thing by its place in its list.
// The pages share theirs. A group has its own, as viewers read the whole list for each group that they draw.
type resources struct {
	fonts    []*font
	images   []*Image
	borrowed []borrowed
	alphas   []opacity
	groups   numbered[*Group]
	effects  numbered[effect]
	shadings numbered[*Shading]
}

// numbered is a list without repeats that may grow long.
type numbered[T comparable] struct {
	list    []T
	numbers map[T]int
}

func (n *numbered[T]) numberOf(value T) int {
	number, known := n.numbers[value]
	if !known {
		if n.numbers == nil {
			n.numbers = map[T]int{}
		}
		number = len(n.list)
		n.list, n.numbers[value] = append(n.list, value), number
	}
	return number
}

// shared is something that the file holds once, however many lists name it.
type shared interface{ write(w *writer) ref }

type writer struct {
	*objects
	written map[shared]ref
}

func (w *writer) once(s shared) ref {
	if w.written[s] == 0 {
		w.written[s] = s.write(w)
	}
	return w.written[s]
}

func (r *resources) dictionary(w *writer) string {
	var fonts, drawings, states, shadings strings.Builder
	for i, font := range r.fonts {
		fmt.Fprintf(&fonts, "/F%d %v", i, w.once(font))
	}
	for i, image := range r.images {
		fmt.Fprintf(&drawings, "/I%d %v", i, w.once(image))
	}
	for i, page := range r.borrowed {
		fmt.Fprintf(&drawings, "/B%d %v", i, w.once(page))
	}
	for i, group := range r.groups.list {
		fmt.Fprintf(&drawings, "/G%d %v", i, w.once(group))
	}
	for i, alpha := range r.alphas {
		fmt.Fprintf(&states, "/A%d<</ca %s/CA %s>>", i, appendFraction(nil, alpha.fill), appendFraction(nil, alpha.stroke))
	}
	for i, effect := range r.effects.list {
		fmt.Fprintf(&states, "/E%d<<%s>>", i, effect.entries(w))
	}
	for i, shading := range r.shadings.list {
		fmt.Fprintf(&shadings, "/S%d %v", i, w.once(shading))
	}
	entries := fmt.Sprintf("/Font<<%s>>/XObject<<%s>>/ExtGState<<%s>>", &fonts, &drawings, &states)
	if shadings.Len() > 0 {
		entries += "/Shading<<" + shadings.String() + ">>"
	}
	return "<<" + entries + ">>"
}
