package device

import (
	"fmt"
	"strconv"

	"github.com/llir/llvm/ir/enum"
	"github.com/llir/llvm/ir/types"

	"github.com/ompscope/ompscope/lowering/openmp/internal/emit"
	"github.com/ompscope/ompscope/lowering/openmp/internal/explain"
	"github.com/ompscope/ompscope/lowering/openmp/internal/gpureduce"
	"github.com/ompscope/ompscope/lowering/openmp/internal/kernel"
	"github.com/ompscope/ompscope/lowering/openmp/internal/mapinfo"
	"github.com/ompscope/ompscope/lowering/openmp/internal/pass"
	"github.com/ompscope/ompscope/lowering/openmp/internal/shape"
	"github.com/ompscope/ompscope/model"
)

// modeTexts says what each mode means.
var modeTexts = map[shape.Mode]string{
	shape.Bare: "It is bare: every thread of every team runs the region, as in CUDA, and a GPU's runtime is not " +
		"even started.",
	shape.Generic: "It is generic: one thread of each team runs the region, and the others wait in " +
		"__kmpc_target_init for a parallel region.",
	shape.SPMD: "It is SPMD: the region is just a parallel loop, so every thread runs it from the start.",
	shape.GenericSPMD: "It is generic-SPMD: shaped as a generic kernel, but its loop holds only a parallel region, " +
		"so every thread may run it.",
	shape.NoLoop: "It is no-loop: it is launched with a thread for each iteration of its loop.",
}

// Target makes a region's kernel. Nothing is left in the parent, as the host launches it.
//
//	entry → user_code.entry → outlined.body → omp.target … → deinit
//	  ↓
//	worker.exit
func (d *Side) Target(b, rt *model.Builder, k *kernel.Kernel) {
	defer d.Because("to end the kernel").End()
	d.AllocaPoint(b)
	params := []model.Type{model.Ptr} // the launch's environment, which the runtime adds
	for _, input := range k.Inputs {
		if t := input.Value.Type(); model.IsPointer(t) {
			params = append(params, t)
		} else {
			params = append(params, types.I64)
		}
	}
	d.settleMode(k)
	d.spmd[k.Op] = k.Shape.Mode != shape.Generic
	d.kernels.Open(rt, k, params)
	d.exportKernel(k)
	enter := d.enterKernel
	if k.Shape.Mode == shape.Bare {
		enter = d.enterBare
	}
	userCode := enter(rt, k)
	d.SPMD = k.Shape.Mode != shape.Generic
	d.kernels.Fill(b, rt, k, "The region becomes the kernel @%s at once, and %s keeps nothing of it. %s%s", k.Fn.Name(),
		"@"+k.Parent.Name(),
		modeTexts[k.Shape.Mode], explain.Lazy(func() string { return describeBounds(k.Shape) }))

	d.SPMD = false
	if loc := d.kernels.CallLoc(k); loc != nil {
		rt.Loc = loc
	}
	if d.skipsRuntime(k) {
		rt.Ret()
	} else {
		d.runtime.CallBare(rt, "__kmpc_target_deinit")
		end := *rt
		rt.Ret()
		d.Part(&end, "deinit",
			"__kmpc_target_deinit ends the kernel, and in generic mode dismisses the waiting threads.")
	}

	d.receiveArguments(rt, k, userCode)
	d.usePointers(k)
	d.made = append(d.made, k.Fn)
	register(d.symbols.Entries.Kernel(k.Place), k.Fn, 0)
	emit.Put(rt, b.Point, b.Loc)
	d.Leave(b, "The kernel is complete. The host's pass launches it by name.")
}

// describeBounds says, for an explanation, what is known of a kernel's teams and threads.
func describeBounds(s shape.Shape) string {
	text := ""
	if s.Teams != nil && s.MaxTeams > 0 {
		text = fmt.Sprintf(" It has at most %s.", explain.Counted(int(s.MaxTeams), "team"))
	}
	if s.MaxThreads > 0 {
		text += fmt.Sprintf(" A team has at most %s.", explain.Counted(int(s.MaxThreads), "thread"))
	}
	return text
}

