package build_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/reprint-reports/reprint/internal/review"
)

// printing returns a report whose one cell shows the given HTML or Markdown.
func printing(t *testing.T, kind, text string) version {
	t.Helper()
	files := reviewed()
	files["compute/frozen/index/cells/both.json"] = fmt.Sprintf(`{"outputs": [{"kind": %q, "lines": [%s]}]}`, kind, strings.ReplaceAll(fmt.Sprintf("%q", text), `\n`, `","`))
	return mustBuild(t, files)
}

func TestPrintedTablesAreComparedByCell(t *testing.T) {
	const frame = `<table><thead><tr><th><th><th colspan=2>rent<tr><th><th><th>min<th>max<tr><th>city<th>year<th><th></thead>` +
		`<tr><th rowspan=2>Avon<th>2020<td>1<td>2<tr><th>2021<td>3<td>7.5</table>`
	for _, c := range []struct{ kind, text, want string }{
		{"html", frame, "rent / max: 7.5 → 8.5"},
		{"html", "<table><tr><td>" + frame + "<td>beside</table>", "rent / max: 7.5 → 8.5"},
		{"html", `<table><tr><th>Model:<td>OLS<th>AIC:<td>7.5</table>`, "7.5 → 8.5"},
		{"markdown", "Table: Rents\n\n|city|rent|\n|-|-:|\n|Avon|7.5|", "rent: 7.5 → 8.5"},
		{"markdown", "<table>\n<tr><th>city<th>rent\n<tr><td>Avon<td>7.5\n</table>", "rent: 7.5 → 8.5"},
	} {
		changes := review.Compare(printing(t, c.kind, c.text).Side, printing(t, c.kind, strings.Replace(c.text, "7.5", "8.5", 1)).Side)
		if got := asText(t, changes); len(changes.Tables) != 1 || !strings.Contains(got, c.want) {
			t.Errorf("%s lacks %s in:\n%s", c.text, c.want, got)
		}
	}
}

func TestOnlyATintOfACellsStyleReachesThePage(t *testing.T) {
	const table = `<style>#c { background-color: %s }</style><table><tr><td id=c onclick="zzrun()" style="position: zzfixed">1</table>`
	old, now := printing(t, "html", fmt.Sprintf(table, "yellow")), printing(t, "html", fmt.Sprintf(table, "rgba(255, 0, 0, 1)"))
	page := string(old.site["index.html"])
	if !strings.Contains(page, `style="background: #ffff0055">1</td>`) || strings.Contains(page, "zzrun") || strings.Contains(page, "zzfixed") {
		t.Errorf("got %s", page)
	}
	if !review.Compare(old.Side, now.Side).Changed() {
		t.Error("the diff misses a changed tint")
	}
}
