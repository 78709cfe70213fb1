package walk

import (
	"slices"

	"github.com/ompscope/ompscope/internal/lesson"
	"github.com/ompscope/ompscope/internal/view"
	"github.com/ompscope/ompscope/model"
	"github.com/ompscope/ompscope/source"
	"github.com/ompscope/ompscope/verify"
)

// placeNotes ties the lesson's notes to their steps, and makes a stage of each that is not one, so that
// the arrow keys stop there. A note whose step is gone, because other defects are replayed, is left out.
func (x *Index) placeNotes() {
	if x.Input.Lesson == nil {
		return
	}
	x.Lessons = map[int]lesson.Note{x.RunStage(): x.Input.Lesson.Run}
	var noted []*model.Step
	for _, note := range x.Input.Notes(x.Run.Side) {
		if step, err := x.Run.Resolve(note.Step.Text); err == nil {
			x.Lessons[step.Index], noted = note, append(noted, step)
		}
	}
	for _, step := range noted { // only now, as a step's name counts the stages
		step.Stage = true
	}
}

// RunStage returns the number that stands for the program's run, which follows the last step.
// What returns the words about a step takes it, and nothing else that takes a step does.
func (x *Index) RunStage() int { return len(x.Steps) }

// Hunt reports whether the reader is to find a fault unaided. There are then no findings,
// and nothing may name the defects that are replayed unless the reader asks.
func (x *Index) Hunt() bool { return x.Input.Lesson != nil && x.Input.Lesson.Hunt }

// Told returns a lesson's prose as paragraphs, with a label ahead of the first.
func Told(label string, prose lesson.Prose) []Paragraph {
	var told []Paragraph
	for i, words := range prose {
		text := view.Prose(words)
		if i == 0 {
			text = view.Say(view.Directive, label+": ").Join(text)
		}
		told = append(told, Paragraph{Lesson, text})
	}
	return told
}

// Teaching returns what the lesson says at a step: its opening at the first stage, a note with
// its question, and its ending at the last stage.
func (x *Index) Teaching(step int) (told []Paragraph) {
	l := x.Input.Lesson
	if l == nil {
		return nil
	}
	if step == x.Start() {
		told = Told("This lesson", l.Opening)
	}
	told = append(told, Told("Lesson", x.Lessons[step].Text)...)
	told = append(told, Told("Question", x.Lessons[step].Question)...)
	if step == x.LastStage() {
		told = append(told, Told("What you learned", l.Ending)...)
	}
	return told
}

// Answer returns the answer to the question at a step, or nil if none is asked there.
func (x *Index) Answer(step int) []Paragraph { return Told("Answer", x.Lessons[step].Answer) }

// WithAnswer returns the words about a step with the answer after the question.
func (x *Index) WithAnswer(story []Paragraph, step int) []Paragraph {
	at := len(story)
	for at > 0 && story[at-1].Telling != Lesson {
		at--
	}
	if step == x.LastStage() && x.Input.Lesson != nil {
		at -= len(x.Input.Lesson.Ending)
	}
	return slices.Insert(story, at, x.Answer(step)...)
}

// HasRun reports whether the program's run is a stage: the module is sound, and is the host's or has the
// host's with it. A lesson's own words on the run make it one in any case.
func (x *Index) HasRun() bool {
	if l := x.Input.Lesson; l != nil && l.Run.Step.Text != "" {
		return true
	}
	return x.Run.Err == nil && !x.IsLLVMIR() && (x.Run.Side == model.Host || x.Input.Host != nil)
}

// LastStage returns [Index.RunStage] if there is a run, and otherwise the last step.
func (x *Index) LastStage() int {
	if x.HasRun() {
		return x.RunStage()
	}
	return len(x.Steps) - 1
}

// withheld reports whether a finding would give a hunt away, or only distract from a lesson: it is a
// note about a defect that is not being replayed, and that the lesson does not speak of.
func (x *Index) withheld(f verify.Finding) bool {
	l := x.Input.Lesson
	return x.Hunt() || l != nil && f.Severity == source.Note && f.Defect != "" &&
		!x.Run.Options.Defects[f.Defect] && !l.Mentions(string(f.Defect))
}
