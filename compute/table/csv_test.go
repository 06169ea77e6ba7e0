package table

import (
	"bytes"
	"math"
	"math/rand/v2"
	"testing"
)

func TestInfer(t *testing.T) {
	for want, cases := range map[Kind][][]string{
		Number: {{"1", "", "NA", "-2.5e-8"}, {"0", "0.5"}},
		Text:   {{"007", "8"}, {"12345678901234567891"}, {"1_000"}, {"0x10"}, {"1", "one"}},
		Bool:   {{"TRUE", "False", ""}},
	} {
		for _, cells := range cases {
			if got := Infer("x", cells).Kind; got != want {
				t.Errorf("%q is of kind %d, want %d", cells, got, want)
			}
		}
	}
}

func TestCSVReadsBackExactly(t *testing.T) {
	random := rand.New(rand.NewPCG(7, 8))
	for range 100 {
		numbers, texts := []float64{math.NaN()}, []string{"a, \"b\"\nc"}
		for range random.IntN(20) {
			numbers = append(numbers, random.NormFloat64()*math.Pow10(random.IntN(60)-30))
			texts = append(texts, []string{"", " x", "007"}[random.IntN(3)])
		}
		written := New([]Column{Numbers("n", numbers), Texts("t", texts)}[:1+random.IntN(2)]...)
		var file bytes.Buffer
		if err := written.WriteCSV(&file); err != nil {
			t.Fatal(err)
		}
		read, err := ParseCSV(file.Bytes())
		if err != nil || read.Len() != written.Len() {
			t.Fatalf("cannot read back (%v):\n%s", err, &file)
		}
		for i, column := range written.Columns {
			for row := range column.Len() {
				if got := read.Columns[i]; got.Kind != column.Kind || got.Cell(row) != column.Cell(row) {
					t.Fatalf("%q came back as %q", column.Cell(row), got.Cell(row))
				}
			}
		}
	}
}

func TestColumnIgnoresCaseAndSpacesUnlessAmbiguous(t *testing.T) {
	rents := New(Texts("Rent EUR", nil), Texts("Size", nil), Texts("SIZE", nil))
	for name, want := range map[string]string{"rent_eur": "Rent EUR", "SIZE": "SIZE", "size": "", "rent": ""} {
		if got, _ := rents.Column(name); got.Name != want {
			t.Errorf("%s is %q, want %q", name, got.Name, want)
		}
	}
}

func TestCodesInAStepsTableStayText(t *testing.T) {
	for data, want := range map[string]Kind{
		"v,n\n3.9,1\n3.10,2\n":                     Text,
		"code,n\n1.10,1\n":                         Text,
		"v,n\n\"1.10\",1\n\"2.20\",2\n":            Text,
		"\ufeff\"v\",\"n\"\n\"1.10\",1\n\"2\",2\n": Text,
		"\"v\",\"n\"\n\"4\",1\n\"6\",2\n":          Number, // a factor of R's, which loses nothing
		"\"v\",\"n\"\n\"1.10\",\"1\"\n":            Number, // everything is in quotes
		"v,n\n1.10,\"a\nb\"\n2.20,c\n":             Number,
		"v,n\n0.120,1\n1.20,2\n12.0,3\n":           Number,
		"id,n\n1.0,1\n,2\n":                        Number,
	} {
		if got, err := ParseCSV([]byte(data)); err != nil || got.Columns[0].Kind != want {
			t.Errorf("%q gives %v, %v; want the kind %d", data, got, err, want)
		}
	}
}
