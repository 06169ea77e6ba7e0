package review

import (
	"maps"
	"slices"
	"strings"

	"github.com/reprint-reports/reprint/internal/document/results"
	"github.com/reprint-reports/reprint/internal/execute/frozen"
	"github.com/reprint-reports/reprint/internal/project"
)

// Kind is a kind of Verdict.
type Kind string

// The kinds of Verdict.
const (
	MarkFlipped  Kind = "mark flipped"
	TextSwitched Kind = "text switched"
	ClaimBroken  Kind = "claim broken"
	MarkChanged  Kind = "mark changed"
	MarkRemoved  Kind = "mark removed"
	MarkAdded    Kind = "mark added"
	HistoryLost  Kind = "history lost"
	SealedRead   Kind = "sealed data read"
	Repointed    Kind = "external repointed"
)

var gravestFirst = []Kind{MarkFlipped, ClaimBroken, TextSwitched, MarkChanged, MarkRemoved, HistoryLost, SealedRead, Repointed, MarkAdded}

// Verdict is a change in what the report concludes, or in how far it can be trusted.
type Verdict struct {
	Kind    Kind   `json:"kind"`
	Subject string `json:"subject"` // a mark, a step or a condition
	About   string `json:"about,omitempty"`
	Passage
}

func (c *comparison) addVerdict(verdict Verdict) *Verdict {
	return listOnce(c, &c.Verdicts, entry{string(verdict.Kind), verdict.Subject, verdict.Old, verdict.New}, verdict)
}

func judged(side Side) []results.Mark {
	return slices.DeleteFunc(slices.Clone(side.Results.Marks()), func(mark results.Mark) bool { return mark.Standing == results.Removed })
}

func outcome(mark results.Mark) string { return string(mark.Outcome()) }

// flip says what a mark is about, and what it measured on each side.
func flip(old, now results.Mark) string {
	if old.Account() == "" || now.Account() == "" {
		return now.About
	}
	return strings.TrimPrefix(now.About+"; it measured "+old.Account()+", and now "+now.Account(), "; ")
}

func wording(mark results.Mark) string { return mark.Test + " (" + mark.About + ")" }

// movedThresholds leaves out those that came or went with a new test, and the data of a mark that
// reads no step, since there it is what is measured.
func movedThresholds(old, now results.Mark) []results.Move {
	if old.Standing == results.Unrecorded && now.Standing == results.Unrecorded {
		return nil
	}
	return slices.DeleteFunc(results.Moves(old.Thresholds, now.Thresholds), func(move results.Move) bool {
		return old.Test != now.Test && (old.Thresholds[move.Name] == "" || now.Thresholds[move.Name] == "")
	})
}

func (c *comparison) compareMarks() {
	add := func(kind Kind, mark results.Mark, about, old, now string) {
		c.addVerdict(Verdict{kind, mark.Name, about, Passage{Old: old, New: now}})
	}
	paired(judged(c.old), judged(c.now), func(mark results.Mark) string { return mark.Name }, func(old, now results.Mark) {
		switch {
		case old.Mark == nil:
			add(MarkAdded, now, outcome(now)+", "+string(now.Standing), "", wording(now))
		case now.Mark == nil:
			add(MarkRemoved, old, "it had "+outcome(old), wording(old), "")
		default:
			if outcome(old) != outcome(now) {
				add(MarkFlipped, now, flip(old, now), outcome(old), outcome(now))
			}
			if wording(old) != wording(now) {
				add(MarkChanged, now, string(now.Standing), wording(old), wording(now))
			}
			for _, move := range movedThresholds(old, now) {
				add(MarkChanged, now, string(now.Standing), move.Name+" = "+move.Was, move.Name+" = "+move.Now)
			}
		}
	})
}

// compareExternals needs no data, and no build since the change.
func (c *comparison) compareExternals() {
	for _, now := range c.now.Project.External {
		old := c.old.Project.ExternalNamed(now.Name)
		if old == nil || slices.Equal(old.Paths, now.Paths) {
			continue
		}
		about := "and its readers were built since"
		if behind := readersElsewhere(c.now, now); len(behind) > 0 {
			about = "and these results are still from the old paths: " + strings.Join(behind, ", ")
		}
		c.addVerdict(Verdict{Repointed, now.Name, about, Passage{Old: strings.Join(old.Paths, ", "), New: strings.Join(now.Paths, ", ")}})
	}
}

// readersElsewhere returns the steps that read an external at other paths than it has now.
func readersElsewhere(side Side, external *project.External) (steps []string) {
	for _, step := range usable(side) {
		read, wasRead := step.Manifest.Externals[external.Name]
		if wasRead && read.Paths != frozen.PathsHash(external) {
			steps = append(steps, step.Name)
		}
	}
	return steps
}

func (c *comparison) compareSealedReads(step string, old, now frozen.History) {
	for _, read := range now.Unsealings {
		if !slices.Contains(old.Unsealings, read) {
			c.addVerdict(Verdict{Kind: SealedRead, Subject: step, Passage: Passage{New: read.Reason}})
		}
	}
}

// compareHistory finds a history that was started afresh or edited, which would make a late mark look set in advance.
func (c *comparison) compareHistory(step string, old, now frozen.History) {
	c.compareSealedReads(step, old, now)
	var lost []string
	if !maps.EqualFunc(now.Marks, old.Marks, frozen.Mark.Keeps) {
		lost = append(lost, "marks")
	}
	if now.Changes < old.Changes {
		lost = append(lost, "parameter changes")
	}
	if slices.ContainsFunc(old.Unsealings, func(read frozen.Unsealing) bool { return !slices.Contains(now.Unsealings, read) }) {
		lost = append(lost, "sealed reads")
	}
	if len(lost) > 0 {
		c.addVerdict(Verdict{Kind: HistoryLost, Subject: step, About: strings.Join(lost, " and ")})
	}
}
