// Package rtcall emits calls to the OpenMP runtime.
//
// Most calls start with an ident_t, which tells the runtime where in the source
// the call is, and with the caller's thread number. The idents and their strings
// are globals that equal calls share, so they are this package's state. What the
// functions are called and what they take is in package omprt.
package rtcall

import (
	"github.com/llir/llvm/ir/types"

	"github.com/ompscope/ompscope/defect"
	"github.com/ompscope/ompscope/lowering/openmp/internal/pass"
	"github.com/ompscope/ompscope/model"
	"github.com/ompscope/ompscope/omprt"
)

// Runtime emits the runtime calls of one module.
type Runtime struct {
	*pass.Pass
	// sites holds each location's string by its text, and idents each ident_t.
	// They are made on the first call.
	sites  map[string]model.Constant
	idents map[identKey]model.Constant
}

// New returns a Runtime that has emitted nothing.
func New(p *pass.Pass) *Runtime { return &Runtime{Pass: p} }

// ThreadID emits the call that asks for the thread's global number.
func (x *Runtime) ThreadID(b *model.Builder, ident model.Value) model.Value {
	defer x.Because("to ask for this thread's number, which most runtime calls take").End()
	return x.CallNamed(b, "omp_global_thread_num", "__kmpc_global_thread_num", ident)
}

// Caller returns the first two arguments of most runtime calls, for code at b.
func (x *Runtime) Caller(b *model.Builder) (ident, thread model.Value) {
	ident = x.Ident(b)
	return ident, x.ThreadID(b, ident)
}

// Declare returns a runtime function, declaring it on first use.
func (x *Runtime) Declare(name omprt.Func) *model.Func {
	if fn := x.Module.Func(string(name)); fn != nil {
		return fn
	}
	fn := omprt.Declare(x.Module, name)
	if props := fn.Props(); x.Arch().RuntimeConv != "" {
		props.CallConv = x.Arch().RuntimeConv
		fn.SetProps(props)
	}
	return fn
}

// CallBare emits a runtime call with just the given arguments and the location of b.
func (x *Runtime) CallBare(b *model.Builder, fn omprt.Func, args ...model.Value) *model.Instr {
	return callInConvention(b, x.Declare(fn), "", args)
}

func callInConvention(b *model.Builder, callee *model.Func, name string, args []model.Value) *model.Instr {
	call := b.Call(callee, name, args...)
	if conv := callee.Props().CallConv; conv != "" {
		call.SetExtra(model.Extra{CallConv: conv})
	}
	return call
}

// Call emits a runtime call.
func (x *Runtime) Call(b *model.Builder, fn omprt.Func, args ...model.Value) *model.Instr {
	return x.CallNamed(b, "", fn, args...)
}

// CallNamed emits a runtime call whose result has a name.
//
// Once a runtime with debug info is linked in, a call to it from a function
// with debug info needs a location in that function. So where b has none, the
// call gets its construct's, unless LLVM's loss of it is being replayed.
func (x *Runtime) CallNamed(b *model.Builder, name string, fn omprt.Func, args ...model.Value) *model.Instr {
	callee := x.Declare(fn)
	for i, t := range callee.Sig().Params {
		if x.Device && i < len(args) && model.IsPointer(t) && model.IsPointer(args[i].Type()) {
			args[i] = b.PtrCast(args[i], t, "") // a GPU's stack may have an address space of its own
		}
	}
	call := callInConvention(b, callee, name, args)
	if b.Loc == nil && b.Function().Subprogram() != nil && !x.Defect(defect.RuntimeCallsWithoutDbg) {
		call.SetLoc(x.ConstructLoc(b.Function()))
	}
	return call
}

// CriticalLock returns the lock of the critical sections with that name.
func (x *Runtime) CriticalLock(name string) *model.Global {
	return x.CommonVariable(".gomp_critical_user_"+name+".var", model.ArrayOf(8, types.I32))
}
