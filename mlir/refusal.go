package mlir

import (
	"fmt"
	"slices"
	"strings"

	"github.com/ompscope/ompscope/source"
)

func isFIR(dialect string) bool {
	return dialect == "fir" || dialect == "hlfir" || dialect == "fircg" || dialect == "cuf"
}

const firAdvice = "this is flang's FIR (x-fir.mlir); open the x-llvmir.mlir that flang -save-temps leaves beside it"

const newerAdvice = "the input may come from an LLVM that is newer than this ompscope knows"

// inOpenMPOp reports whether the innermost op being read is of the omp dialect.
func (p *parser) inOpenMPOp() bool {
	return p.depth > 0 && strings.HasPrefix(p.states[p.depth-1].op.Name, "omp.")
}

// unknownOp says why an op cannot be read.
func unknownOp(name string) string {
	dialect, _, dotted := strings.Cut(name, ".")
	switch {
	case dialect == "omp" && dotted:
		return fmt.Sprintf("the omp dialect has no op %s", quote(name))
	case dialect == "llvm" && dotted:
		return fmt.Sprintf("the %s dialect of LLVM 22 has no op %s; is it from another release?", dialect, quote(name))
	case isFIR(dialect):
		return fmt.Sprintf("%s is in the %s dialect: %s", quote(name), dialect, firAdvice)
	case dotted:
		return fmt.Sprintf("%s is in the %s dialect; only the llvm and omp dialects can be translated", quote(name),
			quote(dialect))
	}
	return fmt.Sprintf("expected an op such as llvm.func, found %s", quote(name))
}

// refuseClause fails if the word after an op's clauses looks like one more.
func (p *parser) refuseClause(st *opState, word string) {
	if word == "" || word == "loc" || word == "module" || strings.Contains(word, ".") {
		return
	}
	p.failAt(p.pos, "%s has no clause %s", st.op.Name, quote(word))
}

// refuseUnknownAttrs looks for what may be a clause that an omp op is not known
// to have. A property is one, and is refused. A plain attribute may be only a
// tool's mark, which LLVM ignores too.
func (p *parser) refuseUnknownAttrs(st *opState) {
	if !strings.HasPrefix(st.op.Name, "omp.") {
		p.warnOfProperties(st)
		return
	}
	for _, a := range st.attrs {
		switch {
		case a.Name == "omp.composite", a.Name == "omp.combined", a.Name == "sym_visibility",
			strings.Contains(a.Name, ".") && !strings.HasPrefix(a.Name, "omp."),
			indexOfAttr(st.op.def.attrs, a.Name) >= 0:
		case lookup(st.inherent, a.Name) != nil:
			p.failAt(int(st.op.Pos), "%s has no property %s", st.op.Name, quote(a.Name))
		default:
			p.warn(int(st.op.Pos), "%s has no attribute %s; it is ignored", st.op.Name, quote(a.Name))
		}
	}
}

// dumpHeading starts each section that -mlir-print-ir-after-all and its like print.
const dumpHeading = splitMarker + "// IR Dump "

// refuseDumps fails if the text holds the module as it was at several passes.
func (p *parser) refuseDumps() {
	start, _ := p.file.Start()
	_, rest, _ := strings.Cut(p.text[start:], dumpHeading)
	if second := strings.Index(rest, dumpHeading); second >= 0 {
		p.failAt(len(p.text)-len(rest)+second,
			"the file holds %d %s; keep just one, or translate each with -split-input-file",
			1+strings.Count(rest, dumpHeading), dumpsNote)
	}
}

const dumpsNote = "IR dumps"

// explain adds to a syntax error its likely cause, where the whole file shows one.
func (p *parser) explain(d source.Diagnostic) source.Diagnostic {
	start, _ := p.file.Start()
	text := p.text[start:]
	has := func(marks ...string) bool {
		return slices.ContainsFunc(marks, func(mark string) bool { return strings.Contains(text, mark) })
	}
	readNothing := p.depth <= 1 && len(p.opStack) == 0 && len(p.attrAliases) == 0
	switch {
	case strings.Contains(d.Message, firAdvice), strings.Contains(d.Message, "cut off"),
		strings.Contains(d.Message, "the limit of"):
	case strings.Contains(d.Message, dumpsNote), strings.Contains(d.Message, "(U+"):
	case has(" fir.alloca ", " hlfir.declare ", " fir.global ", " fir.call ", `"fir.call"`) || has("func.func") &&
		has("fir.defaultkind"):
		d.Message += "; " + firAdvice
	case has("\n```"):
		d.Message += "; keep only what is inside the Markdown fence"
	case readNothing && has("; ModuleID", "\ndefine ", "target triple = "):
		d.Message += "; this looks like LLVM IR, not MLIR"
	case readNothing && has("!$omp", "!$OMP", "end program", "END PROGRAM", "end subroutine"):
		d.Message += "; this looks like Fortran, whose file name should end in .f90"
	case int(d.Pos) > strings.LastIndexByte(p.text, '\n') && strings.Contains(text, "\n"):
		d.Message += "; the last line is unfinished, so the file may be cut off"
	case p.inOpenMPOp() && !strings.Contains(d.Message, "LLVM 20"):
		d.Message += "; " + newerAdvice
	}
	return d
}
