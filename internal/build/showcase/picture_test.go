package showcase

import (
	"bytes"
	"encoding/base64"
	"fmt"
	"image"
	"image/png"
	"io"
	"math"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/reprint-reports/reprint/internal/base/browsertest"
)

func TestAPixelLeadsToItsTwoMinutes(t *testing.T) {
	r := open(t, "pipeline-1.html")
	if !r.hasBars() {
		return
	}
	const figure = "#fig-anatomy"
	picture, readout := figure+" .regime-field canvas", figure+" .regime-readout"
	box := r.Box(picture)
	r.changes(func() { r.Hover(box.At(0.001, 0.5)) }, drawing(figure+" .regime-candles"), text(readout))
	opens := regexp.MustCompile(`\d\d:\d\d`).FindString(r.Text(figure + " .regime-title"))
	if said := r.Text(readout); !regexp.MustCompile(`^Return: \S+ bp at ` + opens + ` and \S+ bp at \d\d:\d\d\. The pixel is`).MatchString(said) {
		t.Errorf("the first column of the hour from %s reads %q", opens, said)
	}
	r.Focus(picture)
	r.changes(func() { r.Keys(browsertest.Right) }, drawing(figure+" .regime-candles"), text(readout))
}

func TestPicturesAgreeWithTheStudysOwn(t *testing.T) {
	s := findStudy(t)
	for page, frozen := range map[string]map[string]string{
		"pipeline-1.html": {"#fig-anatomy": "original.png"},
		"pipeline-2.html": {hourA: "pair_calm.png", hourB: "pair_wild.png"},
	} {
		r := open(t, page)
		if !r.hasBars() {
			return
		}
		for viewer, name := range frozen {
			source := r.read(fmt.Sprintf(`document.querySelector('img[src$="%s"]').getAttribute("src")`, name))
			file, err := os.ReadFile(filepath.Join(s.root, s.folder, source))
			if err != nil {
				t.Fatal(err)
			}
			own := decode(t, bytes.NewReader(file))
			for channel, address := range strings.Split(r.read(drawing(viewer+" .regime-field")), "data:image/png;base64,")[1:] {
				drawn := decode(t, base64.NewDecoder(base64.StdEncoding, strings.NewReader(strings.TrimSuffix(address, ","))))
				// The study's own have 65 shades, and the shards round volume and relative levels.
				if difference := meanDifference(drawn, own, channel); difference > 0.015 {
					t.Errorf("channel %d differs from %s by %.3f on average", channel, name, difference)
				}
			}
		}
	}
}

func TestReconstructionsAreLargeAndNamed(t *testing.T) {
	r := open(t, "pipeline-2.html", browsertest.Phone)
	const figure = "#redrawn-fixed"
	if width := r.Box(figure + " canvas").Width; width < 140 {
		t.Errorf("on a phone a picture is %g pixels wide", width)
	}
	pictures := r.Count(figure + " canvas")
	if names := r.Count(figure + " .regime-channel"); pictures < 9 || names != pictures {
		t.Errorf("%d pictures have %d names", pictures, names)
	}
	distinct := browsertest.Eval[int](r.Page, fmt.Sprintf(`new Set(%s.split("data:")).size - 1`, drawing(figure)))
	if distinct != pictures {
		t.Errorf("only %d of %d pictures differ", distinct, pictures)
	}
}

func decode(t *testing.T, from io.Reader) image.Image {
	t.Helper()
	picture, err := png.Decode(from)
	if err != nil {
		t.Fatal(err)
	}
	return picture
}

// meanDifference compares a picture, on a scale of 0 to 1, with one of the channels that stand side by side in the study's image.
func meanDifference(drawn, own image.Image, channel int) float64 {
	const gap = 3
	side := drawn.Bounds().Dx()
	zoom, sum := own.Bounds().Dy()/side, 0.0
	for y := range side {
		for x := range side {
			r1, _, b1, _ := drawn.At(x, y).RGBA()
			r2, _, b2, _ := own.At(zoom*(channel*(side+gap)+x), zoom*y).RGBA()
			sum += max(math.Abs(float64(r1)-float64(r2)), math.Abs(float64(b1)-float64(b2))) / math.MaxUint16
		}
	}
	return sum / float64(side*side)
}

// The last hour of a shard and its next 60 minutes run on into the next shard.
func TestBarsAgreeWithTheirHoursAcrossShards(t *testing.T) {
	r := open(t, "any-hour.html")
	if !r.hasBars() {
		return
	}
	errors := browsertest.Eval[[]float64](r.Page, `(async () => {
		const { data, shards } = await reprint.load(document.querySelector(".widget").dataset.results);
		const archive = new RegimeArchive({ data, load: (name) => reprint.load(shards[name]) });
		const errors = [];
		for (const { last_hour } of data.study.index.filter(({ last_hour }) => last_hour).slice(0, 12)) {
			const hour = await archive.hour(RegimeClock.parse(last_hour), 60);
			const [bars, end] = [archive.inBasisPoints(hour), hour.first + archive.length];
			const returns = bars.slice(hour.first, end).map((bar) => bar.close - (bar.afterBreak ? bar.open : bar.before));
			errors.push(bars[hour.first].time - hour.start);
			if (archive.hasPrices) errors.push(Math.hypot(...returns) - hour.rv); // blurring changes it
			if (hour.next60 !== null) errors.push(bars[end + 59].close - bars[end - 1].close - hour.next60);
		}
		return errors;
	})()`)
	if len(errors) < 4 {
		t.Fatalf("only %d figures were compared", len(errors))
	}
	for i, difference := range errors {
		if math.Abs(difference) > 0.03 {
			t.Errorf("figure %d is off by %g", i, difference)
		}
	}
}
