package ui

import (
	"strconv"
	"strings"

	"github.com/ompscope/ompscope/internal/view/walk"
	"github.com/ompscope/ompscope/model"
	"github.com/ompscope/ompscope/omprt"
	"github.com/ompscope/ompscope/ui/internal/paint"
)

// This file is the part of the details pane that is about the OpenMP runtime.

// table adds rows whose cells line up. The last column wraps.
func (c *detailsContent) table(cells [][]paint.Line, do []func()) {
	var widths []int
	for _, row := range cells {
		for i, cell := range row[:len(row)-1] {
			if i == len(widths) {
				widths = append(widths, 0)
			}
			widths[i] = max(widths[i], cell.Width())
		}
	}
	for r, row := range cells {
		line := paint.Text(paint.Plain, "  ")
		for i, cell := range row[:len(row)-1] {
			line = line.Join(cell).Add(paint.Plain, strings.Repeat(" ", widths[i]-cell.Width()+2))
		}
		c.add(line.Join(row[len(row)-1]), min(line.Width(), c.about.width/2), do[r])
	}
}

// operand returns a value as the module prints it, and what goes to its definition.
func (c *detailsContent) operand(v model.Value) (paint.Line, func()) {
	e, _ := v.(model.Entity)
	text := shortName(c.x.s.Name(v), max(c.about.width/3, 16))
	ink := paint.Number
	if _, ok := v.(model.Symbol); ok {
		ink = paint.Symbol
	} else if e != nil {
		ink = paint.Local
	}
	return paint.Text(ink, text), visiting(c.x, e)
}

func (c *detailsContent) describeCall(in *model.Instr, call *omprt.Decoded) {
	c.add(paint.Text(paint.Symbol, string(call.Name)).Bolded().Add(paint.Plain, "  "+call.Summary), 2, nil)
	if len(call.Maps) > 0 {
		c.describeMaps(walk.MapRows(call.Maps), call.Kernel)
		c.add(paint.Text(paint.Plain, "Arguments").Bolded(), 0, nil)
	}
	var cells [][]paint.Line
	var do []func()
	for _, arg := range call.Args {
		value, visit := c.operand(arg.Value)
		if arg.Meaning != "" {
			value = value.Add(paint.Good, "  "+brief(arg.Meaning))
		}
		cells, do = append(cells, []paint.Line{paint.Text(paint.Faint, arg.Name), value}), append(do, visit)
	}
	c.table(cells, do)
	c.describeCaptures(call.Captures)
	if launch := c.x.s.LaunchOf(in.Func().Name()); launch != nil && call.Name == "__kmpc_target_init" {
		c.describeMaps(launch.Maps, launch.Kernel)
	}
}

func (c *detailsContent) describeCaptures(captures []omprt.Capture) {
	if len(captures) == 0 {
		return
	}
	c.add(paint.Text(paint.Plain, "Captures").Bolded(), 0, nil)
	var cells [][]paint.Line
	var do []func()
	for _, capture := range captures {
		name, how := paint.Text(paint.Good, capture.Name).Bolded(), "by value"
		if capture.Name == "" {
			name = paint.Text(paint.Faint, "unnamed")
		}
		if capture.ByReference {
			how = "by reference"
		}
		value, visit := c.operand(capture.Value)
		cells, do = append(cells, []paint.Line{name, paint.Text(paint.Plain, how), value}), append(do, visit)
	}
	c.table(cells, do)
}

// describeMaps adds a map table. If it is a kernel's, each entry names its
// parameter, and leads to the other pass.
func (c *detailsContent) describeMaps(rows []walk.MapRow, kernel string) {
	x := c.x
	if len(rows) == 0 {
		c.add(paint.Text(paint.Faint, "It maps nothing."), 0, nil)
		return
	}
	faint := func(text string) paint.Line { return paint.Text(paint.Faint, text) }
	cells := [][]paint.Line{{paint.Text(paint.Plain, "Map").Bolded(), faint("direction"), faint("size"), faint("passed"), nil}}
	do := []func(){nil}
	for _, r := range rows {
		var param paint.Line
		var cross func()
		if kernel != "" && r.Param >= 0 {
			cells[0][4], param = faint("argument"), paint.Text(paint.Local, "#"+strconv.Itoa(r.Param))
			if p := x.s.KernelParam(x.s.Run.Module.Func(kernel), r); p != nil {
				param = paint.Text(paint.Local, x.s.Name(p))
			}
			cross = func() { x.crossTo(kernel, r) }
		}
		cells, do = append(cells, []paint.Line{
			paint.Text(paint.Good, shortName(r.Variable, 20)).Bolded(), paint.Text(paint.Directive, r.Direction),
			paint.Text(paint.Number, r.Size), paint.Text(paint.Plain, r.Passed), param,
		}), append(do, cross)
	}
	c.table(cells, do)
}

// crossTo follows a map entry to the other pass: from the launch to the kernel's
// parameter, or back. With one pass only, it goes to the parameter there.
func (x *explorer) crossTo(kernel string, entry walk.MapRow) {
	show := func() {
		if launch := x.s.LaunchOf(kernel); x.s.HasOtherPass && launch != nil && launch.Call != nil {
			x.showLine(x.s.LineOfEntity(launch.Call))
			x.say("The host maps %s at this launch.", entry.Variable)
		} else if p := x.s.KernelParam(x.s.Run.Module.Func(kernel), entry); p != nil {
			x.showLine(x.s.LineOfEntity(p))
			x.sel.param = p
			x.say("%s arrives in the kernel as %s.", entry.Variable, x.s.Name(p))
		}
	}
	if x.s.HasOtherPass {
		x.switchPass(func(o *walk.Index) int { return o.LaunchStep(kernel) }, show)
	} else {
		show()
	}
}
