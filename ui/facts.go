package ui

import (
	"slices"
	"strings"

	"github.com/ompscope/ompscope/internal/panes"
	"github.com/ompscope/ompscope/model"
	"github.com/ompscope/ompscope/ui/internal/paint"
)

// factsContent is the alloca stack or the !dbg scopes.
type factsContent struct {
	x  *explorer
	id paneID
}

var roleInks = [...]paint.Ink{
	panes.Plain: paint.Plain, panes.Faint: paint.Faint, panes.Heading: paint.Plain, panes.Local: paint.Local,
	panes.Label: paint.Label, panes.Symbol: paint.Symbol, panes.Node: paint.Keyword,
	panes.Good: paint.Good, panes.Caution: paint.Caution, panes.Bad: paint.Bad,
}

func (c factsContent) rows() []panes.Row {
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
		if p := &c.x.panes[c.id]; (span.Role == panes.Symbol || span.Role == panes.Node) && p.Left == 0 {
			span.Text = shortName(span.Text, p.box.W-3-line.Width())
		}
		line = append(line, paint.Span{Text: span.Text, Style: paint.Style{Ink: roleInks[span.Role], Bold: span.Role == panes.Heading || r.Current}})
	}
	return row{line: line, linked: c.linked(r)}
}

// linked reports whether a row is a counterpart of the selection: an alloca that
// it is or uses, or its scope.
func (c factsContent) linked(r panes.Row) bool {
	x := c.x
	if !x.sel.pinned {
		return false
	}
	in, _ := x.sel.entity.(*model.Instr)
	switch r.Kind {
	case panes.Alloca, panes.Capture:
		for i := 0; in != nil && i < in.NumOperands(); i++ {
			if used, ok := in.Operand(i).(model.Entity); ok && used == r.Entity {
				return true
			}
		}
		return x.covers(r.Entity)
	case panes.Frame, panes.Queued:
		return x.sel.inSource() && slices.Contains(x.sel.mlirLines(x.s), x.s.LineOf(r.Op))
	case panes.Scope:
		return r.Entity == x.sel.entity || r.Entity == model.Entity(x.sel.scope) || in != nil && r.Entity == model.Entity(panes.HomeScope(in.Loc()))
	case panes.Function:
		return r.Entity == x.sel.entity || in != nil && in.Loc() == nil && r.Entity == model.Entity(in.Func())
	default:
		return r.Kind != panes.Count && r.Entity != nil && r.Entity == x.sel.entity
	}
}

func (c factsContent) pick(i int) {
	x, r := c.x, c.rows()[i]
	switch line := x.s.LineOfEntity(r.Entity); {
	case r.Kind == panes.Scope:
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
