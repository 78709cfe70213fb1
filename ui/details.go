package ui

import (
	"fmt"
	"path"
	"strings"

	"github.com/ompscope/ompscope/debuginfo"
	"github.com/ompscope/ompscope/internal/view"
	"github.com/ompscope/ompscope/internal/view/walk"
	"github.com/ompscope/ompscope/mlir"
	"github.com/ompscope/ompscope/model"
	"github.com/ompscope/ompscope/omprt"
	"github.com/ompscope/ompscope/ui/internal/paint"
	"github.com/ompscope/ompscope/ui/internal/syntax"
)

// detailsContent says what the selected line is: where it belongs, where it
// came from and, for a runtime call, what it means.
type detailsContent struct {
	x *explorer
	// rows hold for as long as about is the same.
	about detailsKey
	rows  []detail
}

type detailsKey struct {
	session  *walk.Walk
	position walk.Position
	sel      selection
	width    int
}

// detail is a row of the details, and what Enter does on it, which may be nil.
type detail struct {
	line paint.Line
	do   func()
}

func (c *detailsContent) len() int {
	x := c.x
	if key := (detailsKey{x.s, x.s.Position, x.sel, x.panes[detailsPane].box.W}); key != c.about {
		if key.sel != c.about.sel || key.position != c.about.position {
			x.panes[detailsPane].Top, x.panes[detailsPane].Cursor = 0, 0
		}
		c.about, c.rows = key, nil
		c.describe()
	}
	return len(c.rows)
}

func (c *detailsContent) row(i, _ int) row { return row{line: c.rows[i].line} }

func (c *detailsContent) text(i int) string { return c.rows[i].line.String() }

func (c *detailsContent) pick(int) {}

func (c *detailsContent) open(i int) {
	if do := c.rows[i].do; do != nil {
		do()
	}
}

func (c *detailsContent) captions(int) (top, bottom paint.Line) {
	if p := &c.x.panes[detailsPane]; p.End() < p.Len() {
		bottom = paint.Textf(paint.Faint, "↓ %d more", p.Len()-p.End())
	}
	return nil, bottom
}

// add adds a paragraph, whose later lines hang by some cells.
func (c *detailsContent) add(line paint.Line, hang int, do func()) {
	for _, part := range line.Wrap(max(c.about.width-4, 20), hang) {
		c.rows = append(c.rows, detail{part, do})
	}
}

const labelWidth = 8

func (c *detailsContent) field(label string, value paint.Line, do func()) {
	c.add(paint.Textf(paint.Faint, "%-*s", labelWidth, label).Join(value), labelWidth, do)
}

// visiting returns what goes to an entity's line, or nil if it has none.
func visiting(x *explorer, e model.Entity) func() {
	if line := x.s.LineOfEntity(e); line >= 0 {
		return func() { x.visit(line) }
	}
	return nil
}

func (c *detailsContent) symbol(fn *model.Func, room int) paint.Line {
	return paint.Text(paint.Symbol, shortName(brief(c.x.s.Name(fn)), max(room, 16)))
}

func (c *detailsContent) describe() {
	x, s, e := c.x, c.x.s, c.x.sel.entity
	if x.sel.inSource() {
		c.describeSource()
		return
	}
	if x.sel.scope != nil {
		e = x.sel.scope
	}
	switch born := s.NextEdit(e, -1, 1); {
	case e == nil || e == model.Entity(s.Run.Module):
		c.add(paint.Text(paint.Faint, "Select a line with ↑ ↓ or the mouse to see what it is, and where it came from."), 0, nil)
		return
	case s.LineOfEntity(e) < 0 && born > s.Position.Step:
		c.add(prose(fmt.Sprintf("The selected line is not made until step %d, %s. r runs there.", born, s.Steps[born].Title)), 0, x.runToLine)
		return
	case s.LineOfEntity(e) < 0:
		c.add(prose("The selected line is not in the module at this step. C goes back to its last edit."), 0, nil)
		return
	}
	for _, f := range s.FindingsOn(e) {
		c.add(findingLine(f), 2, nil)
	}
	switch e := e.(type) {
	case *model.Instr:
		c.describeInstr(e)
	case *model.Block:
		c.field("in", c.symbol(e.Func(), c.about.width-labelWidth-4), visiting(x, e.Func()))
	case *model.Func:
		c.describeFunc(e)
	case *model.Global:
		if meaning := omprt.DecodeGlobal(e); meaning != "" {
			c.field("means", paint.Text(paint.Good, brief(meaning)), nil)
		}
	case *model.MDNode:
		if subprogram := e.Subprogram(); subprogram != nil || e.Kind() == model.DILocation {
			c.describeScope(e)
		}
	}
	c.describeOrigin(e)
}

