package export

import "slices"

// track is a list of ids that changes from step to step, as its patches.
type track = packed

// patch is a step, and then how to make the list of that step from the one before: a positive
// number is an id to append, and -n, i appends the n ids that stood from i on.
type patch = []int

// newPatch returns the patch from one list to another. find returns the place of an element in
// the old list, or -1, and id is asked for each that is not there.
func newPatch[E comparable](step int, old, now []E, find func(E) int, id func(E) int) patch {
	p := patch{step}
	for i := 0; i < len(now); {
		from := find(now[i])
		if from < 0 {
			p = append(p, id(now[i]))
			i++
			continue
		}
		n := commonPrefix(old[from:], now[i:])
		p = append(p, -n, from)
		i += n
	}
	return p
}

func commonPrefix[E comparable](a, b []E) int {
	const stride = 128 // arrays are compared as memory is
	n, most := 0, min(len(a), len(b))
	for n+stride <= most && [stride]E(a[n:]) == [stride]E(b[n:]) {
		n += stride
	}
	for n < most && a[n] == b[n] {
		n++
	}
	return n
}

// recorder makes the track of a short list.
type recorder[ID ~int] struct {
	track track
	last  []ID
}

// record notes what the list is from a step on. It keeps the slice.
func (r *recorder[ID]) record(step int, now []ID) {
	if slices.Equal(r.last, now) {
		return
	}
	places := make(map[ID]int, len(r.last))
	for i, id := range slices.Backward(r.last) {
		places[id] = i + 1
	}
	find := func(id ID) int { return places[id] - 1 }
	r.track, r.last = append(r.track, newPatch(step, r.last, now, find, func(id ID) int { return int(id) })), now
}
