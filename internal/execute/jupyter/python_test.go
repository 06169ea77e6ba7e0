//go:build kernels

package jupyter

import (
	"os"
	"os/exec"
	"path/filepath"
	"reflect"
	"runtime"
	"strings"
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
	if language == "python" && runtime.GOOS == "linux" {
		sameInForks(t, tr, sources)
	}
	return tr
}

func TestPythonKernelShows(t *testing.T) {
	tryExamples(t, "python", []example{
		{"import os, sys, warnings, subprocess\nx = 2", ""},
		{"[m for m in ('matplotlib', 'pandas', 'numpy', 'debugpy') if m in sys.modules]", "text:[]"},
		{"print('a'); print('b', file=sys.stderr); print('c'); x + 1", "text:a|message:b|text:c|text:3"},
		{"print('a'); os.system('echo b'); print('c'); subprocess.run(['echo', 'd'], stdout=sys.stdout);", "text:a\nb\nc\nd"},
		{"import ctypes; ctypes.CDLL(None).puts(b'from C');", "text:from C"},
		{"import multiprocessing as mp\np = mp.get_context('fork').Process(target=print, args=['child'])\nwith warnings.catch_warnings(record=True): p.start(); p.join()", "text:child"},
		{"warnings.warn('mind')", "message:<cell>:1: UserWarning: mind\n  warnings.warn('mind')"},
		{"os.environ['QUARTO_DOCUMENT_FILE'], os.path.samefile(os.environ['QUARTO_PROJECT_DIR'], '.')", "text:('page.qmd', True)"},
		{"!echo $x", "text:2…"},
		{"\n%%bash\necho a >&2; echo b; echo c >&2", "text:b|message:a\nc"},
		{"from IPython.display import *\nh = display('first', display_id=True)", "text:'second'"},
		{"h.update('second'); print('gone'); clear_output(); Markdown('*a*')", "markdown:*a*"},
		{"Math('x^2')", `markdown:$\displaystyle x^2$`},
		{"#| output: asis\nprint('# Title')", "markdown:# Title"},
		{"#| error: true\n1/0", "error:Traceback (most recent call last):\n  File \"<cell>\", line 1, in <…"},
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

func TestPythonKernelShowsWidgetsAndBars(t *testing.T) {
	tryExamples(t, "python", []example{
		{"import ipywidgets, time, tqdm.auto\nfor i in tqdm.tqdm(range(2), ascii=True): time.sleep(0.15)", "message:100%|##########| 2/2"},
		{"for i in tqdm.auto.tqdm(range(2), desc='a<b'): pass\nfor i in tqdm.auto.tqdm(range(2), leave=False): pass", "message:a<b: 100% 2/2"},
		{"print('before')\n@ipywidgets.interact(x=(0, 9))\ndef f(x=3): print(x * x)", "text:before|text:IntSlider x: 3|text:9|message:A widget needs…"},
		{"out = ipywidgets.Output(); out.append_stdout('a\\n'); out", "text:a\nb"},
		{"with out: print('b')\nprint('c')", "text:c"},
	})
}

func TestPythonKernelFigures(t *testing.T) {
	tryExamples(t, "python", []example{
		{"#| fig-width: 3\nimport matplotlib.pyplot as plt, numpy as np\nplt.plot([1, 2])\nprint(plt.gcf().get_size_inches())", "text:[3. 5.]|picture:.svg…"},
		{"plt.plot([1, 2])\nprint(plt.gcf().get_size_inches())\nplt.legend(['a'])", "text:[7. 5.]|picture:.svg…"},
		{"%matplotlib inline\nplt.scatter(*np.random.rand(2, 30000), s=1)", "picture:.png…"},
		{"plt.pcolormesh(np.random.rand(200, 200));", "picture:.png…"},
		{"#| fig-format: jpeg\nplt.plot([1]);", "picture:.jpg…"},
		{"plt.imshow([[1, 2]]); plt.savefig('a.pdf'); open('a.pdf', 'rb').read(4)", "text:b'%PDF'|picture:.svg…"},
		{"import seaborn.objects as so\nso.Plot({'a': [1, 2]}, x='a', y='a').add(so.Dot())", "picture:.svg…"},
		{"%config InlineBackend.figure_format = 'retina'\n%config InlineBackend.print_figure_kwargs = {'bbox_inches': None}\nplt.figure(figsize=(2, 1)).gca();", "picture:.png 2x1"},
	})
}

func TestPythonKernelSizesPlotnine(t *testing.T) {
	plot := "ggplot(pd.DataFrame({'a': [1, 2]}), aes('a', 'a')) + geom_point()"
	tr := tryExamples(t, "python", []example{
		{"#| fig-width: 3\nfrom plotnine import *\nimport pandas as pd\n" + plot, "picture:.svg…"},
		{"p = " + plot + "\np.show()", "picture:.svg…"},
		{"p + theme(figure_size=(2, 2))", "picture:.svg…"},
		{"p | p", "picture:.svg…"},
	})
	for cell, size := range []string{`width="216pt" height="360pt"`, `width="504pt" height="360pt"`, `width="144pt" height="144pt"`} {
		if svg := tr.file("cells/" + tr.outputs(cell)[0].File.Name); !strings.Contains(svg, size) {
			t.Errorf("cell %d lacks %s: %.400s", cell, size, svg)
		}
	}
}

func TestPythonKernelGivesTheSameBytesTwice(t *testing.T) {
	results := func(seed uint64) map[string]string {
		tr := realTrial(t, "python",
			"%config InlineBackend.figure_format = 'svg'\nimport random, numpy as np, matplotlib.pyplot as plt\nrandom.random()", "np.random.rand()", "np.random.default_rng().random()",
			"plt.scatter(*np.random.rand(2, 9)); plt.bar([1], [1], hatch='/'); plt.imshow([[1, 2]]); plt.title('$x^2$');",
			"random.Random(1).random(), np.random.default_rng(1).random(), np.random.RandomState(1).rand()",
			"import multiprocessing as mp\nfork = mp.get_context('fork'); q = fork.SimpleQueue()\n"+
				"for _ in range(3): fork.Process(target=lambda: q.put(np.random.default_rng().random())).start()\nprint(len({q.get() for _ in range(3)}))",
		)
		tr.Seed = seed
		tr.run().shows("text:0.…", "text:0.…", "text:0.…", "picture:.svg…", "text:(0.13436424411240122, 0.5118216247002567, 0.417022004702574)", "…")
		if last := tr.outputs(5); last[len(last)-1].Lines[0] != "3" {
			t.Errorf("forked workers drew the same numbers: %v", last)
		}
		files := map[string]string{}
		for _, name := range []string{"c0.json", "c1.json", "c2.json", tr.outputs(3)[0].File.Name} {
			files[name] = tr.file("cells/" + name)
		}
		return files
	}
	first := results(1)
	if !reflect.DeepEqual(first, results(1)) {
		t.Error("two runs differ")
	}
	for name, other := range results(2) {
		if other == first[name] {
			t.Errorf("%s does not follow the seed", name)
		}
	}
}

func TestPythonKernelKeeps(t *testing.T) {
	tr := realTrial(t, "python", `#| keep: [n, x, text, nested, day, array, plain, grouped, series, dated, polar, codes]
import datetime, numpy as np, pandas as pd, polars as pl
n, x, text, day = np.int64(2**60), np.float32(0.1), 'é "', datetime.date(2020, 1, 2)
nested = {'a': [np.nan, None, np.True_], 1: (pd.NA, np.datetime64('2020-01-02'))}
array = np.array([[1.5, 2], [3, 4]])
plain = pd.DataFrame({'g': ['a', 'b,c', None], 'v': [1 / 3, np.nan, np.inf], 'i': [1, 2, 3]}).iloc[::-1]
grouped = plain.groupby('g').agg({'i': ['min', 'max']})
series = pd.Series({'p': 1.5})
dated = pd.DataFrame({'ok': [True]}, index=pd.to_datetime(['2020-01-02']))
codes = pd.DataFrame({'v': ['3.10', 'x'], 'n': [3.1, 2]})
polar = pl.DataFrame({'d': [day, None], 'v': [1, None]})`, "n = 0").run()
	for name, want := range map[string]string{
		"values.json": `{"array":[[1.5, 2.0], [3.0, 4.0]],"day":"2020-01-02","n":1152921504606846976,` +
			`"nested":{"a": [null, null, true], "1": [null, "2020-01-02"]},"text":"\u00e9 \"","x":0.1}` + "\n",
		"plain.csv":   "g,v,i\n,Inf,3\n\"b,c\",,2\na,0.3333333333333333,1\n",
		"grouped.csv": "g,i_min,i_max\na,1,1\n\"b,c\",2,2\n",
		"series.csv":  "index,value\np,1.5\n",
		"dated.csv":   "index,ok\n2020-01-02,true\n",
		"codes.csv":   "v,n\n\"3.10\",3.1\nx,2.0\n",
		"polar.csv":   "d,v\n2020-01-02,1\n,\n",
	} {
		if got := tr.file(name); got != want {
			t.Errorf("%s is %q, want %q", name, got, want)
		}
	}
}

func TestPythonKernelTakesParams(t *testing.T) {
	tr := realTrial(t, "python", "#| tags: [parameters]\na, b = 1, 2", "a, b, c")
	tr.Params = []byte(`{"a": 1.5, "c": ["it's \"x\"\n", null, true]}`)
	tr.run().shows("", `text:(1.5, 2, ['it\'s "x"\n', None, True])`)
}

func TestPythonKernelTakesThePagesDefaults(t *testing.T) {
	size := "import matplotlib\nprint(matplotlib.rcParams['figure.figsize'])\n"
	tr := realTrial(t, "python", "1\n2", size, "#| fig-asp: 0.5\n"+size+"matplotlib.rcParams['figure.figsize'] = 1, 1", size)
	tr.Script.Defaults = optionsOf(t, "{ipynb-shell-interactivity: all, fig-width: 4}")
	tr.run().shows("text:1|text:2", "text:[4.0, 5.0]", "text:[4.0, 2.0]", "text:[1.0, 1.0]")
}

func TestPythonKernelFails(t *testing.T) {
	for name, c := range map[string]struct {
		source string
		line   int
		start  string
	}{
		"in its own function":  {"\n\ndef g():\n    return 1/0\ng()", 4, "ZeroDivisionError: division by zero\nTraceback"},
		"in an earlier cell's": {"x = 1\nf()", 2, "KeyError: 1"},
		"while handling":       {"try: 1/0\nexcept Exception:\n    f()", 3, "KeyError: 1"},
		"by its syntax":        {"x = 1\n\nx = = 2", 3, "SyntaxError"},
		"by a magic":           {"%nothing", 0, "UsageError"},
		"by input":             {"input()", 1, errInput.Error()},
		"by exit":              {"exit()", 0, errExit.Error()},
		"by sys.exit":          {"import sys; sys.exit(2)", 1, errExit.Error()},
		"by dying":             {"import os; os.write(2, b'last words'); os._exit(3)", 0, "the kernel failed with exit status 3\nlast words"},
		"without end":          {"while True: print('y')", 0, errEndless.Error()},
		"in an endless child":  {"import os; os.system('yes')", 0, errEndless.Error()},
		"inline":               {"`nothing", 0, "NameError: name 'nothing'"},
		"by an unknown name":   {"#| keep: [nothing]\n", 0, "cannot keep nothing: NameError"},
		"by an unfit value":    {"#| keep: f\n", 0, "cannot keep f: TypeError: a function is no"},
	} {
		t.Run(name, func(t *testing.T) {
			message := realTrial(t, "python", "def f():\n\n\n\n    {}[1]", c.source).fails("c1", c.line, c.start)
			if strings.Contains(message, "interactiveshell") {
				t.Errorf("the traceback shows IPython's own frames: %s", message)
			}
		})
	}
}

func TestPythonKernelOpensNoPort(t *testing.T) {
	if runtime.GOOS != "linux" {
		t.Skip("it reads /proc")
	}
	count := `sum(f'socket:[{line.split()[9]}]' in {os.path.basename(os.path.realpath(p)) for p in glob.glob('/proc/self/fd/*')}
    for table in glob.glob('/proc/self/net/[tu][cd]p') + glob.glob('/proc/self/net/[tu][cd]p6') for line in open(table).readlines())`
	tryExamples(t, "python", []example{
		{"import glob, os, socket\n" + count, "text:0"},
		{"own = socket.create_server(('127.0.0.1', 0))\n" + count, "text:1"},
	})
}

func TestPythonKernelClosesItsFiles(t *testing.T) {
	tr := realTrial(t, "python", "import atexit\natexit.register(lambda: open('ended', 'w').close())\nfile = open('left', 'w'); file.write('all');").run()
	if data, _ := os.ReadFile(filepath.Join(tr.Dir, "left")); string(data) != "all" || !exists(tr.Dir, "ended") {
		t.Errorf("the file holds %q, and atexit ran: %v", data, exists(tr.Dir, "ended"))
	}
}

func TestPythonKernelWithoutIPyKernel(t *testing.T) {
	tr, environment := newTrial(t, "python", "1"), t.TempDir()
	must(t, exec.CommandContext(t.Context(), "python3", "-m", "venv", "--without-pip", environment).Run())
	tr.Program = ipykernelOf(filepath.Join(environment, "bin", "python"))
	if err := Run(t.Context(), tr.Job); err == nil || !strings.HasSuffix(err.Error(), environment+"/bin/python -m pip install ipykernel") {
		t.Errorf("got %v", err)
	}
}
