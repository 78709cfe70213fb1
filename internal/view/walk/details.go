package walk

import (
	"fmt"
	"path"
	"strings"

	"github.com/ompscope/ompscope/debuginfo"
	"github.com/ompscope/ompscope/internal/blame"
	"github.com/ompscope/ompscope/internal/view"
	"github.com/ompscope/ompscope/mlir"
	"github.com/ompscope/ompscope/model"
	"github.com/ompscope/ompscope/omprt"
	"github.com/ompscope/ompscope/source"
	"github.com/ompscope/ompscope/verify"
)

// details collects the rows of the details pane.
type details struct {
	*Walk
	rows   []view.Row
	tables int
}

// Details says what is selected: where it belongs, where it came from and, for a
// runtime call, what it means. At verify, with nothing chosen, it says what was checked.
func (w *Walk) Details(s Selection) []view.Row {
	d := &details{Walk: w}
	switch {
	case s.InSource():
		d.describeSource(s)
	case !s.Pinned && w.Step().Kind == model.StepVerify && !w.Run.Options.NoVerify && w.Severities[source.Error] == 0:
		d.describeChecks()
	case s.Of == Scope:
		d.describe(s.Scope)
	default:
		d.describe(s.Entity)
	}
	return d.rows
}

// add adds a row, and returns it for its entity or link to be set.
func (d *details) add(cells ...view.Text) *view.Row {
	d.rows = append(d.rows, view.NewRow(0, cells...))
	return &d.rows[len(d.rows)-1]
}

func (d *details) field(label string, value view.Text) *view.Row {
	return d.add(view.Say(view.Faint, label), value)
}

// entry adds a row to the table that was started last.
func (d *details) entry(cells ...view.Text) *view.Row {
	row := d.add(cells...)
	row.Depth, row.Table = 1, d.tables
	return row
}

func (d *details) heading(text string) {
	d.tables++
	d.add(view.Say(view.Heading, text))
}

func (d *details) symbol(fn *model.Func) view.Text { return view.Say(view.Symbol, d.Name(fn)) }

func toStep(step int) *view.Link { return &view.Link{To: view.ToStep, Step: step} }

func (d *details) describe(e model.Entity) {
	switch born := d.NextEdit(e, -1, 1); {
	case e == nil:
		d.add(view.Say(view.Faint, "Select a line of the module to see what it is, and where it came from."))
		return
	case e == model.Entity(d.Run.Module):
		d.add(view.Prose("This is the module's header. MLIR names every module that it translates " +
			"`LLVMDialectModule`, after the dialect that it came from; the name means nothing to the program."))
		return
	case d.LineOfEntity(e) < 0 && born > d.Position.Step:
		text := view.Sayf(view.Plain, "The selected line is not made until step %d, %s.", born, d.Steps[born].Title)
		d.add(text).Link = toStep(born)
		return
	case d.LineOfEntity(e) < 0:
		d.add(view.Say(view.Plain, "The selected line is not in the module at this step."))
		return
	}
	for _, f := range d.FindingsOn(e) {
		d.add(f.Words())
	}
	switch e := e.(type) {
	case *model.Instr:
		d.describeInstr(e)
	case *model.Block:
		d.field("in", d.symbol(e.Func())).Entity = e.Func()
	case *model.Func:
		d.describeFunc(e)
	case *model.Global:
		if meaning := omprt.DecodeGlobal(e); meaning != "" {
			d.field("means", view.Say(view.Good, meaning))
		}
	case *model.MDNode:
		d.describeScope(e)
	}
	d.describeOrigin(e)
}

func (d *details) describeInstr(in *model.Instr) {
	if call := omprt.Decode(in); call != nil {
		d.describeCall(in, call)
	}
	block := view.Say(view.Faint, ", block ").Add(view.Label, view.BlockName(in.Block(), d.Name))
	d.field("in", d.symbol(in.Func()).Join(block)).Entity = in.Func()
	own := in.Func().Subprogram()
	if in.Loc() != nil {
		d.describeScope(in.Loc())
	} else if own != nil {
		d.field("scope", view.Say(view.Plain, "no !dbg").Add(view.Faint, "; its function's subprogram is ").
			Join(view.ScopeName(view.Node, own)))
	}
	if name := debuginfo.VariableName(in); name != "" {
		d.field("is", view.Say(view.Plain, "the variable ").Add(view.Local, name))
	}
	if in.Op() == model.OpAlloca {
		d.describePlacement(in)
	}
}

// quickHistory is the size of module, in lines, up to which a history can be
// traced between two keys.
const quickHistory = 5000

// describePlacement says why an alloca is where it is.
func (d *details) describePlacement(alloca *model.Instr) {
	history := &view.Link{To: view.ToHistory}
	if d.Run.Source != nil && d.NextEdit(alloca, -1, 1) == d.Position.Step {
		d.placed[alloca] = blame.Creation(d.Run, d.Listing, alloca)
	}
	if why, known := d.placed[alloca]; known {
		d.field("why", view.Prose(why)).Link = history
	} else if d.Listing.Len() > quickHistory {
		d.field("why", view.Say(view.Faint, "its history tells why it is here")).Link = history
	} else if events := blame.Of(d.Run, alloca).Events; len(events) > 0 {
		d.field("why", view.Prose(events[0].Text)).Link = history
	}
}

