package toolchain

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/ompscope/ompscope/internal/lazy"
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
	case ".f90", ".f95", ".f03", ".f08", ".f18", ".f", ".for", ".f77", ".fpp", ".ftn":
		return true
	}
	return false
}

// Pass is one of flang's passes over a Fortran file.
type Pass struct {
	Source string // the file's path
	// Flags are the user's. They follow ours, so they can override them.
	Flags []string
	// Without is what not to assume.
	Without Assumptions
	// Modules, if not empty, is a folder of .mod files that several passes share.
	// A -J among the flags replaces it.
	Modules string
	// Repeat says that the file has been compiled before, so the pass leaves no files.
	Repeat bool
	// Device is what the program offloads to; the zero Device is the default.
	Device Device
	// OnDevice picks the device pass, and not the host pass.
	OnDevice bool
}

// saveTempsFlags start the flags that keep flang's intermediate files.
var saveTempsFlags = []string{"-save-temps", "--save-temps"}

// Compile runs flang and returns the MLIR that flang would go on to translate,
// and flang's warnings. flang's errors are a [*ToolError].
//
// Whatever flang writes goes to a scratch folder, except .mod files under -J, and
// MLIR under -save-temps. It runs in the current folder, so that relative paths
// mean what they do in a shell.
func Compile(ctx context.Context, pass Pass) (mlir []byte, warnings string, err error) {
	flang, err := Find("flang")
	if err != nil {
		return nil, "", err
	}
	err = inScratch(ctx, func(ctx context.Context, s scratch) error {
		plan, err := s.plan(ctx, flang, pass.arguments()...)
		if err != nil {
			return err
		}
		j, err := pass.job(plan.jobs)
		if err != nil {
			return err
		}
		j, folder := pass.withOutputs(j, s), ""
		if pass.hasStaleModules() {
			// flang looks in its current folder first, so it must run in another.
			folder = pass.Modules
			if j, err = j.withAbsolutePaths(); err != nil {
				return err
			}
		}
		mlir, warnings, err = s.lower(ctx, j, folder, nil)
		return err
	})
	if pass.Assumed()&Version != 0 {
		warnings = strings.Replace(warnings, versionWarning, "", 1)
	}
	if failure, ok := errors.AsType[*ToolError](err); ok {
		failure.Messages = strings.Replace(failure.Messages, versionWarning, "", 1)
		failure.Hint = moduleHint(failure.Messages)
	}
	return mlir, warnings, err
}

// hasStaleModules reports whether the current folder has a .mod file of the same name as a shared one.
func (p Pass) hasStaleModules() bool {
	entries, _ := os.ReadDir(p.Modules) // there are none if no folder is shared
	return slices.ContainsFunc(entries, func(entry os.DirEntry) bool {
		_, err := os.Stat(entry.Name())
		return err == nil
	})
}

// withAbsolutePaths returns a job that finds the same files from any folder.
func (j job) withAbsolutePaths() (job, error) {
	here, err := os.Getwd()
	j = j.with("-I", ".")
	for i := 1; i < len(j); i++ {
		isPath := i == len(j)-1 || slices.Contains([]string{"-I", "-module-dir", "-fintrinsic-modules-path"}, j[i-1])
		if isPath && !filepath.IsAbs(j[i]) {
			j[i] = filepath.Join(here, j[i])
		}
	}
	return j, err
}

// withOutputs returns a job that leaves .mod files and MLIR where the pass should.
func (p Pass) withOutputs(j job, s scratch) job {
	savesTemps := slices.ContainsFunc(p.Flags, func(flag string) bool { return startsWithAny(flag, saveTempsFlags) })
	if savesTemps && !p.Repeat {
		j = j.with("-save-temps=cwd")
	}
	if !j.has("-module-dir") {
		j = j.with("-module-dir", cmp.Or(p.Modules, string(s)))
	}
	if p.Repeat || p.OnDevice {
		return j.leavingModulesIn(s)
	}
	return j
}

// leavingModulesIn returns a job that reads the same .mod files, but writes them to s.
func (j job) leavingModulesIn(s scratch) job {
	return j.unset("-module-dir").with("-module-dir", string(s), "-I", cmp.Or(j.value("-module-dir"), "."))
}

// versionWarning is the warning that the version we assume brings.
const versionWarning = "warning: OpenMP support for version " + assumedVersion + " in flang is still incomplete\n"

// arguments returns the command line that would compile the source to an object.
func (p Pass) arguments() []string {
	args := append([]string{"-c"}, p.Assumed().flags()...)
	if p.Modules != "" {
		args = append(args, "-I", p.Modules)
	}
	// With -save-temps the driver would compile a preprocessed copy, under another name.
	args = append(args, without(p.Flags, saveTempsFlags...)...)
	if p.Without&NearbyModules == 0 {
		args = append(args, "-I", filepath.Dir(p.Source))
	}
	if p.offloadsItself() {
		args = append(args, "-nogpulib") // nothing is linked, so the GPU's libraries need not be installed
	}
	// The driver knows fewer endings than the front end, which tells the source form by them.
	return append(args, "-x", "f95", asOperand(p.Source))
}

// offloadsItself reports whether the user's flags name a device.
func (p Pass) offloadsItself() bool { return Pass{Flags: p.Flags}.Assumed()&Offloading == 0 }

