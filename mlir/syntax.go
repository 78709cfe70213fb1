package mlir

import (
	"slices"
	"strings"
)

// element is one step of an op's custom form. The tables write the steps apart
// by spaces:
//
//	$name     an operand group, an attribute in its short form, or a region
//	$name?    an enum's keyword, if one is there
//	word=name the word, if it is there, sets the unit attribute; =name always does
//	T(a,b)    one type for these groups (res is the result); for a variadic group, one each
//	T(->)     the types of all operands and the result, as a function type
//	{}        more attributes, if there are any
//	?( ... )? steps that are taken only if the first one's token is there
//	+         the op's OpenMP clauses, in any order
//	&hook     a function of hookNamed; &hook(name) hands it an operand group
//
// Anything else is a keyword or punctuation.
type element struct {
	step    step
	text    string
	index   int
	attr    *attrDef
	targets []int // of stepType; -1 is the result
	inner   []element
	hook    func(*parser, *opState, int)
}

type step uint8

const (
	stepPunct step = iota
	stepToken
	stepOperands
	stepAttr
	stepKeyword
	stepUnit
	stepRegion
	stepType
	stepSignature
	stepDict
	stepOptional
	stepClauses
	stepHook
)

// clause is an OpenMP clause, compiled for one op.
type clause struct {
	keyword string
	syntax  []element
}

func (d *opDef) compileSyntax(syntax string) []element {
	elements, _ := d.compileSteps(strings.Fields(syntax))
	return elements
}

func (d *opDef) compileSteps(words []string) (elements []element, rest []string) {
	for len(words) > 0 {
		word := words[0]
		words = words[1:]
		switch word {
		case ")?":
			return elements, words
		case "?(":
			e := element{step: stepOptional}
			e.inner, words = d.compileSteps(words)
			elements = append(elements, e)
		default:
			elements = append(elements, d.compileStep(word))
		}
	}
	return elements, nil
}

func (d *opDef) compileStep(word string) element {
	switch {
	case word == "{}":
		return element{step: stepDict}
	case word == "+":
		return element{step: stepClauses}
	case word == "T(->)":
		return element{step: stepSignature}
	case len(word) == 1 && !is(word[0], classLetter):
		return element{step: stepPunct, text: word}
	case strings.HasPrefix(word, "T("):
		e := element{step: stepType}
		for name := range strings.SplitSeq(word[2:len(word)-1], ",") {
			e.targets = append(e.targets, d.groupIndex(name))
		}
		return e
	case word[0] == '&':
		name, group, _ := strings.Cut(strings.TrimSuffix(word[1:], ")"), "(")
		return element{step: stepHook, text: name, hook: hookNamed(name), index: d.groupIndex(group)}
	case word[0] == '$':
		name, keyword := strings.CutSuffix(word[1:], "?")
		if i := d.groupIndex(name); i >= 0 {
			return element{step: stepOperands, index: i}
		}
		if i := slices.Index(d.regions, name); i >= 0 {
			return element{step: stepRegion, index: i}
		}
		e := element{step: stepAttr, attr: &d.attrs[indexOfAttr(d.attrs, name)]}
		if keyword {
			e.step = stepKeyword
		}
		return e
	}
	if keyword, name, ok := strings.Cut(word, "="); ok {
		return element{step: stepUnit, text: keyword, attr: &d.attrs[indexOfAttr(d.attrs, name)]}
	}
	return element{step: stepToken, text: word}
}

// steps reads part of an op's custom form.
func (p *parser) steps(st *opState, elements []element) {
	for i := range elements {
		switch e := &elements[i]; e.step {
		case stepPunct:
			p.want(e.text[0])
		case stepToken:
			p.wantToken(e.text)
		case stepOperands:
			p.operands(st, e.index)
		case stepAttr:
			st.set(e.attr.name, p.shortAttr(e.attr.sort))
		case stepKeyword:
			if a := p.gotEnum(e.attr.sort.enum); a != nil {
				st.set(e.attr.name, a)
			}
		case stepUnit:
			if e.text == "" || p.gotToken(e.text) {
				st.set(e.attr.name, p.unit)
			}
		case stepRegion:
			p.region(st.op.Regions[e.index], st.entryArgs())
		case stepType:
			p.groupTypes(st, e.targets)
		case stepSignature:
			p.opSignature(st, st.allUses())
		case stepDict:
			p.attrDict(st)
		case stepOptional:
			if p.starts(&e.inner[0]) {
				p.steps(st, e.inner)
			}
		case stepClauses:
			p.clauses(st)
		case stepHook:
			e.hook(p, st, e.index)
		}
	}
}

