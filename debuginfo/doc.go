// Package debuginfo turns MLIR's locations and #llvm.di_* attributes into LLVM's
// debug metadata, and re-scopes code that moves to another function.
//
// A [Translator] makes one node for each attribute, on first use. Which field
// of an attribute becomes which field of a node is a table, in schema.go; the
// code beside it deals with identity: which nodes are distinct, and how a
// recursive type finds its way back to itself.
package debuginfo
