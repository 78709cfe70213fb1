package toolchain

import (
	"bytes"
	"context"
	"crypto/rand"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
)

// Build is one command line of flang's, to be carried out with another
// translation from MLIR to LLVM IR in place of flang's own.
type Build struct {
	Args           []string
	Stdin          io.Reader
	Stdout, Stderr io.Writer
	// Translate returns the LLVM IR of one of flang's passes.
	Translate func(Lowered) (string, error)
	// Offload builds for the CPU device.
	Offload bool
	// Sanitizer, if not empty, instruments the functions that Translate marks for it.
	Sanitizer Sanitizer
}

// Lowered is what one of flang's passes made of a source file.
type Lowered struct {
	Source string
	// Tag is empty for a host pass, and for a device pass is as "-amdgcn".
	Tag  string
	MLIR []byte
	// Host is the MLIR of the host pass, if this is the CPU device's pass.
	Host []byte
	// Warnings are flang's.
	Warnings string
}

// builder is a [Build] under way.
type builder struct {
	Build
	scratch
	flang string
}

// Run carries out the command line, and returns the status that flang would.
// Errors in Fortran are a [*ToolError]; other programs write to the streams.
func (b Build) Run(ctx context.Context) (status int, err error) {
	flang, err := Find("flang")
	if err != nil {
		return 0, err
	}
	err = inScratch(ctx, func(ctx context.Context, s scratch) error {
		status, err = builder{b, s, flang}.run(ctx)
		return err
	})
	return status, err
}

func (b builder) run(ctx context.Context) (int, error) {
	args := b.Args
	if b.Sanitizer != "" && (Pass{Flags: args}).Assumed()&DebugInfo != 0 {
		args = append([]string{"-g"}, args...) // a report needs lines
	}
	plan, err := b.plan(ctx, b.flang, args...)
	if _, refused := errors.AsType[*ToolError](err); err != nil && !refused {
		return 0, err
	}
	if err != nil || slices.Contains(args, "-###") || !slices.ContainsFunc(plan.jobs, b.changes) {
		return b.pass(ctx, append(job{b.flang}, b.Args...))
	}
	verbose := slices.Contains(args, "-v")
	if verbose {
		fmt.Fprint(b.Stderr, plan.banner)
	}
	fmt.Fprint(b.Stderr, plan.warnings)
	for _, j := range plan.jobs {
		if verbose { // CMake learns the libraries from these lines
			fmt.Fprintf(b.Stderr, " %q %s\n", j[0], CommandLine(j[1:]...))
		}
		var status int
		switch {
		case j.translates():
			err = b.compile(ctx, j)
		case b.changes(j):
			status, err = b.link(ctx, j)
		default:
			status, err = b.pass(ctx, j)
		}
		if status != 0 || err != nil {
			return status, err
		}
	}
	return 0, nil
}

// changes reports whether we do a job otherwise than flang would. A shared library
// is linked as it is, since the executable brings the sanitizer.
func (b builder) changes(j job) bool {
	return j.translates() || j.links() && !j.has("-r") && (b.Offload || b.Sanitizer != "" && !j.has("-shared"))
}

// pass runs a job as it is, on the build's streams.
func (b builder) pass(ctx context.Context, j job) (int, error) {
	opts := RunOptions{Args: j[1:], Stdout: b.Stdout, Stderr: b.Stderr}
	if j.has("-") {
		opts.Stdin = b.Stdin
	}
	return Executable{Path: j[0]}.Run(ctx, opts)
}

// compile does a job that translates: flang's front half, our translation, and flang's back half.
func (b builder) compile(ctx context.Context, j job) error {
	output := j.value("-o")
	if sameName(output, j.input()) {
		return fmt.Errorf("%s is the input, and would be lost; give -o another file", output)
	}
	module, err := b.translate(ctx, j)
	if err != nil {
		return err
	}
	if !j.onDevice() {
		if module, err = b.Sanitizer.instrument(ctx, b.scratch, b.flang, module); err != nil {
			return err
		}
	}
	const name = "module.ll"
	if err := b.write(name, module+j.moduleFlags()); err != nil {
		return err
	}
	j = append(without(j[:len(j)-1], "-fopenmp-version=").set("-x", "ir"), b.path(name))
	return replacing(output, func(path string) error {
		cmd := b.tool(ctx, j[0], j.set("-o", path)[1:]...)
		cmd.Stdout = b.Stdout
		messages, err := finish(cmd)
		if err == nil {
			fmt.Fprint(b.Stderr, messages)
		}
		return err
	})
}

