package mismatch

import (
	"archive/tar"
	"archive/zip"
	"bytes"
	"compress/gzip"
	"compress/zlib"
	"encoding/binary"
	"fmt"
	"hash/crc32"
	"image"
	"image/color"
	"image/gif"
	"image/png"
	"math/rand/v2"
	"strings"
	"testing"
	"time"
	"unicode"
)

// run is what a library makes up when it writes a file.
type run struct {
	time  time.Time
	hex   string
	level int // of compression
}

func newRun(random *rand.Rand) run {
	zone := time.FixedZone("", 3600*random.IntN(2))
	return run{time.Unix(1e9+random.Int64N(1e9), 0).In(zone), fmt.Sprintf("%016x%016x", random.Uint64(), random.Uint64()), 1 + random.IntN(9)}
}

func (r run) fill(template, datum string) string {
	uuid := strings.Join([]string{r.hex[:8], r.hex[8:12], r.hex[12:16], r.hex[16:20], r.hex[20:]}, "-")
	return strings.NewReplacer("DATUM", datum, "PDFDATE", r.time.Format("D:20060102150405Z07'00'"), "DATE", r.time.Format(time.RFC3339), "UUID", uuid,
		"HEX32", r.hex, "HEX20", r.hex[:20], "HEXA", r.hex[:10], "HEXB", r.hex[10:20], "HEX6", r.hex[:6], "HEX5", r.hex[:5]).Replace(template)
}

// The writers below fill buffers, which cannot fail.

func (r run) deflate(text string) string {
	var out bytes.Buffer
	writer, _ := zlib.NewWriterLevel(&out, r.level)
	fmt.Fprint(writer, text)
	_ = writer.Close()
	return out.String()
}

func (r run) gzip(text string) string {
	var out bytes.Buffer
	writer, _ := gzip.NewWriterLevel(&out, r.level)
	writer.ModTime, writer.Name = r.time, r.hex
	fmt.Fprint(writer, text)
	_ = writer.Close()
	return out.String()
}

func (r run) zip(members map[string]string) string {
	var out bytes.Buffer
	archive := zip.NewWriter(&out)
	for name, text := range members {
		member, _ := archive.CreateHeader(&zip.FileHeader{Name: name, Modified: r.time, Method: zip.Deflate})
		fmt.Fprint(member, text)
	}
	_ = archive.Close()
	return out.String()
}

func (r run) tar(name, text string) string {
	var out bytes.Buffer
	archive := tar.NewWriter(&out)
	_ = archive.WriteHeader(&tar.Header{Name: name, ModTime: r.time, Uid: r.level, Size: int64(len(text))})
	fmt.Fprint(archive, text)
	_ = archive.Close()
	return out.String()
}

// pdf has its date in a plain object, as R's pdf() and matplotlib do.
func (r run) pdf(datum string) string {
	info, page := r.fill("%PDF-1.4\n1 0 obj\n<< /CreationDate (PDFDATE) /ModDate (PDFDATE) >>\nendobj\n", ""), r.deflate("BT\n("+datum+") Tj\nET")
	body := fmt.Sprintf("%s2 0 obj\n<< /Length %d /Filter /FlateDecode >>\nstream\n%s\nendstream\nendobj\n", info, len(page), page)
	return fmt.Sprintf("%sxref\n1 2\n0000000009 00000 n \n%010d 00000 n \ntrailer\n<< /Info 1 0 R /ID [<%s> <%[3]s>] >>\nstartxref\n%d\n%%%%EOF\n", body, len(info), r.hex, len(body))
}