// describeScope describes a scope, or a location by its scope. It passes over any other node.
func (d *details) describeScope(node *model.MDNode) {
	scope := node
	if node.Kind() == model.DILocation {
		scope = view.HomeScope(node)
	}
	subprogram := scope.Subprogram()
	if subprogram == nil {
		return
	}
	text := view.Say(view.Plain, "subprogram ").Join(view.ScopeName(view.Node, subprogram))
	if scope != subprogram {
		text = text.Add(view.Faint, " > ").Join(view.ScopeName(view.Node, scope))
	}
	if scope != node {
		text = text.Add(view.Faint, ", at "+view.LineAndColumn(node))
	}
	d.field("scope", text).Entity = subprogram
}

func (d *details) describeFunc(fn *model.Func) {
	if info := omprt.Lookup(omprt.Func(fn.Name())); info != nil {
		d.add(view.Say(view.Symbol, fn.Name()).Add(view.Plain, "  "+info.Summary))
		var names []string
		for _, p := range info.Params {
			names = append(names, p.Name)
		}
		d.field("takes", view.Say(view.Plain, strings.Join(names, ", ")))
	}
	if fn.Entry() == nil {
		return
	}
	if launch := d.LaunchOf(fn.Name()); launch != nil {
		d.describeMaps(launch.Maps, fn.Name())
	} else {
		d.describeCaptures(fn, true)
	}
	if subprogram := fn.Subprogram(); subprogram != nil {
		d.describeScope(subprogram)
	}
}

// describeOrigin names the source line, the op and the step that an entity came from.
func (d *details) describeOrigin(e model.Entity) {
	op := Origin(e)
	if line := d.FortranLine(op); line > 0 {
		d.field("source", d.fortranText(line))
	} else if d.LineOf(op) > 0 && op.Loc.Find(mlir.LocFile) != nil {
		at := op.Loc.Find(mlir.LocFile)
		d.field("source", view.Sayf(view.Plain, "%s:%d:%d", path.Base(at.Name), at.Line, at.Col))
	}
	if born := d.NextEdit(e, -1, 1); born >= 0 {
		made := view.Sayf(view.Plain, "by step %d, %s", born, d.Steps[born].Title)
		if line := d.LineOf(op); line > 0 {
			made = made.Addf(view.Faint, " (MLIR line %d)", line)
		}
		d.field("made", made).Link = toStep(born)
	}
	if step := d.MovedAt(e); step != nil {
		d.field("moved", view.Sayf(view.Moved, "by step %d, %s", step.Index, step.Title)).Link = toStep(step.Index)
	}
}

func (d *details) fortranText(line int) view.Text {
	return view.Sayf(view.Faint, "line %d: ", line).Add(view.Fortran, strings.TrimSpace(d.Fortran.Line(line)))
}

// describeSource says what the selected line of source has become so far.
func (d *details) describeSource(s Selection) {
	lines := d.LinesOf(s)
	if s.Fortran > 0 {
		d.field("source", d.fortranText(s.Fortran))
	}
	now := 0
	for _, e := range d.Made(lines...) {
		if in, ok := e.(*model.Instr); ok && in.Func() != nil {
			now++
		}
	}
	switch step := d.StepOf(lines...); {
	case len(lines) == 0 || d.OpAt(lines[0]) == nil:
		d.add(view.Say(view.Faint, "This line has no op."))
		return
	case step > d.Position.Step:
		text := view.Sayf(view.Plain, "%d, %s, is still to come", step, d.Steps[step].Title)
		d.field("step", text).Link = toStep(step)
	case step >= 0:
		d.field("step", view.Sayf(view.Plain, "%d, %s, translated it", step, d.Steps[step].Title)).Link = toStep(step)
	}
	d.field("makes", view.Sayf(view.Plain, "%s, and %s so far", view.Counted(len(lines), "op"),
		view.Counted(now, "instruction")))
	for _, line := range lines {
		if kernel := d.kernels[d.OpAt(line)]; kernel != nil && d.LaunchOf(kernel.Name()) != nil {
			d.describeMaps(d.LaunchOf(kernel.Name()).Maps, kernel.Name())
		}
	}
}

// describeChecks lists the rules that verify held the module to.
func (d *details) describeChecks() {
	broken := map[verify.Rule]int{}
	for _, f := range d.Run.Findings {
		if f.Severity != source.Note {
			broken[f.Rule]++
		}
	}
	for i, title := range [...]string{"LLVM's verifier", "Beyond the verifier"} {
		d.heading(title)
		d.tables = 1 // the two lists line up
		for _, rule := range verify.Rules() {
			if rule.Lint != (i == 1) || rule.Rule == verify.KnownDefect {
				continue
			}
			name := view.Say(view.Good, "✓ ").Add(view.Plain, string(rule.Rule))
			if n := broken[rule.Rule]; n > 0 {
				name = view.Say(view.Caution, fmt.Sprintf("▲ %s (%d)", rule.Rule, n))
			}
			d.entry(name, view.Say(view.Faint, rule.Reason))
		}
	}
}
