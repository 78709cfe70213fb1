package export

import (
	"strings"

	"github.com/ompscope/ompscope/internal/view"
	"github.com/ompscope/ompscope/internal/view/walk"
	"github.com/ompscope/ompscope/source"
)

// sourceLine is a line of the Fortran or of the MLIR.
type sourceLine struct {
	Number int
	Text   textID
	// Leads is 1 more than the step that translates it.
	Leads int
	// Fortran is the line that a line of MLIR comes from.
	Fortran int
	// Terms are those of the glossary in it.
	Terms listID
}

// stretch is the lines from first to last.
type stretch struct{ first, last int }

func wholeFile(f *source.File) stretch {
	if strings.HasSuffix(f.Text, "\n") {
		return stretch{1, f.NumLines() - 1}
	}
	return stretch{1, f.NumLines()}
}

// shownMLIR returns the lines of the input that a page has: all, or for a part of it those of its ops.
func shownMLIR(w *walk.Walk, part bool) (shown []stretch) {
	if !part || w.Run.Source == nil {
		return []stretch{wholeFile(w.Run.File)}
	}
	done := 0
	for _, op := range w.Run.Source.Ops() {
		s := stretch{max(w.LineOf(op), done+1), w.LineOf(op)}
		if body := op.Region("body"); op.Name != "llvm.func" || body != nil && len(body.Blocks) > 0 {
			s.last, _ = w.Run.File.Position(op.End)
		}
		shown, done = append(shown, s), max(done, s.last)
	}
	return shown
}

// shownFortran returns the lines of the source that a page has: all, or for a part of the input
// or of a very long file, those from the first to the last that a function's code comes from.
func shownFortran(w *walk.Walk, part bool) stretch {
	if !part && w.Fortran.NumLines() <= MaxLines {
		return wholeFile(w.Fortran)
	}
	s := stretch{w.Fortran.NumLines(), 0}
	for _, step := range w.Steps {
		if at := w.FortranLine(step.Op); at > 0 && view.FuncAt(step) != nil {
			s = stretch{min(s.first, at), max(s.last, at)}
		}
	}
	return s
}

// readSources stores the Fortran and the MLIR. LLVM IR that was read is shown as the module alone.
func (r *reader) readSources(part bool) {
	w := r.walk
	if w.IsLLVMIR() {
		return
	}
	read := func(language view.Role, f *source.File, n, step int) sourceLine {
		text := strings.TrimRight(f.Line(n), "\r")
		if language == view.MLIR { // the pane is narrow, and MLIR is deep
			text = text[(len(text)-len(strings.TrimLeft(text, " "))+1)/2:]
		}
		return sourceLine{Number: n, Text: r.text(view.Say(language, text)), Leads: step + 1, Terms: r.termsIn(text)}
	}
	for _, s := range shownMLIR(w, part) {
		for n := s.first; n <= s.last; n++ {
			line := read(view.MLIR, w.Run.File, n, w.StepOf(n))
			line.Fortran = w.FortranLine(w.OpAt(n))
			r.MLIR = append(r.MLIR, line)
		}
	}
	if w.Fortran == nil {
		return
	}
	s := shownFortran(w, part)
	for n := s.first; n <= s.last; n++ {
		r.Fortran = append(r.Fortran, read(view.Fortran, w.Fortran, n, w.StepOf(w.MLIRLines(n)...)))
	}
}
