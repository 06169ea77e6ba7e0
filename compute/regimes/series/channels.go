package series

import (
	"crypto/sha256"
	"encoding/binary"
	"math"
	"slices"

	"github.com/reprint-reports/reprint/compute/ohlc"
	"github.com/reprint-reports/reprint/compute/parallel"
)

// ChannelNames names the channels, in their order.
var ChannelNames = []string{"return", "range", "body", "volume"}

// Channels returns, for each bar: its log return and its log range, both in basis points; the ratio
// of its body to its range, 0 when flat; and, if there is volume, that volume's trailing z-score.
// All callers share them, and none may change them.
func (s *Series) Channels() [][]float32 { return s.channels()[:s.ChannelCount()] }

// Fingerprint tells apart series whose channels differ.
func (s *Series) Fingerprint() string {
	hash := sha256.New()
	for _, channel := range s.Channels() {
		for piece := range slices.Chunk(channel, 1<<14) {
			_ = binary.Write(hash, binary.LittleEndian, piece) // a hash takes anything
		}
	}
	return string(hash.Sum(nil))
}

func newChannels(bars ohlc.Bars) [][]float32 {
	channels := make([][]float32, channelCount(bars))
	for c := range channels {
		channels[c] = make([]float32, bars.Len())
	}
	return channels
}

func (s *Series) computeChannels() [][]float32 {
	channels := newChannels(s.Bars)
	parallel.Chunks(s.Len(), 1<<14, func(_, first, end int) {
		for i := first; i < end; i++ {
			span := math.Log(s.High[i] / s.Low[i])
			channels[0][i], channels[1][i] = float32(BasisPoints*s.Returns[i]), float32(BasisPoints*span)
			if span > 0 {
				channels[2][i] = float32(math.Log(s.Close[i]/s.Open[i]) / span)
			}
			if s.Volume != nil {
				channels[3][i] = float32(s.VolumeScore(i))
			}
		}
	})
	return channels
}

// ChannelCount is 4, or 3 without volume.
func (s *Series) ChannelCount() int { return channelCount(s.Bars) }

func channelCount(bars ohlc.Bars) int {
	if bars.Volume == nil {
		return len(ChannelNames) - 1
	}
	return len(ChannelNames)
}

// VolumeScore is the z-score of a bar's volume among the last VolumeBars, itself included and
// breaks ignored, and 0 if those are all equal.
func (s *Series) VolumeScore(bar int) float64 {
	recent := s.Volume[max(0, bar+1-s.VolumeBars) : bar+1]
	var sum, squares float64
	for _, volume := range recent {
		excess := s.Volume[bar] - volume // exactly 0 for equal volumes, unlike a running sum
		sum, squares = sum+excess, squares+excess*excess
	}
	if squares == 0 {
		return 0
	}
	return sum / math.Sqrt(float64(len(recent))*squares-sum*sum)
}