// exported are the properties of what the host's runtime looks up in a device image.
var exported = model.SymbolProps{Linkage: enum.LinkageWeakODR, Visibility: enum.VisibilityProtected}

// exportKernel makes the function a kernel that the runtime can find, with its
// mode beside it.
func (d *Side) exportKernel(k *kernel.Kernel) {
	defer d.Because("to let the runtime find the kernel, and learn its mode").End()
	props := exported
	props.CallConv, props.Attrs = d.Arch().CallConv, k.Fn.Props().Attrs
	k.Fn.SetProps(props)
	m := d.Module
	d.keep(m.NewGlobal(model.Variable, k.Place.KernelName()+"_exec_mode", types.I8, m.Layout().GlobalsSpace,
		m.Int(types.I8, int64(k.Shape.Mode)),
		model.SymbolProps{Linkage: enum.LinkageWeak, Visibility: enum.VisibilityProtected, Constant: true}))
}

// enterKernel emits the call that sorts the threads into those that run the
// region and those that return. It leaves rt in the block for the former.
func (d *Side) enterKernel(rt *model.Builder, k *kernel.Kernel) (userCode *model.Block) {
	defer d.Because("to sort the threads into those that run the region and those that wait").End()
	rt.Loc = d.kernels.CallLoc(k)
	environment := d.kernelEnvironment(k, d.runtime.Ident(rt))
	role := d.runtime.CallBare(rt, "__kmpc_target_init", environment, k.Fn.Params()[0])
	runs := rt.ICmp(enum.IPredEQ, role, rt.I32(-1), "exec_user_code")
	userCode = k.Fn.NewBlock("user_code.entry", nil)
	workers := k.Fn.NewBlock("worker.exit", nil)
	rt.At(workers.End()).Ret()
	rt.CondBr(runs, userCode, workers)
	rt.Point, rt.Loc = userCode.End(), nil
	return userCode
}

// describeLaunchParam tells the debugger of a kernel's first parameter, so that
// the numbers of the others are right.
func (d *Side) describeLaunchParam(b *model.Builder, fn *model.Func) {
	defer d.Because("to tell the debugger of the runtime's own parameter").End()
	m, scope := d.Module, fn.Subprogram()
	pointer := m.Node("DIDerivedType", model.Field{Name: "tag", Value: model.MDWord("DW_TAG_pointer_type")},
		model.Field{Name: "baseType"})
	fields := []model.Field{{Name: "name", Value: model.MDString("dyn_ptr")}, {Name: "arg", Value: model.MDInt(1)},
		{Name: "scope", Value: scope}}
	if file := scope.Ref("file"); file != nil {
		fields = append(fields, model.Field{Name: "file", Value: file})
	}
	variable := m.Node("DILocalVariable", append(fields,
		model.Field{Name: "type", Value: pointer},
		model.Field{Name: "flags", Value: model.MDWord("DIFlagArtificial")})...)
	b.Under(m.Location(0, 0, scope, nil)).Emit(model.OpDbgDeclare, types.Void, model.Props{}, "",
		fn.Params()[0], &model.MetadataOperand{Metadata: variable},
		&model.MetadataOperand{Metadata: m.Node(model.DIExpression)})
}

