package toolchain

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
)

// Device names the target of a device pass, as --device does.
type Device string

// The devices.
const (
	AMDGCN Device = "amdgcn"
	NVPTX  Device = "nvptx"
	X86    Device = "x86_64"
)

// Devices lists the devices; the first is the default.
var Devices = []Device{AMDGCN, NVPTX, X86}

// ParseDevice returns the device with that name.
func ParseDevice(name string) (Device, error) {
	if !slices.Contains(Devices, Device(name)) {
		return "", fmt.Errorf("unknown device %q: use amdgcn, nvptx or x86_64", name)
	}
	return Device(name), nil
}

// target returns the device's triple and processor.
func (d Device) target() (triple, cpu string) {
	switch cmp.Or(d, Devices[0]) {
	case NVPTX:
		return "nvptx64-nvidia-cuda", "sm_90"
	case X86:
		return "x86_64-pc-linux-gnu", "x86-64"
	default:
		return "amdgcn-amd-amdhsa", "gfx90a"
	}
}

// IsFortran reports whether a file's name is that of Fortran source.
func IsFortran(name string) bool {
	switch strings.ToLower(filepath.Ext(name)) {
	case ".f90", ".f95", ".f03", ".f08", ".f18", ".f", ".for", ".f77":
		return true
	}
	return false
}

// Pass is one of flang's passes over a Fortran file.
type Pass struct {
	Source string // the file's path
	// Flags follow ours, so they can override them.
	Flags []string
	// Device is what the program offloads to; the zero Device is the default.
	Device Device
	// OnDevice picks the device pass, and not the host pass.
	OnDevice bool
}

// Compile runs flang and returns the MLIR that flang would go on to translate,
// and flang's warnings. flang's errors are a [*ToolError].
//
// Whatever flang writes goes to a scratch folder, but it runs in the current
// one, so that relative paths in the flags mean what they do in a shell.
func Compile(ctx context.Context, pass Pass) (mlir []byte, warnings string, err error) {
	flang, err := Find("flang")
	if err != nil {
		return nil, "", err
	}
	err = inScratch(ctx, func(ctx context.Context, s scratch) error {
		messages, failure := finish(s.tool(ctx, flang, pass.arguments(s)...))
		messages = withoutVersionWarning(messages)
		if failed, ok := errors.AsType[*ToolError](failure); ok {
			failed.Messages = messages
		} else {
			warnings = messages
		}
		// flang saves the MLIR before it translates it. If that translation
		// fails, there is all the more reason to look at ours.
		saved := s.savedMLIR()
		if saved == "" || strings.Contains(messages, "Lowering to LLVM IR failed") {
			return cmp.Or(failure, errors.New("flang left no MLIR: it must be flang 21 or later, and no flag may stop it early"))
		}
		mlir, err = os.ReadFile(saved)
		return err
	})
	return mlir, warnings, err
}

func (p Pass) arguments(s scratch) []string {
	triple, cpu := p.Device.target()
	frontend := []string{"-save-temps=obj", "--offload-targets=" + triple}
	if p.OnDevice {
		frontend = []string{"-save-temps=obj", "-triple", triple, "-target-cpu", cpu, "-fopenmp-is-target-device", "-nogpulib"}
	}
	args := []string{
		"-c", "-emit-llvm", "-g", "-fopenmp", "-fopenmp-version=52",
		"-mmlir", "-mlir-print-debuginfo", "-module-dir", string(s), "-I", filepath.Dir(p.Source),
	}
	for _, flag := range frontend {
		args = append(args, "-Xflang", flag)
	}
	source := p.Source
	if strings.HasPrefix(source, "-") || strings.HasPrefix(source, "@") { // a flag, or a file of flags
		source = "." + string(filepath.Separator) + source
	}
	return slices.Concat(args, p.Flags, []string{source, "-o", s.path("out.bc")})
}

// savedMLIR returns the path of the llvm dialect file that flang saved, or "".
func (s scratch) savedMLIR() string {
	entries, _ := os.ReadDir(string(s))
	for _, entry := range entries {
		if strings.HasSuffix(entry.Name(), "-llvmir.mlir") {
			return s.path(entry.Name())
		}
	}
	return ""
}

// withoutVersionWarning drops the warning that our own -fopenmp-version brings.
func withoutVersionWarning(messages string) string {
	return strings.Replace(messages, "warning: OpenMP support for version 52 in flang is still incomplete\n", "", 1)
}
