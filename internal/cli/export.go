package cli

import (
	"fmt"
	"os"
	"path/filepath"

	"github.com/spf13/cobra"

	"github.com/ompscope/ompscope/internal/export"
	"github.com/ompscope/ompscope/internal/verdict"
	"github.com/ompscope/ompscope/model"
	"github.com/ompscope/ompscope/source"
)

type exportFlags struct {
	output, function string
	lessons          bool
}

func (a *app) exportCommand() *cobra.Command {
	var f exportFlags
	run := func(cmd *cobra.Command, args []string) error {
		if f.lessons {
			return a.exportLessons(cmd, f.output)
		}
		return a.export(cmd, args, f)
	}
	cmd := inputCommand("export INPUT -o FILE.html", "Write the walk as one HTML page, for anyone to open", run)
	cmd.Args = func(cmd *cobra.Command, args []string) error { return f.check(cmd, args, a.out.terminal) }
	cmd.Example = `  ompscope export sample:nested -o walk.html
  ompscope export solver.f90 --function sweep --like llvm-22 -o sweep.html
  ompscope export --lessons -o course`
	flags := cmd.Flags()
	flags.StringVarP(&f.output, "output", "o", "", "write to this `FILE`, or with --lessons to this folder")
	flags.StringVar(&f.function, "function", "", "keep to the function or procedure with this `NAME`, and its regions")
	flags.BoolVar(&f.lessons, "lessons", false, "write every built-in lesson, with an index")
	return cmd
}

func (f *exportFlags) check(cmd *cobra.Command, args []string, toTerminal bool) error {
	switch {
	case f.lessons && len(args) > 0:
		return usagef("--lessons writes the built-in lessons, and takes no INPUT")
	case f.lessons && (f.output == "" || f.output == "-"):
		return usagef("--lessons writes several files; name a folder with -o")
	case f.lessons:
		for _, name := range [...]string{"function", "device", "like", "defect", "no-defect"} {
			if cmd.Flags().Changed(name) {
				return usagef("--%s does not go with --lessons, as each lesson has its own options", name)
			}
		}
		return nil
	case cmd.Flags().Changed("function") && f.function == "":
		return usagef("--function needs a NAME")
	case len(args) > 0 && f.output == "" && toTerminal:
		return usagef("name the page with -o, as in -o walk.html")
	}
	return oneInput(cmd, args)
}

// export writes one page. A run that fails has its page too, to attach to a report; an input
// that was refused before any step has none.
func (a *app) export(cmd *cobra.Command, args []string, f exportFlags) error {
	in, err := a.load(cmd, a.spec(args))
	if err != nil {
		return err
	}
	page, err := export.New(cmd.Context(), in, export.Options{Defects: a.defects, Function: f.function})
	if err != nil {
		return err
	}
	for _, finding := range verdict.Diagnostics(in, page.Run) {
		a.stderr.headline(finding)
	}
	if page.Run.Steps()[0].Kind == model.StepError {
		return exitFailed
	}
	if fortran := in.Source(page.Run.Source); fortran != nil { // it is found at either place
		a.noteRead(fortran.Name)
		a.noteRead(filepath.Join(filepath.Dir(in.Path), filepath.Base(fortran.Name)))
	}
	if page.Missing != nil {
		a.stderr.message("ompscope", source.Warning, "the page has one pass: "+page.Missing.Error())
	}
	if page.Run.Err != nil {
		a.stderr.message("ompscope", source.Warning, "the translation fails, and the page shows where")
	}
	return a.output(f.output, page.Write)
}

// exportLessons writes the course into a folder, which it makes if need be.
func (a *app) exportLessons(cmd *cobra.Command, folder string) error {
	files, err := export.Course(cmd.Context())
	if err != nil {
		return err
	}
	if err := os.MkdirAll(folder, 0o777); err != nil {
		return fmt.Errorf("cannot make the folder %s: %w", folder, withoutPath(err))
	}
	for _, file := range files {
		if err := a.output(filepath.Join(folder, file.Name), file.Write); err != nil {
			return err
		}
	}
	return nil
}
