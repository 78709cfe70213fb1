// Package toolchain is everything that starts another program: flang for
// Fortran input, mlir-translate for comparison, and a linker to run our output.
//
// flang is never second-guessed. Its driver is asked for the jobs that a command
// line comes to, and the one that takes Fortran to code is cut in two at the MLIR.
// [Compile] runs the front half alone, and [Build] both, with our translation between.
//
// Nothing goes through a shell. Each task has a scratch folder, which is removed
// however the task ends, and each program has a process group of its own, which
// is killed when the task is interrupted.
package toolchain

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
)

// rootVariable names the folder of the LLVM to use, in place of a search.
const rootVariable = "OMPSCOPE_LLVM"

const reference = "22"

// otherReleases are tried, in this order, when the reference is not installed.
// Release 20 is not among them: its flang writes privatizers that we do not read.
var otherReleases = [...]string{"23", "24", "21"}

// packages says where each program or library comes from. conda is named only
// for those that its package is known to hold.
var packages = map[string]struct{ debian, conda string }{
	"flang":           {"flang-22 libomp-22-dev", "flang=22  # reads Fortran, but cannot link it"},
	"mlir-translate":  {"mlir-22-tools", "mlir"},
	"clang":           {"clang-22", "clang=22"},
	"llvm-as":         {"llvm-22", ""},
	"libomptarget":    {"liboffload-22-dev", ""},
	"libflang_rt":     {"flang-22", ""},
	"libclang_rt":     {"libclang-rt-22-dev", ""},
	"libarcher":       {"libomp-22-dev", ""},
	"llvm-symbolizer": {"llvm-22", ""},
}

// MissingError says that one of LLVM's programs or libraries is not installed.
type MissingError struct{ Program string }

func (e MissingError) Error() string {
	text := e.Program + " was not found"
	if root := os.Getenv(rootVariable); root != "" {
		text += fmt.Sprintf(" in %s, which %s names", root, rootVariable)
	}
	from := packages[e.Program]
	text += fmt.Sprintf(". Install LLVM %s's:\n  Debian, Ubuntu:  apt-get install %s\n", reference, from.debian)
	if from.conda != "" {
		text += "  conda:           conda install -c conda-forge " + from.conda + "\n"
	}
	return text + "or set " + rootVariable + " to the folder that LLVM is installed in. " +
		"Samples and .mlir files open without it."
}

// Find returns the path of one of LLVM's programs, or a [MissingError].
func Find(program string) (string, error) {
	for _, candidate := range candidates(program) {
		if path, err := exec.LookPath(candidate); err == nil {
			return filepath.Abs(path)
		}
	}
	return "", MissingError{program}
}

// findBeside is Find for a program that must be of the same release as another.
func findBeside(other, program string) (string, error) {
	if target, err := filepath.EvalSymlinks(other); err == nil {
		if path, err := exec.LookPath(filepath.Join(filepath.Dir(target), program)); err == nil {
			return path, nil
		}
	}
	return Find(program)
}

// candidates lists the names and paths that a program may have, best first.
func candidates(program string) []string {
	if root := os.Getenv(rootVariable); root != "" {
		root, _ = filepath.Abs(root)
		return []string{
			filepath.Join(root, "bin", program),
			filepath.Join(root, program),
			filepath.Join(root, program+"-"+reference),
		}
	}
	versioned := func(release string) []string {
		return []string{program + "-" + release, "/usr/lib/llvm-" + release + "/bin/" + program}
	}
	list := append(versioned(reference), program)
	if conda := os.Getenv("CONDA_PREFIX"); conda != "" {
		list = append(list, filepath.Join(conda, "bin", program), filepath.Join(conda, "Library", "bin", program))
	}
	list = append(list, "/opt/homebrew/opt/llvm/bin/"+program, "/usr/local/opt/llvm/bin/"+program)
	for _, release := range otherReleases {
		list = append(list, versioned(release)...)
	}
	return list
}

// FindOwn returns the path of a program of the user's: a file of that name, or else one on the PATH.
func FindOwn(name string) (string, error) {
	path := name
	if _, err := os.Stat(name); err == nil && !strings.ContainsAny(name, `/\`) {
		path = "." + string(filepath.Separator) + name
	}
	path, err := exec.LookPath(path)
	switch {
	case errors.Is(err, fs.ErrPermission):
		return "", fmt.Errorf("%s is not executable; run chmod +x on it", name)
	case err != nil && strings.Contains(name, " "):
		return "", fmt.Errorf("there is no program %q; no shell reads it, so put the commands in a script", name)
	case err != nil:
		return "", fmt.Errorf("there is no program %s", name)
	}
	return path, nil
}
