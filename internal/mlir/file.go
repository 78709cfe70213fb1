package mlir

import (
	"fmt"
	"sort"
	"strings"
	"sync"
)

// File is the text of an input: UTF-8, with no byte-order mark.
type File struct {
	Name string
	Text string

	// A part made by Split keeps the text before it, so that positions hold.
	start      Pos
	linesAbove uint32

	once   sync.Once
	starts []Pos // of each line
}

func (f *File) lineStarts() []Pos {
	f.once.Do(func() {
		f.starts = append(make([]Pos, 0, strings.Count(f.Text, "\n")+1), 0)
		for at := 0; ; {
			n := strings.IndexByte(f.Text[at:], '\n')
			if n < 0 {
				return
			}
			at += n + 1
			f.starts = append(f.starts, Pos(at))
		}
	})
	return f.starts
}

// NumLines returns the number of lines.
func (f *File) NumLines() int { return len(f.lineStarts()) }

// Position returns the line and the column of pos, both counted from 1.
func (f *File) Position(pos Pos) (line, col int) {
	starts := f.lineStarts()
	line = sort.Search(len(starts), func(i int) bool { return starts[i] > pos })
	return line, int(pos-starts[line-1]) + 1
}

// Line returns the text of line n, without its ending.
func (f *File) Line(n int) string {
	text, _, _ := strings.Cut(f.Text[f.lineStarts()[n-1]:], "\n")
	return strings.TrimSuffix(text, "\r")
}

// Severity is the weight of a diagnostic or a finding.
type Severity string

// The severities.
const (
	Error   Severity = "error"
	Warning Severity = "warning"
	Note    Severity = "note"
)

// Diagnostic is a message about a place in a file.
type Diagnostic struct {
	File     *File
	Pos      Pos
	Severity Severity
	Message  string
}

// Error returns the diagnostic as file:line:col: severity: message.
func (d Diagnostic) Error() string {
	line, col := d.File.Position(d.Pos)
	return fmt.Sprintf("%s:%d:%d: %s: %s", d.File.Name, line, col, d.Severity, d.Message)
}
