package walk_test

import (
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/ompscope/ompscope/defect"
	"github.com/ompscope/ompscope/engine"
	"github.com/ompscope/ompscope/internal/input"
	"github.com/ompscope/ompscope/internal/testkit/shapes"
	"github.com/ompscope/ompscope/internal/toolchain"
	"github.com/ompscope/ompscope/internal/view"
	"github.com/ompscope/ompscope/internal/view/flow"
	"github.com/ompscope/ompscope/internal/view/walk"
	"github.com/ompscope/ompscope/model"
	"github.com/ompscope/ompscope/model/diff"
	"github.com/ompscope/ompscope/model/llprint"
	"github.com/ompscope/ompscope/samples"
	"github.com/ompscope/ompscope/source"
)

func open(t *testing.T, name, pass string, defects defect.Set) *walk.Walk {
	t.Helper()
	spec := input.Spec{Arg: input.SamplePrefix + name, Host: pass == samples.HostPass}
	if !spec.Host {
		spec.Device = toolchain.Device(pass)
	}
	in, err := input.Load(t.Context(), spec)
	if err != nil {
		t.Fatal(err)
	}
	return walk.Open(t.Context(), in, engine.Options{Defects: defects})
}

func openText(t *testing.T, text string) *walk.Walk {
	t.Helper()
	w := walk.Open(t.Context(), &input.Input{File: &source.File{Name: "a.mlir", Text: text}}, engine.Options{})
	if w.Run.Err != nil {
		t.Fatal(w.Run.Err)
	}
	return w
}

// eachLesson runs a test on the host pass and the first device pass of every lesson.
func eachLesson(t *testing.T, test func(*testing.T, *walk.Walk)) {
	t.Helper()
	for _, sample := range samples.All() {
		for _, pass := range []string{samples.HostPass, "amdgcn"} {
			if sample.Lesson > 0 && slices.Contains(sample.Passes, pass) {
				t.Run(sample.Name+"/"+pass, func(t *testing.T) {
					t.Parallel()
					test(t, open(t, sample.Name, pass, nil))
				})
			}
		}
	}
}

func printed(w *walk.Walk, rows []view.Row) string {
	var b strings.Builder
	for _, line := range view.Lines(rows, w.Name) {
		b.WriteString(strings.Join(strings.Fields(line.String()), " ") + "\n")
	}
	return b.String()
}

func TestEachAddedLineIsMarkedAtOneStage(t *testing.T) {
	eachLesson(t, func(t *testing.T, w *walk.Walk) {
		marks := map[llprint.Key]int{}
		for _, stage := range w.Stages {
			w.Seek(w.At(stage.Index))
			for line, key := range w.Listing.Keys() {
				if w.Change(line).Op == diff.Added {
					marks[key]++
				}
			}
		}
		for line, key := range w.Listing.Keys() {
			// The first two lines name the module, and are there before any step.
			if kind := key.Kind(); marks[key] != 1 && kind != llprint.Blank && kind != llprint.Header {
				t.Errorf("marked at %d stages: %s", marks[key], w.Listing.Text(line))
			}
		}
	})
}

func TestACorrectRunShowsNoWarningAndNamesItsCaptures(t *testing.T) {
	eachLesson(t, func(t *testing.T, w *walk.Walk) {
		for _, step := range w.Steps {
			w.Seek(w.At(step.Index))
			for _, line := range view.Lines(slices.Concat(w.Allocas, w.Scopes), w.Name) {
				if slices.ContainsFunc(line,
					func(s view.Span) bool { return s.Role == view.Bad || s.Role == view.Caution }) {
					t.Fatalf("step %d warns: %s", step.Index, line)
				}
			}
			if step.Explanation == "" || strings.Contains(step.Explanation, "a temporary ptr") {
				t.Errorf("step %d is explained as %q", step.Index, step.Explanation)
			}
		}
	})
}

