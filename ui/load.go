package ui

import (
	"context"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"
	"time"

	tea "charm.land/bubbletea/v2"

	"github.com/ompscope/ompscope/defect"
	"github.com/ompscope/ompscope/engine"
	"github.com/ompscope/ompscope/internal/heap"
	"github.com/ompscope/ompscope/internal/input"
	"github.com/ompscope/ompscope/internal/view/walk"
	"github.com/ompscope/ompscope/model"
	"github.com/ompscope/ompscope/ui/internal/pane"
)

// start begins a task; see [loader.start].
func (x *explorer) start(name string, wait time.Duration, work func(context.Context, *task) func()) {
	if outcome, quick := x.loader.start(x.ctx, name, wait, work, x.failLoad); quick {
		x.whenIdle(outcome)
	} else {
		x.worker.spin()
	}
}

// origin is a way to come by an input.
type origin func(context.Context) (*input.Input, error)

func loaded(spec input.Spec) origin {
	return func(ctx context.Context) (*input.Input, error) { return input.Load(ctx, spec) }
}

func given(in *input.Input) origin {
	return func(context.Context) (*input.Input, error) { return in, nil }
}

// request asks for a walk.
type request struct {
	name string
	from origin
	// defects picks those to replay. If it is nil, they are the open walk's.
	defects func(*input.Input) defect.Set
	// step picks the step to open at. It runs on the task's goroutine.
	step func(*walk.Index) (int, error)
	// opened gets the walk at that step, and failed, which may be nil, the error in its place.
	opened func(*walk.Walk)
	failed func(error)
}

func (x *explorer) defects() defect.Set { return x.Walk.Run.Options.Defects }

func (x *explorer) load(r request, wait time.Duration) {
	if r.failed == nil {
		r.failed = x.failLoad
	}
	if r.defects == nil {
		defects := x.defects()
		r.defects = func(*input.Input) defect.Set { return defects }
	}
	x.loader.tools.Add(1)
	x.start(r.name, wait, func(ctx context.Context, t *task) func() {
		in, err := func() (*input.Input, error) {
			defer x.loader.tools.Done()
			return r.from(ctx)
		}()
		if err != nil {
			return func() { r.failed(err) }
		}
		heap.Expect(len(in.File.Text))
		w := walk.Open(ctx, in, engine.Options{Defects: r.defects(in), OnStep: func(step *model.Step) bool {
			t.steps.Store(int64(step.Index))
			if step.Op != nil {
				t.pos.Store(max(t.pos.Load(), int64(step.Op.Pos)*1000/int64(max(len(in.File.Text), 1))))
			}
			return true
		}})
		step, err := r.step(w.Index)
		if err != nil {
			return func() { r.failed(err) }
		}
		w.Seek(w.At(step))
		return func() { r.opened(w) }
	})
}

// failLoad reports an input that did not load. With nothing else to show, it quits.
func (x *explorer) failLoad(err error) {
	switch {
	case x.Walk == nil:
		x.fatal = err
		x.ask(tea.Quit)
	case strings.Contains(err.Error(), "\n") || len(err.Error()) >= x.Width && x.Width >= fewColumns:
		x.dialogs.showText("Error", err.Error())
	default:
		x.footer.fail(err)
	}
}

// openFirst opens what the command line names, before the terminal is touched.
func (x *explorer) openFirst() {
	switch spec := x.opts.Input; {
	case spec.Arg == "":
		x.dialogs.pickSample(spec.Device)
	case isFolder(spec.Arg):
		x.pickFile()
	case spec.Arg == "-": // standard input may be the terminal
		in, err := input.Load(x.ctx, spec)
		if err != nil {
			x.fatal = err
			return
		}
		x.open(spec.Arg, given(in), x.opts.At)
	default:
		x.open(spec.Arg, loaded(spec), x.opts.At)
	}
}

// openInput opens an input from a menu.
type openInput struct{ input.Spec }

func (o openInput) act(x *explorer) { x.open(o.Arg, loaded(o.Spec), "") }

// open opens an input that has nothing to do with the one before it.
func (x *explorer) open(name string, from origin, at string) {
	x.loader.seen = stamps{stampOf(name)}
	x.load(request{
		name: "Opening " + name, from: from,
		defects: func(in *input.Input) defect.Set { return in.Defects(x.opts.Defects) },
		step: func(run *walk.Index) (int, error) {
			if at == "" {
				return run.Start(), nil
			}
			if at == runStage {
				return len(run.Steps) - 1, nil
			}
			step, err := run.Run.Resolve(at)
			switch {
			case err == nil:
				return step.Index, nil
			case !run.Run.Complete():
				return run.Start(), nil
			}
			return 0, input.UsageError("--at: " + err.Error())
		},
		opened: func(w *walk.Walk) {
			x.Walk, x.twin.Walk, x.layout.broken, x.Mark, x.Selected = nil, nil, nil, -1, walk.Selection{}
			x.resetPanes()
			x.adopt(w)
			if w.Input.LessonPath() != "" { // only now is it known what the lesson names
				x.loader.seen = stampsOf(w.Input)
			}
			if at == runStage {
				x.toRun()
			}
		},
	}, headStart)
}

