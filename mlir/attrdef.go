package mlir

import (
	"slices"
	"strconv"
	"strings"
)

// attrDef declares an attribute of an op, or a parameter of a dialect attribute.
// The tables write one as name:sort if it is required, name:sort? if it is
// optional, and name:sort=value if it has a default.
type attrDef struct {
	name       string
	sort       *attrSort
	optional   bool
	hasDefault bool
	fallback   string
}

// attrSort is what an attribute must be, which also decides its short spelling.
type attrSort struct {
	class attrClass
	spec  string
	kind  AttrKind  // of the sorts in simpleSorts
	bits  uint32    // of sortInt and sortArray; 0 for any width
	enum  *enum     // of sortEnum
	names []string  // of sortDialect; the first may be written without its name
	elem  *attrSort // of sortList and sortRun
}

type attrClass uint8

const (
	sortAny      attrClass = iota
	sortUnit               // unit
	sortBool               // bool
	sortFlag               // flag: a bool for which false is the same as absent
	sortCount              // count: a bare number for which 0 is the same as absent
	sortInt                // int, i8, i32, i64
	sortFloat              // float
	sortString             // str
	sortName               // name: a string, written as a symbol
	sortSymbol             // sym
	sortPath               // path: a symbol that may be nested
	sortType               // type
	sortFuncType           // functype
	sortWord               // word: a DWARF keyword
	sortDict               // dict
	sortDense              // dense
	sortDistinct           // distinct
	sortLoc                // loc
	sortArray              // i1s, i32s, i64s: a dense array
	sortEnum               // an enum's name
	sortDialect            // dialect attributes' names, joined by |, or one of attrFamilies
	sortList               // []sort
	sortRun                // *sort: a list without brackets
)

var simpleSorts = [...]struct {
	spec, what string
	class      attrClass
	kind       AttrKind
	bits       uint32
}{
	{"any", "an attribute", sortAny, AttrNone, 0},
	{"unit", "a unit attribute", sortUnit, AttrUnit, 0},
	{"bool", "true or false", sortBool, AttrInt, 1},
	{"flag", "true or false", sortFlag, AttrInt, 1},
	{"count", "a number", sortCount, AttrInt, 0},
	{"int", "an integer", sortInt, AttrInt, 0},
	{"i8", "an i8", sortInt, AttrInt, 8},
	{"i32", "an i32", sortInt, AttrInt, 32},
	{"i64", "an i64", sortInt, AttrInt, 64},
	{"float", "a floating-point number", sortFloat, AttrFloat, 0},
	{"str", "a string", sortString, AttrString, 0},
	{"name", "a string", sortName, AttrString, 0},
	{"sym", "a symbol", sortSymbol, AttrSymbol, 0},
	{"path", "a symbol", sortPath, AttrSymbol, 0},
	{"type", "a type", sortType, AttrType, 0},
	{"functype", "a function type", sortFuncType, AttrType, 0},
	{"word", "a DWARF keyword", sortWord, AttrWord, 0},
	{"dict", "a dictionary", sortDict, AttrDict, 0},
	{"dense", "a dense constant", sortDense, AttrDense, 0},
	{"distinct", "a distinct attribute", sortDistinct, AttrDistinct, 0},
	{"loc", "a location", sortLoc, AttrLoc, 0},
	{"i1s", "an array of i1", sortArray, AttrList, 1},
	{"i32s", "an array of i32", sortArray, AttrList, 32},
	{"i64s", "an array of i64", sortArray, AttrList, 64},
}

func compileAttrs(spec string) []attrDef {
	var defs []attrDef
	for item := range strings.FieldsSeq(spec) {
		var def attrDef
		def.name, item, _ = strings.Cut(item, ":")
		item, def.fallback, def.hasDefault = strings.Cut(item, "=")
		item, def.optional = strings.CutSuffix(item, "?")
		def.sort = compileSort(item)
		def.optional = def.optional || def.hasDefault || def.sort.class == sortUnit
		defs = append(defs, def)
	}
	return defs
}