// translate returns a job's module. For the CPU device, that carries the device's module.
func (b builder) translate(ctx context.Context, j job) (string, error) {
	var text []byte
	var err error
	if j.input() == "-" {
		if text, err = io.ReadAll(b.Stdin); err != nil {
			return "", err
		}
	}
	offloads := b.Offload && j.has("-fopenmp")
	if offloads {
		if j.joined("--offload-targets=") != "" {
			return "", errors.New("--offload builds for the CPU device, so flang's flags must name no other")
		}
		j = j.offloadingTo(X86)
	}
	host := Lowered{Source: j.input(), Tag: j.tag()}
	if host.MLIR, host.Warnings, err = b.lower(ctx, j, "", bytes.NewReader(text)); err != nil {
		return "", err
	}
	hostModule, err := b.Translate(host)
	if err != nil || !offloads {
		return hostModule, err
	}
	j = j.forDevice(X86).leavingModulesIn(b.scratch)
	device := Lowered{Source: host.Source, Tag: j.tag(), Host: host.MLIR}
	if device.MLIR, _, err = b.lower(ctx, j, "", bytes.NewReader(text)); err != nil {
		return "", err
	}
	deviceModule, err := b.Translate(device)
	return withDeviceModule(hostModule, deviceModule), err
}

// link does a linker's job, with what a sanitizer and the CPU device need.
func (b builder) link(ctx context.Context, j job) (int, error) {
	var devices []string
	if b.Offload {
		// A first link tells which objects the program has, and so its device code.
		draft := b.path("draft")
		args := append(j.set("-o", draft)[1:], "--unresolved-symbols=ignore-all", "--no-gc-sections")
		_, err := finish(b.tool(ctx, j[0], args...))
		if err != nil {
			return 0, linkError(err)
		}
		if devices, err = deviceModules(draft); err != nil {
			return 0, err
		}
	}
	if j.has("-shared") {
		if slices.ContainsFunc(devices, func(module string) bool { return strings.Contains(module, "\ndefine ") }) {
			return 0, errors.New("--offload cannot put device code in a shared library; build it as a static one")
		}
		return b.pass(ctx, j)
	}
	words, err := b.runtimeWords(ctx, b.flang, b.Sanitizer, devices)
	if err != nil {
		return 0, err
	}
	at := slices.IndexFunc(j, func(word string) bool { return strings.Contains(word, "flang_rt") })
	if at < 0 {
		at = len(j)
	}
	return b.pass(ctx, slices.Insert(j, at, words...))
}

// moduleFlags returns, as LLVM IR, the flags that flang adds to a module once it is translated.
func (j job) moduleFlags() string {
	const first = 2_000_000_000 // past any node's number
	var text strings.Builder
	number := first
	add := func(behaviour int, name, value string) {
		fmt.Fprintf(&text, "\n!llvm.module.flags = !{!%d}\n", number)
		fmt.Fprintf(&text, "!%d = !{i32 %d, !%q, %s}\n", number, behaviour, name, value)
		number++
	}
	const mustAgree, greatest, least = 1, 7, 8
	if level := j.value("-pic-level"); level != "" {
		add(least, "PIC Level", "i32 "+level)
		if j.has("-pic-is-pie") {
			add(greatest, "PIE Level", "i32 "+level)
		}
	}
	if model := slices.Index([]string{"tiny", "small", "kernel", "medium", "large"},
		j.joined("-mcmodel=")); model >= 0 {
		add(mustAgree, "Code Model", "i32 "+strconv.Itoa(model))
	}
	if threshold := j.joined("-mlarge-data-threshold="); threshold != "" {
		add(mustAgree, "Large Data Threshold", "i64 "+threshold)
	}
	return text.String()
}

// sameName reports whether two paths name one file.
func sameName(a, b string) bool {
	first, _ := os.Stat(a) // a file that does not exist is the same as no other
	second, _ := os.Stat(b)
	return os.SameFile(first, second)
}

// replacing lets write make the file at path, whole or not at all.
func replacing(path string, write func(path string) error) error {
	if old, err := os.Lstat(path); path == "-" || err == nil && !old.Mode().IsRegular() {
		return write(path)
	}
	temporary := filepath.Join(filepath.Dir(path), ".ompscope-"+rand.Text())
	defer os.Remove(temporary)
	if err := write(temporary); err != nil {
		if failure, ok := errors.AsType[*ToolError](err); ok {
			failure.Messages = strings.ReplaceAll(failure.Messages, temporary, path)
		}
		return err
	}
	return os.Rename(temporary, path)
}
