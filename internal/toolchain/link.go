package toolchain

import (
	"context"
	"errors"
	"fmt"
	"maps"
	"path/filepath"
	"runtime"
	"slices"
	"strings"

	"github.com/ompscope/ompscope/internal/lazy"
)

// Program is LLVM IR to link and run.
type Program struct {
	Host string
	// Device is the x86-64 device module. Without one, target regions run on the host.
	Device string
	// Others are the modules of the program's other source files.
	Others []Unit
	// Flags go to flang, which links.
	Flags []string
	// Sanitizer, if not empty, instruments the functions that are marked for it.
	Sanitizer Sanitizer
}

// Unit is the LLVM IR of one source file. Device may be empty.
type Unit struct{ Host, Device string }

// modules returns all of the program's host modules, and all of its device modules.
func (p Program) modules() (hosts, devices []string) {
	for _, unit := range append([]Unit{{p.Host, p.Device}}, p.Others...) {
		hosts = append(hosts, unit.Host)
		if unit.Device != "" {
			devices = append(devices, unit.Device)
		}
	}
	return hosts, devices
}

// Link builds the program and calls use with it. It is removed when use returns.
func (p Program) Link(ctx context.Context, use func(context.Context, Executable) error) error {
	return inScratch(ctx, func(ctx context.Context, s scratch) error {
		e := Executable{Path: s.path("program"), Env: []string{"OMP_TARGET_OFFLOAD=DISABLED"}}
		if _, devices := p.modules(); len(devices) > 0 {
			e.Env = []string{"OMP_TARGET_OFFLOAD=MANDATORY"}
		}
		if p.Sanitizer != "" {
			// libomptarget would reuse small blocks, and so hide their ends.
			e.Env = append(e.Env, "LIBOMPTARGET_MEMORY_MANAGER_THRESHOLD=0")
		}
		if err := p.link(ctx, s, e.Path); err != nil {
			return err
		}
		return use(ctx, e)
	})
}

func (p Program) link(ctx context.Context, s scratch, output string) error {
	flang, err := Find("flang")
	if err != nil {
		return err
	}
	hosts, devices := p.modules()
	words, err := s.runtimeWords(ctx, flang, p.Sanitizer, devices)
	if err != nil {
		return err
	}
	if len(devices) == 0 {
		stubs, libraries := fallback(hosts)
		hosts, words = append(hosts, stubs...), append(words, libraries...)
	}
	args := []string{"-fopenmp", "-w"}
	for i, host := range hosts {
		name := fmt.Sprintf("host%d.ll", i)
		if host, err = p.Sanitizer.instrument(ctx, s, flang, host); err != nil {
			return err
		}
		if err := s.write(name, host); err != nil {
			return err
		}
		args = append(args, s.path(name))
		if runtime.GOOS == "linux" && strings.Contains(host, "@__atomic_") {
			words = append(words, "-latomic")
		}
	}
	for _, word := range words {
		args = append(args, "-Xlinker", word)
	}
	_, err = finish(s.tool(ctx, flang, slices.Concat(args, linkFlags(p.Flags), []string{"-o", output})...))
	if failure, ok := errors.AsType[*ToolError](err); ok && missingMain().MatchString(failure.Messages) {
		return errors.New("there is no main program to run; name the source that has it too")
	}
	return linkError(err)
}

// linkFlags returns the flags of a compilation less those that would keep flang from linking our modules.
func linkFlags(flags []string) []string {
	flags = without(flags, slices.Concat(saveTempsFlags, offloadFlags)...)
	return slices.DeleteFunc(flags, func(flag string) bool { return flag == "-c" || isCodeAction(flag) })
}

var missingMain = lazy.Regexp("undefined (?:reference to .main'|symbol: main\\n)")

// runtimeWords returns what a linker must be given for a sanitizer, and for any device modules.
func (s scratch) runtimeWords(ctx context.Context, flang string, check Sanitizer, devices []string) ([]string, error) {
	words, err := check.linkerWords(ctx, s, flang)
	if err == nil && len(devices) > 0 {
		var more []string
		more, err = s.deviceWords(ctx, flang, devices, check)
		words = append(words, more...)
	}
	return append(words, "-rpath", libraryFolder(flang)), err
}

// libraryFolder returns the folder of the libraries that are installed with flang.
func libraryFolder(flang string) string {
	if target, err := filepath.EvalSymlinks(flang); err == nil {
		flang = target
	}
	return filepath.Join(filepath.Dir(flang), "..", "lib")
}

var missingLibrary = lazy.Regexp(`(?:cannot find|unable to find library) -l(omptarget|flang_rt)`)

// linkError returns a linker's error, or a [MissingError] if it lacked one of LLVM's libraries.
func linkError(err error) error {
	if failure, ok := errors.AsType[*ToolError](err); ok {
		if m := missingLibrary().FindStringSubmatch(failure.Messages); m != nil {
			return MissingError{"lib" + m[1]}
		}
	}
	return err
}

var (
	offloadCall = lazy.Regexp(`(?m)^declare [^@]*(@__tgt_\w+)\(`)
	// targetRoutine matches a use of the OpenMP routines that libomptarget has, and libomp lacks.
	targetRoutine = lazy.Regexp(
		`(?m)^declare [^@]*@(?:omp_target_|ompx_|omp_get_(?:mapped_ptr|device_from_uid|uid_from_device))`)
)

// startLibomptarget is LLVM IR that starts the library, as a device image would.
const startLibomptarget = `declare void @__tgt_rtl_init()
@llvm.global_ctors = appending global [1 x {i32, ptr, ptr}] [{i32, ptr, ptr} {i32 101, ptr @__tgt_rtl_init, ptr null}]
`

// fallback stands in for libomptarget on a machine with no device: every launch
// fails, so the program runs the region itself, and no data moves. It returns the
// modules and the libraries to link besides the hosts.
func fallback(hosts []string) (modules, libraries []string) {
	stubs := map[string]bool{}
	for _, host := range hosts {
		for _, match := range offloadCall().FindAllStringSubmatch(host, -1) {
			stubs["define i32 "+match[1]+"() {\n  ret i32 1\n}\n"] = true
		}
	}
	if slices.ContainsFunc(hosts, targetRoutine().MatchString) {
		stubs[startLibomptarget], libraries = true, []string{"-lomptarget"}
	}
	if len(stubs) == 0 {
		return nil, nil
	}
	return []string{strings.Join(slices.Sorted(maps.Keys(stubs)), "")}, libraries
}

// clang runs the clang of flang's release, in s.
func (s scratch) clang(ctx context.Context, flang string, args ...string) error {
	clang, err := findBeside(flang, "clang")
	if err != nil {
		return err
	}
	cmd := s.tool(ctx, clang, append(args, "-w", "-fPIC")...)
	cmd.Dir = string(s)
	_, err = finish(cmd)
	return err
}
