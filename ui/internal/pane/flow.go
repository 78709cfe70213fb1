package pane

import (
	"strings"

	tea "charm.land/bubbletea/v2"

	"github.com/ompscope/ompscope/internal/view/flow"
	"github.com/ompscope/ompscope/mlir"
	"github.com/ompscope/ompscope/model"
	"github.com/ompscope/ompscope/model/diff"
	"github.com/ompscope/ompscope/ui/internal/paint"
)

// flowModel is the control flow of the function at hand.
type flowModel struct {
	base
	// picture is nil if no function has a body.
	picture *flow.Picture
	// focus is the block that the picture was laid out around.
	focus   *model.Block
	toggled map[*mlir.Op]bool
}

func (m *flowModel) Update(e Event) tea.Msg {
	switch e.(type) {
	case Adopted:
		m.picture, m.toggled = nil, nil
	case Arrived, Switched:
		m.lay(m.subject())
		m.showChanges()
	case Linked:
		if m.From != m.id {
			m.lay(m.subject())
			m.showFocus()
		}
	case Picked:
		return m.selectEntity(m.picture.Line(m.Cursor).About.Entity)
	case Opened:
		switch line := m.picture.Line(m.Cursor); {
		case line.Folded || line.About.Entity == nil:
			m.fold()
		case line.Lead == nil && m.Cursor > 0: // it stands for the blocks that are left out
			m.lay(m.picture.Func(), line.About.Entity.(*model.Block))
			m.showFocus()
		default:
			return m.visit(line.About.Entity)
		}
	case Folded:
		m.fold()
	}
	return nil
}

// subject returns the function to draw, and the block in it that matters: those of
// the line that the user chose, or else of the step.
func (m *flowModel) subject() (fn *model.Func, focus *model.Block) {
	w := m.Walk
	switch e := m.Selected.Entity.(type) {
	case *model.Instr:
		focus = e.Block()
	case *model.Block:
		focus = e
	}
	fn = w.FuncOf(m.Selected)
	if atHand := flow.AtHand(w.Step()); atHand != nil && (fn == nil || fn.Entry() == nil || !m.Selected.Pinned) {
		fn = atHand
	}
	if first := w.FirstBody(); first >= 0 && (fn == nil || fn.Entry() == nil) {
		fn = w.Listing.Line(first).Func
	}
	if fn == nil || fn.Entry() == nil {
		return nil, nil
	}
	for _, candidate := range [...]*model.Block{focus, w.Step().Point.Block} {
		if candidate != nil && candidate.Func() == fn {
			return fn, candidate
		}
	}
	return fn, fn.Entry()
}

// lay makes the picture anew. The first block in sight that is still there stays on its line of the screen.
func (m *flowModel) lay(fn *model.Func, focus *model.Block) {
	old, w := m.picture, m.Walk
	m.picture, m.focus = nil, focus
	if fn == nil || w.Plan == nil {
		return
	}
	m.picture = flow.NewPicture(w.Plan.Graph(flow.Options{
		Func: fn, Step: w.Step(), Base: w.Position.Base, Name: w.Name,
		Plain: w.Window.Plain(), Focus: focus, Toggled: m.toggled,
	}))
	top := 0
	for i := m.Top; old != nil && m.Top > 0 && i < min(m.End(), old.Len()); i++ {
		if block, ok := old.Line(i).About.Entity.(*model.Block); ok && m.picture.Find(block) >= 0 {
			top = m.picture.Find(block) - (i - m.Top)
			break
		}
	}
	m.Top = top
	Fit(m)
}

func (m *flowModel) showFocus() {
	if m.picture != nil {
		Fit(m).Jump(max(m.picture.Find(m.focus), 0))
	}
}

// showChanges scrolls no more than it must to show the focus, and as much as fits of the changes around it.
func (m *flowModel) showChanges() {
	if m.picture == nil {
		return
	}
	w := Fit(m)
	w.Cursor = max(m.picture.Find(m.focus), 0)
	last := w.Cursor
	for i := w.Cursor; i < min(w.Cursor+w.Height()-4, w.Rows()); i++ {
		if m.picture.Line(i).Change != flow.Same {
			last = i
		}
	}
	w.Frame(w.Cursor, last)
}

// fold folds or unfolds the box at the cursor, and leaves the cursor on it.
func (m *flowModel) fold() {
	op := m.picture.Line(m.Cursor).About.Op
	if op == nil {
		return
	}
	if m.toggled == nil {
		m.toggled = map[*mlir.Op]bool{}
	}
	m.toggled[op] = !m.toggled[op]
	m.lay(m.picture.Func(), m.focus)
	for i := range m.picture.Len() {
		if m.picture.Line(i).About.Op == op {
			Fit(m).Select(i)
			break
		}
	}
}

func (m *flowModel) Len() int {
	if m.picture == nil {
		return 0
	}
	return m.picture.Len()
}

func (m *flowModel) Text(i int) string {
	line := m.picture.Line(i)
	return line.Lead.Join(line.Words).String()
}

var flowChanges = map[flow.Change]diff.Op{flow.Same: diff.Same, flow.Added: diff.Added, flow.Changed: diff.Changed,
	flow.Moved: diff.MovedIn}

func (m *flowModel) row(i, _ int) row {
	line := m.picture.Line(i)
	look := changeLooks[flowChanges[line.Change]]
	r := row{gutter: paint.Text(look.ink, look.sign).Bolded(), paper: look.paper, band: look.band}
	lead, trail := m.Ink(line.Lead), m.Ink(line.Trail)
	room := m.room() - r.gutter.Width() - lead.Width() - trail.Width()
	words := m.Ink(line.Words)
	if _, isBlock := line.About.Entity.(*model.Block); !isBlock {
		words = fitNames(words, room)
	}
	words = words.Truncate(room)
	r.line = lead.Join(words).Add(inks[line.Fill.Role], strings.Repeat(line.Fill.Text, max(room-words.Width(), 0))).
		Join(trail)
	if block, ok := line.About.Entity.(*model.Block); ok && m.Selected.Pinned && line.Lead != nil {
		in, _ := m.Selected.Entity.(*model.Instr)
		r.linked = m.Selected.Entity == model.Entity(block) || in != nil && in.Block() == block
	}
	return r
}

func (m *flowModel) captions(int) (top, bottom paint.Line) { return nil, m.more() }
