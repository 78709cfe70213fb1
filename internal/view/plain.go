package view

import (
	"regexp"
	"slices"
	"strings"
	"sync"

	"github.com/ompscope/ompscope/model"
	"github.com/ompscope/ompscope/model/llprint"
)

// The plain view is the module without what only distracts from its control and
// data flow: blocks that only branch, attributes, and debug info.

// OnlyBranches reports whether the plain view leaves out a block at a step: one that
// does nothing but go on to another. The entry, the block of the insertion point and
// one that a phi names always stay.
func OnlyBranches(b *model.Block, step *model.Step) bool { return branchTarget(b, step) != nil }

func branchTarget(b *model.Block, step *model.Step) *model.Block {
	in := b.First()
	for in != nil && in.Op().IsDebugRecord() {
		in = in.Next()
	}
	if in == nil || in.Op() != model.OpBr || in.NumOperands() != 1 || b.Prev() == nil || b == step.Point.Block {
		return nil
	}
	target, _ := in.Operand(0).(*model.Block)
	if target == nil || target == b || target.Func() != b.Func() ||
		target.First() != nil && target.First().Op() == model.OpPhi {
		return nil
	}
	return target
}

// PastBranches returns the first block from b on that the plain view shows.
func PastBranches(b *model.Block, step *model.Step) *model.Block {
	for range maxChain { // such blocks may form a ring
		next := branchTarget(b, step)
		if next == nil {
			break
		}
		b = next
	}
	return b
}

// PlainHides reports whether the plain view leaves out a line.
func PlainHides(listing *llprint.Listing, line int, step *model.Step) bool {
	keys := listing.Keys()
	if keys[line].Kind() == llprint.Blank && line+1 < len(keys) {
		line++ // an empty line goes with what follows it
		if keys[line].Kind() == llprint.FuncAttrs {
			return false
		}
	}
	switch l := listing.Line(line); l.Kind {
	case llprint.FuncAttrs, llprint.AttrGroup, llprint.NamedMetadata, llprint.Metadata:
		return true
	case llprint.Label:
		return OnlyBranches(l.Entity.(*model.Block), step)
	case llprint.Instruction:
		in := l.Entity.(*model.Instr)
		return in.Op().IsDebugRecord() || in.Op() == model.OpBr && OnlyBranches(in.Block(), step)
	default:
		return false
	}
}

// Cut replaces the bytes of a line from Start up to End.
type Cut struct {
	Start, End int
	With       string
}

// clutter matches a string, which is kept, or else what the plain view drops.
var clutter = sync.OnceValue(func() *regexp.Regexp {
	return regexp.MustCompile(`"[^"]*"|,? ![-\w.]+ !\d+| #\d+\b| +; (?:preds =|No predecessors).*|` +
		` (?:noalias|noundef|nonnull|nocapture|readonly|writeonly|readnone|immarg|signext|zeroext|allocptr)\b|` +
		` (?:captures|dereferenceable)\([^)]*\)`)
})

// PlainCuts returns what the plain view changes in a line that it shows, from left to
// right. A branch leads straight to the block that is shown.
func PlainCuts(listing *llprint.Listing, line int, step *model.Step) []Cut {
	text, spans := listing.Spans(line)
	var cuts []Cut
	for _, at := range clutter().FindAllStringIndex(text, -1) {
		if text[at[0]] != '"' {
			cuts = append(cuts, Cut{Start: at[0], End: at[1]})
		}
	}
	if in, ok := listing.Line(line).Entity.(*model.Instr); ok && in.Op().IsTerminator() {
		for _, span := range spans {
			if b, ok := span.Entity.(*model.Block); ok && OnlyBranches(b, step) {
				cuts = append(cuts, Cut{span.Start, span.End, listing.Operand(PastBranches(b, step))})
			}
		}
	}
	slices.SortFunc(cuts, func(a, b Cut) int { return a.Start - b.Start })
	return cuts
}

// PlainText returns a line as the plain view has it.
func PlainText(listing *llprint.Listing, line int, step *model.Step) string {
	var b strings.Builder
	text, done := listing.Text(line), 0
	for _, cut := range PlainCuts(listing, line, step) {
		b.WriteString(text[done:max(cut.Start, done)] + cut.With)
		done = max(done, cut.End)
	}
	return b.String() + text[done:]
}
