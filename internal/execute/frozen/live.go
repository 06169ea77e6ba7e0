package frozen

import "time"

// Live marks a result that rests on something of which no recipe has a hash, such as a database.
// When the step last looked is not here, so that a look which finds nothing new changes no committed byte.
type Live struct {
	Network Contact `json:"network,omitempty"`
	// Changed is when the run began that first gave these results, in UTC and whole seconds.
	Changed time.Time `json:"changed"`
}

// Contact says how a step is known to have reached the network. It names no host, as those are private.
type Contact string

// The ways of knowing.
const (
	NoContact       Contact = ""         // the step is live only by its refresh
	ObservedContact Contact = "observed" // its system calls showed it
	PresumedContact Contact = "presumed" // they could not be seen, but it uses a client
)

// key is what a manifest's proof holds of it.
func (l *Live) key() string {
	if l == nil {
		return ""
	}
	return string(l.Network) + l.Changed.Format(time.RFC3339)
}

// Reached reports whether the step reached the network.
func (l *Live) Reached() bool { return l != nil && l.Network != NoContact }

// Minute spells a time for people.
func Minute(t time.Time) string { return t.UTC().Format("2006-01-02 15:04 UTC") }
