package toolchain

import (
	"context"
	"crypto/sha256"
	"debug/elf"
	"embed"
	"encoding/base64"
	"errors"
	"fmt"
	"os"
	"regexp"
	"runtime"
	"strings"
)

//go:embed runtime
var runtimeFiles embed.FS

// deviceWords links device modules and our device runtime into an image, and
// compiles that image into an object that registers it with libomptarget.
// It returns what the linker of the executable must be given.
func (s scratch) deviceWords(ctx context.Context, flang string, modules []string, check Sanitizer) ([]string, error) {
	if runtime.GOOS != "linux" || runtime.GOARCH != "amd64" {
		return nil, errors.New("--offload runs x86-64 device code through libomptarget, so it needs Linux on x86-64")
	}
	if err := os.CopyFS(string(s), runtimeFiles); err != nil {
		return nil, err
	}
	image := []string{"-shared", "-Wl,-Bsymbolic", "-o", "device.so", "runtime/device.c"}
	for i, module := range modules {
		name := fmt.Sprintf("device%d.ll", i)
		if err := s.write(name, withTeamLoops(module)); err != nil {
			return nil, err
		}
		image = append(image, name)
	}
	if check != "" {
		image = append(image, check.flag())
	}
	if err := s.clang(ctx, flang, append(image, "-pthread", "-lm", "-latomic")...); err != nil {
		return nil, err
	}
	if err := s.clang(ctx, flang, "-c", "runtime/host.c", "-o", "image.o"); err != nil {
		return nil, err
	}
	borrowed, err := borrowedSymbols(s.path("device.so"))
	words := []string{s.path("image.o"), "-lomptarget", "--wrap=__tgt_target_kernel", "--wrap=isatty",
		"--wrap=__tgt_target_data_update_mapper"}
	for _, name := range borrowed {
		words = append(words, "--undefined="+name, "--export-dynamic-symbol="+name)
	}
	return words, err
}

// deviceSection is where an object carries its device module to the link. The
// linker joins those of the objects that it takes, from archives too.
const deviceSection = ".ompscope.device"

// withDeviceModule returns a host module whose object carries a device module.
func withDeviceModule(host, device string) string {
	// The global is weak so that no pass drops it, and so its name must be its own.
	const global = "\n@ompscope.device.%x = weak hidden constant [%d x i8] c\"%s\\00\", section %q\n"
	coded := base64.StdEncoding.EncodeToString([]byte(device))
	return host + fmt.Sprintf(global, sha256.Sum256([]byte(device)), len(coded)+1, coded, deviceSection)
}

// deviceModules returns the device modules that a linked file carries.
func deviceModules(path string) (modules []string, err error) {
	file, err := elf.Open(path)
	if err != nil {
		return nil, err
	}
	defer file.Close()
	section := file.Section(deviceSection)
	if section == nil {
		return nil, nil
	}
	data, err := section.Data()
	if err != nil {
		return nil, err
	}
	for coded := range strings.FieldsFuncSeq(string(data), func(r rune) bool { return r == 0 }) {
		module, err := base64.StdEncoding.DecodeString(coded)
		if err != nil {
			return nil, fmt.Errorf("an object's device code is damaged: %w", err)
		}
		modules = append(modules, string(module))
	}
	return modules, nil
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
		case sanitizerSymbol().MatchString(name):
		case name == "ompscope_launch", strings.HasPrefix(name, "_Fortran"):
			borrowed = append(borrowed, name)
		case strings.HasPrefix(name, "__kmpc_"), strings.HasPrefix(name, "__tgt_"), strings.HasPrefix(name, "omp_"):
			problems = append(problems,
				fmt.Errorf("the device code calls %s, which the CPU device's runtime does not have", name))
		default:
			problems = append(problems,
				fmt.Errorf("the device code uses %s, which is not defined for the device; does it need "+
					"`declare target`?", name))
		}
	}
	return borrowed, errors.Join(problems...)
}
