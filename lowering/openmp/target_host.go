package openmp

import (
	"fmt"
	"slices"

	"github.com/llir/llvm/ir/enum"
	"github.com/llir/llvm/ir/types"

	"github.com/ompscope/ompscope/defect"
	"github.com/ompscope/ompscope/mlir"
	"github.com/ompscope/ompscope/model"
)

// hostSide is the pass for the host device.
type hostSide struct {
	*extension
	// offloads means that the program is also compiled for some device. If not,
	// a target region is a plain call and a data directive does nothing.
	offloads bool
	// inMapper is the cursor that translated the last mapper's region, or nil.
	inMapper *model.Builder
}

func newHostSide(x *extension) *hostSide {
	return &hostSide{extension: x, offloads: len(x.Source.Op.Attr("omp.target_triples").List()) > 0}
}

const (
	// defaultDevice is the device number of a construct with no device clause.
	defaultDevice = -1
	// kernelArgsVersion is the version of the struct that a launch fills in.
	kernelArgsVersion = 3
)

// launch is what the host needs to run a kernel.
type launch struct {
	*kernel
	// id is the address by which the runtime finds the device's kernel.
	id *model.Global
	// tripCount is nil if the kernel is not one loop over teams.
	tripCount, device model.Value
	allocas           model.Point
}

// target makes the host's version of the region, and then the code that tries
// the device first:
//
//	map arrays → __tgt_target_kernel → omp_offload.failed → omp_offload.cont
func (h *hostSide) target(b, rt *model.Builder, k *kernel) {
	op := k.op
	l := &launch{kernel: k, tripCount: h.tripCount(b, rt, k), device: h.deviceNumber(b, op)}
	l.allocas = h.AllocaPoint(b)
	h.defineFallback(b, rt, k)

	follow(rt, b)
	if h.offloads {
		l.id = h.registerKernel(k)
		h.branchOn(rt, h.Value(op.Operand("if_expr")), func() { h.tryDevice(b, rt, l) }, func() { h.stayOnHost(rt, l) })
		b.Point = rt.Point
		h.leave(b, "The launch is complete. If it fails, the host calls @%s itself.%s", k.fn.Name(),
			sentenceIf(op.Operand("if_expr") != nil, "It does so too if the if clause is false."))
		return
	}
	h.stayOnHost(rt, l)
	b.Point = rt.Point
	h.leave(b, "The program is compiled for no device, so the host just calls @%s and nothing is mapped.", k.fn.Name())
}

// defineFallback makes the function that runs the region on the host.
func (h *hostSide) defineFallback(b, rt *model.Builder, k *kernel) {
	params := make([]model.Type, len(k.inputs))
	for i, input := range k.inputs {
		params[i] = input.value.Type()
	}
	h.openKernel(rt, k, params)
	h.fillKernel(b, rt, k, "The region gets a function of its own at once, @%s: the host's version of the kernel. It maps %s.%s",
		k.fn.Name(), mappings(k.maps), sentenceIf(k.ownLoc != nil, "The function has its own subprogram; the launch will stay in the parent's."))
	rt.Ret()
	received := make([]model.Value, len(params))
	for i, param := range k.fn.Params() {
		received[i] = param
	}
	h.passInputs(k, received)
	h.part(b, "kernel parameters", "The body was translated against the values of @%s. It now uses its %s in their place.",
		k.parent.Name(), counted(len(params), "parameter"))
}

// tripCount emits the number of iterations of the kernel's loop, by which the
// runtime picks the number of teams. It returns nil if the host cannot know it.
func (h *hostSide) tripCount(b, rt *model.Builder, k *kernel) model.Value {
	loop := k.shape.loop
	if !k.shape.counted || slices.ContainsFunc(loop.Operands, func(v *mlir.Value) bool { return hostEvaluated(k.op, v) == nil }) {
		return nil
	}
	var total model.Value
	for i, start := range loop.Group("loop_lower_bounds") {
		r := bounds{start: h.Value(start), stop: h.Value(loop.Group("loop_upper_bounds")[i]), step: h.Value(loop.Group("loop_steps")[i]), inclusive: loop.Has("loop_inclusive")}
		if count := r.tripCount(follow(rt, b), "loop"); total == nil {
			total = count
		} else {
			total = b.Binary(model.OpMul, model.NUW, total, count, "")
		}
	}
	return total
}

// deviceNumber emits the i64 that says which device a construct is for.
func (h *hostSide) deviceNumber(b *model.Builder, op *mlir.Op) model.Value {
	if device := op.Operand("device"); device != nil {
		return resize(b, h.Value(device), types.I64)
	}
	return b.I64(defaultDevice)
}

