package docx

import (
	"cmp"
	"fmt"
	"maps"
	"strconv"
	"strings"

	"github.com/reprint-reports/reprint/internal/project"
)

// style is the name of one. Where Pandoc has a style for the purpose, the name is that, as journals' templates use those.
type style = string

const (
	normal          style = "Normal"
	bodyText        style = "Body Text"
	firstParagraph  style = "First Paragraph"
	compact         style = "Compact"
	title           style = "Title"
	subtitle        style = "Subtitle"
	author          style = "Author"
	affiliation     style = "Affiliation"
	date            style = "Date"
	abstractTitle   style = "Abstract Title"
	abstract        style = "Abstract"
	keywords        style = "Keywords"
	bibliography    style = "Bibliography"
	blockText       style = "Block Text"
	footnoteText    style = "footnote text"
	definitionTerm  style = "Definition Term"
	definition      style = "Definition"
	caption         style = "caption"
	tableCaption    style = "Table Caption"
	imageCaption    style = "Image Caption"
	figure          style = "Figure"
	captionedFigure style = "Captioned Figure"
	contentsHeading style = "TOC Heading"
	sourceCode      style = "Source Code"
	revisedCode     style = "Revised Code"
	cellOutput      style = "Cell Output"
	equation        style = "Equation"
	equationNumber  style = "Equation Number"
	statement       style = "Theorem"
	passageTitle    style = "Passage Title"
	tableTitle      style = "Table Title"
	floatNote       style = "Table Note"
	marginNote      style = "Margin Note"
	horizontalRule  style = "Horizontal Rule"
	spacer          style = "Spacer"
	footer          style = "footer"
	header          style = "header"

	verbatimChar      style = "Verbatim Char"
	footnoteReference style = "footnote reference"
	hyperlink         style = "Hyperlink"
	captionLabel      style = "Caption Label"
	marginChar        style = "Margin Remark"

	dataTable    style = "Table"
	layoutTable  style = "Layout Table"
	calloutTable style = "Callout"
)

const contentsDepth = 3

func heading(level int) style       { return "heading " + strconv.Itoa(level) }
func contentsEntry(level int) style { return "toc " + strconv.Itoa(level) }

const (
	muted  = "50565E"
	faint  = "C9CDD3"
	shade  = "F4F5F7"
	blue   = "174A8C"
	green  = "17683A"
	amber  = "8A5A00"
	red    = "B02323"
	purple = "6A35A8"
)

// textSize is that of running text without a template, in half points.
const textSize = 22

// definedStyle is how a style looks unless the template says otherwise.
type definedStyle struct {
	kind       string
	name, base style
	properties string
}

func spacing(before, after int) string {
	return fmt.Sprintf(`<w:spacing w:before="%d" w:after="%d"/>`, before, after)
}

func singleSpacing(before, after int) string {
	return fmt.Sprintf(`<w:spacing w:before="%d" w:after="%d" w:line="240" w:lineRule="auto"/>`, before, after)
}

func sized(halfPoints int) string { return number("sz", halfPoints) + number("szCs", halfPoints) }

func font(name string) string {
	return fmt.Sprintf(`<w:rFonts w:ascii="%[1]s" w:hAnsi="%[1]s" w:cs="%[1]s"/>`, name)
}

const (
	bold, italic = "<w:b/><w:bCs/>", "<w:i/><w:iCs/>"
	keepNext     = "<w:keepNext/>"
	keepLines    = "<w:keepLines/>"
	inMiddle     = `<w:jc w:val="center"/>`
	atLeft       = `<w:jc w:val="left"/>`
	noIndent     = `<w:ind w:firstLine="0"/>`
)

func ofParagraph(name, base style, layout, text string) definedStyle {
	return definedStyle{"paragraph", name, base, within("pPr", layout) + within("rPr", text)}
}

func ofRun(name, base style, text string) definedStyle {
	return definedStyle{"character", name, base, within("rPr", text)}
}

func ofTable(name style, layout string, padding int, parts string) definedStyle {
	margins := fmt.Sprintf(`<w:top w:w="%[1]d" w:type="dxa"/><w:left w:w="%[2]d" w:type="dxa"/>`+
		`<w:bottom w:w="%[1]d" w:type="dxa"/><w:right w:w="%[2]d" w:type="dxa"/>`, padding, cellPadding)
	return definedStyle{"table", name, "", within("tblPr", layout+within("tblCellMar", margins)) + parts}
}

