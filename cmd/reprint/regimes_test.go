package main

import (
	"bytes"
	"encoding/csv"
	"math/rand/v2"
	"os"
	"path"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
	"time"

	"github.com/reprint-reports/reprint/compute/ohlc"
	"github.com/reprint-reports/reprint/compute/regimes/regimetest"
	"github.com/reprint-reports/reprint/compute/regimes/states"
	"github.com/reprint-reports/reprint/compute/regimes/synthetic"
	"github.com/reprint-reports/reprint/internal/build"
)

// newRegimeProject passes its arguments to init.
func newRegimeProject(t *testing.T, args ...string) studyProject {
	p := studyProject{t, t.TempDir()}
	p.run(append([]string{"init", ".", "--study", "regimes"}, args...)...)
	for key, value := range map[string]string{
		"points": "15", "components": "8", "k": "[3, 4]", "restarts": "1", "seeds": "1", "starts": "2", "draws": "200",
		"windows": "500", "silhouette_windows": "200", "gap_windows": "100", "gap_references": "2", "error_windows": "64",
		"samples": "256", "checks": "2", "validation_windows": "64", "mean_windows": "64",
		"strengths": "[0.1, 0.5]", "shares": "[0.1]", "repeats": "1", "refits": "3",
	} {
		p.set(key, value)
	}
	p.replace("content/steps.yaml", `\{points: \d+\}`, "{points: 100}")
	return p
}

func barsFile(t *testing.T, bars ohlc.Bars) string {
	return regimetest.File(t, bars, time.UTC)[0].Path
}

// The showcase's market has no trend regime, and this one has a strong one.
func TestRegimeStudy(t *testing.T) {
	bars := regimetest.Market(t, 1, 60, 20, synthetic.Trend{Share: 0.3, Strength: 0.6, Hours: 8}).Bars
	second, err := synthetic.Vendor{Days: 15, Step: 0.1, PriceNoise: 2, VolumeNoise: 0.5}.Quote(bars, rand.New(rand.NewPCG(1, 1)))
	must(t, err)
	data := filepath.Dir(barsFile(t, bars))
	writeFiles(t, data, map[string]string{"terms-of-vendor.txt": "Not to be passed on.\n"})
	p := newRegimeProject(t, "--data", data, "--second", barsFile(t, second))
	p.run("build")
	p.says("index.md", "These bars hold a regime beyond volatility", "says whether the next hour trends")
	p.says("summary.md", "No trend is ruled out, since the test found one")
	p.says("data.md", "We inferred UTC", "as relative moves", "We left out one file")
	p.resultsLack("terms-of-vendor")
	p.says("summary.pdf", "%PDF")
	if strings.Contains(p.read("public/data.md"), "ynthetic") {
		t.Error("the user's own data is called synthetic")
	}

	t.Run("in a browser", p.showsRelativeBars)
	t.Run("single hours are blurred", p.blursSingleHours)

	t.Run("every verdict's wording builds", func(t *testing.T) {
		t.Parallel()
		p := p.copyFor(t)
		p.takeEveryBranch()
		p.run("build", "--frozen")
		p.says("index.md", "We found no regime beyond volatility.", "we did not confirm one", "cannot rule one out")
	})

	t.Run("every outcome flipped", func(t *testing.T) {
		t.Parallel()
		p := p.copyFor(t)
		for _, name := range p.glob("content/*.yaml") {
			p.replace(name, `(?m)^    test: (.*)$`, `    test: '!($1)'`)
			p.replace(name, `(?m)^    measures:\n(      .*\n)+`, "") // which would now disagree
		}
		p.run("build", "--frozen")
		p.says("index.md", "mark not met")
	})

	t.Run("nothing could be tested", func(t *testing.T) {
		t.Parallel()
		p := p.copyFor(t)
		p.eraseTests()
		files, err := build.Read(os.DirFS(p.dir)).Render() // the command would mend the results
		must(t, err)
		if !bytes.Contains(files["index.md"], []byte("These bars cannot tell")) {
			t.Errorf("the Overview has an answer:\n%s", files["index.md"])
		}
	})
}

