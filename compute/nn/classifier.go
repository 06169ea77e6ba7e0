package nn

// A Classifier tells two classes apart with one hidden layer. Its targets are
// 0 and 1, and its loss is the cross-entropy.
type Classifier struct{ *network }

// ClassifierRecipe returns a recipe for at most so many passes over count samples, with a check after each.
func ClassifierRecipe(count, passes int) Recipe {
	recipe := ForecasterRecipe(count, passes)
	recipe.Batch, recipe.Rate = 64, 2e-3
	return recipe
}

// NewClassifier returns an untrained classifier with the given numbers of inputs and hidden units.
func NewClassifier(features, width int, seed uint64) (*Classifier, error) {
	if err := firstBroken(between("features", features, 1, 1<<14), between("width", width, 1, 512)); err != nil {
		return nil, err
	}
	layers := func(g *graph, x tensor) tensor { return g.zeroLinear(g.linear(x, width, relu), 1) }
	return &Classifier{newNetwork(architecture{vector(features), wide, layers, eachSample(crossEntropy), true}, seed)}, nil
}

// Probabilities returns each sample's probability of class 1.
func (c *Classifier) Probabilities(samples Samples) []float64 {
	return predict(c.network, samples, func(logit numbers) float64 { return sigmoid(logit[0]) })
}
