// Package mlir reads and verifies MLIR text in the llvm and omp dialects.
//
// There is one [Op] struct for every operation, one [Type] and one [Attr].
// Whichever way an op was spelled (custom or generic form, by LLVM 21, 22 or a
// later release), it is held as LLVM 22's generic form has it: the same
// attribute names, and operand groups under their names in the dialect's
// definition. Users of this package therefore never see a spelling.
//
// The accessors of [Attr] accept a nil receiver and return a zero value, so an
// optional attribute needs no test before it is read.
package mlir
