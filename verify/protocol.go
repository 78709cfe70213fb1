package verify

import (
	"slices"
	"strings"

	"github.com/ompscope/ompscope/model"
	"github.com/ompscope/ompscope/omprt"
)

// protocolState is what the rules of the protocol know of the module.
type protocolState struct {
	// linked says that the runtime itself is in the module. Any of its calls may
	// then have been inlined, so that the protocol cannot be read.
	linked bool
	// waits remembers which functions may wait for another thread.
	waits map[*model.Func]bool
	// kernels holds the module's kernels, each with whether it is in generic mode.
	kernels map[*model.Func]bool
	// backMarks serves the flow of every function, read backward.
	backMarks []int32
}

func (l *linter) findRuntime() {
	l.waits = map[*model.Func]bool{}
	l.findKernels()
	for fn := range l.m.Funcs() {
		l.linked = l.linked || fn.Entry() != nil && strings.HasPrefix(fn.Name(), "__kmpc_")
	}
}

// protocol holds the function at hand to the order of calls that omprt lays
// down. One misplaced call upsets all that follows, so the rules that build on
// the pairs are silent unless those are right.
func (l *linter) protocol() {
	if l.linked {
		return
	}
	l.unstartedRegion()
	takesPart := false
	for in := range l.fn.Instrs() {
		if call, ok := l.Call(in); ok {
			role := call.Role()
			takesPart = takesPart || role.Opens != nil || role.Closes != nil || role.Inside != nil || role.Barrier
			l.borrowedNumber(call)
			l.globalBounds(call)
			l.publishedStack(call)
		}
	}
	if !takesPart {
		return
	}
	nest := l.followPairs()
	if nest == nil {
		return
	}
	found := len(l.list)
	l.divergentBarriers(nest)
	switch {
	case len(l.list) > found:
	case l.copiesBetweenWarps():
		l.warpBarriers()
	case nest.divides && l.runsOnTeam(l.fn):
		t := l.newTeam(nest)
		t.missingBarriers()
		t.sharedTemporaries()
		t.unsharedCopies()
	}
}

// unstartedRegion reports an outlined region that nothing uses.
func (l *linter) unstartedRegion() {
	if !omprt.IsOutlined(l.fn) && !strings.Contains(l.fn.Name(), ".omp_outlined") {
		return
	}
	if !slices.ContainsFunc(l.fn.Users(), func(in *model.Instr) bool { return in.Func() != nil }) {
		l.warnf(UnpairedCall, l.fn, "the region %s was outlined, but no call starts it", l.fn)
	}
}

// soleUser returns the one instruction that uses fn, or nil.
func soleUser(fn *model.Func) (user *model.Instr) {
	for use := range fn.Uses() {
		if user != nil {
			return nil
		}
		user = use.User()
	}
	return user
}

// startsTeam reports whether an instruction runs a function on every thread of a new team.
func (l *linter) startsTeam(launch *model.Instr) bool {
	if launch == nil {
		return false
	}
	call, ok := l.Call(launch)
	return ok && call.Name != "__kmpc_fork_teams" && (call.Arg("microtask") != nil || call.Arg("region") != nil)
}

// runsOnTeam reports whether fn is the body of a parallel region that may have several threads.
func (l *linter) runsOnTeam(fn *model.Func) bool {
	// With debug info, clang's outlined function only calls the real body.
	if caller := soleUser(fn); caller != nil && caller.CalledFunc() == fn && strings.Contains(fn.Name(), "_debug__") {
		fn = caller.Func()
	}
	if fn == nil || !l.startsTeam(l.Launch(fn)) {
		return false
	}
	for in := l.Launch(fn); in != nil; in = in.Prev() {
		call, ok := l.Call(in)
		if !ok {
			continue
		}
		if in != l.Launch(fn) && call.Body() != nil {
			break
		}
		if threads, _ := model.IntValue(call.Arg("num_threads")); threads == 1 || model.IsZero(call.Arg("cond")) {
			return false
		}
	}
	return true
}
