package defect

import (
	"fmt"
	"slices"
	"strings"
	"sync"
)

// catalogue joins the areas, each of which has a file.
var catalogue = slices.Concat(core, atomics, loops, teams, cancellation, tasks, mapping, target, gpu, refused,
	debugInfo, later, flang)

// All returns the catalogue, which the caller must not change.
func All() []Defect { return catalogue }

// Info returns the defect's entry in the catalogue, or the zero Defect if it has none.
func (id ID) Info() Defect {
	if i, ok := index()[id]; ok {
		return catalogue[i]
	}
	return Defect{}
}

// index holds each defect's place in the catalogue.
var index = sync.OnceValue(func() map[ID]int {
	places := make(map[ID]int, len(catalogue))
	for i := range catalogue {
		places[catalogue[i].ID] = i
	}
	return places
})

// Lookup returns the defect with that name. Its error suggests names that come close.
func Lookup(name string) (Defect, error) {
	if d := ID(name).Info(); d.ID != "" {
		return d, nil
	}
	var near []string
	wanted := strings.ReplaceAll(strings.ToLower(name), "_", "-")
	for _, d := range catalogue {
		if id := string(d.ID); len(wanted) >= 3 && strings.Contains(id, wanted) || distance(id, wanted) <= 3 {
			near = append(near, id)
		}
	}
	if len(near) == 0 {
		return Defect{}, fmt.Errorf("no defect is named %q; `ompscope defects` lists them", name)
	}
	return Defect{}, fmt.Errorf("no defect is named %q; did you mean %s?", name, strings.Join(near, " or "))
}

// distance counts the single-byte edits that turn a into b.
func distance(a, b string) int {
	row := make([]int, len(b)+1)
	for j := range row {
		row[j] = j
	}
	for i := range len(a) {
		diagonal := row[0]
		row[0]++
		for j := range len(b) {
			if a[i] != b[j] {
				diagonal++
			}
			diagonal, row[j+1] = row[j+1], min(diagonal, row[j]+1, row[j+1]+1)
		}
	}
	return row[len(b)]
}
