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
	recall, classes := 0.0, 0
	for class, size := range Counts(truth) {
		if size > 0 {
			hits, _, _ := tally(truth, predicted, class)
			recall += float64(hits) / float64(size)
			classes++
		}
	}
	return recall / float64(classes)
}

// F1 is the harmonic mean of one class's precision and recall, and 0 without a hit.
func F1(truth, predicted []int, class int) float64 {
	hits, misses, alarms := tally(truth, predicted, class)
	return float64(2*hits) / float64(max(1, 2*hits+misses+alarms))
}

func tally(truth, predicted []int, class int) (hits, misses, falseAlarms int) {
	for i, actual := range truth {
		switch {
		case actual == class && predicted[i] == class:
			hits++
		case actual == class:
			misses++
		case predicted[i] == class:
			falseAlarms++
		}
	}
	return hits, misses, falseAlarms
}
