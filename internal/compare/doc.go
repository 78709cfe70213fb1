// Package compare matches two modules that share no ids, and says how they differ.
// The two are called theirs and ours; in a [diff.Diff], theirs is the old one.
//
// Each line is reduced to a shape, which is its text less all that is ignored,
// and a list of what it refers to. Two lines agree if their shapes are equal and
// what they refer to is paired. Pairing decides only how small the differences
// come out: whatever it does, modules whose lines all agree are the same.
//
// Pairing starts from the symbols that have a name of their own, and spreads by
// use. The lines of two paired functions are aligned, and what aligned lines
// refer to is proposed as a pair: outlined functions, constants and metadata,
// which only their numbers tell apart. The proposals that are most alike are
// taken first. What no use has paired in the end is paired by its content.
//
// These are ignored: numbers, local names, the suffix that makes a private
// symbol's name unique, the device and inode numbers in kernel names, the order
// of all but blocks and instructions, comments, the name of the module, that of
// the compiler, and the module flags that a compiler adds after translating.
package compare
