package pdffile

import (
	"bytes"
	"encoding/binary"
	"fmt"
	"image"
	"image/draw"
	_ "image/gif" // registers the format, as do the next three
	_ "image/jpeg"
	_ "image/png"

	_ "golang.org/x/image/webp"

	"github.com/reprint-reports/reprint/internal/typeset/vector"
)

// MostMegapixels bounds an image, which takes 8 MB of memory for each.
const MostMegapixels = 100

// Image is a bitmap. However often it is drawn, the file holds it once.
type Image struct {
	Width, Height int  // in pixels, the right way up
	Smooth        bool // whether viewers should blur its pixels together when they enlarge it

	stored      image.Point
	orientation int // as Exif numbers them
	space       string
	jpeg        []byte // kept as it is; else there are samples
	samples     []byte
	alpha       []byte // nil if opaque
}

// DecodeImage reads a PNG, JPEG, WebP or the first frame of a GIF.
func DecodeImage(data []byte) (*Image, error) {
	config, _, err := image.DecodeConfig(bytes.NewReader(data))
	if err != nil {
		return nil, err
	}
	if pixels := int64(config.Width) * int64(config.Height); pixels == 0 || pixels > MostMegapixels*1e6 {
		return nil, fmt.Errorf("it has %d by %d pixels, and must have from 1 to %d million", config.Width, config.Height, MostMegapixels)
	}
	decoded, format, err := image.Decode(bytes.NewReader(data))
	if err != nil {
		return nil, err
	}
	size := decoded.Bounds().Size()
	m := &Image{Width: size.X, Height: size.Y, stored: size, orientation: 1, space: "DeviceRGB"}
	if format == "jpeg" {
		if m.orientation = exifOrientation(data); m.orientation > 4 {
			m.Width, m.Height = m.Height, m.Width
		}
		switch decoded.(type) {
		case *image.YCbCr:
			m.jpeg = data
			return m, nil
		case *image.Gray:
			m.jpeg, m.space = data, "DeviceGray"
			return m, nil
		}
	}
	if format == "webp" {
		decoded = inTrueColors(decoded)
	}
	m.split(decoded)
	return m, nil
}

// split parts the colours of the pixels from their opacity.
func (m *Image) split(decoded image.Image) {
	pixels, ok := decoded.(*image.NRGBA)
	if !ok {
		pixels = image.NewNRGBA(decoded.Bounds())
		draw.Draw(pixels, pixels.Rect, decoded, pixels.Rect.Min, draw.Src)
	}
	count := m.stored.X * m.stored.Y
	m.samples, m.alpha = make([]byte, 3*count), make([]byte, count)
	for i := range count {
		copy(m.samples[3*i:3*i+3], pixels.Pix[4*i:])
		m.alpha[i] = pixels.Pix[4*i+3]
	}
	if pixels.Opaque() {
		m.alpha = nil
	}
}

// exifOrientation returns how a camera was held, from 1 (upright) to 8. Browsers turn the picture by it.
func exifOrientation(jpeg []byte) int {
	const orientationTag, entrySize, upright = 0x0112, 12, 1
	_, tiff, _ := bytes.Cut(jpeg[:min(len(jpeg), 1<<16)], []byte("Exif\x00\x00"))
	if len(tiff) < 8 {
		return upright
	}
	var order binary.ByteOrder = binary.BigEndian
	if tiff[0] == 'I' {
		order = binary.LittleEndian
	}
	directory := tiff[min(order.Uint32(tiff[4:]), uint32(len(tiff)-2)):]
	entries := directory[2:]
	for range min(int(order.Uint16(directory)), len(entries)/entrySize) {
		if value := int(order.Uint16(entries[8:])); order.Uint16(entries) == orientationTag && 1 <= value && value <= 8 {
			return value
		}
		entries = entries[entrySize:]
	}
	return upright
}

// orientations holds, for each Exif orientation, the matrix that takes an image's unit square to the page's.
var orientations = [9][6]vector.Unit{
	1: {1, 0, 0, -1, 0, 1}, 2: {-1, 0, 0, -1, 1, 1}, 3: {-1, 0, 0, 1, 1, 0}, 4: {1, 0, 0, 1, 0, 0},
	5: {0, 1, -1, 0, 1, 0}, 6: {0, 1, 1, 0, 0, 0}, 7: {0, -1, 1, 0, 0, 1}, 8: {0, -1, -1, 0, 1, 1},
}

// Image fills an area with a bitmap.
func (c *Canvas) Image(m *Image, area Rect, alpha uint8) {
	c.saved(func() {
		c.setOpacity(opacity{alpha, alpha})
		o, w, h := orientations[m.orientation], area.Width, area.Height
		c.op("cm", o[0]*w, o[1]*h, o[2]*w, o[3]*h, area.X+o[4]*w, area.Y+o[5]*h)
		c.content = fmt.Appendf(c.content, "/I%d Do\n", indexOf(&c.resources.images, m))
	})
}

func (m *Image) write(o *writer) ref {
	entries := fmt.Sprintf("/Type/XObject/Subtype/Image/Width %d/Height %d/BitsPerComponent 8/ColorSpace/", m.stored.X, m.stored.Y)
	if m.Smooth {
		entries = "/Interpolate true" + entries
	}
	if m.jpeg != nil {
		return o.push(object{text: entries + m.space + "/Filter/DCTDecode", stream: m.jpeg})
	}
	var mask string
	if m.alpha != nil {
		mask = "/SMask " + o.addDeflated(entries+"DeviceGray", m.alpha).String()
	}
	return o.addDeflated(entries+m.space+mask, m.samples)
}
