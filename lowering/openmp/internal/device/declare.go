package device

import (
	"slices"

	"github.com/llir/llvm/ir/enum"

	"github.com/ompscope/ompscope/defect"
	"github.com/ompscope/ompscope/lowering/openmp/internal/constants"
	"github.com/ompscope/ompscope/lowering/openmp/internal/explain"
	"github.com/ompscope/ompscope/lowering/openmp/internal/kernel"
	"github.com/ompscope/ompscope/lowering/openmp/internal/query"
	"github.com/ompscope/ompscope/mlir"
	"github.com/ompscope/ompscope/model"
)

// dropHostFunction removes a function that was translated only to find the
// target regions in it.
func (d *Side) dropHostFunction(op *mlir.Op) {
	defer d.Because("since only the host runs the function").End()
	if fn, ok := d.Symbol(op).(*model.Func); ok && fn.Live() {
		fn.Erase()
		d.Part(nil, "drop host function",
			"@%s runs only on the host, so it is removed. The kernels that came out of it stay.", fn.Name())
	}
}

// declareIndirect puts the device's address of an indirect function where the runtime can read it.
func (d *Side) declareIndirect(op *mlir.Op) {
	defer d.Because("to let the runtime pair the host's address of a function with the device's").End()
	if !d.indirect {
		d.indirect = true
		d.warnOfPointerCalls()
	}
	if op.Region("body") == nil {
		return
	}
	m, fn, name := d.Module, d.Symbol(op), d.symbols.IndirectName(op)
	address := m.NewGlobal(model.Variable, name, fn.Type(), m.Layout().GlobalsSpace, fn,
		model.SymbolProps{Visibility: enum.VisibilityProtected, Constant: true})
	register(d.symbols.Entries.Variable(name), address, m.Layout().Size(fn.Type()))
}

// warnOfPointerCalls warns of each call in device code whose callee is loaded from memory.
// The runtime translates a function's address only where that is itself a map.
func (d *Side) warnOfPointerCalls() {
	for op := range d.Source.Op.Walk() {
		if op.Name != "llvm.call" || op.Has("callee") || !query.RunsOnDevice(op) {
			continue
		}
		if def := op.Operands[0].Def; def != nil && def.Name == "llvm.load" {
			d.Warn(op, "as with clang 22, the host's address of an indirect function is translated only if it is "+
				"itself mapped; this call takes its callee from memory as it is")
		}
	}
}

// pointedVariable is a declare target variable with no copy of its own on the
// device. The runtime sets its pointer when it is mapped.
type pointedVariable struct{ variable, pointer *model.Global }

// declareVariable makes a declare target variable known to the runtime: itself,
// or else the pointer that stands for it.
func (d *Side) declareVariable(op *mlir.Op) {
	defer d.Because("to let the runtime find a declare target variable").End()
	g, ok := d.Symbol(op).(*model.Global)
	switch {
	case !ok || query.CaptureClause(op) == "none":
	case d.symbols.ThroughPointer(op):
		d.pointerTo(op)
	case op.Attr("omp.declare_target").Get("device_type").Str() == "any":
		e, size := d.symbols.Entries.Variable(g.Name()), uint64(0)
		if g.Init() != nil {
			size = d.Module.Layout().StoreSize(g.ValueType())
		}
		if e != nil && (op.Attr("sym_visibility").Str() == "private" || g.Props().Linkage == enum.LinkageLinkOnceODR) {
			d.anchor(g)
		}
		register(e, g, size)
	}
}

// anchor refers to a variable that device code may never use, as the host still copies to it.
func (d *Side) anchor(g *model.Global) {
	name := "." + g.Name() + ".ref"
	if d.GPU {
		name = "_" + g.Name() + "$ref"
	}
	d.Module.NewGlobal(model.Variable, name, g.Type(), 0, g,
		model.SymbolProps{Linkage: enum.LinkageInternal, Constant: true, Align: d.Module.Layout().Align(g.Type())})
}

