package mlir

import (
	"slices"
	"strconv"
	"strings"
)

// String returns the module as text that LLVM 22 reads, in the custom form of
// every op that has one. The module must be one that [Verify] accepts, but for
// what it says of dominance and symbols.
//
// Values and blocks are numbered afresh. An op that had no location gets none.
func (m *Module) String() string {
	p := &printer{
		file: m.File.Name, aliases: map[*Attr]string{}, aliasCounts: map[string]int{},
		names: map[*Value]string{}, blocks: map[*Block]int{},
	}
	p.op(m.Op)
	return p.aliasText.String() + string(p.text)
}

// printer writes ops from the same rows that the parser reads them by.
type printer struct {
	// file is the name that the locations of ops without one have.
	file  string
	text  []byte
	depth int

	aliases     map[*Attr]string
	aliasCounts map[string]int
	aliasText   strings.Builder

	names                  map[*Value]string
	results, args, globals int
	blocks                 map[*Block]int
}

// written is the state of the op being written.
type written struct {
	*Op
	// taken lists the attributes that the custom form has spelled so far.
	taken []string
	// parts counts the operands, attributes and regions written, so that a part
	// of the form with none can be taken back.
	parts int
	// argsNamed says that the form has named the arguments of the entry block.
	argsNamed bool
	// successors counts those that have been written.
	successors int
	// dictAt is where in the text the other attributes go, after dictWord.
	dictAt   int
	dictWord string
}

// take returns an attribute, or nil, and keeps it out of the op's dictionary.
func (w *written) take(name string) *Attr {
	w.taken = append(w.taken, name)
	a := w.Attr(name)
	if a != nil {
		w.parts++
	}
	return a
}

// put writes tokens, each with a space before it where MLIR's style has one.
func (p *printer) put(tokens ...string) {
	for _, token := range tokens {
		if token == "" {
			continue
		}
		last := p.text[len(p.text)-1]
		if strings.IndexByte(" ([<", last) < 0 && strings.IndexByte(")]>,", token[0]) < 0 {
			p.text = append(p.text, ' ')
		}
		p.text = append(p.text, token...)
	}
}

// attach writes text with no space before it.
func (p *printer) attach(text string) { p.text = append(p.text, text...) }

func (p *printer) indent(depth int) { p.attach(strings.Repeat("  ", depth)) }

// joined spells each element of a list, with commas between.
func joined[T any](list []T, spell func(T) string) string {
	return joinedAt(list, func(_ int, element T) string { return spell(element) })
}

func joinedAt[T any](list []T, spell func(int, T) string) string {
	parts := make([]string, len(list))
	for i, element := range list {
		parts[i] = spell(i, element)
	}
	return strings.Join(parts, ", ")
}

func typeOf(v *Value) string { return v.Type.String() }

// name returns a value's name, which it gets when it is first mentioned.
func (p *printer) name(v *Value) string {
	if name, ok := p.names[v]; ok {
		return name
	}
	prefix, count := "%", &p.results
	if v.Def == nil {
		prefix, count = "%arg", &p.args
	} else if v.Def.Block != nil && v.Def.Parent().Block == nil {
		prefix, count = "%top", &p.globals
	}
	p.names[v] = prefix + strconv.Itoa(*count)
	*count++
	return p.names[v]
}

func (p *printer) op(op *Op) {
	if op.def == nil { // a caller may have made it
		known := *op
		known.def = opNamed(op.Name)
		op = &known
	}
	if p.depth == 1 {
		p.results, p.args = 0, 0
	}
	p.indent(p.depth)
	if len(op.Results) > 0 {
		p.attach(joined(op.Results, p.name) + " = ")
	}
	// LLVM reads the kind of a ubsantrap only as a property, which the generic form can spell.
	if op.def == nil || op.def.row.syntax == "" || op.Name == "llvm.intr.ubsantrap" {
		p.genericForm(op)
	} else {
		p.customForm(op)
	}
	p.put(p.trailingLoc(op.Loc))
	p.attach("\n")
}

func (p *printer) customForm(op *Op) {
	p.attach(strings.TrimPrefix(op.Name, "builtin."))
	w := &written{Op: op}
	p.steps(w, op.def.syntax)
	if rest := p.otherAttrs(w); rest != "" {
		p.text = slices.Insert(p.text, w.dictAt, []byte(w.dictWord+" "+rest)...)
	}
}

