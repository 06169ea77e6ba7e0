// Package plan holds the settings of a training run. It stands apart from nn, so that code can
// carry them without depending on the networks.
package plan

// A Recipe says how to train with AdamW. It can be part of a step's parameters.
type Recipe struct {
	Samples int `json:"samples"` // to train on, rounded up to whole batches; each pass over the set has a new order
	Batch   int `json:"batch"`   // fastest as a multiple of 64

	Rate        float64 `json:"rate"`
	Beta2       float64 `json:"beta2"` // β₁ is 0.9
	WeightDecay float64 `json:"weight_decay"`
	Clip        float64 `json:"clip"`    // the largest norm of a gradient; 0 for any
	WarmUp      int     `json:"warm_up"` // steps over which the rate rises from zero
	Decay       float64 `json:"decay"`   // the last share of the steps, over which it falls to zero

	Checks   int `json:"checks"`   // on the validation set, evenly spaced
	Patience int `json:"patience"` // stop after so many checks without a new best; 0 never stops early
}