// packedPDF has its date in an object stream, as cairo does.
func (r run) packedPDF(datum string) string {
	info := r.fill("<< /CreationDate (PDFDATE) >>\n", "")
	index := fmt.Sprintf("3 0 4 %d ", len(info))
	pack, offsets := r.deflate(index+info+"<< /Title ("+datum+") >>"), r.deflate(r.hex)
	return fmt.Sprintf("%%PDF-1.7\n1 0 obj\n<< /Type /ObjStm /Length 2 0 R /N 2 /First %d /Filter /FlateDecode >>\nstream\n%s\nendstream\nendobj\n2 0 obj\n %d\nendobj\n"+
		"5 0 obj\n<< /Type /XRef /Length %d /Filter /FlateDecode /W [1 2 2] >>\nstream\n%s\nendstream\nendobj\nstartxref\n%[3]d\n%%%%EOF\n", len(index), pack, len(pack), len(offsets), offsets)
}

func picture(width, height int, marks ...image.Point) image.Image {
	canvas := image.NewPaletted(image.Rect(0, 0, width, height), color.Palette{color.White, color.Black})
	for _, mark := range marks {
		canvas.SetColorIndex(mark.X, mark.Y, 1)
	}
	return canvas
}

func pngChunk(typeAndBody string) string {
	chunk := append(binary.BigEndian.AppendUint32(nil, uint32(len(typeAndBody)-4)), typeAndBody...)
	return string(binary.BigEndian.AppendUint32(chunk, crc32.ChecksumIEEE(chunk[4:])))
}

const afterPNGHeader = 33

func (r run) png(picture image.Image, chunks ...string) string {
	var out bytes.Buffer
	_ = (&png.Encoder{CompressionLevel: png.CompressionLevel(-r.level % 2 * 3)}).Encode(&out, picture)
	text := out.String()[:afterPNGHeader]
	for _, chunk := range append(chunks, "tIME"+r.hex[:7], r.fill("tEXtdate:create\x00DATE", "")) {
		text += pngChunk(chunk)
	}
	return text + out.String()[afterPNGHeader:]
}

const drawing = `<?xml version="1.0"?>
<svg><metadata><cc:Work><dc:date>DATE</dc:date></cc:Work></metadata>
<defs><path id="mHEXA" d="M 0 3"/><clipPath id='cpHEX32'/></defs><image id="imageHEXB"/>
<g clip-path="url(#cpHEX32)"><use xlink:href="#mHEXA"
y="DATUM"/></g></svg>`

type maker func(r run, datum string) string

func template(text string) maker {
	return func(r run, datum string) string { return r.fill(text, datum) }
}

// kinds imitate what real libraries write. Each says where the datum 1 differs from 2.
var kinds = []struct {
	name, where string
	make        maker
}{
	{"SVG", `at line 5: was "y=\"1\"/></g></svg>", now "y=\"2\"/></g></svg>"`, template(drawing)},
	{"SVG in HTML", "at line 6", template("<!doctype html>\n" + drawing)},
	{"plotly's SVG", "at line 1", template(`<svg><defs id="defs-HEX6"/><g class="trace scatter traceHEX6">DATUM</g></svg>`)},
	{"plotly", "at line 2", template("<div id=\"UUID\" class=\"plotly-graph-div\"></div>\n<script>Plotly.newPlot(\"UUID\", [DATUM])</script>")},
	{"Altair", "at line 1", template(`<style>#altair-viz-HEX32.vega-embed {}</style><div id="altair-viz-HEX32"></div><script>DATUM</script>`)},
	{"an R widget", "at line 1", template(`<div class="leaflet" id="htmlwidget-HEX20"></div><script data-for="htmlwidget-HEX20">DATUM</script>`)},
	{"a pandas table", "at line 1", template(`<style>#T_HEX5_row0 {}</style><table id="T_HEX5"><td id="T_HEX5_row0">DATUM</td></table>`)},
	{"EPS", `at line 3: was "1 0 moveto", now "2 0 moveto"`, template("%!PS-Adobe-3.0\n%%CreationDate: DATE\nDATUM 0 moveto\n")},
	{"PDF", `in the stream of object 2, at line 2: was "(1) Tj", now "(2) Tj"`, run.pdf},
	{"packed PDF", `in object 4, at line 1: was "<< /Title (1) >>"`, run.packedPDF},
	{"SVGZ", "at line 5", func(r run, datum string) string { return r.gzip(r.fill(drawing, datum)) }},
	{"tar.gz", `in "a.bin", at offset 2`, func(r run, datum string) string { return r.gzip(r.tar("a.bin", "\x00\x01"+datum)) }},
	{"a workbook", `in "xl/sheet1.xml", at line 1: was "<v>1</v>", now "<v>2</v>"`, func(r run, datum string) string {
		core := r.fill(`<cp:coreProperties><dcterms:created xsi:type="W3CDTF">DATE</dcterms:created></cp:coreProperties>`, "")
		return r.zip(map[string]string{"docProps/core.xml": core, "xl/sheet1.xml": "<v>" + datum + "</v>"})
	}},
	{"PNG", "in 2 of 300×20 pixels, within x 49 to 50 and y 7 to 7 from the top left", func(r run, datum string) string {
		return r.png(picture(300, 20, image.Pt(int(datum[0]), 7)))
	}},
}

