package site_test

import (
	"fmt"
	"image"
	"math/rand/v2"
	"regexp"
	"strconv"
	"strings"
	"testing"
)

func integersIn(text string) (integers []int) {
	for _, digits := range regexp.MustCompile(`\d+`).FindAllString(text, -1) {
		integer, _ := strconv.Atoi(digits)
		integers = append(integers, integer)
	}
	return integers
}

// hullsOf returns a rectangle around each piece of a path, with the path's two ends.
func hullsOf(path string) (hulls []image.Rectangle, start, end image.Point) {
	for _, piece := range regexp.MustCompile(`[MHC][\d ]+`).FindAllString(path, -1) {
		from, numbers := end, integersIn(piece)
		if piece[0] == 'H' {
			numbers = append(numbers, from.Y)
		}
		end = image.Pt(numbers[len(numbers)-2], numbers[len(numbers)-1])
		if piece[0] == 'M' {
			start = end
			continue
		}
		const clearance = 3
		hulls = append(hulls, image.Rect(from.X, min(from.Y, end.Y)-clearance, end.X, max(from.Y, end.Y)+clearance))
	}
	return hulls, start, end
}

// reach[a][b] says whether step a needs step b, at any remove.
type reach [mostSteps][mostSteps]bool

const mostSteps = 16

func (r *reach) close() {
	for a := range r {
		for via := a - 1; via >= 0; via-- {
			for b := range via {
				r[a][b] = r[a][b] || r[a][via] && r[via][b]
			}
		}
	}
}

func TestTheGraphShowsTheTrueNeedsAndNoArrowRunsBehindABox(t *testing.T) {
	random := rand.New(rand.NewPCG(16, 1))
	for range 40 {
		var needed, drawn reach
		settings := "steps:\n"
		for step := range 2 + random.IntN(mostSteps-1) {
			var needs []string
			for need := range step {
				if needed[step][need] = random.IntN(4) == 0; needed[step][need] {
					needs = append(needs, fmt.Sprint("s", need))
				}
			}
			settings += fmt.Sprintf("  s%d: {run: x, needs: [%s]}\n", step, strings.Join(needs, ", "))
		}
		page := string(render(t, files{"reprint.yaml": settings, "content/index.md": "A"})["provenance.html"])

		boxes := map[int]image.Rectangle{}
		for _, markup := range regexp.MustCompile(`#source-s\d+"><rect [^>]*`).FindAllString(page, -1) {
			n := integersIn(markup)
			boxes[n[0]] = image.Rect(n[1], n[2], n[1]+n[3], n[2]+n[4])
		}
		for _, path := range regexp.MustCompile(`(?m)^<path d="M.*`).FindAllString(page, -1) {
			hulls, start, end := hullsOf(path)
			var from, to int
			for step, box := range boxes {
				if start.Sub(image.Pt(1, 0)).In(box) {
					from = step
				}
				if end.In(box) {
					to = step
				}
				for _, hull := range hulls {
					if hull.Overlaps(box) {
						t.Fatalf("%s runs behind s%d in\n%s", path, step, settings)
					}
				}
			}
			drawn[to][from] = true
		}
		needed.close()
		drawn.close()
		if drawn != needed {
			t.Fatalf("the arrows say otherwise than\n%s", settings)
		}
	}
}
