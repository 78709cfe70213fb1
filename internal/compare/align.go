package compare

import (
	"github.com/ompscope/ompscope/model/diff"
)

// levels is how many keys an element has, from the strictest to the loosest.
const levels = 4

// keys are what an element is aligned by. A zero key matches nothing.
type keys [levels]digest

// maxTable bounds the stretches that are aligned exactly, as a product of lengths.
const maxTable = 1 << 16

// aligner pairs the elements of two sequences.
type aligner struct {
	theirs, ours []keys
	// partner holds, for each of ours, the one of theirs, or -1.
	partner []int
	taken   []bool // of theirs
	moved   []bool // of ours
}

func newAligner(theirs, ours []keys) *aligner {
	a := &aligner{theirs: theirs, ours: ours, partner: make([]int, len(ours)), taken: make([]bool, len(theirs)),
		moved: make([]bool, len(ours))}
	for i := range a.partner {
		a.partner[i] = -1
	}
	return a
}

func (a *aligner) pair(theirs, ours int) { a.partner[ours], a.taken[theirs] = theirs, true }

// pairInOrder pairs what has equal keys of a level, in the gaps between the
// pairs so far.
func (a *aligner) pairInOrder(level int) {
	var ours []int
	at := 0
	for i := 0; i <= len(a.ours); i++ {
		end := len(a.theirs)
		if i < len(a.ours) {
			if end = a.partner[i]; end < 0 {
				ours = append(ours, i)
			}
			if end < 0 || a.moved[i] {
				continue
			}
		}
		var theirs []int
		for ; at < end; at++ {
			if !a.taken[at] {
				theirs = append(theirs, at)
			}
		}
		a.stretch(level, theirs, ours, true)
		ours = ours[:0]
	}
}

// stretch aligns two lists of elements. Long ones are first cut at anchors.
func (a *aligner) stretch(level int, theirs, ours []int, mayCut bool) {
	equal := func(i, j int) bool {
		key := a.theirs[theirs[i]][level]
		return key != 0 && key == a.ours[ours[j]][level]
	}
	for len(theirs) > 0 && len(ours) > 0 && equal(0, 0) {
		a.pair(theirs[0], ours[0])
		theirs, ours = theirs[1:], ours[1:]
	}
	// The table pairs a line with the first that suits, so the ends are trimmed only to fit it.
	for i, j := len(theirs)-1, len(ours)-1; (i+1)*(j+1) > maxTable && equal(i, j); i, j = i-1, j-1 {
		a.pair(theirs[i], ours[j])
		theirs, ours = theirs[:i], ours[:j]
	}
	if len(theirs) == 0 || len(ours) == 0 {
		return
	}
	if len(theirs)*len(ours) <= maxTable {
		for _, p := range diff.Common(len(theirs), len(ours), equal) {
			a.pair(theirs[p.Old], ours[p.New])
		}
		return
	}
	anchors := diff.Rising(a.twins(level, theirs, ours, mayCut))
	var from diff.Pair
	for _, p := range anchors {
		a.stretch(level, theirs[from.Old:p.Old], ours[from.New:p.New], false)
		a.pair(theirs[p.Old], ours[p.New])
		from = diff.Pair{Old: p.Old + 1, New: p.New + 1}
	}
	if mayCut || len(anchors) > 0 {
		a.stretch(level, theirs[from.Old:], ours[from.New:], false)
	}
}

// twins returns the places in two lists that hold the first of a key in each,
// the second, and so on; or only those of keys that occur once in each.
func (a *aligner) twins(level int, theirs, ours []int, once bool) []diff.Pair {
	places, count := map[digest][]int{}, map[digest]int{}
	for i, at := range theirs {
		key := a.theirs[at][level]
		places[key] = append(places[key], i)
	}
	for _, at := range ours {
		count[a.ours[at][level]]++
	}
	var pairs []diff.Pair
	for j, at := range ours {
		key := a.ours[at][level]
		if list := places[key]; key != 0 && len(list) > 0 && (!once || len(list) == 1 && count[key] == 1) {
			pairs, places[key] = append(pairs, diff.Pair{Old: list[0], New: j}), list[1:]
		}
	}
	return pairs
}

// pairMoved pairs, out of order, what is left with a key that nothing else left has.
func (a *aligner) pairMoved(level int) {
	var theirs, ours []int
	for i, taken := range a.taken {
		if !taken {
			theirs = append(theirs, i)
		}
	}
	for i, partner := range a.partner {
		if partner < 0 {
			ours = append(ours, i)
		}
	}
	for _, p := range a.twins(level, theirs, ours, true) {
		a.pair(theirs[p.Old], ours[p.New])
		a.moved[ours[p.New]] = true
	}
}

// align pairs two sequences in order, by each level in turn.
func align(theirs, ours []keys) []int {
	a := newAligner(theirs, ours)
	for level := range levels {
		a.pairInOrder(level)
	}
	return a.partner
}
