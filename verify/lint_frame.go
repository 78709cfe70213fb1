package verify

import (
	"cmp"
	"slices"
	"strings"

	"github.com/ompscope/ompscope/debuginfo"
	"github.com/ompscope/ompscope/defect"
	"github.com/ompscope/ompscope/model"
	"github.com/ompscope/ompscope/omprt"
	"github.com/ompscope/ompscope/source"
)

// frameState is what the checks of stack memory know of the module.
type frameState struct {
	// scratch holds the allocas that exist to be filled in for a runtime call,
	// each with the name of the parameter that it is passed as.
	scratch map[*model.Instr]string
	// shapes holds the control flow of the functions that a check has asked for.
	shapes map[*model.Func]*shape
	marks  []int32
	// fromClang says that the module is clang's, in which any alloca may have a name.
	fromClang bool
}

// scratchParams lists the parameters that point at memory which the calling
// thread fills in, or has the runtime fill in, for that one call.
var scratchParams = []string{
	"p_last", "p_lower", "p_upper", "p_team_upper", "p_stride", "dep_list", "noalias_dep_list", "reduce_data",
	"copy_data", "iteration", "kernel_args", "args", "expected", "result", "value",
}

// eachScratch visits the allocas that a call passes as scratch memory.
func (l *linter) eachScratch(call omprt.Call, visit func(alloca *model.Instr, role string)) {
	try := func(at omprt.Place, role string) {
		if alloca := at.Alloca(); alloca != nil && !fromInput(alloca) {
			visit(alloca, role)
		}
	}
	for _, param := range call.Params {
		if slices.Contains(scratchParams, param.Name) {
			try(l.Locate(call.Arg(param.Name)), param.Name)
		}
	}
	_, arrays := l.MapArrays(call)
	for _, array := range arrays {
		try(array.Place, array.Name)
	}
}

func (l *linter) findScratch() {
	l.frameState = frameState{scratch: map[*model.Instr]string{}, shapes: map[*model.Func]*shape{}}
	compiler, _ := compilerOf(l.m)
	l.fromClang = compiler == "clang"
	for fn := range l.m.Funcs() {
		if fn.Entry() != nil {
			continue
		}
		for use := range fn.Uses() {
			if call, ok := l.Call(use.User()); ok {
				l.eachScratch(call, func(alloca *model.Instr, role string) { l.scratch[alloca] = role })
			}
		}
	}
}

// added reports whether translation made an alloca. In text, that shows by its
// use or by its having a name: the allocas of the llvm dialect have none.
func (l *linter) added(alloca *model.Instr) bool {
	if alloca.Origin() != nil {
		return !fromInput(alloca)
	}
	return alloca.Name() != "" && !l.fromClang || l.scratch[alloca] != ""
}

// isVariable reports whether an alloca holds a variable of the program, or a private copy of one.
func (l *linter) isVariable(alloca *model.Instr) bool {
	name := alloca.Name()
	return l.scratch[alloca] == "" && (name == "" || hasPrefix(name, "omp.private.alloc", ".linear_") ||
		!l.added(alloca))
}

// sharedAllocas reports the allocas of other functions that this one writes,
// and that each thread or task needs its own of.
func (l *linter) sharedAllocas() {
	if l.Launch(l.fn) == nil {
		return
	}
	seen := map[*model.Instr]bool{}
	written := func(by, alloca *model.Instr) {
		if alloca != nil && alloca.Func() != nil && alloca.Func() != l.fn && !seen[alloca] && l.needsOwn(alloca) {
			seen[alloca] = true
			l.sharedAlloca(by, alloca)
		}
	}
	for in := range l.fn.Instrs() {
		if in.Op() == model.OpStore {
			written(in, l.Locate(in.Operand(1)).Alloca())
		} else if call, ok := l.Call(in); ok {
			l.eachScratch(call, func(alloca *model.Instr, role string) {
				if strings.HasPrefix(role, "p_") || role == "result" || role == "expected" { // the runtime writes these
					written(in, alloca)
				}
			})
		}
	}
}

// needsOwn reports whether an alloca that this function writes is a part of
// some construct's machinery, and not a variable that it may share.
func (l *linter) needsOwn(alloca *model.Instr) bool {
	if l.scratch[alloca] != "" || hasPrefix(alloca.Name(), "structArg", "x.new.val") {
		return true
	}
	// What a construct inside the region made for itself has no business outside.
	region := l.fn.Origin()
	if fromInput(alloca) || alloca.Origin() == nil || region == nil {
		return false
	}
	for op := alloca.Origin().Parent(); op != nil; op = op.Parent() {
		if op == region {
			return true
		}
	}
	return false
}

