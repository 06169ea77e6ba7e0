package value

import (
	"strings"
	"testing"
)

func oneLineOf(t *testing.T, file string, isLines bool) string {
	t.Helper()
	v, err := FromJSONFile([]byte(file), isLines)
	if err != nil {
		t.Fatalf("%s: %v", file, err)
	}
	data, err := JSON(v)
	if err != nil {
		t.Fatal(err)
	}
	return strings.Join(strings.Fields(string(data)), "")
}

func TestJSONLinesAndPandasGiveRows(t *testing.T) {
	const want = `[{"n":12345678901234567890123,"v":"3.10"},{"n":null,"v":"007"}]`
	for _, file := range []string{
		"{\"v\":\"3.10\",\"n\":12345678901234567890123}\r\n\r\n{\"v\":\"007\"}\n",
		`{"v":{"0":"3.10","1":"007"},"n":{"1":null,"0":12345678901234567890123}}`,
		`{"0":{"v":"3.10","n":12345678901234567890123},"1":{"v":"007","n":null}}`,
		`{"columns":["v","n"],"index":[0,1],"data":[["3.10",12345678901234567890123],["007",NaN]]}`,
		`{"schema":{"fields":[],"pandas_version":"1.4.0"},"data":` + want + `}`,
	} {
		if got := oneLineOf(t, file, false); got != want {
			t.Errorf("%s gives %s", file, got)
		}
	}
	if got := oneLineOf(t, `{"v":{"2":1,"5":3}}`, false); got != `[{"index":2,"v":1},{"index":5,"v":3}]` {
		t.Errorf("a filtered frame gives %s", got)
	}
	if got := oneLineOf(t, `{"v":1}`, true); got != `[{"v":1}]` {
		t.Errorf("one line gives %s", got)
	}
}

func TestGroupsStayGroups(t *testing.T) {
	for _, file := range []string{`{"rent":{"2019":1,"2020":2}}`, `{"rent":{"Lima":1,"Oslo":2}}`, `{"k": {"3": 1, "5": 2}}`, `{"columns":["a"],"data":[1]}`} {
		if got := oneLineOf(t, file, false); got != strings.ReplaceAll(file, " ", "") {
			t.Errorf("%s gives %s", file, got)
		}
	}
}
