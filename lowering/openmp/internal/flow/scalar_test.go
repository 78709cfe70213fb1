package flow

import (
	"fmt"
	"testing"
)

// byValue returns a target that gets %x by value, as %own.
func byValue(clause, body string) string {
	return `%map = omp.map.info var_ptr(%x : !llvm.ptr, i32) map_clauses(implicit) capture(ByCopy) -> !llvm.ptr
		omp.target ` + clause + ` map_entries(%map -> %own : !llvm.ptr) {
		%two = llvm.mlir.constant(2 : i32) : i32
		` + body + "omp.terminator\n}\n"
}

const (
	loadOwn  = "%got = llvm.load %own : !llvm.ptr -> i32\n"
	storeOwn = "llvm.store %two, %own : i32, !llvm.ptr\n"
)

func TestAValueGoesIntoATarget(t *testing.T) {
	for _, c := range []struct{ before, predicate, want string }{
		{"", "sgt", "1 1"},
		{"", "eq", "0 0"},
		{storeOwn, "sgt", "0 1"},
		{storeOwn, "sge", "1 1"},
		{"", "ugt", "unknown"},
	} {
		test := fmt.Sprintf("%%test = llvm.icmp %q %%got, %%two : i32\n", c.predicate)
		facts, op := find(t, store+byValue("", c.before+loadOwn+test), "llvm.icmp")
		got := "unknown"
		if low, high, known := facts.Range(op.Results[0]); known {
			got = fmt.Sprint(low, high)
		}
		if got != c.want {
			t.Errorf("%s after %q: got %s, want %s", c.predicate, c.before, got, c.want)
		}
	}
}

func TestATargetThatSetsItsCopyFirstReadsNothing(t *testing.T) {
	for body, want := range map[string]Answer{loadOwn + storeOwn: Yes, storeOwn + loadOwn: No, "": No} {
		facts, here := find(t, "omp.flush(%x : !llvm.ptr)\n"+byValue("", body), "omp.flush")
		if got := facts.ReadAfter(here.Operands[0], here); got != want {
			t.Errorf("got %v, want %v, of %q", got, want, body)
		}
	}
}

func TestLostBeforeWait(t *testing.T) {
	const wait = "omp.taskwait\n"
	for after, want := range map[string]Answer{store + wait: Yes, wait + store: No, load + wait: No, "": Yes} {
		facts, target := find(t, byValue("nowait", loadOwn)+after, "omp.target")
		if got := facts.LostBeforeWait(target.Operands[0].Def.Operands[0], target); got != want {
			t.Errorf("got %v, want %v, before %q", got, want, after)
		}
	}
}
