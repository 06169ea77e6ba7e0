package pdffile

import (
	"image"
	"image/color"
)

// inTrueColors converts a lossy WebP. Its black is 16 and its white 235, as in video, where Go takes them for 0 and 255.
func inTrueColors(webp image.Image) image.Image {
	planes, isLossy := webp.(*image.YCbCr)
	translucent, hasAlpha := webp.(*image.NYCbCrA)
	if hasAlpha {
		planes = &translucent.YCbCr
	} else if !isLossy {
		return webp
	}
	level := func(thousandths int) uint8 { return uint8(min(max((thousandths+500)/1000, 0), 255)) }
	pixels := image.NewNRGBA(planes.Rect)
	for y := planes.Rect.Min.Y; y < planes.Rect.Max.Y; y++ {
		for x := planes.Rect.Min.X; x < planes.Rect.Max.X; x++ {
			c := planes.YCbCrAt(x, y)
			light, blue, red := 1164*(int(c.Y)-16), int(c.Cb)-128, int(c.Cr)-128 // by ITU-R BT.601
			pixel := color.NRGBA{R: level(light + 1596*red), G: level(light - 392*blue - 813*red), B: level(light + 2017*blue), A: 255}
			if hasAlpha {
				pixel.A = translucent.A[translucent.AOffset(x, y)]
			}
			pixels.SetNRGBA(x, y, pixel)
		}
	}
	return pixels
}
