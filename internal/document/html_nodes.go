package document

import (
	"regexp"
	"slices"
	"strings"

	"golang.org/x/net/html"
	"golang.org/x/net/html/atom"

	"github.com/reprint-reports/reprint/internal/project/markup"
)

func attributeOf(node *html.Node, name string) (value string, given bool) {
	for _, attribute := range node.Attr {
		if attribute.Key == name {
			return strings.TrimSpace(attribute.Val), true
		}
	}
	return "", false
}

func attr(node *html.Node, name string) string {
	value, _ := attributeOf(node, name)
	return value
}

func hasClass(node *html.Node, names ...string) bool {
	for class := range strings.FieldsSeq(attr(node, "class")) {
		if slices.Contains(names, class) {
			return true
		}
	}
	return false
}

// declared returns the value that some CSS declarations give a property.
func declared(declarations, property string) (value string) {
	for declaration := range strings.SplitSeq(declarations, ";") {
		if name, given, _ := strings.Cut(declaration, ":"); strings.EqualFold(strings.TrimSpace(name), property) {
			given, _, _ = strings.Cut(given, "!")
			value = strings.ToLower(strings.TrimSpace(given))
		}
	}
	return value
}

func styleOf(node *html.Node, property string) string { return declared(attr(node, "style"), property) }

func hides(declarations string) bool {
	return declared(declarations, "display") == "none" || declared(declarations, "visibility") == "hidden"
}

func isUnseen(node *html.Node) bool {
	_, hidden := attributeOf(node, "hidden")
	return hidden || hides(attr(node, "style"))
}

func textWithin(node *html.Node) string {
	var text strings.Builder
	for child := range node.ChildNodes() {
		switch {
		case child.Type == html.TextNode:
			text.WriteString(child.Data)
		case child.DataAtom == atom.Br:
			text.WriteByte('\n')
		case !isUnseen(child) && child.DataAtom != atom.Script && child.DataAtom != atom.Style:
			text.WriteString(textWithin(child))
		}
	}
	return text.String()
}

func childOf(parent *html.Node, kind atom.Atom) *html.Node {
	for child := range parent.ChildNodes() {
		if child.DataAtom == kind {
			return child
		}
	}
	return nil
}

// optionsOf returns an element's attributes as Pandoc's.
func optionsOf(node *html.Node) markup.Options {
	options := markup.Options{}
	for _, attribute := range node.Attr {
		options[strings.TrimPrefix(attribute.Key, "data-")] = strings.TrimSpace(attribute.Val)
	}
	for class := range strings.FieldsSeq(options["class"]) {
		options["."+class] = "true"
	}
	return options
}

var (
	styleRule  = regexp.MustCompile(`([^{}]+)\{([^{}]*)\}`)
	idSelector = regexp.MustCompile(`^#[\w-]+$`)
)

// inlineStyles gives the elements what the style sheets say of their ids, which is how pandas styles a cell.
func inlineStyles(root *html.Node) {
	byID := map[string][]string{}
	for node := range root.Descendants() {
		if node.DataAtom != atom.Style {
			continue
		}
		for _, rule := range styleRule.FindAllStringSubmatch(textWithin(node), -1) {
			for selector := range strings.SplitSeq(rule[1], ",") {
				if selector = strings.TrimSpace(selector); idSelector.MatchString(selector) && len(rule[2]) <= longestRule {
					byID[selector[1:]] = append(byID[selector[1:]], rule[2])
				}
			}
		}
	}
	for node := range root.Descendants() {
		if id := attr(node, "id"); byID[id] != nil {
			style := html.Attribute{Key: "style", Val: strings.Join(append(byID[id], attr(node, "style")), ";")}
			node.Attr = slices.Insert(node.Attr, 0, style)
			delete(byID, id)
		}
	}
}

// longestRule, in bytes, keeps one rule for many ids from multiplying.
const longestRule = 1000
