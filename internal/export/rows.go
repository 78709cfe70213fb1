package export

import (
	"slices"
	"strings"

	"github.com/ompscope/ompscope/internal/view"
	"github.com/ompscope/ompscope/internal/view/walk"
	"github.com/ompscope/ompscope/model"
)

// row is a [view.Row].
type row struct {
	// Cells lists its texts.
	Cells listID
	// Line is the line of what it is about, and Mlir the line of its op.
	Line lineID
	// Leads is 1 more than the step that it leads to.
	Leads int
	Table int
	Mlir  int
	// Scope is the line of the scope that it stands for.
	Scope          lineID
	Indent         textID
	Current, Wrong bool
	// Since is the step from which it holds, and Early how it reads until then.
	Since int
	Early rowID
	// Twin is 1 more than the place of its other end, in the listing of the other pass.
	Twin int
}

// phrase stores a text. Where it names one of some values by a number, that follows the steps.
func (r *reader) phrase(t view.Text, values ...model.Entity) textID {
	words := make([]wordID, 0, 16)
	for _, span := range t {
		name := strings.TrimSpace(span.Text)
		number := strings.TrimPrefix(name, "%")
		i := -1
		if (span.Role == view.Local || span.Role == view.Label) && number != "" && strings.Trim(number, digits) == "" {
			i = slices.IndexFunc(values, func(e model.Entity) bool {
				v, ok := e.(model.Value)
				_, isBlock := e.(*model.Block)
				return ok && isBlock == (span.Role == view.Label) && r.walk.Name(v) == "%"+number
			})
		}
		if i < 0 {
			words = r.appendSpan(words, span)
			continue
		}
		words = r.appendWord(words, word{Text: strings.TrimRight(span.Text, digits), Role: span.Role,
			Counter: r.counterOf(counted{entity: values[i]})})
	}
	return listOf(r.pool, words)
}

// row stores a row, which may also name a block.
func (r *reader) row(from view.Row, block model.Entity) rowID {
	var cells []textID
	for _, cell := range from.Cells(r.walk.Name) {
		cells = append(cells, r.phrase(cell, from.Entity, block))
	}
	stored := row{
		Cells: listOf(r.pool, cells), Indent: r.text(view.Say(view.Guide, from.Indent(" "))), Table: from.Table,
		Line: r.lineOf(from.Entity), Mlir: r.walk.LineOf(from.Op), Current: from.Current, Wrong: from.Wrong,
	}
	if scope := walk.ScopeOf(from); scope != nil {
		stored.Scope = r.lineOf(scope)
	}
	if from.Link != nil && from.Link.To == view.ToStep {
		stored.Leads = from.Link.Step + 1
	}
	if from.Since > 0 {
		early := from.At(0)
		early.Since = 0
		stored.Since, stored.Early = from.Since, r.row(early, block)
	}
	return r.Rows.add(stored)
}

func (r *reader) rows(from []view.Row) []rowID {
	ids := make([]rowID, len(from))
	for i, row := range from {
		ids[i] = r.row(row, nil)
	}
	return ids
}

// details stores the details of a selection.
func (r *reader) details(s walk.Selection) listID {
	var block model.Entity
	if in, ok := s.Entity.(*model.Instr); ok && in.Block() != nil {
		block = in.Block()
	}
	var ids []rowID
	for _, row := range r.walk.Details(s) {
		ids = append(ids, r.row(row, block))
	}
	return listOf(r.pool, ids)
}

// ties stores the map entries of the kernel at hand, with the other pass at a step.
func (r *reader) ties(other *walk.Walk, step int) listID {
	other.Seek(other.At(step))
	host, device := r.walk, other
	if r.Side == model.Device {
		host, device = device, host
	}
	ties := walk.Ties(host, device, r.walk.KernelAt(r.walk.Position.Step))
	ids := r.rows(walk.TieRows(ties))
	for i, tie := range ties {
		ends := map[*walk.Walk]model.Entity{}
		if tie.Store != nil {
			ends[host] = tie.Store
		}
		if tie.Param != nil {
			ends[device] = tie.Param
		}
		row := r.Rows.table[ids[i]]
		row.Line, row.Twin = r.lineOf(ends[r.walk]), other.LineOfEntity(ends[other])+1
		ids[i] = r.Rows.add(row)
	}
	return listOf(r.pool, ids)
}

// mostRows bounds a pane at each step but the last, so that a step's cost does not grow with the module.
const mostRows = 100

// pane returns the rows of the allocas or the scopes. Of a long pane, it returns those around
// the one that the step is about.
func (r *reader) pane(all []view.Row) []rowID {
	if len(all) <= mostRows || r.walk.Position.Step == len(r.walk.Steps)-1 {
		return r.rows(all)
	}
	const stride = mostRows / 4 // the rows do not shift at each step
	current := 0
	for i := range all {
		if all[i].Current {
			current = i
			break
		}
	}
	first := min(max(current/stride-1, 0)*stride, len(all)-mostRows)
	more := func(n int, where string) []rowID {
		if n == 0 {
			return nil
		}
		return r.rows([]view.Row{view.NewRow(0, view.Say(view.Faint, "⋯ "+view.Counted(n, "more row")+where))})
	}
	return slices.Concat(more(first, " above"), r.rows(all[first:first+mostRows]),
		more(len(all)-first-mostRows, " below"))
}
