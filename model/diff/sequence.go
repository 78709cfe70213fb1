package diff

import (
	"slices"
	"sort"
)

// Pair is a place in an old sequence and one in a new.
type Pair struct{ Old, New int }

// Common returns a longest common subsequence of two sequences, given their
// lengths. Its time and memory are in proportion to their product.
func Common(oldLen, newLen int, equal func(i, j int) bool) []Pair {
	width := newLen + 1
	longest := make([]int32, (oldLen+1)*width) // of the two tails from i and j on
	for i := oldLen - 1; i >= 0; i-- {
		for j := newLen - 1; j >= 0; j-- {
			at := i*width + j
			if equal(i, j) {
				longest[at] = longest[at+width+1] + 1
			} else {
				longest[at] = max(longest[at+width], longest[at+1])
			}
		}
	}
	var pairs []Pair
	for i, j := 0, 0; i < oldLen && j < newLen; {
		switch at := i*width + j; {
		case equal(i, j):
			pairs = append(pairs, Pair{i, j})
			i, j = i+1, j+1
			// a tie keeps the two in step
		case longest[at+width] > longest[at+1], longest[at+width] == longest[at+1] && i <= j:
			i++
		default:
			j++
		}
	}
	return pairs
}

// Rising returns the most pairs that keep their order in the old sequence. They
// are given, and returned, in the order of the new.
func Rising(pairs []Pair) []Pair {
	var ends []int // ends[k] is the pair that best ends a chain of k+1
	previous := make([]int, len(pairs))
	for i, p := range pairs {
		k := sort.Search(len(ends), func(k int) bool { return pairs[ends[k]].Old >= p.Old })
		previous[i] = -1
		if k > 0 {
			previous[i] = ends[k-1]
		}
		if k == len(ends) {
			ends = append(ends, i)
		}
		ends[k] = i
	}
	if len(ends) == 0 {
		return nil
	}
	chain := make([]Pair, 0, len(ends))
	for i := ends[len(ends)-1]; i >= 0; i = previous[i] {
		chain = append(chain, pairs[i])
	}
	slices.Reverse(chain)
	return chain
}
