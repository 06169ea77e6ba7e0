package study

import (
	"cmp"
	"errors"
	"fmt"
	"strconv"

	"github.com/reprint-reports/reprint/compute/blur"
	"github.com/reprint-reports/reprint/compute/timing"
	"github.com/reprint-reports/reprint/compute/timing/bars"
	"github.com/reprint-reports/reprint/internal/project"
	"github.com/reprint-reports/reprint/internal/scaffold"
)

const timingProject = `title: High and low times
seed: 1
include: [content/steps.yaml]
nav: [index.md, bars.md, results.md, overlap.md, tails.md, published.md, method.md]
external:
  data: %s
pdf:
  timing.pdf: [index.md, bars.md, results.md, overlap.md, tails.md, published.md, method.md]
`

// timingStudy cuts the data into samples once, both to choose the periods and to refuse at once what the study cannot use.
func timingStudy(request Request) (*scaffold.Draft, error) {
	if len(request.Second.Files)+len(request.UCR.Files) > 0 {
		return nil, errors.New("--second and --ucr belong to the regime study; give all the trades with --data")
	}
	p := bars.Defaults()
	p.Options, p.Clock, p.MinTrades = request.Options, cmp.Or(request.Options.TZ, p.Clock), cmp.Or(request.MinTrades, p.MinTrades)
	prepared, err := bars.Prepare(request.Data.Files, p)
	if err != nil {
		return nil, err
	}

	d := scaffold.Study("timing")
	d.Files[project.FileName] = fmt.Sprintf(timingProject, request.Data.YAML())
	const index, steps, step = "content/index.md", "content/steps.yaml", "steps.timing_bars."
	set := func(param, text string) error { return d.Set(steps, step+"params."+param, strconv.Quote(text)) }
	err = errors.Join(
		d.Delete(steps, "steps.timing_trades"), d.Delete(steps, step+"needs"), d.Set(steps, step+"inputs", "[external/data]"),
		set("clock", p.Clock), d.Set(steps, step+"params.publish_bars", string(blur.Relative)),
		d.Set(steps, step+"params.min_trades", strconv.Itoa(p.MinTrades)), d.Delete(steps, step+"params.split"),
		set("validation_from", prepared.Starts[timing.Validation].String()), set("test_from", prepared.Starts[timing.Test].String()),
		d.Set(index, "label", "Overview"), d.Delete(index, "nav"), // the study is now the whole site
		setOptions(d, steps, step+"params", request.Options),
	)
	d.Notes = timingNotes(prepared, p.Clock)
	return d, err
}

func timingNotes(s *bars.Study, clock string) []string {
	notes := []string{fmt.Sprintf("Found %d minute bars of %d series, with days counted in %s.", len(s.Bars), len(s.Symbols), clock)}
	for period := range timing.Periods {
		notes = append(notes, fmt.Sprintf("The %s period starts on %s, and has %d samples.", period, s.Starts[period], len(s.Samples[period])))
	}
	notes = append(notes, omissions(s.Report)...)
	if s.Report.Zoneless {
		notes = append(notes, "The files state no time zone, so their times are taken as written; --tz gives one.")
	}
	if s.Report.Quotes {
		notes = append(notes, "The files hold quotes, so prices are mid prices and sizes are quoted sizes.")
	}
	return append(notes, "Example bars are published blurred and in basis points, without prices or volumes (publish_bars in content/steps.yaml).")
}
