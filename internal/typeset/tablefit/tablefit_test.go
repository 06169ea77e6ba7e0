package tablefit

import (
	"math/rand/v2"
	"testing"
)

func TestBandsFitAndShowEachColumnOnce(t *testing.T) {
	const width, most = 400, 6
	random := rand.New(rand.NewPCG(1, 2))
	for range 500 {
		columns := make([]Column[int], 1+random.IntN(20))
		for i := range columns {
			least := 1 + random.IntN(width/3)
			columns[i] = Column[int]{Index: i, Least: least, Most: least + random.IntN(width/2)}
		}
		next := 1
		for _, band := range Bands(columns, 1, width, most) {
			used := Spread(band, width)
			for i, c := range band {
				if used += c.Width; c.Width < c.Least || c.Width > c.Most || i == 0 && c.Index != 0 || i > 0 && c.Index != next {
					t.Fatalf("%+v is out of place in %+v", c, band)
				}
				next = max(next, c.Index+1)
			}
			if used > width || used < width-len(band) || len(band) > most { // each column may round down
				t.Fatalf("%+v takes %d with what it leaves", band, used)
			}
		}
		if next != len(columns) {
			t.Fatalf("the bands show %d of %d columns", next, len(columns))
		}
	}
}
