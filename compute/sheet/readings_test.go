package sheet

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/reprint-reports/reprint/compute/table"
)

func TestCodesStayAsWritten(t *testing.T) {
	for data, kinds := range map[string]string{
		"code,n\n1.10,1\n1.1,2\n1.9,3\n":                      "tn",
		"App version,n\n20.04,1\n20.10,2\n":                   "tn",
		"host,n\n192.168.100.200,1\n10.100.200.150,2\n":       "tn",
		"part,n\n1234-5-6,1\n2210-1-12,2\n":                   "tn",
		"tag,n\n10.11.12,1\n10.2.3,2\n":                       "tn",
		"score,n\n12/3/7,1\n10/1/4,2\n":                       "tn",
		"share,n\n5%,1\n0.5,2\n":                              "tn",
		"id,n\n1234567890123456789,1\n7,2\n":                  "tn",
		"id,n\n12345678901234567000,1\n10000000000000000,2\n": "nn",
	} {
		wantTable(t, data, Options{}, kinds+" "+data)
	}
	wantTable(t, "\"v\",\"n\"\n\"1.10\",1\n\"2.20\",2\n", Options{}, "tn v,n\n1.10,1\n2.20,2\n")
}

func TestOrdinaryNumbersAreReadWithoutAQuestion(t *testing.T) {
	for data, want := range map[string]string{
		"city,pop\nA,\"12,500\"\nB,\"3,200\"\nC,1500\n": "tn city,pop\nA,12500\nB,3200\nC,1500\n",
		"price\n1.50\n1.75\n10.00\n":                    "n price\n1.5\n1.75\n10\n",
		"price\n12.50\n3.2\n7\n":                        "n price\n12.5\n3.2\n7\n",
		"p\n0.5\n0.10\n":                                "n p\n0.5\n0.1\n",
		"\"a\",\"b\"\n\"1.10\",\"2\"\n":                 "nn a,b\n1.1,2\n",
		"id,x\n1.0,1e3\n2.0,1E+05\n":                    "nn id,x\n1,1000\n2,100000\n",
		"land,gdp\nA,..\nB,9\nC,:\n":                    "tn land,gdp\nA,\nB,9\nC,\n",
		"a;b\nx;12,5 %\ny;(3%)\nz;0\n":                  "tn a,b\nx,0.125\ny,-0.03\nz,0\n",
	} {
		wantTable(t, data, Options{}, want)
	}
}

func TestTwoReadingsNameTheCellAndTheSetting(t *testing.T) {
	for data, message := range map[string]string{
		"v\n3.9\n3.10\n3.11\n":             "t.csv:3: column \"v\": \"3.10\" is ambiguous: set `types` to {v: text} if it means a code or a version, or to {v: number} if it means 3.1",
		"well\n1E5\n2E3\n":                 "t.csv:2: column \"well\": \"1E5\" is ambiguous: set `types`",
		"contact\n+441632960001\n":         "\"+441632960001\" is ambiguous: set `types`",
		"a;b\n1.234;1\n5678;2\n":           "\"1.234\" is ambiguous: set `decimal`",
		"day\n24/03/04\n":                  "set `dates` to dmy if it means 24 March 2004, or to ymd if it means 4 March 2024",
		"day\n24.03.04\n24.03.05\n":        "or to ymd if it means 4 March 2024",
		"day\n12/30/68\n01/02/69\n":        "\"12/30/68\" is ambiguous: set `first_year` to 1930 if it means the year 1968, or to 1969 if it means 2068",
		"a,b\nlow,high\n1,2\n3,4\n":        "t.csv:2: \"low, high\" is ambiguous: set `units` to drop",
		"a,n\nTotal,3\nA,1\nB,2\n":         "t.csv:2: \"Total, 3\" is ambiguous: set `totals` to drop",
		"a,n\nA,1\nB,2\nTotal,90\n":        "t.csv:4: \"Total, 90\" is ambiguous: set `totals`",
		"a,n,m\nA,1,4\nB,2,8\nTotal,3,6\n": "set `totals`",
	} {
		wantError(t, data, Options{}, message)
	}
}

func TestSettingsSettleWhatIsAmbiguous(t *testing.T) {
	typed := func(t Type) Settings { return Settings{Types: map[string]Type{"my_v": t}} }
	wantRead(t, "My V\n3.9\n3.10\n", typed(TextType), "t My V\n3.9\n3.10\n")
	wantRead(t, "My V\n3.9\n3.10\n007\n1234567890123456789\n", typed(NumberType), "n My V\n3.9\n3.1\n7\n1234567890123456789\n")
	wantRead(t, "My V\n03/04/2020\n", typed(TextType), "t My V\n03/04/2020\n")
	wantRead(t, "My V\n20200304\n", typed(DateType), "t My V\n2020-03-04\n")
	wantRefusal(t, "My V\n1\n2\n<5\n4\n", typed(NumberType), `t.csv:4: column "My V": "<5" is not a number`)
	wantRefusal(t, "v\n1\n", typed(TextType), "`types` names \"my_v\", but the columns are \"v\"")
	wantTable(t, "day\n12/30/68\n01/02/29\n", Options{FirstYear: 1930}, "t day\n1968-12-30\n2029-01-02\n")
	wantTable(t, "day\n04.03.20\n05.03.20\n", Options{}, "t day\n2020-03-04\n2020-03-05\n")
	wantTable(t, "day\n99/03/04\n01/02/03\n", Options{}, "t day\n1999-03-04\n2001-02-03\n")
	wantRead(t, "a,b\nlow,high\n1,2\n3,4\n", Settings{Units: Drop}, "nn a,b\n1,2\n3,4\n")
	wantRead(t, "a,b\nkg,m\n1,2\n3,4\n", Settings{Units: Keep}, "tt a,b\nkg,m\n1,2\n3,4\n")
	wantRead(t, "a,n\nTotal,3\nA,1\nSubtotal,1\nB,2\n", Settings{Totals: Drop}, "tn a,n\nA,1\nB,2\n")
	wantRead(t, "a,n\nA,1\nB,2\nTotal,3\n", Settings{Totals: Keep}, "tn a,n\nA,1\nB,2\nTotal,3\n")
}

