//go:build kernels

package jupyter

import (
	"testing"

	"github.com/reprint-reports/reprint/internal/execute/inputs"
)

// realTrial returns a trial with the kernel that this machine has for a language.
func realTrial(t *testing.T, language string, sources ...string) *trial {
	t.Helper()
	tr := newTrial(t, language, sources...)
	var err error
	tr.Program, err = Find(tr.Script, inputs.Place{Dir: tr.Top, Repository: tr.Top})
	must(t, err)
	return tr
}

func tryExamples(t *testing.T, language string, examples []example) *trial {
	t.Helper()
	sources, shows := split(examples)
	tr := realTrial(t, language, sources...).run()
	tr.shows(shows...)
	return tr
}

func TestPythonShows(t *testing.T) {
	tryExamples(t, "python", []example{
		{"import os, sys, warnings, subprocess\nx = 2", ""},
		{"[m for m in ('matplotlib', 'pandas', 'numpy', 'debugpy') if m in sys.modules]", "text:[]"},
		{"print('a'); print('b', file=sys.stderr); print('c'); x + 1", "text:a|message:b|text:c|text:3"},
		{"print('a'); os.system('echo b'); print('c'); subprocess.run(['echo', 'd'], stdout=sys.stdout);", "text:a\nb\nc\nd"},
		{"import ctypes; ctypes.CDLL(None).puts(b'from C');", "text:from C"},
		{"import multiprocessing as mp\np = mp.get_context('fork').Process(target=print, args=['child'])\nwith warnings.catch_warnings(record=True): p.start(); p.join()", "text:child"},
		{"warnings.warn('mind')", "message:<cell>:1: UserWarning: mind\n  warnings.warn('mind')"},
		{"!echo $x", "text:2…"},
		{"\n%%bash\necho a >&2; echo b; echo c >&2", "text:b|message:a\nc"},
		{"from IPython.display import *\nh = display('first', display_id=True)", "text:'second'"},
		{"h.update('second'); print('gone'); clear_output(); Markdown('*a*')", "markdown:*a*"},
		{"Math('x^2')", `markdown:$\displaystyle x^2$`},
		{"#| output: asis\nprint('# Title')", "markdown:# Title"},
		{"#| error: true\n1/0", "error:Traceback (most recent call last):\n  File \"<cell>\", line 1, in <module>\n    1/0…"},
		{"import asyncio\nawait asyncio.sleep(0, 'awaited')", "text:'awaited'"},
		{"import inspect\ndef f(): pass\ninspect.getsource(f)", `text:'def f(): pass\n'`},
		{"for i in range(3000): display(i); clear_output(wait=True)", "text:2999"},
		{"import numpy as np, pandas as pd\npd.DataFrame({'a': [1]})", "html:<div>…"},
		{"`x", "text:2"},
		{"`\"it's '*'\"", "text:it's '*'"},
		{"`np.float32(0.1)", "text:0.1"},
		{"`Markdown('**b**')", "markdown:**b**"},
	})
}

func TestPythonFigures(t *testing.T) {
	tryExamples(t, "python", []example{
		{"#| fig-width: 3\nimport matplotlib.pyplot as plt, numpy as np\nplt.plot([1, 2])\nprint(plt.gcf().get_size_inches())", "text:[3. 5.]|picture:.svg…"},
		{"plt.plot([1, 2])\nprint(plt.gcf().get_size_inches())\nplt.title('a')", "text:[7. 5.]|picture:.svg…"},
		{"%matplotlib inline\nplt.scatter(*np.random.rand(2, 30000), s=1)", "picture:.png…"},
		{"plt.pcolormesh(np.random.rand(200, 200));", "picture:.png…"},
		{"#| fig-format: jpeg\nplt.plot([1]);", "picture:.jpg…"},
		{"plt.imshow([[1, 2]]); plt.savefig('a.pdf'); open('a.pdf', 'rb').read(4)", "text:b'%PDF'|picture:.svg…"},
		{"%config InlineBackend.figure_format = 'retina'\n%config InlineBackend.print_figure_kwargs = {'bbox_inches': None}\nplt.figure(figsize=(2, 1)).gca();", "picture:.png 2x1"},
	})
}