// sharedAlloca looks at the launches that lie between an alloca and a write to it.
func (l *linter) sharedAlloca(write, alloca *model.Instr) {
	sharers, alone := "", false
	visited := map[*model.Func]bool{}
	for at := write; sharers == "" && at != nil && at.Func() != alloca.Func() &&
		!visited[at.Func()]; at = l.Launch(at.Func()) {
		visited[at.Func()] = true
		launch := l.Launch(at.Func())
		if launch == nil {
			break
		}
		switch call, ok := l.Call(launch); {
		case !ok || call.Arg("body") != nil: // the same thread runs it
		case call.Arg("task_entry") != nil:
			sharers = "every task"
		case l.shapeOf(at.Func()).exclusive(at.Block()):
			alone = true
		default:
			sharers = "every thread"
		}
	}
	role := "the runtime's " + l.scratch[alloca]
	if l.scratch[alloca] == "" {
		role = "a construct's own memory"
	}
	var f *Finding
	switch {
	case sharers != "":
		f = l.warnf(SharedAlloca, write, "%s, %s, is allocated once in %s, but %s that runs %s writes it", alloca, role,
			alloca.Func(), sharers, l.fn)
	case alone:
		f = l.add(source.Note, SharedAlloca, write,
			"%s, %s, is allocated in %s and shared by a team; only one thread at a time writes it here",
			alloca, role, alloca.Func())
	default:
		return
	}
	if l.scratch[alloca] == "dep_list" {
		f.Defect = defect.SharedDependArray
	}
}

func (l *linter) allocasInLoops() {
	for b := l.fn.Entry().Next(); b != nil; b = b.Next() {
		for in := range b.Instrs() {
			if in.Op() != model.OpAlloca || !l.shapeOf(l.fn).leaksStack(b) {
				continue
			}
			if _, fixed := model.IntValue(in.Operand(0)); l.added(in) && (fixed || in.Origin() != nil) {
				l.warnf(AllocaInLoop, in,
					"translation put alloca %s in a loop, at %s; it takes more stack on every iteration", in,
					b).Defect = defect.AllocaInLoop
			} else {
				l.add(source.Note, AllocaInLoop, in,
					"the input has alloca %s in a loop, at %s; it takes more stack on every iteration", in, b)
			}
		}
	}
}

// deferredTask checks a call that hands a task to the scheduler.
func (l *linter) deferredTask(call omprt.Call) {
	switch call.Name {
	case "__kmpc_omp_task", "__kmpc_omp_task_with_deps":
	case "__kmpc_taskloop", "__kmpc_taskloop_5":
		if model.IsZero(call.Arg("nogroup")) {
			return
		}
	default:
		return
	}
	task, ok := l.Locate(call.Arg("task")).Base.(*model.Instr)
	if !ok {
		return
	}
	held := l.stackAddresses(task)
	if len(held) == 0 || !l.shapeOf(l.fn).returnsWithoutWait(call.Instr) {
		return
	}
	for _, alloca := range held {
		if !l.isVariable(alloca) {
			l.warnf(TaskOutlivesFrame, call.Instr, "a deferred task holds the address of %s, but %s can return with "+
				"no taskwait, end of taskgroup or barrier",
				alloca, l.fn)
			continue
		}
		l.add(source.Note, TaskOutlivesFrame, call.Instr,
			"a deferred task shares %s (%s), but %s can return with no taskwait, end of taskgroup or barrier",
			cmp.Or(debuginfo.VariableName(alloca), "a local variable"), alloca, l.fn)
	}
}

// stackAddresses returns the allocas of this function whose address is put in a task.
func (l *linter) stackAddresses(task *model.Instr) (held []*model.Instr) {
	seen := map[model.Value]bool{}
	var scan func(omprt.Place)
	scan = func(memory omprt.Place) {
		values, copies := l.Contents(memory)
		for _, v := range values {
			if alloca := l.Locate(v).Alloca(); alloca != nil && alloca.Func() == l.fn &&
				!slices.Contains(held, alloca) {
				held = append(held, alloca)
			}
		}
		for _, c := range copies {
			if from := l.Locate(c.Call.Operand(1)); !seen[from.Base] {
				seen[from.Base] = true
				scan(from)
			}
		}
	}
	scan(omprt.TaskPlace(task, true))
	scan(omprt.TaskPlace(task, false))
	return held
}
