package view

import (
	"cmp"
	"slices"

	"github.com/ompscope/ompscope/model"
)

// Scopes returns the !dbg-scopes pane of a module that is at step, which may be
// nil. To follow a module from step to step, keep a [Census].
func Scopes(m *model.Module, step *model.Step) []Row { return NewCensus(m).Scopes(step) }

// Census counts each function's instructions by scope. It follows the journal,
// so a step costs time in proportion to its edits and not to the module.
type Census struct {
	module *model.Module
	at     int
	filed  []filing // by the id of an instruction or a block
	order  model.FuncOrder
	funcs  []*funcCensus // by function id
	rows   []Row         // the last pane, whose memory the next one takes
}

// funcCensus is what is known of one function.
type funcCensus struct {
	fn    *model.Func
	tally []scopeCount
	// rows and unit are out of date unless fresh is set. A declaration has no rows.
	rows  []Row
	unit  *model.MDNode
	fresh bool
}

// changed returns a function's census, which the caller may change.
func (c *Census) changed(fn *model.Func) *funcCensus {
	if c.funcs[fn.ID()] == nil {
		c.funcs[fn.ID()] = &funcCensus{fn: fn}
	}
	c.funcs[fn.ID()].fresh = false
	return c.funcs[fn.ID()]
}

// filing is where an instruction is counted. A nil scope is no location.
type filing struct {
	fn    *model.Func
	scope *model.MDNode
}

type scopeCount struct {
	scope *model.MDNode
	n     int
}

// NewCensus counts the module as it stands.
func NewCensus(m *model.Module) *Census {
	c := &Census{module: m, filed: make([]filing, m.NumIDs()), order: model.NewFuncOrder(m), funcs: make([]*funcCensus, m.NumIDs())}
	if j := m.Journal(); j != nil {
		c.at = j.At()
	}
	for fn := range m.Funcs() {
		c.changed(fn)
		for block := range fn.Blocks() {
			c.filed[block.ID()].fn = fn
		}
		for in := range fn.Instrs() {
			c.file(in)
		}
	}
	return c
}

func (c *Census) catchUp() {
	j := c.module.Journal()
	if j == nil {
		return
	}
	edits := j.Edits(min(c.at, j.At()), max(c.at, j.At()))
	c.order = c.order.After(c.module, edits)
	for _, edit := range edits {
		switch e := edit.Entity.(type) {
		case *model.Func:
			c.changed(e)
		case *model.Instr:
			c.file(e)
		case *model.Block:
			if edit.Kind != model.EditName {
				// The function that it left, or the one that it is in, may have been empty.
				if was := c.filed[e.ID()].fn; was != nil {
					c.changed(was)
				}
				if c.filed[e.ID()].fn = e.Func(); e.Func() != nil {
					c.changed(e.Func())
				}
				for in := range e.Instrs() {
					c.file(in)
				}
			}
		}
	}
	c.at = j.At()
}

func (c *Census) file(in *model.Instr) {
	now := filing{in.Func(), HomeScope(in.Loc())}
	if was := c.filed[in.ID()]; was != now && !in.Op().IsDebugRecord() {
		c.filed[in.ID()] = now
		c.count(was, -1)
		c.count(now, 1)
	}
}

func (c *Census) count(f filing, by int) {
	if f.fn == nil {
		return
	}
	census := c.changed(f.fn)
	counts := census.tally
	i, found := slices.BinarySearchFunc(counts, order(f.scope), func(s scopeCount, id model.ID) int {
		return cmp.Compare(order(s.scope), id)
	})
	if !found {
		census.tally = slices.Insert(counts, i, scopeCount{f.scope, by})
	} else if counts[i].n += by; counts[i].n == 0 {
		census.tally = slices.Delete(counts, i, i+1)
	}
}

func order(scope *model.MDNode) model.ID {
	if scope == nil {
		return 0
	}
	return scope.ID()
}

// maxChain bounds a walk along scopes, which in text that was read may not end.
const maxChain = 4096

// HomeScope returns the scope that ties a location to its function: its own, or
// that of the outermost call that it was inlined at. It is nil for nil.
func HomeScope(loc *model.MDNode) *model.MDNode {
	for i := 0; i < maxChain && loc.Ref("inlinedAt") != nil; i++ {
		loc = loc.Ref("inlinedAt")
	}
	return loc.Ref("scope")
}

