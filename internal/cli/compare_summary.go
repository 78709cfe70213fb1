package cli

import (
	"cmp"
	"fmt"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"sync"

	"github.com/ompscope/ompscope/debuginfo"
	"github.com/ompscope/ompscope/defect"
	"github.com/ompscope/ompscope/internal/compare"
	"github.com/ompscope/ompscope/internal/reference"
	"github.com/ompscope/ompscope/internal/safetext"
	"github.com/ompscope/ompscope/model/diff"
	"github.com/ompscope/ompscope/source"
)

// summary prints a comparison in a few lines for each explanation.
func (p *printer) summary(r *reference.Report) {
	const mostNotes = 10
	p.tally(r)
	for _, g := range r.Groups() {
		p.printf("\n")
		count := counted(len(g.Differences), "difference")
		if g.Defect != "" {
			record := g.Defect.Info()
			p.styled(impactStyles[record.Impact], "%-7s", record.Impact)
			p.styled(bold, "%s", g.Defect)
			p.printf("%s, %s\n", textIf(r.Run.Options.Defects[g.Defect], " (only ours has it)"), count)
			p.printf("  %s\n  at %s\n", record.Summary, placesOf(r, g.Differences))
			continue
		}
		if r.Clause == nil {
			p.styled(bold+";"+red, "unexplained")
			p.printf(", %s\n", count)
		}
		notes, having := notesOf(r, g.Differences)
		for _, note := range notes[:min(len(notes), mostNotes)] {
			p.printf("  %4d  %s\n        at %s\n", len(having[note]), safetext.Line(note), placesOf(r, having[note]))
		}
		if len(notes) > mostNotes {
			p.printf("  and %s\n", counted(len(notes)-mostNotes, "other kind"))
		}
	}
}

// localName matches a name or a number that tells one place from another, and not one kind of difference.
var localName = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`%[\w.]+|!\d+`) })

// notesOf returns the first notes of some differences, the most common first, and the differences that have each.
func notesOf(r *reference.Report, differences []int) (notes []string, having map[string][]int) {
	having = map[string][]int{}
	for _, i := range differences {
		note := "lines differ"
		if own := r.Result.Differences[i].Notes; len(own) > 0 {
			note = localName().ReplaceAllString(own[0], "_")
		}
		if having[note] = append(having[note], i); len(having[note]) == 1 {
			notes = append(notes, note)
		}
	}
	slices.SortStableFunc(notes, func(a, b string) int { return len(having[b]) - len(having[a]) })
	return notes, having
}

// placesOf names the first few source lines, or else functions, that some differences are at.
func placesOf(r *reference.Report, differences []int) string {
	const most = 4
	var places []string
	seen := map[string]bool{}
	for _, i := range differences {
		d := r.Result.Differences[i]
		place := cmp.Or(d.Func, "the module's top level")
		if at := debuginfo.PositionOf(d.Entity, d.Construct()); at.Line > 0 {
			place = fmt.Sprintf("%s:%d", filepath.Base(at.File), at.Line)
		}
		if !seen[place] {
			seen[place], places = true, append(places, place)
		}
	}
	text := strings.Join(places[:min(len(places), most)], ", ")
	if len(places) > most {
		text += fmt.Sprintf(" and %d more", len(places)-most)
	}
	return safetext.Line(text)
}

// comparisonJSON is what compare --json prints.
type comparisonJSON struct {
	Theirs string `json:"theirs"`
	Ours   string `json:"ours"`
	Count  int    `json:"count"`
	// Refusal is what a compiler said in place of a module.
	Refusal     string           `json:"refusal,omitempty"`
	Groups      []groupJSON      `json:"groups"`
	Differences []differenceJSON `json:"differences,omitzero"`
}

type groupJSON struct {
	Defect  defect.ID     `json:"defect,omitempty"`
	Impact  defect.Impact `json:"impact,omitempty"`
	Summary string        `json:"summary"`
	Count   int           `json:"count"`
}

type differenceJSON struct {
	Function  string          `json:"function,omitempty"`
	Theirs    []string        `json:"theirs"`
	Ours      []string        `json:"ours"`
	Notes     []string        `json:"notes"`
	Defects   []defect.ID     `json:"defects"`
	Impact    defect.Impact   `json:"impact,omitempty"`
	Explained bool            `json:"explained"`
	Step      *int            `json:"step,omitempty"`
	Op        string          `json:"op,omitempty"`
	Source    source.Position `json:"source,omitzero"`
}

// describeComparison returns a report as JSON has it; with brief set, only its groups.
func describeComparison(r *reference.Report, brief bool) comparisonJSON {
	c := comparisonJSON{Theirs: r.Name, Ours: r.Run.File.Name, Count: len(r.Causes), Groups: []groupJSON{}}
	group := func(id defect.ID, count int) groupJSON {
		record := id.Info()
		return groupJSON{id, record.Impact, cmp.Or(record.Summary, "No known defect explains these in full"), count}
	}
	for _, g := range r.Groups() {
		c.Groups = append(c.Groups, group(g.Defect, len(g.Differences)))
	}
	if r.Refusal != nil {
		c.Refusal = r.Refusal.Error()
		for _, f := range r.Refusal.Findings {
			c.Groups = append(c.Groups, group(f.Defect, 0))
		}
	}
	if brief {
		return c
	}
	c.Differences = make([]differenceJSON, len(r.Causes))
	for i, cause := range r.Causes {
		c.Differences[i] = describeDifference(r.Result, r.Result.Differences[i], cause)
	}
	return c
}

func describeDifference(result *compare.Result, d *compare.Difference, cause reference.Cause) differenceJSON {
	j := differenceJSON{
		Function: strings.Trim(d.Func, `@"`), Theirs: []string{}, Ours: []string{}, Explained: cause.Whole,
		Notes: append([]string{}, d.Notes...), Defects: append([]defect.ID{}, cause.Defects...),
		Source: debuginfo.PositionOf(d.Entity, d.Construct()),
	}
	add := func(row diff.Row) {
		if row.Op == diff.Removed || row.Op == diff.MovedOut || row.Op == diff.Changed {
			j.Theirs = append(j.Theirs, strings.TrimSpace(result.Diff.OldText(row)))
		}
		if row.Op == diff.Added || row.Op == diff.MovedIn || row.Op == diff.Changed {
			j.Ours = append(j.Ours, strings.TrimSpace(result.Diff.NewText(row)))
		}
	}
	for i := d.Rows.Start; i < d.Rows.End; i++ {
		add(result.Diff.Row(i))
	}
	for _, i := range d.Related {
		add(result.Diff.Row(i))
	}
	for _, id := range cause.Defects {
		if impact := id.Info().Impact; impact.Worse(j.Impact) {
			j.Impact = impact
		}
	}
	if d.Step != nil {
		j.Step = &d.Step.Index
	}
	if op := d.Construct(); op != nil {
		j.Op = op.Name
	}
	return j
}
