package ui

import (
	"context"
	"fmt"
	"path"
	"runtime"
	"strings"
	"sync"

	tea "charm.land/bubbletea/v2"
	"github.com/charmbracelet/colorprofile"

	"github.com/ompscope/ompscope/defect"
	"github.com/ompscope/ompscope/internal/safetext"
	"github.com/ompscope/ompscope/internal/view/walk"
	"github.com/ompscope/ompscope/ui/internal/paint"
	"github.com/ompscope/ompscope/ui/internal/syntax"
	"github.com/ompscope/ompscope/ui/internal/widget"
)

// explorer is the root model.
type explorer struct {
	ctx      context.Context
	opts     Options
	bindings []binding
	// cmds collects what the current message asks Bubble Tea to do.
	cmds []tea.Cmd
	// tools counts the goroutines that may be running flang or mlir-translate.
	tools sync.WaitGroup
	// fatal is the error that the explorer quits with.
	fatal error

	// s is nil until an input is open. While there is a job, only its Outline may be read.
	s *walk.Walk
	// want is where the user has stepped to; s follows it.
	want walk.Position
	// moved says that the panes have yet to show want, and arrival is what to do then.
	moved   bool
	arrival func()
	// mark is the step that the diff is against, or -1.
	mark int
	// finding is the index of the finding that was last jumped to, or -1.
	finding int
	sel     selection
	trail   []place
	worker
	loader

	panes     [numPanes]pane
	steps     *stepsContent
	details   *detailsContent
	diff      *diffContent
	focus     paneID
	zoomed    bool
	noDetails bool
	menu      *widget.List
	prompt    *prompt
	search    search
	// status answers the last key, in place of the hints.
	status paint.Line

	screen
}

// screen is what drawing needs.
type screen struct {
	width, height int
	dark          bool
	profile       colorprofile.Profile
	theme         *paint.Theme
	code          syntax.Highlighter
	// still holds the panes as they last were with no job running.
	canvas, still paint.Canvas
	buttons       []button
	// storyRows is the room that the words under the panes need, given storyFor.
	storyRows int
	storyFor  storySize
	// frame is the last picture; it is empty if the next must be drawn anew.
	frame string
}

func newExplorer(ctx context.Context, opts Options) *explorer {
	x := &explorer{ctx: ctx, opts: opts, bindings: bindings(), mark: -1}
	x.defects = defect.Set{}
	x.dark, x.profile = true, colorprofile.ANSI256
	x.retheme()
	x.resetPanes()
	return x
}

func (x *explorer) retheme() { x.theme = paint.NewTheme(x.dark, x.profile) }

// Init implements [tea.Model].
func (x *explorer) Init() tea.Cmd {
	x.ask(tea.RequestBackgroundColor)
	x.watch()
	return x.commands()
}

// event is a message from another goroutine or a timer: what to do on arrival.
// It reports whether the screen changes.
type event func() (redraw bool)

// Update implements [tea.Model].
func (x *explorer) Update(msg tea.Msg) (tea.Model, tea.Cmd) {
	redraw := true
	if err := guard(func() { redraw = x.handle(msg) }); err != nil {
		x.fail(err)
	}
	if redraw {
		x.frame = ""
	}
	return x, x.commands()
}

func (x *explorer) handle(msg tea.Msg) (redraw bool) {
	switch msg := msg.(type) {
	case event:
		return msg()
	case tea.KeyPressMsg:
		x.press(msg)
	case tea.PasteMsg:
		x.inTurn(func() { x.typeIn("", safetext.Line(msg.Content)) })
	case tea.MouseMsg:
		return x.mouse(msg)
	case tea.WindowSizeMsg:
		x.resize(msg.Width, msg.Height)
	case tea.BackgroundColorMsg:
		x.dark = msg.IsDark()
		x.retheme()
	case tea.ColorProfileMsg:
		x.profile = msg.Profile
		x.retheme()
	default:
		return false
	}
	return true
}

func (x *explorer) resize(width, height int) {
	first := x.width == 0
	x.width, x.height = width, height
	if first && x.s != nil {
		x.whenIdle(x.showStep) // only now is it known what fits
	}
	x.catchUp() // a diff's layout goes by the width
}

// View implements [tea.Model].
func (x *explorer) View() tea.View {
	if x.frame == "" && x.width > 0 {
		x.canvas.Reset(x.width, x.height)
		if err := guard(x.draw); err != nil {
			x.fail(err)
			x.drawKeys(x.canvas.Row(x.height - 1))
		}
		x.frame = x.canvas.Render(x.theme)
	}
	return tea.View{Content: x.frame, AltScreen: true, MouseMode: tea.MouseModeCellMotion}
}

func (x *explorer) ask(cmd tea.Cmd) { x.cmds = append(x.cmds, cmd) }

func (x *explorer) commands() tea.Cmd {
	cmds := x.cmds
	x.cmds = nil
	return tea.Batch(cmds...)
}

// guard turns a panic into an error, so that a fault in one view does not end
// the day's work or leave the terminal raw.
func guard(do func()) (err error) {
	defer func() {
		if cause := recover(); cause != nil {
			err = fmt.Errorf("internal error at %s: %v", faultSite(), cause)
		}
	}()
	do()
	return nil
}

// faultSite names the lines that a panic came through, for a bug report.
func faultSite() string {
	var sites []string
	for skip := 2; len(sites) < 3; skip++ {
		_, file, line, ok := runtime.Caller(skip)
		if !ok {
			break
		} else if path.Base(path.Dir(file)) != "runtime" {
			sites = append(sites, fmt.Sprintf("%s:%d", path.Base(file), line))
		}
	}
	return strings.Join(sites, " < ")
}

func (x *explorer) say(format string, args ...any) {
	x.status = paint.Text(paint.Accent, fmt.Sprintf(format, args...))
}

// refuse says why a key did nothing.
func (x *explorer) refuse(format string, args ...any) {
	x.status = paint.Text(paint.Caution, fmt.Sprintf(format, args...))
}

func (x *explorer) fail(err error) { x.status = paint.Text(paint.Bad, firstLine(err.Error())) }
