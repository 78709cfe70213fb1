package pass

import (
	"strings"

	"github.com/ompscope/ompscope/model"
)

// Architecture is what a family of devices asks of a kernel.
type Architecture struct {
	CallConv model.CallConv
	// Threads is the size of a team when no clause gives one.
	Threads int64
	// RuntimeConv is the convention of the runtime's functions.
	RuntimeConv model.CallConv
}

// The families of devices.
var (
	AMDGCN      = Architecture{"amdgpu_kernel", 256, ""}
	NVPTX       = Architecture{"ptx_kernel", 128, ""}
	SPIRV       = Architecture{"spir_kernel", 256, "spir_func"}
	otherDevice = Architecture{"", 256, ""}
)

// Arch returns the family of the device that the module is for.
func (x *Pass) Arch() Architecture {
	switch triple := x.Module.Header().Triple; {
	case strings.HasPrefix(triple, "amdgcn"):
		return AMDGCN
	case strings.HasPrefix(triple, "nvptx"):
		return NVPTX
	case strings.HasPrefix(triple, "spirv"):
		return SPIRV
	}
	return otherDevice
}
