package pdf

import (
	"bytes"
	"fmt"
	"image"
	"image/png"
	"math"
	"math/rand/v2"
	"regexp"
	"runtime"
	"slices"
	"strings"
	"testing"
	"time"

	"codeberg.org/go-fonts/latin-modern/lmmath"

	"github.com/reprint-reports/reprint/internal/document/documenttest"
	"github.com/reprint-reports/reprint/internal/pdf/pdftest"
)

// The edges of the text on A4, in points.
const leftEdge, rightEdge, bottomEdge = 75.64, 519.64, 765.89

// report returns a project whose PDF is one page. More holds pairs of a file's name and its text; reprint.yaml is added to.
func report(page string, more ...string) documenttest.Files {
	files := documenttest.Files{"reprint.yaml": "pdf:\n  out.pdf:\n  - a.md\n", "content/a.md": page}
	for pair := range slices.Chunk(more, 2) {
		files[pair[0]] += pair[1]
	}
	return files
}

func try(t testing.TB, files documenttest.Files) ([]byte, error) {
	t.Helper()
	resolved := documenttest.Resolve(t, files)
	pdf, _, err := Render(resolved.Project, resolved.Project.PDFs[0], resolved.Report)
	return pdf, err
}

func render(t testing.TB, files documenttest.Files) []byte {
	t.Helper()
	pdf, err := try(t, files)
	if err != nil {
		t.Fatal(err)
	}
	return pdf
}

func read(t *testing.T, files documenttest.Files) *pdftest.Document {
	t.Helper()
	return readPDF(t, render(t, files))
}

// readPDF checks that no word leaves the margins or lies on another.
func readPDF(t *testing.T, pdf []byte) *pdftest.Document {
	t.Helper()
	d := pdftest.Read(t, pdf)
	for _, page := range d.Pages {
		words := page.Words[:len(page.Words)-3] // all but the page number
		for i, word := range words {
			if word.Left < leftEdge-1 || word.Right > rightEdge+1 || word.Bottom > bottomEdge+1 {
				t.Errorf("%+v is in the margin", word)
			}
			for _, other := range words[:i] {
				if min(word.Right, other.Right)-max(word.Left, other.Left) > 1 && min(word.Bottom, other.Bottom)-max(word.Top, other.Top) > 2 {
					t.Errorf("%+v lies on %+v", word, other)
				}
			}
		}
	}
	return d
}

func near(a, b float64) bool { return math.Abs(a-b) < 0.3 }

// prose returns n words, the same for a given seed.
func prose(seed, n int) string {
	vocabulary := strings.Fields("a of the and with model sample variance interval measured against baseline distribution")
	random := rand.New(rand.NewPCG(uint64(seed), 0))
	words := make([]string, n)
	for i := range words {
		words[i] = vocabulary[random.IntN(len(vocabulary))]
	}
	return strings.Join(words, " ")
}

func repeated(n int, part func(i int) string) string {
	var text strings.Builder
	for i := range n {
		text.WriteString(part(i))
	}
	return text.String()
}

func fenced(info, body string) string { return "\n```" + info + "\n" + body + "\n```\n\n" }

func blankPNG(t testing.TB, width, height int) string {
	var data bytes.Buffer
	if err := png.Encode(&data, image.NewGray(image.Rect(0, 0, width, height))); err != nil {
		t.Fatal(err)
	}
	return data.String()
}

const (
	flatsYAML  = "data:\n  flats: flats.csv\n"
	flatsCSV   = "size,rent,city\n20,500,Leeds\n40,800,Leeds\n30,700,York\n50,990,York\n"
	flatsChart = "type: scatter\ndata: flats\nx: size\ny: rent\n"
)

