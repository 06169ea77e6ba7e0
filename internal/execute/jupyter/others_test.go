//go:build kernels

package jupyter

import (
	"runtime"
	"testing"
)

func TestBashKernel(t *testing.T) {
	tr := realTrial(t, "bash", "x=2", `echo "$x $who"`, "`echo $((x + 1))")
	tr.Params = []byte(`{"who": "it's $HOME"}`)
	tr.run().shows("", "text:2 it's $HOME…", "text:3")
	realTrial(t, "bash", "echo cause; (exit 3)").fails("c0", 0, "the cell ended with the status 3\ncause")
	realTrial(t, "bash", "#| keep: x\nx=1").fails("c0", 0, "keep works in kernels of Python")
}

func TestBashKernelOpensNoPort(t *testing.T) {
	if runtime.GOOS != "linux" {
		t.Skip("it reads /proc")
	}
	inodes := `sockets=$(readlink /proc/$PPID/fd/* | sed -n 's/^socket:.\([0-9]*\).$/\1/p')`
	tryExamples(t, "bash", []example{
		{inodes + `; grep -qwF "$sockets" /proc/net/unix && echo some`, "text:some"},
		{`cat /proc/net/tcp* | awk '{print $10}' | grep -cxF "$sockets"; true`, "text:0"},
	})
}

func TestRKernel(t *testing.T) {
	tr := realTrial(t, "r",
		"#| keep: [x, named, frame]\nx <- sum(n) / 4; named <- c(a = 0.1, b = NA); cat('a\\n'); message('b')\nframe <- data.frame(v = c(1/3, NA), s = 'x', row.names = c('p', 'q'))",
		"#| fig-width: 4\nplot(1)", "frame", "`x", "1:3", "'a'")
	tr.Params = []byte(`{"n": [1, 2]}`)
	tr.run().shows("text:a|message:b…", "picture:.png 4x5", "html:<table…", "text:0.75", "text:[1] 1 2 3", `text:[1] "a"`)
	for name, want := range map[string]string{
		"values.json": `{"named":{"a":0.10000000000000001,"b":null},"x":0.75}` + "\n",
		"frame.csv":   "\"name\",\"v\",\"s\"\n\"p\",0.33333333333333331,\"x\"\n\"q\",NA,\"x\"\n",
	} {
		if got := tr.file(name); got != want {
			t.Errorf("%s is %q, want %q", name, got, want)
		}
	}
	realTrial(t, "r", "stop('no')").fails("c0", 0, "ERROR: Error")
	realTrial(t, "r", "readline()").fails("c0", 0, errInput.Error())
}