// Scopes is the function [Scopes] for the census's module. Its result holds
// until it is next called.
func (c *Census) Scopes(step *model.Step) []Row {
	c.catchUp()
	if step == nil {
		step = &model.Step{}
	}
	// A nil unit stands for the functions with no debug info.
	var units []*model.MDNode
	for _, id := range c.order {
		f := c.funcs[id]
		if !f.fresh {
			f.rows, f.unit, f.fresh = f.appendRows(f.rows[:0], &model.Step{}), f.fn.Subprogram().Ref("unit"), true
		}
		if len(f.rows) > 0 && !slices.Contains(units, f.unit) {
			units = append(units, f.unit)
		}
	}
	slices.SortFunc(units, func(a, b *model.MDNode) int { return cmp.Compare(uint32(order(a)-1), uint32(order(b)-1)) })

	rows, building := c.rows[:0], function(step)
	if len(units) == 0 {
		rows = append(rows, remark(0, Faint, "No function has a body."))
	}
	for _, unit := range units {
		if unit != nil {
			rows = append(rows, Row{Kind: Unit, Entity: unit})
		} else {
			rows = append(rows, remark(0, Heading, "No compile unit"))
		}
		for _, id := range c.order {
			if f := c.funcs[id]; f.unit == unit && f.fn == building {
				rows = f.appendRows(rows, step)
			} else if f.unit == unit {
				rows = append(rows, f.rows...)
			}
		}
	}
	c.rows = rows
	return rows
}

func (f *funcCensus) appendRows(rows []Row, step *model.Step) []Row {
	fn := f.fn
	if fn.Entry() == nil {
		return rows
	}
	building := fn == function(step)
	rows = append(rows, Row{Kind: Function, Depth: 1, Entity: fn, Current: building})
	own := fn.Subprogram()
	var located, bare, foreign int
	var inner, outer []scopeCount
	for _, s := range f.tally {
		switch {
		case s.scope == nil:
			bare += s.n
		case s.scope.Subprogram() != own:
			foreign, outer = foreign+s.n, append(outer, s)
		case s.scope != own:
			inner = append(inner, s)
			fallthrough
		default:
			located += s.n
		}
	}
	count := func(n int, role Role, text string) {
		if n > 0 {
			rows = append(rows, Row{Kind: Count, Depth: 2, Entity: fn, n: n, role: role, text: text})
		}
	}
	if own != nil {
		rows = append(rows, Row{Kind: Scope, Depth: 2, Entity: own, role: Node, text: "scope "})
		rows = appendBlocks(rows, own, inner)
		count(located, Plain, "with !dbg")
		count(bare, Caution, "without")
	} else {
		count(bare, Faint, "instrs, no !dbg")
	}
	count(foreign, Bad, "in another's scope")
	for _, s := range outer {
		rows = append(rows, Row{Kind: Scope, Depth: 3, Entity: s.scope, n: s.n, role: Bad})
	}
	if building {
		rows = appendLocation(rows, own, step.Loc)
	}
	return rows
}

// appendBlocks lists the lexical blocks in use, and those around them, as a tree.
func appendBlocks(rows []Row, subprogram *model.MDNode, used []scopeCount) []Row {
	if len(used) == 0 {
		return rows
	}
	counts := map[*model.MDNode]int{subprogram: 0}
	children := map[*model.MDNode][]*model.MDNode{}
	for _, s := range used {
		for scope := s.scope; ; scope = scope.Ref("scope") {
			if _, seen := counts[scope]; seen {
				break
			}
			counts[scope] = 0
			children[scope.Ref("scope")] = append(children[scope.Ref("scope")], scope)
		}
		counts[s.scope] = s.n
	}
	var walk func(parent *model.MDNode, depth int)
	walk = func(parent *model.MDNode, depth int) {
		for _, scope := range children[parent] {
			rows = append(rows, Row{Kind: Scope, Depth: depth, Entity: scope, n: counts[scope], role: Node})
			walk(scope, depth+1)
		}
	}
	walk(subprogram, 3)
	return rows
}

func appendLocation(rows []Row, own, loc *model.MDNode) []Row {
	switch home := HomeScope(loc); {
	case loc == nil && own == nil:
		return rows
	case loc == nil:
		return append(rows, remark(2, Caution, "builder has no location"))
	case home != nil && home.Subprogram() != own:
		return append(rows, Row{Kind: Location, Depth: 2, Entity: loc, role: Bad}, Row{Kind: Scope, Depth: 3, Entity: home, role: Bad, text: "in "})
	}
	return append(rows, Row{Kind: Location, Depth: 2, Entity: loc, role: Good})
}
