package gasf

// Gather returns a series of its own that holds the given windows back to back, and their starts in it.
// Windows that overlap or repeat then share no value, so each counts in full and can be changed alone.
func (s Series) Gather(starts []int) (Series, []int) {
	span, gathered := s.Points*s.pool(), make([]int, len(starts))
	channels := make([][]float32, len(s.Channels))
	for c, values := range s.Channels {
		channels[c] = make([]float32, span*len(starts))
		for i, start := range starts {
			gathered[i] = i * span
			copy(channels[c][gathered[i]:], values[start:start+span])
		}
	}
	s.Channels = channels
	return s, gathered
}
