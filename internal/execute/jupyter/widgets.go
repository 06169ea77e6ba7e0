package jupyter

import (
	"encoding/json"
	"html"
	"maps"
	"slices"
	"strconv"
	"strings"
)

const widgetType = "application/vnd.jupyter.widget-view+json"

const needsKernel = "A widget needs a running kernel, so this page has only its last state.\n"

// widgets follows the models of ipywidgets, as a notebook's front end would.
type widgets struct {
	byID      map[string]*widget
	capturing []*widget // the Output widgets that the code is within, innermost last
}

type widget struct {
	state    bundle
	captured *outputs
	isClosed bool
}

// takeComm takes a message of a comm. Those of other targets than widgets have no state.
func (p *page) takeComm(kind string, c content) {
	w := p.widgets.byID[c.Comm]
	if w == nil {
		w = &widget{state: bundle{}, captured: &outputs{page: p, showing: showingOf(nil)}}
		p.widgets.byID[c.Comm] = w
	}
	w.isClosed = kind == "comm_close"
	var changes bundle
	_ = json.Unmarshal(c.Data["state"], &changes) // a custom message has none
	maps.Copy(w.state, changes)
	if changes["msg_id"] != nil {
		p.widgets.capturing = slices.DeleteFunc(p.widgets.capturing, func(other *widget) bool { return other == w })
	}
	if changes.has("msg_id") {
		p.widgets.capturing = append(p.widgets.capturing, w)
	}
}

// target returns where an output goes: to the Output widget that captures it, or else to its cell.
func (ws *widgets) target(cell *outputs) *outputs {
	if len(ws.capturing) == 0 {
		return cell
	}
	return ws.capturing[len(ws.capturing)-1].captured
}

// stills returns what stands for an output on a page, which is the output itself unless it is only a widget.
func (ws *widgets) stills(out *output, within []*widget) []*output {
	var view struct {
		ID string `json:"model_id"`
	}
	if json.Unmarshal(out.Data[widgetType], &view) != nil || len(out.Data) > 2 {
		return []*output{{out.kind, out.content, slices.Clone(out.printed)}}
	}
	w := ws.byID[view.ID]
	if w == nil || w.state.text("_model_module") != "" && !strings.HasPrefix(w.state.text("_model_module"), "@jupyter-widgets/") {
		return []*output{displayed(plainType, out.Data.text(plainType)), remark(needsKernel)}
	}
	list, hasControls := ws.contents(w, within)
	if hasControls {
		list = append(list, remark(needsKernel))
	}
	return list
}

// contents returns what a widget holds, and whether a reader could have done more with it.
func (ws *widgets) contents(w *widget, within []*widget) (list []*output, hasControls bool) {
	if w.isClosed || slices.Contains(within, w) {
		return nil, false
	}
	within = append(within, w)
	children := ws.children(w)
	switch kind := w.kind(); {
	case kind == "Output":
		var appended []content
		_ = json.Unmarshal(w.state["outputs"], &appended) // most have none
		for _, c := range appended {
			list = append(list, &output{c.OutputType, c, []byte(c.Text)})
		}
		for _, out := range w.captured.list {
			list = append(list, ws.stills(out, within)...)
		}
	case slices.ContainsFunc(children, func(child *widget) bool { return strings.HasSuffix(child.kind(), "Progress") }):
		return []*output{remark(progressOf(children))}, false
	case w.state["children"] != nil:
		for _, child := range children {
			parts, controls := ws.contents(child, within)
			list, hasControls = append(list, parts...), hasControls || controls
		}
	case kind == "HTML" || kind == "HTMLMath":
		return []*output{displayed(htmlType, w.state.text("value"))}, false
	case kind == "Label":
		return []*output{displayed(plainType, w.state.text("value"))}, false
	default:
		return []*output{displayed(plainType, w.setting())}, true
	}
	return list, hasControls
}

func (ws *widgets) children(w *widget) (children []*widget) {
	var references []string
	_ = json.Unmarshal(w.state["children"], &references) // only a box has any
	for _, reference := range references {
		if child := ws.byID[strings.TrimPrefix(reference, "IPY_MODEL_")]; child != nil {
			children = append(children, child)
		}
	}
	return children
}

func (w *widget) kind() string { return strings.TrimSuffix(w.state.text("_model_name"), "Model") }

// setting words a control, as in: IntSlider rooms: 3
func (w *widget) setting() string {
	name := strings.TrimSpace(w.kind() + " " + strings.TrimSuffix(w.state.text("description"), ":"))
	value := string(w.state["value"])
	var labels []string
	_ = json.Unmarshal(w.state["_options_labels"], &labels) // only a choice has any
	if at, err := strconv.Atoi(string(w.state["index"])); err == nil && at >= 0 && at < len(labels) {
		value = labels[at]
	}
	if value == "" || w.kind() == "Password" {
		return name
	}
	return name + ": " + value
}

// progressOf returns the words around a bar, as tqdm has them.
func progressOf(parts []*widget) string {
	var words []string
	for _, part := range parts {
		words = append(words, strings.Fields(html.UnescapeString(part.state.text("value")))...)
	}
	return strings.Join(words, " ") + "\n"
}

func displayed(mediaType, text string) *output {
	return &output{kind: "display_data", content: content{Data: bundle{mediaType: jsonOf(text)}}}
}

func remark(text string) *output {
	return &output{"stream", content{Stream: "stderr"}, []byte(text)}
}
