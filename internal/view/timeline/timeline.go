// Package timeline lays out a program's run: its output, and what passed between the host and
// the device, with remarks on copies that were not needed and on stale values.
//
// The runtime's trace tells of allocations, copies and launches, and never of a read or a write.
// Those come from the host's MLIR: uses.go finds what each op does to a variable, and paths.go
// the code that lies between one construct of the trace and the next. judge.go then follows
// each variable through the run. Wherever it cannot be sure, as across a call, it forgets what
// it knew, and so says nothing.
package timeline

import (
	"cmp"
	"fmt"
	"strings"

	"github.com/ompscope/ompscope/internal/trace"
	"github.com/ompscope/ompscope/internal/view"
	"github.com/ompscope/ompscope/mlir"
	"github.com/ompscope/ompscope/source"
)

// Kind says what an [Entry] shows.
type Kind uint8

// The kinds of entry.
const (
	Heading   Kind = iota // of the output, or of the two sides
	Output                // a line that the program printed
	Construct             // a directive that starts to act
	Event                 // something on the host, on the device, or between them
	Remark                // about the entry above it, or about a line of its own
)

// Entry is one row of a timeline.
type Entry struct {
	Kind Kind
	// Line is its line of the source, or 0. Step is the step that made the code for it, or -1.
	Line, Step int
	// Text is all of an entry that does not have the three columns.
	Text view.Text
	// Host, Between and Device are the columns of an event, and of the heading over the events.
	Host, Between, Device view.Text
	// Count is the variable's references after an event that changes them, in words.
	Count view.Text
}

// Program is what a timeline needs to know of the program that ran.
type Program struct {
	// Host is the MLIR of its host pass, and Source its Fortran. Either may be nil.
	Host   *mlir.Module
	Source *source.File
	// StepOf returns the step that made the code for an event of a construct, or -1. It is given an
	// empty construct for a line that is none.
	StepOf func(construct string, e trace.Event) int
}

// New returns the timeline of a run. A short output comes first, and a long one last.
func New(r *trace.Recording, p Program) []Entry {
	const short = 4
	output := []Entry{{Kind: Heading, Step: -1, Text: view.Say(view.Heading, "Output")}}
	for _, line := range r.Output {
		output = append(output, Entry{Kind: Output, Step: -1, Text: view.Say(view.Good, line)})
	}
	if len(r.Output) == 0 {
		output = append(output,
			Entry{Kind: Output, Step: -1, Text: view.Say(view.Faint, "The program printed nothing.")})
	}
	for _, remark := range r.Remarks {
		output = append(output, Entry{Kind: Remark, Step: -1, Text: view.Say(view.Caution, "▲ "+remark)})
	}
	if len(r.Output) <= short {
		return append(output, p.events(r)...)
	}
	return append(p.events(r), output...)
}

func (p Program) events(r *trace.Recording) []Entry {
	if len(r.Events) == 0 {
		return nil
	}
	entries := []Entry{{Kind: Heading, Step: -1, Host: view.Say(view.Heading, "Host"),
		Device: view.Say(view.Heading, "Device")}}
	remarks, construct := judge(r, p.Host), ""
	for i, e := range r.Events {
		var entry Entry
		if e.Action == trace.Begin {
			construct, entry = e.Name, Entry{Kind: Construct, Text: p.directive(e)}
		} else {
			entry = event(e)
		}
		entry.Line, entry.Step = e.Line, p.StepOf(construct, e)
		entries = append(entries, entry)
		for _, remark := range remarks[i] {
			told := Entry{Kind: Remark, Line: entry.Line, Step: entry.Step, Text: remark.text}
			if remark.line > 0 {
				told.Line, told.Step = remark.line, p.StepOf("", trace.Event{Line: remark.line})
			}
			entries = append(entries, told)
		}
	}
	return entries
}

// directive quotes the directive that begins, or else names it.
func (p Program) directive(e trace.Event) view.Text {
	text := ""
	if p.Source != nil && 0 < e.Line && e.Line <= p.Source.NumLines() {
		text = strings.TrimSpace(p.Source.Line(e.Line))
	}
	switch lower := strings.ToLower(text); {
	case !strings.Contains(lower, "$omp"):
		return view.Say(view.Directive, e.Name)
	case e.Name == trace.ExitData && !strings.Contains(lower, "exit"):
		return view.Say(view.Faint, "the end of ").Add(view.Fortran, text)
	}
	return view.Say(view.Fortran, text)
}

// event words something that the runtime did.
func event(e trace.Event) Entry {
	entry, name := Entry{Kind: Event}, view.Say(view.Local, cmp.Or(e.Name, "(unnamed)"))
	does := func(verb string) view.Text { return view.Say(view.Plain, verb+" ").Join(name) }
	size := fmt.Sprintf(" %d B ", e.Bytes)
	switch e.Action {
	case trace.ToDevice:
		entry.Host, entry.Between, entry.Device = does("copy"), arrow(view.Good, "─", size, "─", "▶"), name
	case trace.FromDevice:
		entry.Host, entry.Between, entry.Device = does("copy"), arrow(view.Moved, "◀", size, "─", "─"), name
	case trace.Launch:
		entry.Host, entry.Between = view.Say(view.Plain, "launch"), arrow(view.Directive, "═", "", "═", "▶")
		entry.Device = view.Say(view.Directive, "the kernel runs")
	case trace.Allocate:
		entry.Device = does("allocate").Addf(view.Faint, ", %d B", e.Bytes)
	case trace.Reuse:
		entry.Device = name.Add(view.Plain, " is there already")
	default:
		entry.Device = does(string(e.Action))
	}
	if e.References > 0 || e.Action == trace.Free {
		entry.Count = view.Say(view.Faint, view.Counted(e.References, "reference"))
	}
	return entry
}

// arrow returns a label on a shaft between two ends. All but the longest are of one length.
func arrow(role view.Role, left, label, shaft, right string) view.Text {
	const length = 12
	rest := max(length-len(label), 0)
	return view.Say(role, left+strings.Repeat(shaft, rest/2)).Add(view.Number, label).
		Add(role, strings.Repeat(shaft, rest-rest/2)+right)
}

// Rows returns a row for each entry, without its line and its step.
func Rows(entries []Entry) []view.Row {
	rows := make([]view.Row, len(entries))
	for i, e := range entries {
		switch {
		case e.Text == nil:
			rows[i] = view.NewRow(1, e.Host, e.Between, e.Device, e.Count)
		case e.Kind == Construct:
			rows[i] = view.NewRow(0, e.Text)
		default:
			rows[i] = view.NewRow(1, e.Text)
		}
	}
	return rows
}
