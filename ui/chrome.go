package ui

import (
	"fmt"
	"strings"

	"github.com/ompscope/ompscope/internal/view/walk"
	"github.com/ompscope/ompscope/model"
	"github.com/ompscope/ompscope/source"
	"github.com/ompscope/ompscope/ui/internal/paint"
)

func logo() paint.Line { return paint.Text(paint.Accent, " ompscope ").Bolded() }

// put draws a line that does something when clicked, and returns the rest of the row.
func (x *explorer) put(r paint.Rect, line paint.Line, do func()) paint.Rect {
	used, rest := r.CutLeft(x.canvas.Put(r, line))
	if do != nil {
		x.buttons = append(x.buttons, button{used, do})
	}
	return rest
}

func (x *explorer) drawHeader(r paint.Rect) {
	s := x.s
	if r.W >= 140 {
		r = x.put(r, logo(), nil)
	}
	r = x.put(r, paint.Text(paint.Plain, " "+paint.Shorten(s.Input.Name, r.W/5)).Bolded().Add(paint.Faint, " · ").Add(paint.Directive, s.Pass()).Add(paint.Plain, "  "), x.otherPass)

	var defects, findings paint.Line
	if n := len(x.defects); n > 0 {
		defects = paint.Text(paint.Caution, " "+counted(n, "defect")+" ")
	}
	for _, severity := range []source.Severity{source.Error, source.Warning, source.Note} {
		if n, sign := s.Severities[severity], severitySign(severity); n > 0 {
			findings = findings.Join(paint.Text(sign[0].Ink, fmt.Sprintf(" %s%d", sign, n)).Bolded())
		}
	}
	count := paint.Textf(paint.Faint, "  %d/%d ", s.StageAt(x.want.Step)+1, len(s.Stages))
	bar, r := r.CutLeft(r.W - defects.Width() - findings.Width() - count.Width())
	x.put(x.put(x.put(r, defects, x.pickDefect), findings, x.nextFinding), count, nil)
	x.drawStages(bar)
}

// drawStages draws as many stages as fit around the current step.
func (x *explorer) drawStages(r paint.Rect) {
	stages, step := x.s.Stages, x.current()
	at := x.s.StageAt(step.Index)
	label := func(i int) paint.Line {
		var line paint.Line
		if i >= 0 {
			ink, title := paint.Plain, paint.Shorten(stages[i].Title, 24)
			if i > at {
				ink = paint.Faint
			}
			if line = paint.Text(ink, title); stages[i] == step {
				line = paint.Text(ink, "["+title+"]").On(paint.Badge).Bolded()
			}
			if stages[i].Index == x.mark {
				line = paint.Text(paint.Caution, "◆").Join(line)
			}
			if found := x.s.FindingsAt(stages[i].Index); len(found) > 0 {
				line = line.Join(severitySign(found[0].Severity))
			}
		}
		if i == at && !step.Stage {
			line = line.Add(paint.Plain, " ").Join(paint.Text(paint.Plain, "["+paint.Shorten(step.Title, 24)+"]").On(paint.Badge))
		}
		return line
	}
	const between, more = " ▸ ", "…"
	first, last, room := at, at, r.W-label(at).Width()-2*paint.Width(between+more)
	for grown := true; grown; {
		grown = false
		for _, i := range []int{last + 1, first - 1} {
			if i < 0 || i >= len(stages) {
				continue
			}
			need := label(i).Width() + paint.Width(between)
			if i == 0 || i == len(stages)-1 {
				need -= paint.Width(between + more)
			}
			if need <= room {
				first, last, room, grown = min(first, i), max(last, i), room-need, true
			}
		}
	}
	if first > 0 {
		r = x.put(r, paint.Text(paint.Rule, more+between), nil)
	}
	for i := first; i <= last; i++ {
		r = x.put(r, label(i), func() { x.goTo(stages[max(i, 0)].Index) })
		if i < len(stages)-1 {
			r = x.put(r, paint.Text(paint.Rule, between), nil)
		}
	}
	if last < len(stages)-1 {
		x.put(r, paint.Text(paint.Rule, more), nil)
	}
}

