package build

import "testing"

func TestTheHeapGrowsToItsAllowanceOrByHalf(t *testing.T) {
	const megabyte = 1 << 20
	for _, c := range []struct {
		allowance, live int64
		percent         int
	}{{128, 0, 3100}, {128, 32, 300}, {128, 100, 50}, {900, 100, 800}, {900, 2000, 50}} {
		if got := growth(c.allowance*megabyte, c.live*megabyte); got != c.percent {
			t.Errorf("with %d of %d MB live, the heap grows by %d%%; want %d%%", c.live, c.allowance, got, c.percent)
		}
	}
}
