package timeline

import (
	"slices"

	"github.com/ompscope/ompscope/internal/trace"
	"github.com/ompscope/ompscope/internal/view"
	"github.com/ompscope/ompscope/mlir"
)

// remark is about an event or, if it has a line, about the host's code that follows the event.
type remark struct {
	line int
	text view.Text
}

// copies is what is known of a variable's two copies. The zero value knows nothing.
type copies struct {
	present bool
	// same says that they are known to be equal.
	same bool
	// deviceNewer says that a kernel has changed the device's, and nothing has brought that back.
	deviceNewer bool
	// hostWrite is the host's write that the device has not seen, or nil.
	hostWrite *hostUse
	// unused is the copy to the device that no kernel has touched yet, and untouched the copy back
	// that the host has not. Each is an event's index plus 1, or 0.
	unused, untouched int
}

// hostUse is an access between two constructs. sure says that no path avoids it.
type hostUse struct {
	use
	sure func() bool
}

// gap is the host's code between two constructs. known is false if what that is cannot be told.
type gap struct {
	uses  []hostUse
	known bool
}

// procedure is what has been worked out about one procedure of the host.
type procedure struct {
	*scope
	*graph
	gaps    map[[2]*mlir.Op]gap
	kernels map[*mlir.Op][]use
}

// judging follows the variables through a run.
type judging struct {
	events     []trace.Event
	remarks    map[int][]remark
	procedures map[*mlir.Op]*procedure

	// at is the construct at work and in its procedure, or both are nil if that is not known.
	at    *mlir.Op
	in    *procedure
	known map[string]*copies
}

// judge returns the remarks on a run, by the index of the event that each follows.
func judge(r *trace.Recording, host *mlir.Module) map[int][]remark {
	if host == nil {
		return nil
	}
	j := &judging{events: r.Events, remarks: map[int][]remark{}, procedures: map[*mlir.Op]*procedure{},
		known: map[string]*copies{}}
	ops := sites(host)
	for i, e := range r.Events {
		switch {
		case e.Action == trace.Begin:
			j.begin(i, ops[site{e.Name, e.Line}])
		case j.at == nil:
		case e.Action == trace.Launch:
			j.launch(i)
		default:
			j.data(i, e)
		}
	}
	if j.at != nil && len(r.Remarks) == 0 { // or else the recording may stop short of the end
		j.runHost(len(r.Events)-1, nil)
	}
	return j.remarks
}

func (j *judging) say(event, line int, role view.Role, format string, args ...any) {
	sign := map[view.Role]string{view.Caution: "▲ ", view.Moved: "• "}[role]
	j.remarks[event] = append(j.remarks[event], remark{line, view.Sayf(role, sign+format, args...)})
}

func (j *judging) begin(i int, op *mlir.Op) {
	switch {
	case j.at != nil && op != nil && j.in.gap(j.at, op).known:
		j.runHost(i-1, op)
	case j.at != nil && j.in.isLast(j.at):
		j.runHost(i-1, nil)
		fallthrough
	default:
		clear(j.known)
	}
	j.at, j.in = op, nil
	if op == nil {
		return
	}
	fn := op.Enclosing("llvm.func")
	if j.procedures[fn] == nil {
		j.procedures[fn] = &procedure{newScope(fn), newGraph(fn), map[[2]*mlir.Op]gap{}, map[*mlir.Op][]use{}}
	}
	j.in = j.procedures[fn]
}

func (p *procedure) gap(from, to *mlir.Op) gap {
	key := [2]*mlir.Op{from, to}
	if found, ok := p.gaps[key]; ok {
		return found
	}
	ops, known := p.between(from, to)
	found := gap{known: known}
	for _, op := range ops {
		for _, u := range p.uses(op) {
			found.uses = append(found.uses, hostUse{u, func() bool { return !p.leads(from, to, op) }})
		}
	}
	p.gaps[key] = found
	return found
}

// doubt forgets all of a variable but where it is, or all of every variable if the name is empty.
func (j *judging) doubt(name string) {
	for own, c := range j.known {
		if name == "" || own == name {
			*c = copies{present: c.present}
		}
	}
}

