package shellwords

import (
	"slices"
	"testing"
)

func TestWordsAndArgv(t *testing.T) {
	for _, c := range []struct {
		source      string
		words, argv []string
	}{
		{`python3 "my fit.py" --in=a.csv`, []string{"python3", "my fit.py", "--in=a.csv", "a.csv"}, []string{"python3", "my fit.py", "--in=a.csv"}},
		{`env/py a\ b`, []string{"env/py", "a b"}, []string{"/it's/py", "a b"}},
		{`env/py < in > out "$X/y"`, []string{"env/py", "in"}, []string{"sh", "-e", "-c", `'/it'\''s/py' < in > out "$X/y"`}},
		{`cat *.csv`, []string{"cat", "*.csv"}, []string{"sh", "-e", "-c", "cat *.csv"}},
		{"a\nb $(c d)", []string{"a", "b", "c", "d"}, []string{"sh", "-e", "-c", "a\nb $(c d)"}},
	} {
		command, err := Parse(c.source)
		if err != nil {
			t.Fatal(err)
		}
		argv := command.Argv(func(word string) (string, bool) { return "/it's/py", word == "env/py" })
		if !slices.Equal(command.Words(), c.words) || !slices.Equal(argv, c.argv) {
			t.Errorf("%s: words %q, argv %q", c.source, command.Words(), argv)
		}
	}
}
