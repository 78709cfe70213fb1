package host

import (
	"fmt"

	"github.com/ompscope/ompscope/lowering/openmp/internal/explain"
	"github.com/ompscope/ompscope/lowering/openmp/internal/mapinfo"
	"github.com/ompscope/ompscope/model"
)

// String describes the variables that the entries are for.
func (l *entryList) String() string {
	list := make(mapinfo.List, len(l.maps))
	for i, m := range l.maps {
		list[i] = m.Mapping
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
func (h *Side) explainArrays(rt *model.Builder, l *entryList, a *mapArrays) {
	if a.count == 0 {
		return
	}
	_, constant := a.sizes.(*model.Global)
	roots := 0
	for _, m := range l.maps {
		if !m.Member {
			roots++
		}
	}
	h.Milestone(rt, "map arrays",
		"The map arrays hold %s, for %s. Addresses go in %%%s and %%%s, and the map types are the constant @%s.%s%s",
		l.counted(), l, a.bases.Ident(), a.begins.Ident(), a.flags.Ident(),
		explain.SentenceIf(!constant, "Some sizes are known only at run time, so they are stored too."),
		explain.SentenceIf(a.count > roots,
			"A variable with members takes one entry that allocates it, and more that copy its parts."))
}