func TestFrontMatterContentsAndBookmarks(t *testing.T) {
	files := report("---\ntitle: Über rents\nauthor: [Ann, Bo]\ndate: May 2024\nabstract: In brief.\nnumbered: true\n---\n"+
		"## First\n"+prose(1, 900)+"\n\n### Inner\n"+prose(2, 900)+"\n\n## Last\nEnd.",
		"reprint.yaml", "  - b.md\n", "content/b.md", "# Appendix\nMore.")
	d := read(t, files)
	last := 0.0
	for _, text := range []string{"Über rents", "Ann, Bo", "May 2024", "Abstract"} {
		line := d.Line(text)
		if line.Page != 1 || line.Top < last || !near(line.Left+line.Right, leftEdge+rightEdge) {
			t.Errorf("%+v is not centred below the line before", line)
		}
		last = line.Bottom
	}
	pdf := render(t, files)
	outline := string(pdftest.Run(t, pdf, "pdftohtml", "-xml", "-stdout", "-i", "FILE"))
	for _, heading := range []string{"1 First", "1.1 Inner", "2 Last", "Appendix"} {
		entry, page := d.LinesWith(heading)[0], d.Line(heading).Page
		if entry.Text != fmt.Sprint(heading, " ", page) || !near(entry.Right, rightEdge) {
			t.Errorf("%s is on page %d, and the contents have %+v", heading, page, entry)
		}
		if !strings.Contains(outline, fmt.Sprintf(`<item page="%d">%s</item>`, page, heading)) {
			t.Errorf("no bookmark leads to %s on page %d", heading, page)
		}
	}
	if !regexp.MustCompile(`First</item>\s*<outline>\s*<item[^>]*>1.1 Inner</item>\s*</outline>`).MatchString(outline) {
		t.Error("the bookmark of a subsection is not within that of its section")
	}
	for i := range d.Pages {
		if number := d.Line(fmt.Sprintf("%d / %d", i+1, len(d.Pages))); number.Page != i+1 || number.Top < bottomEdge {
			t.Errorf("page %d has the number %+v", i+1, number)
		}
	}
	if info := string(pdftest.Run(t, pdf, "pdfinfo", "FILE")); !strings.Contains(info, "Über rents") || strings.Contains(info, "Date") {
		t.Errorf("the file should have a title and no date:\n%s", info)
	}
}

func TestAChapterOpensASheetUnlessOverHalfOfOneIsLeft(t *testing.T) {
	d := read(t, report("Cover.", "reprint.yaml", "  - b.md\n  - c.md\n  - d.md\n",
		"content/b.md", "# Short\nText.", "content/c.md", "# Long\n"+prose(1, 400), "content/d.md", "# Last\nText."))
	for chapter, want := range map[string]int{"Short": 2, "Long": 2, "Last": 3} {
		if got := d.Line(chapter).Page; got != want {
			t.Errorf("%s is on sheet %d, not %d", chapter, got, want)
		}
	}
}

func TestLongContentsWithoutChaptersHaveTwoColumns(t *testing.T) {
	d := read(t, report(repeated(20, func(i int) string { return fmt.Sprintf("## Part%d\n%s\n", i, prose(i, 60)) })))
	first, second := d.Word("Part0"), d.Word("Part10")
	if !near(first.Top, second.Top) || second.Left < (leftEdge+rightEdge)/2 || d.Line("Part0").Page != 1 {
		t.Errorf("the columns start at %+v and %+v", first, second)
	}
	d.Line(fmt.Sprintf("Part9 %d Part19 %d", d.Line("Part9").Page, d.Line("Part19").Page))
}

func TestPaper(t *testing.T) {
	for paper, want := range map[string][2]float64{"a4": {595.28, 841.89}, "letter": {612, 792}} {
		page := pdftest.Read(t, render(t, report("Text.", "reprint.yaml", "paper: "+paper))).Pages[0]
		if got := [2]float64{page.Width, page.Height}; got != want {
			t.Errorf("%s is %v, want %v", paper, got, want)
		}
	}
}

