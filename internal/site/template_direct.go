package site

import (
	"bytes"
	"errors"
	"html/template"
	"reflect"
	"slices"
	"strings"
	"text/template/parse"
)

// direct fills the built-in page from the tree in which html/template has placed its escapers, and writes the same bytes.
// html/template calls each escaper and method by reflection, which costs a fifth of a build, and half of one with sidebars.
// It knows only what that page uses, and at anything else it gives up.
type direct struct {
	trees  map[string]*parse.ListNode
	view   *View
	out    *bytes.Buffer
	gaveUp bool
}

// escapedTrees returns the templates by name, or nil if they cannot be escaped.
func escapedTrees(parsed *template.Template) map[string]*parse.ListNode {
	// Nothing else makes html/template escape. It does so before its first write, which this meter refuses.
	if err := parsed.Execute(&meter{steps: mostTemplateSteps}, nil); !errors.Is(err, errRanAway) {
		return nil
	}
	trees := map[string]*parse.ListNode{}
	for _, defined := range parsed.Templates() {
		trees[defined.Name()] = defined.Tree.Root
	}
	return trees
}

// fillDirectly reports whether it wrote the page. If not, out is as it was.
func (l *layout) fillDirectly(out *bytes.Buffer, view *View) bool {
	start, d := out.Len(), direct{trees: l.trees, view: view, out: out}
	if d.call(l.Name(), reflect.ValueOf(view)); d.gaveUp {
		out.Truncate(start)
	}
	return !d.gaveUp
}

func (d *direct) giveUp() reflect.Value {
	d.gaveUp = true
	return reflect.Value{}
}

func (d *direct) call(name string, dot reflect.Value) {
	if d.trees[name] == nil {
		d.giveUp()
	}
	d.list(d.trees[name], dot)
}

func (d *direct) list(list *parse.ListNode, dot reflect.Value) {
	for i := 0; list != nil && i < len(list.Nodes) && !d.gaveUp; i++ {
		switch node := list.Nodes[i].(type) {
		case *parse.TextNode:
			d.out.Write(node.Text)
		case *parse.ActionNode:
			d.print(node.Pipe, dot)
		case *parse.TemplateNode:
			d.call(node.Name, d.value(node.Pipe, dot))
		case *parse.IfNode:
			d.branch(&node.BranchNode, d.value(node.Pipe, dot), dot, dot)
		case *parse.WithNode:
			value := d.value(node.Pipe, dot)
			d.branch(&node.BranchNode, value, value, dot)
		case *parse.RangeNode:
			d.each(node, dot)
		default:
			d.giveUp()
		}
	}
}

func (d *direct) branch(node *parse.BranchNode, condition, inner, outer reflect.Value) {
	if isTrue(condition) {
		d.list(node.List, inner)
	} else {
		d.list(node.ElseList, outer)
	}
}

func isTrue(value reflect.Value) bool {
	if value.Kind() == reflect.Slice {
		return value.Len() > 0
	}
	return value.IsValid() && !value.IsZero()
}

func (d *direct) each(node *parse.RangeNode, dot reflect.Value) {
	items := d.value(node.Pipe, dot)
	if items.Kind() != reflect.Slice || node.ElseList != nil {
		d.giveUp()
		return
	}
	for i := range items.Len() {
		d.list(node.List, items.Index(i))
	}
}

// print writes the value of a pipeline, whose escapers tell where in the HTML it stands.
func (d *direct) print(pipe *parse.PipeNode, dot reflect.Value) {
	value := d.command(pipe.Cmds[0].Args, dot)
	if value.Kind() != reflect.String || len(pipe.Decl) > 0 {
		d.giveUp()
		return
	}
	text, isHTML := value.String(), value.Type() == reflect.TypeFor[template.HTML]()
	switch escapers := pipe.Cmds[1:]; {
	case are(escapers, "htmlescaper") && isHTML:
		d.out.WriteString(text)
	case isHTML:
		d.giveUp()
	case are(escapers, "htmlescaper"), are(escapers, "attrescaper"), are(escapers, "rcdataescaper"):
		d.out.WriteString(inText.escape(text))
	case are(escapers, "urlfilter", "urlnormalizer", "attrescaper"):
		d.out.WriteString(inAddress.escape(text))
	default:
		d.giveUp()
	}
}

// are reports whether the commands are just those escapers of html/template.
func are(commands []*parse.CommandNode, escapers ...string) bool {
	return slices.EqualFunc(commands, escapers, func(command *parse.CommandNode, escaper string) bool {
		function, ok := command.Args[0].(*parse.IdentifierNode)
		return ok && strings.TrimPrefix(function.Ident, "_html_template_") == escaper
	})
}

func (d *direct) value(pipe *parse.PipeNode, dot reflect.Value) reflect.Value {
	if pipe == nil || len(pipe.Cmds) > 1 || len(pipe.Decl) > 0 {
		return d.giveUp()
	}
	return d.command(pipe.Cmds[0].Args, dot)
}

func (d *direct) command(words []parse.Node, dot reflect.Value) reflect.Value {
	switch first := words[0].(type) {
	case *parse.DotNode:
		return dot
	case *parse.PipeNode:
		return d.value(first, dot)
	case *parse.FieldNode:
		return d.member(dot, first.Ident, words[1:])
	case *parse.VariableNode: // $, which only the outermost template uses
		return d.member(reflect.ValueOf(d.view), first.Ident[1:], words[1:])
	case *parse.IdentifierNode:
		return d.function(first.Ident, words[1:], dot)
	}
	return d.giveUp()
}

func (d *direct) function(name string, arguments []parse.Node, dot reflect.Value) (last reflect.Value) {
	switch {
	case name == "ne" && len(arguments) == 2:
		a, b := d.command(arguments[:1], dot), d.command(arguments[1:], dot)
		return reflect.ValueOf(!a.Equal(b))
	case name == "and" || name == "or":
		for i := range arguments {
			if last = d.command(arguments[i:i+1], dot); isTrue(last) == (name == "or") {
				break
			}
		}
		return last
	}
	return d.giveUp()
}

var viewFields, linkFields = fieldsOf[View](), fieldsOf[Link]()

func fieldsOf[T View | Link]() map[string]int {
	places := map[string]int{}
	for field := range reflect.TypeFor[T]().Fields() {
		places[field.Name] = field.Index[0]
	}
	return places
}

func (d *direct) member(of reflect.Value, names []string, arguments []parse.Node) reflect.Value {
	if len(names) != 1 || of.Kind() != reflect.Pointer || of.IsNil() {
		return d.giveUp()
	}
	if len(arguments) > 0 {
		return d.method(names[0], arguments[0])
	}
	fields := linkFields
	if of.Type() == reflect.TypeFor[*View]() {
		fields = viewFields
	}
	if place, ok := fields[names[0]]; ok {
		return of.Elem().Field(place)
	}
	return d.giveUp()
}

func (d *direct) method(name string, argument parse.Node) reflect.Value {
	switch word, isWord := argument.(*parse.StringNode); {
	case isWord && name == "Asset":
		return reflect.ValueOf(d.view.Asset(word.Text))
	case isWord && name == "Term":
		if term, err := d.view.Term(word.Text); err == nil {
			return reflect.ValueOf(term)
		}
	}
	return d.giveUp()
}
