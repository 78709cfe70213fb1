// Package lesson reads lessons: Markdown files that name an input, and have notes on
// the steps of its translation. docs/lessons.md describes the format.
//
// The format is plain CommonMark, so that a lesson reads well wherever Markdown is
// shown. The first heading is the title, and each later one starts a section. A list
// right under a heading holds settings, as "key: value".
//
// Users store these files. Each names the version of the format that it is in, every
// version stays readable, and testdata has a file of each.
//
// Reading a lesson opens no other file and starts no program. Whether its steps and
// lines exist is known only from a run; package input checks that, and the [Word]s of a
// lesson keep their places for its errors.
package lesson

import (
	"fmt"
	"path/filepath"
	"strings"

	"github.com/ompscope/ompscope/defect"
	"github.com/ompscope/ompscope/internal/trace"
	"github.com/ompscope/ompscope/source"
)

const (
	// Version is the latest version of the format.
	Version = 1
	// MaxSize is the size of the largest lesson, in bytes.
	MaxSize = 128 << 10
)

// Lesson is a lesson that has been read.
type Lesson struct {
	File  *source.File
	Title string
	// Input is "sample:NAME", or a path within the lesson's folder, with slashes.
	Input Word
	// Device, if it is not empty, names the device whose pass the lesson opens at.
	Device Word
	// Flags are for flang, which gets them only if the reader agrees.
	Flags Word
	// Defects are replayed.
	Defects defect.Set
	// Hunt says that the reader is to find the fault, so findings are not shown.
	Hunt bool
	// Next is the lesson to read after this one, written as Input is. It may be empty.
	Next Word

	// Opening says what the lesson will show, and Ending what was learned.
	Opening, Ending Prose
	// Notes are in the file's order.
	Notes []Note
	// Run is the note on the program's run, which is the last stage. It may be empty.
	Run Note
	// Recording is what the program did when the author ran it, or nil.
	Recording *trace.Recording
	// Hints are given one at a time, when the reader asks.
	Hints []Prose
}

// Note is what a lesson says at one step.
type Note struct {
	// Step names the step as --at does.
	Step Word
	// Device is true for a note on a device's pass.
	Device bool
	// Line, if it is not empty, is some text of the line of the module that the note speaks of.
	Line Word
	// Pane, if it is not empty, names another pane that it speaks of, as show's --pane does.
	Pane string
	Text Prose
	// Question and Answer are both empty, or neither is.
	Question, Answer Prose
}

// Prose is paragraphs of plain text, with code in backquotes. It may hold control characters.
type Prose []string

// String returns the paragraphs as one.
func (p Prose) String() string { return strings.Join(p, " ") }

// Word is a value, and its place in the lesson's file.
type Word struct {
	Text string
	Pos  source.Pos
}

// IsFile reports whether a path names a lesson.
func IsFile(path string) bool {
	ext := strings.ToLower(filepath.Ext(path))
	return ext == ".md" || ext == ".markdown"
}

// Errorf returns an error at the place of one of the lesson's words.
func (l *Lesson) Errorf(at Word, format string, args ...any) error {
	message := fmt.Sprintf(format, args...)
	for _, r := range at.Text {
		if stray := source.Stray(r); stray != "" && r != '`' {
			message += "; it has " + stray
			break
		}
	}
	return source.Diagnostic{File: l.File, Pos: at.Pos, Severity: source.Error, Message: message}
}

// Mentions reports whether any of the lesson's notes has some text.
func (l *Lesson) Mentions(text string) bool {
	for _, n := range l.Notes {
		if strings.Contains(n.Text.String()+n.Question.String()+n.Answer.String(), text) {
			return true
		}
	}
	return false
}
