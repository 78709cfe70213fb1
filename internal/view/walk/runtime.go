package walk

import (
	"github.com/ompscope/ompscope/internal/view"
	"github.com/ompscope/ompscope/model"
	"github.com/ompscope/ompscope/omprt"
)

// This file is the part of the details that is about the OpenMP runtime.

// operand returns a value as the module prints it, and the entity that it is, or nil.
func (d *details) operand(v model.Value) (view.Text, model.Entity) {
	e, _ := v.(model.Entity)
	role := view.Number
	if _, ok := v.(model.Symbol); ok {
		role = view.Symbol
	} else if e != nil {
		role = view.Local
	}
	return view.Say(role, d.Name(v)), e
}

func (d *details) describeCall(in *model.Instr, call *omprt.Decoded) {
	d.add(view.Say(view.Symbol, string(call.Name)).Add(view.Plain, "  "+call.Summary))
	if len(call.Maps) > 0 {
		d.describeMaps(view.MapRows(call.Maps), call.Kernel)
		d.heading("Arguments")
	}
	d.tables++
	for _, arg := range call.Args {
		value, entity := d.operand(arg.Value)
		if arg.Meaning != "" {
			value = value.Add(view.Good, "  "+arg.Meaning)
		}
		d.entry(view.Say(view.Faint, arg.Name), value).Entity = entity
	}
	if runtime, ok := omprt.NewTracer(in.Module()).Call(in); ok && runtime.Body() != nil &&
		runtime.Body().Entry() != nil {
		d.describeCaptures(runtime.Body(), false)
	}
	if launch := d.LaunchOf(in.Func().Name()); launch != nil && call.Name == "__kmpc_target_init" {
		d.describeMaps(launch.Maps, launch.Kernel)
	}
}

// describeCaptures lists what a function captures, by the values that it has
// inside, or else by those of its caller: whichever is on the screen.
func (d *details) describeCaptures(fn *model.Func, inside bool) {
	captures := d.Constructs.Captures(fn)
	if len(captures) > 0 {
		d.heading("Captures")
	}
	for _, capture := range captures {
		name, how := view.Say(view.Good, capture.Name), "by value"
		if capture.Name == "" {
			name = view.Say(view.Faint, "a temporary")
		}
		if capture.ByReference {
			how = "by reference"
		}
		value, entity := d.operand(capture.Value)
		switch {
		case inside && capture.Inner != nil:
			value, entity = d.operand(capture.Inner)
		case inside:
			value = value.Add(view.Faint, " of the caller")
		}
		d.entry(name, view.Say(view.Plain, how), value).Entity = entity
	}
}

// describeMaps adds a map table. If it is a kernel's, each entry names its
// parameter, and leads to the other pass.
func (d *details) describeMaps(rows []view.MapRow, kernel string) {
	if len(rows) == 0 {
		d.add(view.Say(view.Faint, "It maps nothing."))
		return
	}
	faint := func(text string) view.Text { return view.Say(view.Faint, text) }
	var last view.Text
	if kernel != "" {
		last = faint("argument")
	}
	d.tables++
	d.entry(view.Say(view.Heading, "Map"), faint("direction"), faint("size"), faint("passed"), last)
	for _, r := range rows {
		var argument view.Text
		var link *view.Link
		if kernel != "" && r.Param >= 0 {
			argument, link = view.Sayf(view.Local, "#%d", r.Param), &view.Link{To: view.ToOtherPass, Kernel: kernel,
				Entry: r}
			if p := d.KernelParam(kernel, r); p != nil && p.Func().Live() {
				argument = view.Say(view.Local, d.Name(p))
			}
		}
		d.entry(view.Say(view.Good, r.Variable), view.Say(view.Directive, r.Direction), view.Say(view.Number, r.Size),
			view.Say(view.Plain, r.Passed), argument).Link = link
	}
}
