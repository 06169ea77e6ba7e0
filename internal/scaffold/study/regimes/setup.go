// Package regimes is the regime study, as the binary ships it.
package regimes

import (
	"encoding/json"
	"errors"
	"fmt"

	"github.com/goccy/go-yaml"
	"github.com/spf13/pflag"

	"github.com/reprint-reports/reprint/compute/blur"
	"github.com/reprint-reports/reprint/compute/ohlc"
	"github.com/reprint-reports/reprint/compute/regimes/bars"
	"github.com/reprint-reports/reprint/compute/regimes/benchmark"
	"github.com/reprint-reports/reprint/compute/regimes/series"
	"github.com/reprint-reports/reprint/internal/project"
	"github.com/reprint-reports/reprint/internal/scaffold"
	"github.com/reprint-reports/reprint/internal/scaffold/study"
)

const (
	title           = "Intraday regimes"
	stepsFile       = "content/steps.yaml"
	experimentsFile = "content/experiments.yaml"
	projectFile     = `title: ` + title + `
seed: 1
include: [content/steps.yaml, content/experiments.yaml]
pdf:
  summary.pdf: [summary.md]
external:
  data: %s
`
)

// Study asks whether intraday regimes are only volatility.
var Study = study.Study{
	Name: "regimes", Example: "reprint init nq --study regimes --data 'bars/20*.csv.gz' --name 'Nasdaq 100'",
	Steps: steps, Pages: "content/regimes", Widgets: "assets/regimes", Declare: declare,
}

func declare(flags *pflag.FlagSet) study.Setup {
	secondPaths := flags.StringArray("second", nil, "a second vendor's bars, for the regime study (`PATH` may repeat)")
	ucrPaths := flags.StringArray("ucr", nil, "a `DIR` of UCR sets, for the regime study's benchmark")
	windowBars := flags.Uint16("window-bars", 0, "the minute bars, `N`, in a window of the regime study (default 60)")
	return func(d *scaffold.Draft, request study.Request) error {
		second, secondErr := study.FindSource("second", *secondPaths, request.Dir)
		ucr, ucrErr := study.FindSource("ucr", *ucrPaths, request.Dir)
		if err := errors.Join(secondErr, ucrErr, setWindow(d, int(*windowBars))); err != nil {
			return err
		}
		return setUp(d, request, second, ucr)
	}
}

// setUp reads the bars once, both to choose the periods and to refuse at once what the study cannot use.
func setUp(d *scaffold.Draft, request study.Request, second, ucr study.Source) error {
	params, err := shippedBarParams(d)
	if err != nil {
		return err
	}
	feed, err := bars.Read(request.Data.Files, request.Options)
	if err != nil {
		return err
	}
	if err := params.ChoosePeriods(feed.Bars); err != nil {
		return err
	}
	s, sealed, err := params.Divide(feed)
	if err != nil {
		return err
	}
	d.Files[project.FileName], d.Notes = fmt.Sprintf(projectFile, request.Data.YAML()), describe(s, sealed, feed)

	set := func(key, value string) error { return d.Set(stepsFile, "steps."+key, value) }
	remove := func(key string) error { return d.Delete(stepsFile, "steps."+key) }
	err = errors.Join(
		set("regimes_bars.inputs", "[external/data]"), remove("regimes_bars.params.synthetic"),
		set("regimes_bars.params.fit_from", s.FitFrom.String()),
		set("regimes_bars.params.score_from", s.ScoreFrom.String()),
		set("regimes_bars.params.sealed_from", s.SealedFrom.String()),
		study.SetOptions(d, stepsFile, "steps.regimes_bars.params", request.Options),
		remove("regimes_second.params"),
		remove("variant_session.params.pipelines.cae.autoencoder.samples"), // which leaves the main autoencoders' budget
		set("regimes_explorer.params.publish_bars", string(blur.Relative)), remove("regimes_bars.params.publish_bars"),
	)
	if len(second.Files) > 0 {
		err = errors.Join(err, d.Set(project.FileName, "external.second", second.YAML()), set("regimes_second.inputs", "[external/second]"))
	}
	return errors.Join(err, study.NameMarket(d, request, title, feed.Report), setExperiments(d, ucr),
		declareMemory(d, stepsFile, feed.Len()), declareMemory(d, experimentsFile, feed.Len()))
}

// fullTraining is the main autoencoders' budget, of which the showcase gives its refitted ones only a part.
const fullTraining = "200000"

func setExperiments(d *scaffold.Draft, ucr study.Source) error {
	var faults []error
	for _, name := range []string{"planted_wave", "planted_trend", "readout"} {
		faults = append(faults, d.Set(experimentsFile, "steps."+name+".params.samples", fullTraining))
	}
	if len(ucr.Files) == 0 {
		d.Notes = append(d.Notes, "Without --ucr, the benchmark runs on three synthetic sets.")
		return errors.Join(faults...)
	}
	return errors.Join(append(faults, benchmark.Check(ucr.Files), d.Set(project.FileName, "external.ucr", ucr.YAML()),
		d.Set(experimentsFile, "steps.benchmark.inputs", "[external/ucr]"), d.Delete(experimentsFile, "steps.benchmark.params.synthetic"))...)
}

// shippedBarParams returns the rules that the study ships with, so that init judges the data as the first build will.
func shippedBarParams(d *scaffold.Draft) (bars.Params, error) {
	var file struct {
		Steps struct {
			Bars struct{ Params bars.Params } `json:"regimes_bars"`
		}
	}
	encoded, err := yaml.YAMLToJSON([]byte(d.Files[stepsFile]))
	if err == nil {
		err = json.Unmarshal(encoded, &file)
	}
	return file.Steps.Bars.Params, err
}

func describe(s *series.Series, sealed ohlc.Bars, feed bars.Feed) []string {
	hours, units := s.Hours(series.Cut{}), bars.UnitOf(s.WindowBars).Many
	notes := []string{
		fmt.Sprintf("The fit period starts on %s, and has %d %s.", s.FitFrom, len(hours.In(series.Fit)), units),
		fmt.Sprintf("The score period starts on %s, and has %d %s.", s.ScoreFrom, len(hours.In(series.Score)), units),
		fmt.Sprintf("The %d minute bars from %s on are sealed, as are any that you add later.", sealed.Len(), s.SealedFrom),
	}
	notes = append(notes, study.Omissions(feed.Report)...)
	if feed.Report.Zoneless {
		notes = append(notes, "The files state no time zone. Their daily jump in activity fits UTC, so they are read as UTC.")
	}
	if s.Volume == nil {
		notes = append(notes, "The bars have no volume, so the study uses three channels instead of four.")
	}
	return append(notes,
		fmt.Sprintf("The session is taken to run from %s to %s in %s (session in %s).", s.Session.Open, s.Session.Close, s.Session.Zone, stepsFile),
		fmt.Sprintf("Bars are published as relative: blurred and in basis points, so that prices cannot be rebuilt (publish_bars in %s).", stepsFile),
	)
}
