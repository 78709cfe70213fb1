package ui

import (
	"context"
	"fmt"
	"path"
	"runtime"
	"strings"

	tea "charm.land/bubbletea/v2"
	"github.com/charmbracelet/colorprofile"

	"github.com/ompscope/ompscope/internal/view/walk"
	"github.com/ompscope/ompscope/ui/internal/paint"
	"github.com/ompscope/ompscope/ui/internal/pane"
)

// explorer is the root model. It owns the scene, which the panes read, and it
// alone changes it.
type explorer struct {
	ctx      context.Context
	opts     Options
	bindings []binding
	// fatal is the error that the explorer quits with.
	fatal error
	*outbox

	// Scene is the pass that the user steps through, and twin the other one. The
	// latter's Walk is nil until it is asked for.
	*pane.Scene
	twin *pane.Scene
	course
	worker worker
	loader loader

	panes   pane.Set
	layout  layout
	search  search
	footer  footer
	dialogs dialogs
	picture
}

// picture is what drawing needs.
type picture struct {
	dark    bool
	profile colorprofile.Profile
	theme   *paint.Theme
	// still holds the panes as they last were with no job running, and stillBoxes where.
	canvas, still paint.Canvas
	stillBoxes    [pane.Count]paint.Rect
	buttons       []pane.Button
	// frame is the last picture; it is empty if the next must be drawn anew.
	frame string
}

func (p *picture) retheme() { p.theme = paint.NewTheme(p.dark, p.profile) }

// outbox collects what the current message asks Bubble Tea to do.
type outbox struct{ cmds []tea.Cmd }

func (o *outbox) ask(cmd tea.Cmd) { o.cmds = append(o.cmds, cmd) }

func (o *outbox) commands() tea.Cmd {
	cmds := o.cmds
	o.cmds = nil
	return tea.Batch(cmds...)
}

func newExplorer(ctx context.Context, opts Options) *explorer {
	screen := &pane.Screen{Focus: pane.Module, Extra: pane.Module}
	x := &explorer{
		ctx: ctx, opts: opts, bindings: bindings(), outbox: &outbox{},
		Scene: &pane.Scene{Screen: screen, Mark: -1}, twin: &pane.Scene{Screen: screen, Mark: -1},
		picture: picture{dark: true, profile: colorprofile.ANSI256},
	}
	x.worker = worker{outbox: x.outbox, screen: screen, footer: &x.footer}
	x.dialogs = dialogs{Scene: x.Scene, footer: &x.footer, worker: &x.worker, request: x.carryOut}
	x.loader.outbox = x.outbox
	x.layout = layout{scene: x.Scene, panes: &x.panes}
	x.retheme()
	x.resetPanes()
	return x
}

func (x *explorer) resetPanes() {
	x.panes, x.search = pane.NewSet(x.Scene, x.twin), search{}
	x.Focus, x.Extra, x.Zoomed, x.Pattern = pane.Module, pane.Module, false, nil
	x.dialogs.hints = 0
	x.layout.reset()
}

// Init implements [tea.Model].
func (x *explorer) Init() tea.Cmd {
	x.ask(tea.RequestBackgroundColor)
	x.loader.watch()
	return x.commands()
}

// Update implements [tea.Model].
func (x *explorer) Update(msg tea.Msg) (tea.Model, tea.Cmd) {
	redraw := true
	if err := guard(func() { redraw = x.handle(msg) }); err != nil {
		x.footer.fail(err)
	}
	if redraw {
		x.frame = ""
	}
	return x, x.commands()
}

// handle takes a message from the terminal, a timer or another goroutine, and
// reports whether the screen changes.
func (x *explorer) handle(msg tea.Msg) (redraw bool) {
	switch msg := msg.(type) {
	case tea.KeyPressMsg:
		x.press(msg)
	case tea.PasteMsg, taskEnded:
		x.inTurn(msg)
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
	case jobEnded:
		x.endJob(msg)
	case spinTick:
		x.worker.turn(x.loader.task != nil)
	case watchTick:
		return x.checkFile()
	case scanTick:
		return x.search.scan == msg.scan && !x.Busy && x.scanSome()
	case doomed:
		x.fatal = msg.err
		x.ask(tea.Quit)
	default:
		return false
	}
	return true
}

// carryOut does what the user, a pane or a menu asks for.
func (x *explorer) carryOut(request tea.Msg) {
	switch r := request.(type) {
	case tea.KeyPressMsg, tea.PasteMsg:
		x.typed(r)
	case tea.MouseClickMsg:
		x.click(r)
	case tea.MouseMotionMsg:
		x.drag(r.X, r.Y)
	case taskEnded:
		x.loader.end(r)
	case pane.Press:
		x.obey(r.Key)
	case pane.Raise:
		x.focusOn(r.ID)
	case pane.Say:
		x.footer.tell(r)
	case pane.Select:
		x.choose(r.Selection, r.From)
	case pane.Settle:
		x.settle(r)
	case pane.Visit:
		x.remember()
		x.showLine(r.Line)
	case pane.Define:
		x.dialogs.pickDefinition(r.Line)
	case pane.GoTo:
		x.goTo(r.Step)
	case pane.ToRun:
		x.toRun()
	case pane.RunToLine:
		x.runToLine()
	case pane.Follow:
		x.follow(r.Link)
	case pane.Tie:
		x.showTie(r.Tie)
	case pane.Compared:
		x.send(pane.Diff, r)
		x.catchUp()
	case action:
		r.act(x)
	}
}

