package process

import (
	"fmt"
	"os"
	"strconv"
	"strings"

	"golang.org/x/sys/unix"
)

const adoptsOrphans = true

// BecomeGuardian has processes that lose their parent come to this one, so that none slips away into a session of its own.
// The kernel tells of our own parent's end, as Run has asked.
func BecomeGuardian(func()) {
	_ = unix.Prctl(unix.PR_SET_CHILD_SUBREAPER, 1, 0, 0, 0) // every kernel that Go runs on has it
}

func (f *Family) members() []member { return descendants(os.Getpid()) }

func descendants(root int) []member {
	children := map[int][]member{}
	entries, _ := os.ReadDir("/proc") // without it, the tether ends them
	for _, entry := range entries {
		id, err := strconv.Atoi(entry.Name())
		if err != nil {
			continue
		}
		data, _ := os.ReadFile("/proc/" + entry.Name() + "/stat") // it may have ended
		stat := string(data)
		opened, closed := strings.Index(stat, "("), strings.LastIndex(stat, ")")
		var state string
		var parent int
		if _, err := fmt.Sscan(stat[closed+1:], &state, &parent); err == nil {
			children[parent] = append(children[parent], member{id, stat[opened+1 : closed]})
		}
	}
	members := children[root]
	for i := 0; i < len(members); i++ {
		members = append(members, children[members[i].id]...)
	}
	return members
}
