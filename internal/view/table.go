package view

import (
	"strings"
	"unicode/utf8"
)

// Columns holds the width of each column but the last, by [Row.Table].
type Columns map[int][]int

// Measure returns the columns that some rows need. A first cell counts with its indentation.
func Measure(rows []Row, name Namer, width func(Text) int) Columns {
	columns := Columns{}
	for _, r := range rows {
		if len(r.cells) < 2 {
			continue
		}
		cells, widths := r.Cells(name), columns[r.Table]
		for i, cell := range cells[:len(cells)-1] {
			if i == 0 {
				cell = Say(Guide, r.Indent("  ")).Join(cell)
			}
			if i == len(widths) {
				widths = append(widths, 0)
			}
			widths[i] = max(widths[i], width(cell))
		}
		columns[r.Table] = widths
	}
	return columns
}

// Align returns a row as one text, with its cells in their columns, and the width
// of all that stands ahead of the last cell.
func (c Columns) Align(r Row, name Namer, width func(Text) int) (line Text, lead int) {
	const gap = 2
	line = Say(Guide, r.Indent("  "))
	cells := r.Cells(name)
	for i, cell := range cells {
		line = line.Join(cell)
		if i < len(cells)-1 {
			lead += c[r.Table][i] + gap
			line = line.Add(Plain, strings.Repeat(" ", max(lead-width(line), 1)))
		}
	}
	return line, lead
}

// Lines returns rows as lines, with their cells in columns.
func Lines(rows []Row, name Namer) []Text {
	width := func(t Text) int { return utf8.RuneCountInString(t.String()) }
	columns := Measure(rows, name, width)
	lines := make([]Text, len(rows))
	for i, r := range rows {
		lines[i], _ = columns.Align(r, name, width)
	}
	return lines
}
