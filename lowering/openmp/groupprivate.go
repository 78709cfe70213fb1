package openmp

import (
	"github.com/llir/llvm/ir/enum"

	"github.com/ompscope/ompscope/mlir"
	"github.com/ompscope/ompscope/model"
)

// teamSpace is the address space in which a GPU gives each team its own copy of a global.
const teamSpace = 3

// lowerGroupprivate gives the address of the team's own copy of a global.
func (x *memories) lowerGroupprivate(b, _ *model.Builder, op *mlir.Op) {
	defer x.Because("to give each team its own copy of a variable").End()
	decl := x.Declaration(op, op.Attr("sym_name"))
	name, result := op.Attr("sym_name").Str(), op.Results[0]
	applies := op.Attr("device_type").Str() != "host"
	if !x.Device {
		applies = op.Attr("device_type").Str() != "nohost"
	}
	if !applies || !x.GPU {
		x.Bind(result, b.PtrCast(x.Symbol(decl), x.Type(result.Type), ""))
		if applies && !x.Device && op.Enclosing("omp.teams") != nil && op.Enclosing("omp.target") == nil {
			x.Fail(op, "omp.groupprivate cannot be lowered for the host's teams: libomp 22 has no storage for "+
				"each team")
		}
		x.Mark(b, "No two teams have a copy of @%s at once here, so the variable itself serves.", name)
		return
	}
	own := x.Module.Global(name + ".groupprivate")
	if own == nil {
		t := x.Type(decl.Attr("global_type").Type())
		own = x.Module.NewGlobal(model.Variable, name+".groupprivate", t, teamSpace, x.Module.Poison(t),
			model.SymbolProps{Linkage: enum.LinkageInternal, Align: uint64(decl.Attr("alignment").Int())})
	}
	x.Bind(result, b.PtrCast(own, x.Type(result.Type), ""))
	x.Mark(b, "@%s is in address space %d, of which each team has its own. It starts with no value.", own.Name(),
		teamSpace)
}
