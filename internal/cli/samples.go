package cli

import (
	"slices"
	"strconv"
	"strings"

	"github.com/spf13/cobra"

	"github.com/ompscope/ompscope/internal/input"
	"github.com/ompscope/ompscope/internal/lesson"
	"github.com/ompscope/ompscope/samples"
)

func (a *app) samplesCommand() *cobra.Command {
	var fortran, mlir, markdown bool
	cmd := &cobra.Command{
		Use:   "samples [NAME]",
		Short: "List the built-in samples, or print one",
		Example: `  ompscope samples maps
  ompscope samples maps --fortran > maps.f90`,
		Args: cobra.MaximumNArgs(1),
		RunE: func(cmd *cobra.Command, args []string) error {
			switch {
			case fortran && mlir:
				return usagef("give --fortran or --mlir, not both")
			case markdown && (fortran || mlir):
				return usagef("--markdown goes with neither --fortran nor --mlir")
			case len(args) == 0 && (fortran || mlir || markdown):
				return usagef("name the sample to print")
			case len(args) == 0:
				a.listSamples()
				return nil
			}
			in, err := a.load(cmd,
				a.spec([]string{input.SamplePrefix + strings.TrimPrefix(args[0], input.SamplePrefix)}))
			if err != nil {
				return err
			}
			switch _, source := in.Sample.Fortran(); {
			case mlir:
				a.out.printf("%s", in.File.Text)
			case markdown && in.Lesson == nil:
				return usagef("the sample %s is no lesson", in.Sample.Name)
			case markdown:
				a.out.printf("%s", in.Lesson.File.Text)
			case fortran:
				a.out.printf("%s", source)
			default:
				a.describeSample(in, source)
			}
			return nil
		},
	}
	cmd.Flags().BoolVar(&fortran, "fortran", false, "print only the sample's Fortran source")
	cmd.Flags().BoolVar(&mlir, "mlir", false, "print only the sample's MLIR")
	cmd.Flags().BoolVar(&markdown, "markdown", false, "print only the lesson's file, to start your own from")
	return cmd
}

func (a *app) listSamples() {
	all, width := samples.All(), 0
	for _, s := range all {
		width = max(width, len(s.Name))
	}
	a.out.styled(bold, "Lessons, in order\n")
	for i, s := range all {
		number := strconv.Itoa(s.Lesson)
		if s.Lesson == 0 {
			number = ""
			if all[i-1].Lesson > 0 {
				a.out.styled(bold, "\nLLVM's defects; add --defect NAME to see one happen\n")
			}
		}
		a.out.styled(faint, "%3s ", number)
		a.out.styled(cyan, "%-*s", width, s.Name)
		a.out.printf("  %s\n", s.Summary)
	}
	a.out.printf("\nOpen one with: ompscope sample:NAME\n")
}

// describeSample prints a sample's source and, if it is a lesson, all that it says but its answers and its hints.
func (a *app) describeSample(in *input.Input, source string) {
	s, l := in.Sample, in.Lesson
	a.out.styled(bold, "%s: %s\n", s.Name, s.Summary)
	a.out.printf("Passes: %s\n\n%s", strings.Join(s.Passes, ", "), source)
	if l == nil {
		return
	}
	section := func(heading string, prose ...lesson.Prose) {
		a.out.styled(cyan, "\n%s:\n", heading)
		for _, paragraph := range slices.Concat(prose...) {
			a.out.paragraph("  ", paragraph)
		}
	}
	section("This lesson", l.Opening)
	for _, note := range l.Notes {
		pass := "host"
		if note.Device {
			pass = "device"
		}
		section("At "+note.Step.Text+", in the "+pass+" pass", note.Text, note.Question)
	}
	section("When it runs", l.Run.Text, l.Run.Question)
	section("What you learned", l.Ending)
}
