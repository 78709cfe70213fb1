package view

import (
	"fmt"
	"slices"
	"strings"

	"github.com/ompscope/ompscope/mlir"
	"github.com/ompscope/ompscope/model"
)

// Kind says what a row shows.
type Kind uint8

// The kinds of row.
const (
	Remark   Kind = iota // words
	Frame                // a frame of the alloca stack
	Place                // a block
	Owner                // a function, over its allocas
	Alloca               // an alloca
	Captured             // a value that an outlined region takes from outside
	Queued               // a region that waits to be outlined
	Function             // a function, with its subprogram if it has one
	Scope                // a scope that instructions are in
	Location             // the location that code is emitted under
)

// Row is one line of a pane.
type Row struct {
	Kind Kind
	// Current marks the row that the step is about, and Wrong one that shows a fault.
	Current, Wrong bool
	// tree says that the row hangs in a tree. Bit d of later is then set if the
	// branch at depth d goes on below it.
	tree  bool
	later uint32
	Depth int
	// Entity and Op are what the row is about. Either may be nil.
	Entity model.Entity
	Op     *mlir.Op
	// Link, if it is not nil, is where the row leads in place of its entity.
	Link *Link
	// Table is the same for rows whose cells line up.
	Table int
	// Since is the step from which the row holds.
	Since int

	// A pane may have many thousand allocas, so a row of those is worded only when
	// it is read, from its entity or op and from n. Any other has its cells.
	cells []Text
	n     int
}

// Link is somewhere that a row leads.
type Link struct {
	To   Destination
	Step int
	// Kernel and Entry name a map entry.
	Kernel string
	Entry  MapRow
}

// Destination is a kind of [Link].
type Destination uint8

// The destinations.
const (
	ToStep      Destination = iota // Step
	ToHistory                      // the history of the selected line
	ToOtherPass                    // the other end of Entry
)

// NewRow returns a row of words.
func NewRow(depth int, cells ...Text) Row { return Row{Depth: depth, cells: cells} }

func remark(depth int, role Role, text string) Row {
	row := NewRow(depth, Say(role, text))
	row.Wrong = role == Bad
	return row
}

// Cells returns the row's words, without its indentation.
func (r Row) Cells(name Namer) []Text {
	switch r.Kind {
	case Frame:
		return []Text{Sayf(Faint, "%d ", r.n).Join(Titled(Heading, r.Op))}
	case Queued:
		return []Text{Sayf(Faint, "%d. ", r.n).Join(Titled(Plain, r.Op))}
	case Place:
		return []Text{Say(Faint, "block ").Add(Label, BlockName(r.Entity.(*model.Block), name))}
	case Owner:
		return []Text{Say(Faint, strings.Repeat("in ", min(r.Depth, 1))).Add(Symbol, name(r.Entity.(*model.Func)))}
	case Alloca:
		return []Text{allocaText(r.Entity.(*model.Instr), name)}
	case Captured:
		return []Text{Say(Local, name(r.Entity.(model.Value))).Join(r.cells[0])}
	default:
		return r.cells
	}
}

// At returns the row as it reads at a step: one that does not hold yet is faint, and says so.
func (r Row) At(step int) Row {
	if r.Since <= step || len(r.cells) == 0 {
		return r
	}
	r.cells = slices.Clone(r.cells)
	for i, cell := range r.cells {
		r.cells[i] = Say(Faint, cell.String())
	}
	last := len(r.cells) - 1
	r.cells[last] = r.cells[last].Add(Faint, " (not yet)")
	return r
}

// maxIndent is the deepest level that is told from the ones around it.
const maxIndent = 31

// asTree hangs rows in a tree, by their depths.
func asTree(rows []Row) []Row {
	var later uint32
	for i := len(rows) - 1; i >= 0; i-- {
		own := uint32(1) << min(rows[i].Depth, maxIndent)
		rows[i].tree, rows[i].later = true, later
		later = later&(own-1) | own
	}
	return rows
}

// Indent returns what stands ahead of the row's first cell: the lines of its tree,
// or else unit for each level.
func (r Row) Indent(unit string) string {
	depth := min(r.Depth, maxIndent)
	if !r.tree {
		return strings.Repeat(unit, depth)
	}
	var b strings.Builder
	for d := 1; d <= depth; d++ {
		lines := [...]string{"  ", "│ "}
		if d == depth {
			lines = [...]string{"└ ", "├ "}
		}
		b.WriteString(lines[r.later>>d&1])
	}
	return b.String()
}

// Construct returns an op's name without "omp.".
func Construct(op *mlir.Op) string {
	if op == nil {
		return "region"
	}
	return strings.TrimPrefix(op.Name, "omp.")
}

// SourceLine returns the line that an op's location names, or 0.
func SourceLine(op *mlir.Op) int {
	if op == nil || op.Block == nil {
		return 0
	}
	if at := op.Loc.Find(mlir.LocFile); at != nil {
		return int(at.Line)
	}
	return 0
}

// Titled names a construct with its line: "parallel :8".
func Titled(role Role, op *mlir.Op) Text { return withLine(Say(role, Construct(op)), SourceLine(op)) }

func withLine(text Text, line int) Text {
	if line == 0 {
		return text
	}
	return text.Add(Faint, fmt.Sprint(" :", line))
}
