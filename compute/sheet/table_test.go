package sheet

import (
	"strings"
	"testing"

	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/unicode"

	"github.com/reprint-reports/reprint/compute/table"
)

// spelled returns a table as plain CSV, after a letter for each column's kind.
func spelled(t testing.TB, got *table.Table) string {
	var out strings.Builder
	for _, column := range got.Columns {
		out.WriteByte("ntb"[column.Kind])
	}
	out.WriteByte(' ')
	if err := got.WriteCSV(&out); err != nil {
		t.Fatal(err)
	}
	return out.String()
}

func wantTable(t *testing.T, data string, options Options, want string) {
	t.Helper()
	wantRead(t, data, Settings{Options: options}, want)
}

func wantRead(t *testing.T, data string, settings Settings, want string) {
	t.Helper()
	got, _, err := Read("t.csv", []byte(data), settings)
	if err != nil {
		t.Errorf("%.200q: %v", data, err)
	} else if text := spelled(t, got); text != want {
		t.Errorf("%.200q:\ngot  %.300q\nwant %.300q", data, text, want)
	}
}

func wantError(t *testing.T, data string, options Options, part string) {
	t.Helper()
	wantRefusal(t, data, Settings{Options: options}, part)
}

func wantRefusal(t *testing.T, data string, settings Settings, part string) {
	t.Helper()
	if _, _, err := Read("t.csv", []byte(data), settings); err == nil || !strings.Contains(err.Error(), part) {
		t.Errorf("%.80q: got the error %v, want one with %q", data, err, part)
	}
}

const (
	header = "city,code,rent,day,coast\n"
	body   = "Zürich,007,2150.5,2020-03-04,false\nPorto,120,-760,2020-03-15,true\n"
	clean  = "ttntb " + header + body
)

func TestWaysOfSaving(t *testing.T) {
	utf16, _ := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(header + body)
	for _, data := range []string{
		header + body,
		utf16,
		"\ufeff" + strings.ReplaceAll(header+body, "\n", "\r\n"),
		strings.TrimSpace(strings.ReplaceAll(header+body, "\n", "\r")),
		strings.ReplaceAll(header+body, ",", "\t"),
		strings.ReplaceAll(header+body, ",", " , "),
		strings.ReplaceAll(header+body, "\n", ",\n,,,,,\n  \n"),
		strings.ReplaceAll(header+body, "ü", "u\u0308"),
		"```csv\n" + header + body + "```\n",
		"sep=;\n" + strings.ReplaceAll(header+body, ",", ";"),
		"Rents, by city\n\nExported,2024-01-31\nRows,2\n" + header + body,
		"# one, two, three, four, five, six\n" + header + body + "# end\n",
		"Place,,Survey,,\n" + header + ",,(EUR),,\n" + body,
		header + body + "Total,,1390.5,,\n",
		header + body + "\nSource: a survey\n",
		header + strings.Replace(body, "\n", "\n"+header, 1),
		"city;code;rent;day;coast\nZürich;007;2.150,50 €;04.03.2020;FALSE\nPorto;120;−760,00 €;15.03.2020;TRUE\n",
		header + `"Zürich","007","$2,150.50","3/4/20",False` + "\n" + `"Porto", "120", "($760)", "3/15/20" ,True`,
		header + "Zürich,007,2'150.5,4 Mar 2020,false\nPorto,120,７６０-,\"Sunday, March 15th, 2020\",true\n",
		header + "Zürich,007,2.1505E+03,2020/03/04 00:00,false\nPorto,120,-760.,2020/3/15 12:00 AM,true\n",
	} {
		wantTable(t, data, Options{}, clean)
	}
	legacy, _ := charmap.Windows1252.NewEncoder().String(header + body)
	wantError(t, legacy, Options{}, "t.csv:2: the text is not UTF-8")
	wantTable(t, legacy, Options{Encoding: "windows-1252"}, clean)
	wantError(t, utf16[2:], Options{}, "`encoding`")
	wantTable(t, utf16[2:], Options{Encoding: "utf-16le"}, clean)
}

