package study

import (
	"fmt"
	"testing"

	"github.com/reprint-reports/reprint/compute/market"
	"github.com/reprint-reports/reprint/internal/project"
	"github.com/reprint-reports/reprint/internal/scaffold"
)

func TestTheMarketIsNamedAsAskedOrAsItsDataSuggest(t *testing.T) {
	at := func(paths ...string) Request { return Request{Data: Source{Paths: paths}} }
	for _, c := range []struct {
		want    string
		request Request
		symbols []market.Symbol
	}{
		{`S&P 500: "E-mini"`, Request{Market: " S&P 500:\n\"E-mini\""}, []market.Symbol{{Name: "ES"}}},
		{"BAC", Request{Options: market.Options{Symbol: "BAC"}}, nil},
		{"NQ", at("es-bars"), []market.Symbol{{Name: "NQH4"}, {Name: "NQM4"}}},
		{"2 instruments", at("us-equities"), []market.Symbol{{Name: "AIG", OfFile: true}, {Name: "IBM", OfFile: true}}},
		{"NQ", at("../nq-databento/2018.csv.gz", "../nq-databento/2019.csv.gz"), nil},
		{"US30", at("bars/US30_*.csv"), nil},
		{unnamed, at("/home/ann/bars_2020.csv"), nil},
		{unnamed, at("NQ.csv", "ES.csv"), nil},
	} {
		d := &scaffold.Draft{Files: map[string]string{marketFile: "name: none\n", project.FileName: "title: none\n"}}
		if err := NameMarket(d, c.request, "Study", &market.Report{Symbols: c.symbols}); err != nil {
			t.Fatal(err)
		}
		if got := d.Files[marketFile]; got != fmt.Sprintf("name: %q\n", c.want) {
			t.Errorf("%+v gives %s, want %s", c.request, got, c.want)
		}
	}
}
