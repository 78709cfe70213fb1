package verify_test

import (
	"flag"
	"maps"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/ompscope/ompscope/engine"
	"github.com/ompscope/ompscope/model"
	"github.com/ompscope/ompscope/model/llprint"
	"github.com/ompscope/ompscope/omprt"
	"github.com/ompscope/ompscope/samples"
	"github.com/ompscope/ompscope/source"
	"github.com/ompscope/ompscope/verify"
)

var mutated = flag.String("mutate", "",
	"a pattern of .ll files whose runtime calls are mutated, in place of the samples'")

// score counts mutants.
type score struct{ caught, tried int }

// scores holds a score for each kind of mutant.
type scores map[string]score

// judge counts the module as it stands, unless LLVM's verifier would reject it,
// and reports whether it has more warnings than it had.
func (s scores) judge(kind string, m *model.Module, listing *llprint.Listing, had int) (caught bool) {
	warnings, valid := failing(m, listing)
	if !valid {
		return true
	}
	for _, key := range []string{kind, strings.Fields(kind)[0] + " (all)"} {
		tally := s[key]
		tally.tried++
		if warnings > had {
			tally.caught++
		}
		s[key] = tally
	}
	return warnings > had
}

func failing(m *model.Module, listing *llprint.Listing) (warnings int, valid bool) {
	for _, f := range verify.Module(m, verify.Options{Lint: true, Listing: listing}) {
		if f.Severity == source.Error {
			return 0, false
		}
		if f.Fails() && f.Impact.Grave() {
			warnings++
		}
	}
	return warnings, true
}

// runtimeCalls returns a function's runtime calls in the order of its paths. It
// leaves out those that only ask for the thread's number, and moves them to the
// entry, so that any call may go anywhere.
func runtimeCalls(fn *model.Func) (calls []*model.Instr) {
	var order []*model.Block
	seen := map[*model.Block]bool{}
	var search func(*model.Block)
	search = func(b *model.Block) {
		if !seen[b] {
			seen[b] = true
			for _, succ := range slices.Backward(b.Successors()) {
				search(succ)
			}
			order = append(order, b)
		}
	}
	search(fn.Entry())
	for _, b := range slices.Backward(order) {
		for in := range b.Instrs() {
			switch name := omprt.Callee(in); {
			case name == "__kmpc_global_thread_num" && in != fn.Entry().First():
				in.MoveTo(fn.Entry().Start())
			case name != "__kmpc_global_thread_num" && omprt.Lookup(name) != nil && in.Op() == model.OpCall:
				calls = append(calls, in)
			}
		}
	}
	return calls
}

// mutate deletes each runtime call whose result is unused, and swaps each with the next.
func (s scores) mutate(t *testing.T, name string, m *model.Module) {
	t.Helper()
	listing := llprint.NewListing(m)
	had, valid := failing(m, listing)
	for fn := range m.Funcs() {
		if fn.Entry() == nil || !valid {
			continue
		}
		calls := runtimeCalls(fn)
		for i, in := range calls {
			callee, here := omprt.Callee(in), in.Next()
			if len(in.Users()) == 0 {
				spare := in.Clone()
				in.Erase()
				role := omprt.Lookup(callee).Role()
				closes := slices.ContainsFunc(role.Closes, func(p *omprt.Pair) bool { return !p.Loose })
				if !s.judge("delete "+string(callee), m, listing, had) && closes && *mutated == "" {
					t.Errorf("%s: nothing is found with %s deleted from %s", name, callee, fn.Name())
				}
				spare.MoveTo(model.Before(here))
				in = spare
			}
			if i+1 < len(calls) && omprt.Callee(calls[i+1]) != callee {
				other := calls[i+1]
				there := other.Next()
				in.MoveTo(model.Before(there))
				if other != here {
					other.MoveTo(model.Before(here))
				}
				s.judge("swap "+string(callee), m, listing, had)
				other.MoveTo(model.Before(there))
				in.MoveTo(model.Before(here))
			}
		}
	}
}

// With -v this prints the shares that docs/checks.md gives.
func TestMutatedRuntimeCallsAreCaught(t *testing.T) {
	s := scores{}
	paths, err := filepath.Glob(*mutated)
	if err != nil {
		t.Fatal(err)
	}
	for _, path := range paths {
		s.mutate(t, path, parse(t, read(t, path)))
	}
	for _, sample := range samples.All() {
		for _, pass := range sample.Passes {
			if *mutated == "" {
				// As text, so that the rules know no more than they do of another compiler's output.
				text := llprint.String(translate(t, sample, pass, engine.Options{}).Module)
				s.mutate(t, sample.Name+" for "+pass, parse(t, text))
			}
		}
	}
	for _, kind := range slices.Sorted(maps.Keys(s)) {
		t.Logf("%4d of %4d  %s", s[kind].caught, s[kind].tried, kind)
	}
	for kind, least := range map[string]int{"delete (all)": 60, "swap (all)": 40} {
		if s[kind].tried == 0 || 100*s[kind].caught < least*s[kind].tried {
			t.Errorf("%s: %d of %d are caught, want %d%%", kind, s[kind].caught, s[kind].tried, least)
		}
	}
}
