package input

import (
	"cmp"
	"context"
	"errors"
	"path/filepath"
	"strings"

	"github.com/ompscope/ompscope/internal/toolchain"
	"github.com/ompscope/ompscope/source"
)

// pass returns the host pass of a spec that names a Fortran file.
func (s Spec) pass() toolchain.Pass {
	return toolchain.Pass{
		Source: s.Arg, Flags: s.Flags, Without: s.Without, Modules: s.modules, Repeat: s.repeat, Device: s.Device,
	}
}

// Assumed returns what flang was told although the user did not say it. Only a
// Fortran file has any.
func (in *Input) Assumed() toolchain.Assumptions {
	if in.Sample != nil || !toolchain.IsFortran(in.Spec.Arg) {
		return 0
	}
	return in.Spec.pass().Assumed()
}

// Without compiles the input again with fewer assumptions, and leaves no .mod
// files. If none of those was made, it returns the input itself.
func (in *Input) Without(ctx context.Context, dropped toolchain.Assumptions) (*Input, error) {
	if in.Assumed()&dropped == 0 {
		return in, nil
	}
	spec := in.Spec
	spec.Without |= dropped
	spec.repeat = true
	return Load(ctx, spec)
}

// AssumedDevice compiles a Fortran file again, for the device that its host pass was assumed to offload to.
func (in *Input) AssumedDevice(ctx context.Context) (*Input, error) {
	spec := in.Spec
	spec.Device, spec.Host, spec.repeat = toolchain.Devices[0], false, true
	return Load(ctx, spec)
}

// compile gets the passes of a Fortran file from flang.
func (in *Input) compile(ctx context.Context) error {
	text, err := readSource(in.Path)
	if err != nil {
		return err
	}
	if err := in.runPasses(ctx); err != nil {
		return err
	}
	return in.checkHasCode(text)
}

// checkHasCode refuses a Fortran file in which flang found nothing. Among several, such a file gets a warning.
func (in *Input) checkHasCode(text string) error {
	host := in.HostPass().File.Text
	if strings.Contains(host, "llvm.func") || strings.Contains(host, "llvm.mlir.global") {
		return nil
	}
	if modules, _ := modulesOf(text); len(modules) > 0 {
		return nil
	}
	problem := in.Path + " holds no code"
	switch {
	case strings.Contains(text, "\r") && !strings.Contains(strings.TrimSpace(text), "\n"):
		problem += ": its lines end in a bare CR, so flang reads them all as one"
	case strings.Contains(text, "#if"):
		problem += ": does it need a -D flag after --?"
	}
	if in.Spec.modules == "" {
		return errors.New(problem)
	}
	in.Warnings += "warning: " + problem + "\n"
	return nil
}

// runPasses runs flang for the host pass and, beside it, for a device pass.
func (in *Input) runPasses(ctx context.Context) error {
	run := func(pass toolchain.Pass) (*source.File, string, error) {
		data, warnings, err := toolchain.Compile(ctx, pass)
		if err != nil {
			return nil, "", err
		}
		file, err := source.NewFile(strings.TrimSuffix(in.Name, filepath.Ext(in.Name))+mlirSuffix, data)
		return file, warnings, err
	}
	var err error
	host := in.Spec.pass()
	if in.Spec.Host || in.Spec.Device == "" {
		in.File, in.Warnings, err = run(host)
		return err
	}
	device := host
	device.OnDevice = true
	done := make(chan error)
	go func() {
		var err error
		in.File, _, err = run(device)
		done <- err
	}()
	in.Host, in.Warnings, err = run(host)
	return cmp.Or(err, <-done)
}
