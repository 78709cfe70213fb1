package ui

import (
	"os"
	"os/signal"
	"syscall"

	tea "charm.land/bubbletea/v2"
)

// SignalError says that a signal ended the explorer. That of SIGINT is [ErrInterrupted] too.
type SignalError struct{ Signal syscall.Signal }

func (e SignalError) Error() string { return "ended by a signal: " + e.Signal.String() }

// Is lets [errors.Is] take an interrupt for [ErrInterrupted].
func (e SignalError) Is(target error) bool {
	return target == ErrInterrupted && e.Signal == syscall.SIGINT
}

// doomed asks the explorer to quit with an error, so that the terminal is restored.
type doomed struct{ err error }

// forwardSignals hands a program each signal that would end it, until stop is called.
func forwardSignals(p *tea.Program) (stop func()) {
	signals := make(chan os.Signal, 1)
	signal.Notify(signals, syscall.SIGHUP, syscall.SIGINT, syscall.SIGQUIT, syscall.SIGTERM)
	go func() {
		for s := range signals {
			p.Send(doomed{SignalError{s.(syscall.Signal)}})
		}
	}()
	return func() {
		signal.Stop(signals)
		close(signals)
	}
}

func (x *explorer) suspend() {
	if hasJobControl() {
		x.ask(tea.Suspend)
	} else {
		x.footer.refuse("There is no shell to go back to; q quits.")
	}
}
