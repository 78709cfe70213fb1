package llparse

import (
	"slices"
	"strconv"
	"strings"

	"github.com/ompscope/ompscope/model"
)

// declareMetadata enters a numbered node, whose fields may lead anywhere and so
// come later, or a named list.
//
//	definition = "!" number "=" [ "distinct" ] node | "!" name "=" "!" "{" nodes "}"
func (p *parser) declareMetadata(id token) {
	p.want("=")
	if !isDigit(id.text[0]) {
		p.postpone(func() {
			var nodes []*model.MDNode
			p.want("!")
			p.want("{")
			p.list("}", func() { nodes = append(nodes, p.node()) })
			p.m.AddNamed(unescape(id.text), nodes...)
		})
		return
	}
	distinct := p.got("distinct")
	n := p.m.FreshNode(p.nodeKind(), distinct)
	defineOnce(p, p.nodes, id.text, id, n)
	p.postpone(func() { n.SetFields(p.fields(n.Kind())...) })
}

// nodeKind reads what stands ahead of a node's fields.
func (p *parser) nodeKind() model.MDKind {
	if p.got("!") {
		return model.Tuple
	}
	if p.tok.kind != tokMeta || !strings.HasPrefix(p.tok.text, "DI") || strings.Contains(p.tok.text, `\`) {
		p.expected("a metadata node")
	}
	p.checkKind(p.tok)
	return model.MDKind(p.next().text)
}

// node reads a node's number, or a node that is written in place.
func (p *parser) node() *model.MDNode {
	if t := p.tok; t.kind == tokMeta && isDigit(t.text[0]) {
		return lookup(p, p.nodes, t.text, p.next())
	}
	kind := p.nodeKind()
	return p.m.Node(kind, p.fields(kind)...)
}

// fields = "{" { metadata } "}" | "(" { [ name ":" ] field } ")"
func (p *parser) fields(kind model.MDKind) []model.Field {
	p.enter("metadata")
	// Fields are gathered on one stack, so that a node takes just the room it needs.
	base := len(p.gathered)
	add := func(name string, v model.Metadata) {
		p.gathered = append(p.gathered, model.Field{Name: name, Value: v})
	}
	if kind == model.Tuple {
		p.want("{")
		p.list("}", func() { add("", p.metadata()) })
	} else {
		p.want("(")
		p.list(")", func() {
			var label token
			if kind != model.DIExpression && kind != model.DIArgList {
				if p.tok.kind != tokLabel || p.tok.text[0] == '"' {
					p.expected("the name of a field")
				}
				label = p.next()
			}
			first := p.tok
			v := p.field()
			if label.kind == tokLabel {
				p.checkField(kind, p.gathered[base:], label, first, v)
			} else if kind == model.DIExpression {
				p.checkOperation(first, v)
			}
			add(label.text, v)
		})
		p.checkFields(kind, p.gathered[base:])
	}
	p.leave()
	fields := slices.Clone(p.gathered[base:])
	p.gathered = p.gathered[:base]
	return fields
}

// metadata = "null" | "!" string | node | type constant
func (p *parser) metadata() model.Metadata {
	switch {
	case p.got("null"):
		return nil
	case p.at("!") && p.peek().kind == tokString:
		p.next()
		return model.MDString(p.str())
	case p.at("!"), p.tok.kind == tokMeta:
		return p.node()
	}
	return model.MDValue{Value: p.typedConstant()}
}

// field = string | number | word { "|" word } | metadata
func (p *parser) field() model.Metadata {
	t := p.tok
	switch {
	case t.kind == tokString:
		return model.MDString(p.str())
	case t.kind == tokNumber && strings.Trim(strings.TrimPrefix(t.text, "-"), "0123456789") != "":
		p.expected("a whole number")
	case t.kind != tokNumber && (t.kind != tokWord || t.text == "null" || isTypeWord(t.text)):
		return p.metadata()
	}
	words := []string{p.next().text}
	for p.got("|") {
		if p.tok.kind != tokNumber && p.tok.kind != tokWord {
			p.expected("a flag")
		}
		words = append(words, p.next().text)
	}
	if t.kind == tokNumber && len(words) == 1 {
		if n, err := strconv.ParseInt(t.text, 10, 64); err == nil {
			return model.MDInt(n)
		}
	}
	return model.MDWord(strings.Join(words, " | "))
}

// attachment = "!" name node
func (p *parser) attachment() (kind string, node *model.MDNode) {
	if p.tok.kind != tokMeta || isDigit(p.tok.text[0]) {
		p.expected("metadata, such as !dbg")
	}
	return unescape(p.next().text), p.node()
}
