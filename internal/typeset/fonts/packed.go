package fonts

import (
	"embed"
	"fmt"
	"sync"

	"github.com/klauspost/compress/zstd"
)

// packed holds the built-in fonts at half their size. scripts/pack-fonts.sh writes all but Symbola.
//
//go:embed packed/*.zst
var packed embed.FS

var unpacker = sync.OnceValue(func() *zstd.Decoder {
	decoder, _ := zstd.NewReader(nil) // only a wrong option fails
	return decoder
})

// MathFile returns the font file of Latin Modern Math, which the caller must not change.
var MathFile = sync.OnceValue(func() []byte { return unpack("lmmath") })

func unpack(name string) []byte {
	data, err := packed.ReadFile("packed/" + name + ".zst")
	mustBeSound(err)
	data, err = unpacker().DecodeAll(data, nil)
	mustBeSound(err)
	return data
}

func builtIn(name string) func() *Face {
	return sync.OnceValue(func() *Face { return mustParse(unpack(name)) })
}

func mustParse(data []byte) *Face {
	face, err := parse(data)
	mustBeSound(err)
	return face
}

func mustBeSound(err error) {
	if err != nil {
		panic(fmt.Sprintf("a built-in font is broken: %v", err))
	}
}
