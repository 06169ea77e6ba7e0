package document

import (
	"bytes"
	"cmp"
	"encoding/base64"
	"encoding/json"
	"fmt"
	"maps"
	"path"
	"slices"
	"strings"

	"github.com/bmatcuk/doublestar/v4"

	"github.com/reprint-reports/reprint/compute/table"
	"github.com/reprint-reports/reprint/internal/base/value"
	"github.com/reprint-reports/reprint/internal/document/results"
	"github.com/reprint-reports/reprint/internal/execute/frozen"
	"github.com/reprint-reports/reprint/internal/project"
	"github.com/reprint-reports/reprint/internal/typeset/chart"
)

// widgetSpec is the YAML of a widget block.
type widgetSpec struct {
	Script   project.Written              `yaml:"script"`
	Uses     []project.Written            `yaml:"uses"`
	ECharts  bool                         `yaml:"echarts"`
	Data     map[string]project.Written   `yaml:"data"`   // expressions by name
	Shards   map[string]project.Written   `yaml:"shards"` // likewise
	Files    map[string][]project.Written `yaml:"files"`  // patterns by step
	Fallback struct {
		Text  project.Written `yaml:"text,shorthand"`
		Chart *chart.Spec     `yaml:"chart"`
		Table *tableSpec      `yaml:"table"`
	} `yaml:"fallback"`
}

func (r *pageResolver) widget(float Float, spec widgetSpec) Block {
	w := &Widget{Float: float, ECharts: spec.ECharts}
	if spec.Script.Text == "" {
		r.faults.Addf(w.Pos, "a widget needs a script: a .js file of %s/", AssetsDir)
	} else {
		w.Script = r.asset(spec.Script, ".js")
	}
	for _, name := range spec.Uses {
		w.Uses = append(w.Uses, r.asset(name, ".js", ".css"))
	}
	w.Data, w.Shards = r.data(w, spec.Data), r.data(w, spec.Shards)
	for _, step := range slices.Sorted(maps.Keys(spec.Files)) {
		for _, pattern := range spec.Files[step] {
			r.addFiles(w, step, pattern)
		}
	}
	r.checkShards(w)
	r.addFloat(&w.Float, FigureLabel, words(append([]string{"widget", strings.TrimSuffix(w.Script, ".js")}, w.Sources...)...))

	fallback := spec.Fallback
	if fallback.Text.Text == "" && fallback.Chart == nil && fallback.Table == nil {
		r.faults.Addf(w.Pos, "a widget needs a fallback (Markdown, a chart or a table) for the PDF and for readers without scripts")
	}
	if fallback.Chart != nil {
		w.Fallback = append(w.Fallback, r.chart(Float{Pos: w.Pos}, *fallback.Chart))
	}
	if fallback.Table != nil {
		w.Fallback = append(w.Fallback, r.dataTable(Float{Pos: w.Pos}, *fallback.Table))
	}
	w.Fallback = append(slices.DeleteFunc(w.Fallback, func(b Block) bool { return b == nil }), r.passage(fallback.Text)...)
	return w
}

// asset returns a name below assets/, which the author may have written with that folder.
func (r *pageResolver) asset(name project.Written, extensions ...string) string {
	clean := strings.TrimPrefix(path.Clean(name.Text), AssetsDir+"/")
	if isHidden(clean) || path.IsAbs(clean) || !slices.Contains(extensions, path.Ext(clean)) {
		r.faults.Addf(name.Pos, "expected a %s file of %s/, not %q", strings.Join(extensions, " or "), AssetsDir, name.Text)
	}
	return clean
}

func (r *pageResolver) data(w *Widget, expressions map[string]project.Written) (data []Datum) {
	for _, name := range slices.Sorted(maps.Keys(expressions)) {
		expr := expressions[name]
		if !isID(name) {
			r.faults.Addf(expr.Pos, "the name %q may hold only letters, digits, - and _", name)
		}
		v, err := read(r, &w.Origin, expr.Text, func(result results.Value) (value.Any, error) { return result.Any, nil })
		r.faults.Add(expr.Pos, err)
		data = append(data, Datum{Name: name, JSON: encoder(expr, v)})
	}
	return data
}

// encoder returns a Datum's JSON function for the value that was written at source.
func encoder(source project.Written, v value.Any) func() ([]byte, error) {
	return func() (encoded []byte, err error) {
		if file, ok := v.(value.File); ok {
			encoded, err = fileJSON(file)
		} else {
			encoded, err = value.JSON(v)
		}
		if err != nil {
			return nil, source.Pos.Errorf("%s: %v", source.Text, err)
		}
		return encoded, nil
	}
}

// addFiles makes a shard of each file of a step that matches pattern.
func (r *pageResolver) addFiles(w *Widget, step string, pattern project.Written) {
	shards, err := read(r, &w.Origin, step+".files", func(result results.Value) (shards []Datum, err error) {
		files, _ := result.Any.(value.Object)
		if files == nil {
			return nil, fmt.Errorf("%s is no step", step)
		}
		for _, name := range files.Names() {
			member, _, _ := files.Member(name) // naming a file reads nothing
			if file, ok := member.(value.File); ok && doublestar.MatchUnvalidated(pattern.Text, name) {
				shards = append(shards, Datum{Name: name, JSON: encoder(pattern, file), Path: resultPath(file)})
			}
		}
		if shards == nil {
			err = fmt.Errorf("no file matches %s", pattern.Text)
		}
		return shards, err
	})
	r.faults.Add(pattern.Pos, err)
	w.Shards = append(w.Shards, shards...)
}

func (r *pageResolver) checkShards(w *Widget) {
	seen := map[string]bool{}
	for _, shard := range w.Shards {
		if seen[shard.Name] {
			r.faults.Addf(w.Pos, "the widget has two shards named %s", shard.Name)
			return
		}
		seen[shard.Name] = true
	}
}

// fileJSON returns what a script gets for a step's file: its JSON, its rows, or else a data: URL,
// since a page opened from disk may not read the pixels or bytes of another file.
func fileJSON(file value.File) ([]byte, error) {
	data, err := file.Read()
	if err != nil {
		return nil, err
	}
	var parsed value.Any
	switch kind := extension(file.Name); {
	case kind == ".json" && json.Valid(data):
		return frozen.LF(bytes.TrimSpace(data)), nil
	case kind == ".json":
		parsed, err = value.FromJSON(data)
	case kind == ".csv":
		parsed, err = table.ParseCSV(data)
	default:
		parsed = "data:" + cmp.Or(ImageType(file.Name), "application/octet-stream") + ";base64," + base64.StdEncoding.EncodeToString(data)
	}
	if err != nil {
		return nil, fmt.Errorf("%s: %w", file.Name, err)
	}
	return value.JSON(parsed)
}
