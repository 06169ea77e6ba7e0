package fonts

import (
	"bytes"
	"slices"
	"sync"
	"unicode"

	"github.com/go-text/typesetting/font"
	"github.com/go-text/typesetting/harfbuzz"
	"github.com/go-text/typesetting/language"
	"golang.org/x/image/font/sfnt"
)

// Cluster is characters that a font draws as a whole, such as a syllable of Devanagari.
type Cluster struct {
	Text   string
	Glyphs int // how many draw it
}

// shaper applies a font's own rules for joining, ordering and placing its glyphs.
type shaper struct {
	sync.Mutex // the library's font keeps caches
	font       *harfbuzz.Font
	buffer     *harfbuzz.Buffer
}

// newShaper returns nil if the font's rules cannot be read.
func newShaper(data []byte) *shaper {
	collection, err := font.ParseTTC(bytes.NewReader(data))
	if err != nil || len(collection) == 0 {
		return nil
	}
	return &shaper{font: harfbuzz.NewFont(collection[0]), buffer: harfbuzz.NewBuffer()}
}

// needsShaping reports whether setting r's script glyph by glyph, left to right, would misspell it.
func needsShaping(r rune) bool {
	const firstHebrew = 0x0590
	if r < firstHebrew || unicode.IsDigit(r) {
		return false
	}
	switch language.LookupScript(r) {
	case language.Common, language.Inherited, language.Unknown, language.Latin, language.Greek, language.Cyrillic, language.Georgian,
		language.Han, language.Hiragana, language.Katakana, language.Bopomofo, language.Hangul, language.Braille:
		return r == tatweel
	}
	return true
}

// tatweel draws out the join of two Arabic letters.
const tatweel = '\u0640'

// shapeWord returns the glyphs of the word that opens text, in the order of reading, and how many characters it has.
// It returns none if no font has the first. The project's fonts come first, as they were chosen for the script.
func (s Set) shapeWord(text []rune, style Style) (glyphs []Glyph, length int) {
	script := language.LookupScript(text[0])
	if text[0] == tatweel {
		script = language.Arabic
	}
	candidates := slices.Concat(s.ownFor(style), []*Face{faces[style]()})
	if style.Bold {
		candidates = append(candidates, dejaVuBold())
	}
	var best *Face
	for _, face := range append(candidates, dejaVu()) {
		if covered := face.covers(text, script); covered > length && face.shaper() != nil {
			best, length = face, covered
		}
	}
	if best == nil {
		return nil, 0
	}
	return best.shape(text[:length], script), length
}

// covers returns how many characters, from the first, are of one word in a script and are in the face.
func (f *Face) covers(text []rune, script language.Script) int {
	for i, r := range text {
		own := language.LookupScript(r)
		if own != script && own != language.Inherited && r != tatweel || unicode.IsDigit(r) {
			return i
		}
		if _, has := f.glyph(r); !has && (i == 0 || !isInvisible(r)) {
			return i
		}
	}
	return len(text)
}

func (f *Face) shape(word []rune, script language.Script) []Glyph {
	s := f.shaper()
	s.Lock()
	defer s.Unlock()
	b := s.buffer
	b.Clear()
	b.Props.Script, b.Flags, b.ClusterLevel = script, harfbuzz.RemoveDefaultIgnorables, harfbuzz.MonotoneCharacters
	b.AddRunes(word, 0, len(word))
	b.GuessSegmentProperties()
	b.Shape(s.font, nil) // in the font's own units, so that nothing is rounded there
	if b.Props.Direction == harfbuzz.RightToLeft {
		b.Reverse()
	}
	inEms := func(units harfbuzz.Position) int16 { return int16(int(units) * Em / int(f.font.UnitsPerEm())) }
	glyphs := make([]Glyph, len(b.Info))
	var cluster *Cluster
	for i, info := range b.Info {
		if i == 0 || info.Cluster != b.Info[i-1].Cluster {
			end := len(word)
			if next := slices.IndexFunc(b.Info[i:], func(other harfbuzz.GlyphInfo) bool { return other.Cluster > info.Cluster }); next >= 0 {
				end = b.Info[i+next].Cluster
			}
			cluster = &Cluster{Text: string(word[info.Cluster:end])}
		}
		cluster.Glyphs++
		glyph, _ := f.numbered(sfnt.GlyphIndex(info.Glyph))
		glyph.Rune, glyph.Cluster = word[info.Cluster], cluster
		glyph.Kern, glyph.Right, glyph.Up = inEms(b.Pos[i].XAdvance)-glyph.Advance, inEms(b.Pos[i].XOffset), inEms(b.Pos[i].YOffset)
		glyphs[i] = glyph
	}
	return glyphs
}
