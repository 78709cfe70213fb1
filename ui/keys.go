package ui

import (
	"slices"
	"strings"

	"charm.land/bubbles/v2/key"
	tea "charm.land/bubbletea/v2"

	"github.com/ompscope/ompscope/ui/internal/menu"
	"github.com/ompscope/ompscope/ui/internal/pane"
)

// binding is a row of the table that both the keys and the help are made from.
type binding struct {
	key.Binding
	section string
	// free is set if do does not read the live module, and may run beside a job.
	free bool
	// do is nil for keys that a pane's scroll position obeys.
	do func(x *explorer, key string)
}

// table collects the bindings.
type table struct {
	rows    []binding
	section string
}

func (t *table) keyed(label, help string, do func(*explorer, string), keys ...string) *binding {
	t.rows = append(t.rows, binding{Binding: key.NewBinding(key.WithKeys(keys...), key.WithHelp(label, help)),
		section: t.section, do: do})
	return &t.rows[len(t.rows)-1]
}

// one binds a key that is its own label, or else some keys.
func (t *table) one(label, help string, do func(*explorer), keys ...string) *binding {
	if keys == nil {
		keys = []string{label}
	}
	return t.keyed(label, help, func(x *explorer, _ string) { do(x) }, keys...)
}

// pair binds a key that goes forward and one that goes back.
func (t *table) pair(label, help string, do func(*explorer, int), forward, back string) *binding {
	return t.keyed(label, help, func(x *explorer, key string) {
		if key == forward {
			do(x, 1)
		} else {
			do(x, -1)
		}
	}, forward, back)
}

func flipping(which pane.Switch) func(*explorer) { return func(x *explorer) { x.flip(which) } }

func showing(id pane.ID) func(*explorer) { return func(x *explorer) { x.toggleExtra(id) } }

// asking opens a box.
func asking(open func(*dialogs)) func(*explorer) { return func(x *explorer) { open(&x.dialogs) } }

// askingOfSource opens a box about the selection, which in a source pane is the cursor's line.
func askingOfSource(open func(*dialogs)) func(*explorer) {
	return func(x *explorer) {
		x.pickSource()
		open(&x.dialogs)
	}
}

func bindings() []binding {
	t := &table{section: "Step"}
	t.pair("→ ←", "next and previous stage", (*explorer).stage, "right", "left").free = true
	t.pair(". ,", "next and previous single step", (*explorer).step, ".", ",").free = true
	t.pair("End Home", "last and first step", (*explorer).end, "end", "home").free = true
	t.one("i", "step into this construct", func(x *explorer) { x.step(1) }).free = true
	t.one("o", "step over it: see all that it makes", (*explorer).stepOver).free = true
	t.one("O", "step out of the construct around", (*explorer).stepOut).free = true
	t.one("r", "run to the selected line", (*explorer).runToLine)
	t.pair("c C", "next and previous edit of this line", (*explorer).nextEdit, "c", "C")
	t.one("!", "next finding", (*explorer).nextFinding)
	t.one(":", "go to a step by name, number or line", func(x *explorer) {
		x.footer.inquire(askStep, "go to step: ", "a number, a kind such as parallel:2, or FILE:LINE")
	})

	t.section = "See"
	t.one("8", "calls: who runs what", showing(pane.Calls))
	t.one("9", "variables, through each construct", showing(pane.Variables))
	t.one("0", "control flow, with the regions boxed", showing(pane.Flow))
	t.one("|", "host and device side by side", (*explorer).togglePasses)
	t.one("P", "plain: no bare branches or !dbg", flipping(pane.Plain))

	t.section = "Ask"
	t.one("w", "why is this line here?", askingOfSource((*dialogs).why))
	t.one("Enter", "go to a definition, callee or node", (*explorer).enter, "enter")
	t.one("u", "list the uses of this value", asking((*dialogs).uses))
	t.one("b", "go back", (*explorer).back, "b", "backspace")
	t.one("e", "read all about this step", func(x *explorer) { x.dialogs.explain(x.layout.broken, x.diff().Story()) })
	t.one("K", "glossary, for the words on this line", (*explorer).lookUp)
	t.one("Esc", "drop the search, view or selection", (*explorer).escape, "esc")

	t.section = "Lesson"
	t.one("a", "the answer to a question", (*explorer).toggleAnswer)
	t.one("A", "the next hint", asking((*dialogs).hint))
	t.one(">", "the next lesson", (*explorer).nextLesson)

	t.section = "Compare"
	t.one("d", "diff of this step, or since the mark", (*explorer).toggleDiff)
	t.one("m", "mark this step as the diff's base", (*explorer).toggleMark)
	t.pair("] [", "next and previous change", (*explorer).nextChange, "]", "[")
	t.one("s", "side by side or unified", (*explorer).toggleSplit)
	t.one("=", "against LLVM, or without defects", asking((*dialogs).pickComparison))
	t.one("x", "against the run without a clause", askingOfSource((*dialogs).pickClause))

	t.section = "Move"
	t.keyed("↑ ↓ j k", "select a line", nil, "up", "down", "j", "k").free = true
	t.keyed("PgUp PgDn", "page; Ctrl-U and Ctrl-D go half", nil, "pgup", "pgdown", "ctrl+b", "ctrl+f", "ctrl+u",
		"ctrl+d").free = true
	t.keyed("g G", "top and bottom", nil, "g", "G").free = true
	t.pair("l h", "scroll right and left", (*explorer).pan, "l", "h").free = true
	t.pair("Tab", "next pane; Shift-Tab goes back", (*explorer).nextPane, "tab", "shift+tab").free = true
	t.keyed("1 to 7", "go to a pane", (*explorer).numberedPane, "1", "2", "3", "4", "5", "6", "7")
	t.one("/", "search this pane, by regexp", (*explorer).beginSearch)
	t.pair("n N", "next and previous match", (*explorer).nextMatch, "n", "N")
	t.one("f", "pick a function", asking((*dialogs).pickFunction))

	t.section = "View"
	t.one("z", "zoom this pane", func(x *explorer) { x.Zoomed = !x.Zoomed }).free = true
	t.one("Space", "fold or unfold", (*explorer).fold, "space")
	t.one("F", "fold or unfold every function", flipping(pane.FoldAll))
	t.one("H", "hide declarations and metadata", flipping(pane.Terse))
	t.one("W", "wrap this pane's long lines", func(x *explorer) {
		w := x.focused()
		w.Wrapped, w.Left = !w.Wrapped, 0
	}).free = true
	t.one("I", "hide or show the details pane", (*explorer).toggleDetails)
	t.one("T", "dark or light colours", func(x *explorer) {
		x.dark = !x.dark
		x.retheme()
	}).free = true
	t.one("v", "start or drop a range of lines", (*explorer).toggleRange)
	t.one("y", "copy the line or the range", (*explorer).copyRows)

	t.section = "Run"
	t.one("X", "build the program and run it", (*explorer).execute)
	t.one("p", "host or device pass", (*explorer).otherPass)
	t.one("D", "turn LLVM's defects on or off", asking((*dialogs).pickDefect))
	t.one("S", "lessons and samples, or the folder", (*explorer).pickInput).free = true
	t.one("R", "reload the input", (*explorer).reload)
	t.one("?", "this help", func(x *explorer) { x.dialogs.help(x.bindings) }).free = true
	t.one("Ctrl-Z", "suspend", (*explorer).suspend, "ctrl+z")
	t.one("q", "quit", func(x *explorer) { x.ask(tea.Quit) }).free = true
	return t.rows
}

