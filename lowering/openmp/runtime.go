package openmp

import (
	"strconv"

	"github.com/llir/llvm/ir/constant"
	"github.com/llir/llvm/ir/enum"
	"github.com/llir/llvm/ir/types"

	"github.com/ompscope/ompscope/defect"
	"github.com/ompscope/ompscope/model"
	"github.com/ompscope/ompscope/omprt"
)

// identFlags say what kind of call an ident_t describes.
type identFlags int64

const (
	identKMPC            identFlags = 0x02
	identAtomicReduce    identFlags = 0x10
	identExplicitBarrier identFlags = 0x20
	identImplicitBarrier identFlags = 0x40
)

// site is a source location in the runtime's form: ";file;function;line;column;;".
type site struct {
	text model.Constant
	size int64
}

type identKey struct {
	text  model.Constant
	flags identFlags
}

// runtimeState holds the globals that runtime calls share.
type runtimeState struct {
	sites  map[string]model.Constant
	idents map[identKey]model.Constant
}

const unknownSite = ";unknown;unknown;0;0;;"

// siteOf returns the site for code at b.
func (x *extension) siteOf(b *model.Builder) site {
	if b.Loc == nil {
		return x.siteNamed(unknownSite)
	}
	function := b.Loc.Subprogram().Text("name")
	if function == "" {
		function = b.Function().Name()
	}
	return x.siteFrom(x.Module.Header().Name, function, b.Loc.Int("line"), b.Loc.Int("column"))
}

func (x *extension) siteFrom(file, function string, line, column int64) site {
	return x.siteNamed(";" + file + ";" + function + ";" + strconv.FormatInt(line, 10) + ";" + strconv.FormatInt(column, 10) + ";;")
}

// siteNamed returns the site with that text, reusing a string of the input.
func (x *extension) siteNamed(text string) site {
	m := x.Module
	if x.runtime.sites == nil {
		x.runtime.sites, x.runtime.idents = map[string]model.Constant{}, map[identKey]model.Constant{}
		for g := range m.Globals() {
			if s, ok := g.Init().(*constant.CharArray); ok && g.Props().Constant && s.X[0] == ';' && x.runtime.sites[string(s.X)] == nil {
				x.runtime.sites[string(s.X)] = g
			}
		}
	}
	data := text + "\x00"
	g := x.runtime.sites[data]
	if g == nil {
		g = x.privateConstant("", m.Bytes(data), 1)
		x.runtime.sites[data] = g
	}
	return site{g, int64(len(text))}
}

// privateConstant adds a constant whose address does not matter.
func (x *extension) privateConstant(name string, value model.Constant, align uint64) *model.Global {
	return x.Module.NewGlobal(model.Variable, name, value.Type(), x.Module.Layout().GlobalsSpace, value, model.SymbolProps{
		Linkage: enum.LinkagePrivate, UnnamedAddr: enum.UnnamedAddrUnnamedAddr, Constant: true, Align: align,
	})
}

// genericConstant casts a constant pointer to address space 0.
func genericConstant(c model.Constant) model.Constant {
	if c.Type() == model.Ptr {
		return c
	}
	return &model.Expr{Op: model.OpAddrSpaceCast, Typ: model.Ptr, Operands: []model.Constant{c}}
}

// identFor returns the ident_t for a site.
func (x *extension) identFor(s site, flags identFlags) model.Constant {
	key := identKey{s.text, flags | identKMPC}
	ident := x.runtime.idents[key]
	if ident == nil {
		m := x.Module
		t := m.Struct("struct.ident_t", types.I32, types.I32, types.I32, types.I32, model.Ptr)
		value := m.Aggregate(t, m.I32(0), m.I32(int64(key.flags)), m.I32(0), m.I32(s.size), genericConstant(s.text))
		ident = genericConstant(x.privateConstant("", value, 8))
		x.runtime.idents[key] = ident
	}
	return ident
}

// ident returns the plain ident_t for code at b.
func (x *extension) ident(b *model.Builder) model.Constant { return x.identFor(x.siteOf(b), 0) }

