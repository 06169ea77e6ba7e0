package jupyter

import (
	"errors"

	"github.com/reprint-reports/reprint/internal/execute/cellrun"
)

// TakeSaved freezes the outputs that a notebook holds, and runs nothing.
func TakeSaved(*cellrun.Job) error { return errors.ErrUnsupported }
