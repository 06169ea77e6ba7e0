package clustered

import (
	"errors"
	"fmt"
	"math"
	"math/rand/v2"
	"slices"

	"gonum.org/v1/gonum/floats"

	"github.com/reprint-reports/reprint/compute/cluster"
	"github.com/reprint-reports/reprint/compute/kernel"
	"github.com/reprint-reports/reprint/compute/regimes/latent"
	"github.com/reprint-reports/reprint/compute/regimes/param"
	"github.com/reprint-reports/reprint/compute/stats"
	"github.com/reprint-reports/reprint/compute/subset"
)

// Clustering says how k is chosen and k-means is run.
type Clustering struct {
	Grid              []int `json:"k"` // ascending; a single k needs no gap statistic
	Restarts          int   `json:"restarts"`
	Windows           int   `json:"windows"`            // the most fit windows to cluster; 0 for all
	SilhouetteWindows int   `json:"silhouette_windows"` // the sample of those on which each k is tried
	GapWindows        int   `json:"gap_windows"`
	GapReferences     int   `json:"gap_references"`
	Seeds             int   `json:"seeds"` // further runs of k-means to compare with the first
}

func (c Clustering) validate() error {
	if err := param.Rising("clustering.k", c.Grid); err != nil {
		return err
	}
	least, err := slices.Max(c.Grid)+1, param.AtLeast("clustering.k", c.Grid[0], 2)
	if c.Windows != 0 {
		err = errors.Join(err, param.AtLeast("clustering.windows", c.Windows, least))
	}
	if len(c.Grid) > 1 {
		err = errors.Join(err, param.AtLeast("clustering.gap_windows", c.GapWindows, least), param.AtLeast("clustering.gap_references", c.GapReferences, 2))
	}
	return errors.Join(err, param.AtLeast("clustering.restarts", c.Restarts, 1),
		param.AtLeast("clustering.silhouette_windows", c.SilhouetteWindows, least), param.AtLeast("clustering.seeds", c.Seeds, 0))
}

// Choice is the chosen k, and the evidence for it.
type Choice struct {
	K          int
	Rule       string // what decided: "gap", "silhouette", or "given" for a grid of one
	Candidates []Candidate

	Windows           int // that were clustered
	SilhouetteWindows int
	Silhouette        float64 // of the final states
	SeedARI           float64 // the mean agreement of other seeds with the first; NaN without any
}

// Candidate is one k of the grid, tried on a sample.
type Candidate struct {
	K          int     `json:"k"`
	Gap        float64 `json:"gap"`
	GapError   float64 `json:"gap_se"`
	Silhouette float64 `json:"silhouette"`
}

// choose tries each k on a sample of the points, and refines the chosen one on all.
func (c Clustering) choose(points kernel.Matrix, rng *rand.Rand) (kernel.Matrix, Choice, error) {
	if points.Rows <= slices.Max(c.Grid) {
		return kernel.Matrix{}, Choice{}, fmt.Errorf("%w: %d cannot make %d states", latent.ErrTooFew, points.Rows, slices.Max(c.Grid))
	}
	rows := subset.Draw(points.Rows, c.SilhouetteWindows, rng)
	sample := kernel.Pick(points, rows)
	tried, silhouettes, err := Try(sample, c.Grid, c.Restarts, rng)
	if err != nil {
		return kernel.Matrix{}, Choice{}, err
	}
	choice := Choice{K: c.Grid[floats.MaxIdx(silhouettes)], Rule: "given", Windows: points.Rows, SilhouetteWindows: sample.Rows}
	for i, k := range c.Grid {
		choice.Candidates = append(choice.Candidates, Candidate{k, math.NaN(), math.NaN(), silhouettes[i]})
	}
	if len(c.Grid) > 1 {
		if err := c.consultGap(&choice, points, rng); err != nil {
			return kernel.Matrix{}, Choice{}, err
		}
	}
	chosen := slices.Index(c.Grid, choice.K)
	final := tried[chosen]
	choice.Silhouette = silhouettes[chosen]
	if sample.Rows < points.Rows {
		final = cluster.Refine(points, final.Centres)
		choice.Silhouette = cluster.Silhouette(sample, subset.Pick(final.Labels, rows))
	}
	choice.SeedARI, err = c.seedAgreement(sample, tried[chosen], rng)
	return final.Centres, choice, err
}

// Try clusters the points at each k, and returns the clusterings with their silhouettes.
func Try(points kernel.Matrix, grid []int, restarts int, rng *rand.Rand) ([]cluster.Clustering, []float64, error) {
	tried, labellings := make([]cluster.Clustering, len(grid)), make([][]int, len(grid))
	for i, k := range grid {
		var err error
		if tried[i], err = cluster.KMeans(points, k, restarts, rng); err != nil {
			return nil, nil, err
		}
		labellings[i] = tried[i].Labels
	}
	return tried, cluster.Silhouettes(points, labellings), nil
}

// consultGap lets the gap statistic overrule the silhouette, unless it rises to the top of the grid.
func (c Clustering) consultGap(choice *Choice, points kernel.Matrix, rng *rand.Rand) error {
	gaps, err := cluster.Gaps(kernel.Pick(points, subset.Draw(points.Rows, c.GapWindows, rng)), c.Grid, c.GapReferences, rng)
	for i, gap := range gaps {
		choice.Candidates[i].Gap, choice.Candidates[i].GapError = gap.Value, gap.StandardError
	}
	choice.Rule = "silhouette"
	if k, ok := cluster.ChooseByGap(gaps); ok {
		choice.K, choice.Rule = k, "gap"
	}
	return err
}

func (c Clustering) seedAgreement(points kernel.Matrix, first cluster.Clustering, rng *rand.Rand) (float64, error) {
	total := 0.0
	for range c.Seeds {
		other, err := cluster.KMeans(points, first.Centres.Rows, c.Restarts, rng)
		if err != nil {
			return 0, err
		}
		total += stats.ARI(first.Labels, other.Labels)
	}
	return total / float64(c.Seeds), nil
}
