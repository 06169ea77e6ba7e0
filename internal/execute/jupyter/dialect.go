package jupyter

import (
	"cmp"
	_ "embed"
	"encoding/json"
	"fmt"
	"maps"
	"slices"
	"strings"

	"mvdan.cc/sh/v3/syntax"

	"github.com/reprint-reports/reprint/internal/execute/cellrun"
)

// dialect gives the code that asks a kernel for what the protocol has no message for. Any of it may be nil.
type dialect struct {
	begin   func(*cellrun.Job) string
	assign  func(name string, value json.RawMessage) string
	figures func(figures) string
	inline  func(code string) string
	keep    func(name, valueFile, tableFile string) string
}

func dialectOf(language string, isIPyKernel bool) dialect {
	if isIPyKernel {
		return python
	}
	return map[string]dialect{"r": rLanguage, "julia": julia, "bash": bash}[language]
}

// call writes a call with strings, which Python and R spell as JSON does.
func call(function string, arguments ...string) string {
	for i, argument := range arguments {
		arguments[i] = string(jsonOf(argument))
	}
	return function + "(" + strings.Join(arguments, ", ") + ")"
}

var python = dialect{
	begin: func(job *cellrun.Job) string {
		shows := cmp.Or(job.Script.Defaults.Text("ipynb-shell-interactivity"), "last_expr")
		return fmt.Sprintf(`__import__("reprint_seeds").sow(%d); get_ipython().ast_node_interactivity = %s`, job.Seed, jsonOf(shows))
	},
	assign: func(name string, value json.RawMessage) string {
		return call(`__import__("reprint_values").assign`, name, string(value))
	},
	figures: func(f figures) string { return call(`__import__("reprint_figures").ask`, string(jsonOf(f))) },
	inline:  func(code string) string { return call(`__import__("reprint_values").show`, code) },
	keep: func(name, valueFile, tableFile string) string {
		return call(`__import__("reprint_values").keep`, name, valueFile, tableFile)
	},
}

//go:embed keep.R
var rKeep string

var rLanguage = dialect{
	begin: func(job *cellrun.Job) string {
		return fmt.Sprintf("set.seed(%d); options(jupyter.plot_scale = 2, repr.plot.res = %d)", job.Seed%(1<<31), 2*pixelsPerInch)
	},
	assign: func(name string, value json.RawMessage) string {
		return fmt.Sprintf("assign(%s, jsonlite::parse_json(%s, simplifyVector = TRUE))", jsonOf(name), jsonOf(string(value)))
	},
	figures: func(f figures) string {
		return fmt.Sprintf("options(repr.plot.width = %g, repr.plot.height = %g)", cmp.Or(f.Cell.Width, f.Page.Width, usualWidth), cmp.Or(f.Cell.Height, f.Page.Height, usualHeight))
	},
	inline: func(code string) string {
		return "IRdisplay::display_text(toString(format({" + code + "\n}, trim = TRUE, justify = 'none')))"
	},
	keep: func(name, valueFile, tableFile string) string { return call("("+rKeep+")", name, valueFile, tableFile) },
}

//go:embed keep.jl
var juliaKeep string

// withoutInterpolation makes JSON's strings Julia's.
func withoutInterpolation(code []byte) string { return strings.ReplaceAll(string(code), "$", `\$`) }

var julia = dialect{
	begin: func(job *cellrun.Job) string {
		return fmt.Sprintf("import Random; Random.seed!(%d);", job.Seed)
	},
	assign: func(name string, value json.RawMessage) string {
		return fmt.Sprintf("var%s = %s;", jsonOf(name), juliaLiteral(value))
	},
	keep: func(name, valueFile, tableFile string) string {
		return "(" + juliaKeep + ")" + withoutInterpolation([]byte(call("", name, valueFile, tableFile)))
	},
}

func juliaLiteral(value json.RawMessage) string {
	var items []json.RawMessage
	var members map[string]json.RawMessage
	var parts []string
	switch {
	case string(value) == "null":
		return "nothing"
	case json.Unmarshal(value, &items) == nil:
		for _, item := range items {
			parts = append(parts, juliaLiteral(item))
		}
		return "[" + strings.Join(parts, ", ") + "]"
	case json.Unmarshal(value, &members) == nil:
		for _, key := range slices.Sorted(maps.Keys(members)) {
			parts = append(parts, withoutInterpolation(jsonOf(key))+" => "+juliaLiteral(members[key]))
		}
		return "Dict(" + strings.Join(parts, ", ") + ")"
	}
	return withoutInterpolation(value)
}

var bash = dialect{
	begin: func(job *cellrun.Job) string { return fmt.Sprintf("RANDOM=%d", job.Seed) },
	assign: func(name string, value json.RawMessage) string {
		text := string(value)
		_ = json.Unmarshal(value, &text)                          // what is no string stays JSON
		quoted, _ := syntax.Quote(name+"="+text, syntax.LangBash) // only a NUL cannot be quoted
		return "declare -g -- " + quoted
	},
}

func (r *run) setParams() error {
	var params map[string]json.RawMessage
	if err := json.Unmarshal(r.Params, &params); len(r.Params) > 0 && err != nil {
		return err
	}
	for _, name := range slices.Sorted(maps.Keys(params)) {
		if r.dialect.assign == nil {
			return fmt.Errorf("params become variables in kernels of Python, R, Julia and Bash, and not in one of %s", r.Script.Language)
		}
		if err := r.quietly(r.dialect.assign(name, params[name])); err != nil {
			return fmt.Errorf("cannot set the parameter %s: %w", name, err)
		}
	}
	return nil
}
