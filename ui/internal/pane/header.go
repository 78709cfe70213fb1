package pane

import (
	"fmt"

	tea "charm.land/bubbletea/v2"

	"github.com/ompscope/ompscope/internal/view"
	"github.com/ompscope/ompscope/source"
	"github.com/ompscope/ompscope/ui/internal/paint"
)

// Logo is the program's name, as the top row has it.
func Logo() paint.Line { return paint.Text(paint.Accent, " ompscope ").Bolded() }

// bar draws one thing after another on a row.
type bar struct {
	canvas  *paint.Canvas
	rest    paint.Rect
	buttons []Button
}

// put draws a line. A click on it makes a request, unless that is nil.
func (b *bar) put(line paint.Line, request tea.Msg) {
	var used paint.Rect
	used, b.rest = b.rest.CutLeft(b.canvas.Put(b.rest, line))
	if request != nil {
		b.buttons = append(b.buttons, Button{used, request})
	}
}

// DrawHeader draws the top row: the input, the stages, and what is amiss.
func (s *Scene) DrawHeader(c *paint.Canvas, r paint.Rect) []Button {
	w, b := s.Walk, &bar{canvas: c, rest: r}
	if r.W >= 140 {
		b.put(Logo(), nil)
	}
	name := paint.Text(paint.Plain, " "+paint.Shorten(w.Input.Name, b.rest.W/5)).Bolded()
	b.put(name.Add(paint.Faint, " · ").Add(paint.Directive, w.Pass()).Add(paint.Plain, "  "), Press{"p"})

	var defects, findings paint.Line
	if n := len(w.Run.Options.Defects); n > 0 {
		defects = paint.Text(paint.Caution, " "+view.Counted(n, "defect")+" ")
	}
	for _, severity := range []source.Severity{source.Error, source.Warning, source.Note} {
		if n, sign := w.Severities[severity], severitySign(severity); n > 0 {
			findings = findings.Join(paint.Text(sign[0].Ink, fmt.Sprintf(" %s%d", sign, n)).Bolded())
		}
	}
	at, all := s.stages()
	count := paint.Textf(paint.Faint, "  %d/%d ", at+1, all)
	var stages paint.Rect
	stages, b.rest = b.rest.CutLeft(b.rest.W - defects.Width() - findings.Width() - count.Width())
	b.put(defects, Press{"D"})
	b.put(findings, Press{"!"})
	b.put(count, nil)
	b.rest = stages
	s.drawStages(b)
	return b.buttons
}

// stages returns the place of the last stage up to the user, or -1, and how many there are with the run.
func (s *Scene) stages() (at, all int) {
	at, all = s.Walk.StageAt(s.Want.Step), len(s.Walk.Stages)
	if s.Extra == Run {
		at = all
	}
	if s.Walk.HasRun() {
		all++
	}
	return at, all
}

// stageLabel names stage i with its line of source, and after it a finer step that the user is at.
func (s *Scene) stageLabel(i, at int) paint.Line {
	const longest = 24
	var line paint.Line
	switch run := len(s.Walk.Stages); {
	case i == run && at == run:
		return paint.Text(paint.Plain, "[run]").On(paint.Badge).Bolded()
	case i == run:
		return paint.Text(paint.Faint, "run")
	case i >= 0:
		stage, ink := s.Walk.Stages[i], paint.Plain
		title := paint.Shorten(stage.Title, longest)
		if i > at {
			ink = paint.Faint
		}
		line = paint.Text(ink, title)
		if stage.Index == s.Stage() {
			line = paint.Text(ink, "["+title+"]").On(paint.Badge).Bolded()
		}
		if stage.Index == s.Mark {
			line = paint.Text(paint.Caution, "◆").Join(line)
		}
		if found := s.Walk.FindingsAt(stage.Index); len(found) > 0 {
			line = line.Join(severitySign(found[0].Severity))
		}
		if n := s.Walk.SourceLine(stage.Op); n > 0 {
			line = line.Addf(paint.Faint, " :%d", n)
		}
	}
	if step := s.Step(); i == at && !step.Stage {
		line = line.Add(paint.Plain, " ").
			Join(paint.Text(paint.Plain, "["+paint.Shorten(step.Title, longest)+"]").On(paint.Badge))
	}
	return line
}

// drawStages draws as many stages as fit around the current step.
func (s *Scene) drawStages(b *bar) {
	const between, more = " ▸ ", "…"
	at, all := s.stages()
	first, last, room := at, at, b.rest.W-s.stageLabel(at, at).Width()-2*paint.Width(between+more)
	cramped := room < 0
	for grown := true; grown; {
		grown = false
		for _, i := range []int{last + 1, first - 1} {
			if i < 0 || i >= all {
				continue
			}
			need := s.stageLabel(i, at).Width() + paint.Width(between)
			if i == 0 || i == all-1 {
				need -= paint.Width(between + more)
			}
			if need <= room {
				first, last, room, grown = min(first, i), max(last, i), room-need, true
			}
		}
	}
	if first > 0 && !cramped {
		b.put(paint.Text(paint.Rule, more+between), nil)
	}
	for i := first; i <= last; i++ {
		var request tea.Msg
		if i == len(s.Walk.Stages) {
			request = ToRun{}
		} else if i >= 0 {
			request = GoTo{s.Walk.Stages[i].Index}
		}
		b.put(s.stageLabel(i, at), request)
		if i < all-1 && !cramped {
			b.put(paint.Text(paint.Rule, between), nil)
		}
	}
	if last < all-1 && !cramped {
		b.put(paint.Text(paint.Rule, more), nil)
	}
}
