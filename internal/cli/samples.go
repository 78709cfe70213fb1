package cli

import (
	"strconv"
	"strings"

	"github.com/spf13/cobra"

	"github.com/ompscope/ompscope/internal/input"
	"github.com/ompscope/ompscope/samples"
)

func (a *app) samplesCommand() *cobra.Command {
	var fortran, mlir bool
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
			case len(args) == 0 && (fortran || mlir):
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
			case fortran:
				a.out.printf("%s", source)
			default:
				a.describeSample(in.Sample, source)
			}
			return nil
		},
	}
	cmd.Flags().BoolVar(&fortran, "fortran", false, "print only the sample's Fortran source")
	cmd.Flags().BoolVar(&mlir, "mlir", false, "print only the sample's MLIR")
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

func (a *app) describeSample(s *samples.Sample, source string) {
	a.out.styled(bold, "%s: %s\n", s.Name, s.Summary)
	a.out.printf("Passes: %s\n\n%s", strings.Join(s.Passes, ", "), source)
	for _, note := range s.Notes {
		pass := "host"
		if note.Device {
			pass = "device"
		}
		a.out.styled(cyan, "\nAt %s, in the %s pass:\n", note.Step, pass)
		a.out.paragraph("  ", note.Text)
	}
}