// story returns the paragraphs about a step, the most pressing first.
func (x *explorer) story(step *model.Step, explanation string) []paint.Line {
	var story []paint.Line
	if x.broken != nil {
		story = append(story, severitySign(source.Error).Add(paint.Bad, " Not reloaded: ").Bolded().Add(paint.Plain, strings.ReplaceAll(x.broken.Error(), "\n", " ")))
	}
	found := x.s.FindingsAt(step.Index)
	asked := x.finding >= 0 && x.s.Findings[x.finding].Step == step.Index
	if asked {
		found = x.s.Findings[x.finding:]
	}
	pressing := asked || len(found) > 0 && found[0].Severity != source.Note
	if pressing {
		story = append(story, findingLine(found[0]))
	}
	if step.Kind != model.StepError || len(found) == 0 {
		story = append(story, prose(explanation))
	}
	if note := x.s.Lessons[step.Index]; note != "" {
		story = append(story, lessonLine(note))
	}
	if !pressing && len(found) > 0 {
		story = append(story, findingLine(found[0]))
	}
	return story
}

func lessonLine(note string) paint.Line {
	return paint.Text(paint.Directive, "Lesson: ").Bolded().Join(prose(note))
}

func (x *explorer) wrapStory(story []paint.Line) []paint.Line {
	var lines []paint.Line
	for _, paragraph := range story {
		lines = append(lines, paragraph.Wrap(x.width-2, 0)...)
	}
	return lines
}

// storyHeight returns the rows that are set aside for the words under the panes. It goes
// by every stage, or by a sample of them, so that the panes keep still.
func (x *explorer) storyHeight() int {
	if x.s == nil {
		return 0
	}
	if key := (storySize{x.s.Index, x.width, x.broken != nil}); x.storyFor != key {
		x.storyFor, x.storyRows = key, 2
		for i := 0; i < len(x.s.Stages); i += 1 + len(x.s.Stages)/64 {
			stage := x.s.Stages[i]
			x.storyRows = max(x.storyRows, len(x.wrapStory(x.story(stage, stage.Explanation))))
		}
	}
	return min(x.storyRows, x.storyLimit())
}

func (x *explorer) storyLimit() int { return max(x.height/7, 1) }

// storySize is what the height of the story depends on.
type storySize struct {
	outline *walk.Index
	width   int
	broken  bool
}

// explanation returns what the current step did, in words.
func (x *explorer) explanation() string {
	if step := x.current(); step.Explanation != "" || x.busy() || x.s.Position != x.want {
		return step.Explanation
	}
	return x.s.ExplainOp()
}

// storyLines returns the words under the panes.
func (x *explorer) storyLines() []paint.Line {
	if x.focus == diffPane && !x.busy() && x.diff.comparison != nil {
		return x.wrapStory(x.diff.story())
	}
	return x.wrapStory(x.story(x.current(), x.explanation()))
}

func (x *explorer) drawStory(r paint.Rect, lines []paint.Line) {
	r = r.Inset(1, 0)
	for i := range min(len(lines), r.H) {
		row := r.Row(i)
		if i == r.H-1 && len(lines) > r.H {
			more := paint.Text(paint.Accent, " e").Bolded().Add(paint.Faint, " more")
			var rest paint.Rect
			row, rest = row.CutLeft(row.W - more.Width())
			x.put(rest, more, x.explain)
			lines[i] = lines[i].Add(paint.Faint, " …")
		}
		x.canvas.Put(row, lines[i])
	}
}

// hint names a key on the bottom row.
type hint struct{ label, key, does string }