// properties spells the attributes that an op's definition declares, as the generic form sets them apart.
func (p *printer) properties(w *written) string {
	var declared []NamedAttr
	for _, a := range w.Attrs {
		if w.def != nil && indexOfAttr(w.def.attrs, a.Name) >= 0 {
			declared = append(declared, NamedAttr{a.Name, w.take(a.Name)})
		}
	}
	if len(declared) == 0 {
		return ""
	}
	return "<" + p.dict(declared) + ">"
}

// otherAttrs spells the attributes that the form has not, and that lack their default value.
func (p *printer) otherAttrs(w *written) string {
	rest := slices.DeleteFunc(slices.Clone(w.Attrs), func(a NamedAttr) bool {
		if w.def == nil {
			return false
		}
		i := indexOfAttr(w.def.attrs, a.Name)
		return slices.Contains(w.taken, a.Name) || i >= 0 && w.def.attrs[i].isDefault(a.Attr)
	})
	if len(rest) == 0 {
		return ""
	}
	return p.dict(rest)
}

// genericForm writes an op of another dialect, or one of the intrinsics that have no other form.
func (p *printer) genericForm(op *Op) {
	p.attach(literal(op.Name) + "(" + joined(op.Operands, p.name) + ")")
	if len(op.Succs) > 0 {
		p.attach("[" + joined(op.Succs, func(s Successor) string { return p.label(s.Block) }) + "]")
	}
	w := &written{Op: op}
	p.put(p.properties(w))
	for i, r := range op.Regions {
		if i == 0 {
			p.put("(")
		} else {
			p.put(",")
		}
		p.region(r, false)
	}
	if len(op.Regions) > 0 {
		p.put(")")
	}
	p.put(p.otherAttrs(w), ":", signature(op.Operands, op.Results))
}

func signature(operands, results []*Value) string {
	out := joined(results, typeOf)
	if len(results) != 1 {
		out = "(" + out + ")"
	}
	return "(" + joined(operands, typeOf) + ") -> " + out
}

func (p *printer) label(b *Block) string { return "^bb" + strconv.Itoa(p.blocks[b]) }

// region writes a region. argsNamed says that the op has named the arguments of its entry block.
func (p *printer) region(r *Region, argsNamed bool) {
	for i, b := range r.Blocks {
		p.blocks[b] = i
	}
	p.put("{\n")
	p.depth++
	for i, b := range r.Blocks {
		if i > 0 || !argsNamed && (len(b.Args) > 0 || len(b.Ops) == 0) {
			p.indent(p.depth - 1)
			p.attach(p.label(b))
			if len(b.Args) > 0 {
				p.attach("(" + joined(b.Args, p.argument) + ")")
			}
			p.attach(":\n")
		}
		for _, op := range b.Ops {
			p.op(op)
		}
	}
	p.depth--
	p.indent(p.depth)
	p.attach("}")
}

// argument spells the definition of a block's argument.
func (p *printer) argument(v *Value) string {
	return words(p.name(v)+":", typeOf(v), p.trailingLoc(v.loc))
}

// words joins those of its arguments that are not empty, with spaces.
func words(parts ...string) string {
	return strings.Join(slices.DeleteFunc(parts, func(part string) bool { return part == "" }), " ")
}

// trailingLoc spells a location, or is "" for one that only says where in the text the op stood.
func (p *printer) trailingLoc(l *Loc) string {
	if l == nil || l.Kind == LocFile && l.Name == p.file {
		return ""
	}
	return "loc(" + p.loc(l) + ")"
}

func (p *printer) loc(l *Loc) string {
	switch l.Kind {
	case LocFile:
		return literal(l.Name) + ":" + strconv.Itoa(int(l.Line)) + ":" + strconv.Itoa(int(l.Col))
	case LocName:
		if len(l.Children) == 0 {
			return literal(l.Name)
		}
		return literal(l.Name) + "(" + p.loc(l.Children[0]) + ")"
	case LocCallSite:
		return "callsite(" + p.loc(l.Children[0]) + " at " + p.loc(l.Children[1]) + ")"
	case LocFused:
		meta, children := "", joined(l.Children, p.loc)
		if l.Meta != nil {
			meta = "<" + p.attr(l.Meta) + ">"
		}
		if children == "" {
			children = "unknown"
		}
		return "fused" + meta + "[" + children + "]"
	default:
		return "unknown"
	}
}
