package frozen

import (
	"maps"
	"slices"
)

// History is what a step carries forward from its first result. It has no clock times: those are git's.
type History struct {
	// Marks are those that read the step when it first gave a result, as they were worded then.
	Marks map[string]Wording `json:"marks,omitempty"`
	// Changes counts the results since for which the parameters or the seed were changed.
	Changes int `json:"parameter_changes"`
	// Unsealings has an entry for each different run that read sealed data.
	Unsealings []Unsealing `json:"sealed_reads,omitempty"`
}

// Wording is a mark as its author wrote it.
type Wording struct {
	About string `json:"about"`
	Test  string `json:"test"`
}

// Unsealing is one read of sealed data.
type Unsealing struct {
	Reason string `json:"reason"`
	Recipe string `json:"recipe"` // a hash, so that reproducing a read does not count as another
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
	marks := map[string]Wording{}
	maps.Copy(marks, other.Marks)
	maps.Copy(marks, h.Marks)
	h.Marks, h.Changes = marks, max(h.Changes, other.Changes)
	for _, read := range other.Unsealings {
		h = h.WithUnsealing(read)
	}
	return h
}
