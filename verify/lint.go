package verify

import (
	"strings"

	"github.com/ompscope/ompscope/model"
	"github.com/ompscope/ompscope/omprt"
	"github.com/ompscope/ompscope/source"
)

// linter applies the checks that go beyond the verifier. They follow values from
// one function into another, so one linter serves the whole module, in order.
type linter struct {
	findings
	*omprt.Tracer
	m *model.Module
	// later says that the module is from a release after the one whose runtime omprt describes.
	later bool
	// runtime is what the module will be linked with, or 0 if that is not known.
	runtime     omprt.Runtime
	runtimeName string
	frameState
	lineState
	protocolState
}

func newLinter(m *model.Module) *linter {
	l := &linter{Tracer: omprt.NewTracer(m), m: m, later: isLater(m)}
	l.runtime, l.runtimeName = runtimeOf(m)
	l.findScratch()
	l.findProcedures()
	l.findRuntime()
	return l
}

// function judges fn. The rules of the protocol follow its paths, so they need it to be valid.
func (l *linter) function(fn *model.Func, valid bool) []Finding {
	l.findings = findings{fn: fn}
	l.outlinedParams()
	l.foreignScopes()
	l.foreignLines()
	l.sharedAllocas()
	l.allocasInLoops()
	for in := range fn.Instrs() {
		l.runtimeCallLocation(in)
		l.missingCall(in)
		if call, ok := l.Call(in); ok && l.signature(call) {
			l.contract(call)
			l.deferredTask(call)
		}
	}
	if valid {
		l.protocol()
	}
	return l.list
}

func (l *linter) warnf(rule Rule, at model.Entity, format string, args ...any) *Finding {
	return l.add(source.Warning, rule, at, format, args...)
}

// weigh returns the severity of a finding that may be the input's own.
func weigh(translation bool) source.Severity {
	if translation {
		return source.Warning
	}
	return source.Note
}

// fromInput reports whether an instruction is known to stand in the MLIR as it is.
func fromInput(in *model.Instr) bool {
	op := in.Origin()
	return op != nil && strings.HasPrefix(op.Name, "llvm.") && op.Name != "llvm.func"
}

func hasPrefix(s string, prefixes ...string) bool {
	for _, prefix := range prefixes {
		if strings.HasPrefix(s, prefix) {
			return true
		}
	}
	return false
}
