package chart

import (
	"crypto/sha256"
	"fmt"
	"math"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/reprint-reports/reprint/compute/table"
	"github.com/reprint-reports/reprint/internal/base/browsertest"
	"github.com/reprint-reports/reprint/internal/typeset/vector"
)

func violinOf(t *testing.T, values []float64, keys string) *Chart {
	t.Helper()
	data := table.New(table.Numbers("g", make([]float64, len(values))), table.Numbers("v", values))
	return build(t, "{type: violin, data: t, x: g, y: v, "+keys+"}", tables{"t": data})
}

// The expected values are R's: h <- bw.nrd0(v); mean(dnorm(at, v, h)), with log10 of v and at on a log scale.
func TestViolinDensityIsRs(t *testing.T) {
	many := make([]float64, 10_000) // v <- (0:9999)^2 %% 1009 + 3 * ((0:9999) %% 7)^3
	for i := range many {
		many[i] = float64(i*i%1009 + 3*(i%7)*(i%7)*(i%7))
	}
	for name, c := range map[string]struct {
		values []float64
		keys   string
		want   map[float64]float64
	}{
		"the IQR decides": {[]float64{40, 1, 2, math.NaN(), 3, 4, 5}, "", map[float64]float64{1: 0.111659017, 3: 0.161999184, 9: 0.000176390, 40: 0.056664537}},
		"the sd decides":  {[]float64{1, 2, 8, 9}, "", map[float64]float64{1: 0.071495854, 5: 0.065622718, 9: 0.071495854}},
		"an IQR of 0":     {[]float64{5, 5, 5, 5, 5, 9}, "", map[float64]float64{5: 0.323725092, 7: 0.058330287, 9: 0.064903044}},
		"lumped values":   {many, "", map[float64]float64{100: 0.000521130705, 500: 0.000815430531, 1500: 0.000138006871}},
		"a log scale": {[]float64{1, 10, 20, 50, 1000}, "y_axis: {scale: log}",
			map[float64]float64{1: 0.237777418, 10: 0.424600689, 100: 0.193225864, 1000: 0.234654969}},
	} {
		outline := violinOf(t, c.values, c.keys).Series()[1].Table
		values, _ := outline.Column("value")
		densities, _ := outline.Column("density")
		for at, want := range c.want {
			row := slices.Index(values.Numbers, at)
			if row < 0 {
				t.Errorf("%s: %v is not among %v", name, at, values.Numbers)
			} else if got := densities.Numbers[row]; math.Abs(got/want-1) > 5e-4 {
				t.Errorf("%s: the density at %v is %v, want %v", name, at, got, want)
			}
		}
	}
}

// awkwardSample draws by whole arithmetic and division, which are the same on every processor.
func awkwardSample(random *rand.Rand, shape, count int) []float64 {
	values := make([]float64, count)
	for i := range values {
		a, b := 1+random.IntN(1e6), 1+random.IntN(1e6)
		values[i] = []float64{
			float64(a+b) / 7,                // one hump
			float64(a) / float64(b),         // a heavy tail
			float64(1 + a%5),                // a few whole numbers
			float64(1+a%100+b%8/7*9000) / 3, // a small cluster far off
			float64(a) / 1e15,               // tiny, and one of them a fill value
		}[shape%5]
	}
	if shape%5 == 4 {
		values[0] = 1e36
	}
	slices.Sort(values)
	return values
}

