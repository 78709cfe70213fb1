// Package conformance holds no code, only the tests of the whole engine against
// LLVM 22.
//
// Each Fortran program under testdata goes through flang. With LLVM 22's defects
// replayed, our output must equal mlir-translate's byte for byte. Without them it
// must pass LLVM's verifier and our own checks, and the program, which checks its
// own result, must run: on the host, and on the CPU device if it offloads. To add
// a case, add a file.
//
// On a machine without LLVM, the lessons are still compared with the output of
// mlir-translate that is stored under testdata/expected.
package conformance
