package docx

import (
	"strings"
	"unicode/utf8"

	"github.com/reprint-reports/reprint/internal/document"
)

// Sizes of code, in half points.
const codeSize, leastCodeSize = 18, 11

var tokenStyles = map[document.TokenKind]style{
	document.PlainToken: "NormalTok", document.KeywordToken: "KeywordTok", document.NameToken: "FunctionTok",
	document.StringToken: "StringTok", document.NumberToken: "DecValTok", document.CommentToken: "CommentTok",
	document.InsertedToken: "VariableTok", document.DeletedToken: "ErrorTok",
}

var outputColors = map[document.OutputKind]string{document.Printed: "", document.Warned: amber, document.Failed: red}

func (f flow) Listing(listing *document.Listing) {
	f.code(sourceCode, listing.Lines, listing.Changes, look{})
}

// Output shrinks the type if that keeps columns of figures from wrapping.
func (f flow) Output(output *document.Output) {
	const twipsPerHalfPoint = 6 // of one character
	widest := 1
	for line := range strings.Lines(output.Lines.Text()) {
		if line = strings.TrimRight(line, " \n"); strings.Contains(line, "  ") || strings.Contains(line, "|") {
			widest = max(widest, utf8.RuneCountInString(line))
		}
	}
	l := look{color: outputColors[output.Kind]}
	if size := (f.s.width - 2*cellPadding) / (widest * twipsPerHalfPoint); size < codeSize {
		l.size = max(size, leastCodeSize)
	}
	f.code(cellOutput, output.Lines, output.Changes, l)
}

func (f flow) verbatim(style style, lines document.Verbatim, l look) {
	f.w.paragraph(f.s.paragraph(style), func() {
		for i, line := range lines {
			if i > 0 {
				f.w.run(l, "<w:br/>")
			}
			for _, token := range line {
				l.style = tokenStyles[token.Kind]
				f.w.text(l, token.Text)
			}
		}
	})
}
