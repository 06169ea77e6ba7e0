package nn

import (
	"encoding/json"
	"slices"
	"testing"

	"gonum.org/v1/gonum/stat/distuv"

	"github.com/reprint-reports/reprint/compute/fixture"
	"github.com/reprint-reports/reprint/compute/kernel"
	"github.com/reprint-reports/reprint/compute/kernel/kerneltest"
)

const float32Tolerance = 2e-5

// An array is a nested JSON array, flattened. A number or flag has no dimensions.
type array struct {
	dims []int
	data []float32
}

func (a *array) UnmarshalJSON(text []byte) error {
	if text[0] != '[' {
		flags := map[string]float32{"false": 0, "true": 1}
		x, isFlag := flags[string(text)]
		a.data = []float32{x}
		if isFlag {
			return nil
		}
		return json.Unmarshal(text, &a.data[0])
	}
	var parts []array
	if err := json.Unmarshal(text, &parts); err != nil {
		return err
	}
	a.dims = append([]int{len(parts)}, parts[0].dims...)
	for _, part := range parts {
		a.data = append(a.data, part.data...)
	}
	return nil
}

func (a array) int() int { return int(a.data[0]) }

// picture and sequence give the shape of a sample in [N][C][H][W] and [N][T][C].
func (a array) picture() shape  { return shape{a.dims[2], a.dims[3], a.dims[1]} }
func (a array) sequence() shape { return shape{1, a.dims[1], a.dims[2]} }

// steps keeps the steps from first up to end of each sequence.
func (a array) steps(first, end int) array {
	kept := array{dims: []int{a.dims[0], end - first, a.dims[2]}}
	for sequence := range slices.Chunk(a.data, a.dims[1]*a.dims[2]) {
		kept.data = append(kept.data, sequence[first*a.dims[2]:end*a.dims[2]]...)
	}
	return kept
}

type arrays = map[string]array

func eachOracleCase(t *testing.T, name string, check func(t *testing.T, in, want arrays)) {
	kerneltest.EachPath(t, func(t *testing.T) {
		fixture.Oracle(t, name, func(t *testing.T, in, want arrays, _ float64) { check(t, in, want) })
	})
}

// A rig runs a few layers on an oracle's numbers.
type rig struct {
	worker
	names  []string          // of the parameters, in the oracle
	places []func(i int) int // where each one's i-th number lies in its span
}

func newRig(input shape, count int, layers func(*graph, tensor) tensor) *rig {
	r := &rig{worker: worker{input: newTensor(input), count: count}}
	r.output = layers(&r.graph, r.input)
	r.weights, r.gradient = kernel.Floats(r.size), kernel.Floats(r.size)
	r.factors = newFactors(wide, r.weights)
	return r
}

func (r *rig) put(t tensor, a array) {
	t.eachPlane(0, r.count, a.data, func(inLanes, inSamples kernel.Matrix) { kernel.Copy(inLanes, inSamples.T()) })
}

func (r *rig) get(t tensor) []float32 {
	data := make([]float32, r.count*t.size())
	r.unload(data, t)
	return data
}

// plain names the next parameter.
func (r *rig) plain(name string) {
	r.names, r.places = append(r.names, name), append(r.places, func(i int) int { return i })
}

// connected names the next two parameters, where the oracle's weights are [coarse][fine][tap].
func (r *rig) connected(c connection, weight, bias string) {
	r.names, r.places = append(r.names, weight), append(r.places, func(i int) int {
		return c.weightAt(i%c.taps(), i/c.taps()%c.fine.channels, i/c.taps()/c.fine.channels)
	})
	r.plain(bias)
}

// run goes forward and back, and returns the results under the oracle's names.
func (r *rig) run(in arrays, x, outputGradient array) map[string][]float32 {
	for p, name := range r.names {
		for i, weight := range in[name].data {
			r.parameters[p].of(r.weights)[r.places[p](i)] = weight
		}
	}
	r.put(r.input, x)
	r.forward(len(r.layers))
	got := map[string][]float32{"output": r.get(r.output)}
	clear(r.output.data)
	r.put(r.output, outputGradient)
	r.backward()
	got["grad_x"] = r.get(r.input)
	for p, name := range r.names {
		for i := range in[name].data {
			got["grad_"+name] = append(got["grad_"+name], r.parameters[p].of(r.gradient)[r.places[p](i)])
		}
	}
	return got
}

func compare(t *testing.T, got map[string][]float32, want arrays, tolerance float64) {
	t.Helper()
	for name, a := range want {
		fixture.AllNear(t, name, got[name], a.data, tolerance)
	}
}

