package llparse

import (
	"cmp"
	"slices"
	"sort"
	"strconv"
	"strings"

	"github.com/llir/llvm/ir/types"

	"github.com/ompscope/ompscope/model"
	"github.com/ompscope/ompscope/source"
)

// scope holds the local names of a function with a body.
type scope struct {
	fn     *model.Func
	id     token
	values map[name]model.Value
	next   int // the number of the next value that has no name
	// ahead holds a stand-in for each value that is used and not yet defined. A
	// block is its own stand-in.
	ahead map[typedName]*standIn
	used  []*standIn // in the order of their first uses
}

type typedName struct {
	name
	typ model.Type
}

type standIn struct {
	typedName
	value interface {
		model.Value
		ReplaceAllUses(model.Value)
	}
	first token
	bound model.Value // in another function
}

func (p *parser) newScope(f *model.Func, id token, params []token) {
	s := &scope{fn: f, id: id, values: map[name]model.Value{}, ahead: map[typedName]*standIn{}}
	p.scopes[f], p.bodies = s, append(p.bodies, s)
	for i, t := range params {
		n := p.nameIn(s, t)
		f.Params()[i].SetName(n.own())
		s.values[n] = f.Params()[i]
	}
}

// nameIn returns the name that a token defines; the zero token takes the next number.
func (p *parser) nameIn(s *scope, t token) name {
	n := t.name()
	if t.kind == tokEOF || n.text == "" {
		n = numberName(s.next)
	}
	if s.values[n] != nil {
		p.fail(t, "%s is defined twice in %s", p.spelling(t), p.spelling(s.id))
	}
	if n.numbered {
		number, err := strconv.ParseUint(n.text, 10, 30)
		if err != nil {
			p.fail(t, "a name that starts with a digit must be a number, or stand in quotes")
		}
		if int(number) < s.next {
			p.fail(t, "%s comes after %%%d, but the numbers in a function must rise", p.spelling(t), s.next-1)
		}
		s.next = int(number) + 1
	}
	return n
}

// define enters an instruction, and points the uses so far at it.
func (p *parser) define(t token, in *model.Instr) {
	s := p.scope
	n := p.nameIn(s, t)
	in.SetName(n.own())
	s.values[n] = in
	if key := (typedName{n, in.Type()}); len(s.ahead) > 0 && s.ahead[key] != nil {
		s.ahead[key].value.ReplaceAllUses(in)
		delete(s.ahead, key)
	}
}

// defineBlock adds the block with a label to the function.
func (p *parser) defineBlock(label token) *model.Block {
	s := p.scope
	n := p.nameIn(s, label)
	b := s.block(n, label)
	delete(s.ahead, typedName{n, types.Label})
	s.values[n] = b
	b.MoveTo(s.fn, nil)
	b.SetTextLine(max(label.line, p.last.line))
	return b
}

// block returns the block with a name, whether or not its label has been read.
func (s *scope) block(n name, use token) *model.Block {
	if b, ok := s.values[n].(*model.Block); ok {
		return b
	}
	key := typedName{n, types.Label}
	if s.ahead[key] == nil {
		s.expect(&standIn{typedName: key, value: s.fn.Module().NewBlock(n.own()), first: use})
	}
	return s.ahead[key].value.(*model.Block)
}

func (s *scope) expect(v *standIn) { s.ahead[v.typedName], s.used = v, append(s.used, v) }

// local returns the value that a token names, or a stand-in for it.
func (p *parser) local(t model.Type, use token) model.Value {
	s, key := p.scope, typedName{use.name(), t}
	if v := s.values[key.name]; v != nil && v.Type() == t {
		return v
	}
	if t == types.Label {
		return s.block(key.name, use)
	}
	if s.ahead[key] == nil {
		s.expect(&standIn{typedName: key, value: p.m.NewInstr(model.OpInvalid, t, model.Props{}), first: use})
	}
	return s.ahead[key].value
}

