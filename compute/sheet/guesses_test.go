package sheet

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/reprint-reports/reprint/compute/table"
)

func wantTables(t *testing.T, wants map[string]string) {
	t.Helper()
	for data, want := range wants {
		wantTable(t, data, Options{}, want)
	}
}

func wantQuestions(t *testing.T, setting string, cells map[string]string) {
	t.Helper()
	for data, cell := range cells {
		wantError(t, data, Options{}, fmt.Sprintf("%q is ambiguous: set `%s`", cell, setting))
	}
}

func TestOnlyNumbersShowTheDecimalMark(t *testing.T) {
	wantTables(t, map[string]string{
		"\"version\";\"kg\"\n\"2.5\";1,125\n\"3.1\";2,375\n": "tn version,kg\n2.5,1.125\n3.1,2.375\n",
		"a;b\n1,234.5;1,125\n":                               "nn a,b\n1234.5,1125\n",
		"a\tb\n12.5\t1,125\n":                                "nn a,b\n12.5,1125\n",
		"a;b\n12.5;1.125\n":                                  "nn a,b\n12.5,1.125\n",
	})
	wantQuestions(t, "decimal", map[string]string{
		"at;kg\n9.30;1,125\n14.15;2,375\n":    "1,125",
		"at\tkg\n9.30\t1,125\n14.15\t2,375\n": "1,125",
		"at;n\n9.30;1.125\n14.15;2.375\n":     "1.125",
		"v;kg\n2.5;1,125\n":                   "1,125",
	})
}

func TestCellsThatOnlyLookLikeNumbers(t *testing.T) {
	wantTables(t, map[string]string{
		"term,m\nx,0.52\n,(0.11)\nz,1.30\n,(0.40)\n":   "tt term,m\nx,0.52\n,(0.11)\nz,1.30\n,(0.40)\n",
		"period,v\n2020.09,1\n2020.10,2\n":             "tn period,v\n2020.09,1\n2020.10,2\n",
		"\"s\",\"n\"\n\"x\",1\nNA,2\n\"NA\",3\n":       "tn s,n\nx,1\n,2\nNA,3\n",
		"s,n\n\"x, y\",1\nNA,2\n":                      "tn s,n\n\"x, y\",1\nNA,2\n",
		"i,p\na,$-\nb,($30.00)\nc, $ -  \nd,$4\n":      "tn i,p\na,0\nb,-30\nc,0\nd,4\n",
		"i,p\nsales,100\ncost,(60)\nprofit,40\n":       "tn i,p\nsales,100\ncost,-60\nprofit,40\n",
		"i,p\na,12.50-\nb,3.00\n":                      "tn i,p\na,-12.5\nb,3\n",
		"a,b\n\"1,2\",\"0,05\"\n\"2,3\",\"11,50\"\n":   "nn a,b\n1.2,0.05\n2.3,11.5\n",
		"a,b\n\"1,200\",1\n\"3,400\",2\n\"5,000\",3\n": "nn a,b\n1200,1\n3400,2\n5000,3\n",
	})
	wantQuestions(t, "types", map[string]string{
		"k,m\nx,0.52\nx se,(0.11)\nz,1.30\nz se,(0.40)\n": "(0.11)",
		"b,se\n0.52,(0.11)\n1.3,(0.40)\n":                 "(0.11)",
		"q,n\n\"1,2\",4\n\"2,3\",5\n1,3\n":                "1,2",
		"p,v\n2020.09,1\n2020.10,2\n2020.11,3\n":          "2020.09",
		"dx,n\n250.00,1\n250.0,2\n401.9,3\n":              "250.0",
		"k,grade\na,5-\nb,3\nc,2-\n":                      "5-",
	})
	wantTable(t, "q,n\n\"1,2\",4\n", Options{Decimal: "comma"}, "nn q,n\n1.2,4\n")
}

func TestNumbersMayBeNames(t *testing.T) {
	const twoRows = "tnnnn column1,2019 m,2019 f,2020 m,2020 f\nA,1,2,3,4\nB,5,6,7,8\n"
	wantTables(t, map[string]string{
		"name,10,20\na,5,7\nb,6,8\n":                               "tnn name,10,20\na,5,7\nb,6,8\n",
		"mg,0.05,0.5\n1,5,7\n2,6,8\n":                              "nnn mg,0.05,0.5\n1,5,7\n2,6,8\n",
		",10,20\na,5,7\nb,6,8\n":                                   "tnn column1,10,20\na,5,7\nb,6,8\n",
		",2019,2019,2020,2020\n,m,f,m,f\nA,1,2,3,4\nB,5,6,7,8\n":   twoRows,
		",2019,,2020,\n,m,f,m,f\nA,1,2,3,4\nB,5,6,7,8\n":           twoRows,
		",m,m,f,f\n,10,20,10,20\nA,1,2,3,4\nB,5,6,7,8\n":           "tnnnn column1,m 10,m 20,f 10,f 20\nA,1,2,3,4\nB,5,6,7,8\n",
		"a,10,20\nb,5,7\na,6,8\n":                                  "tnn column1,column2,column3\na,10,20\nb,5,7\na,6,8\n",
		"Ada,31,1.7\nBob,25,1.8\n":                                 "tnn column1,column2,column3\nAda,31,1.7\nBob,25,1.8\n",
		sheetOf(t, [][]any{{"dose", 0.05, 0.5}, {"a", 1, 2}}, nil): "tnn dose,0.05,0.5\na,1,2\n",
	})
	wantQuestions(t, "header_rows", map[string]string{
		"Ort,10,20\na,5,7\nb,6,8\n":     "Ort, 10, 20",
		"Ada,1990\nBob,1985\nCy,1971\n": "Ada, 1990",
	})
}