func TestRowsOfDataStay(t *testing.T) {
	for data, kinds := range map[string]string{
		"lead,zinc\n<0.5,<1\n2,9\n3,100\n4,20\n":                    "tt",
		"dose,response\ncontrol,n.d.\n1,9\n2,100\n4,20\n":           "tt",
		"age,deaths\nunder 1,\n1,9\n2,100\n4,20\n":                  "tn",
		"dose,n\n1,3\n2,4\n3,5\nnot stated,\n":                      "tn",
		"company,revenue,staff\nShell,10,5\nBP,20,5\nTotal,25,10\n": "tnn",
		"sex,n\nF,1\nM,2\nTotal,3\nF,4\nM,5\nTotal,9\n":             "tn",
	} {
		wantTable(t, data, Options{}, kinds+" "+data)
	}
}

func TestWhatIsPassedOverIsListed(t *testing.T) {
	const data = "Survey of 2020\n\nregion,share\n,%\nA,33.3\nB,33.3\nregion,share\nC,33.3\nTotal,100\n\nSource: invented\n"
	wantTable(t, data, Options{}, "tn region,share\nA,33.3\nB,33.3\nC,33.3\n")
	_, passed, err := Read("t.csv", []byte(data), Settings{})
	want := []string{
		"row 1, as a title: Survey of 2020", "row 4, as units or names: %", "row 7, as the header again: region, share",
		"row 9, as a total: Total, 100", "row 11, as a note: Source: invented",
	}
	if got := passed.Notes(); err != nil || !slices.Equal(got, want) {
		t.Errorf("got %q, %v", got, err)
	}
}

func TestEveryRowIsReadOrListed(t *testing.T) {
	cells := []string{"1", "2", "3", "7", "<5", "kg", "Total", "a note: here", "x", "2020-01-02", "# x", ""}
	rng := rand.New(rand.NewPCG(8, 0))
	for range 1000 {
		text, rows := "left,right\n", 1
		for range 1 + rng.IntN(7) {
			text, rows = text+cells[rng.IntN(len(cells)-1)]+","+cells[rng.IntN(1+rng.IntN(len(cells)))]+"\n", rows+1
		}
		got, passed, err := Read("t.csv", []byte(text), Settings{})
		if err == nil && got.Len()+len(passed)+1 != rows {
			t.Fatalf("%q gives %d rows, and passes over %v", text, got.Len(), passed)
		}
	}
}

func TestSpelledColumnsReadBack(t *testing.T) {
	rng := rand.New(rand.NewPCG(9, 0))
	for range 200 {
		order := rng.IntN(3)
		text, want := "code;share;cost;day\n", table.New(table.Texts("code", nil), table.Column{Name: "share"}, table.Column{Name: "cost"}, table.Texts("day", nil))
		for range 1 + rng.IntN(12) {
			tenths, cents, day := rng.IntN(2000)-500, rng.IntN(99999), time.Date(1950, 1, 1+rng.IntN(36000), 0, 0, 0, 0, time.UTC)
			code, share, cost := fmt.Sprintf("%d.%d", rng.IntN(9), rng.IntN(30)), fmt.Sprintf("%.1f%%", float64(tenths)/10), fmt.Sprintf("€%.2f", float64(cents)/100)
			text += strings.Join([]string{code, share, cost, day.Format([]string{"02/01/06", "01/02/06", "06/01/02"}[order])}, ";") + "\n"
			c := want.Columns
			c[0].Texts, c[3].Texts = append(c[0].Texts, code), append(c[3].Texts, day.Format(time.DateOnly))
			c[1].Numbers, c[1].Spellings = append(c[1].Numbers, float64(tenths)/1000), append(c[1].Spellings, share)
			c[2].Numbers, c[2].Spellings = append(c[2].Numbers, float64(cents)/100), append(c[2].Spellings, cost)
		}
		settings := Settings{Options: Options{Dates: []string{"dmy", "mdy", "ymd"}[order], FirstYear: 1950}, Types: map[string]Type{"code": TextType}}
		got, _, err := Read("t.csv", []byte(text), settings)
		if err != nil || fmt.Sprint(got) != fmt.Sprint(want) {
			t.Fatalf("%s gives %v (%v), want %v", strconv.Quote(text), got, err, want)
		}
	}
}
