package ui

import (
	"time"

	"charm.land/bubbles/v2/spinner"
	tea "charm.land/bubbletea/v2"
)

// worker lends the live module to one job at a time.
type worker struct {
	// job names the job that has outlasted patience, or is empty.
	job string
	// queue holds, in order, the input that waits for the job to end.
	queue []func()
	// turns counts the spinner's frames, and spinning says that its timer is set.
	turns    int
	spinning bool
	// jobTurn is the frame that the job began in; a short one shows no spinner.
	jobTurn int
}

// patience is how long a key waits for its job before the screen goes on without it.
const patience = 10 * time.Millisecond

func (x *explorer) busy() bool { return x.job != "" }

// work runs a job on another goroutine, and then done on this one.
func (x *explorer) work(name string, job, done func()) {
	ended := make(chan error, 1)
	go func() { ended <- guard(job) }()
	finish := func(err error) {
		if err != nil {
			x.fail(err)
		} else {
			done()
		}
	}
	select {
	case err := <-ended:
		finish(err)
	case <-time.After(patience):
		x.job, x.jobTurn = name, x.turns+1
		x.spin()
		x.ask(func() tea.Msg {
			err := <-ended
			return event(func() bool {
				x.job = ""
				defer x.drain()
				if finish(err); err == nil {
					x.catchUp()
				}
				return true
			})
		})
	}
}

// inTurn does something that needs the module, after the input that came before it.
func (x *explorer) inTurn(do func()) {
	if x.busy() || len(x.queue) > 0 {
		x.queue = append(x.queue, do)
	} else {
		do()
	}
}

// whenIdle does something that needs the module, ahead of the input that waits.
func (x *explorer) whenIdle(do func()) {
	if x.busy() {
		x.queue = append([]func(){do}, x.queue...)
	} else {
		do()
	}
}

func (x *explorer) drain() {
	for !x.busy() && len(x.queue) > 0 {
		do := x.queue[0]
		x.queue = x.queue[1:]
		do()
	}
}

// after sends an event when some time has passed.
func (x *explorer) after(d time.Duration, e event) {
	x.ask(tea.Tick(d, func(time.Time) tea.Msg { return e }))
}

// spin turns the spinner for as long as there is a job or a task.
func (x *explorer) spin() {
	if x.spinning {
		return
	}
	x.spinning = true
	x.after(spinner.Line.FPS, func() bool {
		x.turns++
		if x.spinning = false; x.busy() || x.task != nil {
			x.spin()
		}
		return true
	})
}

func (x *explorer) spinner() string { return spinner.Line.Frames[x.turns%len(spinner.Line.Frames)] }
