package view

import (
	"cmp"
	"path"
	"slices"
	"strconv"

	"github.com/ompscope/ompscope/model"
)

// cursor is a location that code of a function is emitted under, or will be.
type cursor struct {
	fn      *model.Func
	loc     *model.MDNode
	says    string
	current bool
}

// cursors returns the step's own location. Within a target it adds the other of
// the two that the construct has: the launch's, or the kernel's.
func (c *Census) cursors(step *model.Step) []cursor {
	here := cursor{FuncAt(step), step.Loc, "building here", true}
	opening := step
	for opening != nil && opening.Kind != "target" {
		opening = opening.Parent
	}
	if opening == nil || opening.Loc == nil {
		return []cursor{here}
	}
	kernel := FuncAt(opening)
	if here.fn != kernel {
		return []cursor{here, {kernel, opening.Loc, "the kernel's own", false}}
	}
	closing := c.constructs.Closing(opening)
	if closing == nil {
		return []cursor{here}
	}
	launch := cursor{nil, closing.Loc, "the launch goes here", false}
	if step.Side == model.Device {
		launch.says = "the host's launch"
	}
	// The closing's block may be still to come, but the parent has the launch's scope.
	for _, id := range c.order {
		if fn := c.funcs[id].fn; fn.Subprogram() != nil && fn.Subprogram() == HomeScope(closing.Loc).Subprogram() {
			launch.fn = fn
			break
		}
	}
	return []cursor{launch, here}
}

// Scopes returns the !dbg-scopes pane of the census's module, which is at step:
// a tree of compile units, subprograms, lexical blocks and inlined calls, with the
// number of instructions in each. The result holds until Scopes is next called.
func (c *Census) Scopes(step *model.Step) []Row {
	c.catchUp()
	// A nil unit stands for the functions with no debug info.
	var units []*model.MDNode
	for _, id := range c.order {
		f := c.funcs[id]
		if !f.fresh {
			f.rows, f.unit, f.fresh = c.branch(f.rows, f, nil), f.fn.Subprogram().Ref("unit"), true
		}
		if len(f.rows) > 0 && !slices.Contains(units, f.unit) {
			units = append(units, f.unit)
		}
	}
	order := func(unit *model.MDNode) uint32 { return uint32(nodeID(unit) - 1) } // nil comes last
	slices.SortFunc(units, func(a, b *model.MDNode) int { return cmp.Compare(order(a), order(b)) })

	rows, cursors := c.rows[:0], c.cursors(step)
	if len(units) == 0 {
		rows = append(rows, remark(0, Faint, "No function has a body."))
	}
	for _, unit := range units {
		heading := remark(0, Heading, "No debug info")
		if unit != nil {
			heading = remark(0, Heading, path.Base(unit.Ref("file").Text("filename")))
			heading.Entity = unit
		}
		rows = append(rows, heading)
		last := len(rows)
		for _, id := range c.order {
			switch f := c.funcs[id]; {
			case f.unit != unit || len(f.rows) == 0:
			case cursors[0].fn == f.fn || cursors[len(cursors)-1].fn == f.fn:
				last, rows = len(rows), append(rows, c.branch(nil, f, cursors)...)
			default:
				last, rows = len(rows), append(rows, f.rows...)
			}
		}
		asTree(rows[last:])
	}
	c.rows = rows
	return rows
}

// branch returns a function's rows, in the memory of spare, as they hang in the tree if
// another function follows.
func (c *Census) branch(spare []Row, f *funcCensus, cursors []cursor) []Row {
	rows := asTree(append(c.appendFunc(spare[:0], f, cursors), Row{Depth: 1}))
	return rows[:len(rows)-1]
}

// scopeTree is the scopes that one function's code is in, and those around them.
type scopeTree struct {
	counts   map[site]int
	children map[site][]site // the zero site has the outermost subprograms
	cursors  map[site][]cursor
}

func (s site) parent() site {
	if s.scope.Kind() != model.DISubprogram && s.scope.Ref("scope") != nil {
		return site{s.scope.Ref("scope"), s.inlinedAt}
	}
	return siteOf(s.inlinedAt)
}

