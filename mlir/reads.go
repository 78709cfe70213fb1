package mlir

import (
	"slices"
	"sync/atomic"
)

// An op that is watched notes which of its fields are asked for, in one bit
// each: its operand groups first, and then its attributes by position.
const (
	watchedBit  = 1 << 31
	watchedAttr = 31 - maxGroups // how many attributes have a bit
)

// Watch starts to note which of the op's operand groups and attributes are asked
// for by name, for [Op.Unread]. Reading a watched op is still safe from several goroutines.
func (op *Op) Watch() { op.reads = watchedBit }

func (op *Op) watched() bool { return atomic.LoadUint32(&op.reads) != 0 }

// noteGroup notes a read, if the op is watched. An empty group matters only as the first thing read.
func (op *Op) noteGroup(i int, empty bool) {
	if read := atomic.LoadUint32(&op.reads); read == watchedBit || read != 0 && !empty {
		atomic.OrUint32(&op.reads, 1<<i)
	}
}

// notedAttr is [Op.Attr] for a watched op.
func (op *Op) notedAttr(name string) *Attr {
	i := slices.IndexFunc(op.Attrs, func(a NamedAttr) bool { return a.Name == name })
	if i < 0 {
		return nil
	}
	if i < watchedAttr {
		atomic.OrUint32(&op.reads, 1<<(maxGroups+i))
	}
	return op.Attrs[i].Attr
}

// Unread returns the names of the operand groups and attributes that a watched op
// has, and that have not been asked for since. It leaves out those that the op's
// definition does not know, and those that are zero or empty. untouched says that
// nothing at all was asked for.
func (op *Op) Unread() (names []string, untouched bool) {
	if op.def == nil || !op.watched() {
		return nil, true
	}
	read := atomic.LoadUint32(&op.reads)
	for i, g := range op.def.groups {
		if read&(1<<i) == 0 && len(op.groupAt(i)) > 0 {
			names = append(names, g.name)
		}
	}
	for i, a := range op.Attrs[:min(len(op.Attrs), watchedAttr)] {
		if read&(1<<(maxGroups+i)) == 0 && indexOfAttr(op.def.attrs, a.Name) >= 0 && !a.Attr.saysNothing() {
			names = append(names, a.Name)
		}
	}
	return names, read == watchedBit
}

// saysNothing reports whether an attribute is as good as absent.
func (a *Attr) saysNothing() bool {
	return a.Kind() == AttrInt && a.Int() == 0 || a.Kind() == AttrList && len(a.List()) == 0
}
