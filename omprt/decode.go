package omprt

import (
	"cmp"
	"fmt"
	"path"
	"strconv"
	"strings"

	"github.com/llir/llvm/ir/constant"
	"github.com/llir/llvm/ir/types"

	"github.com/ompscope/ompscope/debuginfo"
	"github.com/ompscope/ompscope/model"
)

// Decoded is a runtime call in words.
type Decoded struct {
	Name Func
	// Summary says what the call does.
	Summary string
	Args    []Arg
	// Captures belong to the region that the call hands over, if it does.
	Captures []Capture
	// Maps is the map table of a kernel launch or a data directive.
	Maps []MapEntry
	// Kernel is the name of the kernel that a launch starts, or "".
	Kernel string
}

// Arg is an argument of a runtime call.
type Arg struct {
	Name  string
	Value model.Value
	// Meaning is a flag word, an enum, an ident_t or a list in words, or "".
	Meaning string
}

// Decode puts a runtime call into words. It returns nil for any other instruction.
func Decode(in *model.Instr) *Decoded {
	t := NewTracer(in.Module())
	call, ok := t.Call(in)
	if !ok {
		return nil
	}
	d := &Decoded{Name: call.Name, Summary: call.Summary, Maps: t.maps(call)}
	for i := range in.NumArgs() {
		param := Param{Name: "arg " + strconv.Itoa(i+1-len(call.Params))}
		if i < len(call.Params) {
			param = call.Params[i]
		}
		d.Args = append(d.Args, Arg{param.Name, in.Operand(i), t.meaning(call, param, in.Operand(i))})
	}
	if body := call.Body(); body != nil {
		d.Captures = t.captures(body)
	}
	if id, ok := t.Locate(call.Arg("region_id")).Base.(model.Symbol); ok {
		d.Kernel = strings.TrimSuffix(strings.TrimPrefix(id.Name(), "."), ".region_id")
	}
	return d
}

func (t *Tracer) meaning(call Call, param Param, v model.Value) string {
	if n, ok := t.Int(v); ok {
		words, known := param.Meaning(n)
		if !known {
			return "not a value that the runtime knows"
		}
		return words
	}
	at := t.Locate(v)
	if param.Name == "dep_list" {
		n, _ := t.Int(call.Arg("ndeps"))
		return t.dependences(at, n)
	}
	if g, ok := at.Base.(*model.Global); ok && param.Name != "map_types" {
		return t.global(g)
	}
	return ""
}

// DependSize returns the size of an entry of a dependence list: an address, a
// length and a byte of flags.
func (t *Tracer) DependSize() int64 {
	word := t.layout.IndexType(0)
	return int64(t.layout.Size(model.StructOf(word, word, types.I8)))
}

func (t *Tracer) dependences(list Place, n int64) string {
	var words []string
	for i := range n {
		entry := list.Plus(i * t.DependSize())
		kind, ok := model.IntValue(t.Stored(entry.Plus(2 * int64(t.layout.Size(model.Ptr)))))
		if !ok {
			break
		}
		word := cmp.Or(dependKind(kind), "all memory")
		if cast := as(t.Stored(entry), model.OpPtrToInt); cast != nil {
			word = strings.TrimSpace(word + " " + debuginfo.VariableName(t.Locate(cast.Operand(0)).Base))
		}
		words = append(words, word)
	}
	return strings.Join(words, "; ")
}

// DecodeGlobal puts a constant that the runtime reads into words: an ident_t, a
// kernel's environment or execution mode, or an array of map types. It returns
// "" for any other global.
func DecodeGlobal(g *model.Global) string { return NewTracer(g.Module()).global(g) }

func (t *Tracer) global(g *model.Global) string {
	init := g.Init()
	if init == nil {
		return ""
	}
	number := func(c model.Constant, i int) int64 {
		n, _ := model.IntValue(member(c, i))
		return n
	}
	switch name := g.Name(); {
	case strings.HasPrefix(g.ValueType().Name(), "struct.ident_t"):
		return strings.Join(append([]string{t.site(member(init, 4)).String()}, identFlags(number(init, 1))...), ", ")
	case strings.HasSuffix(name, "_exec_mode"):
		mode, _ := model.IntValue(init)
		return execMode(mode)
	case strings.HasSuffix(name, "_kernel_environment") && member(init, 0) != nil:
		config := member(init, 0)
		text := fmt.Sprintf("%s mode, threads %s, teams %s", cmp.Or(execMode(number(config, 2)), "unknown"),
			bounds(number(config, 3), number(config, 4)), bounds(number(config, 5), number(config, 6)))
		if size := number(config, 7); size > 0 {
			text += ", reduces " + byteCount(size)
		}
		return text
	case IsMapTypes(g):
		var words []string
		for i := range min(g.ValueType().(*types.ArrayType).Len, MaxEntries) {
			words = append(words, fmt.Sprintf("%d: %s", i, MapType(number(init, int(i)))))
		}
		return strings.Join(words, "; ")
	}
	return ""
}

