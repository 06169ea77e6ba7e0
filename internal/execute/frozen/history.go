package frozen

import (
	"maps"
	"slices"
)

// History is what a step carries forward from its first result. It has no clock times: those are git's.
type History struct {
	// Marks are those that read the step when it first gave a result, as they stood then.
	Marks map[string]Mark `json:"marks,omitempty"`
	// Changes counts the results since for which the parameters or the seed were changed.
	Changes int `json:"parameter_changes"`
	// Unsealings has an entry for each different run that read sealed data.
	Unsealings []Unsealing `json:"sealed_reads,omitempty"`
}

// Mark is what was set in advance.
type Mark struct {
	Wording
	// Thresholds is nil in a history from before they were recorded, and empty if the test reads none.
	Thresholds Thresholds `json:"thresholds,omitzero"`
}

// Thresholds is what a test reads of data and parameters: for an expression
// such as limits.min, its value as JSON, or the hash of that if it is long.
type Thresholds map[string]string

// Keeps reports whether m holds all of an earlier record, to which it may have added the thresholds.
func (m Mark) Keeps(earlier Mark) bool {
	if earlier.Thresholds == nil {
		return m.Wording == earlier.Wording
	}
	return m.Wording == earlier.Wording && m.Thresholds != nil && maps.Equal(m.Thresholds, earlier.Thresholds)
}

// Wording is a mark as its author wrote it.
type Wording struct {
	About string `json:"about"`
	Test  string `json:"test"`
}

// Unsealing is one read of sealed data.
type Unsealing struct {
	Reason string `json:"reason"`
	Recipe string `json:"recipe"` // a hash of the run, so that reproducing a read does not count as another
}

// WithUnsealing returns the history with that read in it.
func (h History) WithUnsealing(read Unsealing) History {
	if !slices.Contains(h.Unsealings, read) {
		h.Unsealings = append(slices.Clone(h.Unsealings), read)
	}
	return h
}

// merge joins the histories of two branches, forgetting nothing that either knows.
func (h History) merge(other History) History {
	marks := map[string]Mark{}
	maps.Copy(marks, other.Marks)
	for name, mark := range h.Marks {
		if !marks[name].Keeps(mark) {
			marks[name] = mark
		}
	}
	h.Marks, h.Changes = marks, max(h.Changes, other.Changes)
	for _, read := range other.Unsealings {
		h = h.WithUnsealing(read)
	}
	return h
}
