package verify

import (
	"slices"
	"strings"

	"github.com/ompscope/ompscope/model"
	"github.com/ompscope/ompscope/omprt"
)

// runtimeOf returns the runtime that a module will be linked with, and what to
// call it. It is 0 for a device that is no GPU, which may bring either, and for a
// module with no triple.
func runtimeOf(m *model.Module) (runtime omprt.Runtime, name string) {
	triple := m.Header().Triple
	if hasPrefix(triple, "amdgcn", "nvptx") {
		return omprt.GPURuntime, "the GPU's runtime"
	}
	marksDevice := func(flag *model.MDNode) bool {
		return slices.ContainsFunc(flag.Fields(), func(f model.Field) bool {
			return f.Value == model.MDString("openmp-device")
		})
	}
	flags, start := m.Named("llvm.module.flags"), m.Func("__kmpc_target_init")
	if triple == "" || strings.HasPrefix(triple, "spirv") || start != nil && len(start.Users()) > 0 ||
		flags != nil && slices.ContainsFunc(flags.Nodes(), marksDevice) {
		return 0, ""
	}
	return omprt.HostRuntime, "the host's runtime"
}

// missingCall checks that a call of the runtime will link.
func (l *linter) missingCall(in *model.Instr) {
	callee := in.CalledFunc()
	if callee == nil || callee.Entry() != nil || l.runtime == 0 || !l.runtime.Lacks(omprt.Func(callee.Name())) {
		return
	}
	l.warnf(MissingRuntimeCall, in, "%s does not define %s, so the module does not link", l.runtimeName, callee.Name())
}
