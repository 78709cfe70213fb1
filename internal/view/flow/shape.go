package flow

import (
	"slices"

	"github.com/ompscope/ompscope/internal/view"
)

// Form says what a [Shape] is.
type Form string

// The forms.
const (
	Caption   Form = "caption" // the function's name, or what is left out
	Node      Form = "node"
	BoxTop    Form = "top"
	BoxBottom Form = "bottom"
)

// Shape is a row of a picture, for whoever draws it with lines of their own.
type Shape struct {
	Form Form
	// Words, Change and About are those of the row's [Line].
	Words  view.Text
	Change Change
	About  view.Row
	// Depth counts the boxes around the row, with the one that it is a border of.
	Depth int
	// Leaves says that the box is the one which this step outlines.
	Leaves bool
	Edges  []Edge
}

// Edge leads from a node to another.
type Edge struct {
	// Rows is how far down it goes; it is negative for an edge that leads back.
	Rows int
	// Lane counts outwards from the column, whose own line is lane 0.
	Lane int
}

var forms = [...]Form{titleRow: Caption, nodeRow: Node, topRow: BoxTop, bottomRow: BoxBottom, moreRow: Caption}

// Shapes returns the picture's rows.
func (p *Picture) Shapes() []Shape {
	rowOf := make([]int, len(p.graph.Blocks))
	for i, r := range p.rows {
		if r.kind == nodeRow {
			rowOf[r.node] = i
		}
	}
	shapes := make([]Shape, len(p.rows))
	for i, r := range p.rows {
		line := p.Line(i)
		s := Shape{Form: forms[r.kind], Words: line.Words, Change: line.Change, About: line.About,
			Depth: p.depth(r.region)}
		s.Leaves = r.kind == topRow && p.graph.Regions[r.region].LeftFor != ""
		if r.kind == nodeRow && p.fallsTo(r.node+1) {
			s.Edges = append(s.Edges, Edge{rowOf[r.node+1] - i, 0})
		}
		for lane := 0; r.kind == nodeRow && lane < len(p.lanes); lane++ {
			if b := p.lanes[lane][r.node]; b != nil && slices.Contains(b.from, r.node) {
				s.Edges = append(s.Edges, Edge{rowOf[b.to] - i, lane + 1})
			}
		}
		shapes[i] = s
	}
	return shapes
}
