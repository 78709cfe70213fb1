// Package defect is the catalogue of known LLVM defects.
//
// A defect has one record, a [Defect], in the file of its area, and one proof in
// that area's test, which shows the fault itself. Everything else is made from
// the record: its sample, its place in a release, and what check says of it.
//
// Most defects are a named switch at the place in the engine where they happen.
// With the switch off the engine does the right thing; with it on, it does what
// LLVM did. Two kinds leave the output as it is, and are only reported: those at
// which LLVM stops ([Defect.Stops]), and those that flang has put into the input
// ([Defect.Flang]).
package defect

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
)

// ID is a defect's name, as --defect takes it.
type ID string

// Set is a set of defects to replay. The zero Set is empty.
type Set map[ID]bool

// Defect is an entry of the catalogue.
type Defect struct {
	ID ID
	// Summary says what goes wrong, in a line; Cause says why.
	Summary, Cause string
	// Releases lists those in which the defect was seen. It is empty for a
	// mistake that was caught before any release had it.
	Releases []Release
	// Report is an issue or pull request of llvm/llvm-project, or 0.
	Report int
	// Device says that the defect shows only in code for a target device.
	Device bool
	// Impact is what the defect costs a program that suffers from it in full.
	Impact Impact
	// Workaround is a change to the user's source or flags that avoids it, or "".
	Workaround string
	// Stops says that LLVM refuses the input or crashes, while the engine goes on
	// to the same output whether the defect is replayed or not.
	Stops bool
	// Flang says that the fault is already in the MLIR, so the engine can neither
	// replay nor mend it. A rule finds it.
	Flang bool
	// Example is a program that suffers from the defect.
	Example Example

	sample string // the lesson that shows the defect, if one is better known than its own sample
}

// Example describes the sample that has a defect's name.
type Example struct {
	// Shows says in a line what the program does.
	Shows string
	// Passes names the passes that are stored, as --device does. The defect shows in the first.
	Passes []string
	// Program is the name of the sample's files, if that is not the defect's.
	Program string
	// Flags are what flang needs beyond the usual.
	Flags []string
}

// The passes that examples have. Those that are run on a device have an x86_64 pass.
var (
	hostOnly    = []string{"host"}
	hostFirst   = []string{"host", "amdgcn", "nvptx", "x86_64"}
	deviceFirst = []string{"amdgcn", "nvptx", "x86_64", "host"}
	amdgcnOnly  = []string{"amdgcn", "host"}
)

// Sample returns the name of the sample that shows the defect.
func (d Defect) Sample() string { return cmp.Or(d.sample, string(d.ID)) }

// ReportURL returns the address of the defect's report, or "".
func (d Defect) ReportURL() string {
	if d.Report == 0 {
		return ""
	}
	return fmt.Sprintf("https://github.com/llvm/llvm-project/issues/%d", d.Report)
}

// In reports whether the defect was seen in a release.
func (d Defect) In(release Release) bool { return slices.Contains(d.Releases, release) }

// Phrase returns the summary as it stands inside a sentence.
func (d Defect) Phrase() string {
	word, _, _ := strings.Cut(d.Summary, " ")
	if word == "" || word == "Fortran" || word[1:] != strings.ToLower(word[1:]) { // a name, such as LLVM
		return d.Summary
	}
	return strings.ToLower(word[:1]) + d.Summary[1:]
}
