//go:build judges

package docx

import (
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"github.com/reprint-reports/reprint/compute/fixture"
)

// judge runs a program in a folder that holds the sample as paper.docx.
func judge(t *testing.T, data []byte) func(program string, args ...string) string {
	t.Helper()
	dir := t.TempDir()
	if err := os.WriteFile(filepath.Join(dir, "paper.docx"), data, 0o600); err != nil {
		t.Fatal(err)
	}
	return func(program string, args ...string) string {
		t.Helper()
		command := exec.Command(fixture.Program(t, program), args...)
		command.Dir, command.Env = dir, append(os.Environ(), "HOME="+dir)
		out, err := command.Output()
		if err != nil {
			t.Fatalf("%s: %v", program, err)
		}
		return string(out)
	}
}

// LibreOffice counts the fields and the headings afresh, so this also shows that they come to our numbers.
func TestJudgeLibreOfficeShowsThePaper(t *testing.T) {
	files := paper(t)
	plain := render(t, files)
	files["reprint.yaml"] += "reference-doc: pandoc.docx\n"
	files["pandoc.docx"] = judge(t, nil)("pandoc", "--print-default-data-file", "reference.docx")
	for _, data := range [][]byte{plain, render(t, files)} {
		run := judge(t, data)
		run("soffice", "--headless", "--convert-to", "pdf", "paper.docx")
		text := strings.Join(strings.Fields(run("pdftotext", "-layout", "paper.pdf", "-")), " ")
		holds(t, text, "Section 2, Figure 1, Figure 2 (a), Table 1, Equation 1 and Theorem 1", "Table 2. Spans.", "7. Seven", "The inner note.")
		if strings.Contains(text, "¿") {
			t.Errorf("a formula has a fault: %s", text)
		}
	}
}

func TestJudgePandocReadsTheStructure(t *testing.T) {
	text := judge(t, render(t, paper(t)))("pandoc", "paper.docx", "--standalone", "--to", "markdown", "--wrap", "none")
	holds(t, text, "title: Every block in Word", "\n# Text", "\n## Code", "> A quotation.", "[^1]: ", `\frac{1}{n}`, `\sum_{i = 1}^{n}`, "def mean(xs):")
}
