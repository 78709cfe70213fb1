package llparse

import (
	"strings"

	"github.com/ompscope/ompscope/model"
	"github.com/ompscope/ompscope/model/llprint"
	"github.com/ompscope/ompscope/source"
)

// attrPlace is where a list of attributes stands.
type attrPlace uint8

const (
	onValue attrPlace = iota // a parameter or a result
	onFunc                   // a function, a call or a global, where align is a clause
	inGroup                  // where every word is an attribute
)

// group = "attributes" "#" number "=" "{" attrs "}"
func (p *parser) attrGroup() {
	if !p.got("attributes") {
		return
	}
	number := p.wantKind(tokHash, "the number of an attribute group")
	p.want("=")
	p.want("{")
	set := p.attrs(inGroup)
	p.want("}")
	if len(set) == 0 {
		p.fail(p.last, "an attribute group cannot be empty")
	}
	defineOnce(p, p.groups, number.text, number, set)
	p.endDefinition()
}

// attrs reads the attributes that are there, with those of any group named.
func (p *parser) attrs(place attrPlace) (set model.AttrSet) {
	for {
		switch t := p.tok; {
		case t.kind == tokHash && place == onFunc && isDigit(t.text[0]):
			group := lookup(p, p.groups, t.text, p.next())
			if set == nil {
				set = group[:len(group):len(group)]
			} else {
				set = append(set, group...)
			}
		case t.kind == tokString:
			a := model.StringAttr(p.str(), "")
			if p.got("=") {
				a.Arg = p.str()
			}
			set = append(set, a)
		case t.kind != tokWord || place == onFunc && t.text == "align":
			return set
		case llprint.IsAttr(t.text), p.isLaterAttr(t.text), place == inGroup && p.release() > referenceRelease:
			set = append(set, p.keywordAttr())
		case place == inGroup:
			severity := source.Error
			if p.mayBeLater() && !isTypeWord(t.text) && opcodes()[t.text] == model.OpInvalid && !isKeyword(t.text) {
				severity = source.Warning
			}
			p.note(t.start, severity, "LLVM 22 has no attribute '%s'", p.spelling(t))
			set = append(set, p.keywordAttr())
		default:
			return set
		}
	}
}

// attr = word [ "(" type ")" | "(" text ")" | [ "=" ] number ]
func (p *parser) keywordAttr() model.Attr {
	a := model.Attr{Name: p.next().text}
	switch a.Name {
	case "byref", "byval", "elementtype", "inalloca", "preallocated", "sret":
		p.want("(")
		a.Type = p.typ()
		p.want(")")
		return a
	}
	if p.at("(") {
		a.Arg = p.parenthesized()
	} else if a.Name == "align" || a.Name == "alignstack" {
		p.got("=")
		p.uint(64)
		a.Arg = p.last.text
	}
	return a
}

// callConvPrefixes start the names of the calling conventions that do not end in "cc".
var callConvPrefixes = [...]string{
	"aarch64_", "amdgpu_", "ptx_", "spir_", "x86_", "riscv_", "intel_ocl_", "cheriot_",
}

// callConv reads a calling convention, if one is there.
func (p *parser) callConv() model.CallConv {
	word := p.tok.text
	if p.tok.kind != tokWord || isTypeWord(word) {
		return ""
	}
	if p.got("cc") {
		p.uint(32)
		return model.CallConv(word + p.last.text)
	}
	known := strings.HasSuffix(word, "cc") || strings.HasPrefix(word, "cc") && isDigit(word[2])
	for _, prefix := range callConvPrefixes {
		known = known || strings.HasPrefix(word, prefix)
	}
	if !known {
		return ""
	}
	p.next()
	if p.at("(") {
		word += "(" + p.parenthesized() + ")"
	}
	if word == "ccc" {
		return ""
	}
	return model.CallConv(word)
}
