package jupyter

import (
	"errors"
	"strings"

	"github.com/reprint-reports/reprint/internal/execute/shown"
	"github.com/reprint-reports/reprint/internal/project/cells"
)

func (r *run) runInline(cell cells.Cell) error {
	code := strings.TrimSpace(cell.Code)
	if r.dialect.inline != nil {
		code = r.dialect.inline(code)
	}
	outputs, err := r.aside(code)
	if err != nil {
		return err
	}
	r.values[cell.Name], err = outputs.value()
	return err
}

// value returns the last thing that was displayed, or else what was printed.
func (o *outputs) value() (shown.Value, error) {
	var printed []byte
	var last *output
	for _, out := range o.list {
		if len(out.Data) > 0 {
			last = out
		}
		if out.Stream == "stdout" {
			printed = append(printed, out.printed...)
		}
	}
	switch {
	case last == nil:
		return shown.Value{Text: strings.TrimRight(string(printed), "\r\n")}, nil
	case last.Data.markdown() != "":
		return shown.Value{Text: last.Data.markdown(), Markdown: true}, nil
	case last.Data.has(htmlType):
		return shown.Value{Text: strings.TrimSpace(last.Data.text(htmlType)), Markdown: true}, nil
	case last.Data.hasPicture():
		return shown.Value{}, errors.New("the expression gives a picture, which cannot stand within a line; show it in a cell")
	case last.kind == "execute_result":
		return shown.Value{Text: unquoted(last.Data.text(plainType))}, nil
	}
	return shown.Value{Text: last.Data.text(plainType)}, nil
}
