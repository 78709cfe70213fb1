package view

import (
	"cmp"
	"slices"
	"strings"

	"github.com/ompscope/ompscope/engine"
	"github.com/ompscope/ompscope/model"
	"github.com/ompscope/ompscope/omprt"
)

// Call is a function in the tree of who runs what.
type Call struct {
	Function string `json:"function"`
	// Via is the runtime function that it is handed to. It is "" for a direct call, and at the top.
	Via string `json:"via,omitempty"`
	// Role is the construct that the function was made for, or what else it is.
	Role string `json:"role"`
	Line int    `json:"line,omitempty"`
	// RunsOn says which threads run it, and when.
	RunsOn string `json:"runs_on"`
	// Step is the step that emits the call.
	Step  int     `json:"step"`
	Calls []*Call `json:"calls,omitempty"`

	fn *model.Func
}

// handover says what the runtime does with a function that it is given.
type handover struct{ role, runsOn string }

// byCallee tells that for the function that holds a region, by the start of the
// runtime function's name. The first row that fits counts.
var byCallee = []struct {
	prefix string
	handover
}{
	{"__kmpc_fork_call_if", handover{"parallel", "every thread, or only this one"}},
	{"__kmpc_fork_call", handover{"parallel", "every thread"}},
	{"__kmpc_fork_teams", handover{"teams", "first thread of each team"}},
	{"__kmpc_parallel_", handover{"parallel", "every thread of the team"}},
	{"__kmpc_omp_task_with_deps", handover{"task", "any thread, after its dependences"}},
	{"__kmpc_omp_task_begin_if0", handover{"task", "this thread, at once"}},
	{"__kmpc_omp_task", handover{"task", "any thread, later"}},
	{"__kmpc_omp_target_task", handover{"task", "any thread, later"}},
	{"__kmpc_taskloop", handover{"taskloop", "any thread, a task for each chunk"}},
	{"__kmpc_for_static_loop", handover{"wsloop", "every thread, once an iteration"}},
	{"__kmpc_distribute_for_static_loop", handover{"wsloop", "all teams' threads, once an iteration"}},
	{"__kmpc_distribute_static_loop", handover{"distribute", "each team, once an iteration"}},
	{"__tgt_target_kernel", handover{"kernel", "on the device (or the fallback)"}},
}

// byParam tells it for a helper, by the parameter that it is passed in.
var byParam = map[string]handover{
	"reduce_func":           {"combiner", "to fold in another thread's copy"},
	"copy_func":             {"copier", "each thread that receives the value"},
	"task_dup":              {"task copier", "this thread, for each task"},
	"wrapper":               {"wrapper", "each waiting worker"},
	"shuffle_func":          {"helper", "each lane of a warp"},
	"warp_copy_func":        {"helper", "first lane of each warp"},
	"list_to_buffer_copy":   {"helper", "first thread of each team"},
	"list_to_buffer_reduce": {"helper", "first thread of each team"},
	"buffer_to_list_copy":   {"helper", "the last team to finish"},
	"buffer_to_list_reduce": {"helper", "the last team to finish"},
}

// callReader builds the tree.
type callReader struct {
	run        *engine.Run
	constructs *Constructs
	tracer     *omprt.Tracer
	// placed holds the functions whose own calls are in the tree already.
	placed map[*model.Func]bool
	// openmp holds those that call the runtime.
	openmp map[*model.Func]bool
}

// Calls returns who runs what in a finished module: a tree for each function of the
// source that has OpenMP in it, and for each kernel of a device.
func Calls(run *engine.Run, constructs *Constructs) []*Call {
	r := callReader{run, constructs, omprt.NewTracer(run.Module), map[*model.Func]bool{}, map[*model.Func]bool{}}
	for fn := range run.Module.Funcs() {
		if IsRuntime(fn) || IsKernel(fn) {
			for _, user := range fn.Users() {
				r.openmp[user.Func()] = true
			}
		}
	}
	roots := []*Call{}
	for _, first := range [...]bool{true, false} { // second, whatever the others do not lead to
		for fn := range run.Module.Funcs() {
			if fn.Entry() == nil || r.placed[fn] || !r.openmp[fn] && !IsKernel(fn) || first && !r.isTop(fn) {
				continue
			}
			root := r.top(fn)
			r.descend(root)
			roots = append(roots, root)
		}
	}
	return roots
}

// isMade reports whether OpenMP lowering made a function, and not the source.
func isMade(fn *model.Func) bool {
	if op := fn.Origin(); op != nil {
		return op.Name != "llvm.func"
	}
	return strings.Contains(fn.Name(), ".omp") || strings.HasPrefix(fn.Name(), "__omp_") ||
		strings.HasPrefix(fn.Name(), "_omp_")
}

func (r *callReader) isTop(fn *model.Func) bool {
	return !isMade(fn) || IsKernel(fn) && len(fn.Users()) == 0
}

func (r *callReader) top(fn *model.Func) *Call {
	root := r.node(fn, nil, "", handover{"host", "the thread that calls it"})
	mode := r.run.Module.Global(fn.Name() + "_exec_mode")
	switch {
	case mode != nil:
		words, who := omprt.DecodeGlobal(mode), "all threads"
		if n, _ := model.IntValue(mode.Init()); n == 1 {
			who = "first thread of each team"
		}
		root.Role, root.RunsOn = "kernel", words+", "+who
	case isMade(fn):
		root.Role, root.RunsOn = "helper", "the runtime finds it in a table"
	case fn.Name() == "_QQmain" || fn.Name() == "main":
		root.RunsOn = "first thread"
	case r.run.Side == model.Device:
		root.Role = "device"
	}
	return root
}

