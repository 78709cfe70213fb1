// Package samples holds the inputs that are built into ompscope: lessons, in the
// order to read them, and a program for each known LLVM defect.
//
// A sample is a Fortran program and the MLIR that flang made of it, for the host
// pass and, if it offloads, for device passes. No LLVM IR is stored: the engine
// translates a sample like any other input. The paths in the MLIR do not exist,
// so kernel names, and with them the output, are the same on every machine.
// A lesson is also a Markdown file, in the format that users write theirs in.
package samples

import "embed"

//go:generate go run ../scripts/gensamples

//go:embed fortran mlir lessons
var files embed.FS

// HostPass names a sample's host pass. A device pass goes by its device's name.
const HostPass = "host"

// Sample is a built-in input.
type Sample struct {
	// Name is what follows "sample:" on the command line.
	Name string
	// Summary says in one line what there is to see.
	Summary string
	// Lesson is the sample's place among the lessons, from 1; 0 if it is not one.
	Lesson int
	// Passes lists the passes that are stored. The sample opens at the first.
	Passes []string
	// Defect, if not empty, names a defect that is replayed when the sample
	// opens, because finding it is the lesson.
	Defect string
	// Notes are a lesson's words about its stages.
	Notes []Note

	program string // its files' name, if that is not Name
	text    string // a lesson's Markdown
}

// Note is a remark on one stage of one pass.
type Note struct {
	// Device is true for a note on a device pass, false for one on the host pass.
	Device bool
	// Step names the stage as --at does: "parallel", "outline:2".
	Step string
	Text string
}

// All returns the samples: the lessons in order, and then the others.
func All() []Sample {
	var all []Sample
	for i, file := range lessonFiles() {
		all = append(all, readLesson(file, i+1))
	}
	return append(all, defects()...)
}

// Lookup returns the sample with that name, if there is one.
func Lookup(name string) (Sample, bool) {
	for i, file := range lessonFiles() {
		if lessonName(file) == name {
			return readLesson(file, i+1), true
		}
	}
	for _, s := range defects() {
		if s.Name == name {
			return s, true
		}
	}
	return Sample{}, false
}

// Fortran returns the name and the text of the sample's source file. The text
// is empty for a sample that is written in MLIR, because flang makes nothing like it.
func (s Sample) Fortran() (name, text string) {
	name = s.stem() + ".f90"
	data, _ := files.ReadFile("fortran/" + name) // a test holds each sample to its source
	return name, string(data)
}

// MLIR returns the text of one of the sample's passes.
func (s Sample) MLIR(pass string) ([]byte, error) {
	return files.ReadFile("mlir/" + s.stem() + "." + pass + ".mlir")
}

func (s Sample) stem() string {
	if s.program != "" {
		return s.program
	}
	return s.Name
}