// kernelEnvironment returns the constant that tells the runtimes how to launch
// and to run a kernel, and gives the kernel the same bounds for the back end.
func (d *Side) kernelEnvironment(k *kernel.Kernel, ident model.Constant) model.Constant {
	defer d.Because("to tell the runtimes how to launch and to run the kernel").End()
	m, s := d.Module, k.Shape
	if s.MaxThreads < 0 {
		s.MaxThreads = d.Arch().Threads
	}
	k.Fn.AddAttrs(d.launchBounds(s)...)

	var record, records, stateMachine int64
	if d.GPU {
		if record = int64(d.gpu.RecordSize(s.Teams)); record > 0 {
			records = gpureduce.BufferRecords
		}
	}
	if s.Mode != shape.SPMD {
		stateMachine = 1
	}
	const mayNest, minThreads = 1, 1
	configType := m.Struct("struct.ConfigurationEnvironmentTy", types.I8, types.I8, types.I8, types.I32, types.I32,
		types.I32, types.I32, types.I32, types.I32)
	var config []model.Constant
	for i, n := range [...]int64{stateMachine, mayNest, int64(s.Mode), minThreads, s.MaxThreads, s.MinTeams, s.MaxTeams,
		record, records} {
		config = append(config, m.Int(configType.Fields[i], n))
	}

	space, constant := m.Layout().GlobalsSpace, exported
	constant.Constant = true
	dynamicType := m.Struct("struct.DynamicEnvironmentTy", types.I16)
	dynamic := m.NewGlobal(model.Variable, k.Fn.Name()+"_dynamic_environment", dynamicType, space, m.Zero(dynamicType),
		exported)
	t := m.Struct("struct.KernelEnvironmentTy", configType, model.Ptr, model.Ptr)
	value := m.Aggregate(t, m.Aggregate(configType, config...), ident, emit.GenericConstant(dynamic))
	return emit.GenericConstant(m.NewGlobal(model.Variable, k.Fn.Name()+"_kernel_environment", t, space, value,
		constant))
}

// launchBounds returns the attributes that state the bounds known at compile time.
func (d *Side) launchBounds(s shape.Shape) (attrs []model.Attr) {
	add := func(name, value string) { attrs = append(attrs, model.StringAttr(name, value)) }
	teams := strconv.FormatInt(s.MaxTeams, 10)
	if s.MaxTeams > 0 {
		add("omp_target_num_teams", teams)
		switch d.Arch() {
		case pass.AMDGCN:
			add("amdgpu-max-num-workgroups", teams+",1,1")
		case pass.NVPTX:
			add("nvvm.maxclusterrank", teams)
		}
	}
	threads := strconv.FormatInt(s.MaxThreads, 10)
	if s.MaxThreads > 0 {
		add("omp_target_thread_limit", threads)
		if d.Arch() == pass.AMDGCN {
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
func (d *Side) receiveArguments(rt *model.Builder, k *kernel.Kernel, userCode *model.Block) {
	defer d.Because("to give a kernel's argument a stack slot, and read it from there").End()
	slots, loads := emit.CursorAt(rt, k.Fn.Entry().Start()), emit.CursorAt(rt, userCode.Start())
	slots.Loc, loads.Loc = nil, nil
	first := map[model.Value]*mapinfo.Mapping{} // of the maps of one variable, the first decides
	for _, m := range k.Maps {
		if first[m.Original] == nil {
			first[m.Original] = m
		}
	}
	received := make([]model.Value, len(k.Inputs))
	var byCopy, byAddress explain.Variables
	for i, input := range k.Inputs {
		param, from := k.Fn.Params()[i+1], first[input.Value]
		slot := emit.Generic(slots, slots.Alloca(param.Type(), ""))
		slots.Store(param, slot)
		if from != nil && from.ByCopy() {
			received[i], byCopy = slot, append(byCopy, from.Op.Results[0])
			continue
		}
		load := loads.Load(input.Value.Type(), slot, "")
		received[i] = load
		if from != nil {
			load.SetMetadata("align",
				d.Module.Tuple(model.MDValue{Value: d.Module.I64(int64(d.Module.Layout().PrefAlign(from.Type)))}))
			byAddress = append(byAddress, from.Op.Results[0])
		}
	}
	d.kernels.PassInputs(k, received)
	if k.OwnLoc != nil {
		d.describeLaunchParam(slots.At(k.Fn.Entry().BeforeTerminator()), k.Fn)
	}
	if len(k.Inputs) > 0 {
		d.Milestone(loads, "kernel arguments",
			"The body used the parent's values, and now uses the kernel's parameters, from the second on.%s%s",
			byAddress.Labelled("By device address"), byCopy.Labelled("By copy, in the parameter's own bits"))
	}
}
