package symbols

import (
	"github.com/llir/llvm/ir/enum"
	"github.com/llir/llvm/ir/types"

	"github.com/ompscope/ompscope/mlir"
	"github.com/ompscope/ompscope/model"
)

// runtimeFlags lists the fields of omp.flags that the device runtime reads, as
// constants that it is specialized on when it is linked in.
var runtimeFlags = [...]string{
	"debug_kind", "assume_teams_oversubscription", "assume_threads_oversubscription",
	"assume_no_thread_state", "assume_no_nested_parallelism",
}

// The version of a device module that states none.
const defaultDeviceVersion = 50

// ApplyModuleAttr applies omp.version or omp.flags, and ignores any other attribute.
func (x *Table) ApplyModuleAttr(attr mlir.NamedAttr) {
	defer x.Because("to tell the linker and the device runtime what the program assumes").End()
	switch attr.Name {
	case "omp.version":
		x.addVersionFlag("openmp", attr.Attr.Get("version").Int())
	case "omp.flags":
		version := int64(defaultDeviceVersion)
		if stated := attr.Attr.Get("openmp_device_version"); stated != nil {
			version = stated.Int()
		}
		x.addVersionFlag("openmp-device", version)
		if attr.Attr.Get("no_gpu_lib").Bool() {
			return
		}
		for _, name := range runtimeFlags {
			x.Module.NewGlobal(model.Variable, "__omp_rtl_"+name, types.I32, x.Module.Layout().GlobalsSpace,
				x.Module.I32(attr.Attr.Get(name).Int()),
				model.SymbolProps{Linkage: enum.LinkageWeakODR, Visibility: enum.VisibilityHidden, Constant: true})
		}
	}
}

// addVersionFlag adds a module flag of which linking keeps the highest value.
func (x *Table) addVersionFlag(name string, version int64) {
	const keepMax = 7
	m := x.Module
	m.AddNamed("llvm.module.flags", m.Tuple(model.MDValue{Value: m.I32(keepMax)}, model.MDString(name),
		model.MDValue{Value: m.I32(version)}))
}
