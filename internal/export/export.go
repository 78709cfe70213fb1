package export

import (
	"context"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/ompscope/ompscope/defect"
	"github.com/ompscope/ompscope/engine"
	"github.com/ompscope/ompscope/internal/input"
	"github.com/ompscope/ompscope/internal/safetext"
	"github.com/ompscope/ompscope/internal/view"
	"github.com/ompscope/ompscope/internal/view/walk"
	"github.com/ompscope/ompscope/mlir"
	"github.com/ompscope/ompscope/model/llprint"
	"github.com/ompscope/ompscope/source"
)

// A page takes so much of the input, and of the module that is made of it, in each pass.
const (
	MaxLines = 20_000
	maxBytes = 8 << 20
)

// Options say what a page is of.
type Options struct {
	// Defects are replayed, with those of the input's lesson.
	Defects defect.Set
	// Function, if it is not empty, names the one function to translate.
	Function string
}

// Page is a walk that is ready to be written.
type Page struct {
	// Run is the translation of the input, at its last step. It may have failed.
	Run *engine.Run
	// Missing says why the page lacks the program's other pass. It is nil if none is lacking.
	Missing error

	// about says how the input was translated, and index is the address of the list of lessons, or "".
	title, about, index string
	data                data
}

// data is all that the script is given.
type data struct {
	*pool
	// Passes has the one to open first.
	Passes []*pass `json:"passes"`
	// Next is the lesson that follows in a course, or nil.
	Next *chapter `json:"next"`
}

// New walks through an input, and through its other pass if it has one. An input that fails to
// translate has a page too, which opens at the failure.
func New(ctx context.Context, in *input.Input, opts Options) (*Page, error) {
	first, err := open(ctx, in, opts)
	if err != nil {
		return nil, err
	}
	if first == nil {
		return nil, input.UsageError(fmt.Sprintf("--function: %s defines no function %q", in.Name, opts.Function))
	}
	page := &Page{Run: first.Run, title: safetext.Line(in.Name), about: about(in, opts), data: data{pool: newPool()}}
	if l := first.Input.Lesson; l != nil {
		page.title = safetext.Line(l.Title)
	}
	var second *walk.Walk
	if first.HasOtherPass {
		var other *input.Input
		if other, page.Missing = in.OtherPass(ctx); page.Missing == nil {
			if second, err = open(ctx, other, opts); err != nil {
				return nil, err
			}
		}
	}
	for _, pair := range [...][2]*walk.Walk{{first, second}, {second, first}} {
		if pair[0] == nil {
			continue
		}
		p, err := readPass(ctx, page.data.pool, pair[0], pair[1], opts.Function != "")
		if err != nil {
			return nil, err
		}
		page.data.Passes = append(page.data.Passes, p)
	}
	first.Seek(first.At(len(first.Steps) - 1))
	return page, nil
}

// open translates one pass, unless it is too large. It returns nil if the pass lacks the function that was asked for.
func open(ctx context.Context, in *input.Input, opts Options) (*walk.Walk, error) {
	run, part, lacking := engine.Options{Defects: in.Defects(opts.Defects)}, opts.Function != "", false
	switch {
	case part && engine.IsLLVMIR(in.File):
		return nil, input.UsageError("--function takes MLIR or Fortran, and not LLVM IR")
	case part:
		bare := *in
		in, bare.Lesson = &bare, nil // its notes are on steps that a part may lack
		run.Edit = func(m *mlir.Module) { lacking = !keepFunction(m, opts.Function) }
	default:
		if err := checkText(in, opts, in.File, []stretch{wholeFile(in.File)}); err != nil {
			return nil, err
		}
	}
	w := walk.Open(ctx, in, run)
	if lacking {
		return nil, nil
	}
	if part && w.Run.Source == nil {
		return nil, w.Run.Err
	}
	if n := llprint.NewListing(w.Run.Module).Len(); n > MaxLines {
		return nil, tooLarge(in, opts, fmt.Sprintf("becomes %d lines of LLVM IR", n))
	}
	return w, checkText(in, opts, in.File, shownMLIR(w, part))
}

// checkText refuses more of the input than a page takes.
func checkText(in *input.Input, opts Options, f *source.File, shown []stretch) error {
	lines, bytes := 0, 0
	for _, s := range shown {
		lines += s.last - s.first + 1
		for n := s.first; n <= s.last && lines <= MaxLines; n++ {
			bytes += len(f.Line(n))
		}
	}
	language := "MLIR"
	if engine.IsLLVMIR(f) {
		language = "LLVM IR"
	}
	switch {
	case lines > MaxLines:
		return tooLarge(in, opts, fmt.Sprintf("is %d lines of %s", lines, language))
	case bytes > maxBytes:
		return tooLarge(in, opts, fmt.Sprintf("is %.1f MiB of %s", float64(bytes)/(1<<20), language))
	}
	return nil
}

func tooLarge(in *input.Input, opts Options, size string) error {
	subject, advice := in.Name, "export one function with --function NAME"
	if opts.Function != "" {
		subject, advice = opts.Function, "ompscope reduce makes a smaller input that shows the same fault"
	} else if engine.IsLLVMIR(in.File) {
		advice = "export one function of its MLIR with --function NAME"
	}
	return fmt.Errorf("%s %s, and a page takes at most %d lines and %d MiB; %s", subject, size, MaxLines,
		maxBytes>>20, advice)
}

// about tells a reader who was sent the page how it was made. A lesson's own defects are its secret.
func about(in *input.Input, opts Options) string {
	var parts []string
	if opts.Function != "" {
		parts = append(parts, "only "+opts.Function)
	}
	if len(opts.Defects) > 0 {
		parts = append(parts, replayed(opts.Defects))
	}
	if len(in.Spec.Flags) > 0 {
		parts = append(parts, strings.Join(in.Spec.Flags, " "))
	}
	return safetext.Line(strings.Join(parts, " · "))
}

// replayed names some defects, or the release that has just those.
func replayed(defects defect.Set) string {
	const most = 4
	if all, _ := defect.Like(string(defect.LLVM22)); maps.Equal(all, defects) {
		return "like " + string(defect.LLVM22)
	}
	if len(defects) > most {
		return "with " + view.Counted(len(defects), "defect")
	}
	var names []string
	for _, id := range slices.Sorted(maps.Keys(defects)) {
		names = append(names, string(id))
	}
	return "with " + strings.Join(names, ", ")
}
