package openmp

import (
	"fmt"
	"strconv"

	"github.com/llir/llvm/ir/enum"
	"github.com/llir/llvm/ir/types"

	"github.com/ompscope/ompscope/model"
)

// modeTexts says what each mode means.
var modeTexts = map[kernelMode]string{
	genericMode:     "It is generic: one thread of each team runs the region, and the others wait in __kmpc_target_init for a parallel region.",
	spmdMode:        "It is SPMD: the region is just a parallel loop, so every thread runs it from the start.",
	genericSPMDMode: "It is generic-SPMD: shaped as a generic kernel, but its loop holds only a parallel region, so every thread may run it.",
	noLoopMode:      "It is no-loop: it is launched with a thread for each iteration of its loop.",
}

// target makes a region's kernel. Nothing is left in the parent, as the host launches it.
//
//	entry → user_code.entry → outlined.body → omp.target … → deinit
//	  ↓
//	worker.exit
func (d *deviceSide) target(b, rt *model.Builder, k *kernel) {
	d.AllocaPoint(b)
	params := []model.Type{model.Ptr} // the launch's environment, which the runtime adds
	for _, input := range k.inputs {
		if t := input.value.Type(); model.IsPointer(t) {
			params = append(params, t)
		} else {
			params = append(params, types.I64)
		}
	}
	d.openKernel(rt, k, params)
	d.exportKernel(k)
	userCode := d.enterKernel(rt, k)
	d.fillKernel(b, rt, k, "The region becomes the kernel @%s at once, and %s keeps nothing of it. %s%s", k.fn.Name(), "@"+k.parent.Name(),
		modeTexts[k.shape.mode], lazy(func() string { return describeBounds(k.shape) }))

	if loc := d.kernelCallLoc(k); loc != nil {
		rt.Loc = loc
	}
	rt.Call(d.declare("__kmpc_target_deinit"), "")
	end := *rt
	rt.Ret()
	d.part(&end, "deinit", "__kmpc_target_deinit ends the kernel, and in generic mode dismisses the waiting threads.")

	d.receiveArguments(rt, k, userCode)
	d.usePointers(k)
	d.kernels = append(d.kernels, k.fn)
	register(d.offload.entries.Kernel(k.place), k.fn, 0)
	put(rt, b.Point, b.Loc)
	d.leave(b, "The kernel is complete. The host's pass launches it by name.")
}

func describeBounds(s shape) string {
	text := ""
	if s.teams != nil && s.maxTeams > 0 {
		text = fmt.Sprintf(" It has at most %s.", counted(int(s.maxTeams), "team"))
	}
	if s.maxThreads > 0 {
		text += fmt.Sprintf(" A team has at most %s.", counted(int(s.maxThreads), "thread"))
	}
	return text
}

// exported are the properties of what the host's runtime looks up in a device image.
var exported = model.SymbolProps{Linkage: enum.LinkageWeakODR, Visibility: enum.VisibilityProtected}

// exportKernel makes the function a kernel that the runtime can find, with its
// mode beside it.
func (d *deviceSide) exportKernel(k *kernel) {
	props := exported
	props.CallConv, props.Attrs = d.arch().callConv, k.fn.Props().Attrs
	k.fn.SetProps(props)
	m := d.Module
	d.keep(m.NewGlobal(model.Variable, k.place.KernelName()+"_exec_mode", types.I8, m.Layout().GlobalsSpace, m.Int(types.I8, int64(k.shape.mode)),
		model.SymbolProps{Linkage: enum.LinkageWeak, Visibility: enum.VisibilityProtected, Constant: true}))
}

// enterKernel emits the call that sorts the threads into those that run the
// region and those that return. It leaves rt in the block for the former.
func (d *deviceSide) enterKernel(rt *model.Builder, k *kernel) (userCode *model.Block) {
	rt.Loc = d.kernelCallLoc(k)
	environment := d.kernelEnvironment(k, d.ident(rt))
	role := rt.Call(d.declare("__kmpc_target_init"), "", environment, k.fn.Params()[0])
	runs := rt.ICmp(enum.IPredEQ, role, rt.I32(-1), "exec_user_code")
	userCode = k.fn.NewBlock("user_code.entry", nil)
	workers := k.fn.NewBlock("worker.exit", nil)
	rt.At(workers.End()).Ret()
	rt.CondBr(runs, userCode, workers)
	rt.Point, rt.Loc = userCode.End(), nil
	return userCode
}

// describeLaunchParam tells the debugger of a kernel's first parameter, so that
// the numbers of the others are right.
func (d *deviceSide) describeLaunchParam(b *model.Builder, fn *model.Func) {
	m, scope := d.Module, fn.Subprogram()
	pointer := m.Node("DIDerivedType", model.Field{Name: "tag", Value: model.MDWord("DW_TAG_pointer_type")}, model.Field{Name: "baseType"})
	fields := []model.Field{{Name: "name", Value: model.MDString("dyn_ptr")}, {Name: "arg", Value: model.MDInt(1)}, {Name: "scope", Value: scope}}
	if file := scope.Ref("file"); file != nil {
		fields = append(fields, model.Field{Name: "file", Value: file})
	}
	variable := m.Node("DILocalVariable", append(fields,
		model.Field{Name: "type", Value: pointer}, model.Field{Name: "flags", Value: model.MDWord("DIFlagArtificial")})...)
	b.Under(m.Location(0, 0, scope, nil)).Emit(model.OpDbgDeclare, types.Void, model.Props{}, "",
		fn.Params()[0], &model.MetadataOperand{Metadata: variable}, &model.MetadataOperand{Metadata: m.Node(model.DIExpression)})
}

