package model

import (
	"iter"

	"github.com/llir/llvm/ir/types"
	"github.com/llir/llvm/ir/value"

	"github.com/ompscope/ompscope/mlir"
)

// Value is an operand: a [Constant], an [Instr], a [Param], a [Block] or a
// [MetadataOperand].
type Value = value.Value

// ID identifies an entity for the life of its module. IDs are dense, below
// [Module.NumIDs], and never 0.
type ID int32

// Entity is something that edits apply to: an [Instr], a [Block], a [Param], a
// [Func], a [Global], an [MDNode] or a [NamedMetadata].
type Entity interface {
	ID() ID
}

// entity is what the values with an identity share.
type entity struct {
	id ID
	// home is the function in whose table a local value holds its name, or 0.
	home ID
	*site
	name string
	uses *Use // leads a list, newest first
}

// site is where an entity comes from. Those that are made together share it.
type site struct {
	module *Module
	origin *mlir.Op
	line   int32
	// own says that the site is one entity's, and may hold what few entities have.
	own bool
	// records leads the list of uses in debug records, which are apart so that
	// finding them does not take a walk over every use.
	records *Use
}

// ownSite gives the entity a site of its own, if it has none, and returns that.
func (e *entity) ownSite() *site {
	if !e.own {
		e.site = e.module.slabs.sites.new(*e.site)
		e.own = true
	}
	return e.site
}

// ID returns the entity's id.
func (e *entity) ID() ID { return e.id }

// Module returns the module that the entity belongs to.
func (e *entity) Module() *Module { return e.module }

// Name returns the name, without a sigil; it is "" if the value has a number.
func (e *entity) Name() string { return e.name }

// Ident returns the name. The text form belongs to package llprint.
func (e *entity) Ident() string { return e.name }

// String returns the name.
func (e *entity) String() string { return e.name }

// Origin returns the MLIR op that was being translated when the entity was
// made, or nil.
func (e *entity) Origin() *mlir.Op { return e.origin }

// TextLine returns the line of LLVM IR text that the entity was read from, or 0.
func (e *entity) TextLine() int { return int(e.line) }

// Uses yields the value's uses, newest first as in LLVM, and then those in
// debug records. The loop may change or drop the use that it is at.
func (e *entity) Uses() iter.Seq[*Use] {
	return func(yield func(*Use) bool) {
		for _, u := range [...]*Use{e.uses, e.records} {
			for u != nil {
				next := u.next
				if !yield(u) {
					return
				}
				u = next
			}
		}
	}
}

// Users returns the instructions that use the value, newest first and once for
// each use. Debug records are left out.
func (e *entity) Users() []*Instr { return usersFrom(e.uses) }

func usersFrom(u *Use) []*Instr {
	var users []*Instr
	for ; u != nil; u = u.next {
		users = append(users, u.user)
	}
	return users
}

// ReplaceAllUses points every use, in debug records too, at v.
func (e *entity) ReplaceAllUses(v Value) {
	if tracked(v) == e {
		return
	}
	for u := range e.Uses() {
		u.Set(v)
	}
}

// tracked returns v's entity, or nil if its uses are not tracked.
func tracked(v Value) *entity {
	switch v := v.(type) {
	case *Instr:
		return &v.entity
	case *Block:
		return &v.entity
	case *Param:
		return &v.entity
	case *Func:
		return &v.entity
	case *Global:
		return &v.entity
	}
	return nil
}

// Use is one operand of an instruction.
type Use struct {
	value Value
	user  *Instr
	// prev and next link the uses of a tracked value.
	prev, next *Use
}

// Value returns what is used.
func (u *Use) Value() Value { return u.value }

// User returns the instruction that has the operand.
func (u *Use) User() *Instr { return u.user }

// Set changes the operand; it becomes the newest use of v.
func (u *Use) Set(v Value) {
	if j := u.user.module.journal; j != nil {
		j.add(u.user, EditOperand, &useEdit{u, u.value, u.prev})
	}
	u.unlink()
	u.value = v
	u.linkFirst()
}

func (u *Use) linkFirst() {
	if e := tracked(u.value); e != nil {
		u.linkAfter(e, nil)
	}
}

// listIn returns the head of the list of e's that u belongs in.
func (u *Use) listIn(e *entity) **Use {
	if u.user.op.IsDebugRecord() {
		return &e.ownSite().records
	}
	return &e.uses
}

// linkAfter puts u in e's list behind prev, or first if prev is nil.
func (u *Use) linkAfter(e *entity, prev *Use) {
	link := u.listIn(e)
	if prev != nil {
		link = &prev.next
	}
	if u.prev, u.next, *link = prev, *link, u; u.next != nil {
		u.next.prev = u
	}
}

func (u *Use) unlink() {
	e := tracked(u.value)
	if e == nil {
		return
	}
	if u.prev != nil {
		u.prev.next = u.next
	} else {
		*u.listIn(e) = u.next
	}
	if u.next != nil {
		u.next.prev = u.prev
	}
	u.prev, u.next = nil, nil
}

// useMove takes an operand to an empty slot, or back. It keeps its place among its value's uses.
type useMove struct{ a, b *Use }

func (e *useMove) swap() {
	from, to := e.a, e.b
	if from.value == nil {
		from, to = to, from
	}
	if t := tracked(from.value); t != nil {
		prev := from.prev
		from.unlink()
		to.linkAfter(t, prev)
	}
	to.value, from.value = from.value, nil
}

// useEdit holds an operand's other value and its place among that value's uses.
type useEdit struct {
	use   *Use
	value Value
	prev  *Use
}

func (e *useEdit) swap() {
	u := e.use
	value, prev := u.value, u.prev
	u.unlink()
	u.value = e.value
	if t := tracked(u.value); t != nil {
		u.linkAfter(t, e.prev)
	}
	e.value, e.prev = value, prev
}

// RecordsOf returns the debug records that describe a value, newest first.
func RecordsOf(v Value) []*Instr {
	if e := tracked(v); e != nil {
		return usersFrom(e.records)
	}
	return nil
}

// Param is a function's parameter.
type Param struct {
	entity
	typ   Type
	fn    *Func
	index int
}

// Type returns the type of the value.
func (p *Param) Type() Type { return p.typ }

// Func returns the function that has the parameter.
func (p *Param) Func() *Func { return p.fn }

// Index returns the parameter's position.
func (p *Param) Index() int { return p.index }

// SetName renames the parameter.
func (p *Param) SetName(name string) { p.rename(p, p.fn, name) }

// MetadataOperand is metadata passed to a call or held by a debug record.
type MetadataOperand struct {
	ownConstant
	Metadata Metadata
}

// Type returns the metadata type.
func (*MetadataOperand) Type() Type { return types.Metadata }

// FuncOfValue returns the function that a local value is in, or nil.
func FuncOfValue(v Value) *Func {
	switch v := v.(type) {
	case *Instr:
		return v.Func()
	case *Block:
		return v.fn
	case *Param:
		return v.fn
	}
	return nil
}