// pointerTo returns a variable's pointer, making it on first use.
func (d *Side) pointerTo(op *mlir.Op) *model.Global {
	m, name := d.Module, d.symbols.PointerName(op)
	if pointer := m.Global(name); pointer != nil {
		return pointer
	}
	g := d.Symbol(op).(*model.Global)
	pointer := m.NewGlobal(model.Variable, name, g.Type(), 0, m.Zero(g.Type()),
		model.SymbolProps{Linkage: enum.LinkageWeak, Align: m.Layout().Align(model.Ptr)})
	d.pointed = append(d.pointed, pointedVariable{g, pointer})
	return pointer
}

// usePointers has a kernel reach the mapped variables that have pointers through those.
func (d *Side) usePointers(k *kernel.Kernel) {
	defer d.Because("since the device reaches the variable through a pointer that the runtime sets").End()
	var holders []*model.Instr
	var rewritten explain.Variables
	for _, m := range k.Maps {
		original, isConstant := m.Original.(model.Constant)
		if m.Declared == nil || !isConstant {
			continue
		}
		if holders == nil {
			holders = constants.HoldersOfExprs(k.Fn.Instrs())
		}
		holders = constants.UnfoldUses(holders, original)
		if !d.symbols.ThroughPointer(m.Declared) {
			continue
		}
		pointer := d.pointerTo(m.Declared)
		loaded := query.CaptureClause(m.Declared) == "link" || !d.Defect(defect.DeclareTargetPointerSkipped)
		readThrough(k.Fn, original, pointer, loaded)
		rewritten = append(rewritten, m.Op.Results[0])
	}
	if len(rewritten) > 0 {
		d.Part(nil, "declare target pointers", "The device keeps no copy of %s. The runtime sets a pointer to the "+
			"mapped data, and each use now loads that pointer.", rewritten)
	}
}

// followPointers does for all device code what usePointers did for the variables
// that kernels map: a declare target function has no map clauses to go by.
func (d *Side) followPointers() {
	defer d.Because("since the device reaches the variable through a pointer that the runtime sets").End()
	if len(d.pointed) == 0 {
		return
	}
	pointers := make(map[model.Value]*model.Global, len(d.pointed))
	for _, p := range d.pointed {
		pointers[p.variable] = p.pointer
	}
	for fn := range d.Module.Funcs() {
		for _, used := range globalsUsed(fn, pointers) {
			if d.Defect(defect.DeclareTargetPointerSkipped) {
				return
			}
			constants.UnfoldUses(constants.HoldersOfExprs(fn.Instrs()), used)
			readThrough(fn, used, pointers[used], true)
		}
	}
}

// globalsUsed returns those of the globals that a function's code refers to.
func globalsUsed(fn *model.Func, among map[model.Value]*model.Global) (used []model.Constant) {
	var visit func(v model.Value)
	visit = func(v model.Value) {
		if g, ok := v.(*model.Global); ok && among[g] != nil && !slices.Contains(used, model.Constant(g)) {
			used = append(used, g)
		}
		for _, part := range model.ConstantOperands(v) {
			visit(part)
		}
	}
	for in := range fn.Instrs() {
		for i := 0; i < in.NumOperands() && !in.Op().IsDebugRecord(); i++ {
			visit(in.Operand(i))
		}
	}
	return used
}

// readThrough replaces each use of address in fn with the pointer's value or,
// unless loaded, with the pointer itself.
func readThrough(fn *model.Func, address model.Constant, pointer *model.Global, loaded bool) {
	for in := range fn.Instrs() {
		for i := 0; i < in.NumOperands() && !in.Op().IsDebugRecord(); i++ {
			if !constants.Same(in.Operand(i), address) {
				continue
			}
			b := model.Builder{Module: fn.Module(), Point: model.Before(in), Loc: in.Loc()}
			switch {
			case !loaded:
				in.SetOperand(i, pointer)
			case in.Op() == model.OpPhi:
				in.SetOperand(i, b.At(in.Incoming()[i].BeforeTerminator()).Load(address.Type(), pointer, ""))
			default:
				constants.ReplaceOperands(in, address, b.Load(address.Type(), pointer, ""))
			}
		}
	}
}
