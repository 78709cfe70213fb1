package openmp

import (
	"fmt"

	"github.com/ompscope/ompscope/internal/mlir"
	"github.com/ompscope/ompscope/lowering/openmp/internal/fileid"
)

// captureClause returns how a function or a global is declare target: "to",
// "enter", "link" or "none". It is "" for one that is not.
func captureClause(op *mlir.Op) string {
	return op.Attr("omp.declare_target").Get("capture_clause").Str()
}

// throughPointer reports whether device code reaches a declare target variable
// through a pointer that the runtime fills in, and has no copy of its own.
func (x *extension) throughPointer(global *mlir.Op) bool {
	return captureClause(global) == "link" || x.requires("unified_shared_memory")
}

// pointerName returns the name of that pointer, which both sides agree on.
func pointerName(global *mlir.Op) string {
	name := global.Attr("sym_name").Str()
	if global.Attr("sym_visibility").Str() == "private" {
		name += fmt.Sprintf("_%x", fileOf(global).File)
	}
	return name + "_decl_tgt_ref_ptr"
}

// fileOf identifies the source file of an op.
func fileOf(op *mlir.Op) fileid.ID {
	path := ""
	if at := op.Loc.Find(mlir.LocFile); at != nil {
		path = at.Name
	}
	return fileid.Of(path)
}