func TestRegimeStudyBuildsOnFewBarsWithoutVolume(t *testing.T) {
	data := barsFile(t, regimetest.Market(t, 2, 15, 7, synthetic.Trend{}).Bars)
	lastColumn := regexp.MustCompile(`,[^,]*\n`)
	must(t, os.WriteFile(data, []byte(lastColumn.ReplaceAllString(readFile(t, data), "\n")), 0o666))
	p := newRegimeProject(t, "--data", data, "--tz", "UTC")
	p.set("publish_bars", "none")
	p.replace("content/steps.yaml", "# unseal:", "unseal:")
	p.run("build")
	p.says("data.md", "The bars have no volume", "The zone was not inferred", "opened for one last check", "**no bars**")
	p.says("experiments.md", "**Not run:** no second feed was given")
	if strings.Contains(p.read("public/index.md"), "hold a regime") {
		t.Error("the Overview reports a regime in a market without one")
	}
	t.Run("in a browser", p.showsNoBars)
}

// blursSingleHours holds the default against a build that publishes prices. They must differ in exactly the results that tell of single hours.
func (p studyProject) blursSingleHours(t *testing.T) {
	t.Parallel()
	exact := p.copyFor(t)
	exact.set("publish_bars", "prices")
	exact.replace("content/steps.yaml", `(?m)^( +)least_hours: \{.*`, "$0\n${1}publish_bars: prices")
	exact.run("build", "regimes_explorer", "regimes_maps", "compare_fixed", "compare_window")
	ofSingleHours := regexp.MustCompile(`/(states\.csv|hours\.csv|\w+_bars\.csv|\w+\.png|shards/.*|regimes_explorer/values\.json)$`)
	for _, name := range append(p.glob("compute/frozen/*/*.*"), p.glob("compute/frozen/*/shards/*")...) {
		differs := p.read(name) != exact.read(name)
		if path.Base(name) != "manifest.json" && differs != ofSingleHours.MatchString(name) {
			t.Errorf("%s differs from its exact twin: %v", name, differs)
		}
	}
}

// copyFor gives a subtest a copy of the project to change.
func (p studyProject) copyFor(t *testing.T) studyProject {
	twin := studyProject{t, t.TempDir()}
	must(t, os.CopyFS(twin.dir, os.DirFS(p.dir)))
	return twin
}

// untestable matches the names of the results that are missing where a test has too few hours.
const untestable = `(?:\w*eta2\w*|\w*persistence|p|shift_p|adjusted_p|accuracy|(?:size|sign)_(?:low|high)|baseline_\w+|control_(?:pca|cae|raw)|pca|cae|raw|picture)`

// eraseTests rewrites the frozen results as if no test could have been made.
func (p studyProject) eraseTests() {
	for _, name := range p.glob("compute/frozen/*/values.json") {
		p.replace(name, `("`+untestable+`": )[-+.\de]+`, "${1}null")
		p.replace(name, `(passed|_read)": true`, `$1": false`)
		p.replace(name, `(passed|detectable)": \d+`, `$1": 0`)
	}
	isUntestable := regexp.MustCompile("^" + untestable + "$").MatchString
	for _, name := range p.glob("compute/frozen/*/*.csv") {
		rows, err := csv.NewReader(strings.NewReader(p.read(name))).ReadAll()
		must(p.t, err)
		for _, row := range rows[1:] {
			for i, column := range rows[0] {
				if column == "verdict" {
					row[i] = states.Untestable
				} else if isUntestable(column) {
					row[i] = ""
				}
			}
		}
		var text strings.Builder
		must(p.t, csv.NewWriter(&text).WriteAll(rows))
		writeFiles(p.t, p.dir, map[string]string{name: text.String()})
	}
}