// hints returns the keys that matter most here, in the order that they are kept
// when there is not room for all.
func (x *explorer) hints() []hint {
	hints := []hint{{"←/→", "right", "stage"}, {",/.", ".", "step"}}
	add := func(key, does string) { hints = append(hints, hint{key, key, does}) }
	if len(x.s.Findings) > x.s.Severities[source.Note] {
		add("!", "finding")
	}
	if x.search.pattern != nil {
		add("n", "next match")
	}
	switch x.focus {
	case diffPane:
		hints = append(hints, hint{"]/[", "]", "change"})
		add("d", "close")
		add("s", "layout")
		add("m", "mark base")
		add("enter", "open")
		add("=", "compare")
		add("/", "search")
		return hints
	case fortranPane, mlirPane:
		add("r", "run to line")
	case stepsPane:
		add("space", "unfold")
		add("o", "over")
		add("O", "out")
	case detailsPane, allocasPane, scopesPane:
		add("enter", "go there")
	default:
		add("d", "diff")
		add("w", "why")
	}
	add("/", "search")
	add("tab", "pane")
	if len(x.trail) > 0 {
		add("b", "back")
	}
	add("D", "defects")
	if x.s.HasOtherPass {
		add("p", "host/device")
	}
	if x.focus == modulePane {
		add("enter", "go to")
		add("u", "uses")
		add("c", "next edit")
		add("f", "function")
	}
	add("z", "zoom")
	if x.s.Input.Sample != nil {
		add("S", "lessons")
	}
	return hints
}

func (h hint) line() paint.Line {
	return paint.Text(paint.Accent, " "+h.label).Bolded().Add(paint.Faint, " "+h.does+" ")
}

func (x *explorer) drawKeys(r paint.Rect) {
	if p := x.prompt; p != nil {
		note := paint.Text(paint.Faint, p.hint+" ")
		if p.changed != nil && x.search.pattern != nil {
			note = note.Join(x.search.outcome).Add(paint.Plain, " ")
		}
		field, rest := r.CutLeft(max(r.W-note.Width(), r.W/2))
		p.Draw(&x.canvas, field, " "+p.label)
		x.canvas.PutRight(rest, note)
		return
	}
	always := []hint{{"?", "?", "help"}, {"q", "q", "quit"}}
	if x.s == nil {
		always = always[1:]
	}
	reserved := 0
	for _, h := range always {
		reserved += h.line().Width()
	}
	press := func(r paint.Rect, h hint) paint.Rect { return x.put(r, h.line(), func() { x.obey(h.key, "") }) }
	status := x.status
	if x.s != nil && x.task != nil {
		status = x.progress()
	} else if x.busy() && x.turns > x.jobTurn {
		status = paint.Text(paint.Accent, x.spinner()+" "+x.job+"…")
	}
	if status.Width()+1 > r.W-reserved {
		always, reserved = nil, 0
	}
	r, end := r.CutLeft(r.W - reserved)
	for _, h := range always {
		end = press(end, h)
	}
	if len(status) > 0 || x.s == nil {
		x.canvas.Put(r, paint.Text(paint.Plain, " ").Join(status))
		return
	}
	for _, h := range x.hints() {
		if h.line().Width() <= r.W {
			r = press(r, h)
		}
	}
}

// progress says how far the task has come.
func (x *explorer) progress() paint.Line {
	line := paint.Text(paint.Accent, x.spinner()+" "+paint.Shorten(x.task.name, 40)+"… ")
	if steps := x.task.steps.Load(); steps > 0 {
		const width = 20
		done := int(x.task.pos.Load()) * width / 1000
		line = line.Add(paint.Accent, strings.Repeat("█", done)).Add(paint.Rule, strings.Repeat("░", width-done)).Addf(paint.Faint, " %d steps", steps)
	}
	return line
}

// drawWelcome draws the screen that there is before any input is open.
func (x *explorer) drawWelcome(a areas) {
	x.canvas.Put(a.header, logo().Add(paint.Faint, " Step through the lowering of OpenMP to LLVM IR."))
	if x.task != nil {
		_, middle := a.body.Row(a.body.H * 2 / 5).CutLeft((a.body.W - 72) / 2)
		x.canvas.Put(middle, x.progress())
	}
}
