package verify

import (
	"cmp"
	"slices"
	"sort"
	"strings"

	"github.com/ompscope/ompscope/defect"
	"github.com/ompscope/ompscope/model"
	"github.com/ompscope/ompscope/omprt"
)

func (l *linter) runtimeCallLocation(in *model.Instr) {
	name := omprt.Callee(in)
	if in.Loc() != nil || !hasPrefix(string(name), "__kmpc_", "__tgt_") || l.fn.Subprogram() == nil {
		return
	}
	f := l.add(weigh(!fromInput(in)), RuntimeCallNoDbg, in,
		`the call of %s has no !dbg; linked with a runtime that has debug info, it will fail with "inlinable function call in a function with debug info must have a !dbg location"`,
		in.Callee())
	f.Defect = defect.RuntimeCallsWithoutDbg
	if name == "__kmpc_target_init" || name == "__kmpc_target_deinit" {
		f.Defect = defect.KernelCallsWithoutDbg
	}
}

// foreignScopes looks at the locations that the verifier passes over: those of
// debug records, and all in a function with no subprogram. It reports each
// foreign subprogram once.
func (l *linter) foreignScopes() {
	if len(l.owners) == 0 {
		return
	}
	var firsts []*model.Instr
	counts := map[*model.Func]int{}
	ownerOf := func(in *model.Instr) *model.Func { return l.owners[outermost(in.Loc()).Subprogram()] }
	for in := range l.fn.Instrs() {
		if owner := ownerOf(in); owner != nil && owner != l.fn &&
			(l.fn.Subprogram() == nil || in.Op().IsDebugRecord()) {
			counts[owner]++
			if counts[owner] == 1 {
				firsts = append(firsts, in)
			}
		}
	}
	for _, in := range firsts {
		owner := ownerOf(in)
		f := l.add(weigh(!fromFuncBody(in)), ForeignScope, in,
			"this %s in %s carries the scope of %s (%d in that function do)",
			in.Op(), l.fn, owner, counts[owner])
		if name := l.fn.Name(); strings.Contains(name, "reduction") ||
			hasPrefix(name, "omp_taskloop_dup", ".omp_mapper.", ".omp_target_task_proxy_func") {
			f.Defect = defect.HelpersInKernelScope
		}
	}
}

// fromFuncBody is fromInput, less the ops of a recipe that translation inlined.
func fromFuncBody(in *model.Instr) bool {
	return fromInput(in) && in.Origin().Enclosing("llvm.func") != nil
}

// procedure is the lines of a source file from a procedure's heading to its end.
type procedure struct {
	fn          *model.Func
	first, last int64
	// outer is the procedure that contains it, or nil.
	outer *procedure
}

func (p *procedure) holds(line int64) bool { return p.first <= line && line <= p.last }

// lineState is what the checks of locations know of the module.
type lineState struct {
	// owners holds the function that each subprogram is attached to.
	owners map[*model.MDNode]*model.Func
	// procedures holds those of each file, by their first line.
	procedures map[*model.MDNode][]*procedure
	// homes holds the source procedure, or else the kernel, that a function is a part of.
	homes map[*model.Func]*model.Func
}

func (l *linter) findProcedures() {
	l.lineState = lineState{map[*model.MDNode]*model.Func{}, map[*model.MDNode][]*procedure{},
		map[*model.Func]*model.Func{}}
	for fn := range l.m.Funcs() {
		sp := fn.Subprogram()
		if sp == nil || fn.Entry() == nil {
			continue
		}
		l.owners[sp] = fn
		if sp.Int("line") == 0 || strings.HasPrefix(fn.Name(), omprt.KernelPrefix) {
			continue
		}
		// Debug info does not say where a procedure ends, but its return is there.
		p := &procedure{fn: fn, first: sp.Int("line"), last: sp.Int("line")}
		for b := range fn.Blocks() {
			if t := b.Terminator(); t != nil && t.Op() == model.OpRet {
				p.last = max(p.last, outermost(t.Loc()).Int("line"))
			}
		}
		l.procedures[sp.Ref("file")] = append(l.procedures[sp.Ref("file")], p)
	}
	for _, list := range l.procedures {
		slices.SortStableFunc(list, func(a, b *procedure) int { return cmp.Compare(a.first, b.first) })
		for i := 1; i < len(list); i++ {
			list[i].outer = list[i-1].around(list[i].first)
		}
	}
}

// around returns the innermost of p and the procedures around it that holds a line, or nil.
func (p *procedure) around(line int64) *procedure {
	for p != nil && !p.holds(line) {
		p = p.outer
	}
	return p
}

// procedureAt returns the innermost procedure that holds a line, or nil.
func (l *linter) procedureAt(file *model.MDNode, line int64) *procedure {
	list := l.procedures[file]
	if i := sort.Search(len(list), func(i int) bool { return list[i].first > line }); i > 0 {
		return list[i-1].around(line)
	}
	return nil
}

// home returns the function that fn was outlined from, through all levels.
func (l *linter) home(fn *model.Func) *model.Func {
	if l.homes[fn] == nil {
		l.homes[fn] = fn
		if launch := l.Launch(fn); launch != nil && fn.Subprogram().Int("line") == 0 {
			l.homes[fn] = l.home(launch.Func())
		}
	}
	return l.homes[fn]
}

// foreignLines reports each line that lies in a procedure which neither contains
// this function's procedure nor is contained in it. That is a fault only in
// Fortran: in C and C++, macros, lambdas and initializers share their lines.
func (l *linter) foreignLines() {
	unit := l.fn.Subprogram().Ref("unit")
	if !strings.Contains(unit.Text("language")+unit.Text("sourceLanguageName"), "Fortran") {
		return
	}
	sp := l.home(l.fn).Subprogram()
	file := sp.Ref("file")
	own := l.procedureAt(file, sp.Int("line"))
	if own == nil {
		return
	}
	seen := map[int64]bool{}
	for in := range l.fn.Instrs() {
		loc := outermost(in.Loc())
		line := loc.Int("line")
		if line == 0 || own.holds(line) || seen[line] || in.Op().IsDebugRecord() ||
			loc.Ref("scope").Ref("file") != file {
			continue
		}
		seen[line] = true
		// An entry point shares the end of the procedure that it is in.
		if other := l.procedureAt(file, line); other != nil && !other.holds(own.first) && other.last != own.last {
			f := l.add(weigh(!fromFuncBody(in)), ForeignLine, in,
				"this %s in %s carries line %d, which is in %s (lines %d to %d)",
				in.Op(), nameOf(own.fn.Subprogram()), line, nameOf(other.fn.Subprogram()), other.first, other.last)
			f.Defect = defect.ReductionForeignLine
		}
	}
}
