package lowering

import (
	"slices"

	"github.com/llir/llvm/ir/types"

	"github.com/ompscope/ompscope/mlir"
	"github.com/ompscope/ompscope/model"
)

// hintForm says how a parameter of a loop annotation is spelled in !llvm.loop.
type hintForm uint8

const (
	hintIfTrue   hintForm = iota // the name alone, or nothing
	hintSwitch                   // the name and "disable" if true, and "enable" if false
	hintBool                     // the name and an i1
	hintInverse                  // the name and the opposite i1
	hintNumber                   // the name and an i32
	hintFollowup                 // the name and another loop's node
)

// loopHints lists the hints in LLVM's order. A hint is the parameter param of
// the annotation's parameter group, or of the annotation itself.
var loopHints = [...]struct {
	group, param, name string
	form               hintForm
}{
	{"", "disableNonforced", "loop.disable_nonforced", hintIfTrue},
	{"", "mustProgress", "loop.mustprogress", hintIfTrue},
	{"", "isVectorized", "loop.isvectorized", hintNumber},

	{"vectorize", "disable", "loop.vectorize.enable", hintInverse},
	{"vectorize", "predicateEnable", "loop.vectorize.predicate.enable", hintBool},
	{"vectorize", "scalableEnable", "loop.vectorize.scalable.enable", hintBool},
	{"vectorize", "width", "loop.vectorize.width", hintNumber},
	{"vectorize", "followupVectorized", "loop.vectorize.followup_vectorized", hintFollowup},
	{"vectorize", "followupEpilogue", "loop.vectorize.followup_epilogue", hintFollowup},
	{"vectorize", "followupAll", "loop.vectorize.followup_all", hintFollowup},

	{"interleave", "count", "loop.interleave.count", hintNumber},

	{"unroll", "disable", "loop.unroll.", hintSwitch},
	{"unroll", "count", "loop.unroll.count", hintNumber},
	{"unroll", "runtimeDisable", "loop.unroll.runtime.disable", hintBool},
	{"unroll", "full", "loop.unroll.full", hintIfTrue},
	{"unroll", "followupUnrolled", "loop.unroll.followup_unrolled", hintFollowup},
	{"unroll", "followupRemainder", "loop.unroll.followup_remainder", hintFollowup},
	{"unroll", "followupAll", "loop.unroll.followup_all", hintFollowup},

	{"unrollAndJam", "disable", "loop.unroll_and_jam.", hintSwitch},
	{"unrollAndJam", "count", "loop.unroll_and_jam.count", hintNumber},
	{"unrollAndJam", "followupOuter", "loop.unroll_and_jam.followup_outer", hintFollowup},
	{"unrollAndJam", "followupInner", "loop.unroll_and_jam.followup_inner", hintFollowup},
	{"unrollAndJam", "followupRemainderOuter", "loop.unroll_and_jam.followup_remainder_outer", hintFollowup},
	{"unrollAndJam", "followupRemainderInner", "loop.unroll_and_jam.followup_remainder_inner", hintFollowup},
	{"unrollAndJam", "followupAll", "loop.unroll_and_jam.followup_all", hintFollowup},

	{"licm", "disable", "licm.disable", hintIfTrue},
	{"licm", "versioningDisable", "loop.licm_versioning.disable", hintIfTrue},

	{"distribute", "disable", "loop.distribute.enable", hintInverse},
	{"distribute", "followupCoincident", "loop.distribute.followup_coincident", hintFollowup},
	{"distribute", "followupSequential", "loop.distribute.followup_sequential", hintFollowup},
	{"distribute", "followupFallback", "loop.distribute.followup_fallback", hintFollowup},
	{"distribute", "followupAll", "loop.distribute.followup_all", hintFollowup},

	{"pipeline", "disable", "loop.pipeline.disable", hintBool},
	{"pipeline", "initiationinterval", "loop.pipeline.initiationinterval", hintNumber},
	{"peeled", "count", "loop.peeled.count", hintNumber},
	{"unswitch", "partialDisable", "loop.unswitch.partial.disable", hintIfTrue},
}

// loopProperties returns what a loop's node holds after itself.
func (t *Translator) loopProperties(annotation *mlir.Attr) []model.Metadata {
	var properties []model.Metadata
	for _, end := range [...]string{"startLoc", "endLoc"} {
		if loc := annotation.Get(end).Loc(); loc != nil && loc.Meta != nil {
			if node := t.Location(loc, nil); node != nil {
				properties = append(properties, node)
			}
		}
	}
	for _, hint := range loopHints {
		group := annotation
		if hint.group != "" {
			group = annotation.Get(hint.group)
		}
		if a := group.Get(hint.param); a != nil && (a.Bool() || hint.form != hintIfTrue) {
			properties = append(properties, t.loopHint(model.MDString("llvm."+hint.name), hint.form, a))
		}
	}
	if groups := annotation.Get("parallelAccesses").List(); len(groups) > 0 {
		name := model.Metadata(model.MDString("llvm.loop.parallel_accesses"))
		properties = append(properties, t.Module.Tuple(slices.Insert(t.nodes(groups), 0, name)...))
	}
	return properties
}

func (t *Translator) loopHint(name model.MDString, form hintForm, a *mlir.Attr) *model.MDNode {
	m := t.Module
	switch form {
	case hintSwitch:
		if a.Bool() {
			return m.Tuple(name + "disable")
		}
		return m.Tuple(name + "enable")
	case hintBool, hintInverse:
		return m.Tuple(name, model.MDValue{Value: m.Bool(a.Bool() == (form == hintBool))})
	case hintNumber:
		return m.Tuple(name, t.mdInt(types.I32, a.Int()))
	case hintFollowup:
		return m.Tuple(name, t.node(a))
	}
	return m.Tuple(name)
}