func (t *scopeTree) add(leaf site, n int) {
	for s := leaf; s.scope != nil; s = s.parent() {
		if _, seen := t.counts[s]; seen {
			break
		}
		t.counts[s] = 0
		parent := s.parent()
		if parent.scope == nil {
			parent = site{}
		}
		t.children[parent] = append(t.children[parent], s)
	}
	t.counts[leaf] += n
}

func (c *Census) appendFunc(rows []Row, f *funcCensus, cursors []cursor) []Row {
	fn, own := f.fn, site{scope: f.fn.Subprogram()}
	if fn.Entry() == nil {
		return rows
	}
	tree := scopeTree{map[site]int{}, map[site][]site{}, map[site][]cursor{}}
	var bare, bareCalls int
	for _, s := range f.tally {
		switch {
		case s.scope != nil:
			tree.add(s.site, s.n)
		case s.bareCall && own.scope != nil:
			bareCalls += s.n
		default:
			bare += s.n
		}
	}
	head := Row{Kind: Function, Depth: 1, Entity: fn}
	for _, cur := range cursors {
		if cur.fn != fn {
			continue
		}
		head.Current = head.Current || cur.current
		if at := siteOf(cur.loc); at.scope != nil {
			tree.add(at, 0)
			tree.cursors[at] = append(tree.cursors[at], cur)
		} else if own.scope != nil {
			tree.cursors[own] = append(tree.cursors[own], cur)
		}
	}
	if own.scope == nil {
		head.cells = []Text{Say(Symbol, symbolName(fn)), Say(Faint, c.role(fn)), count(bare)}
		rows = append(rows, head)
	} else {
		head.cells = []Text{ScopeName(Node, own.scope), Say(Faint, cmp.Or(c.role(fn), symbolName(fn))),
			count(tree.counts[own])}
		rows = tree.appendBeneath(append(rows, head), own, 2, Node)
	}
	for _, root := range tree.children[site{}] {
		if root != own {
			name := Say(Bad, "✗ in ").Join(ScopeName(Bad, root.scope))
			rows = append(rows, Row{
				Kind: Scope, Depth: 2, Entity: root.scope, Wrong: true,
				cells: []Text{name, Say(Bad, "another function's scope"), count(tree.counts[root])},
			})
			rows = tree.appendBeneath(rows, root, 3, Bad)
		}
	}
	if bareCalls > 0 {
		row := NewRow(2, Say(Caution, "▲ calls with no !dbg"), nil, count(bareCalls))
		row.Entity, row.Wrong = fn, true
		rows = append(rows, row)
	}
	if bare > 0 && own.scope != nil {
		rows = append(rows, NewRow(2, Say(Faint, "no location"), nil, count(bare)))
	}
	return rows
}

func count(n int) Text { return Say(Faint, strconv.Itoa(n)) }

// role says what a function is to OpenMP, or is "" for one of the source.
func (c *Census) role(fn *model.Func) string {
	if IsKernel(fn) {
		return "kernel"
	}
	if step := c.constructs.outlined[fn]; step != nil {
		return Titled(Plain, step.Op).String()
	}
	return ""
}

// appendBeneath appends the locations in a scope, and the scopes in it.
func (t *scopeTree) appendBeneath(rows []Row, parent site, depth int, role Role) []Row {
	for _, cur := range t.cursors[parent] {
		row, ink := Row{Kind: Location, Depth: depth, Current: cur.current}, Good
		switch {
		case role == Bad:
			ink = Bad
		case !cur.current:
			ink = Accent
		}
		row.cells = []Text{Say(ink, "◀ "+cur.says)}
		if cur.loc != nil {
			row.Entity, row.cells[0] = cur.loc, Say(ink, LineAndColumn(cur.loc)+" ◀ "+cur.says)
		}
		rows = append(rows, row)
	}
	for _, s := range t.children[parent] {
		name := ScopeName(role, s.scope)
		if s.inlinedAt != parent.inlinedAt {
			name = name.Add(Faint, " inlined at "+LineAndColumn(s.inlinedAt))
		}
		rows = append(rows, Row{Kind: Scope, Depth: depth, Entity: s.scope,
			cells: []Text{name, nil, count(t.counts[s])}})
		rows = t.appendBeneath(rows, s, depth+1, role)
	}
	return rows
}
