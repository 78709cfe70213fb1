package ui

import (
	"slices"
	"strconv"
	"strings"

	"github.com/ompscope/ompscope/model"
	"github.com/ompscope/ompscope/ui/internal/paint"
)

// stepsContent is the tree of steps.
type stepsContent struct {
	x    *explorer
	rows []*model.Step
	// unfolded holds the steps whose finer steps the user has unfolded.
	unfolded []int
}

// follow unfolds the tree down to the current step, and puts the cursor there.
func (c *stepsContent) follow() {
	open := slices.Clone(c.unfolded)
	for step := c.x.current(); !step.Stage && step.Parent != nil; step = step.Parent {
		open = append(open, step.Parent.Index)
	}
	c.rows = c.x.s.Tree(open, c.rows)
	i, _ := slices.BinarySearchFunc(c.rows, c.x.want.Step, func(s *model.Step, index int) int { return s.Index - index })
	c.x.pane(stepsPane).Select(i)
}

func (c *stepsContent) len() int { return len(c.rows) }

func (c *stepsContent) text(i int) string { return c.rows[i].Title }

// maxIndent keeps deeply nested steps in sight.
const maxIndent = 8

func (c *stepsContent) row(i, _ int) row {
	x, step := c.x, c.rows[i]
	r := row{gutter: paint.Text(paint.Plain, " ")}
	fold, ink := "  ", paint.Plain
	if x.s.Last(step.Index) > step.Index {
		if fold = "▸ "; i+1 < len(c.rows) && c.rows[i+1].Index == step.Index+1 && !c.rows[i+1].Stage {
			fold = "▾ "
		}
	}
	switch {
	case step.Index == x.want.Step:
		r.gutter, r.paper, ink = paint.Text(paint.Accent, "●"), paint.Relocated, paint.Accent
	case step.Index == x.mark:
		r.gutter = paint.Text(paint.Caution, "◆")
	case step.Index > x.want.Step:
		ink = paint.Faint
	}
	title := paint.Text(ink, step.Title)
	if step.Stage {
		title = title.Bolded()
	}
	r.line = paint.Text(paint.Faint, strings.Repeat(" ", min(step.Depth, maxIndent))+fold).Join(title)
	if found := x.s.FindingsAt(step.Index); len(found) > 0 {
		r.line = r.line.Add(paint.Plain, " ").Join(severitySign(found[0].Severity))
	}
	if line := x.s.SourceLine(step.Op); line > 0 {
		r.tag = paint.Text(paint.Faint, ":"+strconv.Itoa(line))
	}
	return r
}

func (c *stepsContent) pick(i int) {
	if step := c.rows[i].Index; step != c.x.want.Step {
		c.x.goTo(step)
	}
}

func (c *stepsContent) open(i int) {
	step := c.rows[i].Index
	if at := slices.Index(c.unfolded, step); at >= 0 {
		c.unfolded = slices.Delete(c.unfolded, at, at+1)
	} else {
		c.unfolded = append(c.unfolded, step)
	}
	c.follow()
}

func (c *stepsContent) captions(int) (top, bottom paint.Line) {
	return paint.Textf(paint.Faint, "%d of %d", c.x.want.Step, len(c.x.s.Steps)-1), nil
}