// kernelEnvironment returns the constant that tells the runtimes how to launch
// and to run a kernel, and gives the kernel the same bounds for the back end.
func (d *deviceSide) kernelEnvironment(k *kernel, ident model.Constant) model.Constant {
	m, s := d.Module, k.shape
	if s.maxThreads < 0 {
		s.maxThreads = d.arch().threads
	}
	k.fn.AddAttrs(d.launchBounds(s)...)

	var record, records, stateMachine int64
	if d.gpu {
		if record = int64(d.recordSize(s.teams)); record > 0 {
			records = bufferRecords
		}
	}
	if s.mode != spmdMode {
		stateMachine = 1
	}
	const mayNest, minThreads = 1, 1
	configType := m.Struct("struct.ConfigurationEnvironmentTy", types.I8, types.I8, types.I8, types.I32, types.I32, types.I32, types.I32, types.I32, types.I32)
	var config []model.Constant
	for i, n := range [...]int64{stateMachine, mayNest, int64(s.mode), minThreads, s.maxThreads, s.minTeams, s.maxTeams, record, records} {
		config = append(config, m.Int(configType.Fields[i], n))
	}

	space, constant := m.Layout().GlobalsSpace, exported
	constant.Constant = true
	dynamicType := m.Struct("struct.DynamicEnvironmentTy", types.I16)
	dynamic := m.NewGlobal(model.Variable, k.fn.Name()+"_dynamic_environment", dynamicType, space, m.Zero(dynamicType), exported)
	t := m.Struct("struct.KernelEnvironmentTy", configType, model.Ptr, model.Ptr)
	value := m.Aggregate(t, m.Aggregate(configType, config...), ident, genericConstant(dynamic))
	return genericConstant(m.NewGlobal(model.Variable, k.fn.Name()+"_kernel_environment", t, space, value, constant))
}

// launchBounds returns the attributes that state the bounds known at compile time.
func (d *deviceSide) launchBounds(s shape) (attrs []model.Attr) {
	add := func(name, value string) { attrs = append(attrs, model.StringAttr(name, value)) }
	if teams := strconv.FormatInt(s.maxTeams, 10); s.maxTeams > 0 {
		add("omp_target_num_teams", teams)
		switch d.arch() {
		case amdgcn:
			add("amdgpu-max-num-workgroups", teams+",1,1")
		case nvptx:
			add("nvvm.maxclusterrank", teams)
		}
	}
	if threads := strconv.FormatInt(s.maxThreads, 10); s.maxThreads > 0 {
		if add("omp_target_thread_limit", threads); d.arch() == amdgcn {
			add("amdgpu-flat-work-group-size", "1,"+threads)
		} else {
			add("nvvm.maxntid", threads)
		}
	}
	return attrs
}

// receiveArguments gives each argument a stack slot, and has the body use it.
// A variable passed by copy is in the argument's own bits, so its slot is the
// variable. Any other argument is the variable's address on the device.
func (d *deviceSide) receiveArguments(rt *model.Builder, k *kernel, userCode *model.Block) {
	slots, loads := cursorAt(rt, k.fn.Entry().Start()), cursorAt(rt, userCode.Start())
	slots.Loc, loads.Loc = nil, nil
	first := map[model.Value]*mapping{} // of the maps of one variable, the first decides
	for _, m := range k.maps {
		if first[m.original] == nil {
			first[m.original] = m
		}
	}
	received := make([]model.Value, len(k.inputs))
	var byCopy, byAddress variables
	for i, input := range k.inputs {
		param, from := k.fn.Params()[i+1], first[input.value]
		slot := generic(slots, slots.Alloca(param.Type(), ""))
		slots.Store(param, slot)
		if from != nil && from.byCopy() {
			received[i], byCopy = slot, append(byCopy, from.op.Results[0])
			continue
		}
		load := loads.Load(input.value.Type(), slot, "")
		if received[i] = load; from != nil {
			load.SetMetadata("align", d.Module.Tuple(model.MDValue{Value: d.Module.I64(int64(d.Module.Layout().PrefAlign(from.typ)))}))
			byAddress = append(byAddress, from.op.Results[0])
		}
	}
	d.passInputs(k, received)
	if k.ownLoc != nil {
		d.describeLaunchParam(slots.At(k.fn.Entry().BeforeTerminator()), k.fn)
	}
	if len(k.inputs) > 0 {
		d.part(loads, "kernel arguments", "The body used the parent's values, and now uses the kernel's parameters, which follow the runtime's own.%s%s",
			byAddress.labelled("By device address"), byCopy.labelled("By copy, in the parameter's own bits"))
	}
}

// labelled returns a space and a sentence that lists the variables, or nothing.
func (vs variables) labelled(label string) lazy {
	return func() string {
		if len(vs) == 0 {
			return ""
		}
		return fmt.Sprintf(" %s: %s.", label, vs)
	}
}
