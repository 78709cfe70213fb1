package ui

import (
	"fmt"
	"strings"

	"charm.land/bubbles/v2/help"
	"charm.land/bubbles/v2/key"
	"charm.land/lipgloss/v2"
	"github.com/charmbracelet/x/ansi"

	"github.com/ompscope/ompscope/source"
	"github.com/ompscope/ompscope/ui/internal/menu"
	"github.com/ompscope/ompscope/ui/internal/paint"
	"github.com/ompscope/ompscope/ui/internal/pane"
)

// footer is the bottom row: a line being typed, or else the answer to the last
// key, or else the keys that matter now.
type footer struct {
	prompt *prompt
	status paint.Line
}

// question says what a prompt asks for.
type question uint8

const (
	askPattern question = iota
	askStep
	askPath
)

// prompt is a line being typed.
type prompt struct {
	*menu.Field
	question question
	hint     string
}

func (f *footer) inquire(q question, label, hint string) {
	f.prompt = &prompt{menu.NewField(" " + label), q, hint}
}

func (f *footer) say(format string, args ...any) {
	f.status = paint.Textf(paint.Accent, format, args...)
}

// refuse says why a key did nothing.
func (f *footer) refuse(format string, args ...any) {
	f.status = paint.Textf(paint.Caution, format, args...)
}

func (f *footer) tell(s pane.Say) {
	if s.Refused {
		f.refuse("%s", s.Text)
	} else {
		f.say("%s", s.Text)
	}
}

func (f *footer) fail(err error) {
	line, _, _ := strings.Cut(err.Error(), "\n")
	f.status = paint.Text(paint.Bad, line)
}

// hint names a key on the bottom row.
func hint(label, does string, keys ...string) key.Binding {
	return key.NewBinding(key.WithKeys(append(keys, label)...), key.WithHelp(label, does))
}

// paneHints are the keys that matter most in each pane.
func paneHints(focus pane.ID) []key.Binding {
	switch focus {
	case pane.Diff:
		return []key.Binding{
			hint("]/[", "change", "]"), hint("d", "close"), hint("s", "layout"), hint("m", "mark base"),
			hint("enter", "open"), hint("=", "compare"),
		}
	case pane.Fortran, pane.MLIR:
		return []key.Binding{hint("r", "run to line"), hint("w", "what it became"), hint("x", "without a clause")}
	case pane.Steps:
		return []key.Binding{hint("space", "unfold"), hint("o", "over"), hint("O", "out")}
	case pane.Details, pane.Allocas, pane.Scopes:
		return []key.Binding{hint("enter", "go there")}
	case pane.Calls, pane.Variables:
		return []key.Binding{hint(focus.Key(), "close"), hint("enter", "go there")}
	case pane.Flow:
		return []key.Binding{hint(focus.Key(), "close"), hint("space", "fold"), hint("P", "plain"),
			hint("enter", "go there")}
	case pane.Run:
		return []key.Binding{hint("X", "run"), hint("↑/↓", "select", "down"), hint("enter", "its step")}
	case pane.Twin, pane.Ties:
		return []key.Binding{hint("|", "close"), hint("↑/↓", "select", "down"), hint("P", "plain")}
	default:
		return []key.Binding{hint("d", "diff"), hint("w", "why")}
	}
}

