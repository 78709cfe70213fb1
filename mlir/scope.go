package mlir

import (
	"math"
	"strconv"

	"github.com/ompscope/ompscope/source"
)

// use is a mention of a value.
type use struct {
	value *Value
	pos   int
}

// argument is a block argument whose block is yet to come.
type argument struct {
	name string
	pos  int
	typ  *Type
	loc  *Loc
}

// scopes holds the names that are in sight. A value or a block that is used
// before its definition is made at the use and filled in later, so nothing is
// ever patched.
type scopes struct {
	values    valueNames
	defined   []*binding   // the names to forget as regions close, innermost last
	forward   []forwardUse // the names used ahead of their definition
	blocks    map[blockName]*Block
	mentioned []blockUse // in the open regions, innermost last
}

// forwardUse holds its value, since the binding may be another name's by the time that it is looked at.
type forwardUse struct {
	*binding
	value *Value
}

type blockName struct {
	region *Region
	name   string
}

type blockUse struct {
	name string
	pos  int
}

func (v *Value) isDefined() bool { return v.Def != nil || v.Block != nil }

func (p *parser) newValue(pos int) *Value {
	v := &p.valueSlab.take(1)[0]
	v.ID, v.Pos = int32(p.module.NumValues), source.Pos(pos)
	p.module.NumValues++
	return v
}

// resultName is the name of one of several results that share a name.
func resultName(name string, i uint64) string {
	if i == 0 {
		return name
	}
	return name + "#" + strconv.FormatUint(i, 10)
}

// use reads a value's name.
//
//	use = "%" name ["#" integer]
func (p *parser) use() use {
	pos := p.pos
	name := p.sigilName('%', "a value such as %0")
	if p.peek() == '#' && is(p.byteAt(p.pos+1), classDigit) {
		p.pos++
		name = resultName(name, p.count("a result's number", math.MaxInt32))
	}
	b := p.values.enter(name)
	if b.value == nil {
		b.value = p.newValue(pos)
		p.forward = append(p.forward, forwardUse{b, b.value})
	}
	return use{b.value, pos}
}

// expectType holds a use to the type that is written for it.
func (p *parser) expectType(u use, t *Type) {
	if u.value.Type == nil {
		u.value.Type = t
	} else if u.value.Type != t {
		p.report(u.pos, "%s has the type %s, but is used here as %s", p.module.ValueName(u.value), brief(u.value.Type),
			brief(t))
	}
}

// define returns the value for a definition; name is "" for an unnamed result.
func (p *parser) define(name string, pos int, t *Type) *Value {
	var b *binding
	var v *Value
	if name != "" {
		b = p.values.enter(name)
		v = b.value
	}
	switch {
	case v == nil:
		v = p.newValue(pos)
	case v.isDefined():
		p.report(pos, "%s is already defined", name)
		v, b = p.newValue(pos), nil
	case v.Type != nil && v.Type != t:
		p.reportName(int(v.Pos), "%s has the type %s, but is used here as %s", name, brief(t), brief(v.Type))
	}
	v.Pos, v.Type = source.Pos(pos), t
	if b != nil {
		b.value, p.defined = v, append(p.defined, b)
	}
	return v
}

// forget ends the scope of the values defined since base.
func (p *parser) forget(base int) {
	for _, b := range p.defined[base:] {
		p.values.remove(b)
	}
	p.defined = p.defined[:base]
}

// reportUndefined reports the values that are still awaited.
func (p *parser) reportUndefined() {
	for _, u := range p.forward {
		if !u.value.isDefined() {
			p.reportName(int(u.value.Pos), "%s is not defined here", u.name)
			p.values.remove(u.binding)
		}
	}
	p.forward = p.forward[:0]
}

func (p *parser) newBlock() *Block {
	p.module.NumBlocks++
	return p.blockSlab.new(Block{ID: int32(p.module.NumBlocks - 1)})
}

// blockRef reads a block's name in the region being read.
func (p *parser) blockRef() *Block {
	pos := p.pos
	key := blockName{p.current, p.sigilName('^', "a block such as ^bb1")}
	b := p.blocks[key]
	if b == nil {
		b = p.newBlock()
		p.blocks[key], p.mentioned = b, append(p.mentioned, blockUse{key.name, pos})
	}
	return b
}

// forgetBlocks ends the scope of the blocks mentioned since base.
func (p *parser) forgetBlocks(base int) {
	for _, u := range p.mentioned[base:] {
		key := blockName{p.current, u.name}
		if p.blocks[key].Region == nil {
			p.reportName(u.pos, "the block %s is not defined in this region", u.name)
		}
		delete(p.blocks, key)
	}
	p.mentioned = p.mentioned[:base]
}

// argumentName reads the name of a block argument whose type comes later.
func (p *parser) argumentName() argument {
	arg := argument{pos: p.pos, loc: p.textLoc(p.placeOf(p.pos))}
	arg.name = p.sigilName('%', "an argument such as %arg0")
	return arg
}

// located gives an argument the location that follows, if one does.
func (p *parser) located(arg argument) argument {
	if loc := p.trailingLoc(); loc != nil {
		arg.loc = loc
	}
	return arg
}

// argument reads a block argument.
//
//	argument = "%" name ":" type [location]
func (p *parser) argument() argument {
	arg := p.argumentName()
	p.want(':')
	arg.typ = p.typ()
	return p.located(arg)
}

func (p *parser) defineArgs(b *Block, args []argument) {
	b.Args = p.valuesSlab.take(len(args))
	for i, arg := range args {
		v := p.define(arg.name, arg.pos, arg.typ)
		v.Block, v.Index, v.loc, b.Args[i] = b, int32(i), arg.loc, v
	}
}
