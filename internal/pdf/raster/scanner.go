package raster

import "image"

// samples is how many lines across each row of pixels are tested for crossings.
const samples = 8

// scanner finds how much of each pixel an outline covers. Each cell holds the change from the pixel to its left.
type scanner struct {
	cells       []int32
	stride      int
	spans       [][2]int // of each row, the cells that were touched
	top, bottom int      // the rows that were
	bounds      image.Rectangle
	work        int
}

func newScanner(size image.Point) *scanner {
	return &scanner{cells: make([]int32, (size.X+2)*size.Y), stride: size.X + 2, spans: make([][2]int, size.Y), top: size.Y}
}

func (s *scanner) isSpent() bool { return s.work > mostWork }

func (s *scanner) polygon(points ...point) {
	for i := 0; i < len(points) && !s.isSpent(); i++ {
		s.edge(points[i], points[(i+1)%len(points)])
	}
}

func (s *scanner) edge(from, to point) {
	const step = subpixels / samples
	winding := int32(1)
	if from.y > to.y {
		from, to, winding = to, from, -1
	}
	sampleAt := func(y int64) int64 {
		return (min(max(y, int64(s.bounds.Min.Y)*subpixels), int64(s.bounds.Max.Y)*subpixels) + step/2 - 1) / step
	}
	first, end := sampleAt(from.y), sampleAt(to.y)
	s.work += 1 + 2*int(end-first)
	for i := first; i < end; i++ {
		x := from.x + (to.x-from.x)*(i*step+step/2-from.y)/(to.y-from.y)
		x = min(max(x, int64(s.bounds.Min.X)*subpixels), int64(s.bounds.Max.X)*subpixels)
		row, column, part := int(i/samples), int(x/subpixels), int32(x%subpixels)
		s.cells[row*s.stride+column] += winding * (subpixels - part)
		s.cells[row*s.stride+column+1] += winding * part
		if span := &s.spans[row]; span[1] == 0 {
			*span = [2]int{column, column + 2}
			s.top, s.bottom = min(s.top, row), max(s.bottom, row+1)
		} else {
			*span = [2]int{min(span[0], column), max(span[1], column+2)}
		}
	}
}

// sweep tells how far, up to 255, each pixel is covered, and leaves the scanner empty.
func (s *scanner) sweep(evenOdd bool, cover func(x, y int, amount uint32)) {
	const full = subpixels * samples
	for y := s.top; y < s.bottom; y++ {
		row, sum := s.cells[y*s.stride:], int32(0)
		for x := s.spans[y][0]; x < s.spans[y][1]; x++ {
			if sum, row[x] = sum+row[x], 0; sum == 0 {
				continue
			}
			amount := max(sum, -sum)
			if evenOdd {
				amount = min(amount%(2*full), 2*full-amount%(2*full))
			}
			if x < s.bounds.Max.X {
				cover(x, y, uint32(min(amount, full))*255/full)
			}
		}
		s.work += s.spans[y][1] - s.spans[y][0]
		s.spans[y] = [2]int{}
	}
	s.top, s.bottom = len(s.spans), 0
}
