package input

import (
	"context"
	"errors"
	"fmt"
	"path/filepath"
	"slices"
	"strings"

	"github.com/ompscope/ompscope/engine"
	"github.com/ompscope/ompscope/internal/lesson"
	"github.com/ompscope/ompscope/internal/toolchain"
	"github.com/ompscope/ompscope/model"
	"github.com/ompscope/ompscope/model/llprint"
	"github.com/ompscope/ompscope/source"
)

// loadLesson loads the input that a lesson's file names, and checks the notes against it.
func loadLesson(ctx context.Context, asked Spec) (*Input, error) {
	f, size, err := open(asked.Arg)
	if err != nil {
		return nil, err
	}
	defer f.Close()
	file, err := source.Read(asked.Arg, f, size)
	if err != nil {
		return nil, err
	}
	l, err := lesson.Parse(file)
	if err != nil {
		return nil, err
	}
	spec, err := specOf(l, asked)
	if err != nil {
		return nil, err
	}
	in, err := Load(ctx, spec)
	if _, misused := errors.AsType[UsageError](err); err != nil && !misused && ctx.Err() == nil {
		return nil, l.Errorf(l.Input, "%v", err)
	}
	if err != nil {
		return nil, err
	}
	return in, in.CheckLesson(ctx)
}

// specOf returns the spec of a lesson's input. What the reader asked for comes before what the lesson says.
func specOf(l *lesson.Lesson, asked Spec) (spec Spec, err error) {
	spec = asked
	spec.Arg, spec.lesson, spec.repeat = beside(l, l.Input), l, true // so that flang leaves no .mod file
	switch {
	case lesson.IsFile(spec.Arg):
		return spec, l.Errorf(l.Input, "the input is a program, and not another lesson")
	case l.Flags.Text != "" && !toolchain.IsFortran(spec.Arg):
		return spec, l.Errorf(l.Flags, "flags go to flang, but the input is not a Fortran file")
	case l.Flags.Text != "" && len(asked.Flags) == 0:
		return spec, l.Errorf(l.Flags, "this lesson wants flags for flang, and flags can make flang run any code. "+
			"If you trust them, end the command with: -- %s", l.Flags.Text)
	case l.Device.Text == "" || l.Device.Text == "host":
		spec.Host = spec.Host || asked.Device == "" // even for a sample that opens at a device
		return spec, nil
	case !spec.HasPasses():
		return spec, l.Errorf(l.Device, "a device is a pass of a Fortran file or a sample, but the input is one pass")
	}
	device, err := toolchain.ParseDevice(l.Device.Text)
	if err != nil {
		return spec, l.Errorf(l.Device, "%v", err)
	}
	if asked.Device == "" && !asked.Host {
		spec.Device = device
	}
	return spec, nil
}

// beside returns the INPUT argument for something that a lesson names.
func beside(l *lesson.Lesson, name lesson.Word) string {
	if strings.HasPrefix(name.Text, SamplePrefix) {
		return name.Text
	}
	path := filepath.Join(filepath.Dir(l.File.Name), filepath.FromSlash(name.Text))
	if path == "-" { // a file of that name, and not standard input
		return "./-"
	}
	return path
}

// LessonPath returns the file that the input's lesson was read from. It is "" for a lesson that is built in.
func (in *Input) LessonPath() string {
	if in.Spec.lesson == nil {
		return ""
	}
	return in.Lesson.File.Name
}

// NextLesson returns the INPUT argument of the lesson that follows the input's, or "".
func (in *Input) NextLesson() string {
	if in.Lesson == nil || in.Lesson.Next.Text == "" {
		return ""
	}
	return beside(in.Lesson, in.Lesson.Next)
}

// Notes returns the lesson's notes on a side. An input that is one pass has them all.
func (in *Input) Notes(side model.Side) []lesson.Note {
	if in.Lesson == nil {
		return nil
	}
	return slices.DeleteFunc(slices.Clone(in.Lesson.Notes), func(n lesson.Note) bool {
		return in.Spec.HasPasses() && n.Device != (side == model.Device)
	})
}

// CheckLesson holds each note of the input's lesson to a step and a line of its pass, with the lesson's own
// defects. Its errors are at their places in the lesson's file. [Load] does this for all but the built-in ones.
func (in *Input) CheckLesson(ctx context.Context) error {
	errs := in.HostPass().checkNotes(ctx)
	first := slices.IndexFunc(in.Lesson.Notes, func(n lesson.Note) bool { return n.Device })
	if first < 0 || !in.Spec.HasPasses() {
		return errors.Join(errs...)
	}
	device, err := in, error(nil)
	if in.Host == nil {
		device, err = in.OtherPass(ctx)
	}
	if err != nil {
		return errors.Join(append(errs, in.Lesson.Errorf(in.Lesson.Notes[first].Step, "%v", err))...)
	}
	return errors.Join(append(errs, device.checkNotes(ctx)...)...)
}

// checkNotes returns what is wrong with the notes on one pass.
func (in *Input) checkNotes(ctx context.Context) (errs []error) {
	const mostErrors = 10
	l, run := in.Lesson, in.Translate(ctx, engine.Options{Defects: in.Lesson.Defects, Record: true})
	if ctx.Err() != nil {
		return []error{ctx.Err()}
	}
	listing, noted := llprint.NewListing(run.Module), map[*model.Step]lesson.Word{}
	for _, n := range in.Notes(run.Side) {
		step, err := run.Resolve(n.Step.Text)
		switch earlier, taken := noted[step]; {
		case len(errs) == mostErrors:
			return errs
		case err != nil && !run.Complete():
			return append(errs, l.Errorf(n.Step, "the translation fails before this step: %v", run.Err))
		case err != nil:
			errs = append(errs, l.Errorf(n.Step, "%v%s", err, inPass(in, run)))
			continue
		case taken:
			line, _ := l.File.Position(earlier.Pos)
			errs = append(errs, l.Errorf(n.Step, "step %d has a note already, at line %d", step.Index, line))
			continue
		}
		noted[step] = n.Step
		if n.Line.Text != "" && !lists(run, listing, step, n.Line.Text) {
			errs = append(errs, l.Errorf(n.Line, "at step %q, no line of the module holds %q%s%s", n.Step.Text,
				n.Line.Text, inPass(in, run), comesLater(run, listing, step, n.Line.Text)))
		}
	}
	return errs
}

// inPass ends a message with the pass that it is about, if the input has two.
func inPass(in *Input, run *engine.Run) string {
	if !in.Spec.HasPasses() || !in.HostPass().Offloads() {
		return ""
	}
	return fmt.Sprintf(" (in the %s pass)", run.Side)
}

// comesLater ends a message with the stage that first has some text, if one soon after a step does.
func comesLater(run *engine.Run, listing *llprint.Listing, step *model.Step, text string) string {
	const soon = 20
	later := slices.DeleteFunc(slices.Clone(run.Steps()[step.Index+1:]), func(s *model.Step) bool { return !s.Stage })
	for _, stage := range later[:min(len(later), soon)] {
		if lists(run, listing, stage, text) {
			return fmt.Sprintf("; the stage %q, which is step %d, does", stage.Title, stage.Index)
		}
	}
	return ""
}

// lists winds a run to a step, and reports whether a line of its module holds some text.
func lists(run *engine.Run, listing *llprint.Listing, step *model.Step, text string) bool {
	run.Journal.Seek(step.Index)
	listing.Sync()
	for line := range listing.Len() {
		if strings.Contains(listing.Text(line), text) {
			return true
		}
	}
	return false
}
