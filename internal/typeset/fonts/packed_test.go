package fonts

import (
	"bytes"
	"testing"

	"codeberg.org/go-fonts/dejavu/dejavusans"
	"codeberg.org/go-fonts/dejavu/dejavusansbold"
	"codeberg.org/go-fonts/dejavu/dejavusansmono"
	"codeberg.org/go-fonts/latin-modern/lmmath"
	"codeberg.org/go-fonts/liberation/liberationmonobold"
	"codeberg.org/go-fonts/liberation/liberationmonobolditalic"
	"codeberg.org/go-fonts/liberation/liberationmonoitalic"
	"codeberg.org/go-fonts/liberation/liberationmonoregular"
	"codeberg.org/go-fonts/liberation/liberationsansbold"
	"codeberg.org/go-fonts/liberation/liberationsansbolditalic"
	"codeberg.org/go-fonts/liberation/liberationsansitalic"
	"codeberg.org/go-fonts/liberation/liberationsansregular"
	"codeberg.org/go-fonts/liberation/liberationserifbold"
	"codeberg.org/go-fonts/liberation/liberationserifbolditalic"
	"codeberg.org/go-fonts/liberation/liberationserifitalic"
	"codeberg.org/go-fonts/liberation/liberationserifregular"
)

func TestPackedFontsAreThoseOfTheirModules(t *testing.T) {
	for name, want := range map[string][]byte{
		"dejavusans":                dejavusans.TTF,
		"dejavusansbold":            dejavusansbold.TTF,
		"dejavusansmono":            dejavusansmono.TTF,
		"lmmath":                    lmmath.TTF,
		"liberationmonobold":        liberationmonobold.TTF,
		"liberationmonobolditalic":  liberationmonobolditalic.TTF,
		"liberationmonoitalic":      liberationmonoitalic.TTF,
		"liberationmonoregular":     liberationmonoregular.TTF,
		"liberationsansbold":        liberationsansbold.TTF,
		"liberationsansbolditalic":  liberationsansbolditalic.TTF,
		"liberationsansitalic":      liberationsansitalic.TTF,
		"liberationsansregular":     liberationsansregular.TTF,
		"liberationserifbold":       liberationserifbold.TTF,
		"liberationserifbolditalic": liberationserifbolditalic.TTF,
		"liberationserifitalic":     liberationserifitalic.TTF,
		"liberationserifregular":    liberationserifregular.TTF,
	} {
		if !bytes.Equal(unpack(name), want) {
			t.Errorf("%s differs; run scripts/pack-fonts.sh", name)
		}
	}
}
