package host

import (
	"fmt"
	"slices"

	"github.com/llir/llvm/ir/enum"
	"github.com/llir/llvm/ir/types"

	"github.com/ompscope/ompscope/defect"
	"github.com/ompscope/ompscope/lowering/openmp/internal/canon"
	"github.com/ompscope/ompscope/lowering/openmp/internal/emit"
	"github.com/ompscope/ompscope/lowering/openmp/internal/explain"
	"github.com/ompscope/ompscope/lowering/openmp/internal/kernel"
	"github.com/ompscope/ompscope/lowering/openmp/internal/mapinfo"
	"github.com/ompscope/ompscope/lowering/openmp/internal/rtcall"
	"github.com/ompscope/ompscope/lowering/openmp/internal/shape"
	"github.com/ompscope/ompscope/mlir"
	"github.com/ompscope/ompscope/model"
)

// launch is what the host needs to run a kernel.
type launch struct {
	*kernel.Kernel
	// id is the address by which the runtime finds the device's kernel.
	id *model.Global
	// tripCount is nil if the kernel is not one loop over teams.
	tripCount, device model.Value
	allocas           model.Point
	// scalars holds the values that the host's version gets copies of, by their variables.
	scalars map[model.Value]scalar
	// limit is the thread limit that the host's version runs under, or nil.
	limit model.Value
	// alone means that the host's version runs in a team of its own.
	alone bool
}

// Target makes the host's version of the region, and then the code that tries
// the device first:
//
//	map arrays → __tgt_target_kernel → omp_offload.failed → omp_offload.cont
func (h *Side) Target(b, rt *model.Builder, k *kernel.Kernel) {
	op := k.Op
	l := &launch{Kernel: k, tripCount: h.tripCount(b, rt, k), device: h.deviceNumber(b, op)}
	l.allocas = h.AllocaPoint(b)
	h.defineFallback(b, rt, k)
	l.scalars, l.limit, l.alone = h.takeScalars(b, k), h.threadLimit(b, k), h.needsOwnTeam(op)

	emit.Follow(rt, b)
	if h.offloads {
		l.id = h.registerKernel(k)
		h.branchOn(rt, h.Value(op.Operand("if_expr")), func() { h.tryDevice(b, rt, l) }, func() { h.stayOnHost(rt, l) })
		b.Point = rt.Point
		h.Leave(b, "The launch is complete. If it fails, the host calls @%s itself.%s", k.Fn.Name(),
			explain.SentenceIf(op.Operand("if_expr") != nil, "It does so too if the if clause is false."))
		return
	}
	h.stayOnHost(rt, l)
	b.Point = rt.Point
	h.Conclude(b, "The program is compiled for no device, so the host just calls @%s and nothing is mapped.",
		k.Fn.Name())
}

// defineFallback makes the function that runs the region on the host.
func (h *Side) defineFallback(b, rt *model.Builder, k *kernel.Kernel) {
	defer h.Because("to make the host's version of the kernel").End()
	params := make([]model.Type, len(k.Inputs))
	for i, input := range k.Inputs {
		params[i] = input.Value.Type()
	}
	h.kernels.Open(rt, k, params)
	h.kernels.Fill(b, rt, k,
		"The region gets a function of its own at once, @%s: the host's version of the kernel. It maps %s.%s",
		k.Fn.Name(), mapinfo.List(k.Maps),
		explain.SentenceIf(k.OwnLoc != nil, "It has its own subprogram; the launch stays in the parent's."))
	rt.Ret()
	received := make([]model.Value, len(params))
	for i, param := range k.Fn.Params() {
		received[i] = param
	}
	h.kernels.PassInputs(k, received)
	h.Part(b, "kernel parameters",
		"The body was translated against the values of @%s. It now uses its %s in their place.",
		k.Parent.Name(), explain.Counted(len(params), "parameter"))
}

// tripCount emits the number of iterations of the kernel's loop, by which the
// runtime picks the number of teams. It returns nil if the host cannot know it.
func (h *Side) tripCount(b, rt *model.Builder, k *kernel.Kernel) model.Value {
	defer h.Because("to tell the runtime how many iterations the kernel has").End()
	loop := k.Shape.Loop
	if !k.Shape.Counted || slices.ContainsFunc(loop.Operands, func(v *mlir.Value) bool {
		return shape.HostEvaluated(k.Op, v) == nil
	}) {
		return nil
	}
	var total model.Value
	for i, start := range loop.Group("loop_lower_bounds") {
		r := canon.Bounds{Start: h.Value(start), Stop: h.Value(loop.Group("loop_upper_bounds")[i]),
			Step: h.Value(loop.Group("loop_steps")[i]), Inclusive: loop.Has("loop_inclusive")}
		count := r.TripCount(emit.Follow(rt, b), "loop")
		if total == nil {
			total = count
		} else {
			total = b.Binary(model.OpMul, model.NUW, total, count, "")
		}
	}
	return total
}

// stayOnHost runs the region's function, in its turn if it has dependences.
func (h *Side) stayOnHost(rt *model.Builder, l *launch) {
	task := targetTask{op: l.Op, outer: l.allocas, limited: l.limit != nil}
	h.inTargetTask(rt, task, func(allocas model.Point) { h.callFallback(rt, l, allocas) })
}

