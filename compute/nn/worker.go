package nn

import "github.com/reprint-reports/reprint/compute/kernel"

// staged is how many samples are filled before they are turned into lanes: a cache line of each row.
const staged = 16

// A worker is one core's graph, with the samples that are in it.
type worker struct {
	graph
	input, output tensor
	count         int        // lanes in use; the others hold zeros and get no gradient
	indices       [lanes]int // of their samples
	targets       []float32  // of all samples
	staging       []float32
	held          Pixels // those of the input; bound once, as binding allocates
}

func newWorker(a architecture) *worker {
	w := &worker{input: newTensor(a.input), staging: kernel.Floats(staged * a.input.size())}
	w.format, w.input.constant = a.format, true
	w.held = func(dst []float32, first int) { copy(dst, w.input.data[w.input.offset(first, 0):]) }
	w.output = a.layers(&w.graph, w.input)
	return w
}

// load puts the samples with the given indices into the input.
func (w *worker) load(samples Samples, indices []int) {
	w.count, w.targets = copy(w.indices[:], indices), samples.Targets
	if samples.SideBySide != nil && w.copies != nil {
		w.originals = samples.SideBySide(w.indices[:w.count])
		return
	}
	w.originals = w.held
	size := w.input.size()
	for l := range lanes {
		sample := w.staging[l%staged*size:][:size:size]
		if l >= w.count {
			clear(sample)
		} else {
			samples.Fill(indices[l], sample)
		}
		if l%staged == staged-1 {
			w.input.eachPlane(l+1-staged, staged, w.staging, func(inLanes, inSamples kernel.Matrix) {
				kernel.Copy(inLanes, inSamples.T())
			})
		}
	}
}

// unload writes t's lanes in use to dst, one sample after another.
func (w *worker) unload(dst []float32, t tensor) {
	t.eachPlane(0, w.count, dst, func(inLanes, inSamples kernel.Matrix) { kernel.Copy(inSamples, inLanes.T()) })
}

// eachPlane pairs count lanes of t with the same numbers in the order of
// Samples. A picture has a plane for each channel, and a sequence is one plane.
func (t tensor) eachPlane(lane, count int, samples []float32, visit func(inLanes, inSamples kernel.Matrix)) {
	planes := 1
	if t.height > 1 {
		planes = t.channels
	}
	area := t.size() / planes
	for p := range planes {
		visit(kernel.Strided(t.data[p*lanes+lane:], area, count, planes*lanes), kernel.Strided(samples[p*area:], count, area, t.size()))
	}
}

// outputs returns one lane of an output of at most three numbers.
func (w *worker) outputs(lane int) (outputs numbers) {
	for i := range w.output.channels {
		outputs[i] = float64(w.output.data[i*lanes+lane])
	}
	return outputs
}
