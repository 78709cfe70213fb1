// Package model holds an LLVM module that can be edited, and then wound back
// and forth through its edits.
//
// Types, constants and enums are those of github.com/llir/llvm. Types are
// interned, so == compares them; make them with this package's constructors.
// Instructions, blocks, globals and metadata are this package's own, because
// their fields must be private: every change goes through the [Journal].
//
// An edit holds the other value of one cell, and applying it swaps the two, so
// undo and redo are one function. A module with no journal pays one branch for
// each edit. A [Step] marks an offset in the journal, and [Journal.Seek] brings
// the one live module to it. A module may be edited only at its last step.
//
// Every entity has an [ID] that never changes. Numbers such as %3 and !7 exist
// only in print.
//
// Naming, the order of uses, default alignments and constant folding follow
// LLVM's, so that the same sequence of edits prints the same text.
package model
