// Package lowering translates MLIR to an LLVM module: the driver, the llvm
// dialect, and the mechanism by which other dialects take part.
//
// It knows nothing of OpenMP. A [Dialect] translates its own ops and keeps its
// state in an [Extension], which is made on first use and finalized, in the
// order of making, once every function is translated.
//
// Code is emitted through an explicit model.Builder. Where allocas go is the
// business of the alloca stack; see [Translator.AllocaPoint].
//
// A translation that cannot go on calls [Translator.Fail], which unwinds to
// [Translator.Translate] or [Translator.Finalize]. Those return it as an error
// and leave the module as it stood, for a person to look at.
package lowering