func TestLinks(t *testing.T) {
	page := "[out](https://example.org/é(1)) [ahead](#far) [beside](<Q1 résumé.md#part>)\n\n" + prose(1, 1000) + "\n\n## Far\nText."
	pdf := render(t, report(page, "content/Q1 résumé.md", "## Part", "reprint.yaml", "url: https://x.org/y/"))
	urls := string(pdftest.Run(t, pdf, "pdfinfo", "-url", "FILE"))
	if !strings.Contains(urls, "https://example.org/%C3%A9(1)") || !strings.Contains(urls, " https://x.org/y/Q1%20r%C3%A9sum%C3%A9.html#part") {
		t.Errorf("the links are\n%s", urls)
	}
	if html := pdftest.Run(t, pdf, "pdftohtml", "-xml", "-stdout", "-i", "FILE"); !regexp.MustCompile(`#2">ahead`).Match(html) {
		t.Errorf("the word ahead does not lead to page 2:\n%.1500s", html)
	}
}

func TestWithoutAURLLinksToTheSiteLeadToAListOfIt(t *testing.T) {
	page := "[beside](<Q1 résumé.md#part>) [again](<Q1 résumé.md#part>) [rents](r.csv) [far](東.md)\n\n" + prose(1, 1000)
	pdf := render(t, report(page, "content/Q1 résumé.md", "---\ntitle: Spring\n---\n## Part", "content/r.csv", "a", "content/東.md", "A"))
	if urls := string(pdftest.Run(t, pdf, "pdfinfo", "-url", "FILE")); strings.Contains(urls, "Annotation") {
		t.Errorf("the links are\n%s", urls)
	}
	if html := pdftest.Run(t, pdf, "pdftohtml", "-xml", "-stdout", "-i", "FILE"); !regexp.MustCompile(`#2">beside`).Match(html) {
		t.Errorf("the word beside does not lead to page 2:\n%.1500s", html)
	}
	text := strings.Join(strings.Fields(string(pdftest.Run(t, pdf, "pdftotext", "FILE", "-"))), " ")
	if want := "comes from. Spring (Q1 résumé.html#part) rents (r.csv) %E6%9D%B1.html"; !strings.Contains(text, want) {
		t.Errorf("the PDF ends in %s", text[len(text)-200:])
	}
}

func TestMissingGlyphsAreAllNamedAtTheirLines(t *testing.T) {
	sample := func(text string) documenttest.Files {
		return report("Prose\n"+text+"\n"+fenced("python", "pass\n# "+text)+fenced("chart", flatsChart+"x_axis: {title: '"+text+"'}"),
			"reprint.yaml", flatsYAML, "flats.csv", flatsCSV)
	}
	const drawn = "σ ≤ 5 µs, Δ = −2, ℝ 𝟙"
	if lines := read(t, sample(drawn)).LinesWith(drawn); len(lines) != 3 {
		t.Errorf("want the text in prose, code and an axis label, got %v", lines)
	}
	_, err := try(t, sample(drawn+", 東京"))
	for _, line := range []int{2, 6, 10} {
		if want := fmt.Sprintf(`content/a.md:%d: no font has "東" (U+6771), "京" (U+4EAC)`, line); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("want %s, got %v", want, err)
		}
	}
}

func TestProjectFonts(t *testing.T) {
	const script = "〖〗" // in Latin Modern Math, an OpenType font, and in none that is built in
	if _, err := try(t, report(script)); err == nil {
		t.Error("the characters need no further font")
	}
	read(t, report(script, "reprint.yaml", "fonts: [math.otf]", "math.otf", string(lmmath.TTF))).Line(script)
}

func TestPastedMathLetters(t *testing.T) {
	read(t, report("Take 𝜋 or `𝑥`.")).Line("Take 𝜋 or 𝑥.")
}

