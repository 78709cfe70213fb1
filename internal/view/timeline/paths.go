package timeline

import (
	"slices"

	"github.com/ompscope/ompscope/internal/trace"
	"github.com/ompscope/ompscope/internal/view"
	"github.com/ompscope/ompscope/mlir"
)

// ConstructOf returns the name that a trace has for what an op begins, or "".
func ConstructOf(op *mlir.Op) string {
	switch op.Name {
	case "omp.target":
		return trace.Target
	case "omp.target_data", "omp.target_enter_data":
		return trace.EnterData
	case "omp.target_exit_data":
		return trace.ExitData
	case "omp.target_update":
		return trace.Update
	case "omp.terminator":
		if op.Parent().Name == "omp.target_data" {
			return trace.ExitData
		}
	}
	return ""
}

// site is a construct as the trace names it.
type site struct {
	construct string
	line      int
}

// sites returns the op of each construct that runs in step with the host's code around it. One in
// a task or a parallel region does not, nor one that has nowait, and two on a line cannot be told apart.
func sites(m *mlir.Module) map[site]*mlir.Op {
	found := map[site]*mlir.Op{}
	for op := range m.Op.Walk() {
		at := site{ConstructOf(op), view.SourceLine(op)}
		if at.construct == "" {
			continue
		}
		if op.Name == "omp.terminator" {
			at.line = view.SourceLine(op.Parent())
		}
		outer := op.Parent()
		for outer.Name == "omp.target_data" {
			outer = outer.Parent()
		}
		if _, twice := found[at]; twice || outer.Name != "llvm.func" || op.Has("nowait") {
			op = nil
		}
		found[at] = op
	}
	return found
}

// graph is the order in which a procedure's ops may run. It goes into data regions, and over any other.
type graph struct {
	fn         *mlir.Op
	next, prev map[*mlir.Op][]*mlir.Op
}

func newGraph(fn *mlir.Op) *graph {
	g := &graph{fn, map[*mlir.Op][]*mlir.Op{}, map[*mlir.Op][]*mlir.Op{}}
	g.addRegion(fn, nil)
	return g
}

func (g *graph) link(from, to *mlir.Op) {
	g.next[from], g.prev[to] = append(g.next[from], to), append(g.prev[to], from)
}

// addRegion adds an op's region, which leads on to after. For a procedure that is nil, which stands for its end.
func (g *graph) addRegion(owner, after *mlir.Op) {
	g.link(owner, owner.Regions[0].Entry().Ops[0])
	for _, block := range owner.Regions[0].Blocks {
		for i, op := range block.Ops[:len(block.Ops)-1] {
			if op.Name == "omp.target_data" {
				g.addRegion(op, block.Ops[i+1])
			} else {
				g.link(op, block.Ops[i+1])
			}
		}
		last := block.Terminator()
		for _, succ := range last.Succs {
			g.link(last, succ.Block.Ops[0])
		}
		if last.Name == "llvm.return" || last.Name == "omp.terminator" {
			g.link(last, after)
		}
	}
}

// reach returns the ops that follow one along some edges, each ahead of those that it leads to. It
// goes on from no construct, and does not enter avoid.
func reach(edges map[*mlir.Op][]*mlir.Op, from, avoid *mlir.Op) (order []*mlir.Op) {
	seen := map[*mlir.Op]bool{}
	var visit func(op *mlir.Op)
	visit = func(op *mlir.Op) {
		for _, next := range edges[op] {
			if seen[next] || next == avoid && avoid != nil {
				continue
			}
			seen[next] = true
			if next != nil && ConstructOf(next) == "" {
				visit(next)
			}
			order = append(order, next)
		}
	}
	visit(from)
	slices.Reverse(order)
	return order
}

// leads reports whether the host can get from one op to another past no construct, and not past avoid.
func (g *graph) leads(from, to, avoid *mlir.Op) bool {
	return slices.Contains(reach(g.next, from, avoid), to)
}

// isLast reports whether no construct of the procedure can follow one.
func (g *graph) isLast(op *mlir.Op) bool {
	return !slices.ContainsFunc(reach(g.next, op, nil), func(op *mlir.Op) bool {
		return op != nil && ConstructOf(op) != ""
	})
}

// between returns the ops that may run after one construct if another is the next to act, or if that
// is nil, before the procedure ends. It is false if the host may also have left the procedure on the way.
func (g *graph) between(from, to *mlir.Op) ([]*mlir.Op, bool) {
	isMain := g.fn.Attr("sym_name").Str() == "_QQmain"
	if !g.leads(from, to, nil) || to != nil && !isMain && g.leads(from, nil, nil) && g.leads(g.fn, to, nil) {
		return nil, false
	}
	onTheWay := map[*mlir.Op]bool{}
	for _, op := range reach(g.prev, to, nil) {
		onTheWay[op] = true
	}
	return slices.DeleteFunc(reach(g.next, from, nil), func(op *mlir.Op) bool {
		return op == nil || !onTheWay[op] || ConstructOf(op) != ""
	}), true
}
