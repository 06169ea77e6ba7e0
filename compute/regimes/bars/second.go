package bars

import (
	"errors"

	"github.com/reprint-reports/reprint/compute/market"
	"github.com/reprint-reports/reprint/compute/regimes/series"
	"github.com/reprint-reports/reprint/compute/regimes/synthetic"
	"github.com/reprint-reports/reprint/compute/step"
)

// SecondParams are the parameters of Second.
type SecondParams struct {
	market.Options
	Synthetic *synthetic.Vendor `json:"synthetic"` // in place of inputs
}

// Second is the step regimes/second. It hands on a second vendor's unsealed bars,
// or none if it has neither inputs nor a synthetic vendor.
func Second(job *step.Job) error {
	var params SecondParams
	s, err := series.Begin(job, &params)
	if err != nil {
		return err
	}
	var feed Feed
	switch {
	case params.Synthetic != nil && len(job.Inputs) > 0:
		err = errors.New("the bars must come from inputs or from the parameter synthetic, not both")
	case params.Synthetic != nil:
		feed.Bars, err = params.Synthetic.Quote(s.Bars, job.Rand("vendor"))
	case len(job.Inputs) > 0:
		feed, err = readSecond(job.Inputs, params.Options, s.Rules)
	}
	if err != nil {
		return err
	}
	values := struct {
		Given     bool `json:"given"`
		Synthetic bool `json:"synthetic"`
		Bars      int  `json:"bars"`
	}{params.Synthetic != nil || len(job.Inputs) > 0, params.Synthetic != nil, feed.Len()}
	return errors.Join(job.WriteValues(values), series.Put(job, series.SecondFile, feed.Bars))
}

// readSecond reads times that state no zone on the clock that fits them. It need not
// ask, because the comparison of the two feeds checks their clocks against each other.
func readSecond(files []step.File, options market.Options, rules series.Rules) (Feed, error) {
	feed, err := Read(files, options)
	if err != nil {
		return feed, err
	}
	feed.Bars = feed.Slice(feed.Index(int64(rules.FitFrom)), feed.Index(int64(rules.SealedFrom)))
	if feed.zoneless() && options.TZ == "" {
		if zone, ok := suggestZone(feed.Bars, rules.Session); ok && zone != "UTC" {
			options.TZ, options.TrustTZ = zone, true
			return readSecond(files, options, rules)
		}
	}
	return feed, checkGivenZone(feed, options, rules.Session)
}