func TestNoRowIsLostOrChanged(t *testing.T) {
	for data, kinds := range map[string]string{
		"name,role\nAda,author\nBob,editor\n":                      "tt",
		"name\nAda\nBob\n":                                         "t",
		"country,2019,2020\nPeru,1.5,2\nChad,3,4\n":                "tnn",
		"name,score\nAda,absent\nBob,3\nCy,4\nDi,5\n":              "tt",
		"name,a,b\nAda,,\nBob,1,2\nCy,3,4\n":                       "tnn",
		"a,b,c,d\n1,,,\n1,2,3,4\n5,6,7,8\n":                        "nnnn",
		"a,b\n1,2\n3,4\nx,\n5,6\n":                                 "tn",
		"firm,sales\nShell,3\nTotal,4\n":                           "tn",
		"firm,sales\nShell,3\nEni,\n":                              "tn",
		"dose,n\n1,3\n2,4\n3,5\nplacebo,\n":                        "tn",
		"id,version\n12345678901234567890123,1.2.10\n":             "tt",
		"code,price,share\nNA,$5,5%\nDE,€6,6\n":                    "ttt",
		"a,b\n148.855,1\n148.861,2\n":                              "nn",
		"a,b\n\"two\nlines, \"\"quoted\"\"\",1\nx; y; z,2\n":       "tn",
		"tags,n\na;b,1\nc;d,2\n":                                   "tn",
		"at\n2020-03-04T09:30:00.25-05:00\n2020-03-04T00:00:00Z\n": "t",
		"a,b\n": "nn",
	} {
		wantTable(t, data, Options{}, kinds+" "+data)
	}
}

func TestShapes(t *testing.T) {
	for data, want := range map[string]string{
		"1.5,7\n2.5,3\n":                        "nn column1,column2\n1.5,7\n2.5,3\n",
		",x\n0,5\n1,6\n":                        "nn column1,x\n0,5\n1,6\n",
		",x,x\n,mean,max\ng,,\nA,2,3\nB,4,5\n":  "tnn g,mean,max\nA,2,3\nB,4,5\n",
		"x\n1,5\n2,25\n":                        "n x\n1.5\n2.25\n",
		"Title\n\nx\n1\n2\n":                    "n x\n1\n2\n",
		"Source,ONS\nRows,2\n\na,b\n1,2\n3,4\n": "nn a,b\n1,2\n3,4\n",
		"a,,b\n1,,n/a\n2,,#DIV/0!\n3,,4\n":      "nn a,b\n1,\n2,\n3,4\n",
		"a,b,c\n1,2\n3,4,x\n5,6\n":              "nnt a,b,c\n1,2,\n3,4,x\n5,6,\n",
		"a;b\n1.234;0,5\n":                      "nn a,b\n1234,0.5\n",
		"size,n\n5\" nail,1\n\"Big\" one,2\n":   "tn size,n\n\"5\"\" nail\",1\n\"\"\"Big\"\" one\",2\n",
		"Price,Low,Low,Open\nTicker,A,B,A\nDate,,,\n2020-01-02,1,2,3\n2020-01-03,4,5,6\n": "tnnn Date,Low A,Low B,Open\n2020-01-02,1,2,3\n2020-01-03,4,5,6\n",
	} {
		wantTable(t, data, Options{}, want)
	}
}

func TestAmbiguityNamesItsSetting(t *testing.T) {
	const dates, numbers = "day\n01/01/2020\n03/04/2020\n", "a;b\n1;148.855\n"
	wantError(t, dates, Options{}, "t.csv:3: column \"day\": \"03/04/2020\" is ambiguous: set `dates` to dmy if it means 3 April, or to mdy if it means 4 March")
	wantTable(t, dates, Options{Dates: "dmy"}, "t day\n2020-01-01\n2020-04-03\n")
	wantTable(t, dates, Options{Dates: "mdy"}, "t day\n2020-01-01\n2020-03-04\n")
	wantError(t, numbers, Options{}, "t.csv:2: column \"b\": \"148.855\" is ambiguous: set `decimal`")
	wantTable(t, numbers, Options{Decimal: "point"}, "nn a,b\n1,148.855\n")
	wantTable(t, numbers, Options{Decimal: "comma"}, "nn a,b\n1,148855\n")
}

func TestFaults(t *testing.T) {
	for data, message := range map[string]string{
		"":                                     "t.csv: no table: the file is empty",
		"a,a\n1,2\n":                           `t.csv:1: two columns are named "a"`,
		"a,b\n1,2\n3,4,5\n6,7\n":               "t.csv:3: the row has 3 cells",
		"a,b\n1,2,3\n4,5,6\n":                  "t.csv:2: the row has 3 cells",
		"a,b,c\n1,2,3\n4,5,6\n7,8":             "t.csv:4: the row is cut short",
		"a,b\n\"x\ny\",2\n\"z,3\n":             "t.csv:4: a quote is never closed",
		officeMagic + "\xa1\xb1\x1a":           "save it as .xlsx",
		"a\n" + strings.Repeat("x", 2*maxLine): "t.csv:2: the row is longer than the limit",
	} {
		wantError(t, data, Options{}, message)
	}
	wantError(t, header, Options{Dates: "ydm"}, "dmy, mdy or ymd")
	wantError(t, header, Options{Decimal: "dot"}, "point or comma")
	wantError(t, header, Options{Encoding: "runes"}, `not "runes"`)
}
