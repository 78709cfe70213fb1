package pane

// Scroll is a window on a list of rows, with a cursor. The cursor may be
// outside the window, as the wheel moves only the window.
type Scroll struct {
	Cursor, Top int
	// Left is the number of columns that are scrolled out of sight.
	Left int

	length, height int
}

// fit tells the scroll how many rows there are, and how many are shown.
func (s *Scroll) fit(length, height int) {
	shrunk := height < s.height && s.Shows(s.Cursor)
	s.length, s.height = length, max(height, 1)
	s.Cursor = max(min(s.Cursor, length-1), 0)
	s.Slide(0)
	if shrunk {
		s.reveal(s.Cursor)
	}
}

// resize changes how many rows are shown, and moves nothing.
func (s *Scroll) resize(height int) { s.height = max(height, 1) }

// Rows returns the number of rows.
func (s *Scroll) Rows() int { return s.length }

// Height returns the number of rows that the window shows.
func (s *Scroll) Height() int { return s.height }

// End returns the row just past the window.
func (s *Scroll) End() int { return min(s.Top+s.height, s.length) }

// Shows reports whether a row is in the window.
func (s *Scroll) Shows(row int) bool { return s.Top <= row && row < s.Top+s.height }

// Slide moves the window and leaves the cursor.
func (s *Scroll) Slide(by int) { s.Top = max(min(s.Top+by, s.length-s.height), 0) }

// margin is how many rows are kept between the cursor and the window's edge.
func (s *Scroll) margin() int { return min(2, (s.height-1)/3) }

func (s *Scroll) reveal(row int) {
	s.Top = min(max(s.Top, row+s.margin()+1-s.height), row-s.margin())
	s.Slide(0)
}

// Select puts the cursor on a row, and moves the window no more than it must.
func (s *Scroll) Select(row int) {
	s.Cursor = max(min(row, s.length-1), 0)
	s.reveal(s.Cursor)
}

// Jump is Select for a row that may be far away: it is shown with its context.
func (s *Scroll) Jump(row int) {
	s.Cursor = max(min(row, s.length-1), 0)
	s.Frame(s.Cursor, s.Cursor)
}

// Frame brings rows first to last into the window, or as many of the first as fit.
func (s *Scroll) Frame(first, last int) {
	if !s.Shows(first) || !s.Shows(last) {
		s.Top = first - max((s.height-(last-first+1))*2/5, min(s.margin(), 1))
		s.Slide(0)
	}
}

// Move obeys a key that moves the cursor, and reports whether it was one.
func (s *Scroll) Move(key string) bool {
	var by int
	switch key {
	case "down", "j":
		by = 1
	case "up", "k":
		by = -1
	case "pgdown", "ctrl+f":
		by = max(s.height-1, 1)
	case "pgup", "ctrl+b":
		by = -max(s.height-1, 1)
	case "ctrl+d":
		by = max(s.height/2, 1)
	case "ctrl+u":
		by = -max(s.height/2, 1)
	case "g":
		by = -s.length
	case "G":
		by = s.length
	default:
		return false
	}
	if by != 1 && by != -1 {
		if !s.Shows(s.Cursor) {
			s.Cursor = s.Top + s.height/2
		}
		s.Slide(by)
	} else if !s.Shows(s.Cursor) {
		s.Cursor, by = (s.Top+s.End())/2, 0 // go on from what is in sight
	}
	s.Select(s.Cursor + by)
	return true
}

// Include moves the window, if it must, so that a row and some after it are in it.
func (s *Scroll) Include(row int) {
	if !s.Shows(row) || !s.Shows(min(row+s.margin(), s.length-1)) {
		s.Top = row - s.height*2/3
		s.Slide(0)
	}
}
