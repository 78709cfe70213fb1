// Package ui is the explorer. It draws the steps of a run, and holds no
// compiler logic.
//
// The root model, the explorer, owns the scene: the run, the step and the selection.
// Each pane is a model of its own in package pane, which reads the scene and answers
// events with typed requests; the explorer carries those out. The menus are in package
// menu. What the panes say comes from package view, and how it looks from package paint.
//
// A run has one live module, which a seek changes in place. A seek runs as a job
// on another goroutine, and the explorer waits a few milliseconds for it. If it
// takes longer, the panes that read the module keep their last picture, the keys
// that do not need the module go on working, and the others wait their turn; see
// work.go. Loading and translating make a new walk, and leave the old one in use
// until it is ready; see load.go.
package ui

//go:generate go run ./internal/picture -o ../docs/explorer.png -size 160x45 go run .. sample:nested --at outline

import (
	"context"
	"errors"
	"io"
	"os"
	"time"

	tea "charm.land/bubbletea/v2"
	"github.com/charmbracelet/colorprofile"

	"github.com/ompscope/ompscope/defect"
	"github.com/ompscope/ompscope/internal/heap"
	"github.com/ompscope/ompscope/internal/input"
)

// Options say what the explorer opens.
type Options struct {
	// Input names the input. If its Arg is empty, the list of samples opens, and if
	// it is a folder, the list of its files.
	Input input.Spec
	// Defects are the LLVM defects to replay at first.
	Defects defect.Set
	// At is the step to open at, as --at names it, or empty.
	At string
	// Output is the terminal.
	Output io.Writer
}

// ErrInterrupted says that an interrupt ended the explorer.
var ErrInterrupted = tea.ErrInterrupted

// headStart is how long an input may load before the screen shows its progress.
const headStart = 40 * time.Millisecond

// Run runs the explorer until its user quits. It fails if the input cannot be
// read or has no such step; an input that does not translate still opens.
func Run(ctx context.Context, opts Options) error {
	ctx, cancel := context.WithCancel(ctx)
	x := newExplorer(ctx, opts)
	defer x.loader.awaitTools()
	defer cancel()

	x.openFirst()
	if x.fatal != nil {
		return x.fatal
	}
	options := []tea.ProgramOption{tea.WithOutput(opts.Output), tea.WithFPS(120), tea.WithoutSignalHandler()}
	if os.Getenv("NO_COLOR") != "" { // Bubble Tea heeds only a value that reads as true
		options = append(options, tea.WithColorProfile(colorprofile.ASCII))
	}
	program := tea.NewProgram(x, options...)
	defer forwardSignals(program)()
	heap.OnFull(func(err error) {
		cancel() // which stops the engine
		program.Send(doomed{err})
	})
	_, err := program.Run()
	return errors.Join(x.fatal, err)
}
