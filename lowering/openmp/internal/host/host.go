// Package host is the host's side of offloading: map arrays, data directives,
// kernel launches, and the entries that tell the runtime of the kernels.
//
// A map clause becomes entries (rows.go, members.go), and those become the
// parallel arrays that the runtime takes (arrays.go). Work with nowait or depend
// is wrapped in a task (task.go). Package device does not import this one, so
// device code cannot build a map array.
package host

import (
	"github.com/llir/llvm/ir/types"

	"github.com/ompscope/ompscope/lowering/openmp/internal/emit"
	"github.com/ompscope/ompscope/lowering/openmp/internal/iterate"
	"github.com/ompscope/ompscope/lowering/openmp/internal/kernel"
	"github.com/ompscope/ompscope/lowering/openmp/internal/mapinfo"
	"github.com/ompscope/ompscope/lowering/openmp/internal/pass"
	"github.com/ompscope/ompscope/lowering/openmp/internal/queue"
	"github.com/ompscope/ompscope/lowering/openmp/internal/rtcall"
	"github.com/ompscope/ompscope/lowering/openmp/internal/symbols"
	"github.com/ompscope/ompscope/lowering/openmp/internal/tasking"
	"github.com/ompscope/ompscope/mlir"
	"github.com/ompscope/ompscope/model"
)

// Side is the pass for the host device.
type Side struct {
	*pass.Pass
	runtime *rtcall.Runtime
	queue   *queue.Queue
	tasking *tasking.Tasks
	maps    *mapinfo.Reader
	symbols *symbols.Table
	kernels *kernel.Builder
	each    *iterate.Expander

	// offloads means that the program is also compiled for some device. If not,
	// a target region is a plain call and a data directive does nothing.
	offloads bool
	// inMapper is the cursor that translated the last mapper's region, or nil.
	inMapper *model.Builder
}

// New returns the host's side of a pass.
func New(
	p *pass.Pass, runtime *rtcall.Runtime, q *queue.Queue, tasks *tasking.Tasks, maps *mapinfo.Reader,
	table *symbols.Table, kernels *kernel.Builder, each *iterate.Expander,
) *Side {
	return &Side{
		Pass: p, runtime: runtime, queue: q, tasking: tasks, maps: maps, symbols: table, kernels: kernels, each: each,
		offloads: len(p.Source.Op.Attr("omp.target_triples").List()) > 0,
	}
}

// PassOver reports that the host lowers every op.
func (h *Side) PassOver(*model.Builder, *mlir.Op) bool { return false }

// helperCursor returns a cursor in the new entry block of a function that has no subprogram.
func (h *Side) helperCursor(rt *model.Builder, fn *model.Func) *model.Builder {
	return &model.Builder{Module: h.Module, Point: fn.NewBlock("entry", nil).End(), Loc: h.HelperLoc(rt.Loc)}
}

// continueIn moves the runtime cursor on to a new block after its own.
func (h *Side) continueIn(rt *model.Builder, name string) *model.Block {
	next := rt.Block.NewAfter(name)
	rt.Br(next)
	rt.Point = next.End()
	return next
}

const (
	// defaultDevice is the device number of a construct with no device clause.
	defaultDevice = -1
	// kernelArgsVersion is the version of the struct that a launch fills in.
	kernelArgsVersion = 3
)

// deviceNumber emits the i64 that says which device a construct is for.
func (h *Side) deviceNumber(b *model.Builder, op *mlir.Op) model.Value {
	if device := op.Operand("device"); device != nil {
		return emit.Resize(b, h.Value(device), types.I64)
	}
	return b.I64(defaultDevice)
}

// branchOn emits an if clause at the runtime cursor. cond is nil without one.
// A constant picks one arm, and no branch is emitted.
func (h *Side) branchOn(rt *model.Builder, cond model.Value, then, otherwise func()) {
	if n, known := model.IntValue(cond); cond == nil || known && n != 0 {
		then()
		return
	} else if known {
		otherwise()
		return
	}
	fn := rt.Function()
	thenBlock, elseBlock, end := rt.Block.NewAfter("omp_if.then"), rt.NewBlock("omp_if.else"), rt.NewBlock("omp_if.end")
	rt.CondBr(cond, thenBlock, elseBlock)
	rt.Point = thenBlock.End()
	then()
	rt.Br(end)
	elseBlock.MoveTo(fn, nil)
	rt.Point = elseBlock.End()
	otherwise()
	rt.Br(end)
	end.MoveTo(fn, nil)
	rt.Point = end.End()
}
