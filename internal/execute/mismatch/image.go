package mismatch

import (
	"bytes"
	"compress/zlib"
	"encoding/binary"
	"errors"
	"fmt"
	"hash/crc32"
	"image"
	_ "image/gif" // for image.Decode, as are the next
	_ "image/jpeg"
	_ "image/png"
	"io"
	"regexp"

	_ "golang.org/x/image/tiff" // likewise
	_ "golang.org/x/image/webp"
)

const pngMagic = "\x89PNG\r\n\x1a\n"

// pngStamp matches a chunk, from its type on, that says when the image was made.
var pngStamp = regexp.MustCompile(`^(?:tIME|(?:tEXt|zTXt|iTXt)(?:Creation Time|date:(?:create|modify|timestamp))\x00)`)

func openPNG(file side) (parts []part, err error) {
	const frame = 12 // a chunk's length, type and checksum
	var packed []byte
	for rest := file.data[len(pngMagic):]; len(rest) > 0; {
		if len(rest) < frame || int64(binary.BigEndian.Uint32(rest)) > int64(len(rest)-frame) {
			return nil, io.ErrUnexpectedEOF
		}
		if err := file.allowance.spend(0); err != nil {
			return nil, err
		}
		end := frame + int(binary.BigEndian.Uint32(rest))
		chunk := rest[4 : end-4]
		kind, body := string(chunk[:4]), chunk[4:]
		switch {
		case crc32.ChecksumIEEE(chunk) != binary.BigEndian.Uint32(rest[end-4:]):
			return nil, errors.New("a chunk is damaged")
		case kind == "IDAT":
			packed = append(packed, body...)
		case !pngStamp.Match(chunk):
			parts = append(parts, part{fmt.Sprintf("the chunk %q", kind), file.with(body)})
		}
		rest = rest[end:]
	}
	rows, _, err := file.inflate(packed)
	if err != nil {
		rows = file.with(packed) // a large, plain image outgrows the allowance, and its dates still do not count
	}
	return append(parts, part{"its encoding", rows}), nil
}

// inflate unpacks the zlib stream that starts packed, and returns what follows it too.
func (s side) inflate(packed []byte) (unpacked side, rest []byte, err error) {
	buffer := bytes.NewBuffer(packed)
	reader, err := zlib.NewReader(buffer)
	if err != nil {
		return side{}, nil, err
	}
	unpacked, err = s.unpack(reader)
	return unpacked, buffer.Bytes(), err
}

// mostPixels is more than an A4 sheet at 600 dpi.
const mostPixels = 50_000_000

// inImages says how two files differ as images. If that does not tell them apart, it gives where, which does.
func inImages(old, now []byte, where string) string {
	oldSize, _, oldErr := image.DecodeConfig(bytes.NewReader(old))
	nowSize, _, nowErr := image.DecodeConfig(bytes.NewReader(now))
	switch {
	case oldErr != nil || nowErr != nil:
		return where
	case oldSize.Width != nowSize.Width || oldSize.Height != nowSize.Height:
		return fmt.Sprintf("in size: was %d×%d pixels, now %d×%d", oldSize.Width, oldSize.Height, nowSize.Width, nowSize.Height)
	case float64(nowSize.Width)*float64(nowSize.Height) > mostPixels:
		return where
	}
	a, _, oldErr := image.Decode(bytes.NewReader(old))
	b, _, nowErr := image.Decode(bytes.NewReader(now))
	if oldErr != nil || nowErr != nil {
		return where
	}
	count, region := differingPixels(a, b)
	if count == 0 {
		return where + ", though not in the pixels of its first frame"
	}
	return fmt.Sprintf("in %d of %d×%d pixels, within x %d to %d and y %d to %d from the top left",
		count, nowSize.Width, nowSize.Height, region.Min.X, region.Max.X-1, region.Min.Y, region.Max.Y-1)
}

func differingPixels(a, b image.Image) (count int, region image.Rectangle) {
	bounds := a.Bounds().Union(b.Bounds())
	for y := bounds.Min.Y; y < bounds.Max.Y; y++ {
		for x := bounds.Min.X; x < bounds.Max.X; x++ {
			if colourAt(a, x, y) != colourAt(b, x, y) {
				count++
				region = region.Union(image.Rect(x, y, x+1, y+1))
			}
		}
	}
	return count, region
}

func colourAt(picture image.Image, x, y int) [4]uint32 {
	r, g, b, a := picture.At(x, y).RGBA()
	return [4]uint32{r, g, b, a}
}
