package mlir

import (
	"fmt"
	"math/rand/v2"
	"regexp"
	"runtime"
	"slices"
	"strings"
	"testing"

	"github.com/ompscope/ompscope/source"
)

// TestInvalid holds the files of testdata/invalid to their comments: each
// "// error: text" or "// warning: text" stands for one diagnostic on its line.
func TestInvalid(t *testing.T) {
	expectation := regexp.MustCompile(`^(error|warning): (.*?) ?$`)
	for _, file := range readFiles(t, "testdata/invalid/*.mlir") {
		said := map[int][]source.Diagnostic{}
		for _, part := range Split(file) {
			_, list := read(part)
			for _, d := range list {
				line, _ := file.Position(d.Pos)
				said[line] = append(said[line], d)
			}
		}
		for line := 1; line <= file.NumLines(); line++ {
			for _, comment := range strings.Split(file.Line(line), "// ")[1:] {
				want := expectation.FindStringSubmatch(comment)
				if want == nil {
					continue
				}
				i := slices.IndexFunc(said[line], func(d source.Diagnostic) bool {
					return string(d.Severity) == want[1] && strings.Contains(d.Message, want[2])
				})
				if i < 0 {
					t.Errorf("%s:%d: missing %s", file.Name, line, comment)
				} else {
					said[line] = slices.Delete(said[line], i, i+1)
				}
			}
			for _, d := range said[line] {
				t.Errorf("unexpected %v", d)
			}
		}
	}
}

func TestValidModulesDrawNoComment(t *testing.T) {
	for _, file := range corpus(t) {
		// its fault is the point
		if _, said := read(file); len(said) > 0 && !strings.Contains(file.Name, "linear-descriptor") {
			t.Error(said[0])
		}
	}
}

func TestEveryErrorIsReportedInOrderOnAnyNumberOfThreads(t *testing.T) {
	const functions = 200
	faults := []string{
		"%0 = llvm.add %0, %i : i32",
		"llvm.call @missing() : () -> ()",
		"omp.master {}",
		"%0 = llvm.sext %i : i32 to i8",
	}
	// The parser finds the last kind, and then runs the verifier itself.
	for _, faults := range [][]string{faults, append(faults, "%0 = llvm.add %i, %undefined : i32")} {
		var text strings.Builder
		var want []int
		line := 1
		for n := range functions {
			padding := n * 37 % 50 // so that functions finish out of order
			fmt.Fprintf(&text, "llvm.func @f%d(%%i: i32) {\n%s%s\nllvm.return\n}\n", n,
				strings.Repeat("omp.barrier\n", padding), faults[n%len(faults)])
			want = append(want, line+padding+1)
			line += padding + 4
		}
		var first string
		for _, threads := range []int{1, 2, 3, 8, 64} {
			before := runtime.GOMAXPROCS(threads)
			_, said := readText(text.String())
			runtime.GOMAXPROCS(before)
			var got []int
			for _, d := range said {
				line, _ := d.File.Position(d.Pos)
				got = append(got, line)
			}
			if first == "" {
				first = fmt.Sprint(said)
			}
			if !slices.Equal(got, want) || fmt.Sprint(said) != first {
				t.Fatalf("on %d threads, errors are on lines\n%v, want\n%v, with the same messages each time", threads,
					got, want)
			}
		}
	}
}

func TestWorkIsConcurrentAndItsPanicReachesTheCaller(t *testing.T) {
	defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(2))
	defer func() {
		if cause := recover(); cause != "met" {
			t.Errorf("recovered %v", cause)
		}
	}()
	meeting := make(chan bool)
	concurrently(2, func(i int) {
		if i == 0 {
			<-meeting
			panic("met")
		}
		meeting <- true
	})
}

// TestDominators compares the tree with the definition: a dominates b if b cannot be reached without a.
func TestDominators(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for range 2000 {
		r := &Region{}
		for id := range 2 + random.Int32N(12) {
			r.Blocks = append(r.Blocks, &Block{ID: id, Region: r, Ops: []*Op{{}}})
		}
		for _, b := range r.Blocks {
			for range 1 + random.IntN(3) {
				b.Ops[0].Succs = append(b.Ops[0].Succs, Successor{Block: r.Blocks[random.IntN(len(r.Blocks))]})
			}
		}
		tree := dominatorTree(r, make([]int32, len(r.Blocks)))
		for _, a := range tree[1:] {
			reached := make([]int32, len(r.Blocks))
			reached[a.block.ID] = -1
			search(r.Entry(), reached, 1, func(*Block, int32) {}, func(*Block) {})
			for _, b := range tree[1:] {
				above := b
				for above.block != nil && above.block != a.block {
					above = tree[above.idom]
				}
				if got, want := above.block != nil, reached[b.block.ID] <= 0; got != want {
					t.Fatalf("block %d dominates block %d: got %v, want %v", a.block.ID, b.block.ID, got, want)
				}
			}
		}
	}
}
