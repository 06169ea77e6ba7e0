package markup

import (
	"cmp"
	"encoding/json"
	"slices"
	"strings"

	"github.com/reprint-reports/reprint/internal/base/value"
	"github.com/reprint-reports/reprint/internal/project"
	"github.com/reprint-reports/reprint/internal/project/cells"
	"github.com/reprint-reports/reprint/internal/project/meta"
)

var (
	// stepKeys are those of a step that a page may give its own.
	stepKeys = strings.Fields("needs params inputs types timeout tolerance unseal refresh cpus memory")
	// cellKeys are the options of cells that may stand at the top or under a format.
	cellKeys = strings.Fields(`echo eval output include warning message error results collapse comment dev df-print
		fig-width fig-height fig-asp fig-dpi fig-format fig-align code-fold code-folding code-summary ipynb-shell-interactivity`)
	// upkeepKeys say when another tool reruns cells, which the engine settles by itself.
	upkeepKeys = strings.Fields("freeze cache daemon daemon-restart debug keep-md keep-ipynb")
)

// takeExecution applies the keys that say how cells run.
func (r *frontReader) takeExecution(key string, setting *meta.Node) bool {
	switch {
	case key == "engine":
		r.takeEngine(setting)
	case key == "jupyter":
		r.Cells.Kernel = cmp.Or(setting.Get("kernelspec", "name"), setting.Get("kernel"), setting).Text()
		if _, isSwitch := setting.Bool(); isSwitch {
			r.Cells.Kernel = ""
		}
		r.implyEngine(cells.Jupyter)
	case key == "knitr":
		for _, option := range setting.Get("opts_chunk").Members() {
			r.setDefault(option.Key, option.JSON())
		}
		for _, option := range setting.Get("opts_knit").Members() {
			if option.Key == "root.dir" {
				r.refuse(setting, "cells run in their page's folder, or in the project's with execute-dir: project")
			} else {
				r.passOver(option)
			}
		}
		r.implyEngine(cells.Knitr)
	case key == "execute":
		r.takeExecute(setting)
	case key == "execute-dir":
		r.Cells.FromTop = setting.Text() == "project"
	case key == "code-folding":
		folds := map[string]json.RawMessage{"hide": cells.Literal(true), "show": cells.Literal("show"), "none": cells.Literal(false)}
		if fold := folds[setting.Text()]; fold != nil {
			r.setDefault("code-fold", fold)
		}
	case slices.Contains(cellKeys, key):
		r.setDefault(key, setting.JSON())
	case key == "step" && r.isOwn:
		r.Step.Name = setting.Text()
	case key == "each":
		return r.takeEach(setting)
	case key == "by":
		return r.takeBy(setting)
	case key == "params":
		r.takeParams(setting)
	case slices.Contains(stepKeys, key):
		r.faults.Add(setting.KeyPos, project.DecodeYAML(setting.KeyPos, key+": "+string(setting.JSON()), &r.Step))
	default:
		return false
	}
	return true
}

// implyEngine takes an engine's settings for a choice of it, unless they are only a default for the pages that use it.
func (r *frontReader) implyEngine(engine cells.Engine) {
	if r.isOwn && r.layer.Get("engine") == nil && !strings.HasSuffix(strings.ToLower(r.file.Path), ".rmd") {
		r.Cells.Engine = engine
	}
}

func (r *frontReader) takeEngine(setting *meta.Node) {
	name := setting.Text()
	if members := setting.Members(); len(members) == 1 {
		name = members[0].Key
		r.takeExecution(name, members[0])
	}
	switch name {
	case "knitr":
		r.Cells.Engine = cells.Knitr
	case "jupyter", "julia":
		r.Cells.Engine = cells.Jupyter
	case "markdown":
		r.Cells.Disabled = true
	default:
		r.faults.Addf(setting.KeyPos, "engine is knitr, jupyter, julia or markdown, not %q", name)
	}
}

func (r *frontReader) takeExecute(setting *meta.Node) {
	if enabled, isSwitch := setting.Bool(); isSwitch {
		r.Cells.Disabled = !enabled
	} else if !setting.IsMapping() && setting.Items() != nil {
		r.faults.Addf(setting.KeyPos, "execute: expected keys with values, such as echo: false")
	}
	for _, option := range setting.Members() {
		switch {
		case option.Key == "enabled":
			r.Cells.Disabled = option.IsFalse()
		case option.Key == "dir":
			r.takeExecution("execute-dir", option)
		case slices.Contains(upkeepKeys, option.Key):
			r.passOver(option)
		default:
			cells.CheckOption(option.KeyPos, option.Key, option.JSON(), r.faults)
			r.setDefault(option.Key, option.JSON())
		}
	}
}

// isManuscriptsArticle reports whether the page is the one of a Quarto manuscript that shows no code.
func (f *File) isManuscriptsArticle() bool {
	shared := f.home.Shared
	if shared.Get("project", "type").Text() != "manuscript" {
		return false
	}
	return f.Address() == project.Address(cmp.Or(shared.Get("manuscript", "article").Text(), "index.qmd"))
}

func (r *frontReader) takeProjectExecution() {
	if defaults := r.file.home.Execution; defaults != nil {
		r.takeExecute(defaults)
	}
}

func (r *frontReader) setDefault(name string, option json.RawMessage) {
	r.Cells.Defaults = cells.Options{name: option}.Over(r.Cells.Defaults)
}

// takeParams reads parameters, each of which R Markdown lets stand under value:, beside the looks of its control.
func (r *frontReader) takeParams(setting *meta.Node) {
	if !setting.IsMapping() && setting.Items() != nil {
		r.faults.Addf(setting.KeyPos, "params: expected keys with values")
	}
	for _, param := range setting.Members() {
		if r.Step.Params == nil {
			r.Step.Params = new(value.Record)
		}
		given := param
		if r.file.IsPandoc() {
			given = cmp.Or(param.Get("value"), param)
		}
		r.Step.Params.Set(param.Key, given.Value())
	}
}
