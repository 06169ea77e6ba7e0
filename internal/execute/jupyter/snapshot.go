package jupyter

import (
	"context"
	"errors"
	"maps"
	"slices"

	"github.com/reprint-reports/reprint/internal/execute/cellrun"
)

// snapshot is a run that waits before a cell.
type snapshot struct {
	waiting *run
	cell    int
}

// pause lets a draft take a snapshot before the cell with this index.
func (r *run) pause(cell int) error {
	if r.Pause == nil {
		return nil
	}
	return r.Pause(cell, func() (cellrun.Snapshot, error) {
		if r.link == nil {
			return nil, errors.New("of Jupyter's kernels, only Python's can be copied")
		}
		waiting, threads, err := r.fork(context.Background(), r.Job)
		if err != nil {
			return nil, err
		}
		if err := (cellrun.Forking{Own: r.link.own, Reopens: true, Threads: threads}).Hazard(r.link.process); err != nil {
			waiting.kernel.release()
			return nil, err
		}
		return snapshot{waiting, cell}, nil
	})
}

// fork returns a run that goes on from here by itself.
func (r *run) fork(ctx context.Context, job *cellrun.Job) (forked *run, threads int, err error) {
	link, threads, err := r.link.fork(ctx, r.Scratch)
	if err != nil {
		return nil, 0, err
	}
	return &run{
		Job: job, kernel: link.kernel, link: link, dialect: r.dialect, figures: r.figures,
		page: r.page.clone(), kept: maps.Clone(r.kept), values: maps.Clone(r.values),
	}, threads, nil
}

// Resume implements cellrun.Snapshot.
func (s snapshot) Resume(ctx context.Context, job *cellrun.Job) error {
	if (defaultsCell(s.waiting.Script) < 0) != (defaultsCell(job.Script) < 0) {
		return errors.New("the parameters are now set at another point")
	}
	r, _, err := s.waiting.fork(ctx, job)
	if err != nil {
		return err
	}
	defer r.kernel.release()
	err = r.finish(ctx, s.cell)
	if _, hasCrashed := errors.AsType[*ending](context.Cause(r.kernel.life)); hasCrashed && err != nil {
		return errors.New("the copy of the kernel crashed") // which the cell may not be to blame for
	}
	return err
}

// Process implements cellrun.Snapshot.
func (s snapshot) Process() int { return s.waiting.link.process }

// Close implements cellrun.Snapshot.
func (s snapshot) Close() { s.waiting.kernel.release() }

// clone returns a page that shares nothing with this one which a later cell can change.
func (p *page) clone() *page {
	clone, twins := newPage(), map[*output]*output{}
	cloneOutputs := func(o *outputs) *outputs {
		copied := *o
		copied.page, copied.list = clone, nil
		for _, out := range o.list {
			twins[out] = &output{out.kind, out.content, slices.Clip(out.printed)}
			copied.list = append(copied.list, twins[out])
		}
		return &copied
	}
	for _, o := range p.cells {
		clone.cells = append(clone.cells, cloneOutputs(o))
	}
	for id, w := range p.widgets.byID { // none captures, as the next cell begins
		clone.widgets.byID[id] = &widget{maps.Clone(w.state), cloneOutputs(w.captured), w.isClosed}
	}
	for id, displays := range p.displays {
		for _, display := range displays {
			if twin := twins[display]; twin != nil { // else it was cleared
				clone.displays[id] = append(clone.displays[id], twin)
			}
		}
	}
	clone.live = p.live.Clone()
	return clone
}
