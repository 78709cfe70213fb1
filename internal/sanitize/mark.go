// Package sanitize prepares our modules for ThreadSanitizer and AddressSanitizer,
// and turns their reports into findings about the Fortran source.
//
// A report names an instruction only by its file, line and column, and flang gives
// all the accesses of a statement one column. So [Index.Tag] gives each access a
// column of its own. A frame then leads to one instruction, and from there to its
// step, its MLIR op, its construct and its variable.
package sanitize

import (
	"iter"
	"path/filepath"

	"github.com/llir/llvm/ir/enum"

	"github.com/ompscope/ompscope/debuginfo"
	"github.com/ompscope/ompscope/engine"
	"github.com/ompscope/ompscope/internal/toolchain"
	"github.com/ompscope/ompscope/model"
	"github.com/ompscope/ompscope/source"
)

// Mark asks for a sanitizer's checks in each function that a run's module defines.
func Mark(run *engine.Run, kind toolchain.Sanitizer) {
	for f := range run.Module.Funcs() {
		if f.Entry() != nil {
			f.AddAttrs(model.Attr{Name: "sanitize_" + string(kind)})
		}
	}
	if kind == toolchain.Thread && run.Source != nil {
		showFlushes(run)
		hideIdleLoads(run.Module)
	}
}

// hideIdleLoads exempts the loads whose value nothing uses. A reduction has one, of
// the original variable, which another team may be combining into by then.
func hideIdleLoads(m *model.Module) {
	for in := range accesses(m) {
		used := in.Op() != model.OpLoad
		for range in.Uses() {
			used = true
			break
		}
		if !used {
			in.SetMetadata("nosanitize", m.Tuple())
		}
	}
}

// showFlushes makes the relaxed atomic constructs of a module that has a flush
// acquire and release. ThreadSanitizer knows no fences, and would otherwise
// report the data that a flush and a flag hand over.
func showFlushes(run *engine.Run) {
	flushes := false
	for op := range run.Source.Op.Walk() {
		flushes = flushes || op.Name == "omp.flush"
	}
	if !flushes {
		return
	}
	stronger := map[model.Opcode]enum.AtomicOrdering{
		model.OpLoad:      enum.AtomicOrderingAcquire,
		model.OpStore:     enum.AtomicOrderingRelease,
		model.OpAtomicRMW: enum.AtomicOrderingAcquireRelease,
		model.OpCmpXchg:   enum.AtomicOrderingAcquireRelease,
	}
	for in := range accesses(run.Module) {
		props := in.Props()
		if props.Ordering == enum.AtomicOrderingMonotonic && isAtomicConstruct(in.Origin()) {
			props.Ordering = stronger[in.Op()]
			in.SetProps(props)
		}
	}
}

// accesses yields the instructions that may touch memory.
func accesses(m *model.Module) iter.Seq[*model.Instr] {
	return func(yield func(*model.Instr) bool) {
		for f := range m.Funcs() {
			for b := range f.Blocks() {
				for in := range b.Instrs() {
					switch in.Op() {
					case model.OpLoad, model.OpStore, model.OpAtomicRMW, model.OpCmpXchg, model.OpCall:
						if !yield(in) {
							return
						}
					}
				}
			}
		}
	}
}

// Index knows the instructions of a program's modules by their tags. The zero Index is empty.
type Index struct {
	tagged map[sourceLine][]site
}

// sourceLine is a line of a file. The file goes by its base name, which the symbolizer leaves as it is.
type sourceLine struct {
	file string
	line int
}

// site is an instruction, with where it was before it was tagged.
type site struct {
	run   *engine.Run
	instr *model.Instr
	at    source.Position
}

// The columns that serve as tags. No Fortran line is as long, and LLVM keeps 16 bits.
const (
	firstTag = 20_000
	lastTag  = 1<<16 - 1
)

// Tag gives each access in a run's module a column of its own. Without debug info it does nothing.
func (x *Index) Tag(run *engine.Run) {
	if x.tagged == nil {
		x.tagged = map[sourceLine][]site{}
	}
	for in := range accesses(run.Module) {
		loc := in.Loc()
		if loc == nil {
			continue
		}
		own := debuginfo.PositionOf(in, nil)
		key := sourceLine{filepath.Base(own.File), own.Line}
		if tag := firstTag + len(x.tagged[key]); tag <= lastTag {
			x.tagged[key] = append(x.tagged[key], site{run, in, placeOf(in)})
			in.SetLoc(run.Module.Location(uint32(own.Line), uint32(tag), loc.Ref("scope"), loc.Ref("inlinedAt")))
		}
	}
}

// placeOf returns where an instruction is in the source. flang gives the code for a
// clause the place of the variable's declaration; the directive says more.
func placeOf(in *model.Instr) source.Position {
	own, directive := debuginfo.PositionOf(in, in.Origin()), debuginfo.PositionOf(nil, constructOf(in.Origin()))
	if own.File == directive.File && own.Line < directive.Line {
		return directive
	}
	return own
}

// siteAt returns the instruction that a frame's position names.
func (x *Index) siteAt(at source.Position) (site, bool) {
	sites := x.tagged[sourceLine{filepath.Base(at.File), at.Line}]
	if i := at.Column - firstTag; i >= 0 && i < len(sites) {
		return sites[i], true
	}
	return site{}, false
}
