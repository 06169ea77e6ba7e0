package cells_test

import (
	"encoding/json"
	"fmt"
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/reprint-reports/reprint/internal/project/cells"
)

func TestHeaders(t *testing.T) {
	for header, want := range map[string]string{
		``:                                    `{}`,
		` setup, include=FALSE`:               `{"include":false,"label":"setup"}`,
		`, echo = F, fig.width=6.5,`:          `{"echo":false,"fig.width":6.5}`,
		` 'a b', fig.cap='It\'s, "so"'`:       `{"fig.cap":"It's, \"so\"","label":"a b"}`,
		` label="x", fig.cap=c("a", "b, c")`:  `{"fig.cap":["a","b, c"],"label":"x"}`,
		` eval=nrow(x[, 1]) == 2, echo=-1:-2`: `{"echo":{"!expr":"-1:-2"},"eval":{"!expr":"nrow(x[, 1]) == 2"}}`,
		` fig.cap=paste("a", "b")`:            `{"fig.cap":{"!expr":"paste(\"a\", \"b\")"}}`,
		` comment="a" %p% "b"`:                `{"comment":{"!expr":"\"a\" %p% \"b\""}}`,
	} {
		options, err := cells.ParseHeader(header)
		if got, _ := json.Marshal(options); err != nil || string(got) != want {
			t.Errorf("{r%s} gives %s, %v; want %s", header, got, err, want)
		}
	}
	if _, err := cells.ParseHeader("a, b"); err == nil {
		t.Error("two labels were taken")
	}
}

func TestAnOptionHidesItsDefaultInEitherSpelling(t *testing.T) {
	options := cells.Options{"fig.width": cells.Literal(3.0)}.Over(cells.Options{"fig-width": cells.Literal(7.0), "echo": cells.Literal(false)})
	if options.Number("fig-width", 0) != 3 || options.Bool("echo", true) || len(options) != 2 {
		t.Errorf("got %s", options)
	}
}

func TestNoCellRenamesAnother(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	pieces := []string{"plot(x)", "Plot(X)", "plot( x )", "", "表", "con", "inline", "a/../b", strings.Repeat("long ", 30)}
	var all []cells.Cell
	for _, first := range pieces {
		for i, second := range pieces {
			all = append(all, cells.Cell{Code: fmt.Sprint(first, "\n", second), Inline: i%2 == 0})
		}
		if first != "" {
			all = append(all, cells.Cell{Code: "labelled", Options: cells.Options{"label": cells.Literal(first)}})
		}
	}
	for range 50 {
		var namer cells.Namer
		taken := map[string]bool{}
		for _, i := range random.Perm(len(all))[:random.IntN(len(all))] {
			name := namer.Name(all[i])
			if alone := new(cells.Namer).Name(all[i]); name != alone || taken[name] {
				t.Fatalf("%q is %s among others, and %s alone", all[i].Code, name, alone)
			}
			if name == "con" || name == "inline" || len(name) > 64 || strings.Trim(name, "abcdefghijklmnopqrstuvwxyz0123456789_-") != "" {
				t.Fatalf("%q is no name for a file", name)
			}
			taken[name] = true
		}
	}
}
