package site

import (
	"fmt"
	"strconv"
	"strings"

	"github.com/reprint-reports/reprint/internal/document"
	"github.com/reprint-reports/reprint/internal/document/results"
	"github.com/reprint-reports/reprint/internal/execute/frozen"
)

// mostKeyValues is how many values of each key of a sweep are named.
const mostKeyValues = 8

// seedFacts gives a step's seed, or sums up the branches of a sweep, which each have their own.
func seedFacts(step *results.Step) []fact {
	if step.Each == nil {
		return []fact{{"Seed", code(strconv.FormatUint(step.Manifest.Seed, 10))}}
	}
	count, keys := step.Keys()
	facts := []fact{{"Branches", text(fmt.Sprintf("%d, each with its own seed, inputs and results in a manifest under %s/", count, frozen.Path(step.Name, "")))}}
	for _, key := range keys {
		values := strings.Join(key.Values[:min(len(key.Values), mostKeyValues)], ", ")
		if more := len(key.Values) - mostKeyValues; more > 0 {
			values += fmt.Sprintf(", and %d more", more)
		}
		facts = append(facts, fact{"Key " + key.Name, text(values)})
	}
	return facts
}

// sealedReads lists those of a step. Those of a sweep's branches are one fact for each reason in turn.
func sealedReads(step *results.Step) (facts []fact) {
	reads, first := step.Manifest.History.Unsealings, 0
	for i, read := range reads {
		if step.Each != nil && i+1 < len(reads) && reads[i+1].Reason == read.Reason {
			continue
		}
		name := fmt.Sprintf("Read %d of sealed data", i+1)
		if first < i {
			name = fmt.Sprintf("Reads %d to %d of sealed data", first+1, i+1)
		}
		facts, first = append(facts, fact{name, inlines{&document.Styled{Style: document.Caution, Content: text(read.Reason)}}}), i+1
	}
	return facts
}
