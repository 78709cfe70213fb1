package toolchain

import (
	"context"
	"debug/elf"
	"embed"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"runtime"
	"slices"
	"strings"
)

//go:embed runtime
var runtimeFiles embed.FS

// Program is LLVM IR to link and run.
type Program struct {
	Host string
	// Device is the x86-64 device module. Without one, target regions run on the host.
	Device string
	// Flags go to flang, which links.
	Flags []string
}

// link builds the program as s/program.
func (p Program) link(ctx context.Context, s scratch) error {
	flang, err := Find("flang")
	if err != nil {
		return err
	}
	var extra []string
	if p.Device == "" {
		extra, err = p.prepareFallback(s)
	} else {
		extra, err = p.prepareDevice(ctx, s, flang)
	}
	if err := errors.Join(err, s.write("host.ll", p.Host)); err != nil {
		return err
	}
	args := []string{"-fopenmp", "-w", s.path("host.ll"), "-o", s.path("program")}
	if real, err := filepath.EvalSymlinks(flang); err == nil {
		args = append(args, "-Xlinker", "-rpath", "-Xlinker", filepath.Join(filepath.Dir(real), "..", "lib"))
	}
	if runtime.GOOS == "linux" && strings.Contains(p.Host, "@__atomic_") {
		extra = append(extra, "-latomic")
	}
	messages, err := finish(s.tool(ctx, flang, slices.Concat(args, extra, p.Flags)...))
	if err != nil && strings.Contains(messages, "-lomptarget") {
		return MissingError{"libomptarget"}
	}
	return err
}

// prepareFallback stands in for libomptarget on a machine with no device: every
// launch fails, so the program runs the region itself, and no data moves.
// It returns what to link besides the host module.
func (p Program) prepareFallback(s scratch) ([]string, error) {
	var stubs strings.Builder
	for _, match := range regexp.MustCompile(`(?m)^declare [^@]*(@__tgt_\w+)\(`).FindAllStringSubmatch(p.Host, -1) {
		fmt.Fprintf(&stubs, "define i32 %s() {\n  ret i32 1\n}\n", match[1])
	}
	extra := []string{s.path("fallback.ll")}
	if strings.Contains(p.Host, "@omp_target_") { // these routines are in the library, which must be started
		stubs.WriteString("declare void @__tgt_rtl_init()\n" +
			"@llvm.global_ctors = appending global [1 x {i32, ptr, ptr}] [{i32, ptr, ptr} {i32 101, ptr @__tgt_rtl_init, ptr null}]\n")
		extra = append(extra, "-lomptarget")
	}
	if stubs.Len() == 0 {
		return nil, nil
	}
	return extra, s.write("fallback.ll", stubs.String())
}

// prepareDevice links the device module and our device runtime into an image, and
// compiles that image into an object that registers it with libomptarget.
// It returns what to link besides the host module.
func (p Program) prepareDevice(ctx context.Context, s scratch, flang string) ([]string, error) {
	if runtime.GOOS != "linux" || runtime.GOARCH != "amd64" {
		return nil, errors.New("--offload runs x86-64 device code through libomptarget, so it needs Linux on x86-64")
	}
	clang, err := findBeside(flang, "clang")
	if err != nil {
		return nil, err
	}
	if err := errors.Join(os.CopyFS(string(s), runtimeFiles), s.write("device.ll", withTeamLoops(p.Device))); err != nil {
		return nil, err
	}
	for _, args := range [][]string{
		{"-shared", "-Wl,-Bsymbolic", "device.ll", "runtime/device.c", "-pthread", "-lm", "-latomic", "-o", "device.so"},
		{"-c", "runtime/host.c", "-o", "image.o"},
	} {
		cmd := s.tool(ctx, clang, append(args, "-w", "-fPIC")...)
		cmd.Dir = string(s)
		if _, err := finish(cmd); err != nil {
			return nil, err
		}
	}
	borrowed, err := borrowedSymbols(s.path("device.so"))
	extra := []string{s.path("image.o"), "-lomptarget", "-Wl,--wrap=__tgt_target_kernel,--wrap=isatty"}
	for _, name := range borrowed {
		extra = append(extra, "-Wl,--undefined="+name, "-Wl,--export-dynamic-symbol="+name)
	}
	return extra, err
}

// withTeamLoops puts a loop over the teams around each kernel of a device module,
// because the CPU plugin calls a kernel only once.
func withTeamLoops(device string) string {
	const loop = `define weak_odr protected void @$1$2$1($3) {
entry:
  br label %team
team:
  call void @"$2.team"($3)
  %more = call zeroext i1 @ompscope_next_team()
  br i1 %more, label %team, label %done
done:
  ret void
}
define internal void @"$2.team"($3)`
	kernel := regexp.MustCompile(`(?m)^define weak_odr protected void @("?)(__omp_offloading_[^"(]*)"?\(([^()]*)\)`)
	return kernel.ReplaceAllString(device, loop) + "\ndeclare zeroext i1 @ompscope_next_team()\n"
}

// borrowedSymbols returns what a device image must get from the executable: the
// launch's counts, and the Fortran runtime, so that the two print through one
// buffer. Anything else that it lacks is an error, since it would quietly resolve
// to the host's.
func borrowedSymbols(image string) ([]string, error) {
	file, err := elf.Open(image)
	if err != nil {
		return nil, err
	}
	defer file.Close()
	symbols, err := file.ImportedSymbols()
	if err != nil {
		return nil, err
	}
	var borrowed []string
	var problems []error
	for _, symbol := range symbols {
		switch name := symbol.Name; {
		case symbol.Library != "": // the C library's
		case name == "ompscope_launch", strings.HasPrefix(name, "_Fortran"):
			borrowed = append(borrowed, name)
		case strings.HasPrefix(name, "__kmpc_"), strings.HasPrefix(name, "__tgt_"), strings.HasPrefix(name, "omp_"):
			problems = append(problems, fmt.Errorf("the device code calls %s, which the CPU device's runtime does not have", name))
		default:
			problems = append(problems, fmt.Errorf("the device code uses %s, which is not defined for the device; does it need `declare target`?", name))
		}
	}
	return borrowed, errors.Join(problems...)
}
