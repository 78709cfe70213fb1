package engine

import (
	"path/filepath"
	"strings"

	"github.com/ompscope/ompscope/model"
	"github.com/ompscope/ompscope/model/llparse"
	"github.com/ompscope/ompscope/source"
)

// IsLLVMIR reports whether a file holds LLVM IR and not MLIR: by its name, or,
// if that does not tell, by how it starts.
func IsLLVMIR(file *source.File) bool {
	switch strings.ToLower(filepath.Ext(file.Name)) {
	case ".ll":
		return true
	case ".mlir":
		return false
	}
	text := strings.TrimSpace(file.Text)
	for _, start := range []string{";", "/*", "@", "$", "source_filename", "target ", "define ", "declare "} {
		if strings.HasPrefix(text, start) {
			return true
		}
	}
	return false
}

// readLLVMIR makes a run of one step from a module that is already translated.
func (r *Run) readLLVMIR() {
	module, diagnostics := llparse.Parse(r.File)
	r.report(diagnostics...)
	if r.Err != nil {
		return
	}
	r.Module = module
	if triple := module.Header().Triple; strings.HasPrefix(triple, "amdgcn") || strings.HasPrefix(triple, "nvptx") {
		r.Side = model.Device
	}
	explanation := r.verify()
	if r.Options.Record {
		module.Record().Mark(&model.Step{
			Kind: model.StepVerify, Stage: true, Side: r.Side, Title: "verify",
			Explanation: "The input is LLVM IR, so it has no steps to walk through. " + explanation,
		})
	}
}
