package verify

import (
	"runtime"
	"slices"
	"sync"
	"sync/atomic"

	"github.com/ompscope/ompscope/model"
	"github.com/ompscope/ompscope/model/llprint"
)

// Options configure [Module].
type Options struct {
	// Lint adds the checks that go beyond the verifier. They suit a finished module.
	Lint bool
	// Only, if not nil, is the one function to judge.
	Only *model.Func
	// Listing, if not nil, lists the module as it stands. It saves numbering the
	// module for the messages.
	Listing *llprint.Listing
}

// Module returns every finding about the module as it stands: those about its
// symbols and metadata, and then each function's, the verifier's first.
func Module(m *model.Module, opts Options) []Finding {
	var defined []*model.Func
	for fn := range m.Funcs() {
		if fn.Entry() != nil && (opts.Only == nil || fn == opts.Only) {
			defined = append(defined, fn)
		}
	}
	// Job 0 is the module; the others are its functions.
	found := make([][]Finding, 1+len(defined))
	marks := make([]int32, m.NumIDs())
	inParallel(len(found), m.NumIDs()/idsPerWorker, func() func(int) {
		c := newChecker(m, marks)
		return func(job int) {
			if job > 0 {
				found[job] = c.function(defined[job-1])
			} else if opts.Only == nil {
				found[job] = checkModule(m)
			}
		}
	})
	if opts.Lint {
		l := newLinter(m)
		for i, fn := range defined {
			found[i+1] = append(found[i+1], l.function(fn, len(found[i+1]) == 0)...)
		}
	}
	all := slices.Concat(found...)
	for i := range all {
		if opts.Listing == nil {
			opts.Listing = llprint.NewListing(m)
		}
		all[i].spell(opts.Listing)
	}
	return all
}

// idsPerWorker is how much of a module pays for starting another goroutine.
const idsPerWorker = 2048

// inParallel does jobs 0 to n-1 on this goroutine and at most helpers more.
// Each goroutine gets its worker from start. A worker's panic becomes the caller's.
func inParallel(n, helpers int, start func() (worker func(job int))) {
	var next atomic.Int64
	var failure atomic.Pointer[any]
	work := func() {
		defer func() {
			if cause := recover(); cause != nil {
				failure.Store(&cause)
			}
		}()
		do := start()
		for job := int(next.Add(1)) - 1; job < n; job = int(next.Add(1)) - 1 {
			do(job)
		}
	}
	var group sync.WaitGroup
	for range min(helpers, n-1, runtime.GOMAXPROCS(0)-1) {
		group.Go(work)
	}
	work()
	group.Wait()
	if cause := failure.Load(); cause != nil {
		panic(*cause)
	}
}
