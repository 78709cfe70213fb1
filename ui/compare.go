package ui

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/ompscope/ompscope/defect"
	"github.com/ompscope/ompscope/engine"
	"github.com/ompscope/ompscope/internal/compare"
	"github.com/ompscope/ompscope/internal/input"
	"github.com/ompscope/ompscope/internal/reference"
	"github.com/ompscope/ompscope/internal/view"
	"github.com/ompscope/ompscope/source"
	"github.com/ompscope/ompscope/ui/internal/menu"
	"github.com/ompscope/ompscope/ui/internal/paint"
	"github.com/ompscope/ompscope/ui/internal/pane"
)

func (d *dialogs) comparable() bool {
	if !d.Walk.Run.Complete() {
		d.footer.refuse("The run failed, so there is no module to compare.")
	}
	return d.Walk.Run.Complete()
}

func (d *dialogs) pickComparison() {
	if !d.comparable() || d.spoils() {
		return
	}
	var items []menu.Item
	add := func(head, body string, choice action) {
		items = append(items, menu.Item{Head: paint.Text(paint.Symbol, head), Body: paint.Text(paint.Plain, body),
			Msg: choice})
	}
	if n := len(d.Walk.Run.Options.Defects); n > 0 {
		add("the run without defects", "Shows what the defects that are on do to this input.",
			againstDefects{nil, "without defects", "with " + view.Counted(n, "defect")})
	}
	if !d.Walk.IsLLVMIR() {
		like, _ := defect.Like(string(defect.LLVM22))
		add("mlir-translate", "Runs the installed compiler, and names the defect behind each difference.",
			againstFile(""))
		add("the run with LLVM 22's defects", "Shows what LLVM 22 gets wrong here, and needs no LLVM.",
			againstDefects{like, "like llvm-22", "ours"})
	}
	add("an .ll file", "Any compiler's output for this input.", askForFile{})
	frame := menu.Frame{Title: "Compare the final module with", Hint: "↑/↓ choose · enter compare · esc close",
		Opener: "=", Width: 84}
	d.menu = menu.NewPicker(frame, items, 0)
}

type askForFile struct{}

func (askForFile) act(x *explorer) {
	x.footer.inquire(askPath, "compare with: ", "the path of an .ll file")
}

// pickClause shows what a clause of the selected line of source does, or else of the step's construct.
func (d *dialogs) pickClause() {
	if !d.comparable() {
		return
	}
	w, lines := d.Walk, d.Walk.LinesOf(d.Selected)
	if !d.Selected.Pinned {
		lines = []int{w.LineOf(d.Step().Op)}
	}
	var items []menu.Item
	if w.Run.Source != nil {
		for _, clause := range reference.Clauses(w.Run.Source) {
			if slices.Contains(lines, w.LineOf(clause.Op)) {
				head := paint.Text(paint.Directive, clause.Name).Add(paint.Faint, " of ").
					Join(d.Ink(view.Titled(view.Plain, clause.Op)))
				items = append(items, menu.Item{Head: head, Msg: withoutClause(clause.Spec)})
			}
		}
	}
	// A target cannot do without its maps, so those come last.
	slices.SortStableFunc(items, func(a, b menu.Item) int { return cmp.Compare(mapRank(a), mapRank(b)) })
	switch len(items) {
	case 0:
		d.footer.refuse("There is no OpenMP clause here. Select a directive in the Fortran or the MLIR.")
	case 1:
		d.request(items[0].Msg)
	default:
		frame := menu.Frame{Title: "Translate again without", Hint: "↑/↓ choose · enter compare · esc close",
			Opener: "x", Width: 60}
		d.menu = menu.NewPicker(frame, items, 0)
	}
}

func mapRank(item menu.Item) int {
	if strings.HasPrefix(string(item.Msg.(withoutClause)), "map") {
		return 1
	}
	return 0
}

// compare works out a comparison as a task, and shows it.
func (x *explorer) compare(work func(context.Context, *input.Input, defect.Set) (*pane.Comparison, error)) {
	in, defects := x.Walk.Input, x.defects()
	x.loader.tools.Add(1)
	x.start("Comparing", headStart, func(ctx context.Context, _ *task) func() {
		defer x.loader.tools.Done()
		c, err := work(ctx, in, defects)
		return func() {
			if err != nil {
				x.failLoad(err)
				return
			}
			x.Focus = pane.Diff
			x.seek(x.Walk.At(len(x.Walk.Steps)-1), pane.Compared{Comparison: c})
		}
	})
}

// againstDefects compares the run with one that replays other defects.
type againstDefects struct {
	other         defect.Set
	before, after string
}

func (a againstDefects) act(x *explorer) {
	x.compare(func(ctx context.Context, in *input.Input, own defect.Set) (*pane.Comparison, error) {
		theirs := in.Translate(ctx, engine.Options{Defects: a.other, NoVerify: true})
		ours := in.Translate(ctx, engine.Options{Defects: own, Record: true})
		if !theirs.Complete() || !ours.Complete() {
			return nil, fmt.Errorf("the run %s gives no module: %w", a.before, errors.Join(theirs.Err, ctx.Err()))
		}
		return &pane.Comparison{Result: compare.Modules(theirs.Module, ours.Module, compare.Options{}),
			Before: a.before, After: a.after}, nil
	})
}

// againstFile compares the run with the LLVM IR at a path or, if that is empty, with mlir-translate's.
type againstFile string

func (path againstFile) act(x *explorer) {
	x.compare(func(ctx context.Context, in *input.Input, defects defect.Set) (_ *pane.Comparison, err error) {
		var with *source.File
		if path != "" {
			if with, err = input.ReadFile(string(path)); err != nil {
				return nil, err
			}
		}
		report, err := reference.Compare(ctx, in, defects, with)
		return comparisonOf(report, "ours", err)
	})
}

// withoutClause compares the run with that of the input less the clause that it names.
type withoutClause string

func (spec withoutClause) act(x *explorer) {
	x.compare(func(ctx context.Context, in *input.Input, defects defect.Set) (*pane.Comparison, error) {
		report, err := reference.Without(ctx, in, defects, string(spec))
		return comparisonOf(report, "with it", err)
	})
}

func comparisonOf(r *reference.Report, ours string, err error) (*pane.Comparison, error) {
	switch {
	case err != nil:
		return nil, err
	case r.Refusal != nil:
		return nil, refusalError(r.Refusal)
	case r.Result == nil:
		return nil, fmt.Errorf("there is no module to compare: %w", r.Run.Err)
	}
	return &pane.Comparison{Result: r.Result, Before: r.Name, After: ours, Causes: r.Causes}, nil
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
