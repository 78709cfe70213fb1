package view

import (
	"cmp"
	"slices"

	"github.com/ompscope/ompscope/model"
)

// Census counts each function's instructions by scope. It follows the journal,
// so a step costs time in proportion to its edits and not to the module.
type Census struct {
	module     *model.Module
	constructs *Constructs
	at         int
	filed      []filing // by the id of an instruction or a block
	order      model.FuncOrder
	funcs      []*funcCensus // by function id
	rows       []Row         // the last pane, whose memory the next one takes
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

// site is a scope, and the location that it was inlined at, if it was.
type site struct{ scope, inlinedAt *model.MDNode }

func siteOf(loc *model.MDNode) site { return site{loc.Ref("scope"), loc.Ref("inlinedAt")} }

// bucket is what instructions are counted by. Those with no location have no scope.
type bucket struct {
	site
	// bareCall says that they are runtime calls with no location.
	bareCall bool
}

func (h bucket) compare(other bucket) int {
	rank := func(h bucket) int {
		if h.bareCall {
			return 1
		}
		return 0
	}
	return cmp.Or(cmp.Compare(nodeID(h.scope), nodeID(other.scope)),
		cmp.Compare(nodeID(h.inlinedAt), nodeID(other.inlinedAt)), rank(h)-rank(other))
}

func nodeID(node *model.MDNode) model.ID {
	if node == nil {
		return 0
	}
	return node.ID()
}

// filing is where an instruction is counted.
type filing struct {
	fn *model.Func
	bucket
}

type scopeCount struct {
	bucket
	n int
}

// NewCensus counts the module as it stands.
func NewCensus(m *model.Module, constructs *Constructs) *Census {
	c := &Census{
		module: m, constructs: constructs, order: model.NewFuncOrder(m),
		filed: make([]filing, m.NumIDs()), funcs: make([]*funcCensus, m.NumIDs()),
	}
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

// changed returns a function's census, which the caller may change.
func (c *Census) changed(fn *model.Func) *funcCensus {
	if c.funcs[fn.ID()] == nil {
		c.funcs[fn.ID()] = &funcCensus{fn: fn}
	}
	c.funcs[fn.ID()].fresh = false
	return c.funcs[fn.ID()]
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
				c.fileBlock(e)
			}
		}
	}
	c.at = j.At()
}

func (c *Census) fileBlock(b *model.Block) {
	// The function that it left, or the one that it is in, may have been empty.
	for _, fn := range [...]*model.Func{c.filed[b.ID()].fn, b.Func()} {
		if fn != nil {
			c.changed(fn)
		}
	}
	c.filed[b.ID()].fn = b.Func()
	for in := range b.Instrs() {
		c.file(in)
	}
}

// isBareCall reports whether an instruction is a runtime call with no location. Once a
// runtime with debug info is linked in, LLVM's verifier refuses it.
func isBareCall(in *model.Instr) bool {
	if in.Loc() != nil || in.Op() != model.OpCall || in.Func() == nil {
		return false
	}
	return in.CalledFunc() != nil && IsRuntime(in.CalledFunc())
}

func (c *Census) file(in *model.Instr) {
	now := filing{in.Func(), bucket{siteOf(in.Loc()), isBareCall(in)}}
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
	i, found := slices.BinarySearchFunc(counts, f.bucket, func(s scopeCount, h bucket) int { return s.compare(h) })
	if !found {
		census.tally = slices.Insert(counts, i, scopeCount{f.bucket, by})
		return
	}
	counts[i].n += by
	if counts[i].n == 0 {
		census.tally = slices.Delete(counts, i, i+1)
	}
}
