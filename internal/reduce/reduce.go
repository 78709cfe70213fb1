// Package reduce shrinks an MLIR module while it still shows a fault.
//
// The state is text. A try reads it, applies some of the edits that one pass
// offers, sweeps away what they left unused, prints the module and reads it again.
// It is kept if it is smaller, valid and still shows the fault. So an edit need
// not be right, only printable. A pass tries all of its edits at once, then halves
// of them, down to single ones, and the passes repeat until none has an effect.
// At first a pass gives way to the next when it fails many times in a row, so that
// the single edits are all tried only on a module that has become small.
//
// What "shows the fault" means is a [Test]. A [Goal] makes one from a finding of
// the engine, which runs in this process. [Lit] and [Report] dress the result up
// as a regression test and as a bug report.
package reduce

import (
	"cmp"
	"context"
	"crypto/sha256"
	"errors"
	"math"

	"github.com/ompscope/ompscope/mlir"
	"github.com/ompscope/ompscope/source"
)

// Test reports whether a valid module shows the fault. An error ends the reduction.
type Test func(ctx context.Context, module *source.File) (bool, error)

// ErrLost says that the input does not show the fault once it stands alone.
var ErrLost = errors.New("the fault does not show in the MLIR alone, so there is nothing to reduce")

// Result is a reduced module.
type Result struct {
	Text string
	// Tries is how often the test was asked.
	Tries int
}

// fileName is that of every try. No location in an input is likely to name it.
const fileName = "<reduced>.mlir"

// reducer holds the smallest module so far.
type reducer struct {
	test Test
	Result
	size size
	// failed holds the digests of the texts that were tried in vain.
	failed map[[sha256.Size]byte]bool
	// gaveWay says that a pass of this round was cut short.
	gaveWay bool
}

// hasty is how many tries in a row may fail before a pass first gives way.
const hasty = 64

// size orders modules, so that a reduction ends: by ops, by ops that compute, and by bytes.
type size struct{ ops, computing, bytes int }

func sizeOf(m *mlir.Module, text string) size {
	s := size{bytes: len(text)}
	for op := range m.Op.Walk() {
		s.ops++
		if len(op.Operands) > 0 {
			s.computing++
		}
	}
	return s
}

func (s size) less(t size) bool {
	return cmp.Or(s.ops-t.ops, s.computing-t.computing, s.bytes-t.bytes) < 0
}

// Module reduces the text of a module. Its error is the input's first if that is not valid MLIR.
func Module(ctx context.Context, input *source.File, test Test) (Result, error) {
	if _, err := read(input); err != nil {
		return Result{}, err
	}
	m, err := read(&source.File{Name: fileName, Text: input.Text})
	if err != nil {
		return Result{}, err
	}
	r := &reducer{test: test, size: sizeOf(m, ""), failed: map[[sha256.Size]byte]bool{}}
	r.size.ops++ // so that the input itself counts as smaller
	if kept, err := r.try(ctx, m.String()); !kept {
		return Result{}, cmp.Or(err, ErrLost)
	}
	for _, patience := range [...]int{hasty, math.MaxInt} {
		for before := ""; r.Text != before; {
			before, r.gaveWay = r.Text, false
			for _, p := range passes {
				if err := r.apply(ctx, p, patience); err != nil {
					return Result{}, err
				}
			}
		}
		if !r.gaveWay {
			break
		}
	}
	return r.Result, nil
}

// read parses and verifies a module, and returns the first error in it.
func read(file *source.File) (*mlir.Module, error) {
	m, diagnostics := mlir.Parse(file)
	if m != nil && firstError(diagnostics) == nil {
		diagnostics = mlir.Verify(m)
	}
	return m, firstError(diagnostics)
}

func firstError(diagnostics []source.Diagnostic) error {
	for _, d := range diagnostics {
		if d.Severity == source.Error {
			return d
		}
	}
	return nil
}

// apply tries the edits of a pass in ever smaller runs. It starts at the end,
// because what comes later uses what comes earlier, and stops after more
// failures in a row than its patience.
func (r *reducer) apply(ctx context.Context, p pass, patience int) error {
	count, failures := len(p(r.draft())), 0
	for run := count; run > 0; run = min(run/2, count) {
		for end := count; end > 0; end = min(end-run, count) {
			d := r.draft()
			for _, edit := range p(d)[max(end-run, 0):end] {
				edit()
			}
			kept, err := r.try(ctx, d.finish())
			if err != nil {
				return err
			}
			failures++
			if kept {
				count, failures = len(p(r.draft())), 0
			} else if failures > patience {
				r.gaveWay = true
				return nil
			}
		}
	}
	return nil
}

// draft returns a copy of the smallest module so far, to be edited.
func (r *reducer) draft() *draft {
	m, _ := mlir.Parse(&source.File{Name: fileName, Text: r.Text}) // it was read before it was kept
	return newDraft(m)
}

// try keeps a text if it is a smaller valid module that passes the test.
func (r *reducer) try(ctx context.Context, text string) (kept bool, err error) {
	digest := sha256.Sum256([]byte(text))
	if err := ctx.Err(); err != nil || text == r.Text || r.failed[digest] {
		return false, err
	}
	r.failed[digest] = true
	m, invalid := read(&source.File{Name: fileName, Text: text})
	if invalid != nil {
		return false, nil //nolint:nilerr // most edits that fail do so by making the module invalid
	}
	text = m.String()
	size := sizeOf(m, text)
	if !size.less(r.size) {
		return false, nil
	}
	r.Tries++
	if kept, err = r.test(ctx, &source.File{Name: fileName, Text: text}); kept && err == nil {
		r.Text, r.size = text, size
		return true, nil
	}
	return false, err
}