// hints returns the keys that matter here, in the order that they are kept when there is not room for all.
func hints(s *pane.Scene, canGoBack bool) []key.Binding {
	w, hints := s.Walk, []key.Binding{hint("←/→", "stage", "right")}
	add := func(wanted bool, key, does string) {
		if wanted {
			hints = append(hints, hint(key, does))
		}
	}
	add(w.Answer(s.Stage()) != nil && !s.Answered, "a", "answer")
	add(w.Input.Lesson != nil && w.Input.Lesson.Hints != nil, "A", "hint")
	add(s.Stage() == w.LastStage() && w.Input.NextLesson() != "", ">", "next lesson")
	if s.Extra != pane.Run {
		hints = append(hints, hint(",/.", "step", "."))
	}
	add(len(w.Findings) > w.Severities[source.Note], "!", "finding")
	add(s.Pattern != nil, "n", "next match")
	hints = append(hints, paneHints(s.Focus)...)
	add(w.Input.Lesson != nil, "K", "glossary")
	add(true, "/", "search")
	if s.Focus == pane.Diff {
		return hints
	}
	add(true, "tab", "pane")
	add(canGoBack, "b", "back")
	add(!w.Hunt(), "D", "defects")
	add(w.HasOtherPass, "p", "host/device")
	for _, h := range [...][2]string{{"enter", "go to"}, {"u", "uses"}, {"c", "next edit"}, {"f", "function"}} {
		add(s.Focus == pane.Module, h[0], h[1])
	}
	add(true, "z", "zoom")
	add(w.Input.Sample != nil, "S", "lessons")
	return hints
}

// shortHelp returns as many keys as fit between two columns of a row, each a button.
func (p *picture) shortHelp(keys []key.Binding, at paint.Rect) string {
	row := help.Model{ShortSeparator: "  "}
	row.Styles.ShortKey = p.theme.Look(paint.Style{Ink: paint.Accent, Bold: true})
	row.Styles.ShortDesc = p.theme.Look(paint.Style{Ink: paint.Faint})
	var shown []key.Binding
	for _, k := range keys {
		if width := hintWidth(k); width <= at.W {
			var box paint.Rect
			box, at = at.CutLeft(width)
			shown = append(shown, k)
			p.buttons = append(p.buttons, pane.Button{Rect: box, Msg: pane.Press{Key: k.Keys()[0]}})
		}
	}
	return " " + row.ShortHelpView(shown)
}

func hintWidth(k key.Binding) int {
	return paint.Width(fmt.Sprintf(" %s %s ", k.Help().Key, k.Help().Desc))
}

// spread returns a row with some text at either end.
func spread(left, right string, width int) string {
	right = ansi.Truncate(right, width, "")
	left = ansi.Truncate(left, width-lipgloss.Width(right), "")
	return left + strings.Repeat(" ", max(width-lipgloss.Width(left)-lipgloss.Width(right), 0)) + right
}

func (x *explorer) footerView() string {
	row := paint.Rect{Y: x.layout.height - 1, W: x.Width, H: 1}
	if p := x.footer.prompt; p != nil {
		note := paint.Text(paint.Faint, p.hint+" ")
		if p.question == askPattern && x.Pattern != nil {
			note = note.Join(x.search.outcome).Add(paint.Plain, " ")
		}
		note = note.Truncate(max(row.W/2, row.W-paint.Width(p.Text())-16))
		return spread(p.View(x.theme, row.W-note.Width()), x.theme.Render(note), row.W)
	}
	status, always := x.footer.status, []key.Binding{hint("?", "help"), hint("q", "quit")}
	switch task := x.loader.task; {
	case x.Walk == nil:
		always = always[1:]
	case task != nil:
		status = task.progress(x.worker.spinner())
	case x.worker.slow():
		status = paint.Text(paint.Accent, x.worker.spinner()+" "+x.worker.job+"…")
	}
	reserved := 0
	for _, k := range always {
		reserved += hintWidth(k)
	}
	if status.Width()+1 > row.W-reserved {
		return spread(x.theme.Render(paint.Text(paint.Plain, " ").Join(status).Truncate(row.W)), "", row.W)
	}
	left, right := row.CutLeft(row.W - reserved)
	end := x.shortHelp(always, right) + " "
	if len(status) > 0 || x.Walk == nil {
		return spread(" "+x.theme.Render(status), end, row.W)
	}
	return spread(x.shortHelp(hints(x.Scene, len(x.trail) > 0), left), end, row.W)
}