// asOperand returns a path that no program takes for a flag, or for a file of flags.
func asOperand(path string) string {
	if strings.HasPrefix(path, "-") || strings.HasPrefix(path, "@") {
		return "." + string(filepath.Separator) + path
	}
	return path
}

// job picks the pass from the driver's jobs. What the user's flags did not ask
// the driver for, it makes from the host's job.
func (p Pass) job(jobs []job) (job, error) {
	jobs = slices.DeleteFunc(jobs, func(j job) bool { return !j.translates() || j.input() != asOperand(p.Source) })
	if len(jobs) == 0 {
		return nil, errors.New("a flag stops flang before it makes any code, as -E and -fsyntax-only do")
	}
	triple, _ := p.Device.target()
	architecture, _, _ := strings.Cut(triple, "-")
	host := jobs[0]
	device := slices.IndexFunc(jobs, func(j job) bool {
		return j.onDevice() && strings.HasPrefix(j.value("-triple"), architecture)
	})
	switch {
	case p.OnDevice && device >= 0:
		return jobs[device].unset("-fopenmp-host-ir-file-path"), nil
	case p.OnDevice:
		return host.forDevice(p.Device), nil
	case p.Assumed()&Offloading != 0, p.Device != "" && device < 0:
		return host.offloadingTo(p.Device), nil
	}
	return host, nil
}

// offloadingTo returns a host pass that offloads to a device.
func (j job) offloadingTo(d Device) job {
	triple, _ := d.target()
	return without(j, offloadFlags...).with("--offload-targets=" + triple)
}

// forDevice turns a host pass into a device's. The CPU device keeps the host's features.
func (j job) forDevice(d Device) job {
	triple, cpu := d.target()
	if d != X86 {
		j = j.unset("-target-feature", "-tune-cpu")
	}
	j = without(j, offloadFlags...)
	return j.with("-triple", triple, "-target-cpu", cpu, "-fopenmp-is-target-device", "-nogpulib")
}

// lower runs the front half of a job that translates, and returns the MLIR that
// it would translate, and its warnings. It runs in folder, unless that is "". The
// source "-" is read from stdin.
func (s scratch) lower(ctx context.Context, j job, folder string, stdin io.Reader) ([]byte, string, error) {
	dir, err := os.MkdirTemp(string(s), "")
	if err != nil {
		return nil, "", err
	}
	keep := j.tempsFolder()
	// No action stops at the MLIR. The next best writes bitcode, with LLVM's passes switched off.
	j = slices.DeleteFunc(without(j, saveTempsFlags...), isCodeAction)
	j = j.unset("-o").with(
		"-emit-llvm-bc", "-save-temps=obj", "-mmlir", "-mlir-print-debuginfo",
		"-mllvm", "-opt-bisect-limit=0", "-mllvm", "-opt-bisect-verbose=0", "-o", filepath.Join(dir, "out.bc"))
	cmd := s.tool(ctx, j[0], j[1:]...)
	cmd.Dir, cmd.Stdin = folder, stdin
	messages, failure := finish(cmd)
	// flang saves the MLIR before it translates it. If that translation
	// fails, there is all the more reason to look at ours.
	saved := savedMLIR(dir)
	if saved == "" || strings.Contains(messages, "Lowering to LLVM IR failed") {
		return nil, "", cmp.Or(failure, errors.New("flang left no MLIR: it must be flang 21 or later"))
	}
	if failure != nil {
		messages = ""
	}
	mlir, err := os.ReadFile(saved)
	if err == nil && keep != "" {
		err = copyMLIR(dir, keep, j.tag())
	}
	return mlir, messages, err
}

// copyMLIR copies the MLIR files of one folder to another, with a tag after the source's name.
func copyMLIR(from, to, tag string) error {
	entries, err := os.ReadDir(from)
	for _, entry := range entries {
		name := entry.Name()
		if dash := strings.LastIndex(name, "-"); dash >= 0 && filepath.Ext(name) == ".mlir" {
			text, readErr := os.ReadFile(filepath.Join(from, name))
			err = cmp.Or(err, readErr, os.WriteFile(filepath.Join(to, name[:dash]+tag+name[dash:]), text, 0o666))
		}
	}
	return err
}

// savedMLIR returns the path of the llvm dialect file that flang saved in a folder, or "".
func savedMLIR(dir string) string {
	entries, _ := os.ReadDir(dir)
	for _, entry := range entries {
		if strings.HasSuffix(entry.Name(), "-llvmir.mlir") {
			return filepath.Join(dir, entry.Name())
		}
	}
	return ""
}

var moduleError = lazy.Regexp(`Cannot \w+ module file for \w+ '(\w+)'.*?: (Source file .* was not found)?`)

// moduleHint says what to do about a .mod file that flang complains of, or returns "".
func moduleHint(messages string) string {
	m := moduleError().FindStringSubmatch(messages)
	switch {
	case m == nil:
		return ""
	case m[2] == "":
		return m[1] + ".mod must come from this flang, and not from another compiler or release; build it again"
	case strings.HasPrefix(m[1], "omp_lib"):
		return m[1] + ".mod comes with the OpenMP runtime, in Debian's libomp-22-dev; conda's flang lacks it"
	}
	return fmt.Sprintf("%s.mod is made when flang compiles the module's source. Name its folder, as in `-- -I DIR`, "+
		"or give check or run that source too", m[1])
}