// Between its points too, the outline is within about a pixel of the estimate's definition.
func TestViolinOutlineFollowsTheDensity(t *testing.T) {
	random := rand.New(rand.NewPCG(7, 8))
	for shape := range 25 {
		values := awkwardSample(random, shape, []int{2, 9, 150, 1500, 6000}[shape/5])
		outline, bandwidth := outlineOf(0, values, false), silverman(values)
		peak := slices.MaxFunc(outline, func(a, b point) int { return int(math.Copysign(1, a.amount-b.amount)) }).amount
		for range 60 {
			i := random.IntN(len(outline) - 1)
			from, to := outline[i], outline[i+1]
			if random.IntN(4) == 0 {
				from, to = outline[len(outline)-2], outline[len(outline)-1]
			}
			if to.y-from.y < to.y/1e12 { // no axis could tell them apart
				continue
			}
			want := 0.0
			for _, value := range values {
				z := ((from.y+to.y)/2 - value) / bandwidth
				want += math.Exp(-z*z/2) / math.Sqrt(2*math.Pi) / bandwidth / float64(len(values))
			}
			if got := (from.amount + to.amount) / 2; math.Abs(got-want) > 0.02*peak {
				t.Fatalf("sample %d: between %v and %v the outline has %v, want %v", shape, from.y, to.y, got, want)
			}
		}
	}
}

// Unrounded, so that a fused multiply-add shows.
func TestViolinsHaveTheSameBitsEverywhere(t *testing.T) {
	random := rand.New(rand.NewPCG(9, 10))
	digest := sha256.New()
	for shape := range 20 {
		values := awkwardSample(random, shape, 10+shape*shape*8)
		estimate := newDensity(values, silverman(values))
		for _, place := range outlinePlaces(values, estimate.bandwidth) {
			fmt.Fprintln(digest, place, estimate.at(place))
		}
		for _, keys := range []string{"", "horizontal: true, y_axis: {scale: log}"} {
			c := violinOf(t, values, keys)
			digest.Write(append(svg(c), script(t, c)...))
		}
	}
	if got, want := fmt.Sprintf("%.8x", digest.Sum(nil)), "8142b0d23d2ee42e"; got != want {
		t.Errorf("the digest is %s, want %s", got, want)
	}
}

func TestViolinTableAndAlt(t *testing.T) {
	c := build(t, "{type: violin, data: t, x: g, y: a}", csv("g,a;u,1;u,2;u,3;u,4;u,5;u,40;u,;one,7;same,2;same,2;none,"))
	const want = "g,median,min,q1,q3,max,count,value,density;u,3.5,1,2.25,4.75,40,6,,;one,7,7,7,7,7,1,,;same,2,2,2,2,2,2,,;u,,,,,,,1,0.1117;u,,,,,,,1.2,"
	if got := spelled(t, c.Table()); !strings.HasPrefix(got, want) || !strings.HasSuffix(got, ";u,,,,,,,40,0.05666") {
		t.Errorf("got  %s\nwant %s…", got, want)
	}
	if got, want := c.Alt(), "Violin plot of a by g. Highest median 7 at one; lowest 2 at same."; got != want {
		t.Errorf("got  %s\nwant %s", got, want)
	}
	medians := pathsIn(c.Drawing(PageWidth), func(path vector.Path) bool { return isFirstSeries(path) && path.Width == 2*vector.PerPoint })
	if len(medians) != 3 {
		t.Errorf("%d medians are drawn", len(medians))
	}
}

func TestViolinTakesMoreRowsThanAChartHasPoints(t *testing.T) {
	c := violinOf(t, awkwardSample(rand.New(rand.NewPCG(1, 2)), 1, mostPoints+1), "y_axis: {max: 10}")
	if rows, size := c.Table().Len(), len(svg(c)); rows > 3000 || size > 100<<10 {
		t.Errorf("the table has %d rows, and the picture %d bytes", rows, size)
	}
}

func TestViolinOnAPage(t *testing.T) {
	page := open(t, "{type: violin, data: t, x: g, y: a}", csv("g,a;u,1;u,2;u,3;u,4;u,5;u,9"))
	inBody := pixelOf(page, 0, 3)
	inBody.X += 40 // beside the spine
	page.Hover(inBody)
	page.WaitText(".chart-tip", "median\n3.5")
	page.Focus(plotSelector)
	page.Keys(browsertest.Right)
	page.WaitText(".chart-readout", "g: u, median: 3.5, min: 1, lower quartile: 2.25, upper quartile: 4.75, max: 9, count: 6")
	page.Keys(browsertest.Down)
	page.WaitText(".chart-readout", "g: u, a: 1, density: 0.1117")
}
