// Package llparse reads the LLVM IR that LLVM 20 to 22 print, and the newer
// spellings of later releases. In a module whose !llvm.ident names a later
// release, attributes and debug fields that it does not know are kept as they are.
//
// It checks what it takes to build a module, and the fields of debug nodes. The
// rest is left to the verifier: a block may lack a terminator, operands may
// disagree in type, and a value may be used in a function that does not define
// it. What LLVM 22 printed prints back unchanged, down to the order of each
// block's predecessors.
//
// Anything at the top level may be used ahead of its definition. So the reader
// first skims the text for where each definition starts, and then visits them
// in phases: types, the heads of symbols, and only then what refers to symbols.
// An error abandons its definition, and the reader goes on with the next one to
// the end of that phase.
//
// It refuses by name what the model cannot hold: callbr, the funclets of Windows
// exception handling, prefix and prologue data, and signed pointers. Use-list
// orders and ThinLTO summaries are skipped with a warning.
package llparse