func (c *detailsContent) describeInstr(in *model.Instr) {
	x, s := c.x, c.x.s
	call := omprt.Decode(in)
	if call != nil {
		c.describeCall(in, call)
	}
	block := paint.Text(paint.Faint, ", block ").Add(paint.Label, strings.TrimPrefix(s.Name(in.Block()), "%"))
	c.field("in", c.symbol(in.Func(), c.about.width-labelWidth-4-block.Width()).Join(block), visiting(x, in.Func()))
	if in.Loc() != nil {
		c.describeScope(in.Loc())
	} else if in.Func().Subprogram() != nil {
		c.field("scope", paint.Text(paint.Caution, "no !dbg").Add(paint.Faint, "; its function's subprogram is ").Add(paint.Keyword, brief(view.ScopeName(in.Func().Subprogram()))), nil)
	}
	if name := debuginfo.VariableName(in); name != "" {
		c.field("is", paint.Text(paint.Plain, "the variable ").Add(paint.Local, name), nil)
	}
	if in.Op() == model.OpAlloca {
		c.describePlacement(in)
	}
}

// describeScope describes a scope, or a location by its scope.
func (c *detailsContent) describeScope(node *model.MDNode) {
	scope := node
	if node.Kind() == model.DILocation {
		scope = view.HomeScope(node)
	}
	subprogram := scope.Subprogram()
	line := paint.Text(paint.Plain, "subprogram ").Add(paint.Keyword, shortName(view.ScopeName(subprogram), maxName))
	if scope != subprogram {
		line = line.Add(paint.Faint, " > ").Add(paint.Keyword, view.ScopeName(scope))
	}
	if scope != node {
		line = line.Addf(paint.Faint, ", at %d:%d", node.Int("line"), node.Int("column"))
	}
	if subprogram != nil {
		c.field("scope", line, visiting(c.x, subprogram))
	}
}

func (c *detailsContent) describeFunc(fn *model.Func) {
	if info := omprt.Lookup(omprt.Func(fn.Name())); info != nil {
		c.add(paint.Text(paint.Symbol, fn.Name()).Bolded().Add(paint.Plain, "  "+info.Summary), 2, nil)
		var names []string
		for _, p := range info.Params {
			names = append(names, p.Name)
		}
		c.field("takes", paint.Text(paint.Plain, strings.Join(names, ", ")), nil)
	}
	if fn.Entry() == nil {
		return
	}
	if launch := c.x.s.LaunchOf(fn.Name()); launch != nil {
		c.describeMaps(launch.Maps, fn.Name())
	} else {
		c.describeCaptures(omprt.Captures(fn))
	}
	if subprogram := fn.Subprogram(); subprogram != nil {
		c.describeScope(subprogram)
	}
}

// describeOrigin names the source line, the op and the step that an entity came from.
func (c *detailsContent) describeOrigin(e model.Entity) {
	x, s, op := c.x, c.x.s, walk.Origin(e)
	if line := s.FortranLine(op); line > 0 {
		c.field("source", c.sourceLine(line), nil)
	} else if s.LineOf(op) > 0 && op.Loc.Find(mlir.LocFile) != nil {
		at := op.Loc.Find(mlir.LocFile)
		c.field("source", paint.Textf(paint.Plain, "%s:%d:%d", path.Base(at.Name), at.Line, at.Col), nil)
	}
	if born := s.NextEdit(e, -1, 1); born >= 0 {
		made := paint.Textf(paint.Plain, "by step %d, %s", born, s.Steps[born].Title)
		if line := s.LineOf(op); line > 0 {
			made = made.Addf(paint.Faint, " (MLIR line %d)", line)
		}
		c.field("made", made, x.runToLine)
	}
	if step := s.MovedAt(e); step != nil {
		c.field("moved", paint.Textf(paint.Moved, "by step %d, %s", step.Index, step.Title), func() { x.jump(step.Index, nil) })
	}
}

func (c *detailsContent) sourceLine(line int) paint.Line {
	text := strings.TrimSpace(c.x.s.Fortran.Line(line))
	return paint.Textf(paint.Faint, "line %d: ", line).Join(c.x.code.Line(syntax.Fortran, text, 200))
}

// describeSource says what the selected line of source has become so far.
func (c *detailsContent) describeSource() {
	x, s := c.x, c.x.s
	lines := x.sel.mlirLines(s)
	if x.sel.fortran > 0 {
		c.field("source", c.sourceLine(x.sel.fortran), nil)
	}
	now := 0
	for _, e := range s.Made(lines...) {
		if in, ok := e.(*model.Instr); ok && in.Func() != nil {
			now++
		}
	}
	switch step := s.StepOf(lines...); {
	case len(lines) == 0 || s.OpAt(lines[0]) == nil:
		c.add(paint.Text(paint.Faint, "This line has no op."), 0, nil)
		return
	case step > s.Position.Step:
		c.field("step", paint.Textf(paint.Plain, "%d, %s, is still to come; r runs there", step, s.Steps[step].Title), x.runToLine)
	case step >= 0:
		c.field("step", paint.Textf(paint.Plain, "%d, %s, translated it", step, s.Steps[step].Title), x.runToLine)
	}
	c.field("makes", paint.Textf(paint.Plain, "%s, and %s so far", counted(len(lines), "op"), counted(now, "instruction")), nil)
	for _, line := range lines {
		if op := s.OpAt(line); op.Name == "omp.target" && s.KernelOf(op) != nil {
			kernel := s.KernelOf(op).Name()
			c.describeMaps(s.LaunchOf(kernel).Maps, kernel)
		}
	}
}