// branchOn emits an if clause at the runtime cursor. cond is nil without one.
// A constant picks one arm, and no branch is emitted.
func (h *hostSide) branchOn(rt *model.Builder, cond model.Value, then, otherwise func()) {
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

// stayOnHost runs the region's function, in its turn if it has dependences.
func (h *hostSide) stayOnHost(rt *model.Builder, l *launch) {
	h.inTargetTask(rt, targetTask{op: l.op, outer: l.allocas}, func(model.Point) { h.callFallback(rt, l.kernel) })
}

func (h *hostSide) callFallback(rt *model.Builder, k *kernel) {
	args := make([]model.Value, len(k.inputs))
	for i, input := range k.inputs {
		args[i] = input.value
	}
	rt.Call(k.fn, "", args...)
}

// tryDevice emits the maps and the launch at the runtime cursor.
func (h *hostSide) tryDevice(b, rt *model.Builder, l *launch) {
	b.Point = rt.Point
	list := h.listEntries(b, l.op.Name, l.maps)
	arrays := h.emitArrays(rt, list, l.allocas)
	args := arrays.args(rt, arrays.flags)
	h.explainArrays(rt, list, arrays)

	teams, threads := h.launchSizes(rt, l.kernel)
	ident := h.launchIdent(l.kernel)
	var tripCount model.Value = rt.I64(0)
	if l.tripCount != nil {
		tripCount = resizeUnsigned(rt, l.tripCount, types.I64)
	}
	h.inTargetTask(rt, targetTask{op: l.op, outer: l.allocas, device: l.device, arrays: args}, func(allocas model.Point) {
		flags := rt.I64(0)
		if l.op.Has("nowait") {
			flags = rt.I64(1)
		}
		dims := rt.Zero(model.ArrayOf(3, types.I32))
		fields := slices.Concat([]model.Value{rt.I32(kernelArgsVersion), rt.I32(int64(arrays.count))}, args.inOrder(),
			[]model.Value{tripCount, flags, rt.InsertValue(dims, teams, "", 0), rt.InsertValue(dims, threads, "", 0), rt.I32(0)})
		status := h.call(rt, "__tgt_target_kernel", ident, l.device, teams, threads, l.id, h.kernelArgs(rt, fields, allocas))

		failed := rt.Block.NewAfter("omp_offload.failed")
		next := rt.Function().NewBlock("omp_offload.cont", nil)
		rt.CondBr(rt.ICmp(enum.IPredNE, status, rt.I32(0), ""), failed, next)
		rt.Point = failed.End()
		h.callFallback(rt, l.kernel)
		rt.Br(next)
		rt.Point = next.End()
		h.part(rt, "launch", "__tgt_target_kernel maps the data, runs the kernel that @%s stands for, with %s and %s, and maps the data back.%s",
			l.id.Name(), launchSize(teams, "team"), launchSize(threads, "thread"),
			sentenceIf(l.tripCount != nil, "It is told the loop's trip count, to choose by."))
	})
}

// kernelArgs allocates the struct that describes a launch, and fills it at the runtime cursor.
func (h *hostSide) kernelArgs(rt *model.Builder, fields []model.Value, allocas model.Point) model.Value {
	fieldTypes := make([]model.Type, len(fields))
	for i, v := range fields {
		fieldTypes[i] = v.Type()
	}
	t := rt.Struct("struct.__tgt_kernel_arguments", fieldTypes...)
	args := cursorAt(rt, allocas).Alloca(t, "kernel_args")
	for i, v := range fields {
		rt.Emit(model.OpStore, types.Void, model.Props{Align: rt.Layout().PrefAlign(v.Type())}, "", v, rt.FieldAddr(t, args, i, ""))
	}
	return generic(rt, args)
}

// launchSizes emits the number of teams, and the least of the limits on the
// threads in each. Where no clause gives one, the runtime chooses.
func (h *hostSide) launchSizes(rt *model.Builder, k *kernel) (teams, threads model.Value) {
	limit := func(v *mlir.Value) model.Value {
		if v == nil {
			return nil
		}
		return resizeUnsigned(rt, h.Value(v), types.I32)
	}
	if teams = limit(k.shape.numTeams); teams == nil {
		teams = rt.I32(k.shape.maxTeams)
	}
	ofParallel, ofTeams := limit(k.shape.numThreads), limit(k.shape.threadLimit)
	for _, next := range [...]model.Value{limit(k.op.Operand("thread_limit")), ofTeams, ofParallel} {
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
func launchSize(v model.Value, noun string) lazy {
	return func() string {
		switch n, known := model.IntValue(v); {
		case !known:
			return fmt.Sprintf("a number of %ss computed at run time", noun)
		case n > 0:
			return counted(int(n), noun)
		case n < 0:
			return "no teams construct"
		}
		return fmt.Sprintf("as many %ss as the runtime likes", noun)
	}
}

// launchIdent returns the ident_t by which the runtime reports a launch.
func (h *hostSide) launchIdent(k *kernel) model.Constant {
	at := k.op.Loc.Find(mlir.LocFile)
	if at == nil || h.Defect(defect.LaunchWithoutLocation) {
		return h.identFor(h.siteNamed(unknownSite), 0)
	}
	function := k.parent.Subprogram().Text("name")
	if function == "" {
		function = k.place.Parent
	}
	return h.identFor(h.siteFrom(at.Name, function, int64(at.Line), int64(at.Col)), 0)
}
