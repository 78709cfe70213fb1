package walk

import (
	"slices"
	"strings"

	"github.com/ompscope/ompscope/mlir"
	"github.com/ompscope/ompscope/model"
	"github.com/ompscope/ompscope/model/diff"
	"github.com/ompscope/ompscope/model/llprint"
)

// Counterpart returns the step that is most like a step of an earlier run of
// the same pass: one with other options, or of the input before it was edited.
func (x *Index) Counterpart(old *Index, step int) int {
	i := old.StageAt(step)
	if i < 0 {
		return min(step, len(x.Steps)-1)
	}
	for ; i >= 0; i-- {
		if stage := x.stageLike(old, old.Stages[i]); stage != nil {
			return x.finerLike(stage, old.Steps[old.Stages[i].Index+1:step+1])
		}
	}
	return x.Start()
}

// stageLike returns the stage of the same kind that has most in common with an
// old one; among equals, the one whose place among them is nearest.
func (x *Index) stageLike(old *Index, want *model.Step) *model.Step {
	function, text, body := functionName(want.Op), old.sourceText(want.Op), firstOps(want.Op)
	likeness := func(in *Index, s *model.Step) int {
		if s.Kind != want.Kind {
			return 0
		}
		score := 1
		for weight, same := range []bool{in.sourceText(s.Op) == text, functionName(s.Op) == function,
			s.Title == want.Title} {
			if same {
				score += 2 * bodyOps << weight
			}
		}
		for i, name := range firstOps(s.Op) {
			if i < len(body) && name == body[i] {
				score++
			}
		}
		return score
	}
	var best []*model.Step
	top := 1
	for _, s := range x.Stages {
		if score := likeness(x, s); score > top {
			best, top = append(best[:0], s), score
		} else if score == top {
			best = append(best, s)
		}
	}
	if len(best) == 0 {
		return nil
	}
	rank := 0
	for _, s := range old.Stages[:old.StageAt(want.Index)] {
		if likeness(old, s) >= top {
			rank++
		}
	}
	return best[min(rank, len(best)-1)]
}

// bodyOps is how many ops tell apart constructs that start with the same line.
const bodyOps = 16

// firstOps returns the names of the first ops in a construct.
func firstOps(op *mlir.Op) []string {
	var names []string
	if op != nil {
		for inner := range op.Walk() {
			if names = append(names, inner.Name); len(names) == bodyOps {
				break
			}
		}
	}
	return names
}

// finerLike returns the step after a stage that stands where the last of some
// old steps stood after theirs.
func (x *Index) finerLike(stage *model.Step, since []*model.Step) int {
	at := stage.Index
	if len(since) == 0 {
		return at
	}
	title, count := since[len(since)-1].Title, 0
	for _, s := range since {
		if s.Title == title {
			count++
		}
	}
	for _, s := range x.Steps[stage.Index+1:] {
		if s.Stage || count == 0 {
			break
		} else if s.Title == title {
			at, count = s.Index, count-1
		}
	}
	return at
}

func functionName(op *mlir.Op) string {
	for ; op != nil; op = op.Parent() {
		if op.Name == "llvm.func" {
			return op.Attr("sym_name").Str()
		}
	}
	return ""
}

// sourceText returns the line that an op was written on.
func (x *Index) sourceText(op *mlir.Op) string {
	if line := x.FortranLine(op); line > 0 {
		return strings.TrimSpace(x.Fortran.Line(line))
	}
	if line := x.LineOf(op); line > 0 {
		return strings.TrimSpace(x.Run.File.Line(line))
	}
	return ""
}

// InOtherPass returns the step for the construct that a step of the program's
// other pass is at. If this pass does not have that construct, it returns the
// nearest target and false.
func (x *Index) InOtherPass(other *Index, step int) (int, bool) {
	from := other.Steps[step]
	if location(from.Op) == nil {
		return x.Counterpart(other, step), true
	}
	for op := from.Op; op != nil; op = op.Parent() {
		var found *model.Step
		best := 0
		for _, s := range x.Stages {
			if !samePlace(s.Op, op) {
				continue
			}
			if score := likenessAcross(s, from); score > best {
				found, best = s, score
			}
		}
		if found != nil && (op == from.Op || op.Name != "llvm.func") {
			return found.Index, true
		}
	}
	nearest, distance := x.Start(), -1
	for _, s := range x.Stages {
		if at := location(s.Op); s.Kind == "target" && at != nil {
			d := int(at.Line) - int(location(from.Op).Line)
			if d = max(d, -d); distance < 0 || d < distance {
				nearest, distance = s.Index, d
			}
		}
	}
	return nearest, false
}

// likenessAcross ranks a stage of a construct as the match for a step of the other pass.
// The host's launch and the kernel's arguments have no like, and match each other.
func likenessAcross(stage, from *model.Step) int {
	within := func(s *model.Step) bool { return s.Kind == model.StepPart || s.Kind == model.StepClose }
	switch {
	case stage.Op.Name != from.Op.Name:
		return 1
	case stage.Title == from.Title:
		return 4
	case within(stage) && within(from) && stage.Title == "launch":
		return 3
	case within(stage) && within(from):
		return 2
	}
	return 1
}

func samePlace(a, b *mlir.Op) bool {
	x, y := location(a), location(b)
	return x != nil && y != nil && a.Name == b.Name && x.Line == y.Line && x.Col == y.Col &&
		functionName(a) == functionName(b)
}

// LineLike returns the line that stands for a line of another run's module, or
// -1: in the function of the same name, the nearest that reads the same but for
// its numbers. Outlined functions are numbered too, so failing that it is the
// nearest such line that comes from the same text of the same procedure.
func (w *Walk) LineLike(old *Walk, line int) int {
	was, want := old.Listing.Line(line), unnumbered(old.Listing, line)
	nearest := func(expected, first, last int, suits func(int) bool) int {
		const reach = 2000
		for distance := range reach {
			for _, i := range [...]int{expected - distance, expected + distance} {
				if max(first, 0) <= i && i <= last && suits(i) && slices.Equal(unnumbered(w.Listing, i), want) {
					return i
				}
			}
		}
		return -1
	}
	if was.Func == nil {
		return -1
	}
	if fn := w.Run.Module.Func(was.Func.Name()); fn != nil {
		first, last := w.Extent(fn)
		if i := nearest(first+line-old.Listing.Index(was.Func), first, last, func(int) bool { return true }); i >= 0 {
			return i
		}
	}
	from := Origin(was.Entity)
	return nearest(line, 0, w.Listing.Len()-1, func(i int) bool {
		op := Origin(w.Listing.Line(i).Entity)
		return op != nil && functionName(op) == functionName(from) && w.sourceText(op) == old.sourceText(from)
	})
}

func unnumbered(l *llprint.Listing, line int) []string {
	var words []string
	for _, word := range diff.TextOf(l, line).Words() {
		if !word.Numbered() {
			words = append(words, word.Text)
		}
	}
	return words
}