func TestWebP(t *testing.T) {
	const redSquare = "\x52\x49\x46\x46\x1c\x00\x00\x00\x57\x45\x42\x50\x56\x50\x38\x4c\x0f\x00\x00\x00\x2f\x07\xc0\x01\x00\x07\x10\xfd\x8f\xfe\x07\x22\xa2\xff\x01\x00"
	images := pdftest.Run(t, render(t, report("![](a.webp)", "content/a.webp", redSquare)), "pdfimages", "-list", "FILE")
	if !regexp.MustCompile(`image +8 +8 +rgb`).Match(images) {
		t.Errorf("the images are\n%s", images)
	}
}

func TestFaults(t *testing.T) {
	for want, files := range map[string]documenttest.Files{
		"reprint.yaml:4: font a.ttf: not a TrueType":                 report("Text.", "reprint.yaml", "fonts: [a.ttf]", "a.ttf", "no font"),
		"a.md:3: the PDF cannot draw a.png":                          report("\n\n![](a.png)", "content/a.png", blankPNG(t, 9, 9)[:50]),
		"a.md:1: the PDF cannot draw a.svg: it uses <foreignObject>": report("![](a.svg)", "content/a.svg", "<svg><foreignObject/></svg>"),
		"a.md:1: this is nested too deeply":                          report(strings.Repeat("- ", 21) + "Text."),
		"a.md:1: this formula is too large":                          report("$$" + strings.Repeat("x", 190) + "$$"),
	} {
		if _, err := try(t, files); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("want %s, got %v", want, err)
		}
	}
}

func TestAReportWithFaultsGetsOnlyThoseOfThePDF(t *testing.T) {
	resolved, err := documenttest.Try(t, report("[a](#gone) [b](gone.md) @fig-a @eq-a {{ gone }} $\\gone$ ![](gone.png) [@gone] 東\n\n![c](gone.png)\n\n$$\n{\n$$ {#eq-a}\n"+
		fenced("chart", "id: fig-a\ndata: gone")+fenced("table", "data: gone")+fenced("widget", "fallback: {chart: {data: gone}}")))
	if err == nil {
		t.Fatal("the page should have faults")
	}
	_, _, err = Render(resolved.Project, resolved.Project.PDFs[0], resolved.Report)
	if err == nil || !strings.HasPrefix(err.Error(), "content/a.md:1: no font has") || strings.Contains(err.Error(), "\n") {
		t.Errorf("got %v", err)
	}
}

func TestSameBytesInAnyZoneAndOnAnyCores(t *testing.T) {
	files := report("![One](a.png)\n\n![Two](b.png)\n\n*Text* with $x^2$ and `code`.\n"+fenced("chart", flatsChart+"color: city"),
		"reprint.yaml", flatsYAML, "flats.csv", flatsCSV, "content/a.png", blankPNG(t, 9, 9), "content/b.png", blankPNG(t, 9, 20))
	want := render(t, files)
	defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(0))
	defer func(zone *time.Location) { time.Local = zone }(time.Local)
	for cores := 1; cores <= 6; cores++ {
		runtime.GOMAXPROCS(cores)
		time.Local = time.FixedZone("", cores*3600)
		if !bytes.Equal(render(t, files), want) {
			t.Fatalf("the bytes differ on %d cores", cores)
		}
	}
}

func BenchmarkRender(b *testing.B) {
	for _, pages := range []int{10, 100, 500} {
		resolved := documenttest.Resolve(b, report(repeated(pages, func(i int) string {
			return fmt.Sprintf("## Part %d\n%s $x_{%d}^2$.[^%d]\n\n%s\n\n| a | b |\n|-|-|\n| 1 | 2 |\n\n[^%d]: A note.\n\n", i, prose(i, 280), i, i, prose(-i, 200), i)
		})))
		b.Run(fmt.Sprint(pages), func(b *testing.B) {
			for b.Loop() {
				if _, _, err := Render(resolved.Project, resolved.Project.PDFs[0], resolved.Report); err != nil {
					b.Fatal(err)
				}
			}
		})
	}
}