// runHost follows the host from the construct at work, whose last event is given, to the next one.
func (j *judging) runHost(event int, next *mlir.Op) {
	for _, u := range j.in.gap(j.at, next).uses {
		c := j.known[u.variable]
		if u.access&escapes != 0 {
			j.doubt(u.variable)
			continue
		}
		if c == nil {
			continue
		}
		if u.access&reads != 0 && c.deviceNewer {
			j.say(event, view.SourceLine(u.op), view.Caution, "The host %s %s, but %s.",
				either(u.sure(), "reads", "may read"), u.variable,
				either(c.present, "the device's copy is newer", "what the kernel wrote was never copied back"))
		}
		c.deviceNewer, c.untouched = false, 0 // one remark is enough
		if u.access&writes != 0 {
			c.same, c.hostWrite = false, &u
		}
	}
}

func either(which bool, yes, no string) string {
	if which {
		return yes
	}
	return no
}

// mayAlias reports whether a kernel's use is through a pointer whose data came to the device under another name.
func (j *judging) mayAlias(u use) bool {
	v, c := j.in.variables[u.variable], j.known[u.variable]
	return v != nil && v.described > 0 && (c == nil || !c.present)
}

// launch follows a kernel.
func (j *judging) launch(event int) {
	if j.in.kernels[j.at] == nil {
		j.in.kernels[j.at] = j.in.uses(j.at)
	}
	uses := j.in.kernels[j.at]
	if slices.ContainsFunc(uses, j.mayAlias) {
		j.doubt("")
	}
	for _, u := range uses {
		c := j.known[u.variable]
		if c == nil || !c.present {
			continue
		}
		if w := c.hostWrite; w != nil && u.access&reads != 0 {
			j.say(event, 0, view.Caution, "The kernel reads %s, but the host's copy %s newer: line %d writes it.",
				u.variable, either(w.sure(), "is", "may be"), view.SourceLine(w.op))
		}
		c.hostWrite, c.unused = nil, 0
		if u.access&writes != 0 {
			c.same, c.deviceNewer = false, true
		}
	}
	for _, u := range uses {
		if u.access&escapes == 0 {
			continue
		}
		for name, c := range j.known {
			if u.variable == "" || u.variable == name {
				c.same, c.unused = false, 0
			}
		}
	}
}

// isDescriptor reports whether an event is about the descriptor of a variable, or a part of that, and not its data.
func (v *variable) isDescriptor(e trace.Event) bool {
	const pointer = 8
	return v.described > 0 && slices.Contains([]int64{pointer, v.described - pointer, v.described}, e.Bytes)
}

// data follows an allocation, a copy or a release.
func (j *judging) data(i int, e trace.Event) {
	name, _ := baseName(e.Name)
	v, c := j.in.variables[name], j.known[name]
	if v == nil || v.partial || v.isDescriptor(e) || c == nil && e.Action != trace.Allocate {
		return
	}
	switch e.Action {
	case trace.Allocate:
		j.known[name] = &copies{present: true}
		if c != nil {
			j.known[name].untouched = c.untouched
		}
	case trace.ToDevice:
		if c.same {
			j.say(i, 0, view.Moved, "Not needed: the device's %s is the same already.", name)
		} else if c.untouched > 0 && !c.deviceNewer {
			j.say(i, 0, view.Moved, "Not needed if %s stayed on the device: the host has not used it since line %d "+
				"copied it back.", name, j.events[c.untouched-1].Line)
		}
		*c = copies{present: true, same: true, unused: i + 1}
	case trace.FromDevice:
		if c.same {
			j.say(i, 0, view.Moved, "Not needed: no kernel has changed %s since it was last copied.", name)
		} else {
			c.unused = 0
		}
		*c = copies{present: true, same: true, unused: c.unused, untouched: i + 1}
	case trace.Free:
		if c.unused > 0 && j.remarks[c.unused-1] == nil {
			j.say(c.unused-1, 0, view.Moved, "Not needed: no kernel uses this copy of %s.", name)
		}
		*c = copies{deviceNewer: c.deviceNewer, untouched: c.untouched}
	default:
	}
}
