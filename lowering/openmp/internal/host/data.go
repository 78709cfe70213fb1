package host

import (
	"slices"

	"github.com/llir/llvm/ir/enum"
	"github.com/llir/llvm/ir/types"

	"github.com/ompscope/ompscope/defect"
	"github.com/ompscope/ompscope/lowering/openmp/internal/constants"
	"github.com/ompscope/ompscope/lowering/openmp/internal/emit"
	"github.com/ompscope/ompscope/lowering/openmp/internal/explain"
	"github.com/ompscope/ompscope/lowering/openmp/internal/mapinfo"
	"github.com/ompscope/ompscope/lowering/openmp/internal/query"
	"github.com/ompscope/ompscope/mlir"
	"github.com/ompscope/ompscope/model"
	"github.com/ompscope/ompscope/omprt"
)

// dataCall is the runtime's side of a data directive.
type dataCall struct {
	waiting, nowait omprt.Func
	// does is the start of a sentence that the variables complete.
	does string
}

var dataCalls = map[string]dataCall{
	"omp.target_enter_data": {"__tgt_target_data_begin_mapper", "__tgt_target_data_begin_nowait_mapper",
		"gives these a place on the device, or one more reference if they have one"},
	"omp.target_exit_data": {"__tgt_target_data_end_mapper", "__tgt_target_data_end_nowait_mapper",
		"drops a reference to each of these; the last one copies it back, if it is mapped from, and frees it"},
	"omp.target_update": {"__tgt_target_data_update_mapper", "__tgt_target_data_update_nowait_mapper",
		"copies these between the host and the device, if they are present there"},
}

// transfer is a data directive or a data region.
type transfer struct {
	op           *mlir.Op
	maps         []*mapinfo.Mapping
	cond, device model.Value // cond is nil without an if clause
	allocas      model.Point
	runs         []runs
	// The rest is set by prepare.
	list   *entryList
	arrays *mapArrays
	ident  model.Value
}

// Data lowers a data region or a data directive.
func (h *Side) Data(b, rt *model.Builder, op *mlir.Op) {
	t := &transfer{op: op, cond: h.Value(op.Operand("if_expr")), device: h.deviceNumber(b, op)}
	if !h.offloads {
		t.cond = b.Bool(false)
	}
	t.maps = h.maps.Read(b, op)
	t.runs = h.cutIntoRuns(b, t)
	t.allocas = h.AllocaPoint(b)
	h.keepDevice(b, t)
	emit.Follow(rt, b)
	if op.Name == "omp.target_data" {
		h.dataRegion(b, rt, t)
	} else {
		h.dataDirective(b, rt, t)
	}
}

// keepDevice makes a data region end on the device that it began on, if it may change the default one.
func (h *Side) keepDevice(b *model.Builder, t *transfer) {
	const setter = "omp_set_default_device"
	if t.op.Name != "omp.target_data" || h.skipped(t) != "" || t.op.Operand("device") != nil ||
		!query.Declares(h.Source, setter) || !query.Finds(h.Source, t.op, query.CallOf(setter)) ||
		h.Defect(defect.DataRegionChangesDevice) {
		return
	}
	defer h.Because("since the region changes the default device").End()
	t.device = emit.Resize(b, b.Call(h.LibraryFunc("omp_get_default_device", model.FuncOf(types.I32)), ""), types.I64)
}

// prepare emits the map arrays at the runtime cursor, and returns them as arguments.
func (h *Side) prepare(b, rt *model.Builder, t *transfer) arrayArgs {
	b.Point = rt.Point
	t.list = h.listEntries(b, t.op.Name, t.maps)
	h.inMapper = nil
	t.arrays = h.emitArrays(rt, t.list, t.allocas)
	args := t.arrays.args(rt, t.arrays.flags)
	t.ident = h.runtime.Ident(b)
	// LLVM translates a new mapper with the op's cursor, and goes on under its last location.
	if h.inMapper != nil && h.inMapper.Loc != b.Loc && h.Defect(defect.MapCodeWrongLine) {
		b.Loc = h.inMapper.Loc
	}
	return args
}

// callWithArrays emits one of the runtime's transfers, which all start with the same
// arguments.
func (h *Side) callWithArrays(rt *model.Builder, fn omprt.Func, t *transfer, arrays arrayArgs, rest ...model.Value) {
	args := append([]model.Value{t.ident, t.device, rt.I32(int64(t.arrays.count))}, arrays.inOrder()...)
	h.runtime.Call(rt, fn, append(args, rest...)...)
}