// IsMapTypes reports whether a global is an array of [MapType].
func IsMapTypes(g *model.Global) bool {
	_, isArray := g.ValueType().(*types.ArrayType)
	return isArray && strings.Contains(g.Name(), "offload_maptypes")
}

func bounds(least, most int64) string {
	switch {
	case most <= 0:
		return "open"
	case least >= most:
		return strconv.FormatInt(most, 10)
	}
	return "up to " + strconv.FormatInt(most, 10)
}

// site is a source location as the runtime takes it: ";file;name;line;column;;".
type site struct{ file, name, line, column string }

// site reads the string that v points at.
func (t *Tracer) site(v model.Value) site {
	if g, ok := t.Locate(v).Base.(*model.Global); ok {
		if text, ok := g.Init().(*constant.CharArray); ok {
			if parts := strings.Split(string(text.X), ";"); len(parts) > 4 {
				return site{parts[1], parts[2], parts[3], parts[4]}
			}
		}
	}
	return site{}
}

func (s site) String() string {
	if s.file == "" || s.file == "unknown" && s.name == "unknown" {
		return "no source location"
	}
	return fmt.Sprintf("%s at %s:%s:%s", s.name, s.file, s.line, s.column)
}

// variable returns the name in a map entry's string. It comes first, but LLVM 22
// puts the file there.
func (s site) variable() string {
	name := s.file
	if path.Ext(name) != "" && path.Ext(s.name) == "" || strings.HasPrefix(name, "/") || name == "<stdin>" {
		name = s.name
	}
	if name == "unknown" {
		return ""
	}
	return name
}

// Capture is a value that an outlined function is given by the one around it.
type Capture struct {
	// Name is that of the source variable, or "".
	Name string
	// Value is what the launching function stores.
	Value model.Value
	// ByReference says that it is an address, so the region shares what is there.
	ByReference bool
}

// Captures returns what an outlined function captures, in the order of its struct.
func Captures(fn *model.Func) []Capture { return NewTracer(fn.Module()).captures(fn) }

func (t *Tracer) captures(fn *model.Func) []Capture {
	params := fn.Params()
	if len(params) == 0 {
		return nil
	}
	packed := t.Locate(params[len(params)-1])
	if t.isTask(packed.Base) {
		packed = Place{block{packed.Base, true}, 0, true}
	}
	// A task's captures are a copy of the struct, and a target task's a copy of that.
	for range 2 {
		if _, copies := t.Contents(packed); len(copies) == 1 {
			packed = t.Locate(copies[0].Call.Operand(1))
		}
	}
	alloca := packed.Alloca()
	if alloca == nil || strings.HasPrefix(fn.Name(), KernelPrefix) && !IsOutlined(fn) {
		return nil
	}
	fields, ok := alloca.Props().Elem.(*types.StructType)
	if !ok {
		return nil
	}
	var captures []Capture
	for i := range fields.Fields {
		if v := t.Stored(packed.Plus(int64(t.layout.Offset(fields, i)))); v != nil {
			captures = append(captures, t.capture(v))
		}
	}
	return captures
}

func (t *Tracer) capture(v model.Value) Capture {
	c := Capture{Value: v, ByReference: model.IsPointer(v.Type())}
	// A parallel region gets a value that is not an address in a slot of its own.
	if slot := as(v, model.OpAlloca); slot != nil && strings.Contains(slot.Name(), ".reloaded") {
		c.ByReference, v = false, t.Stored(t.strip(slot))
	}
	if load := as(t.Origin(v), model.OpLoad); load != nil && !c.ByReference {
		v = load.Operand(0)
	}
	c.Name = cmp.Or(debuginfo.VariableName(v), debuginfo.VariableName(t.Origin(v)),
		debuginfo.VariableName(t.Locate(v).Base))
	return c
}
