package mlir

import (
	"slices"
	"strconv"
	"strings"

	"github.com/ompscope/ompscope/source"
)

// parser reads one file. A syntax error ends the reading; other errors, such as
// an undefined value, are collected and the reading goes on.
type parser struct {
	scanner
	interner
	commonTypes
	scopes

	module *Module
	errors []source.Diagnostic
	unit   *Attr

	attrAliases  map[string]*Attr
	typeAliases  map[string]*Type
	structs      map[string]*Type
	distincts    map[int64]*Attr
	defaults     map[*attrDef]*Attr
	resources    map[string][]byte
	resourceUses []resourceUse
	awaitedLocs  map[string]*Loc
	deferredLocs []deferredLoc
	loops        []*Op // that may have linear variables
	cursor       lineCursor
	recentOps    [128]*opDef

	elements       uint64 // that the constants so far expand to
	termDepth      int
	firstDebugAttr int // the position of the first #llvm.di_* attribute, or -1
	sawLoc         bool

	current    *Region
	states     []*opState // one for each depth of op, reused
	depth      int
	typeStack  []*Type
	attrStack  []*Attr
	opStack    []*Op
	blockStack []*Block

	opSlab      slab[Op]
	opsSlab     slab[*Op]
	valueSlab   slab[Value]
	valuesSlab  slab[*Value]
	blockSlab   slab[Block]
	blocksSlab  slab[*Block]
	regionSlab  slab[Region]
	regionsSlab slab[*Region]
	succSlab    slab[Successor]
	endsSlab    slab[[maxGroups]int32]
}

// Parse reads a file. If it cannot, it returns no module and at least one
// error; warnings about a file that it can read are in [Module.Warnings].
func Parse(f *source.File) (m *Module, errs []source.Diagnostic) {
	p := newParser(f)
	defer func() {
		switch r := recover().(type) {
		case nil:
		case bailout:
			// What else is wrong on the same line most likely follows from the syntax error.
			line := source.Pos(strings.LastIndexByte(p.text[:r.Pos], '\n'))
			errs = slices.DeleteFunc(p.errors, func(d source.Diagnostic) bool { return d.Pos > line })
			m, errs = nil, inSourceOrder(append(errs, p.explain(r.Diagnostic)))
		default:
			panic(r)
		}
	}()
	p.refuseDumps()
	p.topLevel()
	p.completeOlderOps()
	if len(p.errors) > 0 {
		// The verifier can still speak for the ops in which nothing was amiss.
		return nil, verify(p.module, p.errors)
	}
	if p.firstDebugAttr >= 0 && !p.sawLoc && slices.ContainsFunc(p.module.Ops(), func(op *Op) bool {
		return op.Region("body") != nil && op.Name == "llvm.func"
	}) {
		p.warn(p.firstDebugAttr, "this file has debug attributes but no locations, so its code gets no debug info; "+
			"give flang -mmlir -mlir-print-debuginfo")
	}
	p.module.Warnings = inSourceOrder(p.module.Warnings)
	return p.module, nil
}

func newParser(f *source.File) *parser {
	start, line := f.Start()
	p := &parser{
		scanner: scanner{file: f, text: f.Text},
		interner: interner{
			types: map[string]*Type{}, attrs: map[string]*Attr{}, locs: map[string]*Loc{},
			scalars: map[scalarKey]*Attr{},
		},
		scopes:      scopes{blocks: map[blockName]*Block{}},
		module:      &Module{File: f},
		attrAliases: map[string]*Attr{},
		typeAliases: map[string]*Type{},
		structs:     map[string]*Type{},
		distincts:   map[int64]*Attr{},
		defaults:    map[*attrDef]*Attr{},
		awaitedLocs: map[string]*Loc{},
		resources:   map[string][]byte{},
		cursor:      lineCursor{pos: int(start), lineStart: int(start), line: uint32(line)},

		firstDebugAttr: -1,
	}
	p.makeCommonTypes()
	p.unit = p.intern(Attr{kind: AttrUnit})
	p.advance(int(start))
	return p
}

// report notes an error in the op being read, and lets the reading go on.
func (p *parser) report(at int, format string, args ...any) {
	if p.depth > 0 {
		p.states[p.depth-1].op.amiss = true
	}
	p.reportName(at, format, args...)
}

// reportName is report for a name whose fault shows only after the op that uses it.
func (p *parser) reportName(at int, format string, args ...any) {
	p.errors = append(p.errors, p.diagnostic(at, source.Error, format, args...))
}

func (p *parser) warn(at int, format string, args ...any) {
	p.module.Warnings = append(p.module.Warnings, p.diagnostic(at, source.Warning, format, args...))
}

