// Package verify judges an LLVM module: by the rules of LLVM's verifier, and by
// checks that go beyond them.
//
// The verifier holds a module to these invariants:
//
//   - Every block ends in its one terminator, and nothing branches to the entry.
//   - Phis lead their block, with one value for each edge into it.
//   - An operand is in the function that uses it, and dominates the use.
//   - Operands, calls and attributes have the types that they must have.
//   - An atomic operation has an ordering and a type that it may have.
//   - A symbol's linkage, initializer and attachments agree.
//   - A location is in its function's subprogram, and debug info is well formed.
//
// Functions are verified concurrently and nothing stops at a first error. Each
// function has a list of its own, and the lists are joined in the module's
// order, so the result is the same at any number of threads. Messages are put
// into words afterwards, because numbering a module costs more than verifying it.
//
// The checks beyond the verifier, in the lint files, look at a finished module
// as the OpenMP runtime will. They read nothing but the module, so they judge
// any compiler's output. Where the module was translated here, an instruction's
// origin tells what the input already held from what translation added.
//
// [Rules] lists every rule with its reason.
package verify
