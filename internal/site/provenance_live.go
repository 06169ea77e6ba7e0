package site

import (
	"github.com/reprint-reports/reprint/internal/document/results"
	"github.com/reprint-reports/reprint/internal/execute/frozen"
)

var contactWords = map[frozen.Contact]string{
	frozen.NoContact:       "it is refreshed",
	frozen.ObservedContact: "it reached a server",
	frozen.PresumedContact: "it seems to reach a server",
}

// liveness says when a live step's results last changed. When it last looked is known only where it ran.
func liveness(step *results.Step) inlines {
	live := step.Live()
	if live == nil {
		return nil
	}
	return text(contactWords[live.Network] + ", and its data last changed on " + frozen.Minute(live.Changed))
}