func compileSort(spec string) *attrSort {
	if elem, ok := strings.CutPrefix(spec, "[]"); ok {
		return &attrSort{class: sortList, elem: compileSort(elem)}
	}
	if elem, ok := strings.CutPrefix(spec, "*"); ok {
		return &attrSort{class: sortRun, elem: compileSort(elem)}
	}
	for _, s := range simpleSorts {
		if s.spec == spec {
			return &attrSort{class: s.class, spec: s.what, kind: s.kind, bits: s.bits}
		}
	}
	if e := enumNamed(spec); e != nil {
		return &attrSort{class: sortEnum, enum: e}
	}
	s := &attrSort{class: sortDialect, spec: "a #llvm." + spec}
	if family, what := attrFamily(spec); family != "" {
		spec, s.spec = family, what
	}
	for name := range strings.SplitSeq(spec, "|") {
		if strings.HasPrefix(name, "omp.") {
			s.spec = "a #" + name
		} else {
			name = "llvm." + name
		}
		s.names = append(s.names, name)
	}
	return s
}

func (s *attrSort) String() string {
	switch s.class {
	case sortEnum:
		return s.enum.choices()
	case sortList, sortRun:
		return "a list, each element " + s.elem.String()
	}
	return s.spec
}

// holds reports whether the attribute is of this sort.
func (s *attrSort) holds(a *Attr) bool {
	switch s.class {
	case sortAny:
		return true
	case sortEnum:
		return a.enum == s.enum
	case sortDialect:
		return a.kind == AttrDialect && slices.Contains(s.names, a.name)
	case sortList, sortRun:
		return a.kind == AttrList && a.typ == nil && !slices.ContainsFunc(a.list, func(e *Attr) bool {
			return !s.elem.holds(e)
		})
	case sortSymbol:
		return a.kind == AttrSymbol && len(a.list) == 0
	case sortFuncType:
		return a.kind == AttrType && a.typ.Kind == TypeFunc
	}
	return a.kind == s.kind && (s.bits == 0 || a.typ != nil && a.typ.Kind == TypeInt && a.typ.Bits == s.bits)
}

// shortAttr reads an attribute whose sort is known, and so may be written briefly:
// a number without its type, an enum as its keyword, a dialect attribute without its name.
func (p *parser) shortAttr(s *attrSort) *Attr {
	start := p.pos
	a := p.shortForm(s)
	if !s.holds(a) {
		p.failAt(start, "expected %s", s)
	}
	return a
}

func (p *parser) shortForm(s *attrSort) *Attr {
	if s.class == sortRun {
		return p.run(s.elem)
	}
	if p.peek() == '#' {
		return p.hashAttr()
	}
	switch s.class {
	case sortEnum:
		return p.wrappedEnum(s.enum, false)
	case sortCount:
		return p.count64()
	case sortInt:
		if s.bits != 0 {
			return p.numberAttr(p.number(), p.intType(s.bits))
		}
	case sortFloat:
		n, t := p.number(), p.f64
		if p.at(": f") && p.got(':') {
			t = p.typ()
		}
		return p.numberAttr(n, t)
	case sortString:
		return p.stringAttr(p.str())
	case sortName:
		return p.stringAttr(p.symbolName())
	case sortWord:
		return p.wordAttr(p.word(s.spec))
	case sortArray:
		elem := p.intType(s.bits)
		p.want('[')
		return p.attrList(elem, ']', func() *Attr { return p.element(elem) })
	case sortDialect:
		if p.peek() == '<' {
			p.enter("attribute")
			defer p.leave()
			return p.dialectAttr(s.names[0], true)
		}
	}
	return p.attr()
}

// count64 reads a number that may use all 64 bits.
func (p *parser) count64() *Attr { return p.numberAttr(p.number(), p.i64) }

// run reads attributes separated by commas, up to the next "key =". Braces may enclose them.
func (p *parser) run(elem *attrSort) *Attr {
	if p.got('{') {
		return p.attrList(nil, '}', func() *Attr { return p.shortAttr(elem) })
	}
	base := len(p.attrStack)
	for {
		p.push(p.shortAttr(elem))
		before := p.scanner
		if !p.got(',') || is(p.peek(), classLetter) {
			p.scanner = before
			return p.listAttr(p.pop(base))
		}
	}
}

// defaultOf returns the value that an attribute has when it is left out.
func (p *parser) defaultOf(def *attrDef) *Attr {
	a := p.defaults[def]
	if a != nil {
		return a
	}
	switch s := def.sort; s.class {
	case sortEnum:
		value, _ := s.enum.value(def.fallback)
		a = p.enumAttr(s.enum, value)
	case sortDialect:
		a = p.intern(Attr{kind: AttrDialect, name: s.names[0]})
	case sortArray:
		a = p.arrayAttr(p.intType(s.bits), nil)
	default:
		n, _ := strconv.ParseInt(def.fallback, 10, 64) // the tables give numbers
		a = p.scalar(p.intType(s.bits), n)
	}
	p.defaults[def] = a
	return a
}
