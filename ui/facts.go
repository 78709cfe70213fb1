package ui

import (
	"slices"
	"strings"

	"github.com/ompscope/ompscope/internal/view"
	"github.com/ompscope/ompscope/model"
	"github.com/ompscope/ompscope/ui/internal/paint"
)

// factsContent is the alloca stack or the !dbg scopes.
type factsContent struct {
	x  *explorer
	id paneID
}

var roleInks = [...]paint.Ink{
	view.Plain: paint.Plain, view.Faint: paint.Faint, view.Heading: paint.Plain, view.Local: paint.Local,
	view.Label: paint.Label, view.Symbol: paint.Symbol, view.Node: paint.Keyword,
	view.Good: paint.Good, view.Caution: paint.Caution, view.Bad: paint.Bad,
}

func (c factsContent) rows() []view.Row {
	if c.id == allocasPane {
		return c.x.s.Allocas
	}
	return c.x.s.Scopes
}

func (c factsContent) len() int { return len(c.rows()) }

func (c factsContent) text(i int) string {
	r := c.rows()[i]
	text := strings.Repeat("  ", r.Depth)
	for _, span := range r.Spans(c.x.s.Name) {
		text += span.Text
	}
	return text
}

func (c factsContent) row(i, _ int) row {
	r := c.rows()[i]
	line := paint.Text(paint.Plain, strings.Repeat(" ", r.Depth))
	for _, span := range r.Spans(c.x.s.Name) {
		if p := &c.x.panes[c.id]; (span.Role == view.Symbol || span.Role == view.Node) && p.Left == 0 {
			span.Text = shortName(span.Text, p.box.W-3-line.Width())
		}
		line = append(line, paint.Span{Text: span.Text, Style: paint.Style{Ink: roleInks[span.Role], Bold: span.Role == view.Heading || r.Current}})
	}
	return row{line: line, linked: c.linked(r)}
}

// linked reports whether a row is a counterpart of the selection: an alloca that
// it is or uses, or its scope.
func (c factsContent) linked(r view.Row) bool {
	x := c.x
	if !x.sel.pinned {
		return false
	}
	in, _ := x.sel.entity.(*model.Instr)
	switch r.Kind {
	case view.Alloca, view.Capture:
		for i := 0; in != nil && i < in.NumOperands(); i++ {
			if used, ok := in.Operand(i).(model.Entity); ok && used == r.Entity {
				return true
			}
		}
		return x.covers(r.Entity)
	case view.Frame, view.Queued:
		return x.sel.inSource() && slices.Contains(x.sel.mlirLines(x.s), x.s.LineOf(r.Op))
	case view.Scope:
		return r.Entity == x.sel.entity || r.Entity == model.Entity(x.sel.scope) || in != nil && r.Entity == model.Entity(view.HomeScope(in.Loc()))
	case view.Function:
		return r.Entity == x.sel.entity || in != nil && in.Loc() == nil && r.Entity == model.Entity(in.Func())
	default:
		return r.Kind != view.Count && r.Entity != nil && r.Entity == x.sel.entity
	}
}

func (c factsContent) pick(i int) {
	x, r := c.x, c.rows()[i]
	switch line := x.s.LineOfEntity(r.Entity); {
	case r.Kind == view.Scope:
		x.sel = selection{pinned: true, scope: r.Entity.(*model.MDNode)}
		x.sel.fortran = x.s.ScopeLine(x.sel.scope)
	case line >= 0:
		x.selectLine(line, true)
	default:
		return
	}
	x.sel.from = c.id
	x.link()
}

func (c factsContent) open(i int) {
	if line := c.x.s.LineOfEntity(c.rows()[i].Entity); line >= 0 {
		c.x.visit(line)
	}
}

func (c factsContent) captions(int) (top, bottom paint.Line) { return nil, nil }
