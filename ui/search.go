package ui

import (
	"regexp"
	"strings"

	tea "charm.land/bubbletea/v2"

	"github.com/ompscope/ompscope/ui/internal/paint"
	"github.com/ompscope/ompscope/ui/internal/widget"
)

// prompt is a line being typed, in place of the hints.
type prompt struct {
	widget.Field
	label, hint string
	// done gets the text on Enter. changed and cancelled may be nil.
	done, changed func(string)
	cancelled     func()
}

func (x *explorer) promptKey(key, text string) {
	switch p, was := x.prompt, x.prompt.Text(); {
	case key == "enter":
		x.prompt = nil
		p.done(was)
	case key == "esc", key == "backspace" && was == "":
		if x.prompt = nil; p.cancelled != nil {
			p.cancelled()
		}
	default:
		if p.Edit(key, text); p.changed != nil && p.Text() != was {
			p.changed(p.Text())
		}
	}
}

// search is the pattern that is highlighted, and the hunt for it.
type search struct {
	// pattern is nil if nothing is highlighted; last is the one that n takes up again.
	pattern, last *regexp.Regexp
	// scan is the hunt in progress, or nil.
	scan *scan
	// outcome is what the last hunt found.
	outcome paint.Line
}

// scan goes once round a pane, a slice at a time so that keys come between.
// It stops the cursor at the first match, and goes on to count the rest.
type scan struct {
	start, direction int
	done             int // lines looked at
	hit              int // the first match, or -1
	total, above     int // matches in all, and above the first
}

// scanSlice is how many lines are searched between two keys.
const scanSlice = 2000

// haystack is the lines that a search goes through. For the module they include
// those that are folded or hidden.
type haystack struct {
	len, cursor int
	text        func(int) string
	show        func(int)
}

func (x *explorer) haystack() haystack {
	p := x.focused()
	if x.focus == modulePane && p.Len() > 0 {
		return haystack{x.s.Listing.Len(), x.s.Window.Near(p.Cursor), x.s.Listing.Text, func(line int) {
			x.revealLine(line)
			p.content.pick(p.Cursor)
		}}
	}
	return haystack{p.Len(), p.Cursor, p.content.text, func(i int) {
		p.Jump(i)
		p.content.pick(i)
	}}
}

// compile reads a pattern. One in lower case matches either case, and one that
// is not a regular expression, as while it is being typed, matches itself.
func compile(text string) (pattern *regexp.Regexp, literal bool) {
	flags := ""
	if text == strings.ToLower(text) {
		flags = "(?i)"
	}
	pattern, err := regexp.Compile(flags + text)
	if err != nil {
		pattern, _ = regexp.Compile(flags + regexp.QuoteMeta(text))
	}
	return pattern, err != nil
}

func (x *explorer) askPattern() {
	p, sel, start, last := x.focused(), x.sel, x.haystack().cursor, x.search.previous()
	scroll := p.Scroll
	restore := func() { p.Scroll, x.sel, x.search = scroll, sel, search{last: last} }
	ask := &prompt{label: "/", hint: "a regular expression", cancelled: restore}
	ask.changed = func(text string) {
		if restore(); text == "" {
			return
		}
		var literal bool
		if x.search.pattern, literal = compile(text); literal {
			ask.hint = "not a regular expression, so taken as it is"
		} else {
			ask.hint = ""
		}
		x.hunt(start, 1)
	}
	ask.done = func(text string) {
		switch {
		case text == "":
			x.nextMatch(1)
		case x.search.scan == nil:
			x.status = x.search.outcome
		}
	}
	x.prompt = ask
}

func (s *search) previous() *regexp.Regexp {
	if s.pattern != nil {
		return s.pattern
	}
	return s.last
}

func (x *explorer) nextMatch(direction int) {
	if x.search.pattern = x.search.previous(); x.search.pattern == nil {
		x.refuse("There is no search yet: / starts one.")
		return
	}
	x.hunt(x.haystack().cursor+direction, direction)
}

func (x *explorer) hunt(start, direction int) {
	if x.search.pattern != nil {
		x.search.scan = &scan{start: start, direction: direction, hit: -1}
		x.search.outcome = paint.Text(paint.Faint, "Searching…")
		x.scanSome()
	}
}

// scanSome searches the next slice, and reports whether there is news.
func (x *explorer) scanSome() (news bool) {
	s, h, pattern := x.search.scan, x.haystack(), x.search.pattern
	for end := min(s.done+scanSlice, h.len); s.done < end; s.done++ {
		i := (s.start + s.done*s.direction + h.len) % h.len
		if !pattern.MatchString(h.text(i)) {
			continue
		}
		if s.total++; s.hit < 0 {
			s.hit, news = i, true
		} else if i < s.hit {
			s.above++
		}
	}
	switch x.search.scan = nil; {
	case s.done < h.len:
	case s.total == 0:
		x.search.outcome = paint.Text(paint.Caution, "No match in "+paneNames[x.focus]+".")
	default:
		x.search.outcome = paint.Textf(paint.Accent, "Match %d of %d.", s.above+1, s.total)
	}
	if news {
		h.show(s.hit)
		x.showMatch()
	}
	if x.prompt == nil {
		x.status = x.search.outcome
	}
	if s.done == h.len {
		return true
	}
	x.search.scan = s
	x.ask(func() tea.Msg {
		return event(func() bool { return x.search.scan == s && !x.busy() && x.scanSome() })
	})
	return news
}

// showMatch scrolls sideways to the match in the cursor's row.
func (x *explorer) showMatch() {
	p := x.focused()
	if x.busy() && x.focus.live() {
		return
	}
	r, room := p.content.row(p.Cursor, 0), p.box.W-4
	if r.left != nil {
		room /= 2
	}
	text := r.line.String()
	if at := x.search.pattern.FindStringIndex(text); at != nil {
		from, to := paint.Width(text[:at[0]]), paint.Width(text[:at[1]])
		p.Left = max(min(to+panStep/2-room+r.gutter.Width(), from), 0)
		if to <= (room-r.gutter.Width())*min(maxWrapped, max(p.Height()/3, 1))*2/3 { // the cursor's row wraps
			p.Left = 0
		}
	}
}

// maxMarks bounds the work on a very long line.
const maxMarks = 64

// mark returns a line with the pattern's matches highlighted.
func (s *search) mark(line paint.Line) paint.Line {
	if s.pattern != nil {
		for _, at := range s.pattern.FindAllStringIndex(line.String(), maxMarks) {
			line = line.Mark(at[0], at[1], paint.Match)
		}
	}
	return line
}
