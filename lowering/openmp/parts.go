package openmp

import (
	"github.com/ompscope/ompscope/lowering"
	"github.com/ompscope/ompscope/lowering/openmp/internal/cancel"
	"github.com/ompscope/ompscope/lowering/openmp/internal/canon"
	"github.com/ompscope/ompscope/lowering/openmp/internal/device"
	"github.com/ompscope/ompscope/lowering/openmp/internal/gpureduce"
	"github.com/ompscope/ompscope/lowering/openmp/internal/host"
	"github.com/ompscope/ompscope/lowering/openmp/internal/iterate"
	"github.com/ompscope/ompscope/lowering/openmp/internal/kernel"
	"github.com/ompscope/ompscope/lowering/openmp/internal/mapinfo"
	"github.com/ompscope/ompscope/lowering/openmp/internal/pass"
	"github.com/ompscope/ompscope/lowering/openmp/internal/private"
	"github.com/ompscope/ompscope/lowering/openmp/internal/queue"
	"github.com/ompscope/ompscope/lowering/openmp/internal/reduce"
	"github.com/ompscope/ompscope/lowering/openmp/internal/rtcall"
	"github.com/ompscope/ompscope/lowering/openmp/internal/share"
	"github.com/ompscope/ompscope/lowering/openmp/internal/symbols"
	"github.com/ompscope/ompscope/lowering/openmp/internal/tasking"
	"github.com/ompscope/ompscope/mlir"
	"github.com/ompscope/ompscope/model"
)

// The constructs come in groups, and each group has only the parts that it
// needs: an atomic cannot reach the outlining queue, nor a loop a map.

// forks lowers the constructs that start threads: parallel and teams.
type forks struct {
	*pass.Pass
	runtime  *rtcall.Runtime
	exits    *cancel.Exits
	queue    *queue.Queue
	privates *private.Privatizer
	reducer  *reduce.Reducer
	// finished holds each region that is nested in another, by its entry.
	finished   map[*model.Block]*outerUses
	candidates []operand // scratch
}

// loopConstructs lowers loops, and what divides or transforms them.
type loopConstructs struct {
	*pass.Pass
	runtime  *rtcall.Runtime
	exits    *cancel.Exits
	queue    *queue.Queue
	privates *private.Privatizer
	reducer  *reduce.Reducer
	loops    *canon.Loops
	sharer   *share.Sharer
}

// tasks lowers tasks, and what waits for them.
type tasks struct {
	*pass.Pass
	runtime  *rtcall.Runtime
	exits    *cancel.Exits
	queue    *queue.Queue
	privates *private.Privatizer
	reducer  *reduce.Reducer
	loops    *canon.Loops
	tasking  *tasking.Tasks
}

// syncs lowers the constructs that stay in place and only call the runtime.
type syncs struct {
	*pass.Pass
	runtime  *rtcall.Runtime
	exits    *cancel.Exits
	privates *private.Privatizer
}

// atomics lowers the atomic constructs.
type atomics struct {
	*pass.Pass
	runtime *rtcall.Runtime
}

// targets lowers offloading, through the one side that the pass has.
type targets struct {
	*pass.Pass
	kernels *kernel.Builder
	side    side
}

// newExtension makes each part, after those that it needs.
func newExtension(t *lowering.Translator) *extension {
	watch(t.Source.Op)
	p := pass.New(t)
	runtime := rtcall.New(p)
	exits := cancel.New(p, runtime)
	q := queue.New(p)
	privates := private.New(p, runtime, exits)
	reducer := reduce.New(p, runtime, exits)
	gpu := gpureduce.New(p, runtime, reducer)
	reducer.OnGPU = gpu.Combine
	loops := canon.New(p)
	taskCalls := tasking.New(p, runtime)

	iterators := iterate.New(p, loops)

	table := symbols.New(p)
	maps := mapinfo.New(p, runtime, table)
	offload := &targets{Pass: p, kernels: kernel.New(p, exits, q, privates, maps, table)}
	if p.Device {
		offload.side = device.New(p, runtime, q, gpu, maps, table, offload.kernels)
	} else {
		offload.side = host.New(p, runtime, q, taskCalls, maps, table, offload.kernels, iterators)
	}
	looping := &loopConstructs{p, runtime, exits, q, privates, reducer, loops, share.New(p, runtime, exits, loops, q)}
	return &extension{
		Pass:           p,
		forks:          &forks{p, runtime, exits, q, privates, reducer, map[*model.Block]*outerUses{}, nil},
		loopConstructs: looping,
		tasks:          &tasks{p, runtime, exits, q, privates, reducer, loops, taskCalls},
		syncs:          &syncs{p, runtime, exits, privates},
		atomics:        &atomics{p, runtime},
		targets:        offload,
		scans:          &scans{looping, map[*mlir.Op]*model.Block{}},
		memories:       &memories{p, runtime, map[model.Value]model.Value{}},
		iterators:      iterators,
		queue:          q,
		rt:             &model.Builder{Module: t.Module},
	}
}
