package openmp

import (
	"github.com/ompscope/ompscope/lowering/openmp/internal/emit"
	"github.com/ompscope/ompscope/mlir"
	"github.com/ompscope/ompscope/model"
)

func (x *syncs) lowerCritical(b, rt *model.Builder, op *mlir.Op) {
	name := op.Attr("name").Str()
	g := guard{begin: "__kmpc_critical", end: "__kmpc_end_critical", block: "omp.critical.region"}
	g.shared = func() model.Value { return emit.GenericConstant(x.runtime.CriticalLock(name)) }
	if name != "" {
		g.begin, g.extra = "__kmpc_critical_with_hint", b.I32(x.Declaration(op, op.Attr("name")).Attr("hint").Int())
	}
	x.lowerGuarded(b, rt, op, g, "%s lets one thread at a time into this region, under the lock @.gomp_critical_user_%s.var.", g.begin, name)
	x.Conclude(b, "__kmpc_end_critical releases the lock.")
}
