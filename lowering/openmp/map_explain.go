package openmp

import (
	"fmt"
	"strings"

	"github.com/ompscope/ompscope/model"
)

// mappings describes a construct's maps in an explanation.
type mappings []*mapping

// String returns a list such as "a (to and from, 32 bytes) and n (by value)".
func (list mappings) String() string {
	var words []string
	for _, m := range list {
		if !m.member {
			words = append(words, m.label+" ("+list.treatment(m)+")")
		}
	}
	if len(words) == 0 {
		return "nothing"
	}
	return listed(words)
}

// treatment says what happens to a variable. For a descriptor, which is always
// copied in, that is what happens to its data.
func (list mappings) treatment(m *mapping) string {
	members := m.op.Group("members")
	for _, other := range list {
		if len(members) > 0 && other.op == members[0].Def && other.viaPointer() && other.label == m.label {
			return list.treatment(other) + ", through its descriptor"
		}
	}
	switch {
	case m.partial():
		return counted(len(members), "member")
	case !m.transfers:
		return "by its device address"
	case m.byCopy():
		return "by value"
	}
	words := []string{directionOf(m.flags)}
	if n, known := model.IntValue(m.size); known {
		words = append(words, counted(int(n), "byte"))
	}
	if m.mapper != nil {
		words = append(words, "by a mapper")
	}
	return strings.Join(words, ", ")
}

func directionOf(flags mapFlags) string {
	switch {
	case flags&mapDelete != 0:
		return "delete"
	case flags&mapTo != 0 && flags&mapFrom != 0:
		return "to and from"
	case flags&mapTo != 0:
		return "to"
	case flags&mapFrom != 0:
		return "from"
	}
	return "no copy"
}

// String describes the variables that the entries are for.
func (l *entryList) String() string {
	list := make(mappings, len(l.maps))
	for i, m := range l.maps {
		list[i] = m.mapping
	}
	return list.String()
}

func (l *entryList) counted() string {
	if len(l.entries) == 1 {
		return "1 entry"
	}
	return fmt.Sprintf("%d entries", len(l.entries))
}

// explainArrays marks the step that filled the arrays.
func (h *hostSide) explainArrays(rt *model.Builder, l *entryList, a *mapArrays) {
	if a.count == 0 {
		return
	}
	_, constant := a.sizes.(*model.Global)
	roots := 0
	for _, m := range l.maps {
		if !m.member {
			roots++
		}
	}
	h.part(rt, "map arrays", "The map arrays hold %s, for %s. Addresses go in %%%s and %%%s, and the map types are the constant @%s.%s%s",
		l.counted(), l, a.bases.Ident(), a.begins.Ident(), a.flags.Ident(),
		sentenceIf(!constant, "Some sizes are known only at run time, so they are stored too."),
		sentenceIf(a.count > roots, "A variable with members takes one entry that allocates it, and more that copy its parts."))
}
