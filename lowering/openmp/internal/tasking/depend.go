package tasking

import (
	"github.com/llir/llvm/ir/types"

	"github.com/ompscope/ompscope/defect"
	"github.com/ompscope/ompscope/lowering/openmp/internal/emit"
	"github.com/ompscope/ompscope/mlir"
	"github.com/ompscope/ompscope/model"
)

// Dependence is one item of a depend clause.
type Dependence struct {
	address model.Value
	kind    int64
	// all, if it is set, is the array of a whole clause that has iterators.
	all array
}

// dependKinds holds the runtime's flags for each kind of dependence.
var dependKinds = map[string]int64{
	"taskdependin": 1, "taskdependout": 3, "taskdependinout": 3, "taskdependmutexinoutset": 4, "taskdependinoutset": 8,
}

// DependencesOf reads an op's depend clause.
func (x *Tasks) DependencesOf(op *mlir.Op) []Dependence {
	if all, ok := x.expanded[op]; ok {
		return []Dependence{{all: all}}
	}
	var list []Dependence
	for i, address := range x.Values(op.Group("depend_vars")) {
		list = append(list, Dependence{address: address, kind: dependKinds[op.Attr("depend_kinds").At(i).Str()]})
	}
	return list
}

// DependArray fills in the runtime's array of dependences, at the runtime
// cursor. allocas is the alloca block of the code that creates the task: any
// block further out is shared by all the threads or tasks that get here.
func (x *Tasks) DependArray(rt *model.Builder, deps []Dependence, allocas *model.Block) model.Value {
	if len(deps) == 0 {
		return nil
	}
	if all := deps[0].all.memory; all != nil {
		return all
	}
	switch entry := rt.Function().Entry(); {
	case allocas.Func() != entry.Func():
		allocas = entry
		x.Module.Place(entry, "the block that the alloca stack gave is in another function by this step")
	case allocas != entry &&
		x.DefectBy(defect.SharedDependArray, x.Harm.SharedDependArray(x.Op())):
		allocas = entry
		x.Module.Place(entry, "the alloca stack was passed over for the function that the task is in at this step. "+
			"The regions around the task are not outlined yet, so the array lies outside them")
	}
	return x.FillDependences(rt, deps, emit.CursorAt(rt, allocas.BeforeTerminator()))
}

// FillDependences allocates the array of dependences at allocas, and fills it at rt.
func (x *Tasks) FillDependences(rt *model.Builder, deps []Dependence, allocas *model.Builder) model.Value {
	defer x.Because("to list the dependences for the runtime").End()
	if all := deps[0].all.memory; all != nil {
		return all
	}
	t := model.ArrayOf(uint64(len(deps)), x.dependInfo())
	list := allocas.Alloca(t, ".dep.arr.addr")
	for i, dep := range deps {
		x.storeDependence(rt, emit.ArrayElement(rt, t, list, i, ""), dep)
	}
	return list
}

// dependInfo returns the runtime's record of a dependence: an address, a length and flags.
func (x *Tasks) dependInfo() *types.StructType {
	layout := x.Module.Layout()
	word := layout.IndexType(layout.GlobalsSpace)
	return x.Module.Struct("struct.kmp_dep_info", word, word, types.I8)
}

// storeDependence fills one kmp_depend_info: the address, a length and the kind. The
// runtime matches dependences by address alone.
func (x *Tasks) storeDependence(rt *model.Builder, item model.Value, dep Dependence) {
	info := x.dependInfo()
	word, field := info.Fields[0], rt.FieldAddr(info, item, 0, "")
	rt.Store(rt.Cast(model.OpPtrToInt, dep.address, word, ""), field)
	rt.Store(rt.Int(word, int64(x.Module.Layout().StoreSize(dep.address.Type()))), rt.FieldAddr(info, item, 1, ""))
	rt.Store(rt.Int(types.I8, dep.kind), rt.FieldAddr(info, item, 2, ""))
}
