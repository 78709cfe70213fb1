package widget

import (
	"fmt"
	"slices"
	"strings"

	"github.com/ompscope/ompscope/ui/internal/paint"
)

// Item is an entry of a [List].
type Item struct {
	Head paint.Line
	// Body is wrapped beneath the head, and may be empty.
	Body paint.Line
	// Do is what choosing the item does. The cursor skips items that have none.
	Do func()
}

// List is a box of items to pick from. One with nothing to pick scrolls as text.
type List struct {
	Title string
	Items []Item
	// Hint names the keys, on the bottom border.
	Hint string
	// Opener is the key that opened the list, if that key also closes it.
	Opener string
	// Filtered makes typed text narrow the list, in place of moving in it.
	Filtered bool
	// Wrapped wraps heads as well as bodies.
	Wrapped bool
	// Width is the widest that the box is drawn.
	Width int
	// Chosen is the index of the item under the cursor.
	Chosen int

	filter Field
	rows   []listRow
	laid   int // the width that rows are wrapped to; 0 if they are stale
	scroll Scroll
	box    paint.Rect
	inner  paint.Rect
	placed bool
}

type listRow struct {
	item int
	line paint.Line
}

// matches reports whether text holds every word of the filter, in any case.
func matches(text string, words []string) bool {
	text = strings.ToLower(text)
	return !slices.ContainsFunc(words, func(w string) bool { return !strings.Contains(text, w) })
}

func (l *List) lay(width int) {
	l.rows, l.laid = l.rows[:0], width
	words := strings.Fields(strings.ToLower(l.filter.Text()))
	first, kept := -1, false
	for i, item := range l.Items {
		if len(words) > 0 && (item.Do == nil || !matches(item.Head.String(), words)) {
			continue
		}
		lines := []paint.Line{item.Head}
		if l.Wrapped {
			lines = item.Head.Wrap(width, 2)
		}
		if len(item.Body) > 0 {
			lines = append(lines, paint.Text(paint.Plain, "    ").Join(item.Body).Wrap(width, 4)...)
		}
		for _, line := range lines {
			l.rows = append(l.rows, listRow{i, line})
		}
		if item.Do != nil && first < 0 {
			first = i
		}
		kept = kept || item.Do != nil && i == l.Chosen
	}
	if !kept {
		l.Chosen = first
	}
	l.placed = false
}

// span returns the first and the last row of the chosen item.
func (l *List) span() (first, last int) {
	byItem := func(r listRow, item int) int { return r.item - item }
	first, _ = slices.BinarySearchFunc(l.rows, l.Chosen, byItem)
	end, _ := slices.BinarySearchFunc(l.rows, l.Chosen+1, byItem)
	return first, end - 1
}

// Key obeys a key, and returns the item that it chooses, if any.
func (l *List) Key(key, text string) *Item {
	if l.laid == 0 {
		l.lay(l.Width)
	}
	switch {
	case key == "enter" || key == "space" && !l.Filtered:
		if l.Chosen >= 0 {
			return &l.Items[l.Chosen]
		}
	case l.Filtered && !slices.Contains([]string{"up", "down", "pgup", "pgdown"}, key):
		l.filter.Edit(key, text)
		l.Chosen = -1
		l.lay(l.laid)
	default:
		l.move(key)
	}
	return nil
}

func (l *List) move(key string) {
	page := l.scroll.Height() - 1
	by := map[string]int{
		"down": 1, "j": 1, "up": -1, "k": -1, "pgdown": page, "pgup": -page,
		"G": len(l.rows), "end": len(l.rows), "g": -len(l.rows), "home": -len(l.rows),
	}[key]
	row, last := l.span()
	direction, was := -1, l.Chosen
	if by > 0 {
		row, direction = last, 1
	}
	for moved := 0; by != 0 && (moved < by*direction || l.Chosen == was); moved++ {
		if row += direction; row < 0 || row >= len(l.rows) {
			break
		}
		if item := l.rows[row].item; l.Items[item].Do != nil {
			l.Chosen = item
		}
	}
	if l.placed = l.Chosen == was; l.placed {
		l.scroll.Slide(by)
	}
}

// Wheel scrolls the list.
func (l *List) Wheel(by int) { l.scroll.Slide(by) }

// Click returns the item at a cell, if it can be chosen, and whether the cell is in the box.
func (l *List) Click(x, y int) (item *Item, inside bool) {
	if row := l.scroll.Top + y - l.inner.Y; l.inner.Contains(x, y) && row < len(l.rows) && l.Items[l.rows[row].item].Do != nil {
		l.Chosen = l.rows[row].item
		item = &l.Items[l.Chosen]
	}
	return item, l.box.Contains(x, y)
}

// Draw draws the box in the middle of an area.
func (l *List) Draw(c *paint.Canvas, area paint.Rect) {
	w := min(l.Width, area.W)
	if text := max(w-5, 8); l.laid != text {
		l.lay(text)
	}
	h := len(l.rows) + 2
	if l.Filtered {
		h = max(len(l.Items), len(l.rows), 1) + 4 // the box keeps its size while the list narrows
	}
	h = min(h, area.H)
	l.box = paint.Rect{X: area.X + (area.W-w)/2, Y: area.Y + (area.H-h)/3, W: w, H: h}
	c.Fill(l.box, paint.Clear)
	c.Box(l.box, paint.Accent)
	edge := l.box.Inset(1, 0)
	c.Put(edge, paint.Text(paint.Accent, " "+l.Title+" ").Bolded())
	c.Put(edge.Row(h-1), paint.Text(paint.Faint, " "+l.Hint+" "))

	if l.inner = l.box.Inset(1, 1); l.Filtered {
		l.filter.Draw(c, l.inner, " filter: ")
		_, l.inner = l.inner.CutTop(2)
		if len(l.rows) == 0 {
			c.Put(l.inner, paint.Text(paint.Faint, "  Nothing matches."))
		}
	}
	l.scroll.Fit(len(l.rows), l.inner.H)
	if first, last := l.span(); !l.placed && l.Chosen >= 0 {
		l.scroll.Select(last)
		l.scroll.Select(first)
	}
	l.placed = true
	for i := l.scroll.Top; i < l.scroll.End() && l.inner.H > 0; i++ {
		r := l.inner.Row(i - l.scroll.Top)
		if l.rows[i].item == l.Chosen {
			c.Fill(r, paint.Cursor)
			c.Put(r, paint.Text(paint.Accent, "▌"))
		}
		_, r = r.CutLeft(2)
		c.Put(r, l.rows[i].line)
	}
	c.Scrollbar(l.box, l.scroll.Top, len(l.rows)+h-2-l.inner.H, paint.Accent)
	if more := len(l.rows) - l.scroll.End(); more > 0 {
		c.PutRight(edge.Row(h-1), paint.Text(paint.Faint, fmt.Sprintf(" ↓ %d more ", more)))
	}
}
