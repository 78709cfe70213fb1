package mlir

import "hash/maphash"

// valueNames finds values by name. It is a hash table whose entries are chained. Unlike
// a map, it hashes a name once to look it up, enter it and remove it again, and most of
// what a file holds is names.
type valueNames struct {
	buckets []*binding // a power of two of them
	count   int
	unused  *binding // leads those that were removed
	slab    slab[binding]
}

// binding is a name that is in sight, or was used ahead of its definition.
type binding struct {
	name  string
	hash  uint64
	value *Value // nil until its first use or its definition
	next  *binding
}

var nameSeed = maphash.MakeSeed()

func (t *valueNames) bucket(hash uint64) **binding { return &t.buckets[hash&uint64(len(t.buckets)-1)] }

// enter returns a name's binding, which it makes if there is none.
func (t *valueNames) enter(name string) *binding {
	if 2*t.count >= len(t.buckets) {
		t.grow()
	}
	hash := maphash.String(nameSeed, name)
	head := t.bucket(hash)
	for b := *head; b != nil; b = b.next {
		if b.hash == hash && b.name == name {
			return b
		}
	}
	b := t.unused
	if b == nil {
		b = &t.slab.take(1)[0]
	}
	t.unused, t.count = b.next, t.count+1
	*b, *head = binding{name: name, hash: hash, next: *head}, b
	return b
}

// remove takes out a binding that is in the table, and keeps it to use again.
func (t *valueNames) remove(b *binding) {
	link := t.bucket(b.hash)
	for *link != b {
		link = &(*link).next
	}
	*link, b.next, t.unused, t.count = b.next, t.unused, b, t.count-1
}

func (t *valueNames) grow() {
	old := t.buckets
	t.buckets = make([]*binding, max(256, 4*len(old)))
	for _, b := range old {
		for b != nil {
			head, next := t.bucket(b.hash), b.next
			b.next, *head = *head, b
			b = next
		}
	}
}
