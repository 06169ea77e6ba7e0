package dotenv

import (
	"maps"
	"slices"
	"strings"
	"testing"
	"testing/fstest"
)

func TestValuesAsPeopleWriteThem(t *testing.T) {
	t.Setenv("FROM_OUTSIDE", "out")
	for text, want := range map[string]string{
		"A=b":                             "b",
		"  export A = b c  \n":            "b c",
		"set A=b":                         "b",
		`$env:A = "b"`:                    "b",
		"A=":                              "",
		"A= # none":                       "",
		"A=b # remark":                    "b",
		"A=b#c":                           "b#c",
		"A=#b":                            "#b",
		"A=cy8$V2$$d==":                   "cy8$V2$$d==",
		`A="b # c" # remark`:              "b # c",
		`A="say \"b\"\n"`:                 "say \"b\"\n",
		`A='${FROM_OUTSIDE}\n'`:           `${FROM_OUTSIDE}\n`,
		`A="\${FROM_OUTSIDE}"`:            "${FROM_OUTSIDE}",
		"A=“b c”":                         "b c",
		"A=\"b\nc=d\"\n":                  "b\nc=d",
		`A="C:\new\table\"`:               `C:\new\table\`,
		`A=C:\new`:                        `C:\new`,
		"A=it's":                          "it's",
		"A=1\nA=2":                        "2",
		"B=b\nA=${B}/${FROM_OUTSIDE}":     "b/out",
		"A=${NOT_SET_ANYWHERE:-fallback}": "fallback",
	} {
		e := Parse(text)
		if got, isSet := e.File["A"]; !isSet || got != want || e.Notes != nil {
			t.Errorf("%q gives %q and %q, want %q", text, got, e.Notes, want)
		}
	}
}

func TestFilesAsEditorsSaveThem(t *testing.T) {
	for _, saved := range []string{"A=b\r\nC=d\r\n", "\ufeffA=b\nC=d", "A=b\rC=d\r", "\xff\xfeA\x00=\x00b\x00\r\x00\n\x00C\x00=\x00d\x00"} {
		e := Load(fstest.MapFS{FileName: {Data: []byte(saved)}}, FileName)
		if !maps.Equal(e.File, map[string]string{"A": "b", "C": "d"}) || e.Notes != nil {
			t.Errorf("%q gives %+v", saved, e)
		}
	}
	if e := Load(fstest.MapFS{FileName + "/pyvenv.cfg": {}}, FileName); e.File != nil || e.Notes != nil {
		t.Errorf("a virtual environment gives %+v", e)
	}
}

func TestBadLinesAreNamedAndNeverQuoted(t *testing.T) {
	e := Parse("A='1\n2'\nsesame\nB=\"sesame\nC=\"3\"\n")
	want := []string{"line 3 is passed over, as it is not NAME=value", "line 4 is passed over, as its quotes do not enclose its value"}
	if !slices.Equal(e.Notes, want) || !slices.Equal(e.Written(), []string{"A=1\n2", "C=3"}) {
		t.Errorf("got %+v", e)
	}
}

func TestTheProcessWins(t *testing.T) {
	t.Setenv("BOTH", "process")
	if got := Parse("BOTH=file\nONLY_IN_FILE=file").Added(); !slices.Equal(got, []string{"BOTH=process", "ONLY_IN_FILE=file"}) {
		t.Errorf("got %q", got)
	}
}

func TestReferencesCannotGrowWithoutEnd(t *testing.T) {
	if got := len(Parse("A=aa\n" + strings.Repeat("A=${A}${A}\n", 60)).File["A"]); got > 2*mostValue {
		t.Errorf("A is %d bytes long", got)
	}
}
