package ui

import (
	"context"
	"os"
	"strings"
	"sync"
	"sync/atomic"
	"time"

	tea "charm.land/bubbletea/v2"

	"github.com/ompscope/ompscope/internal/input"
	"github.com/ompscope/ompscope/ui/internal/paint"
)

// loader runs the slow work that does not touch a live module, one task at a time,
// and watches the input's file.
type loader struct {
	*outbox
	// task is the one in progress, or nil.
	task *task
	// tools counts the goroutines that may be running flang or mlir-translate.
	tools sync.WaitGroup
	// seen is the watched files as they were last loaded.
	seen stamps
}

type task struct {
	name string
	stop context.CancelFunc
	// steps and pos are how far the engine has come: pos is in thousandths of the text.
	steps, pos atomic.Int64
}

// taskEnded brings what is left to do of a task.
type taskEnded struct {
	task *task
	done func()
}

// start begins a task in place of any other. Its work returns what to do with the result,
// and failed gets a panic. If the task ends within wait, start returns that; otherwise it
// comes as a message.
func (l *loader) start(ctx context.Context, name string, wait time.Duration, work func(context.Context, *task) func(),
	failed func(error)) (taskEnded, bool) {
	l.cancel()
	ctx, stop := context.WithCancel(ctx)
	t, ended := &task{name: name, stop: stop}, make(chan taskEnded, 1)
	l.task = t
	go func() {
		defer stop()
		var done func()
		if err := guard(func() { done = work(ctx, t) }); err != nil {
			done = func() { failed(err) }
		}
		ended <- taskEnded{t, done}
	}()
	select {
	case outcome := <-ended:
		return outcome, true
	case <-time.After(wait):
		l.ask(func() tea.Msg { return <-ended })
		return taskEnded{}, false
	}
}

// end finishes a task, unless it was cancelled.
func (l *loader) end(outcome taskEnded) {
	if l.task == outcome.task {
		l.task = nil
		outcome.done()
	}
}

func (l *loader) cancel() {
	if l.task != nil {
		l.task.stop()
		l.task = nil
	}
}

// awaitTools gives cancelled tools a moment to end and remove their scratch files.
func (l *loader) awaitTools() {
	ended := make(chan struct{})
	go func() {
		l.tools.Wait()
		close(ended)
	}()
	select {
	case <-ended:
	case <-time.After(2 * time.Second):
	}
}

// progress says how far the task has come.
func (t *task) progress(spinner string) paint.Line {
	const width = 20
	line := paint.Text(paint.Accent, spinner+" "+paint.Shorten(t.name, 40)+"… ")
	if steps := t.steps.Load(); steps > 0 {
		done := min(int(t.pos.Load())*width/1000, width)
		line = line.Add(paint.Accent, strings.Repeat("█", done)).Add(paint.Rule, strings.Repeat("░", width-done))
		line = line.Addf(paint.Faint, " %d steps", steps)
	}
	return line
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

// stamps are those of an input's file, and of its lesson's.
type stamps [2]stamp

func stampsOf(in *input.Input) stamps { return stamps{stampOf(in.Path), stampOf(in.LessonPath())} }

// watchTick says that it is time to look at the input's file. Polling also works for
// editors that save by renaming, and for network file systems.
type watchTick struct{}

func (l *loader) watch() {
	const interval = 250 * time.Millisecond
	l.ask(tea.Tick(interval, func(time.Time) tea.Msg { return watchTick{} }))
}
