package lowering

import (
	"errors"
	"fmt"

	"github.com/ompscope/ompscope/model"
	"github.com/ompscope/ompscope/source"
)

// stepState is what the next step will say, besides its own words.
type stepState struct {
	count   int
	title   string // of the last step, kept even when steps are not recorded
	parent  *model.Step
	last    *model.Step
	queue   []*model.Region
	region  *model.Region
	reports []string
	muted   int
}

// Recording reports whether steps are recorded. If not, there is no need to
// work out what their explanations would say.
func (t *Translator) Recording() bool { return t.opts.Record }

// Step ends a step: the edits since the previous one are its own. b is where
// code goes next, and may be nil. The format and its arguments explain the step.
func (t *Translator) Step(b *model.Builder, kind model.StepKind, title, format string, args ...any) {
	t.mark(b, kind, false, title, format, args)
}

// Stage is Step for a step that the arrow keys stop at.
func (t *Translator) Stage(b *model.Builder, kind model.StepKind, title, format string, args ...any) {
	t.mark(b, kind, true, title, format, args)
}

// Because says what the edits up to the scope's End are for; see [model.Module.Because].
func (t *Translator) Because(p model.Purpose) model.Scope { return t.Module.Because(p) }

// Descend makes the step just ended the parent of those up to the matching Ascend.
func (t *Translator) Descend() {
	if t.steps.muted == 0 {
		t.steps.parent = t.steps.last
	}
}

// Quietly runs emit with no steps of its own; its edits join the next step's.
func (t *Translator) Quietly(emit func()) {
	t.steps.muted++
	emit()
	t.steps.muted--
}

// Ascend ends the last step under the current parent, as its closing.
func (t *Translator) Ascend(b *model.Builder, format string, args ...any) {
	t.ascend(b, false, format, args)
}

// AscendAsStage is Ascend for a closing that does real work, so that the arrow keys stop at it.
func (t *Translator) AscendAsStage(b *model.Builder, format string, args ...any) {
	t.ascend(b, true, format, args)
}

func (t *Translator) ascend(b *model.Builder, stage bool, format string, args []any) {
	if parent := t.steps.parent; parent != nil && t.steps.muted == 0 {
		t.mark(b, model.StepClose, stage, "end "+parent.Title, format, args)
		t.steps.parent = parent.Parent
	}
}

// SetQueue tells the steps which regions wait to be outlined, and which one is
// being outlined. The elements of queue must not change afterwards.
func (t *Translator) SetQueue(queue []*model.Region, current *model.Region) {
	t.steps.queue, t.steps.region = queue, current
}

// Verified marks the verify stage. Its error is [ErrStopped] or nil.
func (t *Translator) Verified(explanation string) error {
	return t.guard(func() { t.Stage(nil, model.StepVerify, "verify", "%s", explanation) })
}

func (t *Translator) mark(b *model.Builder, kind model.StepKind, stage bool, title, format string, args []any) {
	t.steps.title = title
	if !t.opts.Record || t.steps.muted > 0 {
		return
	}
	step := t.record(b, kind, stage, title, fmt.Sprintf(format, args...))
	if t.opts.OnStep != nil && !t.opts.OnStep(step) {
		panic(bailout{ErrStopped})
	}
}

func (t *Translator) record(b *model.Builder, kind model.StepKind, stage bool, title, explanation string) *model.Step {
	step := &model.Step{
		Parent: t.steps.parent, Kind: kind, Stage: stage, Side: t.opts.Side,
		Title: title, Explanation: explanation, Op: t.op,
		Allocas: t.allocas, Queue: t.steps.queue, Region: t.steps.region,
	}
	if b != nil && b.Block != nil {
		step.Point, step.Loc, step.Chosen = b.Point, b.Loc, t.chosenFrame(b.Function())
	}
	t.Module.Journal().Mark(step)
	t.steps.last = step
	t.steps.count++
	return step
}

// markFailure ends a failed run with a stage that holds its unfinished edits.
func (t *Translator) markFailure(err error) {
	if !t.opts.Record {
		return
	}
	message := err.Error()
	if d, ok := errors.AsType[source.Diagnostic](err); ok {
		message = d.Message
	}
	t.record(nil, model.StepError, true, "error", message)
}