// adopt shows a walk in place of the open one, and keeps what it can of the place.
func (x *explorer) adopt(w *walk.Walk) {
	old, line := x.Walk, -1
	if old != nil {
		w.Window.Inherit(&old.Window)
		if x.Mark >= 0 {
			x.Mark = w.Counterpart(old.Index, x.Mark)
		}
		if was := old.Listing.Find(x.Selected.Key); x.Selected.Pinned && was >= 0 {
			line = w.LineLike(old, was)
		}
	}
	x.Walk, x.Want, x.Selected, x.From = w, w.Position, walk.Selection{}, pane.Module
	x.course, x.dialogs.menu, x.layout.finding = course{twinAt: walk.Position{Step: -1}}, nil, -1
	if line >= 0 {
		x.Selected = w.SelectLine(line, true)
	}
	// Both passes were shown, and the other is yet to be made again.
	unpaired := x.Extra == pane.Ties && x.twin.Walk == nil
	if unpaired {
		x.Extra = pane.Module
	}
	if x.Focus != pane.Diff && !slices.Contains(x.layout.open(), x.Focus) {
		x.Focus = pane.Module
	}
	for id := range pane.Count {
		x.panes[id].Update(pane.Adopted{})
	}
	if x.twin.Walk == nil { // so this is not just the other pass of the same program
		x.send(pane.Run, pane.Ran{})
	}
	if x.Extra == pane.Run && w.HasRun() {
		x.toRun()
	} else {
		x.goTo(w.Position.Step)
	}
	if unpaired {
		x.whenIdle(pane.Press{Key: "|"})
	}
}

// samePlace returns a function that finds the current step in another run.
func (x *explorer) samePlace() func(*walk.Index) (int, error) {
	old, step := x.Walk.Index, x.Want.Step
	return func(run *walk.Index) (int, error) { return run.Counterpart(old, step), nil }
}

// replay runs the engine again with some defects, and stays at the same construct.
type replay struct {
	defects defect.Set
	outcome string
}

func toggled(defects defect.Set, id defect.ID) replay {
	r := replay{defect.Set{}, fmt.Sprintf("%s is off.", id)}
	maps.Copy(r.defects, defects)
	delete(r.defects, id)
	if !defects[id] {
		r.defects[id], r.outcome = true, fmt.Sprintf("%s is on.", id)
	}
	return r
}

func (r replay) act(x *explorer) {
	x.load(request{
		name: "Translating again", from: given(x.Walk.Input), step: x.samePlace(),
		defects: func(*input.Input) defect.Set { return r.defects },
		opened: func(w *walk.Walk) {
			x.twin.Walk = nil
			x.adopt(w)
			x.footer.say("%s %s", r.outcome, findingsSummary(w.Index))
		},
	}, headStart)
}

// checkFile reloads the input if its file has changed, and reports whether it has.
func (x *explorer) checkFile() bool {
	x.loader.watch()
	if x.Walk == nil || x.loader.task != nil || x.Busy {
		return false
	}
	now := stampsOf(x.Walk.Input)
	if now == x.loader.seen || now == (stamps{}) {
		return false
	}
	x.reload()
	return true
}

func (x *explorer) reload() {
	old, place := x.Walk.Index, x.samePlace()
	if stampsOf(old.Input) == (stamps{}) {
		x.footer.refuse("There is no file to read again.")
		return
	}
	x.loader.seen = stampsOf(old.Input)
	x.load(request{
		name: "Reloading " + old.Input.Name, from: old.Input.Reload,
		defects: func(in *input.Input) defect.Set {
			if in.Lesson != nil && !maps.Equal(in.Lesson.Defects, old.Input.Lesson.Defects) {
				return in.Defects(x.opts.Defects)
			}
			return old.Run.Options.Defects
		},
		step: func(run *walk.Index) (int, error) {
			switch {
			case old.Run.Complete() && !run.Run.Complete():
				return 0, errors.Join(run.Errors()...)
			case !old.Run.Complete():
				return run.Start(), nil
			}
			return place(run)
		},
		failed: func(err error) { x.layout.broken = err },
		opened: func(w *walk.Walk) {
			x.twin.Walk, x.layout.broken = nil, nil
			x.adopt(w)
			x.footer.say("Reloaded %s.", w.Input.Name)
		},
	}, 0)
}
