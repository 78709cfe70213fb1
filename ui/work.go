package ui

import (
	"time"

	"charm.land/bubbles/v2/spinner"
	tea "charm.land/bubbletea/v2"

	"github.com/ompscope/ompscope/ui/internal/pane"
)

// worker lends the live modules to one job at a time.
type worker struct {
	*outbox
	// screen is Busy from when a job has outlasted patience until it ends.
	screen *pane.Screen
	footer *footer
	job    string
	// queue holds, in order, the requests that wait for the job to end.
	queue []tea.Msg
	// turns counts the spinner's frames, and spinning says that its timer is set.
	turns    int
	spinning bool
	// jobTurn is the frame that the job began in; a short one shows no spinner.
	jobTurn int
}

// jobEnded brings a job's outcome: its panic, or else what is left to do.
type jobEnded struct {
	err  error
	done func()
}

// spinTick turns the spinner.
type spinTick struct{}

// patience is how long a key waits for its job before the screen goes on without it.
const patience = 10 * time.Millisecond

// run runs a job on another goroutine. If that is quick it returns the outcome, which
// otherwise comes as a message.
func (w *worker) run(name string, job, done func()) (outcome jobEnded, quick bool) {
	ended := make(chan jobEnded, 1)
	go func() { ended <- jobEnded{guard(job), done} }()
	select {
	case outcome = <-ended:
		return outcome, true
	case <-time.After(patience):
		w.screen.Busy, w.job, w.jobTurn = true, name, w.turns+1
		w.spin()
		w.ask(func() tea.Msg { return <-ended })
		return outcome, false
	}
}

// next takes the request whose turn has come, if there is one.
func (w *worker) next() (request tea.Msg, ok bool) {
	if w.screen.Busy || len(w.queue) == 0 {
		return nil, false
	}
	request, w.queue = w.queue[0], w.queue[1:]
	return request, true
}

// spin starts the spinner, unless it is turning.
func (w *worker) spin() {
	if !w.spinning {
		w.spinning = true
		w.ask(tea.Tick(spinner.Line.FPS, func(time.Time) tea.Msg { return spinTick{} }))
	}
}

// turn shows the spinner's next frame, and keeps it going while there is a job or a task.
func (w *worker) turn(hasTask bool) {
	w.turns++
	w.spinning = false
	if w.screen.Busy || hasTask {
		w.spin()
	}
}

func (w *worker) spinner() string { return spinner.Line.Frames[w.turns%len(spinner.Line.Frames)] }

// slow reports whether a job has taken long enough to be told of.
func (w *worker) slow() bool { return w.screen.Busy && w.turns > w.jobTurn }

// work runs a job that needs the live modules, and then done on this goroutine.
func (w *worker) work(name string, job, done func()) {
	switch outcome, quick := w.run(name, job, done); {
	case !quick:
	case outcome.err != nil:
		w.footer.fail(outcome.err)
	default:
		done()
	}
}

func (x *explorer) endJob(outcome jobEnded) {
	x.Busy = false
	defer func() {
		for request, ok := x.worker.next(); ok; request, ok = x.worker.next() {
			x.carryOut(request)
		}
	}()
	if outcome.err != nil {
		x.footer.fail(outcome.err)
		return
	}
	outcome.done()
	x.catchUp()
}

// inTurn carries out a request that needs the module, after those that came before it.
func (x *explorer) inTurn(request tea.Msg) {
	if x.Busy || len(x.worker.queue) > 0 {
		x.worker.queue = append(x.worker.queue, request)
	} else {
		x.carryOut(request)
	}
}

// whenIdle carries out a request that needs the module, ahead of those that wait.
func (x *explorer) whenIdle(request tea.Msg) {
	if x.Busy {
		x.worker.queue = append([]tea.Msg{request}, x.worker.queue...)
	} else {
		x.carryOut(request)
	}
}