// skipped says why a construct transfers nothing, or is "" if it may.
func (h *Side) skipped(t *transfer) string {
	if !h.offloads {
		return "The program is compiled for no device"
	}
	if model.IsZero(t.cond) {
		return "The if clause is false"
	}
	return ""
}

// dataDirective emits one runtime call, in a target task if it has nowait or depend.
func (h *Side) dataDirective(b, rt *model.Builder, t *transfer) {
	call, nowait := dataCalls[t.op.Name], t.op.Has("nowait")
	fn := call.waiting
	if nowait {
		fn = call.nowait
	}
	if why := h.skipped(t); why != "" {
		h.Enter(rt, "%s, so nothing is done for %s.", why, mapinfo.List(t.maps))
	} else {
		h.Enter(rt, "%s %s: %s.", fn, call.does, mapinfo.List(t.maps))
	}
	h.branchOn(rt, t.cond, func() {
		args := h.prepare(b, rt, t)
		h.explainArrays(rt, t.list, t.arrays)
		h.inTargetTask(rt, targetTask{op: t.op, outer: t.allocas, device: t.device, arrays: args},
			func(allocas model.Point) {
				for _, r := range t.runs {
					h.updateRuns(rt, t, r, allocas)
				}
				if !nowait {
					h.callWithArrays(rt, fn, t, args)
					return
				}
				none, null := rt.I32(0), rt.Zero(model.Ptr) // the task has seen to the dependences
				h.callWithArrays(rt, fn, t, args, none, null, none, null)
				h.continueIn(rt, "omp_offload.cont")
			})
	}, func() {
		// With nothing to transfer, the directive still takes its turn among the tasks.
		if len(h.tasking.DependencesOf(t.op)) > 0 {
			h.inTargetTask(rt, targetTask{op: t.op, outer: t.allocas}, func(model.Point) {})
		}
	})
	b.Point = rt.Point
	if h.skipped(t) != "" {
		h.Leave(b, "The directive is complete.")
	} else {
		h.Conclude(b, "The call of %s hands the runtime the map arrays, whose map types say what is copied.", fn)
	}
}

// dataRegion emits the body between a call that maps and one that unmaps.
func (h *Side) dataRegion(b, rt *model.Builder, t *transfer) {
	loc := b.Loc
	uses := deviceUsesOf(t.op)
	_, constant := model.IntValue(t.cond)
	// With the if clause false, the body must run on the host's addresses. LLVM
	// puts it beside the call that gets the device's, and so skips it.
	bodyInArm := len(uses) > 0 && t.cond != nil && !constant && h.Defect(defect.DataRegionSkipped)

	var onDevice, onHost []model.Value
	var deviceArm, hostArm *model.Block
	h.branchOn(rt, t.cond, func() {
		h.callWithArrays(rt, "__tgt_target_data_begin_mapper", t, h.prepare(b, rt, t))
		onDevice, deviceArm = h.deviceAddresses(b, rt, t, uses), rt.Block
		if bodyInArm {
			h.dataBody(b, rt, t, uses, onDevice)
		}
	}, func() {
		for _, u := range uses {
			onHost = append(onHost, h.Value(u.address))
		}
		hostArm = rt.Block
	})
	if !bodyInArm {
		addresses := append(onDevice, onHost...)[:len(uses)]
		for i := 0; deviceArm != nil && hostArm != nil && i < len(uses); i++ {
			phi := rt.Phi(onHost[i].Type(), "")
			phi.AddIncoming(onDevice[i], deviceArm)
			phi.AddIncoming(onHost[i], hostArm)
			addresses[i] = phi
		}
		h.dataBody(b, rt, t, uses, addresses)
	}

	h.resumeAfterLast(rt, *rt.Under(loc))
	h.branchOn(rt, t.cond, func() {
		h.callWithArrays(rt, "__tgt_target_data_end_mapper", t, t.arrays.args(rt, t.arrays.flagsForEnd))
	}, func() {})
	b.Point = rt.Point
	if t.arrays == nil {
		h.Leave(b, "The region ends, with nothing to unmap.")
	} else {
		h.Conclude(b, "__tgt_target_data_end_mapper drops the region's references, through the same arrays. The last "+
			"reference to a variable copies it back, if it is mapped from, and frees it.")
	}
}

// usedOnDevice is a variable of a use_device_addr or use_device_ptr clause.
type usedOnDevice struct {
	use mapinfo.DeviceUse
	// arg stands for address inside the region.
	address, arg *mlir.Value
	info         *mlir.Op // its omp.map.info
}

