package project

import (
	"fmt"
	"testing"

	"github.com/reprint-reports/reprint/internal/project/cells"
)

func TestAPageNeedsThoseThatWriteWhatItReads(t *testing.T) {
	for _, c := range []struct{ first, second, want string }{
		{`df.to_csv("../d/x.csv")`, `pd.read_csv("../d/x.csv")`, "[] [a]"},
		{`readRDS("../x.rds")`, "saveRDS(fit,\n  file = '../x.rds')", "[b] []"},
		{`write_csv(clean(d), here("d", "x.csv"))`, `read_csv(here::here("d/x.csv"))`, "[] [a]"},
		{`pickle.dump(m, open("../m.pkl", "wb"))`, `pickle.load(open("../m.pkl", "rb"))`, "[] [a]"},
		{`write.csv(d, "../x.csv")`, "d <- read.csv('../x.csv')\nwrite.csv(d, '../x.csv')", "[] [a]"},
		{`df.to_csv("x.csv")`, `pd.read_csv("x.csv")`, "[] []"}, // each in its own folder
		{`df.to_csv("../x.csv")`, "df.to_csv('../x.csv')\npd.read_csv('../x.csv')", "[] []"},
		{`# df.to_csv("../x.csv")`, `pd.read_csv("../x.csv")`, "[] []"},
		{`writeLines(a); read.csv("../x.csv")`, `read.csv("../x.csv")`, "[] []"},
		{"read.csv('../y.csv')\nwrite.csv(d, '../x.csv')", "read.csv('../x.csv')\nwrite.csv(d, '../y.csv')", "[b] []"},
	} {
		page := func(name, code string) *Step {
			script := &cells.Script{Page: "content/" + name + "/index.md", Dir: "content/" + name, Cells: []cells.Cell{{Code: code}}}
			return &Step{Declared: Declared{Name: name}, Page: &PageCode{Script: script}}
		}
		a, b := page("a", c.first), page("b", c.second)
		new(Project).AddPageSteps([]*Step{a, b})
		if got := fmt.Sprint(Texts(a.Needs), Texts(b.Needs)); got != c.want {
			t.Errorf("%s, then %s: got %s, want %s", c.first, c.second, got, c.want)
		}
	}
}