// starts reports whether the element's first token is next.
func (p *parser) starts(e *element) bool {
	switch e.step {
	case stepOperands:
		return p.atOperand()
	case stepRegion:
		return p.peek() == '{'
	case stepAttr:
		return p.peek() == '#' || p.peek() == '<'
	}
	return p.at(e.text)
}

// atOperand reports whether a value is next that is not the next op's result.
func (p *parser) atOperand() bool {
	if p.peek() != '%' {
		return false
	}
	ahead := p.scanner
	ahead.advance(suffixEnd(p.text, p.pos+1))
	return ahead.peek() != '='
}

func (p *parser) operands(st *opState, group int) {
	switch st.op.def.groups[group].arity {
	case variadic:
		for more := p.peek() == '%'; more; more = p.got(',') {
			st.add(group, p.use())
		}
	default:
		st.add(group, p.use())
	}
}

func (p *parser) groupTypes(st *opState, targets []int) {
	if g := targets[0]; g >= 0 && st.op.def.groups[g].arity == variadic {
		p.useTypes(st.groups[g])
		return
	}
	st.lastType = p.typ()
	for _, g := range targets {
		if g < 0 {
			st.results = append(st.results, st.lastType)
		} else {
			p.expectType(st.groups[g][0], st.lastType)
		}
	}
}

// useTypes reads a type for each use, with commas between.
func (p *parser) useTypes(uses []use) {
	for i, u := range uses {
		if i > 0 && !p.got(',') {
			p.expected("',' and a type for each of the values")
		}
		p.expectType(u, p.typ())
	}
}

// opSignature reads a function type that gives the types of the uses and of the results.
func (p *parser) opSignature(st *opState, uses []use) {
	start := p.pos
	params, results := p.signature(nil)
	p.expectTypes(start, uses, params)
	st.results = append(st.results, results...)
}

func (p *parser) expectTypes(at int, uses []use, types []*Type) {
	if len(uses) != len(types) {
		p.report(at, "there are %s here for %s", plural(len(types), "type"), plural(len(uses), "operand"))
		return
	}
	for i, u := range uses {
		p.expectType(u, types[i])
	}
}

// attrDict reads an op's properties and other attributes, as far as there are any.
//
//	["<" ("{" entries "}" | entries) ">"] ["{" entries "}"]
func (p *parser) attrDict(st *opState) {
	before := len(st.attrs)
	if p.got('<') {
		if p.got('{') {
			st.attrs = p.entries(st.attrs, '}')
			p.want('>')
		} else {
			p.properties(st)
		}
		st.inherent = append(st.inherent, st.attrs[before:]...)
	}
	if p.peek() == '{' && !p.at("{-#") {
		p.want('{')
		st.attrs = p.entries(st.attrs, '}')
	}
}

// properties reads <name = value, ...>, as releases after LLVM 22 write them.
func (p *parser) properties(st *opState) {
	p.list('>', func() {
		name, value := p.word("a property's name"), p.unit
		if p.got('=') {
			sort := &attrSort{}
			if def := st.op.def; def != nil && indexOfAttr(def.attrs, name) >= 0 {
				sort = def.attrs[indexOfAttr(def.attrs, name)].sort
			}
			if value = p.shortAttr(sort); value.kind == AttrInt && p.got(':') {
				p.typ()
			}
		}
		st.set(name, value)
	})
}

func (p *parser) clauses(st *opState) {
	var seen uint32
	for {
		word, start := p.peekWord(), p.pos
		i := slices.IndexFunc(st.op.def.clauses, func(c clause) bool { return c.keyword == word })
		if i < 0 {
			p.refuseClause(st, word)
			return
		}
		if seen&(1<<i) != 0 {
			p.failAt(start, "the clause '%s' is given twice", word)
		}
		seen |= 1 << i
		p.wantToken(word)
		p.steps(st, st.op.def.clauses[i].syntax)
	}
}
