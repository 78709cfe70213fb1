package paint

import (
	"strings"

	"charm.land/lipgloss/v2"

	"github.com/ompscope/ompscope/internal/safetext"
)

// Rect is an area of cells.
type Rect struct{ X, Y, W, H int }

// Contains reports whether the cell is in the area.
func (r Rect) Contains(x, y int) bool { return r.X <= x && x < r.X+r.W && r.Y <= y && y < r.Y+r.H }

// Inset returns the area without a margin of dx cells at its sides and dy at its ends.
func (r Rect) Inset(dx, dy int) Rect {
	return Rect{r.X + dx, r.Y + dy, max(r.W-2*dx, 0), max(r.H-2*dy, 0)}
}

// Row returns row i of the area.
func (r Rect) Row(i int) Rect { return Rect{r.X, r.Y + i, r.W, 1} }

// CutLeft splits the area into its first w columns and the rest.
func (r Rect) CutLeft(w int) (left, rest Rect) {
	w = max(min(w, r.W), 0)
	return Rect{r.X, r.Y, w, r.H}, Rect{r.X + w, r.Y, r.W - w, r.H}
}

// CutTop splits the area into its first h rows and the rest.
func (r Rect) CutTop(h int) (top, rest Rect) {
	h = max(min(h, r.H), 0)
	return Rect{r.X, r.Y, r.W, h}, Rect{r.X, r.Y + h, r.W, r.H - h}
}

// cell holds one character. The cells that a wide one also covers have no text.
type cell struct {
	text string
	Style
}

var blank = cell{text: " "}

// Canvas is a screen being drawn. Whatever falls outside it is dropped.
type Canvas struct {
	Rect
	cells []cell
}

// Reset gives the canvas a size and blanks it.
func (c *Canvas) Reset(w, h int) {
	c.Rect = (Rect{W: w, H: h})
	if len(c.cells) != w*h {
		c.cells = make([]cell, w*h)
	}
	for i := range c.cells {
		c.cells[i] = blank
	}
}

// set writes one cell, and blanks what is left of a wide character that it cuts.
func (c *Canvas) set(x, y int, text string, style Style) {
	if !c.Contains(x, y) {
		return
	}
	row := c.cells[y*c.W:][:c.W]
	for i := x; text != "" && i > 0 && row[i].text == ""; i-- {
		if i < x {
			row[i].text = " "
		}
		if row[i-1].text != "" {
			row[i-1].text = " "
			break
		}
	}
	for i := x + 1; i < c.W && row[i].text == ""; i++ {
		row[i].text = " "
	}
	if style.Paper == Clear {
		style.Paper = row[x].Paper
	}
	row[x] = cell{text, style}
}

// Fill blanks an area and lays a paper on it.
func (c *Canvas) Fill(r Rect, paper Paper) {
	for y := max(r.Y, 0); y < min(r.Y+r.H, c.H); y++ {
		for x := max(r.X, 0); x < min(r.X+r.W, c.W); x++ {
			c.set(x, y, " ", Style{})
			c.cells[y*c.W+x].Paper = paper
		}
	}
}

// Put draws a line on the first row of an area, and returns the cells it took.
// A line that does not fit ends in an ellipsis.
func (c *Canvas) Put(r Rect, line Line) int { return c.PutFrom(r, line, 0) }

// PutFrom is Put for a line whose first skip cells are scrolled out of sight.
func (c *Canvas) PutFrom(r Rect, line Line, skip int) int {
	if r.W <= 0 || r.H <= 0 {
		return 0
	}
	x := -skip
	for _, span := range line {
		for cluster, w := range clusters(safetext.Line(span.Text)) {
			if x+w > r.W {
				c.set(r.X+r.W-1, r.Y, "…", Style{Ink: Faint})
				return r.W
			}
			for i := 0; i < w && x >= 0; i++ {
				c.set(r.X+x+i, r.Y, cluster, span.Style)
				cluster = ""
			}
			x += w
		}
	}
	return max(x, 0)
}

// PutRight draws a line at the right end of an area's first row.
func (c *Canvas) PutRight(r Rect, line Line) {
	_, right := r.CutLeft(r.W - line.Width())
	c.Put(right, line)
}

// Box draws a border just inside an area.
func (c *Canvas) Box(r Rect, ink Ink) {
	if r.W < 2 || r.H < 2 {
		return
	}
	b, style := lipgloss.RoundedBorder(), Style{Ink: ink}
	right, bottom := r.X+r.W-1, r.Y+r.H-1
	for x := r.X + 1; x < right; x++ {
		c.set(x, r.Y, b.Top, style)
		c.set(x, bottom, b.Bottom, style)
	}
	for y := r.Y + 1; y < bottom; y++ {
		c.set(r.X, y, b.Left, style)
		c.set(right, y, b.Right, style)
	}
	c.set(r.X, r.Y, b.TopLeft, style)
	c.set(right, r.Y, b.TopRight, style)
	c.set(r.X, bottom, b.BottomLeft, style)
	c.set(right, bottom, b.BottomRight, style)
}

// Scrollbar shows, on the right border of the box r, which of total rows are in it.
func (c *Canvas) Scrollbar(r Rect, top, total int, ink Ink) {
	h := r.H - 2
	if h < 2 || total <= h {
		return
	}
	size := max(h*h/total, 1)
	start := min(top, total-h) * (h - size) / (total - h)
	for y := range size {
		c.set(r.X+r.W-1, r.Y+1+start+y, "┃", Style{Ink: ink})
	}
}

// Copy takes an area from another canvas.
func (c *Canvas) Copy(from *Canvas, r Rect) {
	if from.Rect != c.Rect {
		return
	}
	for y := max(r.Y, 0); y < min(r.Y+r.H, c.H); y++ {
		if lo, hi := y*c.W+max(r.X, 0), y*c.W+min(r.X+r.W, c.W); lo < hi {
			copy(c.cells[lo:hi], from.cells[lo:hi])
		}
	}
}

// Dim fades everything, to set off what is drawn next.
func (c *Canvas) Dim(r Rect) {
	for i := range c.cells {
		if r.Contains(i%c.W, i/c.W) {
			c.cells[i].Style = Style{Ink: Rule}
		}
	}
}

// Render returns the canvas as lines of text with escape sequences.
func (c *Canvas) Render(theme *Theme) string {
	var b strings.Builder
	b.Grow(4 * len(c.cells))
	for y := range c.H {
		if y > 0 {
			b.WriteByte('\n')
		}
		var style Style
		for _, cell := range c.cells[y*c.W:][:c.W] {
			// A space shows only its paper, so it need not change the ink.
			if cell.Style != style && (cell.text != " " || cell.Paper != style.Paper) {
				style = cell.Style
				b.WriteString(theme.code(style))
			}
			b.WriteString(cell.text)
		}
		if style != (Style{}) {
			b.WriteString(reset)
		}
	}
	return b.String()
}