// definedStyles returns ours, for a size of text and a distance between lines, which is 0 for the usual one.
func definedStyles(size int, stretch project.LineStretch) []definedStyle {
	const singleLine, usualStretch = 240, 1100
	sized := func(halfPoints int) string { return sized(halfPoints * size / textSize) }
	running := func(before, after int) string {
		line := singleLine * cmp.Or(stretch, usualStretch) / 1000
		return fmt.Sprintf(`<w:spacing w:before="%d" w:after="%d" w:line="%d" w:lineRule="auto"/>`, before, after, line)
	}
	inset := fmt.Sprintf(`<w:ind w:left="%[1]d" w:right="%[1]d"/>`, indentStep)
	code := shading(shade) + `<w:wordWrap w:val="0"/>` + singleSpacing(120, 120) + noIndent
	typewriter, grey := font("Consolas"), value("color", muted)
	styles := []definedStyle{
		ofParagraph(normal, "", "<w:widowControl/>", ""),
		ofParagraph(bodyText, normal, running(140, 140), ""),
		ofParagraph(firstParagraph, bodyText, "", ""),
		ofParagraph(compact, bodyText, singleSpacing(36, 36)+noIndent, ""),
		ofParagraph(title, normal, keepNext+keepLines+spacing(240, 160)+inMiddle, bold+sized(38)),
		ofParagraph(subtitle, title, spacing(0, 200), `<w:b w:val="0"/>`+grey+sized(28)),
		ofParagraph(author, normal, keepNext+keepLines+spacing(60, 60)+inMiddle, sized(24)),
		ofParagraph(affiliation, author, spacing(20, 20), `<w:b w:val="0"/>`+sized(19)),
		ofParagraph(date, normal, keepLines+spacing(120, 120)+inMiddle, ""),
		ofParagraph(abstractTitle, normal, keepNext+spacing(300, 60)+inMiddle, bold+sized(20)),
		ofParagraph(abstract, normal, running(60, 120)+inset, sized(20)),
		ofParagraph(keywords, abstract, "", ""),
		ofParagraph(bibliography, normal, running(0, 100)+fmt.Sprintf(`<w:ind w:left="%[1]d" w:hanging="%[1]d"/>`, indentStep), ""),
		ofParagraph(blockText, bodyText, spacing(100, 100)+inset, ""),
		ofParagraph(footnoteText, normal, singleSpacing(0, 60), sized(18)),
		ofParagraph(definitionTerm, normal, keepNext+keepLines+spacing(140, 0), bold),
		ofParagraph(definition, normal, spacing(40, 100)+fmt.Sprintf(`<w:ind w:left="%d"/>`, indentStep), ""),
		ofParagraph(caption, normal, keepLines+spacing(100, 200)+inMiddle, sized(20)),
		ofParagraph(tableCaption, caption, keepNext+spacing(240, 100), ""),
		ofParagraph(imageCaption, caption, "", ""),
		ofParagraph(figure, normal, singleSpacing(200, 100)+noIndent+inMiddle, ""),
		ofParagraph(captionedFigure, figure, keepNext, ""),
		ofParagraph(sourceCode, normal, code+atLeft, typewriter+sized(codeSize)),
		ofParagraph(revisedCode, normal, code+"<w:contextualSpacing/>"+atLeft, typewriter+sized(codeSize)),
		ofParagraph(cellOutput, sourceCode, within("pBdr", border("left", 12, 6, faint))+shading("auto")+`<w:ind w:left="140"/>`, ""),
		ofParagraph(equation, normal, singleSpacing(80, 80)+noIndent+inMiddle, ""),
		ofParagraph(equationNumber, equation, value("jc", string(flushRight)), ""),
		ofParagraph(statement, bodyText, "", ""),
		ofParagraph(passageTitle, normal, keepNext+spacing(100, 40)+noIndent, bold),
		ofParagraph(tableTitle, tableCaption, spacing(60, 100), bold),
		ofParagraph(floatNote, normal, singleSpacing(80, 80)+noIndent+inMiddle, grey+sized(18)),
		ofParagraph(marginNote, normal, spacing(100, 100)+inset, grey+sized(19)),
		ofParagraph(horizontalRule, normal, within("pBdr", border("bottom", 6, 1, faint))+singleSpacing(0, 200), ""),
		ofParagraph(spacer, normal, `<w:spacing w:before="0" w:after="0" w:line="120" w:lineRule="exact"/>`, sized(4)),
		ofParagraph(footer, normal, inMiddle, grey+sized(18)),
		ofParagraph(header, normal, inMiddle, grey+sized(18)),

		ofRun(verbatimChar, "", typewriter+"<w:noProof/>"+sized(codeSize+1)),
		ofRun(footnoteReference, "", value("vertAlign", "superscript")),
		ofRun(hyperlink, "", value("color", blue)),
		ofRun(captionLabel, "", bold),
		ofRun(marginChar, "", grey+sized(19)),

		ofTable(dataTable, inMiddle+within("tblBorders", border("top", 8, 0, "auto")+border("bottom", 8, 0, "auto")), 10, ""),
		ofTable(layoutTable, "", 0, ""),
		ofTable(calloutTable, "", 60, within("tcPr", shading(shade))),
	}
	for i, size := range []int{30, 26, 23, 22, 22, 22} {
		layout := keepNext + keepLines + spacing(max(400-80*i, 200), 100) + number("outlineLvl", i)
		styles = append(styles, ofParagraph(heading(i+1), normal, layout, when(i < 4, bold)+when(i > 2, italic)+sized(size)))
	}
	styles = append(styles, ofParagraph(contentsHeading, heading(1), unmarked.properties()+number("outlineLvl", levels), ""))
	for i := range contentsDepth {
		styles = append(styles, ofParagraph(contentsEntry(i+1), normal, spacing(20, 20)+fmt.Sprintf(`<w:ind w:left="%d"/>`, i*indentStep/2), ""))
	}
	for _, token := range [][2]string{
		{"NormalTok", ""}, {"KeywordTok", purple}, {"FunctionTok", blue}, {"StringTok", green},
		{"DecValTok", amber}, {"CommentTok", muted}, {"VariableTok", green}, {"ErrorTok", red},
	} {
		styles = append(styles, ofRun(token[0], verbatimChar, when(token[1] != "", value("color", token[1]))+sized(codeSize)))
	}
	return styles
}