// action is a request of the explorer's own: what a menu's item stands for, or what
// is left to do once the module is at a step.
type action interface{ act(*explorer) }

// send gives a pane an event, and carries out what it asks for.
func (x *explorer) send(id pane.ID, event pane.Event) { x.deliver(id, x.panes[id].Update(event)) }

// deliver carries out a pane's request.
func (x *explorer) deliver(id pane.ID, request tea.Msg) {
	if id != pane.Twin {
		x.carryOut(request)
		return
	}
	switch r := request.(type) { // the other pass is only looked at
	case pane.Select:
		x.twin.Selected = r.Selection
	case pane.Settle:
		x.twin.Selected = r.Selection
	case pane.Say:
		x.footer.tell(r)
	case pane.Visit, pane.Define:
		x.footer.refuse("p makes this the pass to step through and to ask about.")
	}
}

// sendFocused gives the pane that has the focus an event about its cursor's row, if it has any rows.
func (x *explorer) sendFocused(event pane.Event) {
	if x.focused().Rows() > 0 {
		x.send(x.Focus, event)
	}
}

func (x *explorer) window(id pane.ID) *pane.Window { return pane.Fit(x.panes[id]) }

func (x *explorer) focused() *pane.Window { return x.window(x.Focus) }

func (x *explorer) diff() *pane.DiffModel { return x.panes[pane.Diff].(*pane.DiffModel) }

func (x *explorer) resize(width, height int) {
	first := x.Width == 0
	x.Width, x.layout.height = width, height
	x.layout.arrange()
	if first && x.Walk != nil { // only now is it known what fits
		for _, m := range x.panes {
			pane.WindowOf(m).Top = 0
		}
		x.moved = true
	}
	x.catchUp() // a diff's layout goes by the width
}

// View implements [tea.Model].
func (x *explorer) View() tea.View {
	if x.frame == "" && x.Width > 0 && x.layout.height > 0 {
		x.canvas.Reset(x.Width, x.layout.height-1)
		if err := guard(x.draw); err != nil {
			x.footer.fail(err)
			x.frame = x.joined(x.footerView())
		}
	}
	return tea.View{Content: x.frame, AltScreen: true, MouseMode: tea.MouseModeCellMotion}
}

// joined returns the canvas with the bottom row under it.
func (p *picture) joined(bottom string) string {
	if p.canvas.H == 0 {
		return bottom
	}
	return p.canvas.Render(p.theme) + "\n" + bottom
}

func (x *explorer) draw() {
	a := x.layout.arrange()
	x.buttons = x.buttons[:0]
	if x.Walk == nil {
		x.drawWelcome(a)
	} else {
		x.buttons = append(x.buttons, x.DrawHeader(&x.canvas, a.header)...)
		x.drawPanes(a.slots)
		for i, line := range a.story.Lines[:min(len(a.story.Lines), a.words.H)] {
			x.canvas.Put(a.words.Inset(1, 0).Row(i), line)
		}
		if a.story.Cut {
			x.buttons = append(x.buttons, pane.Button{Rect: a.words, Msg: pane.Press{Key: "e"}})
		}
	}
	if x.dialogs.menu == nil {
		x.frame = x.joined(x.footerView())
		return
	}
	x.canvas.Dim(paint.Rect{Y: 1, W: x.canvas.W, H: x.canvas.H})
	x.frame = x.dialogs.menu.Over(x.joined(""), x.theme, x.Width, x.layout.height)
}

// drawPanes draws the panes in sight, and saves their picture for the time that a job has the module.
func (x *explorer) drawPanes(slots []slot) {
	var boxes [pane.Count]paint.Rect
	for _, s := range slots {
		front := x.layout.front(s)
		var still *paint.Canvas
		if front.Live() && x.Busy && x.stillBoxes[front] == s.box && x.still.Rect == x.canvas.Rect {
			still = &x.still
		}
		x.buttons = append(x.buttons, x.panes.Draw(&x.canvas, still, front, s.panes)...)
		boxes[front] = s.box
	}
	if !x.Busy {
		x.still.Reset(x.canvas.W, x.canvas.H)
		x.still.Copy(&x.canvas, x.canvas.Rect)
		x.stillBoxes = boxes
	}
}

// drawWelcome draws the screen that there is before any input is open.
func (x *explorer) drawWelcome(a areas) {
	x.canvas.Put(a.header, pane.Logo().Add(paint.Faint, " Step through the lowering of OpenMP to LLVM IR."))
	if t := x.loader.task; t != nil {
		_, middle := a.body.Row(a.body.H * 2 / 5).CutLeft((a.body.W - 72) / 2)
		x.canvas.Put(middle, t.progress(x.worker.spinner()))
	}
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

// findingsSummary counts a run's findings, in a sentence.
func findingsSummary(run *walk.Index) string {
	if len(run.Findings) == 0 {
		return "There are no findings."
	}
	return run.Tally() + ": ! goes to the first."
}
