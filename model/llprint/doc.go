// Package llprint prints a module as LLVM 22 does, byte for byte.
//
// A [Listing] is the module as a flat list of lines with no text yet: it fixes
// their order and every number (%3, @0, #1, !7). The text of a line is made on
// demand, by appending to a buffer. [Write] numbers and prints by the same code,
// from a listing that keeps no more than one printing needs; see brief.go.
//
// Numbers are global: one new location renumbers every node after it. So a
// listing hands them out anew at each step. It keeps a small pointer-free record
// of each entity and reads again only those that the journal's edits touch. Runs
// of code with no such record are copied from the step before; see segment.go.
//
// Half-built IR prints too. A block may lack a terminator, a missing operand
// is <null operand!>, and an unnamed value that is in no function is <badref>.
// An unnamed value of another function shows its number there, as in LLVM.
package llprint
