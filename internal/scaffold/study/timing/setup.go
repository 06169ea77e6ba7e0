// Package timing is the timing study, as the binary ships it.
package timing

import (
	"cmp"
	"errors"
	"fmt"
	"strconv"

	"github.com/spf13/pflag"

	"github.com/reprint-reports/reprint/compute/blur"
	"github.com/reprint-reports/reprint/compute/timing"
	"github.com/reprint-reports/reprint/compute/timing/bars"
	"github.com/reprint-reports/reprint/internal/project"
	"github.com/reprint-reports/reprint/internal/scaffold"
	"github.com/reprint-reports/reprint/internal/scaffold/study"
)

const title = "High and low times"

const projectFile = `title: ` + title + `
seed: 1
include: [content/steps.yaml]
nav: [index.md, bars.md, results.md, overlap.md, tails.md, published.md, method.md]
external:
  data: %s
pdf:
  timing.pdf: [index.md, bars.md, results.md, overlap.md, tails.md, published.md, method.md]
`

// Study asks whether the times of a bar's high and low help to forecast the next bar.
var Study = study.Study{
	Name: "timing", Example: "reprint init tx --study timing --data trades/ --tz Asia/Taipei",
	Steps: steps, Pages: "content/timing", Widgets: "assets/timing", Declare: declare,
}

func declare(flags *pflag.FlagSet) study.Setup {
	minTrades := flags.Uint16("min-trades", 0, "the fewest trades, `N`, that a bar of the timing study may have (default 30)")
	return func(d *scaffold.Draft, request study.Request) error { return setUp(d, request, int(*minTrades)) }
}

// setUp cuts the data into samples once, both to choose the periods and to refuse at once what the study cannot use.
func setUp(d *scaffold.Draft, request study.Request, minTrades int) error {
	p := bars.Defaults()
	p.Options, p.Clock, p.MinTrades = request.Options, cmp.Or(request.Options.TZ, p.Clock), cmp.Or(minTrades, p.MinTrades)
	prepared, err := bars.Prepare(request.Data.Files, p)
	if err != nil {
		return err
	}

	d.Files[project.FileName] = fmt.Sprintf(projectFile, request.Data.YAML())
	const index, file, step = "content/index.md", "content/steps.yaml", "steps.timing_bars."
	set := func(param, text string) error { return d.Set(file, step+"params."+param, strconv.Quote(text)) }
	err = errors.Join(
		d.Delete(file, "steps.timing_trades"), d.Delete(file, step+"needs"), d.Set(file, step+"inputs", "[external/data]"),
		set("clock", p.Clock), d.Set(file, step+"params.publish_bars", string(blur.Relative)),
		d.Set(file, step+"params.min_trades", strconv.Itoa(p.MinTrades)), d.Delete(file, step+"params.split"),
		set("validation_from", prepared.Starts[timing.Validation].String()), set("test_from", prepared.Starts[timing.Test].String()),
		d.Set(index, "label", "Overview"), d.Delete(index, "nav"), // the study is now the whole site
		study.SetOptions(d, file, step+"params", request.Options),
	)
	d.Notes = describe(prepared, p.Clock)
	return errors.Join(err, study.NameMarket(d, request, title, prepared.Report))
}

func describe(s *bars.Study, clock string) []string {
	notes := []string{fmt.Sprintf("Found %d minute bars of %d series, with days counted in %s.", len(s.Bars), len(s.Symbols), clock)}
	for period := range timing.Periods {
		notes = append(notes, fmt.Sprintf("The %s period starts on %s, and has %d samples.", period, s.Starts[period], len(s.Samples[period])))
	}
	notes = append(notes, study.Omissions(s.Report)...)
	if s.Report.Zoneless {
		notes = append(notes, "The files state no time zone, so their times are taken as written; --tz gives one.")
	}
	if s.Report.Quotes {
		notes = append(notes, "The files hold quotes, so prices are mid prices and sizes are quoted sizes.")
	}
	return append(notes, "Example bars are published blurred and in basis points, without prices or volumes (publish_bars in content/steps.yaml).")
}