// styleID returns the id that English Word gives a style.
func styleID(name style) (id string) {
	for word := range strings.FieldsSeq(strings.Replace(name, "toc ", "TOC ", 1)) {
		id += strings.ToUpper(word[:1]) + word[1:]
	}
	return id
}

// defaults are what every style starts from.
func defaults(language string, size int) string {
	text := font("Times New Roman") + sized(size) + fmt.Sprintf(`<w:lang w:val="%[1]s" w:bidi="%[1]s"/>`, escape(language))
	return within("docDefaults", within("rPrDefault", within("rPr", text)))
}

// nameStyles finds each of our styles in the template by its name, since ids differ between Word's languages.
// It defines those that the template lacks.
func (t *template) nameStyles(own []element, ours []definedStyle) {
	ids, taken := map[string]string{}, map[string]bool{}
	for _, s := range own {
		ids[s.attribute("type")+" "+strings.ToLower(s.child("name").attribute("val"))] = s.attribute("styleId")
		taken[strings.ToLower(s.attribute("styleId"))], taken[strings.ToLower(s.child("name").attribute("val"))] = true, true
	}
	t.styleIDs = maps.Clone(ids)
	for _, s := range ours {
		if t.styleIDs[s.name] = ids[s.kind+" "+strings.ToLower(s.name)]; t.styleIDs[s.name] != "" {
			continue
		}
		name := s.name
		for taken[strings.ToLower(name)] || taken[strings.ToLower(styleID(name))] { // by a style of another kind
			name += " 1"
		}
		t.styleIDs[s.name], t.hasOurTable = styleID(name), t.hasOurTable || s.name == dataTable
		t.styles += fmt.Sprintf(`<w:style w:type="%s"%s w:styleId="%s">`, s.kind, when(name == normal, ` w:default="1"`), styleID(name)) +
			value("name", name) + t.styleOf("basedOn", s.base) + when(strings.HasPrefix(name, "heading"), t.styleOf("next", bodyText)) +
			"<w:qFormat/>" + s.properties + "</w:style>\n"
	}
}

// templateStyle returns what a template's own style of paragraphs is known by.
func templateStyle(name string) style { return "paragraph " + strings.ToLower(name) }

// styleOf returns the element that names a style, or "" for none.
func (t *template) styleOf(element string, name style) string {
	if name == "" {
		return ""
	}
	return value(element, t.styleIDs[name])
}
