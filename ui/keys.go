package ui

import (
	"slices"

	"charm.land/bubbles/v2/key"
	tea "charm.land/bubbletea/v2"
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

func bindings() []binding {
	var all []binding
	var section string
	keyed := func(label, help string, do func(*explorer, string), keys ...string) *binding {
		all = append(all, binding{Binding: key.NewBinding(key.WithKeys(keys...), key.WithHelp(label, help)), section: section, do: do})
		return &all[len(all)-1]
	}
	one := func(label, help string, do func(*explorer), keys ...string) *binding {
		return keyed(label, help, func(x *explorer, _ string) { do(x) }, keys...)
	}
	// pair binds a key that goes forward and one that goes back.
	pair := func(label, help string, do func(*explorer, int), forward, back string) *binding {
		return keyed(label, help, func(x *explorer, key string) {
			if key == forward {
				do(x, 1)
			} else {
				do(x, -1)
			}
		}, forward, back)
	}

	section = "Step"
	pair("→ ←", "next and previous stage", (*explorer).stage, "right", "left").free = true
	pair(". ,", "next and previous single step", (*explorer).step, ".", ",").free = true
	pair("End Home", "last and first step", (*explorer).end, "end", "home").free = true
	one("i", "step into this construct", func(x *explorer) { x.step(1) }, "i").free = true
	one("o", "step over it: see all that it makes", (*explorer).stepOver, "o").free = true
	one("O", "step out of the construct around", (*explorer).stepOut, "O").free = true
	one("r", "run to the selected line", (*explorer).runToLine, "r")
	pair("c C", "next and previous edit of this line", (*explorer).nextEdit, "c", "C")
	one("!", "next finding", (*explorer).nextFinding, "!")
	one(":", "go to a step by name or number", (*explorer).askStep, ":")

	section = "Ask"
	one("w", "why is this line here?", (*explorer).why, "w")
	one("Enter", "go to a definition, callee or node", (*explorer).enter, "enter")
	one("u", "list the uses of this value", (*explorer).uses, "u")
	one("b", "go back", (*explorer).back, "b", "backspace")
	one("e", "read all about this step", (*explorer).explain, "e")
	one("Esc", "drop the search, view or selection", (*explorer).escape, "esc")

	section = "Compare"
	one("d", "diff of this step, or since the mark", (*explorer).toggleDiff, "d")
	one("m", "mark this step as the diff's base", (*explorer).toggleMark, "m")
	pair("] [", "next and previous change", (*explorer).nextChange, "]", "[")
	one("s", "side by side or unified", (*explorer).toggleSplit, "s")
	one("=", "against LLVM, or without defects", (*explorer).pickComparison, "=")

	section = "Move"
	keyed("↑ ↓ j k", "select a line", nil, "up", "down", "j", "k").free = true
	keyed("PgUp PgDn", "page; Ctrl-U and Ctrl-D go half", nil, "pgup", "pgdown", "ctrl+b", "ctrl+f", "ctrl+u", "ctrl+d").free = true
	keyed("g G", "top and bottom", nil, "g", "G").free = true
	pair("l h", "scroll right and left", (*explorer).pan, "l", "h").free = true
	pair("Tab", "next pane; Shift-Tab goes back", (*explorer).nextPane, "tab", "shift+tab").free = true
	keyed("1 to 7", "go to a pane", (*explorer).numberedPane, "1", "2", "3", "4", "5", "6", "7")
	one("/", "search this pane, by regexp", (*explorer).askPattern, "/")
	pair("n N", "next and previous match", (*explorer).nextMatch, "n", "N")
	one("f", "pick a function", (*explorer).pickFunction, "f")

	section = "View"
	one("z", "zoom this pane", func(x *explorer) { x.zoomed = !x.zoomed }, "z").free = true
	one("Space", "fold or unfold", (*explorer).fold, "space")
	one("F", "fold or unfold every function", (*explorer).foldAll, "F")
	one("H", "hide declarations and metadata", (*explorer).toggleTerse, "H")
	one("W", "wrap this pane's long lines", (*explorer).toggleWrap, "W").free = true
	one("I", "hide or show the details pane", (*explorer).toggleDetails, "I")
	one("T", "dark or light colours", func(x *explorer) { x.dark = !x.dark; x.retheme() }, "T").free = true
	one("v", "start or drop a range of lines", (*explorer).toggleRange, "v")
	one("y", "copy the line or the range", (*explorer).copyRows, "y")

	section = "Run"
	one("p", "host or device pass", (*explorer).otherPass, "p")
	one("D", "turn LLVM's defects on or off", (*explorer).pickDefect, "D")
	one("S", "lessons and samples", (*explorer).pickSample, "S").free = true
	one("R", "reload the input", (*explorer).reload, "R")
	one("?", "this help", (*explorer).help, "?").free = true
	one("Ctrl-Z", "suspend", func(x *explorer) { x.ask(tea.Suspend) }, "ctrl+z")
	one("q", "quit", func(x *explorer) { x.ask(tea.Quit) }, "q").free = true
	return all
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
	key := msg.String()
	if key == "ctrl+j" { // Enter, typed ahead while the terminal was still starting
		key = "enter"
	}
	b := x.binding(key)
	switch {
	case key == "ctrl+c":
		x.ask(tea.Quit)
	case key == "ctrl+z":
		x.ask(tea.Suspend)
	case len(x.queue) == 0 && x.prompt == nil && (x.menu != nil || b == nil || b.free && (b.do != nil || !x.focus.live())):
		x.obey(key, msg.Text)
	default:
		x.inTurn(func() { x.obey(key, msg.Text) })
	}
}

func (x *explorer) obey(key, text string) {
	x.status = nil
	if x.typeIn(key, text) {
		return
	}
	b := x.binding(key)
	switch {
	case x.s == nil && (key == "q" || key == "esc"):
		x.ask(tea.Quit)
	case x.s == nil || b == nil:
	case b.do == nil:
		x.moveCursor(key)
	default:
		b.do(x, key)
	}
}

// typeIn gives a key or pasted text to the prompt or the menu, and reports whether one is open.
func (x *explorer) typeIn(key, text string) bool {
	switch {
	case x.prompt != nil:
		x.promptKey(key, text)
	case x.menu != nil:
		x.menuKey(key, text)
	default:
		return false
	}
	return true
}

// escape undoes the most fleeting of the things that a user has turned on.
func (x *explorer) escape() {
	switch p := x.focused(); {
	case x.task != nil:
		x.cancelTask()
		x.say("Cancelled.")
	case p.anchor >= 0:
		p.anchor = -1
	case x.search.pattern != nil:
		x.search = search{last: x.search.pattern}
	case x.focus == diffPane:
		x.toggleDiff()
	case x.zoomed:
		x.zoomed = false
	case x.sel.pinned:
		x.sel = selection{}
		x.showStep()
	}
}
