// Package jupyter runs a page's cells in a Jupyter kernel, or takes the outputs that a notebook has saved.
package jupyter

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"os"
	"os/signal"
	"slices"
	"strings"
	"syscall"

	"github.com/reprint-reports/reprint/internal/execute/cellrun"
	"github.com/reprint-reports/reprint/internal/execute/shown"
	"github.com/reprint-reports/reprint/internal/project/cells"
)

var errExit = errors.New("the cell calls exit(), which would end the kernel before the page is done; remove the call")

// run is one page's session with a kernel.
type run struct {
	*cellrun.Job
	kernel  *kernel
	dialect dialect
	page    *page
	figures figures           // as the kernel was last told
	kept    map[string][]byte // the JSON of each variable, or nil for a table
	values  map[string]shown.Value
	link    *link // nil unless the kernel can be forked
}

// Run runs the cells in order. The error of a cell is a *cellrun.Failure.
func Run(ctx context.Context, job *cellrun.Job) error {
	ctx, stop := signal.NotifyContext(ctx, os.Interrupt, syscall.SIGTERM) // so that no socket is left
	defer stop()
	r := &run{Job: job, page: newPage(), kept: map[string][]byte{}, values: map[string]shown.Value{}}
	program, isIPyKernel, err := withLauncher(cellrun.Program{Argv: job.Program.Argv, Env: job.Variables()}, job.Scratch)
	if err != nil {
		return err
	}
	r.dialect = dialectOf(job.Script.Language, isIPyKernel)
	if job.Pause != nil && isIPyKernel {
		r.kernel, r.link, err = startLinked(ctx, program, job.Dir, job.Scratch)
	} else {
		r.kernel, err = start(ctx, program, job.Dir, job.Scratch)
	}
	if err != nil {
		return cmp.Or(ctx.Err(), startFault(err, program))
	}
	defer r.kernel.close(job.Log)
	if err := r.prepare(); err != nil {
		return cmp.Or(ctx.Err(), err)
	}
	return r.finish(ctx, 0)
}

// finish runs the cells from the one with this index on, and writes the results of all.
func (r *run) finish(ctx context.Context, first int) error {
	r.page.live.InstalledPlotly = plotlyOf(r.Job)
	if err := r.runFrom(first); err != nil {
		return cmp.Or(ctx.Err(), err)
	}
	r.kernel.shutDown()
	for name, value := range r.values {
		r.Shown.Inline(name, value)
	}
	return errors.Join(ctx.Err(), r.page.write(r.Shown), r.WriteKept(r.kept))
}

func startFault(err error, program cellrun.Program) error {
	if strings.Contains(err.Error(), "No module named 'ipykernel'") {
		return lacksIPyKernel(program.Argv[0])
	}
	return fmt.Errorf("cannot start %s: %w", program.Argv[0], err)
}

// defaultsCell returns the index of the cell after which the parameters are set, or -1.
func defaultsCell(script *cells.Script) int {
	return slices.IndexFunc(script.Cells, func(cell cells.Cell) bool { return hasTag(cell.Options, "parameters") })
}

func (r *run) prepare() error {
	if r.dialect.begin != nil {
		if err := r.quietly(r.dialect.begin(r.Job)); err != nil {
			return fmt.Errorf("cannot prepare the kernel: %w", err)
		}
	}
	if defaultsCell(r.Script) < 0 {
		return r.setParams()
	}
	return nil
}

func (r *run) runFrom(first int) error {
	defaults := defaultsCell(r.Script)
	for i := first; i < len(r.Script.Cells); i++ {
		if err := r.pause(i); err != nil {
			return err
		}
		cell := r.Script.Cells[i]
		r.Starting(i)
		err := r.runOne(cell)
		if err == nil && i == defaults {
			err = r.setParams()
		}
		if err != nil {
			return withAdvice(failureOf(cell, err), r.Program)
		}
	}
	return r.pause(len(r.Script.Cells))
}

func (r *run) runOne(cell cells.Cell) error {
	if cell.Inline {
		return r.runInline(cell)
	}
	options := r.Script.OptionsOf(cell)
	if !options.Bool("eval", true) {
		return nil
	}
	if err := r.setFigures(cell); err != nil {
		return err
	}
	outputs := r.page.begin(cell, options)
	reply, err := r.kernel.execute(request{Code: withoutBlankStart(cell.Code), Counts: true}, outputs.take)
	if err != nil {
		return err
	}
	for _, payload := range reply.Payload {
		if payload.Source == "ask_exit" { // another is the help of len?, which is for the author and is no output in Jupyter either
			return errExit
		}
	}
	mayFail := options.Bool("error", false) || hasTag(options, "raises-exception")
	if raised := outputs.raised(reply); raised != nil && !mayFail {
		return raised
	}
	return cmp.Or(r.takeImages(outputs), r.keep(options.Texts("keep")))
}

// quietly runs code of our own, and shows nothing.
func (r *run) quietly(code string) error {
	_, err := r.aside(code)
	return err
}

// aside runs code that is no cell of the page, and returns what it showed.
func (r *run) aside(code string) (*outputs, error) {
	outputs := newPage().begin(cells.Cell{}, nil)
	reply, err := r.kernel.execute(request{Code: code}, outputs.take)
	if err != nil {
		return nil, err
	}
	if raised := outputs.raised(reply); raised != nil {
		return nil, errors.New(raised.headline())
	}
	return outputs, nil
}

func hasTag(options cells.Options, tag string) bool {
	return slices.Contains(options.Texts("tags"), tag)
}
