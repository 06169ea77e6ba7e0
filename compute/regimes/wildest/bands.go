package wildest

import "slices"

// band is some hours of like volatility.
type band struct {
	First   int     `json:"first"` // its ranks, with the wildest hour as 1
	Last    int     `json:"last"`
	Range   float64 `json:"range_bp"`  // the mean range of a bar
	Mirror  float64 `json:"mirror_bp"` // with those above the middle of the scale mirrored
	Calmest float64 `json:"calmest"`   // the share of its hours that are in the calmest state
}

// bands divides hours, which come wildest first. The bands double from a quarter of the wildest
// hours' count, so that the rare end shows in detail, until each holds a tenth of all hours.
func (v view) bands(starts, labels []int, wildest int) []band {
	least := max(wildest/4, leastAveraged)
	most := max(len(starts)/10, least)
	var bands []band
	for first := 0; first < len(starts); {
		end := first + min(max(first, least), most)
		if end+(end-first)/2 >= len(starts) {
			end = len(starts)
		}
		hours := starts[first:end]
		calmest := float64(len(inState(hours, labels[first:end], 0))) / float64(len(hours))
		bands = append(bands, band{first + 1, end, v.meanRange(hours, itself), v.meanRange(hours, v.narrowTwin), calmest})
		first = end
	}
	slices.Reverse(bands)
	return bands
}
