package nn

import "github.com/reprint-reports/reprint/compute/kernel"

// bandBytes is how much of the coarse grid is transposed at a time: it should stay in the first-level cache.
const bandBytes = 24 << 10

// A correlation adds fine * coarse' to the gradient of a connection's weights. That sums over the
// lanes, so one panel of a band of coarse positions at a time is transposed to put its channels
// along the vectors. Pairs must lie along the lanes too, so those of both grids are regrouped.
type correlation struct {
	connection
	graph *graph
	bands []band

	turned   []float32 // of the coarse grid
	ring     []float32 // the last rows of the fine grid, regrouped
	ringRows int
}

// A band is a stretch of coarse positions, with the schedule of one panel's gradient over them.
type band struct {
	*kernel.Schedule
	start, end int
}

func (g *graph) correlation(c connection) *correlation {
	square := lanes * c.panelWidth
	bandLength := bandBytes / 4 / square
	if g.format != wide {
		bandLength *= 2 // with or without pairs, as the bands decide the order of the sums
	}
	r := &correlation{connection: c, graph: g, ringRows: c.fine.height, turned: kernel.Floats(g.format.room(bandLength * square))}
	if g.format == paired {
		coarseRows := (bandLength-1)/c.coarse.width + 2
		r.ringRows = min(r.ringRows, (coarseRows-1)*c.stride+c.window)
		r.ring = kernel.Floats(r.ringRows * r.rowSize())
	}
	for start := 0; start < c.coarse.positions(); start += bandLength {
		r.bands = append(r.bands, r.schedule(start, min(start+bandLength, c.coarse.positions())))
	}
	return r
}

// rowSize is the room of one row of the fine grid.
func (r *correlation) rowSize() int { return r.graph.format.room(r.fine.offset(r.fine.width, 0)) }

// schedule makes the band of the coarse positions from start up to end.
func (r *correlation) schedule(start, end int) band {
	var runs []run
	f, terms := r.graph.format, map[run][]kernel.Term{}
	for position := start; position < end; position++ {
		r.eachRun(position, func(part run, fine int) {
			if terms[part] == nil {
				runs = append(runs, part)
			}
			inRing := fine % (r.ringRows * r.fine.width)
			terms[part] = append(terms[part], f.term(lanes, r.fine.offset(inRing, 0), (position-start)*lanes*r.panelWidth))
		})
	}
	schedule := f.schedule(wide, r.panelWidth, f.room(lanes), 1)
	for _, part := range runs {
		schedule.Add(kernel.Block{Rows: part.length * r.fine.channels, C: r.weightAt(part.tap, 0, 0)}, terms[part])
	}
	return band{schedule, start, end}
}

func (r *correlation) addTo(gradient, fine, coarse []float32) {
	if r.graph.postpones && r.canPostpone() {
		r.postpone(gradient, fine, coarse)
		return
	}
	store := kernel.StoreAdded
	if r.graph.fresh && len(r.bands) == 1 && r.window == 1 {
		store = kernel.StorePlain // each weight is visited once
	} else if r.graph.fresh {
		clear(gradient)
	}
	for i, b := range r.bands {
		rows, ahead := fine, fine[:0]
		if r.graph.format == paired {
			rows = r.fillRing(fine, i)
			ahead = fine[r.rowsBefore(i+1)*r.rowSize() : r.rowsBefore(i+2)*r.rowSize()]
		}
		for p := range r.panels() {
			r.turn(r.turned, b, coarse, p)
			share := len(ahead) / r.panels()
			b.RunBefore(ahead[p*share:][:share], gradient[r.weightAt(0, 0, p*r.panelWidth):], rows, r.turned, nil, store)
		}
	}
}

// rowsBefore is how many fine rows the bands before the i-th read.
func (r *correlation) rowsBefore(i int) int {
	if i == 0 {
		return 0
	}
	last := r.bands[min(i, len(r.bands))-1].end - 1
	return min(last/r.coarse.width*r.stride+r.window/2+1, r.fine.height)
}

// fillRing regroups the fine rows that the i-th band is the first to read.
func (r *correlation) fillRing(fine []float32, i int) []float32 {
	size := r.rowSize()
	for row := r.rowsBefore(i); row < r.rowsBefore(i+1); row++ {
		kernel.PairLanes(r.ring[row%r.ringRows*size:], fine[row*size:][:size])
	}
	return r.ring
}

// turn transposes the panel p of a band. Pairs must fill their panels.
func (r *correlation) turn(turned []float32, b band, coarse []float32, p int) {
	first, count := r.panel(p)
	if r.graph.format == paired {
		channels, stride := coarse[paired.room(r.coarse.offset(b.start, first)):], paired.room(r.coarse.offset(1, 0))
		kernel.TurnPairs(turned, channels, r.panelWidth, stride, b.end-b.start)
		return
	}
	if count < r.panelWidth {
		clear(turned)
	}
	for i := range b.end - b.start {
		channels := kernel.Dense(coarse[r.coarse.offset(b.start+i, first):], count, lanes)
		kernel.Copy(kernel.Strided(turned[i*lanes*r.panelWidth:], lanes, count, r.panelWidth), channels.T())
	}
}
