package verify

import (
	"github.com/ompscope/ompscope/defect"
	"github.com/ompscope/ompscope/model"
	"github.com/ompscope/ompscope/omprt"
)

// publishedStack checks what the main thread of a generic GPU kernel hands to
// its workers, none of which can reach its stack. It leaves a translation to
// the engine, which knows where it replays that defect.
func (l *linter) publishedStack(call omprt.Call) {
	args := call.Arg("args")
	threads, _ := model.IntValue(call.Arg("num_threads"))
	if call.Arg("region") == nil || args == nil || call.Instr.Origin() != nil || threads == 1 ||
		model.IsZero(call.Arg("if_value")) || !hasPrefix(l.m.Header().Triple, "amdgcn", "nvptx") ||
		!l.isMainThreads(l.fn) {
		return
	}
	captures, _ := l.Contents(l.Locate(args))
	for _, v := range captures {
		if alloca := l.Locate(v).Alloca(); alloca != nil {
			// Clang leaves only a distribute loop's index there, and no run has shown that to fail.
			l.add(weigh(!l.fromClang), PrivateAsShared, call.Instr,
				"%s gives a generic kernel's workers the address of %s, on a stack that they cannot reach",
				call.Instr.Callee(), alloca).Defect = defect.GenericKernelStack
			return
		}
	}
}

// isMainThreads reports whether only the main thread of a generic kernel runs fn.
func (l *linter) isMainThreads(fn *model.Func) bool {
	for range maxOpen {
		if generic, isKernel := l.kernels[fn]; isKernel {
			return generic
		}
		user := soleUser(fn)
		if user == nil || user.Func() == nil {
			break
		}
		if call, ok := l.Call(user); ok && call.Arg("body") != model.Value(fn) || !ok && user.CalledFunc() != fn {
			break
		}
		fn = user.Func()
	}
	return false
}

// findKernels notes the module's kernels, and which of them are generic.
func (l *linter) findKernels() {
	const modeAt, generic = 2, 1 // in a kernel's environment
	l.kernels = map[*model.Func]bool{}
	start := l.m.Func("__kmpc_target_init")
	if start == nil {
		return
	}
	for _, user := range start.Users() {
		if call, ok := l.Call(user); ok {
			mode, _ := model.IntValue(l.Stored(l.Locate(call.Arg("kernel_environment")).Plus(modeAt)))
			l.kernels[user.Func()] = mode == generic
		}
	}
}
