package draft

import (
	"fmt"
	"os"
	"slices"
	"strings"
	"time"
)

// Trim drops snapshots until they fit into the room that the host has: first any that is too large alone, then those that save the least work.
func (s *Session) Trim() {
	sizes := map[*snapshot]int64{}
	var total int64
	for _, kept := range s.snapshots {
		sizes[kept] = memoryOf(kept.process)
		total += sizes[kept]
	}
	for room := s.host.MakeRoom(total); total > room; {
		doomed := s.leastUseful()
		if at := slices.IndexFunc(s.snapshots, func(kept *snapshot) bool { return sizes[kept] > room }); at >= 0 {
			doomed = s.snapshots[at]
		}
		s.drop(doomed)
		total -= sizes[doomed]
	}
	s.host.MakeRoom(total)
}

// leastUseful leaves the first snapshot to the last, since an edit of any cell can start from that.
func (s *Session) leastUseful() *snapshot {
	least, saving := s.snapshots[0], time.Duration(-1)
	for i, kept := range s.snapshots[1:] {
		if own := kept.work - s.snapshots[i].work; saving < 0 || own < saving {
			least, saving = kept, own
		}
	}
	return least
}

// memoryOf returns the bytes of a process, with its share of those that others have too.
func memoryOf(process int) int64 {
	summary, _ := os.ReadFile(fmt.Sprintf("/proc/%d/smaps_rollup", process)) // one that has ended has none
	var total int64
	for line := range strings.Lines(string(summary)) {
		var name string
		var kilobytes int64
		if _, err := fmt.Sscan(line, &name, &kilobytes); err == nil && (name == "Pss:" || name == "SwapPss:") {
			total += kilobytes << 10
		}
	}
	return total
}
