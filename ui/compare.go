package ui

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"sort"
	"strings"
	"time"

	"github.com/ompscope/ompscope/defect"
	"github.com/ompscope/ompscope/engine"
	"github.com/ompscope/ompscope/internal/compare"
	"github.com/ompscope/ompscope/internal/input"
	"github.com/ompscope/ompscope/internal/reference"
	"github.com/ompscope/ompscope/source"
	"github.com/ompscope/ompscope/ui/internal/paint"
	"github.com/ompscope/ompscope/ui/internal/widget"
)

// comparison is another module against ours at its last step. Ours is made by a
// run of its own, whose lines and steps are numbered as the session's are.
type comparison struct {
	*compare.Result
	// before names the other module, and after ours.
	before, after string
	// causes, if it is not nil, explains each difference.
	causes []reference.Cause
}

func (x *explorer) pickComparison() {
	if !x.s.Run.Complete() {
		x.refuse("The run failed, so there is no module to compare.")
		return
	}
	item := func(head, body string, do func()) widget.Item {
		return widget.Item{Head: paint.Text(paint.Symbol, head), Body: paint.Text(paint.Plain, body), Do: do}
	}
	var items []widget.Item
	if len(x.defects) > 0 {
		items = append(items, item("the run without defects", "Shows what the defects that are on do to this input.", func() {
			x.compareDefects(nil, "without defects", "with "+counted(len(x.defects), "defect"))
		}))
	}
	if !x.s.IsLLVMIR() {
		like, _ := defect.Like(string(defect.LLVM22))
		items = append(items,
			item("mlir-translate", "Runs the installed compiler, and names the defect behind each difference.", func() { x.compareReal("") }),
			item("the run with LLVM 22's defects", "Shows what LLVM 22 gets wrong here, and needs no LLVM.", func() { x.compareDefects(like, "like llvm-22", "ours") }))
	}
	items = append(items, item("an .ll file", "Any compiler's output for this input.", func() {
		x.prompt = &prompt{label: "compare with: ", hint: "the path of an .ll file", done: func(path string) {
			if path != "" {
				x.compareReal(path)
			}
		}}
	}))
	x.menu = &widget.List{Title: "Compare the final module with", Hint: "↑/↓ choose · enter compare · esc close", Opener: "=", Width: 84, Items: items}
}

// compare works out a comparison as a task, and shows it.
func (x *explorer) compare(work func(context.Context) (*comparison, error)) {
	x.tools.Add(1)
	x.start("Comparing", time.After(headStart), func(ctx context.Context, _ *task) func() {
		defer x.tools.Done()
		c, err := work(ctx)
		return func() {
			if err != nil {
				x.failLoad(err)
				return
			}
			x.focus, x.panes[diffPane].Left = diffPane, 0
			x.seek(x.s.At(len(x.s.Steps)-1), func() {
				x.diff.comparison = c
				x.catchUp()
			})
		}
	})
}

// compareDefects compares the run with one that replays other defects.
func (x *explorer) compareDefects(other defect.Set, before, after string) {
	in, own := x.s.Input, x.defects
	x.compare(func(ctx context.Context) (*comparison, error) {
		theirs := in.Translate(ctx, engine.Options{Defects: other, NoVerify: true})
		ours := in.Translate(ctx, engine.Options{Defects: own, Record: true})
		if !theirs.Complete() || !ours.Complete() {
			return nil, fmt.Errorf("the run %s gives no module: %w", before, errors.Join(theirs.Err, ctx.Err()))
		}
		return &comparison{Result: compare.Modules(theirs.Module, ours.Module, compare.Options{}), before: before, after: after}, nil
	})
}

// compareReal compares the run with the LLVM IR at a path or, if that is empty, with mlir-translate's.
func (x *explorer) compareReal(path string) {
	in, defects := x.s.Input, x.defects
	x.compare(func(ctx context.Context) (_ *comparison, err error) {
		var with *source.File
		if path != "" {
			if with, err = input.ReadFile(path); err != nil {
				return nil, err
			}
		}
		switch r, err := reference.Compare(ctx, in, defects, with); {
		case err != nil:
			return nil, err
		case r.Refusal != nil:
			return nil, refusalError(r.Refusal)
		default:
			return &comparison{Result: r.Result, before: r.Name, after: "ours", causes: r.Causes}, nil
		}
	})
}

func refusalError(r *reference.Refusal) error {
	text := r.Program + " rejected the input."
	if r.Crashed {
		text = r.Program + " crashed."
	}
	for _, f := range r.Findings {
		text += fmt.Sprintf("\n\nThe defect %s applies. %s. D replays it.", f.Defect, f.Defect.Info().Summary)
	}
	return errors.New(text + "\n\n" + r.Messages)
}

// story says what the difference at the cursor, or the next one, is and where it comes from.
func (c *diffContent) story() []paint.Line {
	cmp, p := c.comparison, &c.x.panes[diffPane]
	all := cmp.Differences
	if len(all) == 0 || c.stale() || p.Cursor >= c.len() {
		return []paint.Line{prose("The two modules are the same, but for numbers and local names.")}
	}
	at := c.view.Rows[p.Cursor]
	i := min(sort.Search(len(all), func(i int) bool { return all[i].Rows.End > int(max(at.Left, at.Right)) }), len(all)-1)
	for k, d := range all {
		if slices.Contains(d.Related, int(at.Left)) || slices.Contains(d.Related, int(at.Right)) {
			i = k
		}
	}
	head := paint.Textf(paint.Accent, "Difference %d of %d", i+1, len(all)).Bolded()
	if step := all[i].Step; step != nil && !c.x.s.IsLLVMIR() {
		head = head.Addf(paint.Plain, ", from step %d, %s", step.Index, step.Title)
		if line := c.x.s.SourceLine(all[i].Construct()); line > 0 {
			head = head.Addf(paint.Plain, ", at line %d", line)
		}
	}
	story := []paint.Line{head.Add(paint.Plain, ". ").Join(prose(strings.Join(all[i].Notes, "; ")))}
	if cmp.causes != nil {
		for _, id := range cmp.causes[i].Defects {
			story = append(story, paint.Text(paint.Caution, "Defect "+string(id)+": ").Bolded().Join(prose(id.Info().Summary+".")))
		}
	}
	return story
}
