package mapinfo

import (
	"strings"

	"github.com/ompscope/ompscope/lowering/openmp/internal/explain"
	"github.com/ompscope/ompscope/model"
)

// List describes a construct's maps in an explanation.
type List []*Mapping

// String returns a list such as "a (to and from, 32 bytes) and n (by value)".
func (list List) String() string {
	var words []string
	for _, m := range list {
		if !m.Member && (m.Holder == nil || m.PrivatePointer()) {
			words = append(words, m.Label+" ("+list.treatment(m)+")")
		}
	}
	if len(words) == 0 {
		return "nothing"
	}
	return explain.Listed(words)
}

// treatment says what happens to a variable. For a descriptor, which is always
// copied in, that is what happens to its data.
func (list List) treatment(m *Mapping) string {
	members := m.Op.Group("members")
	for _, other := range list {
		if len(members) > 0 && other.Op == members[0].Def && other.ViaPointer() && other.Label == m.Label {
			return list.treatment(other) + ", through its descriptor"
		}
	}
	switch {
	case m.Partial():
		return explain.Counted(len(members), "member")
	case !m.transfers:
		return "by its device address"
	case m.ByCopy():
		return "by value"
	}
	words := []string{directionOf(m.Flags)}
	if n, known := model.IntValue(m.Size); known {
		words = append(words, explain.Counted(int(n), "byte"))
	}
	if m.Mapper != nil {
		words = append(words, "by a mapper")
	}
	return strings.Join(words, ", ")
}

// directionOf says in words which way a map copies.
func directionOf(flags Flags) string {
	switch {
	case flags&Delete != 0:
		return "delete"
	case flags&To != 0 && flags&From != 0:
		return "to and from"
	case flags&To != 0:
		return "to"
	case flags&From != 0:
		return "from"
	}
	return "no copy"
}
