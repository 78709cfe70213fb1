package ui

import (
	"context"
	"errors"
	"fmt"
	"maps"
	"os"
	"strings"
	"sync/atomic"
	"time"

	tea "charm.land/bubbletea/v2"

	"github.com/ompscope/ompscope/defect"
	"github.com/ompscope/ompscope/engine"
	"github.com/ompscope/ompscope/internal/heap"
	"github.com/ompscope/ompscope/internal/input"
	"github.com/ompscope/ompscope/internal/view/walk"
	"github.com/ompscope/ompscope/model"
)

// loader makes sessions, and keeps the open one true to its file.
type loader struct {
	// defects are those that the open session replays.
	defects defect.Set
	// task is the one in progress, or nil.
	task *task
	// other is the program's other pass as it was left, or nil.
	other *walk.Walk
	// seen is the watched file as it was last loaded.
	seen stamp
	// broken is why the file as it is now cannot be shown, or nil.
	broken error
}

// task is slow work that does not touch the live module.
type task struct {
	name   string
	cancel context.CancelFunc
	// ended yields what is left to do once the work is over.
	ended chan event
	// steps and pos are how far the engine has come: pos is in thousandths of the text.
	steps, pos atomic.Int64
}

// start begins a task in place of any other. Its work returns what to do with the result.
func (x *explorer) start(name string, wait <-chan time.Time, work func(context.Context, *task) func()) {
	x.cancelTask()
	ctx, cancel := context.WithCancel(x.ctx)
	t := &task{name: name, cancel: cancel, ended: make(chan event, 1)}
	x.task = t
	go func() {
		defer cancel()
		var done func()
		if err := guard(func() { done = work(ctx, t) }); err != nil {
			done = func() { x.failLoad(err) }
		}
		t.ended <- func() bool {
			x.inTurn(func() {
				if x.task == t {
					x.task = nil
					done()
				}
			})
			return true
		}
	}()
	select {
	case e := <-t.ended:
		e()
	case <-wait:
		x.spin()
		x.ask(func() tea.Msg { return <-t.ended })
	}
}