// bindStrays deals with the names that a function uses and does not define.
// LLVM prints a value of another function by its name there, so one of that name
// and type is looked for, for the verifier to report.
func (p *parser) bindStrays() {
	var definers map[typedName][]int // the bodies that define each name
	for i, s := range p.bodies {
		for _, stray := range s.used {
			if s.ahead[stray.typedName] != stray || p.errors >= maxErrors {
				continue
			}
			if definers == nil {
				definers = p.definers()
			}
			problem := "is not defined in " + p.spelling(s.id)
			if v := s.values[stray.name]; v != nil {
				problem = "has the type " + model.TypeString(v.Type()) + " in " + p.spelling(s.id) + ", not " +
					model.TypeString(stray.typ)
			}
			list := definers[stray.typedName]
			if len(list) == 0 {
				p.note(stray.first.start, source.Error, "%s %s", p.spelling(stray.first), problem)
				continue
			}
			other := p.bodies[list[max(sort.SearchInts(list, i)-1, 0)]]
			p.note(stray.first.start, source.Warning, "%s %s; it is taken to be the one in %s", p.spelling(stray.first),
				problem, p.spelling(other.id))
			stray.value.ReplaceAllUses(other.values[stray.name])
			stray.bound = other.values[stray.name]
		}
		s.rebindPhis()
	}
}

// rebindPhis gives phis the blocks of other functions that they name.
func (s *scope) rebindPhis() {
	if len(s.ahead) == 0 {
		return
	}
	bound := map[model.Value]*model.Block{}
	for _, stray := range s.ahead {
		bound[stray.value], _ = stray.bound.(*model.Block)
	}
	for in := range s.fn.Instrs() {
		blocks := slices.Clone(in.Incoming())
		for i, b := range blocks {
			blocks[i] = cmp.Or(bound[b], b)
		}
		if blocks != nil {
			in.SetExtra(model.Extra{Incoming: blocks})
		}
	}
}

func (p *parser) definers() map[typedName][]int {
	definers := map[typedName][]int{}
	for i, s := range p.bodies {
		for n, v := range s.values {
			key := typedName{n, v.Type()}
			definers[key] = append(definers[key], i)
		}
	}
	return definers
}

// body = "{" { label | [ "%" name "=" ] instruction | record } "}"
func (p *parser) body(s *scope) {
	p.scope = s
	p.want("{")
	var b *model.Block
	var labels []token
	for !p.at("}") || b == nil {
		switch {
		case p.tok.kind == tokLabel:
			labels = append(labels, p.tok)
			b = p.defineBlock(p.next())
		case p.at("uselistorder"), p.at("uselistorder_bb"):
			for p.next(); p.tok.kind != tokEOF && p.onSameLine(); {
				p.next() // the first phase warned of it
			}
		case b == nil, b.Terminator() != nil && s.ahead[typedName{numberName(s.next), types.Label}] != nil:
			b = p.defineBlock(token{})
		default:
			p.instruction(b)
		}
	}
	p.next()
	for _, label := range labels {
		if b, ok := s.values[label.name()].(*model.Block); ok {
			s.orderPredecessors(b, p.text[label.end:p.scan(label.end, label.line).start])
		}
	}
}

// orderPredecessors puts a block's uses in the order of the comment after its
// label, which is the order that the compiler had them in.
func (s *scope) orderPredecessors(b *model.Block, comment string) {
	list, ok := strings.CutPrefix(strings.TrimSpace(restOfLine(comment)), "; preds = %")
	if !ok || !strings.Contains(list, ", ") {
		return
	}
	uses := map[model.Value][]*model.Use{}
	for use := range b.Uses() {
		uses[use.User().Block()] = append(uses[use.User().Block()], use)
	}
	for _, text := range slices.Backward(strings.Split(list, ", %")) {
		if from := s.values[token{text: text}.name()]; len(uses[from]) > 0 {
			uses[from][0].Set(b) // which makes it the newest
			uses[from] = uses[from][1:]
		}
	}
}
