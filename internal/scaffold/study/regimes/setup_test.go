package regimes

import (
	"fmt"
	"os"
	"slices"
	"strings"
	"testing"
	"testing/fstest"
	"time"

	"github.com/reprint-reports/reprint/compute/fixture"
	"github.com/reprint-reports/reprint/compute/market"
	"github.com/reprint-reports/reprint/compute/regimes/regimetest"
	"github.com/reprint-reports/reprint/compute/regimes/synthetic"
	"github.com/reprint-reports/reprint/internal/project"
	"github.com/reprint-reports/reprint/internal/scaffold"
	"github.com/reprint-reports/reprint/internal/scaffold/study"
)

var none study.Source

func draftOf(request study.Request, second, ucr study.Source) (*scaffold.Draft, error) {
	d := Study.Draft()
	return d, setUp(d, request, second, ucr)
}

func TestRegimesSetsTheStudyUpOnABrokersFiles(t *testing.T) {
	s := regimetest.Market(t, 1, 21, 7, synthetic.Trend{})
	source := study.Source{Files: regimetest.File(t, s.Bars, time.FixedZone("", 2*60*60)), Paths: []string{"../bars/*.csv"}}
	if _, err := draftOf(study.Request{Data: source}, none, none); err == nil || !strings.Contains(err.Error(), "--tz") {
		t.Errorf("without a zone, the error is %v", err)
	}

	draft := regimetest.Must(draftOf(study.Request{Data: source, Options: market.Options{TZ: "UTC+2"}}, source, none))(t)
	dir := t.TempDir()
	if err := draft.Write(dir); err != nil {
		t.Fatal(err)
	}
	regimetest.Must(project.Load(os.DirFS(dir)))(t)
	params := regimetest.Must(shippedBarParams(draft))(t)
	if params.Synthetic != nil || params.TZ != "UTC+2" || params.FitFrom != regimetest.Start || params.SealedFrom.String() != "2021-03-24" {
		t.Errorf("regimes_bars has the parameters %+v", params)
	}
	if draft.Files["assets/regimes/any-hour.js"] == "" {
		t.Error("the project has no copy of the widgets")
	}
	steps := draft.Files[stepsFile]
	for text, want := range map[string]bool{"publish_bars: relative": true, "external/second": true, "synthetic:": false, "samples: 30000": false} {
		if strings.Contains(steps, text) != want {
			t.Errorf("%q in steps.yaml: %v, want %v", text, !want, want)
		}
	}
}

func TestRegimesBenchmarksOnTheGivenSetsOrSaysThatItMakesSomeUp(t *testing.T) {
	data := study.Source{Files: regimetest.File(t, regimetest.Market(t, 1, 21, 7, synthetic.Trend{}).Bars, time.UTC), Paths: []string{"bars.csv"}}
	request := study.Request{Data: data, Options: market.Options{TZ: "UTC"}}
	for _, ucr := range []study.Source{{}, regimetest.Must(study.FindSource("ucr", []string{fixture.Shared(t, "data/ucr") + "/Coffee_*"}, t.TempDir()))(t)} {
		draft, given := regimetest.Must(draftOf(request, none, ucr))(t), len(ucr.Files) > 0
		steps := draft.Files[experimentsFile]
		if strings.Contains(steps, "[external/ucr]") != given || strings.Contains(strings.Join(draft.Notes, ""), "synthetic sets") == given || strings.Contains(steps, "samples: 30000") {
			t.Errorf("with %d files: %v\n%s", len(ucr.Files), draft.Notes, steps)
		}
	}
	if _, err := draftOf(request, none, data); err == nil || !strings.Contains(err.Error(), "NAME_TRAIN.tsv") {
		t.Errorf("with bars in place of sets, the error is %v", err)
	}
}

func TestStepsDeclareMemoryWhereTheBarsMakeItMatter(t *testing.T) {
	for bars, want := range map[int][]string{
		2_500_000:  {"pca_fixed:2", "pca_window:2", "second_vendor:2"},
		20_000_000: {"pca_fixed:10", "pca_window:10", "rv_thirds:5", "second_vendor:10"},
	} {
		d := Study.Draft()
		if err := declareMemory(d, stepsFile, bars); err != nil {
			t.Fatal(err)
		}
		p := regimetest.Must(project.Load(fstest.MapFS{project.FileName: {Data: []byte(d.Files[stepsFile])}}))(t)
		var got []string
		for _, s := range p.Steps {
			if s.Memory > 0 && slices.Contains([]string{"pca_fixed", "pca_window", "rv_thirds", "second_vendor", "variants"}, s.Name) {
				got = append(got, fmt.Sprintf("%s:%d", s.Name, s.Memory>>30))
			}
		}
		if slices.Sort(got); !slices.Equal(got, want) {
			t.Errorf("with %d bars: %v, want %v", bars, got, want)
		}
	}
}