func (x *explorer) binding(key string) *binding {
	i := slices.IndexFunc(x.bindings, func(b binding) bool { return slices.Contains(b.Keys(), key) })
	if i < 0 {
		return nil
	}
	return &x.bindings[i]
}

// press obeys a key now if it can, and otherwise in its turn.
func (x *explorer) press(msg tea.KeyPressMsg) {
	if msg.String() == "ctrl+j" { // Enter, typed ahead while the terminal was still starting
		msg = tea.KeyPressMsg{Code: tea.KeyEnter}
	}
	b := x.binding(msg.String())
	free := x.dialogs.menu != nil || b == nil || b.free && (b.do != nil || !x.Focus.Live())
	switch {
	case msg.String() == "ctrl+c":
		x.ask(tea.Quit)
	case msg.String() == "ctrl+z":
		x.suspend()
	case free && len(x.worker.queue) == 0 && x.footer.prompt == nil:
		x.typed(msg)
	default:
		x.inTurn(msg)
	}
}

// typed gives a key or pasted text to the prompt or the menu, if one is open, or else obeys the key.
func (x *explorer) typed(msg tea.Msg) {
	x.footer.status = nil
	press, isKey := msg.(tea.KeyPressMsg)
	switch {
	case x.footer.prompt != nil:
		x.answer(msg, press.String())
	case x.dialogs.menu != nil:
		x.toMenu(msg)
	case isKey:
		x.obey(press.String())
	}
}

func (x *explorer) obey(key string) {
	switch b := x.binding(key); {
	case x.Walk == nil && (key == "q" || key == "esc"):
		x.ask(tea.Quit)
	case x.Walk == nil || b == nil:
	case b.do == nil:
		x.moveCursor(key)
	default:
		b.do(x, key)
	}
}

// answer gives the prompt a key or pasted text.
func (x *explorer) answer(msg tea.Msg, key string) {
	p := x.footer.prompt
	text := strings.TrimSpace(p.Text())
	switch {
	case key == "esc", key == "backspace" && p.Text() == "":
		x.footer.prompt = nil
		if p.question == askPattern {
			x.undoSearch()
		}
	case key != "enter":
		if p.Update(msg) && p.question == askPattern {
			x.searchFor(p)
		}
	case p.question == askPattern:
		x.footer.prompt = nil
		x.endSearch(p.Text())
	case text == "":
		x.footer.prompt = nil
	case p.question == askStep:
		x.footer.prompt = nil
		x.goToNamed(text)
	default:
		x.footer.prompt = nil
		againstFile(text).act(x)
	}
}

func (x *explorer) toMenu(msg tea.Msg) {
	switch outcome := x.dialogs.menu.Update(msg).(type) {
	case nil:
	case menu.Closed:
		if x.Walk != nil {
			x.dialogs.menu = nil
		} else if _, isKey := msg.(tea.KeyPressMsg); isKey {
			x.ask(tea.Quit)
		}
	default:
		x.dialogs.menu = nil
		x.inTurn(outcome)
	}
}
