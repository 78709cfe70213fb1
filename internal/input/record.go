package input

import (
	"context"
	"errors"
	"fmt"
	"runtime"
	"slices"
	"time"

	"github.com/ompscope/ompscope/defect"
	"github.com/ompscope/ompscope/engine"
	"github.com/ompscope/ompscope/internal/toolchain"
	"github.com/ompscope/ompscope/internal/trace"
)

// Record builds the input with some defects, runs it with nothing to read, and returns what it
// did. Its target regions run on the CPU device if they can, and otherwise on the host.
func (in *Input) Record(ctx context.Context, defects defect.Set) (*trace.Recording, error) {
	const limit = time.Minute
	passes, offloads := in.HostPass(), in.HostPass().Offloads()
	if offloads && in.hasCPUDevice() {
		spec := in.Spec
		spec.Device, spec.Host, spec.repeat = toolchain.X86, false, true
		var err error
		if passes, err = Load(ctx, spec); err != nil {
			return nil, err
		}
	}
	program, err := Program([]*Input{passes}, func(pass *Input) (*engine.Run, error) {
		run := pass.Translate(ctx, engine.Options{Defects: defects})
		if run.Err != nil {
			return nil, fmt.Errorf("there is no program to run: %w", run.Err)
		}
		return run, nil
	})
	if err != nil {
		return nil, err
	}
	recording, err := RecordProgram(ctx, program, toolchain.RunOptions{Limit: limit})
	if err == nil && offloads && passes.Host == nil {
		recording.Remarks = append(recording.Remarks, "the target regions ran on the host, so nothing was copied")
	}
	return recording, err
}

// hasCPUDevice reports whether the input has a pass for the CPU device, and this system can run it.
func (in *Input) hasCPUDevice() bool {
	return runtime.GOOS == "linux" && runtime.GOARCH == "amd64" && in.Spec.HasPasses() &&
		(in.Sample == nil || slices.Contains(in.Sample.Passes, string(toolchain.X86)))
}

// RecordProgram runs a program, and returns what it did. That it crashes or runs too long is
// part of the recording; that it cannot be built is an error.
func RecordProgram(ctx context.Context, p toolchain.Program, opts toolchain.RunOptions) (*trace.Recording, error) {
	var recorder trace.Recorder
	opts.Stdout, opts.Stderr, opts.Trace = &recorder, &recorder, recorder.Add
	status, err := p.Run(ctx, opts)
	_, crashed := errors.AsType[toolchain.SignalError](err)
	if err != nil && !crashed && !errors.Is(err, toolchain.ErrTimeLimit) {
		return nil, err
	}
	return recorder.Finish(status, err), nil
}