// threadID emits the call that asks for the thread's global number.
func (x *extension) threadID(b *model.Builder, ident model.Value) model.Value {
	return x.callNamed(b, "omp_global_thread_num", "__kmpc_global_thread_num", ident)
}

// caller returns the first two arguments of most runtime calls, for code at b.
func (x *extension) caller(b *model.Builder) (ident, thread model.Value) {
	ident = x.ident(b)
	return ident, x.threadID(b, ident)
}

// declare returns a runtime function, declaring it on first use.
func (x *extension) declare(name omprt.Func) *model.Func { return omprt.Declare(x.Module, name) }

// call emits a runtime call.
func (x *extension) call(b *model.Builder, fn omprt.Func, args ...model.Value) *model.Instr {
	return x.callNamed(b, "", fn, args...)
}

// callNamed emits a runtime call whose result has a name.
//
// Once a runtime with debug info is linked in, a call to it from a function
// with debug info needs a location in that function. So where b has none, the
// call gets its construct's, unless LLVM's loss of it is being replayed.
func (x *extension) callNamed(b *model.Builder, name string, fn omprt.Func, args ...model.Value) *model.Instr {
	callee := x.declare(fn)
	for i, t := range callee.Sig().Params {
		if x.device && i < len(args) && model.IsPointer(t) && model.IsPointer(args[i].Type()) {
			args[i] = b.PtrCast(args[i], t, "") // a GPU's stack may have an address space of its own
		}
	}
	call := b.Call(callee, name, args...)
	if b.Loc == nil && b.Function().Subprogram() != nil && !x.Defect(defect.RuntimeCallsWithoutDbg) {
		call.SetLoc(x.constructLoc(b.Function()))
	}
	return call
}

// constructLoc returns the location of the op at work in fn, which has a subprogram.
func (x *extension) constructLoc(fn *model.Func) *model.MDNode {
	scope := fn.Subprogram()
	loc := x.Location(x.Op().Loc, scope)
	if loc.Subprogram() != scope {
		loc = x.Module.Location(uint32(loc.Int("line")), uint32(loc.Int("column")), scope, nil)
	}
	return loc
}

// followDroppingLoc is follow for the places where LLVM hands over the point
// and forgets the location.
func (x *extension) followDroppingLoc(rt, b *model.Builder) *model.Builder {
	if b.Loc != nil && x.Defect(defect.RuntimeCallsWithoutDbg) {
		return put(rt, b.Point, nil)
	}
	return follow(rt, b)
}

// helperLoc returns the location for code in a helper function, given the one
// in force outside it. A helper has no subprogram, so its code has none.
func (x *extension) helperLoc(outside *model.MDNode) *model.MDNode {
	if outside != nil && x.Defect(defect.HelpersInKernelScope) {
		return outside
	}
	return nil
}

// commonVariable returns the zeroed variable with that name that every
// translation unit shares, such as a critical section's lock.
func (x *extension) commonVariable(name string, t model.Type) *model.Global {
	if g := x.Module.Global(name); g != nil {
		return g
	}
	layout := x.Module.Layout()
	align := max(layout.Align(t), layout.Align(model.PtrIn(layout.GlobalsSpace)))
	return x.Module.NewGlobal(model.Variable, name, t, 0, x.Module.Zero(t),
		model.SymbolProps{Linkage: enum.LinkageCommon, Align: align})
}

// criticalLock returns the lock of the critical sections with that name.
func (x *extension) criticalLock(name string) *model.Global {
	return x.commonVariable(".gomp_critical_user_"+name+".var", model.ArrayOf(8, types.I32))
}

// libraryFunc returns a function of the C library, declaring it on first use.
func (x *extension) libraryFunc(name string, sig *types.FuncType) *model.Func {
	if fn := x.Module.Func(name); fn != nil {
		return fn
	}
	return x.Module.NewFunc(name, sig, model.SymbolProps{})
}

func alignAttr(align uint64) model.Attr {
	return model.Attr{Name: "align", Arg: strconv.FormatUint(align, 10)}
}