func (r *callReader) node(fn *model.Func, site *model.Instr, via omprt.Func, h handover) *Call {
	call := &Call{Function: fn.Name(), Via: string(via), Role: h.role, RunsOn: h.runsOn, fn: fn}
	if step := r.constructs.outlined[fn]; step != nil {
		call.Role = Construct(step.Op)
	}
	if isMade(fn) {
		call.Line = cmp.Or(SourceLine(fn.Origin()), int(fn.Subprogram().Int("line")))
	}
	call.Step = born(r.run.Journal, fn)
	if site != nil {
		call.Step = max(call.Step, born(r.run.Journal, site))
	}
	return call
}

// descend adds what a function calls or hands over, unless that is told elsewhere.
func (r *callReader) descend(parent *Call) {
	if r.placed[parent.fn] {
		return
	}
	r.placed[parent.fn] = true
	seen := map[*model.Func]bool{parent.fn: true}
	var direct []*Call
	for in := range parent.fn.Instrs() {
		if call, ok := r.tracer.Call(in); ok {
			for _, child := range r.handedOver(call) {
				if !seen[child.fn] {
					seen[child.fn], parent.Calls = true, append(parent.Calls, child)
				}
			}
		} else if fn := in.CalledFunc(); fn != nil && fn.Entry() != nil && (isMade(fn) || r.openmp[fn]) {
			direct = append(direct, r.node(fn, in, "", handover{directRole(fn), "the same threads"}))
		}
	}
	for _, child := range direct {
		if !seen[child.fn] {
			seen[child.fn], parent.Calls = true, append(parent.Calls, child)
		}
	}
	// The regions come ahead of the helpers.
	slices.SortStableFunc(parent.Calls, func(a, b *Call) int { return a.rank() - b.rank() })
	for _, child := range parent.Calls {
		if isMade(child.fn) {
			r.descend(child)
		}
	}
}

func (c *Call) rank() int {
	if omprt.IsOutlined(c.fn) || IsKernel(c.fn) || !isMade(c.fn) {
		return 0
	}
	return 1
}

func directRole(fn *model.Func) string {
	switch {
	case IsKernel(fn):
		return "host version of the kernel"
	case isMade(fn):
		return "helper"
	}
	return "procedure"
}

// handedOver returns the functions that a runtime call is given.
func (r *callReader) handedOver(call omprt.Call) []*Call {
	var children []*Call
	body, via := call.Body(), call.Name
	if id, ok := r.tracer.Locate(call.Arg("region_id")).Base.(model.Symbol); ok {
		body = r.run.Module.Func(strings.TrimSuffix(strings.TrimPrefix(id.Name(), "."), ".region_id"))
	}
	if call.Arg("task_entry") != nil {
		via = r.starter(call)
	}
	for _, row := range byCallee {
		if body != nil && strings.HasPrefix(string(via), row.prefix) {
			children = append(children, r.node(body, call.Instr, via, row.handover))
			break
		}
	}
	for _, param := range call.Params {
		fn, ok := call.Arg(param.Name).(*model.Func)
		if h, known := byParam[param.Name]; ok && known {
			children = append(children, r.node(fn, call.Instr, call.Name, h))
		}
	}
	return children
}

// starter returns the runtime function that starts the task which a call allocates.
// A task with an if clause has two, and this is the one that defers it.
func (r *callReader) starter(alloc omprt.Call) omprt.Func {
	var names []omprt.Func
	for _, user := range alloc.Instr.Users() {
		if call, ok := r.tracer.Call(user); ok {
			names = append(names, call.Name)
		}
	}
	for _, name := range [...]omprt.Func{
		"__kmpc_taskloop", "__kmpc_taskloop_5", "__kmpc_omp_task_with_deps", "__kmpc_omp_task",
		"__kmpc_omp_task_begin_if0",
	} {
		if slices.Contains(names, name) {
			return name
		}
	}
	return alloc.Name
}

// CallRows returns the calls pane.
func CallRows(calls []*Call) []Row {
	if len(calls) == 0 {
		return []Row{remark(0, Faint, "No function calls the OpenMP runtime.")}
	}
	return asTree(appendCalls(nil, calls, 0))
}

func appendCalls(rows []Row, calls []*Call, depth int) []Row {
	for i, call := range calls {
		name, via := Say(Symbol, call.Function), cmp.Or(call.Via, "call")
		if i > 0 && call.Via != "" && call.Via == calls[i-1].Via && call.rank() > 0 {
			via = "and" // one call hands over several helpers
		}
		if depth > 0 {
			name = Say(Plain, via).Add(Faint, " → ").Join(name)
		}
		row := NewRow(depth, name, withLine(Say(Directive, call.Role), call.Line).Add(Plain, ", "+call.RunsOn))
		row.Entity, row.Op, row.Since = call.fn, call.fn.Origin(), call.Step
		rows = appendCalls(append(rows, row), call.Calls, depth+1)
	}
	return rows
}
