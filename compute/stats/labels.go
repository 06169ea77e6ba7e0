package stats

import "slices"

// Counts returns how often each label occurs, up to the greatest.
func Counts(labels []int) []int {
	if len(labels) == 0 {
		return nil
	}
	counts := make([]int, slices.Max(labels)+1)
	for _, label := range labels {
		counts[label]++
	}
	return counts
}

// BalancedAccuracy is the mean recall of the classes that occur in truth.
func BalancedAccuracy(truth, predicted []int) float64 {
	sizes := Counts(truth)
	hits := make([]int, len(sizes))
	for i, actual := range truth {
		hit := 0
		if predicted[i] == actual { // compiled without a branch, which guesses would defeat
			hit = 1
		}
		hits[actual] += hit
	}
	recall, classes := 0.0, 0
	for class, size := range sizes {
		if size > 0 {
			recall += float64(hits[class]) / float64(size)
			classes++
		}
	}
	return recall / float64(classes)
}

// F1 is the harmonic mean of one class's precision and recall, and 0 without a hit.
func F1(truth, predicted []int, class int) float64 {
	var hits, errs int
	for i, actual := range truth {
		switch is, called := actual == class, predicted[i] == class; {
		case is && called:
			hits++
		case is || called:
			errs++
		}
	}
	return float64(2*hits) / float64(max(1, 2*hits+errs))
}
