package nn

import (
	"testing"
	"time"
)

func TestOnlyHelpersThatMissALongRoundRest(t *testing.T) {
	c, start := newCrew(4), time.Now()
	defer c.dismiss()
	expect := func(when string, after time.Duration, want int) {
		t.Helper()
		if got := c.invited(start.Add(after)); got != want {
			t.Errorf("%s, %d helpers are invited, not %d", when, got, want)
		}
	}
	c.excuse(3, start, start.Add(tardiness/2))
	expect("after missing a short round", tardiness, 3)
	c.excuse(0, start, start.Add(2*tardiness))
	expect("after joining a long round", 2*tardiness, 3)
	c.excuse(2, start, start.Add(2*tardiness))
	expect("after two missed a long round", rest, 1)
	expect("after their rest", 2*rest, 3)
}