func TestConvolutionMatchesOracle(t *testing.T) {
	eachOracleCase(t, "conv2d", func(t *testing.T, in, want arrays) {
		c := connect(in["x"].picture(), in["weight"].dims[0], 3, in["stride"].int())
		r := newRig(c.fine, in["x"].dims[0], func(g *graph, x tensor) tensor { return g.convolution(x, c, identity) })
		r.connected(c, "weight", "bias")
		compare(t, r.run(in, in["x"], in["grad_output"]), want, float32Tolerance)
	})
}

func TestTransposedConvolutionMatchesOracle(t *testing.T) {
	eachOracleCase(t, "conv_transpose2d", func(t *testing.T, in, want arrays) {
		c := connect(want["output"].picture(), in["weight"].dims[0], 3, in["stride"].int())
		r := newRig(c.coarse, in["x"].dims[0], func(g *graph, x tensor) tensor { return g.transposedConvolution(x, c, identity) })
		r.connected(c, "weight", "bias")
		compare(t, r.run(in, in["x"], in["grad_output"]), want, float32Tolerance)
	})
}

func TestLayerNormMatchesOracle(t *testing.T) {
	eachOracleCase(t, "layernorm", func(t *testing.T, in, want arrays) {
		r := newRig(vector(in["x"].dims[1]), in["x"].dims[0], (*graph).layerNorm)
		r.plain("weight")
		r.plain("bias")
		// A row far from zero loses digits when it is rounded to float32.
		tolerance := float32Tolerance * float64(max(1, slices.Max(in["x"].data)/50))
		compare(t, r.run(in, in["x"], in["grad_output"]), want, tolerance)
	})
}

func TestGRUMatchesOracle(t *testing.T) {
	eachOracleCase(t, "gru", func(t *testing.T, in, want arrays) {
		state := vector(in["h0"].dims[1])
		var unit *recurrence
		r := newRig(in["x"].sequence(), in["x"].dims[0], func(g *graph, x tensor) tensor {
			unit = g.gru(x, state.channels)
			return unit.output
		})
		r.connected(connect(r.input.shape, 3*state.channels, 1, 1), "weight_ih_l0", "bias_ih_l0")
		r.connected(connect(state, 3*state.channels, 1, 1), "weight_hh_l0", "bias_hh_l0")
		r.put(unit.states.reshaped(state), in["h0"])
		got := r.run(in, in["x"], in["grad_output"])
		got["grad_h0"] = r.get(tensor{shape: state, data: unit.carry})
		compare(t, got, want, float32Tolerance)
	})
}

func attend(in arrays, x, outputGradient array) map[string][]float32 {
	s := x.sequence()
	r := newRig(s, x.dims[0], func(g *graph, x tensor) tensor { return g.attention(x, in["heads"].int(), outputGradient.dims[1]) })
	r.connected(connect(s, 3*s.channels, 1, 1), "in_proj_weight", "in_proj_bias")
	r.connected(connect(s, s.channels, 1, 1), "out_proj_weight", "out_proj_bias")
	return r.run(in, x, outputGradient)
}

// attendCausally asks, for each step, the last query of the sequence that ends there.
func attendCausally(in, want arrays) map[string][]float32 {
	sums := map[string][]float32{}
	for name, a := range want {
		sums[name] = make([]float32, len(a.data))
	}
	count, s := in["x"].dims[0], in["x"].sequence()
	for step := range s.width {
		for name, part := range attend(in, in["x"].steps(0, step+1), in["grad_output"].steps(step, step+1)) {
			first, bySample := map[string]int{"output": step * s.channels, "grad_x": 0}[name]
			for i, x := range part {
				if size := len(part) / count; bySample {
					i = i/size*s.size() + first + i%size
				}
				sums[name][i] += x
			}
		}
	}
	return sums
}

func TestAttentionMatchesOracle(t *testing.T) {
	eachOracleCase(t, "attention", func(t *testing.T, in, want arrays) {
		if in["causal"].int() == 1 {
			compare(t, attendCausally(in, want), want, float32Tolerance)
		} else {
			compare(t, attend(in, in["x"], in["grad_output"]), want, float32Tolerance)
		}
	})
}

func TestStudentTSlopesMatchOracle(t *testing.T) {
	fixture.Oracle(t, "student_t", func(t *testing.T, in, want map[string][]float64, tolerance float64) {
		for i, y := range in["y"] {
			got := logDensitySlopes(distuv.StudentsT{Mu: in["mu"][i], Sigma: in["scale"][i], Nu: in["nu"][i]}, y)
			fixture.AllNear(t, "slopes", got[:], []float64{want["d_mu"][i], want["d_scale"][i], want["d_nu"][i]}, tolerance)
		}
	})
}
