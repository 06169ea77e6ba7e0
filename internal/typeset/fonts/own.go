package fonts

import (
	"cmp"
	"slices"
	"strings"

	"golang.org/x/image/font/sfnt"
)

func (f *Face) readStyle() {
	name, _ := f.font.Name(nil, sfnt.NameIDSubfamily) // a font that names none is regular
	f.bold, f.italic = strings.Contains(name, "Bold"), strings.Contains(name, "Italic") || strings.Contains(name, "Oblique")
}

// ownFor returns the project's fonts, with those nearest to a style first.
func (s Set) ownFor(style Style) []*Face {
	distance := func(f *Face) (steps int) {
		if f.bold != style.Bold {
			steps += 2
		}
		if f.italic != style.Italic {
			steps++
		}
		return steps
	}
	return slices.SortedStableFunc(slices.Values(s.own), func(a, b *Face) int { return cmp.Compare(distance(a), distance(b)) })
}
