package walk

import (
	"strings"

	"github.com/ompscope/ompscope/internal/view"
	"github.com/ompscope/ompscope/model"
	"github.com/ompscope/ompscope/source"
)

// Telling says what a paragraph is, and how much it matters: the lesser is the
// first to be cut short.
type Telling uint8

// The tellings.
const (
	Aside       Telling = iota // a note
	Explanation                //
	Alarm                      // an error, a warning, or a finding that was asked for
	Lesson                     //
)

// Paragraph is some of the words about a step.
type Paragraph struct {
	Telling Telling
	Text    view.Text
}

// Words returns a finding with its sign and its severity.
func (f Finding) Words() view.Text {
	sign := view.Sign(f.Severity)
	return view.Say(sign.Role, sign.Text+" "+string(f.Severity)+": ").Join(view.Prose(f.Text))
}

// Story returns the paragraphs about a step, in the order to read them. It tells of
// one finding: the one with the index asked, if that is the step's, or else the worst.
func (x *Index) Story(step, asked int) []Paragraph {
	found, pressing := x.FindingsAt(step), false
	if asked >= 0 && x.Findings[asked].Step == step {
		found, pressing = x.Findings[asked:], true
	}
	pressing = pressing || len(found) > 0 && found[0].Severity != source.Note
	var story []Paragraph
	if pressing {
		story = append(story, Paragraph{Alarm, found[0].Words()})
	}
	story = append(story, x.Account(step)...)
	if !pressing && len(found) > 0 {
		story = append(story, Paragraph{Aside, found[0].Words()})
	}
	return story
}

// Account returns a step's explanation, and what a lesson says there.
func (x *Index) Account(step int) []Paragraph {
	if step == x.RunStage() {
		return append([]Paragraph{{Explanation, x.runExplanation()}}, x.Teaching(step)...)
	}
	var story []Paragraph
	if s := x.Steps[step]; s.Kind != model.StepError || len(x.FindingsAt(step)) == 0 {
		story = append(story, Paragraph{Explanation, view.Prose(s.Explanation)})
	}
	return append(story, x.Teaching(step)...)
}

// Tally counts the findings, as in "2 errors, 1 note". It is "" if there are none.
func (x *Index) Tally() string {
	var parts []string
	for _, severity := range []source.Severity{source.Error, source.Warning, source.Note} {
		if n := x.Severities[severity]; n > 0 {
			parts = append(parts, view.Counted(n, string(severity)))
		}
	}
	return strings.Join(parts, ", ")
}

// StepName returns a step's title, or says that it is the start.
func (x *Index) StepName(step int) string {
	if step < 0 {
		return "the start"
	}
	return x.Steps[step].Title
}
