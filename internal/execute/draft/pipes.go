// Package draft runs one page's cells again and again for the preview, each time from the latest snapshot that an edit has left valid.
//
// A Session is the preview's side, and decides. Serve is the side of the step's process, which has the engine and its snapshots.
package draft

import (
	"errors"
	"os"
	"path/filepath"

	"github.com/reprint-reports/reprint/internal/execute/cellrun"
	"github.com/reprint-reports/reprint/internal/execute/process"
	"github.com/reprint-reports/reprint/internal/project/cells"
)

// verb is what an order asks for, or a report tells of.
type verb string

const (
	run     verb = "run"     // the Script, from the Snapshot or else from the top
	take    verb = "take"    // the Snapshot, while paused
	proceed verb = "proceed" // after a pause
	cancel  verb = "cancel"  // the run
	drop    verb = "drop"    // the Snapshot

	paused verb = "paused" // before the Cell
	taken  verb = "taken"  // as the Process, unless there is a Fault
	ended  verb = "ended"  // perhaps with a Fault, which may be the Failure of a cell
)

type order struct {
	Verb     verb
	Snapshot int           // counted from 1
	Script   *cells.Script `json:",omitempty"`
}

type report struct {
	Verb          verb
	Cell, Process int
	Fault         string
	Failure       *cellrun.Failure
}

// The named pipes in the step's scratch folder. A step has no other way to hear from the build.
const (
	ordersFile  = "draft-orders"
	reportsFile = "draft-reports"
)

func makePipes(scratch string) error {
	return errors.Join(process.MakePipe(filepath.Join(scratch, ordersFile)), process.MakePipe(filepath.Join(scratch, reportsFile)))
}

// openPipes opens both ends of each, and so does not wait for the other side.
func openPipes(scratch string) (orders, reports *os.File, err error) {
	orders, ordersErr := os.OpenFile(filepath.Join(scratch, ordersFile), os.O_RDWR, 0)
	reports, reportsErr := os.OpenFile(filepath.Join(scratch, reportsFile), os.O_RDWR, 0)
	return orders, reports, errors.Join(ordersErr, reportsErr)
}
