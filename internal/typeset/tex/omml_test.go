package tex

import (
	"encoding/xml"
	"regexp"
	"strings"
	"testing"
)

var (
	officeProperties = regexp.MustCompile(`<m:(?:r|mc)Pr>.*?</m:(?:r|mc)Pr>|</?m:(?:r|t|oMath|\w+Pr|mcs?)\b[^>]*>|\x{200b}`)
	officeValue      = regexp.MustCompile(`<m:\w+ m:val="([^"]*)"/>`)
	officeOpening    = regexp.MustCompile(`<m:(\w+)>`)
	officeClosing    = regexp.MustCompile(`</m:\w+>|<m:\w+/>`)
)

// sketch shortens Office Math to its objects, their properties' values and its text.
func sketch(omml string) string {
	omml = officeValue.ReplaceAllString(officeProperties.ReplaceAllString(omml, ""), "$1 ")
	return officeClosing.ReplaceAllString(officeOpening.ReplaceAllString(omml, "$1‹"), "›")
}

func TestOMMLHasWordsObjects(t *testing.T) {
	for source, want := range map[string]string{
		`\frac{a}{b}`:                      "f‹num‹a›den‹b››",
		`(a+b)^2`:                          "sSup‹e‹d‹( ) e‹a+b›››sup‹2››",
		`\sum_i^n a b + c`:                 "nary‹∑ undOvr sub‹i›sup‹n›e‹ab››+c",
		`\lim_n x = 0`:                     "func‹fName‹limLow‹e‹lim›lim‹n›››e‹x››=0",
		`\left\{ a \middle| b \right.`:     "d‹{ |  e‹a›e‹b››",
		`\sqrt[3]{\mathbf{x}}`:             "rad‹deg‹3›e‹𝐱››",
		`a) < \text{b}`:                    "a)&lt;b",
		`\begin{matrix}a&b\\c\end{matrix}`: "m‹1 mr‹e‹a›e‹b››mr‹e‹c›e‹›››",
	} {
		formula, err := Parse(source, true)
		if err != nil {
			t.Fatal(err)
		}
		if got := sketch(formula.OMML()); got != want {
			t.Errorf("%s gives %s, want %s", source, got, want)
		}
	}
}

func TestOMMLOfALongRowIsNotDeep(t *testing.T) {
	formula, err := Parse(strings.Repeat(`\sin(`, 1500)+"x"+strings.Repeat(")", 1500), true)
	if err == nil {
		err = xml.Unmarshal([]byte(formula.OMML()), new(struct{}))
	}
	if err != nil {
		t.Error(err)
	}
}
