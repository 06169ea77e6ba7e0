package tex

import (
	"slices"
	"strconv"
	"strings"
	"unicode"
)

// This file has the commands that others can spell, but whose arguments no macro could take.

// rewrite puts source in front of the rest, with arguments for its #1, #2 and so on.
func (p *parser) rewrite(command token, source string, arguments ...[]token) atom {
	p.push(p.substitute(command, macro{body: tokenize(source, false)}, arguments))
	return atom{}
}

// buildRelation reads \buildrel label \over sign.
func (p *parser) buildRelation(command token) atom {
	return p.rewrite(command, `\stackrel{#1}{#2}`, p.until(command, `\over`), p.rawArgument(command))
}

// root reads \root index \of body.
func (p *parser) root(command token) atom {
	return p.rewrite(command, `\sqrt[{#1}]{#2}`, p.until(command, `\of`), p.rawArgument(command))
}

// generalFraction reads \genfrac{left}{right}{thickness}{level}{above}{below}.
func (p *parser) generalFraction(command token) atom {
	bracket := func() []token { return append(p.rawArgument(command), ".")[:1] }
	left, right, bar := bracket(), bracket(), `\over`
	if thickness := p.word(command); thickness != "" && strings.Trim(thickness, "0.ptemx") == "" {
		bar = `\atop`
	}
	style := map[string]string{"0": `\displaystyle`, "1": `\textstyle`, "2": `\scriptstyle`, "3": `\scriptscriptstyle`}[p.word(command)]
	return p.rewrite(command, `{`+style+`\left#1{{#3}`+bar+`{#4}}\right#2}`, left, right, p.rawArgument(command), p.rawArgument(command))
}

// smash reads \smash[t] and \smash[b] as plain \smash.
func (p *parser) smash(command token) atom {
	p.skipPosition()
	return p.phantom(command, phantom{noHeight: true})
}

// verbatim reads \verb|text|.
func (p *parser) verbatim(command token) atom {
	var text strings.Builder
	for _, t := range p.until(command, p.take()) {
		text.WriteString(string(t))
	}
	return atom{body: typewriter.symbol(prose, text.String())}
}

// codePoint reads \unicode{x2AEB} or \unicode{10987}.
func (p *parser) codePoint(command token) atom {
	digits, base := p.word(command), 10
	if hex, found := strings.CutPrefix(strings.TrimLeft(digits, "0"), "x"); found {
		digits, base = hex, 16
	}
	return p.characterNumbered(command, digits, base)
}

func (p *parser) characterNumbered(command token, digits string, base int) atom {
	n, err := strconv.ParseInt(digits, base, 32)
	if err != nil || !unicode.IsGraphic(rune(n)) {
		p.fail("%s needs the number of a character, not %q", command, digits)
		return atom{}
	}
	text := string(rune(n))
	return p.character(character{p.characters[token(text)].class, text})
}

// textAccents are the combining characters of \'e and its kin.
var textAccents = map[token]token{
	"\\`": "\u0300", `\'`: "\u0301", `\^`: "\u0302", `\~`: "\u0303", `\=`: "\u0304", `\u`: "\u0306", `\.`: "\u0307",
	`\"`: "\u0308", `\r`: "\u030a", `\H`: "\u030b", `\v`: "\u030c", `\c`: "\u0327",
}

// skipArgument shows nothing of a command or of its argument.
func (p *parser) skipArgument(command token) atom {
	p.accept("*")
	p.rawArgument(command)
	return atom{}
}

// declarePair reads \DeclarePairedDelimiter{\name}{left}{right}. The brackets grow with or without a star.
func (p *parser) declarePair(command token) atom {
	name, left, right := p.rawArgument(command), p.rawArgument(command), p.rawArgument(command)
	body := slices.Concat([]token{`\left`}, left, []token{"#", "1", `\right`}, right)
	return p.define(command, name, macro{arguments: 1, starred: true, body: body})
}

// divided reads \set, \Set and \Braket, within which a bar parts the two sides.
func (p *parser) divided(command token) atom {
	form := map[token]struct {
		whole, bar string
		bars       int // that divide
	}{
		`\set`:    {`\{\,#1\,\}`, `\mid`, 1},
		`\Set`:    {`\left\{\:#1\:\right\}`, `\;\middle|\;`, 1},
		`\Braket`: {`\left\langle#1\right\rangle`, `\,\middle|\,`, maxBytes},
	}[command]
	var body []token
	depth := 0
	for _, t := range p.rawArgument(command) {
		switch t {
		case "{", `\left`:
			depth++
		case "}", `\right`:
			depth--
		}
		if t == "|" && depth == 0 && form.bars > 0 {
			body, form.bars = append(body, tokenize(form.bar, false)...), form.bars-1
		} else {
			body = append(body, t)
		}
	}
	return p.rewrite(command, form.whole, body)
}

// numberedCharacter reads \char"41, \char'101 or \char65.
func (p *parser) numberedCharacter(command token) atom {
	base, digits := 10, "0123456789"
	if p.accept(`"`) {
		base, digits = 16, digits+"ABCDEFabcdef"
	} else if p.accept("'") {
		base = 8
	}
	var number string
	for len(number) < 8 && strings.ContainsRune(digits, p.peek().char()) {
		number += string(p.take())
	}
	return p.characterNumbered(command, number, base)
}

// framedColorBox reads \fcolorbox{frame}{ground}{text}.
func (p *parser) framedColorBox(command token) atom {
	const source = `\textcolor{#1}{\boxed{\textcolor{black}{\colorbox{#2}{#3}}}}`
	return p.rewrite(command, source, p.rawArgument(command), p.rawArgument(command), p.rawArgument(command))
}
