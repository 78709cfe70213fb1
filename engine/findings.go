package engine

import (
	"fmt"
	"sync"

	"github.com/ompscope/ompscope/defect"
	"github.com/ompscope/ompscope/model"
	"github.com/ompscope/ompscope/model/llprint"
	"github.com/ompscope/ompscope/source"
	"github.com/ompscope/ompscope/verify"
)

// verify verifies the module, and returns the explanation of that step.
func (r *Run) verify() string {
	if r.Options.NoVerify {
		return "The module was not verified."
	}
	finished := r.Source == nil || !r.Options.Defects[defect.VerifyBeforeFinalize]
	const worthAGoroutine = 4096 // ids
	if r.Options.List && finished && r.Module.NumIDs() > worthAGoroutine {
		var listing sync.WaitGroup
		defer listing.Wait()
		listing.Go(func() {
			defer func() { _ = recover() }() // Print meets the same fault, where it is reported
			r.print = llprint.Prepare(r.Module)
		})
	}
	r.Findings = verify.Module(r.Module, verify.Options{Lint: r.Options.Lint && finished})
	var errs, warnings []string
	for _, f := range r.Findings {
		if f.Severity == source.Error {
			r.Err, errs = ErrBroken, append(errs, f.Message)
		} else if f.Fails() {
			warnings = append(warnings, f.Message)
		}
	}
	switch {
	case len(errs) > 0:
		return "The module is broken" + firstOf(errs)
	case len(warnings) > 0:
		return "The module passes LLVM's verifier, but a check beyond it finds fault" + firstOf(warnings)
	}
	return "The module passes the verifier. In " + r.bodies() + ", every block ends, every value dominates its uses " +
		"and stays in its function, types and calls agree, and every !dbg has its function's scope."
}

// bodies counts the functions that the verifier looks into.
func (r *Run) bodies() string {
	n := 0
	for fn := range r.Module.Funcs() {
		if fn.Entry() != nil {
			n++
		}
	}
	if n == 1 {
		return "its one function"
	}
	return fmt.Sprintf("its %d functions", n)
}

func firstOf(messages []string) string {
	if len(messages) == 1 {
		return ": " + messages[0] + "."
	}
	return fmt.Sprintf(" in %d places. The first: %s.", len(messages), messages[0])
}

// FindingsNow verifies the module at the step that it is wound to: the function
// only, or all of it if that is nil. What the rest of the run repairs is marked
// as pending. The listing may be nil.
func (r *Run) FindingsNow(only *model.Func, listing *llprint.Listing) []verify.Finding {
	now := verify.Module(r.Module, verify.Options{Only: only, Listing: listing})
	verify.MarkPending(now, r.Findings)
	verify.Blame(now, r.Journal)
	return now
}
