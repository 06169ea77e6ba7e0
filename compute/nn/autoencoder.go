package nn

import "github.com/reprint-reports/reprint/compute/kernel"

// CodeSize is how many numbers an autoencoder keeps of a picture.
const CodeSize = 128

// An Autoencoder compresses square pictures. It subtracts each channel's mean,
// halves the picture three times by 3 x 3 convolutions to 16, 32 and 64
// channels, maps that to the code, and mirrors it all on the way back. Its loss
// is the mean squared error of a pixel.
type Autoencoder struct{ *network }

// NewAutoencoder returns an untrained autoencoder for pictures of size x size pixels.
func NewAutoencoder(channels, size int, seed uint64) (*Autoencoder, error) {
	if err := firstBroken(between("the number of channels", channels, 1, 32), between("the size of a picture", size, 2, 128)); err != nil {
		return nil, err
	}
	return newAutoencoder(shape{size, size, channels}, bfloat16(channels), seed), nil
}

func newAutoencoder(picture shape, f format, seed uint64) *Autoencoder {
	return &Autoencoder{newNetwork(architecture{input: picture, format: f, layers: autoencode, loss: squaredError}, seed)}
}

func autoencode(g *graph, x tensor) tensor {
	x = g.centre(x.shape)
	var levels [3]connection
	for i := range levels {
		levels[i] = connect(x.shape, 16<<i, 3, 2)
		x = g.convolution(x, levels[i], relu)
	}
	smallest := x.shape
	g.code = g.linear(x.reshaped(vector(smallest.size())), CodeSize, identity)
	g.encoder = len(g.layers)
	x = g.linear(g.code, smallest.size(), relu).reshaped(smallest)
	x = g.transposedConvolution(x, levels[2], relu)
	x = g.transposedConvolution(x, levels[1], relu)
	return g.redraw(x, levels[0])
}

// means returns the numbers that centre subtracts.
func (a *Autoencoder) means() []float32 { return a.parameters[0].of(a.weights)[:a.input.channels] }

// Train takes the channels' means from an even spread of the training pictures,
// trains, and keeps the weights that did best on the validation set.
func (a *Autoencoder) Train(run Run) (History, error) {
	count := min(run.Training.Count, 2048)
	picture, area := make([]float32, a.input.size()), a.input.positions()
	share := make([]float32, area)
	for i := range share {
		share[i] = 1 / float32(count*area)
	}
	means := a.means()
	clear(means)
	for i := range count {
		run.Training.Fill(i*run.Training.Count/count, picture)
		for c := range means {
			means[c] += kernel.Dot(share, picture[c*area:])
		}
	}
	return a.network.Train(run)
}

// Encode returns a row of CodeSize numbers for each picture.
func (a *Autoencoder) Encode(pictures Samples) kernel.Matrix {
	codes := kernel.NewMatrix(pictures.Count, CodeSize)
	a.eachBlock(pictures, func(w *worker, first int) {
		w.forward(w.encoder)
		w.unload(codes.Data[first*codes.Stride:], w.code)
	})
	return codes
}

// Reconstruct returns a row for each picture: what comes back from its code, as [channel][row][column].
func (a *Autoencoder) Reconstruct(pictures Samples) kernel.Matrix {
	copies := kernel.NewMatrix(pictures.Count, a.input.size())
	a.eachBlock(pictures, func(w *worker, first int) {
		w.forward(len(w.layers))
		w.input.eachStretch(func(position, size int) { w.copies(w.input.data[w.input.offset(position, 0):][:size], position) })
		w.unload(copies.Data[first*copies.Stride:], w.input)
	})
	return copies
}
