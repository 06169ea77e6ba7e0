package tex

import (
	"encoding/hex"
	"image/color"
	"math"
	"strconv"
	"strings"

	"golang.org/x/image/colornames"

	"github.com/reprint-reports/reprint/internal/base/diag"
)

func (p *parser) color(name token) atom {
	ink := p.ink(name)
	if name == `\color` {
		return atom{body: colored{color: ink, body: p.row()}}
	}
	body := p.argument(name)
	return atom{class: wrap(body).class, body: colored{color: ink, body: body}}
}

// colorBox reads \colorbox{colour}{text}.
func (p *parser) colorBox(name token) atom {
	ground, margin := p.ink(name), atom{class: blank, body: space(thickSpace)}
	return atom{body: colored{color: ground, body: row{margin, p.prose(name, upright), margin}, behind: true}}
}

// ink reads a colour's name, or its model in square brackets and its value.
func (p *parser) ink(command token) color.NRGBA {
	if p.accept("[") {
		model := spell(p.until("[", "]"))
		return p.mix(model, p.word(command))
	}
	value := p.word(command)
	if defined, ok := p.defined[colorToken(value)]; ok {
		return p.mix(string(defined.body[0]), string(defined.body[1]))
	}
	if named, ok := colornames.Map[strings.ToLower(value)]; ok {
		return color.NRGBA(named)
	}
	return p.mix("HTML", value)
}

// mix reads a colour in one of xcolor's models.
func (p *parser) mix(model, value string) color.NRGBA {
	var rgb []byte
	if model == "HTML" {
		digits := strings.TrimPrefix(value, "#")
		if len(digits) == 3 && digits != value {
			digits = string([]byte{digits[0], digits[0], digits[1], digits[1], digits[2], digits[2]})
		}
		if decoded, err := hex.DecodeString(digits); err == nil {
			rgb = decoded
		}
	} else if full, known := map[string]float64{"rgb": 1, "gray": 1, "RGB": math.MaxUint8}[model]; known {
		for part := range strings.SplitSeq(value, ",") {
			if amount, err := strconv.ParseFloat(part, 64); err == nil && 0 <= amount && amount <= full {
				rgb = append(rgb, byte(math.Round(amount/full*math.MaxUint8)))
			}
		}
	}
	if model == "gray" && len(rgb) == 1 {
		rgb = append(rgb, rgb[0], rgb[0])
	}
	if len(rgb) != 3 {
		p.fail("unknown colour %q%s", value, diag.Suggest(value, colornames.Names))
		return color.NRGBA{}
	}
	return color.NRGBA{rgb[0], rgb[1], rgb[2], math.MaxUint8}
}

// colorToken is where a page's own colour stands among its macros. No source can spell it.
func colorToken(name string) token { return token("colour " + name) }

// defineColor reads \definecolor{name}{model}{value}.
func (p *parser) defineColor(command token) atom {
	name, model, value := p.word(command), p.word(command), p.word(command)
	p.mix(model, value)
	p.remember(colorToken(name), macro{body: []token{token(model), token(value)}})
	return atom{}
}
