package panes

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
	filed  []filing // by instruction id
	tally  map[*model.Func][]scopeCount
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
	c := &Census{module: m, filed: make([]filing, m.NumIDs()), tally: map[*model.Func][]scopeCount{}}
	if j := m.Journal(); j != nil {
		c.at = j.At()
	}
	for fn := range m.Funcs() {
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
	for _, edit := range j.Edits(min(c.at, j.At()), max(c.at, j.At())) {
		switch e := edit.Entity.(type) {
		case *model.Instr:
			c.file(e)
		case *model.Block:
			if edit.Kind != model.EditName {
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
	counts := c.tally[f.fn]
	i, found := slices.BinarySearchFunc(counts, order(f.scope), func(s scopeCount, id model.ID) int {
		return cmp.Compare(order(s.scope), id)
	})
	if !found {
		c.tally[f.fn] = slices.Insert(counts, i, scopeCount{f.scope, by})
	} else if counts[i].n += by; counts[i].n == 0 {
		c.tally[f.fn] = slices.Delete(counts, i, i+1)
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

// Scopes is the function [Scopes] for the census's module.
func (c *Census) Scopes(step *model.Step) []Row {
	c.catchUp()
	if step == nil {
		step = &model.Step{}
	}
	// A nil unit stands for the functions with no debug info.
	var units []*model.MDNode
	members := map[*model.MDNode][]*model.Func{}
	total := 0
	for fn := range c.module.Funcs() {
		if fn.Entry() != nil {
			unit := fn.Subprogram().Ref("unit")
			if members[unit] == nil {
				units = append(units, unit)
			}
			members[unit] = append(members[unit], fn)
			total++
		}
	}
	slices.SortStableFunc(units, func(a, b *model.MDNode) int { return cmp.Compare(uint32(order(a)-1), uint32(order(b)-1)) })

	rows := make([]Row, 0, 2*total+8)
	if total == 0 {
		rows = append(rows, remark(0, Faint, "No function has a body."))
	}
	for _, unit := range units {
		if unit != nil {
			rows = append(rows, Row{Kind: Unit, Entity: unit})
		} else {
			rows = append(rows, remark(0, Heading, "No compile unit"))
		}
		for _, fn := range members[unit] {
			rows = c.appendFunc(rows, fn, step)
		}
	}
	return rows
}

func (c *Census) appendFunc(rows []Row, fn *model.Func, step *model.Step) []Row {
	building := fn == function(step)
	rows = append(rows, Row{Kind: Function, Depth: 1, Entity: fn, Current: building})
	own := fn.Subprogram()
	var located, bare, foreign int
	var inner, outer []scopeCount
	for _, s := range c.tally[fn] {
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
