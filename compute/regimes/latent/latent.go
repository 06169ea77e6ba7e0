// Package latent compresses the pictures of a series' windows to a few numbers, by principal
// components or by an autoencoder. Whatever it fits, it fits on the fit period alone.
package latent

import (
	"errors"
	"fmt"
	"slices"

	"github.com/reprint-reports/reprint/compute/gasf"
	"github.com/reprint-reports/reprint/compute/kernel"
	"github.com/reprint-reports/reprint/compute/regimes/added"
	"github.com/reprint-reports/reprint/compute/regimes/param"
	"github.com/reprint-reports/reprint/compute/regimes/series"
	"github.com/reprint-reports/reprint/compute/step"
)

// Scaling says how a channel is brought to [-1, 1].
type Scaling string

// Window scaling takes each window's own range, and fixed scaling two quantiles of the fit period.
const (
	Window Scaling = "window"
	Fixed  Scaling = "fixed"
)

// MostPoints is the longest side that a picture may have.
const MostPoints = 128

// Recipe says how a space is fitted. It has either Components or an Autoencoder.
type Recipe struct {
	Scaling     Scaling   `json:"scaling"`
	Tail        float64   `json:"tail"`   // the share that fixed scaling clips at each end
	Points      int       `json:"points"` // the longest side of a picture: longer windows are averaged down
	Components  int       `json:"components,omitempty"`
	Autoencoder *Training `json:"autoencoder,omitempty"`

	Channels []string       `json:"channels,omitempty"` // that an author's steps add
	Added    []added.Column `json:"-"`                  // their values, which stay with the space, so that every step that uses it has them
}

// ReadChannels takes the added channels of a series from the needed steps.
func (r *Recipe) ReadChannels(job *step.Job, s *series.Series) (err error) {
	r.Added, err = added.Channels(job, s, r.Channels)
	return err
}

// Pipeline names the recipe's kind as the study's tables do: "pca" or "cae".
func (r Recipe) Pipeline() string {
	if r.Autoencoder != nil {
		return "cae"
	}
	return "pca"
}

// Validate describes what is wrong with the recipe.
func (r Recipe) Validate() error {
	faults := []error{param.FromTo("points", r.Points, 2, MostPoints)}
	switch r.Scaling {
	case Fixed:
		faults = append(faults, param.Between("tail", r.Tail, 0, 0.5))
	case Window:
	default:
		faults = append(faults, fmt.Errorf("scaling must be %s or %s, but is %q", Fixed, Window, r.Scaling))
	}
	switch {
	case r.Autoencoder == nil:
		faults = append(faults, param.AtLeast("components", r.Components, 2))
	case r.Components != 0:
		faults = append(faults, errors.New("give components or an autoencoder, not both"))
	default:
		faults = append(faults, r.Autoencoder.validate())
	}
	return errors.Join(faults...)
}

// LeastWindows is the fewest fit windows from which a space is made.
const LeastWindows = 30

// ErrTooFew is wrapped by errors that say only that the data are too few for a fit.
var ErrTooFew = errors.New("too few windows in the fit period")

// Space is a fitted compression. It can be stored with encoding/gob.
type Space struct {
	Recipe Recipe
	Cut    series.Cut
	Ranges []gasf.Range // of each channel under fixed scaling
	PCA    *gasf.PCA    // one of these two is set
	Net    Network
}

// Fitter fits a space on the windows of the fit period. The name tells apart the fits
// of one step: in its progress, its checkpoints and its random numbers.
type Fitter func(job *step.Job, name string, s *series.Series, cut series.Cut, recipe Recipe) (*Space, error)

// FitPCA implements Fitter, for a recipe with components.
func FitPCA(_ *step.Job, _ string, s *series.Series, cut series.Cut, recipe Recipe) (*Space, error) {
	space, starts, err := Scale(s, cut, recipe)
	if err != nil {
		return nil, err
	}
	space.PCA, err = gasf.FitPCA(space.Pictures(s), starts, recipe.Components)
	return space, err
}

// Scale returns a space that has its scaling but no compression yet, and the windows to fit one on.
func Scale(s *series.Series, cut series.Cut, recipe Recipe) (*Space, []int, error) {
	if err := errors.Join(recipe.Validate(), cut.Validate()); err != nil {
		return nil, nil, err
	}
	starts := s.Windows(cut, series.Fit)
	if len(starts) < LeastWindows {
		return nil, nil, fmt.Errorf("%w: %d, where %d are needed", ErrTooFew, len(starts), LeastWindows)
	}
	space := &Space{Recipe: recipe, Cut: cut}
	if recipe.Scaling == Fixed {
		space.Ranges = space.Pictures(s).FixedRanges(starts, recipe.Tail)
	}
	return space, starts, nil
}

// Pictures says how the space sees a series, which may be another than it was fitted on.
func (sp *Space) Pictures(s *series.Series) gasf.Series {
	channels := slices.Clone(s.Channels())
	for _, column := range sp.Recipe.Added {
		channels = append(channels, added.At[float32](column, s.Time))
	}
	pictures := Averaged(channels, s.Length(sp.Cut), sp.Recipe.Points)
	pictures.Ranges = sp.Ranges
	return pictures
}

// Averaged pictures windows of a length under window scaling, in at most so many points.
// Each point averages the same number of values, and those left over are dropped.
func Averaged(channels [][]float32, length, points int) gasf.Series {
	pool := (length + points - 1) / points
	return gasf.Series{Channels: channels, Points: length / pool, Pool: pool}
}

// Encode returns a row for each window, centred on the fit period's mean.
func (sp *Space) Encode(s *series.Series, starts []int) (kernel.Matrix, error) {
	pictures := sp.Pictures(s)
	if sp.Net != nil {
		return sp.Net.Encode(pictures, starts)
	}
	return sp.PCA.Scores(pictures, starts), nil
}

// Reconstruct returns the pictures that come back from a window's code, laid out as by gasf.Series.Picture.
func (sp *Space) Reconstruct(s *series.Series, start int) ([]float32, error) {
	pictures := sp.Pictures(s)
	if sp.Net != nil {
		return sp.Net.Reconstruct(pictures, start)
	}
	picture := make([]float32, len(sp.PCA.Mean))
	sp.PCA.Reconstruct(picture, sp.PCA.Scores(pictures, []int{start}).Row(0))
	return picture, nil
}

// Loss returns the mean squared error of a pixel in the windows' reconstructions.
func (sp *Space) Loss(s *series.Series, starts []int) (float64, error) {
	pictures := sp.Pictures(s)
	if sp.Net != nil {
		return sp.Net.Loss(pictures, starts)
	}
	loss, _ := sp.PCA.Errors(pictures, starts)
	return loss, nil
}
