package markup

import (
	"bytes"
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/reprint-reports/reprint/internal/base/diag"
	"github.com/reprint-reports/reprint/internal/project/cells"
)

// LargestNotebook is the size in bytes past which a notebook is refused. Most of one is its saved pictures.
const LargestNotebook = 256 << 20

// notebook is a Jupyter notebook. The places of its lines are those in its JSON.
type notebook struct {
	kernel, language string
	cells            []notebookCell
}

type notebookCell struct {
	Type     string          `json:"cell_type"`
	Source   multiline       `json:"source"`
	Outputs  json.RawMessage `json:"outputs"`
	Metadata struct {
		Tags   []string `json:"tags"`
		Format string   `json:"format"`
		Mime   string   `json:"raw_mimetype"`
	} `json:"metadata"`
	Attachments map[string]map[string]multiline `json:"attachments"`

	lines []line
}

// multiline is text that a notebook may hold as a list of lines.
type multiline string

func (m *multiline) UnmarshalJSON(data []byte) error {
	if !bytes.HasPrefix(data, []byte("[")) {
		return json.Unmarshal(data, (*string)(m))
	}
	var lines []string
	err := json.Unmarshal(data, &lines)
	*m = multiline(strings.Join(lines, ""))
	return err
}

func readNotebook(file, text string) (*notebook, error) {
	top := diag.Pos{File: file, Line: 1}
	if len(text) > LargestNotebook {
		return &notebook{}, top.Errorf("the notebook is over %d MB; clear its outputs", LargestNotebook>>20)
	}
	var stored struct {
		Format   int               `json:"nbformat"`
		Cells    []json.RawMessage `json:"cells"`
		Metadata struct {
			Kernel   struct{ Name, Language string } `json:"kernelspec"`
			Language struct{ Name string }           `json:"language_info"`
		} `json:"metadata"`
	}
	if err := json.Unmarshal([]byte(text), &stored); err != nil {
		if syntax, ok := errors.AsType[*json.SyntaxError](err); ok {
			top.Line += strings.Count(text[:syntax.Offset], "\n")
		}
		return &notebook{}, top.Errorf("this is no notebook that Jupyter could open: %v", err)
	}
	if stored.Format < 4 {
		return &notebook{}, top.Errorf("the notebook has the old format %d; open it in Jupyter and save it again", stored.Format)
	}
	about := stored.Metadata
	n := &notebook{kernel: about.Kernel.Name, language: strings.ToLower(cmp.Or(about.Kernel.Language, about.Language.Name, "python"))}
	for _, raw := range stored.Cells {
		start := strings.Index(text, string(raw))
		top.Line += strings.Count(text[:start], "\n")
		cell, err := readNotebookCell(raw, top)
		if err != nil {
			return n, top.Errorf("cannot read this cell: %v", err)
		}
		n.cells = append(n.cells, cell)
		top.Line += bytes.Count(raw, []byte("\n"))
		text = text[start+len(raw):]
	}
	return n, nil
}

func readNotebookCell(raw []byte, pos diag.Pos) (cell notebookCell, err error) {
	if err := json.Unmarshal(raw, &cell); err != nil {
		return cell, err
	}
	source := strings.ReplaceAll(string(cell.Source), "\r\n", "\n")
	for name, bundle := range cell.Attachments {
		for kind, data := range bundle {
			address := fmt.Sprintf("data:%s;base64,%s", kind, strings.ReplaceAll(string(data), "\n", ""))
			source = strings.NewReplacer("attachment:"+name, address, "attachment:"+strings.ReplaceAll(name, " ", "%20"), address).Replace(source)
		}
	}
	before, _, isListed := bytes.Cut(raw, []byte("\"source\": [\n"))
	if isListed {
		pos.Line += bytes.Count(before, []byte("\n")) + 1
	}
	cell.lines = linesOf(source, pos)
	for i := range cell.lines {
		if !isListed {
			cell.lines[i].pos = pos
		}
	}
	return cell, nil
}

// frontMatter takes the YAML that opens the first cell, and returns it on the lines where it stands.
func (n *notebook) frontMatter() string {
	if len(n.cells) == 0 || n.cells[0].Type == "code" {
		return ""
	}
	lines := n.cells[0].lines
	n.cells[0].lines = withoutFrontMatter(lines)
	front := lines[:len(lines)-len(n.cells[0].lines)]
	if len(front) == 0 {
		return ""
	}
	return "---\n" + strings.Repeat("\n", front[0].pos.Line-1) + textOf(front[1:])
}

// tagOptions are the tags by which other tools hide a part of a cell.
var tagOptions = map[string]string{
	"remove-cell": "include", "remove_cell": "include", "remove-input": "echo", "remove_input": "echo",
	"remove-output": "output", "remove_output": "output",
}

func (n *notebook) scan(s *scanner) {
	for _, stored := range n.cells {
		if len(stored.lines) == 0 {
			continue
		}
		pos := stored.lines[0].pos
		blank := []line{{"", pos}}
		switch format := cmp.Or(stored.Metadata.Mime, stored.Metadata.Format); {
		case stored.Type == "code":
			s.parts = append(s.parts, part{cell: n.codeCell(stored, s.faults)})
		case stored.Type == "raw" && format != "" && !strings.Contains(format, "html") && !strings.Contains(format, "markdown"):
			s.faults.Notef(pos, "this raw cell is for %s, and is left out", format)
		default:
			s.onlyProse = true
			s.scan(slices.Concat(stored.lines, blank))
			s.onlyProse = false
		}
	}
}

func (n *notebook) codeCell(stored notebookCell, faults *diag.List) *Cell {
	cell := newCell(stored.lines[0].pos, n.language, "", stored.lines, faults)
	tagged := cells.Options{}
	for _, tag := range stored.Metadata.Tags {
		tagged["tags"] = cells.Literal(stored.Metadata.Tags)
		if option := tagOptions[tag]; option != "" {
			tagged[option] = cells.Literal(false)
		}
	}
	cell.Options = cell.Options.Over(tagged)
	var outputs bytes.Buffer
	if json.Compact(&outputs, stored.Outputs) == nil && outputs.String() != "[]" {
		cell.Saved = outputs.String()
	}
	return cell
}
