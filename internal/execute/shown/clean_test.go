package shown

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"
)

func testWriter(t *testing.T) *Writer {
	t.Setenv("HOME", "/home/ada")
	t.Setenv("TMPDIR", "/tmp")
	const project, scratch = "/home/ada/rents", "/home/ada/rents/.reprint/work/a-XYZ"
	return NewWriter(t.TempDir(), Places(scratch+"/mirror"+project, project, scratch, []string{"/opt/envs/sci/bin/python"})...)
}

func TestWhatIsOnlyThisRunsIsTakenOut(t *testing.T) {
	w := testWriter(t)
	for printed, want := range map[string]string{
		"'/home/ada/rents/.reprint/work/a-XYZ/mirror/home/ada/rents/data/a.csv'":     "'./data/a.csv'",
		"/home/ada/rents:/home/ada/rents /home/ada/notes":                            ".:. ~/notes",
		"/opt/envs/sci/lib/python3.12/site-packages/pandas/core/frame.py:4: Warning": "pandas/core/frame.py:4: Warning",
		"/opt/envs/sci/lib/R/library/readr/extdata/a.csv":                            "<environment>/lib/R/library/readr/extdata/a.csv",
		"/tmp/ipykernel_4021/1893456.py:3: UserWarning":                              "<cell>:3: UserWarning",
		"/tmp/RtmpAb12Cd/file5f3a2b1c9d.csv":                                         "<temporary>/file.csv",
		"<__main__.Fit object at 0x7f3a2b1c9d10>":                                    "<__main__.Fit object>",
		"<environment: 0x55d0c8a1b2c8> &lt;bytecode: 0x1b2c3d8&gt;":                  "<environment: 0x…> &lt;bytecode: 0x…&gt;",
		"\x1b[31mred\x1b[0m \x1b]8;;http://a\x07link\x1b]8;;\x07":                    "red link",
		"a: 100%|##| 3/3 [00:01<00:00, 12.5it/s]  \n7it [01:02, 8.1s/it, loss=2]":    "a: 100%|##| 3/3\n7it, loss=2",
		" 10%|#\r100%|##\nab\bc\r\n":                                                 "100%|##\nac\n",
	} {
		if got := w.Clean(printed); got != want {
			t.Errorf("%q gives %q, not %q", printed, got, want)
		}
	}
}

func TestResultsStayAsTheyWerePrinted(t *testing.T) {
	w := testWriter(t)
	for _, printed := range []string{
		"0xDEADBEEF 0x00ff00 starts at 0x10", "https://example.org/home/ada/a", "/home/adam/a", "/tmp/a.csv", "a\tb",
		"Date: " + time.Now().UTC().Format(time.DateOnly) + " Time: 10:00:00", "Model: OLS Date: Mon, 01 Jan 2001 Time: 10:00:00",
	} {
		if got := w.Clean(printed); got != printed {
			t.Errorf("%q became %q", printed, got)
		}
	}
}

func TestAModelsTableLosesTheTimeOfItsRun(t *testing.T) {
	now := time.Now().UTC()
	for layout, want := range map[string]string{
		"Date:   Mon, 02 Jan 2006   AIC\nTime:   15:04:05   BIC":             "Date:                  -   AIC\nTime:          -   BIC",
		"<th>Date:</th> <td>2006-01-02 15:04</td>":                           "<th>Date:</th> <td>               -</td>",
		"<th>Date:</th><td>Mon, 02 Jan 2006</td><th>Time:</th><td>15:04:05<": "<th>Date:</th><td>               -</td><th>Time:</th><td>       -<",
	} {
		if got := testWriter(t).Clean("Model: OLS\n" + now.Format(layout)); got != "Model: OLS\n"+want {
			t.Errorf("got %q, not %q", got, want)
		}
	}
}

func TestDrawnIDsGiveTheSameFile(t *testing.T) {
	frozen := func(styler, uuid, gt string) string {
		w := testWriter(t)
		html := strings.NewReplacer("S", styler, "U", uuid, "G", gt).Replace(
			`<style>#S_row0 {} #G table {}</style><div id="G"><table id="S"><td id="S_row0">1234567890123</td></table><div id="U"></div>plot("U")` +
				`{"docid":"` + uuid[:35] + `0"} var marker_` + strings.ReplaceAll(uuid, "-", "")[1:] + ` = 1`)
		if err := w.Cell("a", Record{Outputs: []Output{Of(HTML, html)}}); err != nil {
			t.Fatal(err)
		}
		data, _ := os.ReadFile(filepath.Join(w.out, RecordFile("a")))
		return string(data)
	}
	first := frozen("T_1a2b3", "0f8fad5b-d9cb-469f-a165-70867728950e", "qwertyuiop")
	if second := frozen("T_99c0e", "7c9e6679-7425-40de-944b-e07fc1f90ae7", "zxcvbnmasd"); first != second || !strings.Contains(first, "1234567890123") {
		t.Errorf("two runs give\n%s\n%s", first, second)
	}
}
