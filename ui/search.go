package ui

import (
	"cmp"
	"regexp"
	"strings"
	"time"

	tea "charm.land/bubbletea/v2"

	"github.com/ompscope/ompscope/internal/view/walk"
	"github.com/ompscope/ompscope/ui/internal/paint"
	"github.com/ompscope/ompscope/ui/internal/pane"
)

// search is the hunt for the pattern that the screen highlights.
type search struct {
	// last is the pattern that n takes up again if none is highlighted, or nil.
	last *regexp.Regexp
	// scan is the hunt in progress, or nil.
	scan *scan
	// outcome is what the last hunt found.
	outcome paint.Line

	// While a pattern is typed, each key starts again from this line, and Esc goes back to it.
	start    int
	scroll   pane.Scroll
	selected walk.Selection
	from     pane.ID
}

// scan goes once round a pane, a slice at a time so that keys come between.
// It stops the cursor at the first match, and goes on to count the rest.
type scan struct {
	start, direction int
	done             int // lines looked at
	hit              int // the first match, or -1
	total, above     int // matches in all, and above the first
}

// scanTick asks for the next slice of a scan.
type scanTick struct{ scan *scan }

// advance searches the next slice, and reports whether the first match is in it.
func (s *scan) advance(h pane.Haystack, pattern *regexp.Regexp) (found bool) {
	const slice = 3 * time.Millisecond // and not so many lines, since those may be very long
	for start := time.Now(); s.done < h.Len && time.Since(start) < slice; s.done++ {
		i := (s.start + s.done*s.direction + h.Len) % h.Len
		if !pattern.MatchString(h.Text(i)) {
			continue
		}
		s.total++
		if s.hit < 0 {
			s.hit, found = i, true
		} else if i < s.hit {
			s.above++
		}
	}
	return found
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

func (x *explorer) beginSearch() {
	x.search = search{
		last: cmp.Or(x.Pattern, x.search.last), start: pane.HaystackOf(x.panes[x.Focus]).Cursor,
		scroll: x.focused().Scroll, selected: x.Selected, from: x.From,
	}
	x.footer.inquire(askPattern, "/", "a regular expression")
}

// undoSearch goes back to where the search began.
func (x *explorer) undoSearch() {
	s := &x.search
	x.focused().Scroll, x.Selected, x.From, x.Pattern, s.scan = s.scroll, s.selected, s.from, nil, nil
}

func (x *explorer) searchFor(p *prompt) {
	x.undoSearch()
	if p.Text() == "" {
		return
	}
	pattern, literal := compile(p.Text())
	x.Pattern, p.hint = pattern, ""
	if literal {
		p.hint = "not a regular expression, so taken as it is"
	}
	x.hunt(x.search.start, 1)
}

func (x *explorer) endSearch(text string) {
	switch {
	case text == "":
		x.nextMatch(1)
	case x.search.scan == nil:
		x.footer.status = x.search.outcome
	}
}

func (x *explorer) nextMatch(direction int) {
	x.Pattern = cmp.Or(x.Pattern, x.search.last)
	if x.Pattern == nil {
		x.footer.refuse("There is no search yet: / starts one.")
		return
	}
	x.hunt(pane.HaystackOf(x.panes[x.Focus]).Cursor+direction, direction)
}

func (x *explorer) hunt(start, direction int) {
	if x.Pattern != nil {
		x.search.scan = &scan{start: start, direction: direction, hit: -1}
		x.search.outcome = paint.Text(paint.Faint, "Searching…")
		x.scanSome()
	}
}

// scanSome searches the next slice, and reports whether there is news.
func (x *explorer) scanSome() (news bool) {
	s, h := x.search.scan, pane.HaystackOf(x.panes[x.Focus])
	news = s.advance(h, x.Pattern)
	x.search.scan = nil
	switch {
	case s.done < h.Len:
	case s.total == 0:
		x.search.outcome = paint.Textf(paint.Caution, "No match in %s.", x.Focus)
	default:
		x.search.outcome = paint.Textf(paint.Accent, "Match %d of %d.", s.above+1, s.total)
	}
	if news {
		x.deliver(x.Focus, pane.ShowFound(x.panes[x.Focus], s.hit))
	}
	if x.footer.prompt == nil {
		x.footer.status = x.search.outcome
	}
	if s.done == h.Len {
		return true
	}
	x.search.scan = s
	x.ask(func() tea.Msg { return scanTick{s} })
	return news
}
