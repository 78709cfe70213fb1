// Package diff says what changed between two listings, line by line.
//
// A [Walker] compares two steps of one run. Lines are matched by the identity
// of what they print, never by their text, so renumbering is no change and a
// line that moved is known to have moved. It reads the text of only those lines
// that the journal's edits can have touched. [Matched] gives the same result for
// two modules whose lines were matched by other means.
//
// A [Diff] is a list of rows in the order of a unified diff: the new listing,
// with what left the old one put back where it stood. It is stored as runs of
// like rows, so a small change to a large module makes a small Diff.
package diff