// tryDevice emits the maps and the launch at the runtime cursor.
func (h *Side) tryDevice(b, rt *model.Builder, l *launch) {
	defer h.Because("to launch the kernel").End()
	b.Point = rt.Point
	list := h.listEntries(b, l.Op.Name, l.Maps)
	arrays := h.emitArrays(rt, list, l.allocas)
	args := arrays.args(rt, arrays.flags)
	h.explainArrays(rt, list, arrays)

	teams, threads := h.launchSizes(rt, l.Kernel)
	teams = h.oneTeamUnless(b, rt, l, teams)
	ident := h.launchIdent(l.Kernel)
	var tripCount model.Value = rt.I64(0)
	if l.tripCount != nil {
		tripCount = emit.ResizeUnsigned(rt, l.tripCount, types.I64)
	}
	task := targetTask{op: l.Op, outer: l.allocas, device: l.device, arrays: args, limited: l.limit != nil}
	h.inTargetTask(rt, task, func(allocas model.Point) {
		flags := rt.I64(0)
		if l.Op.Has("nowait") {
			flags = rt.I64(1)
		}
		dims := rt.Zero(model.ArrayOf(3, types.I32))
		fields := slices.Concat([]model.Value{rt.I32(kernelArgsVersion), rt.I32(int64(arrays.count))}, args.inOrder(),
			[]model.Value{tripCount, flags, rt.InsertValue(dims, teams, "", 0), rt.InsertValue(dims, threads, "", 0),
				rt.I32(0)})
		status := h.runtime.Call(rt, "__tgt_target_kernel", ident, l.device, teams, threads, l.id,
			h.kernelArgs(rt, fields, allocas))

		failed := rt.Block.NewAfter("omp_offload.failed")
		next := rt.Function().NewBlock("omp_offload.cont", nil)
		rt.CondBr(rt.ICmp(enum.IPredNE, status, rt.I32(0), ""), failed, next)
		rt.Point = failed.End()
		h.callFallback(rt, l, allocas)
		rt.Br(next)
		rt.Point = next.End()
		h.Milestone(rt, "launch",
			"__tgt_target_kernel maps the data, runs the device's kernel with %s and %s, and maps the data back. "+
				"If it fails, the host calls its own version.%s",
			launchSize(teams, "team"), launchSize(threads, "thread"),
			explain.SentenceIf(l.tripCount != nil, "It is told the loop's trip count, to choose by."))
	})
}

// kernelArgs allocates the struct that describes a launch, and fills it at the runtime cursor.
func (h *Side) kernelArgs(rt *model.Builder, fields []model.Value, allocas model.Point) model.Value {
	defer h.Because("to describe the launch to the runtime").End()
	fieldTypes := make([]model.Type, len(fields))
	for i, v := range fields {
		fieldTypes[i] = v.Type()
	}
	t := rt.Struct("struct.__tgt_kernel_arguments", fieldTypes...)
	args := emit.CursorAt(rt, allocas).Alloca(t, "kernel_args")
	for i, v := range fields {
		rt.Emit(model.OpStore, types.Void, model.Props{Align: rt.Layout().PrefAlign(v.Type())}, "", v,
			rt.FieldAddr(t, args, i, ""))
	}
	return emit.Generic(rt, args)
}

// launchSizes emits the number of teams, and the least of the limits on the
// threads in each. Where no clause gives one, the runtime chooses.
func (h *Side) launchSizes(rt *model.Builder, k *kernel.Kernel) (teams, threads model.Value) {
	limit := func(v *mlir.Value) model.Value {
		if v == nil {
			return nil
		}
		return emit.ResizeUnsigned(rt, h.Value(v), types.I32)
	}
	if teams = limit(k.Shape.NumTeams); teams == nil {
		teams = rt.I32(k.Shape.MaxTeams)
	}
	ofParallel, ofTeams := limit(k.Shape.NumThreads), limit(k.Shape.ThreadLimit)
	for _, next := range [...]model.Value{limit(k.Op.Operand("thread_limit")), ofTeams, ofParallel} {
		if threads == nil {
			threads = next
		} else if next != nil {
			threads = rt.Select(rt.ICmp(enum.IPredULT, threads, next, ""), threads, next, "")
		}
	}
	if threads == nil {
		threads = rt.I32(0)
	}
	return teams, threads
}

// launchSize puts a number of teams or threads into words.
func launchSize(v model.Value, noun string) explain.Lazy {
	return func() string {
		switch n, known := model.IntValue(v); {
		case !known:
			return fmt.Sprintf("a number of %ss computed at run time", noun)
		case n > 0:
			return explain.Counted(int(n), noun)
		case n < 0:
			return "one team"
		}
		return fmt.Sprintf("as many %ss as the runtime likes", noun)
	}
}

// launchIdent returns the ident_t by which the runtime reports a launch.
func (h *Side) launchIdent(k *kernel.Kernel) model.Constant {
	at := k.Op.Loc.Find(mlir.LocFile)
	if at == nil || h.Defect(defect.LaunchWithoutLocation) {
		return h.runtime.IdentFor(h.runtime.SiteNamed(rtcall.UnknownSite), 0)
	}
	function := k.Parent.Subprogram().Text("name")
	if function == "" {
		function = k.Place.Parent
	}
	return h.runtime.IdentFor(h.runtime.SiteFrom(at.Name, function, int64(at.Line), int64(at.Col)), 0)
}