func (x *explorer) cancelTask() {
	if x.task != nil {
		x.task.cancel()
		x.task = nil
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

// request asks for a session.
type request struct {
	name    string
	from    origin
	defects func(*input.Input) defect.Set
	// step picks the step to open at. It runs on the task's goroutine.
	step func(*walk.Index) (int, error)
	// opened gets the session at that step, and failed the error in its place.
	opened func(*walk.Walk)
	failed func(error)
}

func (x *explorer) load(r request, wait time.Duration) {
	if r.failed == nil {
		r.failed = x.failLoad
	}
	if defects := x.defects; r.defects == nil {
		r.defects = func(*input.Input) defect.Set { return defects }
	}
	x.tools.Add(1)
	x.start(r.name, time.After(wait), func(ctx context.Context, t *task) func() {
		in, err := func() (*input.Input, error) {
			defer x.tools.Done()
			return r.from(ctx)
		}()
		if err != nil {
			return func() { r.failed(err) }
		}
		heap.Expect(len(in.File.Text))
		s := walk.Open(ctx, in, engine.Options{Defects: r.defects(in), OnStep: func(step *model.Step) bool {
			if t.steps.Store(int64(step.Index)); step.Op != nil {
				t.pos.Store(max(t.pos.Load(), int64(step.Op.Pos)*1000/int64(len(in.File.Text))))
			}
			return true
		}})
		step, err := r.step(s.Index)
		if err != nil {
			return func() { r.failed(err) }
		}
		s.Seek(s.At(step))
		return func() { r.opened(s) }
	})
}

// failLoad reports an input that did not load. With nothing else to show, it quits.
func (x *explorer) failLoad(err error) {
	switch {
	case x.s == nil:
		x.fatal = err
		x.ask(tea.Quit)
	case strings.Contains(err.Error(), "\n"):
		x.showText("Error", err.Error())
	default:
		x.fail(err)
	}
}

// openFirst opens the input of the command line, before the terminal is touched.
func (x *explorer) openFirst() {
	spec := x.opts.Input
	from := loaded(spec)
	if spec.Arg == "-" { // standard input may be the terminal
		in, err := from(x.ctx)
		if x.fatal = err; err != nil {
			return
		}
		from = given(in)
	}
	x.open(spec.Arg, from, x.opts.At)
}

// open opens an input that has nothing to do with the one before it.
func (x *explorer) open(name string, from origin, at string) {
	x.seen = stampOf(name)
	x.load(request{
		name: "Opening " + name, from: from,
		defects: func(in *input.Input) defect.Set { return in.Defects(x.opts.Defects) },
		step: func(o *walk.Index) (int, error) {
			if at == "" {
				return o.Start(), nil
			}
			step, err := o.Run.Resolve(at)
			switch {
			case err == nil:
				return step.Index, nil
			case !o.Run.Complete():
				return o.Start(), nil
			}
			return 0, input.UsageError("--at: " + err.Error())
		},
		opened: func(s *walk.Walk) {
			x.s, x.other, x.broken, x.mark, x.sel = nil, nil, nil, -1, selection{}
			x.resetPanes()
			x.adopt(s)
		},
	}, headStart)
}

// adopt shows a session in place of the open one, and keeps what it can of the place.
func (x *explorer) adopt(s *walk.Walk) {
	old, line := x.s, -1
	if old != nil {
		s.Window.Inherit(&old.Window)
		if x.mark >= 0 {
			x.mark = s.Counterpart(old.Index, x.mark)
		}
		if was := old.Listing.Find(x.sel.key); x.sel.pinned && was >= 0 {
			line = s.LineLike(old, was)
		}
	}
	x.s, x.want, x.defects = s, s.Position, s.Run.Options.Defects
	x.sel, x.trail, x.menu, x.finding, x.arrival = selection{}, nil, nil, -1, nil
	x.steps.unfolded, x.diff.view = nil, nil
	if line >= 0 {
		x.selectLine(line, true)
	}
	if !x.exists(x.focus) {
		x.focusOn(modulePane)
	}
	x.goTo(s.Position.Step)
}

// samePlace returns a function that finds the current step in another run.
func (x *explorer) samePlace() func(*walk.Index) (int, error) {
	old, step := x.s.Index, x.want.Step
	return func(o *walk.Index) (int, error) { return o.Counterpart(old, step), nil }
}

// setDefects runs the engine again, and stays at the same construct.
func (x *explorer) setDefects(defects defect.Set, outcome string) {
	x.load(request{
		name: "Translating again", from: given(x.s.Input), step: x.samePlace(),
		defects: func(*input.Input) defect.Set { return defects },
		opened: func(s *walk.Walk) {
			x.other = nil
			x.adopt(s)
			x.say("%s %s", outcome, findingsSummary(s.Index))
		},
	}, headStart)
}

func (x *explorer) toggleDefect(id defect.ID) {
	defects, state := maps.Clone(x.defects), "off"
	if delete(defects, id); !x.defects[id] {
		defects[id], state = true, "on"
	}
	x.setDefects(defects, fmt.Sprintf("%s is %s.", id, state))
}

// switchPass shows the program's other pass at the step that pick chooses.
func (x *explorer) switchPass(pick func(*walk.Index) int, then func()) {
	old := x.s
	show := func(s *walk.Walk) {
		x.other, x.sel, x.mark = old, selection{}, -1
		x.adopt(s)
		x.whenIdle(then)
	}
	if s := x.other; s != nil {
		x.work("Switching passes", func() { s.Seek(s.At(pick(s.Index))) }, func() { show(s) })
		return
	}
	x.load(request{
		name: "Loading the other pass", from: old.Input.OtherPass, opened: show,
		step: func(o *walk.Index) (int, error) { return pick(o), nil },
	}, headStart)
}

func (x *explorer) otherPass() {
	old, step := x.s.Index, x.want.Step
	pick := func(o *walk.Index) int {
		step, _ := o.InOtherPass(old, step)
		return step
	}
	x.switchPass(pick, func() {
		if _, same := x.s.InOtherPass(old, step); !same {
			x.say("The %s pass has no %s here; this is the nearest target.", x.s.Run.Side, old.Steps[step].Title)
		}
	})
}

// stamp tells one state of a file from another. It is zero for a missing file.
type stamp struct{ size, modified int64 }

func stampOf(path string) stamp {
	info, err := os.Stat(path)
	if err != nil || !info.Mode().IsRegular() {
		return stamp{}
	}
	return stamp{info.Size(), info.ModTime().UnixNano()}
}

const watchInterval = 250 * time.Millisecond

// watch polls the input, which also works for editors that save by renaming and
// for network file systems.
func (x *explorer) watch() {
	x.after(watchInterval, func() bool {
		x.watch()
		if x.s == nil || x.task != nil || x.busy() {
			return false
		}
		now := stampOf(x.s.Input.Path)
		if now == x.seen || now == (stamp{}) {
			return false
		}
		x.reload()
		return true
	})
}

func (x *explorer) reload() {
	old, place := x.s.Index, x.samePlace()
	if stampOf(old.Input.Path) == (stamp{}) {
		x.refuse("There is no file to read again.")
		return
	}
	x.seen = stampOf(old.Input.Path)
	x.load(request{
		name: "Reloading " + old.Input.Name, from: old.Input.Reload,
		step: func(o *walk.Index) (int, error) {
			switch {
			case old.Run.Complete() && !o.Run.Complete():
				return 0, errors.Join(o.Errors()...)
			case !old.Run.Complete():
				return o.Start(), nil
			}
			return place(o)
		},
		failed: func(err error) { x.broken = err },
		opened: func(s *walk.Walk) {
			x.other, x.broken = nil, nil
			x.adopt(s)
			x.say("Reloaded %s.", s.Input.Name)
		},
	}, 0)
}