// topLevel reads the whole file.
//
//	file = {"#" alias "=" attribute | "!" alias "=" type | "{-#" metadata "#-}" | op}
func (p *parser) topLevel() {
	region := p.regionSlab.new(Region{})
	p.current = region
	for !p.atEnd() {
		switch {
		case p.peek() == '#':
			name := p.aliasName('#')
			p.attrAliases[name] = p.attr()
		case p.peek() == '!':
			name := p.aliasName('!')
			p.typeAliases[name] = p.typ()
		case p.gotToken("{-#"):
			for more := !p.at("#-}"); more; more = p.got(',') {
				p.metadata("")
			}
			p.wantToken("#-}")
		default:
			p.op()
		}
	}
	if len(p.opStack) == 0 && len(p.attrAliases)+len(p.typeAliases) > 0 {
		p.cutOff("the module")
	}
	p.forgetBlocks(0)
	p.reportUndefined()
	p.resolveLocs()
	p.resolveResources()

	m := p.module
	if len(p.opStack) == 1 && p.opStack[0].Name == "builtin.module" && len(p.opStack[0].Regions) == 1 {
		m.Op = p.opStack[0]
	} else {
		def := opNamed("builtin.module")
		start, _ := p.file.Start()
		m.Op = &Op{Name: def.name, def: def, Regions: []*Region{region}, Loc: p.textLoc(0, 0), Pos: start,
			End: source.Pos(p.last)}
		region.Op, region.Blocks = m.Op, []*Block{p.newBlock()}
		p.fillBlock(region.Entry(), region, 0)
	}
	m.symbols = symbolsOf(m.Op)
}

func (p *parser) aliasName(sigil byte) string {
	start := p.pos
	name := p.sigilName(sigil, "an alias")
	if strings.Contains(name, ".") {
		p.failAt(start, "an alias's name cannot hold a '.'")
	}
	if p.attrAliases[name] != nil || p.typeAliases[name] != nil {
		p.failAt(start, "the alias %s is already defined", name)
	}
	p.want('=')
	return name
}

// symbolsOf returns the first op of each name in a symbol table.
func symbolsOf(table *Op) map[string]*Op {
	var ops []*Op
	if len(table.Regions) > 0 && len(table.Regions[0].Blocks) > 0 {
		ops = table.Regions[0].Entry().Ops
	}
	symbols := make(map[string]*Op, len(ops))
	for _, op := range ops {
		if name := op.Attr("sym_name"); name.Kind() == AttrString && symbols[name.str] == nil {
			symbols[name.str] = op
		}
	}
	return symbols
}

// region reads a region. args are those of its entry block, where the op's syntax has named them.
//
//	region = "{" {op} {block} "}"
//	block  = "^" name ["(" argument {"," argument} ")"] ":" {op}
func (p *parser) region(r *Region, args []argument) {
	p.want('{')
	if p.depth > source.MaxDepth+1 {
		p.tooDeep("region")
	}
	outer := p.current
	p.current = r
	values, labels, blocks := len(p.defined), len(p.mentioned), len(p.blockStack)
	if len(args) > 0 || p.peek() != '^' && p.peek() != '}' {
		if p.peek() == '^' {
			p.failAt(p.pos, "the op has already named the arguments of this block, so it takes no label")
		}
		p.block(p.newBlock(), args)
	}
	for !p.got('}') {
		start := p.pos
		b := p.blockRef()
		if b.Region != nil {
			p.failAt(start, "the block %s is already defined", p.text[start:p.last])
		}
		args = nil
		if p.got('(') {
			p.list(')', func() { args = append(args, p.argument()) })
		}
		p.want(':')
		p.block(b, args)
	}
	r.Blocks, p.blockStack = p.blocksSlab.clone(p.blockStack[blocks:]), p.blockStack[:blocks]
	p.forgetBlocks(labels)
	p.forget(values)
	p.current = outer
}

func (p *parser) block(b *Block, args []argument) {
	b.Region = p.current
	p.defineArgs(b, args)
	base := len(p.opStack)
	for p.peek() != '^' && p.peek() != '}' {
		if p.atEnd() {
			p.cutOff("the '}' that closes " + quote(p.current.Op.Name))
		}
		p.op()
	}
	p.fillBlock(b, p.current, base)
	p.blockStack = append(p.blockStack, b)
}

// fillBlock gives a block the ops read since base.
func (p *parser) fillBlock(b *Block, r *Region, base int) {
	b.Region, b.Ops, p.opStack = r, p.opsSlab.clone(p.opStack[base:]), p.opStack[:base]
	for _, op := range b.Ops {
		op.Block = b
	}
}

func plural(n int, noun string) string {
	if n != 1 {
		noun += "s"
	}
	return strconv.Itoa(n) + " " + noun
}

// Split cuts a file that holds several modules at each "// -----", as
// -split-input-file does.
func Split(f *source.File) []*source.File { return f.Split(splitMarker) }

const splitMarker = "// -----"
