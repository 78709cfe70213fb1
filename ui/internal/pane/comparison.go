package pane

import (
	"slices"
	"sort"
	"strings"

	"github.com/ompscope/ompscope/internal/compare"
	"github.com/ompscope/ompscope/internal/reference"
	"github.com/ompscope/ompscope/internal/view"
	"github.com/ompscope/ompscope/internal/view/walk"
)

// Comparison is another module against ours at its last step. Ours is made by a
// run of its own, whose lines and steps are numbered as the walk's are.
type Comparison struct {
	*compare.Result
	// Before names the other module, and After ours.
	Before, After string
	// Causes, if it is not nil, explains each difference.
	Causes []reference.Cause
}

// firstInCode returns the row of the diff at which to start reading: that of the first difference
// in more than a debug location. It is 0 if there is none, or no comparison.
func (c *Comparison) firstInCode() int {
	if c == nil {
		return 0
	}
	for _, d := range c.Differences {
		if slices.ContainsFunc(d.Notes, func(note string) bool { return !strings.HasPrefix(note, "!dbg:") }) {
			return d.Rows.Start
		}
	}
	return 0
}

// Compared gives the diff a comparison to show.
type Compared struct{ *Comparison }

// Story says what the difference at the cursor, or the next one, is and where it
// comes from. It is nil unless a comparison is shown.
func (m *DiffModel) Story() []walk.Paragraph {
	c := m.comparison
	if c == nil || m.Focus != Diff || m.Busy {
		return nil
	}
	all := c.Differences
	if _, _, stale := m.Wanted(); len(all) == 0 || stale || m.Cursor >= m.Len() {
		return []walk.Paragraph{{Telling: walk.Explanation,
			Text: view.Prose("The two modules are the same, but for numbers and local names.")}}
	}
	at := m.layout.Rows[m.Cursor]
	i := min(sort.Search(len(all), func(i int) bool { return all[i].Rows.End > int(max(at.Left, at.Right)) }),
		len(all)-1)
	for k, d := range all {
		if slices.Contains(d.Related, int(at.Left)) || slices.Contains(d.Related, int(at.Right)) {
			i = k
		}
	}
	head := view.Sayf(view.Accent, "Difference %d of %d", i+1, len(all))
	if step := all[i].Step; step != nil && !m.Walk.IsLLVMIR() {
		head = head.Addf(view.Plain, ", from step %d, %s", step.Index, step.Title)
		if line := m.Walk.SourceLine(all[i].Construct()); line > 0 {
			head = head.Addf(view.Plain, ", at line %d", line)
		}
	}
	story := []walk.Paragraph{{Telling: walk.Explanation,
		Text: head.Add(view.Plain, ". ").Join(view.Prose(strings.Join(all[i].Notes, "; ")))}}
	if i < len(c.Causes) {
		for _, id := range c.Causes[i].Defects {
			text := view.Say(view.Caution, "Defect "+string(id)+": ").Join(view.Prose(id.Info().Summary + "."))
			story = append(story, walk.Paragraph{Telling: walk.Alarm, Text: text})
		}
	}
	return story
}
