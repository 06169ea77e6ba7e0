// Package compare holds the two pipelines against each other under one scaling: how well each
// rebuilds pictures that it never saw, and how well its codes cluster when both are treated alike.
package compare

import (
	"errors"
	"slices"

	"github.com/reprint-reports/reprint/compute/cluster"
	"github.com/reprint-reports/reprint/compute/gasf"
	"github.com/reprint-reports/reprint/compute/regimes/clustered"
	"github.com/reprint-reports/reprint/compute/regimes/latent"
	"github.com/reprint-reports/reprint/compute/regimes/models"
	"github.com/reprint-reports/reprint/compute/regimes/param"
	"github.com/reprint-reports/reprint/compute/regimes/picture"
	"github.com/reprint-reports/reprint/compute/regimes/series"
	"github.com/reprint-reports/reprint/compute/stats"
	"github.com/reprint-reports/reprint/compute/step"
	"github.com/reprint-reports/reprint/compute/subset"
	"github.com/reprint-reports/reprint/compute/table"
)

// Params are the parameters of Run.
type Params struct {
	ErrorWindows int   `json:"error_windows"` // of the score period
	Windows      int   `json:"windows"`       // of the fit period, which both pipelines cluster
	Dimensions   int   `json:"dimensions"`
	Grid         []int `json:"k"` // each pipeline's own k is added
	Restarts     int   `json:"restarts"`
}

// Validate describes what is wrong with the parameters.
func (p Params) Validate() error {
	return errors.Join(param.AtLeast("error_windows", p.ErrorWindows, 1), param.AtLeast("windows", p.Windows, latent.LeastWindows),
		param.AtLeast("dimensions", p.Dimensions, 2), param.AtLeast("restarts", p.Restarts, 1))
}

type values struct {
	ErrorWindows  int         `json:"error_windows"`
	PCAError      step.Number `json:"pca_error"`
	CAEError      step.Number `json:"cae_error"`
	MeanError     step.Number `json:"mean_error"`
	Windows       int         `json:"windows"`
	Dimensions    int         `json:"dimensions"`
	PCASilhouette step.Number `json:"pca_silhouette"`
	CAESilhouette step.Number `json:"cae_silhouette"`
	StatesARI     step.Number `json:"states_ari"`
	Example       string      `json:"example"`
}

type rescored struct {
	Pipeline   string  `json:"pipeline"`
	K          int     `json:"k"`
	Silhouette float64 `json:"silhouette"`
}

// bench is what both pipelines are given.
type bench struct {
	Params
	job         *step.Job
	series      *series.Series
	drawn       *series.Series // a picture gives its bars back, so the example is drawn as it may be published
	pictures    gasf.Series
	example     int   // the start of the hour that is drawn
	fit, unseen []int // windows
}

// trial is how one pipeline did.
type trial struct {
	loss, silhouette float64
	rescored         []rescored
	labels           []int
}

// Run is the step regimes/compare.
func Run(job *step.Job) error {
	var params Params
	s, saved, err := models.Begin(job, &params)
	if err != nil {
		return err
	}
	if !models.IsPair(saved) || !slices.Equal(saved[0].Space.Recipe.Channels, saved[1].Space.Recipe.Channels) ||
		!slices.Equal(saved[0].Space.Ranges, saved[1].Space.Ranges) || saved[0].Space.Recipe.Points != saved[1].Space.Recipe.Points {
		return errors.New("needs must name one step of regimes/pca and one of regimes/cae, with the same scaling, tail, points and channels")
	}
	b := bench{
		Params: params, job: job, series: s, drawn: s.Published().Series,
		pictures: saved[0].Space.Pictures(s), example: s.Hours(series.Cut{}).Typical().Start,
		fit:    subset.Sample(s.Windows(series.Cut{}, series.Fit), params.Windows, job.Rand("fit")),
		unseen: subset.Sample(s.Windows(series.Cut{}, series.Score), params.ErrorWindows, job.Rand("score")),
	}
	b.Dimensions = min(b.Dimensions, saved[0].Centres.Cols, saved[1].Centres.Cols)
	b.Grid = slices.Compact(slices.Sorted(slices.Values(append(b.Grid, saved[0].Centres.Rows, saved[1].Centres.Rows))))
	pca, pcaErr := b.try(saved[0])
	cae, caeErr := b.try(saved[1])
	if err := errors.Join(pcaErr, caeErr); err != nil {
		return err
	}
	_, meanLoss := saved[0].Space.PCA.Errors(b.pictures, b.unseen)
	original := make([]float32, len(saved[0].Space.PCA.Mean))
	saved[0].Space.Pictures(b.drawn).Picture(original, b.example)
	return errors.Join(
		job.WriteValues(values{
			len(b.unseen), step.Number(pca.loss), step.Number(cae.loss), step.Number(meanLoss),
			len(b.fit), b.Dimensions, step.Number(pca.silhouette), step.Number(cae.silhouette),
			step.Number(stats.ARI(pca.labels, cae.labels)), s.Stamp(b.example),
		}),
		job.WriteTable("rescored", table.Of(append(pca.rescored, cae.rescored...))),
		b.draw("original.png", original),
	)
}

// try measures a model, and freezes its reconstruction of the example.
func (b bench) try(model models.Saved) (t trial, err error) {
	name := model.Space.Recipe.Pipeline()
	if t.loss, err = model.Space.Loss(b.series, b.unseen); err != nil {
		return t, err
	}
	codes, err := model.Codes(b.series)
	if err != nil {
		return t, err
	}
	t.labels = model.Assign(codes)
	if codes, err = model.Space.Encode(b.series, b.fit); err != nil {
		return t, err
	}
	points, _ := cluster.Principal(codes, b.Dimensions)
	cluster.UnitRows(points)
	_, silhouettes, err := clustered.Try(points, b.Grid, b.Restarts, b.job.Rand("k-means"))
	if err != nil {
		return t, err
	}
	t.silhouette = silhouettes[slices.Index(b.Grid, model.Centres.Rows)]
	for i, k := range b.Grid {
		t.rescored = append(t.rescored, rescored{name, k, silhouettes[i]})
	}
	rebuilt, err := model.Space.Reconstruct(b.drawn, b.example)
	if err != nil {
		return t, err
	}
	return t, b.draw(name+".png", rebuilt)
}

// draw leaves out an author's added channels, which we cannot blur.
func (b bench) draw(output string, pixels []float32) error {
	points := b.pictures.Points
	return picture.Write(b.job, output, pixels[:b.series.ChannelCount()*points*points], points)
}
