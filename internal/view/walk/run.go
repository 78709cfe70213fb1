package walk

import (
	"maps"

	"github.com/ompscope/ompscope/internal/trace"
	"github.com/ompscope/ompscope/internal/view"
	"github.com/ompscope/ompscope/internal/view/timeline"
	"github.com/ompscope/ompscope/mlir"
	"github.com/ompscope/ompscope/model"
)

// RecordingLabel says what a lesson's run is, wherever it is shown.
const RecordingLabel = "a recording"

// Recording returns the run that the lesson carries. It is nil if there is none, or if other
// defects are replayed than it was made with.
func (x *Index) Recording() *trace.Recording {
	if l := x.Input.Lesson; l != nil && maps.Equal(l.Defects, x.Run.Options.Defects) {
		return l.Recording
	}
	return nil
}

func (x *Index) runExplanation() view.Text {
	if x.HasOtherPass {
		return view.Prose("The program runs, with its kernels on a CPU device that has memory of its own.")
	}
	return view.Prose("The module is linked with the OpenMP runtime, and the program runs.")
}

// Timeline lays out a run of the program, with each entry tied to a step of this pass. It is nil for no run.
func (x *Index) Timeline(r *trace.Recording) []timeline.Entry {
	if r == nil {
		return nil
	}
	program := timeline.Program{Source: x.Fortran, StepOf: x.stepsOfEvents()}
	switch {
	case len(r.Events) == 0 || !x.Run.Complete():
	case x.Run.Side == model.Host:
		program.Host = x.Run.Source
	case x.Input.Host != nil:
		if host, errs := mlir.Parse(x.Input.Host); len(errs) == 0 && len(mlir.Verify(host)) == 0 {
			program.Host = host
		}
	}
	return timeline.New(r, program)
}

// stepsOfEvents returns a function that finds the step behind an event. For a target, that is where it
// opens and, for all that follows from the launch, the launch. A device's pass has only the targets.
func (x *Index) stepsOfEvents() func(string, trace.Event) int {
	type site struct {
		construct string
		line      int
		begins    bool
	}
	steps := map[site]int{}
	for _, step := range x.Stages {
		if step.Op == nil || timeline.ConstructOf(step.Op) == "" {
			continue
		}
		at := site{timeline.ConstructOf(step.Op), view.SourceLine(step.Op), true}
		if step.Op.Name == "omp.target_data" && step.Kind == model.StepClose {
			at.construct = trace.ExitData
		}
		if _, opened := steps[at]; !opened {
			steps[at] = step.Index
		}
		at.begins = false
		steps[at] = step.Index // its last stage does the work
	}
	return func(construct string, e trace.Event) int {
		if construct == "" {
			return x.StepOf(x.MLIRLines(e.Line)...)
		}
		if step, ok := steps[site{construct, e.Line, e.Action == trace.Begin}]; ok {
			return step
		}
		return -1
	}
}
