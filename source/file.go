// Package source holds what every reader and every message shares: the text of
// an input, places in it, diagnostics about those places, and the limits on input.
//
// There are two kinds of place. A [Pos] is an offset into a [File] that is in
// memory, such as the MLIR. A [Position] names a line of a file that need not
// exist here, such as the Fortran that the MLIR was made from.
package source

import (
	"sort"
	"strings"
	"sync"
)

// Pos is a byte offset into a [File]'s text.
type Pos int32

// File is the text of an input: UTF-8, with no byte-order mark.
type File struct {
	Name string
	Text string

	// A part made by Split keeps the text before it, so that positions hold.
	start      Pos
	linesAbove int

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

// Start returns where a reader begins, and the number of that line. It is the
// top of the text, unless the file is a part made by [File.Split].
func (f *File) Start() (pos Pos, line int) { return f.start, f.linesAbove + 1 }

// Split cuts a file at each marker, and drops the rest of the marker's line.
// Positions and line numbers in a part are those of the whole file.
func (f *File) Split(marker string) []*File {
	var parts []*File
	start, lines := int(f.start), f.linesAbove
	for {
		end := indexFrom(f.Text, start, marker)
		parts = append(parts, &File{Name: f.Name, Text: f.Text[:end], start: Pos(start), linesAbove: lines})
		if end == len(f.Text) {
			return parts
		}
		next := indexFrom(f.Text, end, "\n")
		lines += strings.Count(f.Text[start:next], "\n")
		start = next
	}
}

// indexFrom returns the first offset of want from a place on, or the text's end.
func indexFrom(text string, from int, want string) int {
	if n := strings.Index(text[from:], want); n >= 0 {
		return from + n
	}
	return len(text)
}
