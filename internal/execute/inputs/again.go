package inputs

import "github.com/reprint-reports/reprint/internal/execute/frozen"

// RecordLike is Record in the terms of an earlier run. Nothing stands in for what this machine lacks.
func (f *Finder) RecordLike(view *View, sought Sought, earlier frozen.Reads) (*Record, error) {
	r, err := f.Record(view, sought)
	r.maskAs(earlier)
	return r, err
}
