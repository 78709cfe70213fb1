package harm

import (
	"github.com/ompscope/ompscope/defect"
	"github.com/ompscope/ompscope/mlir"
)

// count is the most times that something happens, if that is known.
type count struct {
	most         int64
	known, exact bool
}

var once = count{1, true, true}

// times multiplies two counts. Past 2^31 only the size of a count matters.
func (c count) times(other count) count {
	const limit = 1 << 31
	most := min(c.most, limit) * min(other.most, limit)
	return count{min(most, limit), c.known && other.known, c.exact && other.exact && most < limit}
}

// unknown is a count that leaves a product's known factors as they are.
var unknown = count{most: 1}

// AllocaInLoop judges a construct that takes some tens of bytes of stack each
// time that it runs. A thread has a few megabytes.
func (j *Judge) AllocaInLoop(op *mlir.Op) Harm {
	const overflows = 100_000
	switch rounds := j.rounds(op); {
	case rounds.most >= overflows:
		return full
	case rounds.known:
		return Harm{impact: defect.Cost}
	}
	return Harm{condition: "it runs some hundred thousand times in one call"}
}

// rounds returns how often op runs in one call of the function that it will end up in.
func (j *Judge) rounds(op *mlir.Op) count {
	total := once
	for ; op.Parent() != nil; op = op.Parent() {
		total = total.times(j.roundsOfBlock(op.Block))
		switch parent := op.Parent(); parent.Name {
		case "omp.parallel", "omp.task", "omp.teams", "omp.target", "llvm.func":
			return total
		case "omp.loop_nest":
			total = total.times(j.nestTrips(parent))
		case "omp.canonical_loop":
			total = total.times(unknown)
		}
	}
	return total
}

// nestTrips returns the number of iterations of an omp.loop_nest.
func (j *Judge) nestTrips(nest *mlir.Op) count {
	total := once
	for i := range nest.Group("loop_steps") {
		total = total.times(j.trips(nest, i))
	}
	return total
}

// trips returns the number of iterations of one loop of an omp.loop_nest.
func (j *Judge) trips(nest *mlir.Op, i int) count {
	step, knownStep := j.exactly(nest.Group("loop_steps")[i])
	startLow, startHigh, knownStart := j.bounds(nest.Group("loop_lower_bounds")[i])
	stopLow, stopHigh, knownStop := j.bounds(nest.Group("loop_upper_bounds")[i])
	if !knownStep || !knownStart || !knownStop || step == 0 {
		return unknown
	}
	span := stopHigh - startLow
	if step < 0 {
		span, step = startHigh-stopLow, -step
	}
	if !nest.Has("loop_inclusive") {
		span--
	}
	return count{max(span+step, 0) / step, true, startLow == startHigh && stopLow == stopHigh}
}

// roundsOfBlock returns how often a block runs in one run of its region. flang
// lays a loop out in one piece, from its header to the block that branches back.
func (j *Judge) roundsOfBlock(block *mlir.Block) count {
	if j.loops == nil {
		j.loops = map[*mlir.Region]map[*mlir.Block]count{}
	}
	if j.loops[block.Region] == nil {
		j.loops[block.Region] = j.loopsOf(block.Region.Blocks)
	}
	return j.loops[block.Region][block]
}

// loopsOf returns how often each of a region's blocks runs.
func (j *Judge) loopsOf(blocks []*mlir.Block) map[*mlir.Block]count {
	passed := map[*mlir.Block]bool{}
	ends := map[*mlir.Block]int{}               // the place of the last block that branches back to a header
	entering := map[*mlir.Block][]*mlir.Value{} // what a header is given from above
	for i, block := range blocks {
		passed[block] = true
		for _, succ := range block.Terminator().Succs {
			if passed[succ.Block] {
				ends[succ.Block] = i
			} else {
				entering[succ.Block] = succ.Args
			}
		}
	}
	type loop struct {
		end    int
		rounds count
	}
	open := []loop{{len(blocks), once}}
	rounds := make(map[*mlir.Block]count, len(blocks))
	for i, block := range blocks {
		for open[len(open)-1].end < i {
			open = open[:len(open)-1]
		}
		if end, isHeader := ends[block]; isHeader {
			open = append(open, loop{end, open[len(open)-1].rounds.times(j.countdown(block, entering[block]))})
		}
		rounds[block] = open[len(open)-1].rounds
	}
	return rounds
}

// countdown returns the rounds of a loop whose header goes on while a count is
// above zero, as flang's do loops do. It is given the header's first arguments.
func (j *Judge) countdown(header *mlir.Block, first []*mlir.Value) count {
	branch := header.Terminator()
	if branch.Name != "llvm.cond_br" {
		return unknown
	}
	test := branch.Operands[0].Def
	if test == nil || test.Name != "llvm.icmp" {
		return unknown
	}
	left := test.Operands[0]
	if floor, known := j.exactly(test.Operands[1]); !known || floor != 0 || left.Block != header || len(first) == 0 {
		return unknown
	}
	if low, high, known := j.bounds(first[left.Index]); known {
		return count{max(high, 0), true, low == high}
	}
	return unknown
}