func TestAllButAllocasInAKernelHaveALocation(t *testing.T) {
	bare := func(w *walk.Walk) (n int) {
		for fn := range w.Run.Module.Funcs() {
			for in := range fn.Instrs() {
				if fn.Subprogram() != nil && in.Loc() == nil && in.Op() != model.OpAlloca {
					n++
				}
			}
		}
		return n
	}
	for _, name := range []string{"kernel-debug", "kernels", "teams", "nested"} {
		if n := bare(open(t, name, "amdgcn", nil)); n > 0 {
			t.Errorf("%s has %d instructions with no location", name, n)
		}
		if bare(open(t, name, "amdgcn", defect.Set{defect.KernelCallsWithoutDbg: true})) == 0 {
			t.Errorf("%s has none under the defect", name)
		}
	}
}

func TestCapturesGoByTheFunctionOnTheScreen(t *testing.T) {
	w := open(t, "parallel", samples.HostPass, nil)
	w.Seek(w.At(len(w.Steps) - 1))
	outlined := w.Run.Module.Func("_QQmain..omp_par")
	for e, want := range map[model.Entity]string{outlined: `visits by reference %loadgep_`,
		outlined.Users()[0]: `visits by reference %\d+\n`} {
		if got := printed(w, w.Details(w.SelectLine(w.LineOfEntity(e), true))); !regexp.MustCompile(want).
			MatchString(got) {
			t.Errorf("no %q in:\n%s", want, got)
		}
	}
}

const inlined = `#file = #llvm.di_file<"a.f90" in "/">
#unit = #llvm.di_compile_unit<id = distinct[0]<>, sourceLanguage = DW_LANG_Fortran95, file = #file, isOptimized = false, emissionKind = Full>
#outer = #llvm.di_subprogram<id = distinct[1]<>, compileUnit = #unit, scope = #file, name = "outer", file = #file, line = 1, subprogramFlags = Definition>
#inner = #llvm.di_subprogram<id = distinct[2]<>, compileUnit = #unit, scope = #file, name = "inner", file = #file, line = 20, subprogramFlags = Definition>
#block = #llvm.di_lexical_block<scope = #outer, file = #file, line = 3, column = 4>
llvm.func @outer(%p: !llvm.ptr) {
  %a = llvm.load %p : !llvm.ptr -> i32 loc(fused<#block>["a.f90":5:1])
  llvm.store %a, %p : i32, !llvm.ptr loc(callsite(fused<#inner>["a.f90":21:1] at fused<#block>["a.f90":6:7]))
  llvm.return loc("a.f90":9:1)
} loc(fused<#outer>["a.f90":1:1])
`

func TestScopesGoDownToInlinedCalls(t *testing.T) {
	w := openText(t, inlined)
	w.Seek(w.At(len(w.Steps) - 1))
	const want = "a.f90\n└ outer :1 @outer 1\n└ block 3:4 1\n└ inner :20 inlined at 6:7 1\n"
	if got := printed(w, w.Scopes); got != want || w.Scopes[3].Depth != 3 {
		t.Errorf("got:\n%swant:\n%s", got, want)
	}
}

func graphAt(w *walk.Walk, fn *model.Func, focus *model.Block) *flow.Graph {
	return w.Plan.Graph(flow.Options{Func: fn, Step: w.Step(), Base: w.Position.Base, Name: w.Name, Focus: focus})
}

