// Package reference holds our translation of an input against a real compiler's.
//
// It gets that compiler's module, compares the two, and names the known defects
// that explain the differences. No defect is recognised by its looks: the engine
// runs again with each one that the input meets, and a difference that goes away
// is that defect's. If the compiler gives no module, the same replays tell which
// defects break it.
package reference

import (
	"context"
	"errors"
	"fmt"
	"strings"

	"github.com/ompscope/ompscope/defect"
	"github.com/ompscope/ompscope/engine"
	"github.com/ompscope/ompscope/internal/compare"
	"github.com/ompscope/ompscope/internal/input"
	"github.com/ompscope/ompscope/internal/lazy"
	"github.com/ompscope/ompscope/internal/toolchain"
	"github.com/ompscope/ompscope/model"
	"github.com/ompscope/ompscope/model/llparse"
	"github.com/ompscope/ompscope/source"
)

// Report is what came of a comparison.
type Report struct {
	// Name names the other side: mlir-translate, or a file.
	Name string
	// Run is our translation, recorded and at its last step. If it is not
	// complete, nothing was compared.
	Run *engine.Run
	// Diagnostics are the warnings about the other side's LLVM IR.
	Diagnostics []source.Diagnostic
	// Result is nil if either side has no module.
	Result *compare.Result
	// Causes holds the explanation of each of the result's differences.
	Causes []Cause
	// Refusal is set if the compiler crashed, or rejected the input.
	Refusal *Refusal
	// Clause is the one that the other side lacks, in a report of [Without].
	Clause *Clause
}

// ErrNothingToTranslate is the error of LLVM IR as an input, with no file to
// compare it with.
var ErrNothingToTranslate = errors.New(
	"the input is LLVM IR already, so there is nothing for mlir-translate to translate")

// Compare translates an input with some defects replayed, and compares the result
// with the LLVM IR in with or, if that is nil, with the installed mlir-translate's.
// It makes a run of its own, and so may be called from any goroutine.
func Compare(ctx context.Context, in *input.Input, defects defect.Set, with *source.File) (*Report, error) {
	if with == nil && engine.IsLLVMIR(in.File) {
		return nil, ErrNothingToTranslate
	}
	r := &Report{Name: "mlir-translate"}
	var theirs func() reading
	if with != nil {
		theirs = startReading(with)
	}
	r.Run = in.Translate(ctx, engine.Options{Defects: defects, Record: true})
	if errors.Is(r.Run.Err, engine.ErrStopped) {
		return nil, r.Run.Err
	} else if !r.Run.Complete() {
		return r, nil
	}
	replay := replayer{ctx, in, r.Run}
	names := compare.Options{Input: in.File.Name, Alias: "<stdin>"}
	if with != nil {
		r.Name = with.Name
	} else if text, alias, err := translate(ctx, in); err == nil {
		with, names.Alias = &source.File{Name: r.Name + "'s output", Text: text}, alias
		theirs = startReading(with)
	} else if failure, ok := errors.AsType[*toolchain.ToolError](err); ok {
		failure.Messages = strings.ReplaceAll(failure.Messages, alias, in.File.Name)
		r.Refusal = replay.refusal(failure)
		r.Refusal.OtherRelease = toolchain.OtherTranslatorRelease(ctx)
		return r, ctx.Err()
	} else {
		return nil, err
	}
	if printsAs(r.Run, with.Text) {
		r.Result = compare.Same(r.Run.Module)
		return r, ctx.Err()
	}
	read := theirs()
	if read.err != nil {
		return nil, read.err
	}
	r.Diagnostics = read.warnings
	r.Result = compare.Modules(read.module, r.Run.Module, names)
	r.Causes = replay.causes(r.Result, with.Text)
	return r, ctx.Err()
}

func translate(ctx context.Context, in *input.Input) (ll, name string, err error) {
	host := ""
	if in.Host != nil {
		host = in.Host.Text
	}
	return toolchain.Translate(ctx, in.File.Text, host)
}

// reading is what came of the other side's text. Its error is the first diagnostic that is one.
type reading struct {
	module   *model.Module
	warnings []source.Diagnostic
	err      error
}

// startReading reads the other side's module beside our own work.
func startReading(file *source.File) func() reading {
	return lazy.Start(func() reading {
		if !engine.IsLLVMIR(file) {
			return reading{err: fmt.Errorf("%s is not LLVM IR", file.Name)}
		}
		m, diagnostics := llparse.Parse(file)
		for _, d := range diagnostics {
			if d.Severity == source.Error {
				return reading{err: d}
			}
		}
		return reading{module: m, warnings: diagnostics}
	})
}