func TestRunsAgreeAndDataDoesNot(t *testing.T) {
	random := rand.New(rand.NewPCG(14, 4))
	for _, kind := range kinds {
		for range 20 {
			first, second := newRun(random), newRun(random)
			old, again := kind.make(first, "1"), kind.make(second, "1")
			if where := InFiles([]byte(old), []byte(again)); where != "" || old == again {
				t.Fatalf("two runs of %s differ %s", kind.name, where)
			}
			if where := InFiles([]byte(old), []byte(kind.make(second, "2"))); !strings.HasPrefix(where, kind.where) {
				t.Fatalf("%s: got %s, want %s", kind.name, where, kind.where)
			}
		}
	}
}

func TestDataThatLooksLikeNoiseCounts(t *testing.T) {
	random := rand.New(rand.NewPCG(14, 5))
	first, second := newRun(random), newRun(random)
	for _, text := range []string{
		"DATE", "id,UUID", "%%CreationDate: DATE", "%!PS\n(%%CreationDate: DATE) show",
		"<svg><text>DATE</text></svg>", "<svg><metadata/><dc:date>DATE</dc:date></svg>", "<svg><metadata><dc:title>DATE</dc:title></metadata></svg>",
		`<svg><path id="mHEXA"/><text> id="mHEXA" url(#mHEXA)</text></svg>`, `<svg><use href="#mHEXA"/></svg>`, `<svg><g id="cityHEX5"/></svg>`,
		`<svg><style>#a1 {fill: red}</style><g id="aDATUM"/><use href="#aDATUM"/></svg>`,
		`<svg><path id="a1" d="1"/><path id="a2" d="2"/><use href="#aDATUM"/></svg>`,
		`<h1 id="HEX5"></h1><a href="#HEX5">`, `<tr id="UUID">`, `<div id="UUID" class="plotly-graph-div">UUID</div>`,
		`<div id="UUID" class="plotly-graph-div"></div><script>["HEX32", "DATE"]</script>`,
		"%PDF-1.4\n1 0 obj\n<< >>\nstream\n/CreationDate (PDFDATE)\nendstream\nendobj\n", "%PDF-1.4\n1 0 obj\nDATUM\nendobj\n",
		"%PDF-1.4\n1 0 obj\n1\nendobj\n1 0 obj\n2\nendobj\nxref\n000000000DATUM 00000 n \n",
	} {
		if InFiles([]byte(first.fill(text, "1")), []byte(second.fill(text, "2"))) == "" {
			t.Errorf("a change in %q was passed over", text)
		}
	}
}

