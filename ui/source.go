package ui

import (
	"slices"
	"strings"

	"github.com/ompscope/ompscope/source"
	"github.com/ompscope/ompscope/ui/internal/paint"
	"github.com/ompscope/ompscope/ui/internal/syntax"
)

// sourceContent is the Fortran source or the MLIR.
type sourceContent struct {
	x  *explorer
	id paneID
}

func (c sourceContent) file() *source.File {
	if c.id == fortranPane {
		return c.x.s.Fortran
	}
	return c.x.s.Run.File
}

// current returns the line that the step works on, or 0.
func (c sourceContent) current() int {
	s, step := c.x.s, c.x.current()
	if c.id == fortranPane {
		return s.FortranLine(step.Op)
	}
	return s.StepLine(step)
}

func (c sourceContent) len() int {
	f := c.file()
	switch {
	case f == nil:
		return 0
	case strings.HasSuffix(f.Text, "\n"):
		return f.NumLines() - 1
	}
	return f.NumLines()
}

func (c sourceContent) text(i int) string { return c.file().Line(i + 1) }

func (c sourceContent) row(i, limit int) row {
	x, line, language := c.x, i+1, syntax.MLIR
	r := row{gutter: lineNumber(line, c.len()).Add(paint.Plain, " ")}
	if line == c.current() {
		r.gutter = paint.Text(paint.Accent, lineNumber(line, c.len()).String()+"▶").Bolded()
		r.paper, r.whole = paint.Relocated, c.id == fortranPane
	}
	if c.id == fortranPane {
		language, r.linked = syntax.Fortran, x.sel.pinned && line == x.sel.fortran
	} else {
		r.linked = x.sel.pinned && slices.Contains(x.sel.mlirLines(x.s), line)
	}
	text := strings.ReplaceAll(c.text(i), "\t", "    ")
	if body := strings.TrimLeft(text, " "); c.id == mlirPane && !x.zoomed {
		text = text[(len(text)-len(body)+1)/2:] // the pane is narrow, and MLIR is deep
	}
	r.line = x.code.Line(language, text, limit)
	return r
}

func (c sourceContent) pick(i int) {
	x := c.x
	x.sel = selection{pinned: true, from: c.id, fortran: i + 1}
	if c.id == mlirPane {
		x.sel.mlir, x.sel.fortran = i+1, x.s.FortranLine(x.s.OpAt(i+1))
	}
	x.link()
}

func (c sourceContent) open(int) { c.x.runToLine() }

func (c sourceContent) captions(int) (top, bottom paint.Line) { return nil, nil }