// deviceUsesOf lists the variables whose device address a data region uses, each with the
// region's argument for it.
func deviceUsesOf(op *mlir.Op) []usedOnDevice {
	var uses []usedOnDevice
	for _, clause := range [...]struct {
		use   mapinfo.DeviceUse
		group string
	}{{mapinfo.DeviceAddress, "use_device_addr_vars"}, {mapinfo.DevicePointer, "use_device_ptr_vars"}} {
		for i, v := range op.Group(clause.group) {
			uses = append(uses, usedOnDevice{clause.use, mapinfo.MappedAddress(v.Def), op.GroupArgs(clause.group)[i],
				v.Def})
		}
	}
	return uses
}

// deviceAddresses emits what stands for each of uses, once the runtime has
// written the device's addresses over the host's in the array of bases.
func (h *Side) deviceAddresses(b, rt *model.Builder, t *transfer, uses []usedOnDevice) []model.Value {
	defer h.Because("to read the device address that the runtime returned").End()
	for _, r := range t.arrays.returned {
		if r.copy != nil {
			rt.Store(rt.Load(model.Ptr, r.element, ""), r.copy)
		}
	}
	b.Point = rt.Point
	addresses := make([]model.Value, len(uses))
	described := h.deviceDescriptors(b, t)
	for i, u := range uses {
		if addresses[i] = described[u.info]; addresses[i] != nil {
			continue
		}
		var found *returnedAddress
		for _, m := range t.list.maps {
			if found == nil && m.Use == u.use && m.Descriptor == nil && constants.Same(m.Original, h.Value(u.address)) {
				found = t.arrays.returnedFor(m.base)
			}
		}
		switch {
		case found == nil && !query.IsUsed(u.arg, t.op): // flang lists a descriptor's pointer too, and may not map it
			addresses[i] = h.Value(u.address)
		case found == nil:
			h.Fail(t.op, "no map entry returns the device address of %s", explain.Variable(u.address))
		case found.copy == nil && u.use == mapinfo.DevicePointer:
			addresses[i] = found.element
		case found.copy == nil:
			addresses[i] = b.Load(model.Ptr, found.element, "")
		case u.use == mapinfo.DevicePointer:
			addresses[i] = found.copy
		default:
			addresses[i] = b.Load(model.Ptr, found.copy, "")
		}
	}
	return addresses
}

// deviceDescriptors copies each descriptor of a use_device clause, and puts the device's
// address of its data in the copy. It returns what stands for the two maps of each.
func (h *Side) deviceDescriptors(b *model.Builder, t *transfer) map[*mlir.Op]model.Value {
	described := map[*mlir.Op]model.Value{}
	for _, m := range t.list.maps {
		d := m.Descriptor
		if d == nil {
			continue
		}
		// Data that is not on the device keeps the host's address.
		returned := b.Load(model.Ptr, t.arrays.returnedFor(m.base).element, "")
		data := b.Select(b.ICmp(enum.IPredEQ, returned, b.Zero(model.Ptr), ""), m.base, returned, "")
		own := emit.CursorAt(b, t.allocas).Alloca(d.Type, "omp.device.descriptor")
		b.Store(b.InsertValue(b.Load(d.Type, d.Original, ""), data, "", 0), own)
		member := d.Op.Group("members")[0]
		described[d.Op], described[member.Def] = own, data
		if slices.Contains(t.op.Group("use_device_ptr_vars"), member) {
			described[member.Def] = own
		}
	}
	return described
}

// dataBody marks the region's stage, and translates it at the runtime cursor.
func (h *Side) dataBody(b, rt *model.Builder, t *transfer, uses []usedOnDevice, addresses []model.Value) {
	for i, u := range uses {
		h.Bind(u.arg, addresses[i])
	}
	b.Point = rt.Point
	explanation := explain.Lazy(func() string {
		if why := h.skipped(t); why != "" {
			return why + ", so nothing is mapped, and the body runs in place."
		}
		return "__tgt_target_data_begin_mapper keeps these on the device for the whole region: " +
			mapinfo.List(t.maps).String() +
			". The body runs on the host, in place; a target inside it finds them present and copies nothing." +
			explain.SentenceIf(len(uses) > 0,
				"The variables of use_device clauses stand for their device addresses.").String()
	})
	h.Enter(b, "%s", explanation)
	h.InlineSteps(b, t.op.Regions[0], "omp.data.region")
	rt.Point = b.Point
}