// TestBlocksKeepTheirOrder holds every graph to its function's blocks and edges, and to
// the order that those blocks had at any other step.
func TestBlocksKeepTheirOrder(t *testing.T) {
	eachLesson(t, func(t *testing.T, w *walk.Walk) {
		w.Seek(w.At(0))
		w.Survey()
		follows := map[[2]*model.Block]bool{}
		for _, step := range w.Steps {
			w.Seek(w.At(step.Index))
			fn := flow.AtHand(step)
			if fn == nil || step.Kind == model.StepOp {
				continue
			}
			graph := graphAt(w, fn, nil)
			picture, blocks := flow.NewPicture(graph), slices.Collect(fn.Blocks())
			slices.SortFunc(blocks, func(a, b *model.Block) int { return picture.Find(a) - picture.Find(b) })
			for i, block := range blocks {
				node := slices.IndexFunc(graph.Blocks,
					func(b flow.Block) bool { return b.Name == view.BlockName(block, w.Name) })
				if picture.Find(block) < 0 || len(graph.Blocks[node].Next) != len(slices.Compact(block.Successors())) {
					t.Fatalf("step %d: %s or its edges are missing", step.Index, w.Name(block))
				}
				for _, later := range blocks[i+1:] {
					follows[[2]*model.Block{block, later}] = true
					if follows[[2]*model.Block{later, block}] {
						t.Fatalf("step %d: %s and %s have changed places", step.Index, w.Name(block), w.Name(later))
					}
				}
			}
		}
	})
}

func TestALargeFunctionIsFoldedAroundItsFocus(t *testing.T) {
	w := openText(t, shapes.Regions.Text(3000))
	middle := w.Stages[len(w.Stages)/3]
	w.Seek(w.At(middle.Index))
	w.Survey()
	fn := flow.AtHand(middle)
	picture := flow.NewPicture(graphAt(w, fn, middle.Point.Block))
	blocks := len(slices.Collect(fn.Blocks()))
	if blocks < 1500 || picture.Len() > 300 || picture.Find(middle.Point.Block) < 0 {
		t.Errorf("%d blocks take %d rows, with the focus on row %d", blocks, picture.Len(),
			picture.Find(middle.Point.Block))
	}
	if text := picture.Line(1).Words.String(); text != "⋯ more blocks above" {
		t.Errorf("the picture starts with %q", text)
	}
}

// TestThePlainViewLeadsOnlyToWhatItShows also holds the window's rows to the lines that are shown.
func TestThePlainViewLeadsOnlyToWhatItShows(t *testing.T) {
	labels := regexp.MustCompile(`label %([\w.]+)|, %([\w.]+) \]`)
	eachLesson(t, func(t *testing.T, w *walk.Walk) {
		w.Seek(w.At(len(w.Steps) - 1))
		full := w.Listing.Len()
		w.Window.SetPlain(true)
		var text string
		for i := range w.Window.Len() {
			if line := w.Window.Row(i).Line; line >= 0 {
				text += view.PlainText(w.Listing, line, w.Step()) + "\n"
			}
		}
		for fn := range strings.SplitSeq(text, "\ndefine ") {
			for _, match := range labels.FindAllStringSubmatch(fn, -1) {
				if name := match[1] + match[2]; !strings.Contains(fn, "\n"+name+":") &&
					strings.Trim(name, "0123456789") != "" {
					t.Errorf("%s is named and not shown", name)
				}
			}
		}
		if strings.Contains(text, "!dbg") || w.Window.Len() >= full || w.Listing.Len() != full {
			t.Errorf("%d rows of %d lines:\n%s", w.Window.Len(), full, text)
		}
	})
}

// TestEachTransferIsAStage holds that the arrow keys stop at the runtime call of each data directive.
func TestEachTransferIsAStage(t *testing.T) {
	w, calls := open(t, "update-ignores-gaps", samples.HostPass, nil), map[string]bool{}
	for _, stage := range w.Stages {
		w.Seek(w.At(stage.Index))
		if _, main, _ := w.Highlight(); main >= 0 {
			_, callee, _ := strings.Cut(w.Listing.Text(main), "call void @__tgt_target_data_")
			callee, _, _ = strings.Cut(callee, "_")
			calls[callee] = true
		}
	}
	if !calls["begin"] || !calls["update"] || !calls["end"] {
		t.Errorf("the stages select only %v", calls)
	}
}