func TestRowsWithoutValues(t *testing.T) {
	wantTables(t, map[string]string{
		"v\n1.0\n\"\"\n3.0\n\"\"\n":                              "n v\n1\nNaN\n3\nNaN\n",
		"a,b\n1,1\n,\n3,3\n,\n":                                  "nn a,b\n1,1\n,\n3,3\n",
		"a,b\n1,1\n\n3,3\n":                                      "nn a,b\n1,1\n3,3\n",
		"t,x\ns,m\n1,2\n3,4\n":                                   "nn t,x\n1,2\n3,4\n",
		sheetOf(t, [][]any{{"a", "b"}, {1, 1}, {}, {3, 3}}, nil): "nn a,b\n1,1\n,\n3,3\n",
	})
	wantQuestions(t, "units", map[string]string{"size,n\nM,\n38,3\n40,4\n": "M"})
	_, passed, err := Read("t.csv", []byte("k,n\nA,1\n,\nB,2\n"), Settings{})
	if want := []string{"row 3, as a gap between rows"}; err != nil || !slices.Equal(passed.Notes(), want) {
		t.Errorf("got %q, %v", passed.Notes(), err)
	}
}

func TestSpacesAndRowNames(t *testing.T) {
	wantTables(t, map[string]string{
		"a\tb\nx\t1\t3\ny\t2\t4\n":         "tnn column1,a,b\nx,1,3\ny,2,4\n",
		"\"a\"\n\"1\" 5\n\"2\" 6\n":        "nn column1,a\n1,5\n2,6\n",
		"a  b\n1  2.5\n10 3.5\n":           "nn a,b\n1,2.5\n10,3.5\n",
		"full name\nAda King\nBo Li\n":     "t full name\nAda King\nBo Li\n",
		"net sales\n1 234\n5 678\n":        "n net sales\n1234\n5678\n",
		"dir,n\n\"C:\\a\\\",1\n\"D:\",2\n": "tn dir,n\nC:\\a\\,1\nD:,2\n",
	})
	wantQuestions(t, "split_at_spaces", map[string]string{"room name\nHall 1\nLab 2\n": "Hall 1"})
}

// The files are spelled as R's write.table, write.csv and write.csv2 spell them.
func TestTablesOfRReadBack(t *testing.T) {
	texts := []string{"2.5", "1.10", "a b", "a, b; c", `say "hi"`, `5"`, ""}
	rng := rand.New(rand.NewPCG(12, 0))
	for range 500 {
		separator, escape := string(" \t,;"[rng.IntN(4)]), []string{`\"`, `""`}[rng.IntN(2)]
		want := table.New(table.Column{Name: "column1"}, table.Texts("s", nil), table.Column{Name: "x"})
		text := `"s"` + separator + "\"x\"\n"
		for row := range 2 + rng.IntN(4) {
			s, x := texts[rng.IntN(len(texts)-1+min(row, 1))], float64(rng.IntN(9999))/1000
			quoted, number := `"`+strings.ReplaceAll(s, `"`, escape)+`"`, table.FormatNumber(x)
			if s == "" {
				quoted = "NA"
			}
			if separator == ";" {
				number = strings.Replace(number, ".", ",", 1)
			}
			text += strings.Join([]string{fmt.Sprintf(`"%d"`, row+1), quoted, number}, separator) + "\n"
			c := want.Columns
			c[0].Numbers, c[1].Texts, c[2].Numbers = append(c[0].Numbers, float64(row+1)), append(c[1].Texts, s), append(c[2].Numbers, x)
		}
		if wantTable(t, text, Options{}, spelled(t, want)); t.Failed() {
			return
		}
	}
}

func TestSettingsSettleTheShape(t *testing.T) {
	wantRead(t, "Ort,10,20\na,5,7\n", Settings{HeaderRows: new(1)}, "tnn Ort,10,20\na,5,7\n")
	wantRead(t, "Ort,10,20\na,5,7\n", Settings{HeaderRows: new(0)}, "tnn column1,column2,column3\nOrt,10,20\na,5,7\n")
	wantRead(t, "a,b\nc,d\n", Settings{HeaderRows: new(0)}, "tt column1,column2\na,b\nc,d\n")
	wantRead(t, "k,a,b\n,1,2\nx,5,7\n", Settings{HeaderRows: new(2)}, "tnn k,a 1,b 2\nx,5,7\n")
	wantRefusal(t, "a\n1\n", Settings{HeaderRows: new(-1)}, "`header_rows` must be")
	wantRead(t, "k,n\nA,1\n,\nB,2\n", Settings{EmptyRows: Keep}, "tn k,n\nA,1\n,\nB,2\n")
	wantRead(t, "a,b\n1,1\n,\n3,3\n", Settings{EmptyRows: Drop}, "nn a,b\n1,1\n3,3\n")
	wantRead(t, "room name\nHall 1\n", Settings{SplitAtSpaces: new(true)}, "tn room,name\nHall,1\n")
	wantRead(t, "room name\nHall 1\n", Settings{SplitAtSpaces: new(false)}, "t room name\nHall 1\n")
}
