package markup

import (
	"encoding/json"
	"maps"
	"regexp"
	"slices"
	"strings"

	"github.com/reprint-reports/reprint/internal/base/diag"
	"github.com/reprint-reports/reprint/internal/base/value"
	"github.com/reprint-reports/reprint/internal/project"
	"github.com/reprint-reports/reprint/internal/project/cells"
)

// line is a line of a page, without its end, and where it was written.
type line struct {
	text string
	pos  diag.Pos
}

func linesOf(text string, first diag.Pos) (lines []line) {
	for written := range strings.Lines(text) {
		lines = append(lines, line{strings.TrimSuffix(written, "\n"), first})
		first.Line++
	}
	return lines
}

func textOf(lines []line) string {
	var text strings.Builder
	for _, line := range lines {
		text.WriteString(line.text)
		text.WriteByte('\n')
	}
	return text.String()
}

// Cell is a block of code or an inline expression, as it stands in a page. Its Options are all that were written.
type Cell struct {
	cells.Cell
	Pos     diag.Pos // of its opening line
	Written string   // the whole block, for echo: fenced
	Runs    bool     // whether it is part of the page's step

	HidesCode bool // whatever its options say, as it is shown on another page

	code   []line
	indent string // the spaces and signs of quotation before each of its lines
}

// CodePos returns the place of the first line of the code.
func (c *Cell) CodePos() diag.Pos {
	if len(c.code) == 0 {
		return c.Pos
	}
	return c.code[0].pos
}

// newCell reads the options of a cell, from its header and from the comments that open its body.
func newCell(pos diag.Pos, language, header string, body []line, faults *diag.List) *Cell {
	cell := &Cell{Pos: pos, Cell: cells.Cell{Language: strings.ToLower(language)}}
	cell.Written = "```{" + language + header + "}\n" + textOf(body) + "```\n"
	var err error
	cell.Options, err = cells.ParseHeader(header)
	faults.Add(pos, err)

	var comments []line
	for len(body) > 0 && optionMark.MatchString(body[0].text) {
		comments = append(comments, line{optionMark.ReplaceAllString(body[0].text, ""), body[0].pos})
		body = body[1:]
	}
	if comments != nil {
		options, err := readOptions(comments)
		faults.Add(comments[0].pos, err)
		cell.Options = options.Over(cell.Options)
		// For knitr, a warning that is set here, and not in the header, stands for messages too.
		if warning := options.Get("warning"); warning != nil && cell.Language == "r" {
			cell.Options = cell.Options.Over(cells.Options{"message": warning})
		}
	}
	cell.Options.Check(pos, faults)
	isBlank := func(l line) bool { return strings.TrimSpace(l.text) == "" }
	for len(body) > 0 && isBlank(body[0]) {
		body = body[1:]
	}
	for len(body) > 0 && isBlank(body[len(body)-1]) {
		body = body[:len(body)-1]
	}
	cell.code, cell.Code = body, strings.TrimSuffix(textOf(body), "\n")
	return cell
}

var (
	optionMark = regexp.MustCompile(`^(?:#|//|--|%%?) ?\| ?`)
	yamlOption = regexp.MustCompile(`^\s*(?:#|[^\s:=]+\s*:(?:\s|$))`)
	rTag       = regexp.MustCompile(`(?m)^([\w.-]+: +)!(?:expr|r) +(.*)$`)
)

// readOptions reads the lines after #|, which are YAML or in knitr's form.
func readOptions(comments []line) (cells.Options, error) {
	text := textOf(comments)
	if !yamlOption.MatchString(strings.TrimLeft(text, "\n")) {
		return cells.ParseHeader(text)
	}
	text = rTag.ReplaceAllStringFunc(text, func(tagged string) string {
		match := rTag.FindStringSubmatch(tagged)
		code := strings.TrimSpace(match[2])
		if !strings.HasPrefix(code, `'`) && !strings.HasPrefix(code, `"`) {
			code = string(cells.Literal(code))
		}
		return match[1] + `{"!expr": ` + code + "}"
	})
	var record value.Record
	if err := project.DecodeYAML(comments[0].pos, text, &record); err != nil {
		return nil, err
	}
	data, err := value.JSON(&record)
	if err != nil {
		return nil, err
	}
	options := cells.Options{}
	err = json.Unmarshal(data, &options)
	for name := range maps.Keys(options) {
		on, isSwitch := map[string]bool{"yes": true, "T": true, "no": false, "F": false}[options.Text(name)]
		if isSwitch && slices.Contains(cells.Switches, name) { // R's YAML takes yes and no, and people write T and F
			options[name] = cells.Literal(on)
		}
	}
	return options, err
}