func TestWhere(t *testing.T) {
	r := newRun(rand.New(rand.NewPCG(14, 6)))
	asGIF := func(picture image.Image) string {
		var out bytes.Buffer
		_ = gif.Encode(&out, picture, nil)
		return out.String()
	}
	vast := func(datum string) string {
		return pngMagic + pngChunk("IHDR\x00\x01\x00\x00\x00\x01\x00\x00\x08\x06\x00\x00\x00") + pngChunk("IDAT"+r.deflate(datum))
	}
	long := strings.Repeat("é", 100)
	for _, c := range [][3]string{
		{"a\nb\n", "a\nb\nc\n", `at line 3: was the end of the file, now "c"`},
		{"a\nb\nc\n", "a\nB\nC\n", `first at line 2: was "b", now "B"`},
		{"a\nb\nc\n", "a\nB\nc\n", `at line 2: was "b", now "B"`},
		{"a\n", "a", `at line 1: was "a", now "a" at the end of the file`},
		{"", "\x1b[2J\u202e\n", `at line 1: was the end of the file, now "\x1b[2J\u202e"`},
		{"caf\xe9\n", "caf\xe8\n", `at line 1: was "caf\xe9", now "caf\xe8"`},
		{long + "1" + long, long + "22" + long, `at line 1: was "…` + long[:30] + "1" + long[:28] + `…", now "…` + long[:30] + "22" + long[:28] + `…"`},
		{"\x00ab", "\x00ac", "at offset 2"},
		{"\x00a", "\x00abc", "at offset 2: was 2 bytes long, now 4"},
		{r.png(picture(3, 4)), r.png(picture(4, 3)), "in size: was 3×4 pixels, now 4×3"},
		{asGIF(picture(9, 9)), asGIF(picture(9, 9, image.Pt(1, 8), image.Pt(5, 2))), "in 2 of 9×9 pixels, within x 1 to 5 and y 2 to 8 from the top left"},
		{r.png(picture(3, 3)), r.png(picture(3, 3), "tEXtTitle\x00A"), `in that the chunk "tEXt" is new, though not in the pixels of its first frame`},
		{vast("\x001"), vast("\x002"), "in its encoding, at offset 1"},
		{r.zip(map[string]string{"a": "", "b\n": ""}), r.zip(map[string]string{"a": ""}), `in that "b\n" is gone`},
		{r.gzip("a"), r.gzip("a") + "x", fmt.Sprintf("at offset %d: was %[1]d bytes long, now %d", len(r.gzip("a")), len(r.gzip("a"))+1)},
	} {
		if got := InFiles([]byte(c[0]), []byte(c[1])); got != c[2] {
			t.Errorf("got  %s\nwant %s", got, c[2])
		}
	}
}

func TestWhatUnpacksTooFarIsComparedByItsBytes(t *testing.T) {
	random := rand.New(rand.NewPCG(14, 7))
	first, second := newRun(random), newRun(random)
	first.level, second.level = gzip.BestCompression, gzip.BestCompression
	for name, pack := range map[string]func(run) string{
		"large": func(r run) string { return strings.Repeat(r.gzip(strings.Repeat("0", 1<<20)), 40) },
		"deep":  func(r run) string { return r.gzip(r.gzip(r.gzip(r.gzip(r.gzip("a"))))) },
	} {
		if where := InFiles([]byte(pack(first)), []byte(pack(second))); !strings.HasPrefix(where, "at offset") {
			t.Errorf("%s: got %q", name, where)
		}
	}
}

func TestDamagedFilesGiveOnePrintableLine(t *testing.T) {
	random := rand.New(rand.NewPCG(14, 8))
	for _, kind := range kinds {
		whole := []byte(kind.make(newRun(random), "1"))
		for range 300 {
			damaged := bytes.Clone(whole)
			for range random.IntN(3) {
				damaged[random.IntN(len(damaged))] = byte(random.Uint32())
			}
			start := random.IntN(len(damaged))
			damaged = append(damaged[:start], damaged[start+random.IntN(len(damaged)-start+1):]...)
			where, back := InFiles(whole, damaged), InFiles(damaged, whole)
			if (where == "") != (back == "") || len(where) > 1000 || strings.ContainsFunc(where, unicode.IsControl) {
				t.Fatalf("%s as %q: %q, and the other way %q", kind.name, damaged, where, back)
			}
		}
	}
}
