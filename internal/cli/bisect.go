package cli

import (
	"cmp"
	"context"
	"io"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"

	"github.com/spf13/cobra"

	"github.com/ompscope/ompscope/defect"
	"github.com/ompscope/ompscope/engine"
	"github.com/ompscope/ompscope/internal/bisect"
	"github.com/ompscope/ompscope/internal/compare"
	"github.com/ompscope/ompscope/internal/input"
	"github.com/ompscope/ompscope/internal/safetext"
	"github.com/ompscope/ompscope/internal/toolchain"
	"github.com/ompscope/ompscope/internal/verdict"
	"github.com/ompscope/ompscope/samples"
	"github.com/ompscope/ompscope/source"
	"github.com/ompscope/ompscope/verify"
)

const bisectHelp = `Finds the fewest of LLVM 22's defects that make a right program fail, and the
construct at which they do.

Given sources, it builds and runs them as run does. The program is wrong if it
exits with another status than 0, crashes, hangs, or fails to print a line that
it always prints with no defect.

With --test, PROGRAM must build afresh with "ompscope fc", test what it built,
and exit with 0 if all is well.

The exit status is 0 if a cause is named, and otherwise 1.`

type bisectFlags struct {
	runFlags
	test   string
	repeat int
}

func (a *app) bisectCommand() *cobra.Command {
	var f bisectFlags
	cmd := inputCommand("bisect {INPUT... | --test PROGRAM}", "Find the defect that makes a program fail",
		func(cmd *cobra.Command, args []string) error { return a.bisect(cmd, args, f) })
	cmd.Args = func(cmd *cobra.Command, args []string) error {
		switch tested := cmd.Flags().Changed("test"); {
		case tested && len(args) > 0:
			return usagef("--test builds the program, so %q has no place; --arg passes a word to it", args[0])
		case !tested && len(args) == 0:
			return usagef("bisect needs a program's sources, or --test PROGRAM")
		case f.repeat < 0 || f.limit < 0:
			return usagef("--repeat and --timeout cannot be negative")
		}
		// The suspects are LLVM 22's defects, unless others are named.
		if a.like == "" && len(a.defectNames) == 0 {
			a.like = string(defect.LLVM22)
		}
		return nil
	}
	cmd.Long = bisectHelp
	cmd.Example = `  ompscope bisect grid.f90 solver.f90 -- -O2
  ompscope bisect --test ./build-and-test.sh`
	f.register(cmd)
	cmd.Flags().StringVar(&f.test, "test", "", "let this `PROGRAM` build with fc, and judge the result")
	cmd.Flags().IntVar(&f.repeat, "repeat", 0, "take a build for right after `N` runs; by default, up to 20")
	return cmd
}

func (a *app) bisect(cmd *cobra.Command, args []string, f bisectFlags) error {
	judge := bisect.Judge{Args: f.args, Repeat: f.repeat, Limit: f.limit, FixedLimit: cmd.Flags().Changed("timeout")}
	if file, ok := a.stdin.(*os.File); ok {
		// Only a file is sure to end.
		if info, err := file.Stat(); err == nil && info.Mode().IsRegular() {
			if judge.Stdin, err = io.ReadAll(file); err != nil {
				return err
			}
		}
	}
	if len(args) == 0 {
		return a.bisectScript(cmd, f, judge)
	}
	inputs, err := a.loadProgram(cmd, args, f.runFlags)
	if err != nil {
		return err
	}
	// What is wrong with the input itself is told as run tells it.
	_, err = input.Program(inputs, func(pass *input.Input) (*engine.Run, error) {
		run := pass.Translate(cmd.Context(), engine.Options{})
		if run.Err != nil {
			return nil, cmp.Or(a.outcome(a.translate(cmd, pass, engine.Options{})), run.Err)
		}
		return run, nil
	})
	if err != nil {
		return err
	}
	subject := &bisect.Sources{Inputs: inputs, Judge: judge}
	return toolchain.InFolder(cmd.Context(), func(ctx context.Context, _ string) error {
		result, err := bisect.Search(ctx, subject, inputs[0].Defects(a.defects), a.tellTrial)
		if err != nil {
			return err
		}
		if len(result.Causes) > 0 {
			return a.printCauses(ctx, result, len(inputs) == 1)
		}
		a.printNoCause(result, "the program")
		opinion, err := subject.SecondOpinion(ctx)
		if err != nil {
			return err
		}
		a.printOpinion(opinion, result)
		a.printNextSteps("`ompscope run --sanitize thread`, and then `address`, find")
		return exitFailed
	})
}

func (a *app) bisectScript(cmd *cobra.Command, f bisectFlags, judge bisect.Judge) error {
	path, err := toolchain.FindOwn(f.test)
	if err != nil {
		return usagef("--test: %v", err)
	}
	if !judge.FixedLimit {
		judge.Limit = 0 // a build takes what it takes
	}
	return toolchain.InFolder(cmd.Context(), func(ctx context.Context, dir string) error {
		subject := &bisect.Script{Path: path, Offload: f.offload, Folder: dir, Judge: judge}
		result, err := bisect.Search(ctx, subject, a.defects, a.tellTrial)
		if err != nil {
			return err
		}
		if len(result.Causes) > 0 {
			return a.printCauses(ctx, result, false)
		}
		a.printNoCause(result, "the test")
		a.printNextSteps("`ompscope run --sanitize thread`, or `--sanitize` in " + flagsVariable + ", finds")
		return exitFailed
	})
}

// tellTrial prints a line for each trial, and its result when that is known.
func (a *app) tellTrial(trial string) func(bisect.Failure) {
	line := "trying " + safetext.Line(trial) + ": "
	early := a.stderr.terminal && !a.verbose
	if early {
		a.stderr.styled(faint, "%s", line)
	}
	_ = a.stderr.flush() // a lost line does not stop the search
	return func(failure bisect.Failure) {
		a.stderr.styled(faint, "%s%s\n", textIf(!early, line), safetext.Line(cmp.Or(failure.How, "right")))
		_ = a.stderr.flush()
	}
}

// printCauses prints each cause as a finding. Unless alone is set, an input cannot
// be opened without the rest of its build.
func (a *app) printCauses(ctx context.Context, result *bisect.Result, alone bool) error {
	const mostPlaces = 5
	var mended []string
	for _, cause := range result.Causes {
		a.out.styled(bold, "With no defect the program is right. With only %s, it %s.\n",
			strings.Join(names(cause.Defects), " and "), safetext.Line(cause.Failure.How))
		a.printOutput(cause.Failure)
		if !cause.Narrowed {
			a.out.printf("No fewer of its places make it fail; the likeliest are these.\n")
		}
		for _, place := range cause.Places[:min(len(cause.Places), mostPlaces)] {
			a.out.printf("\n")
			if err := a.printPlace(ctx, cause, place, alone); err != nil {
				return err
			}
		}
		if more := len(cause.Places) - mostPlaces; more > 0 {
			a.out.printf("\nAnd %s.\n", counted(more, "more place"))
		}
		a.out.printf("\n")
		mended = append(mended, names(cause.Defects)...)
	}
	a.out.printf("With %s mended, it is right%s.\n", strings.Join(mended, " and "), a.judgedAs())
	return nil
}

func names(defects []defect.ID) (list []string) {
	for _, id := range defects {
		list = append(list, string(id))
	}
	return list
}

func (a *app) printOutput(failure bisect.Failure) {
	if text := bisect.LastLines(failure.Output); text != "" {
		a.out.styled(faint, "%s\n", text)
	}
}

// printPlace prints where a defect of a cause does its harm.
func (a *app) printPlace(ctx context.Context, cause bisect.Cause, place bisect.Encounter, alone bool) error {
	run, e := cause.Explain(ctx, place)
	record := e.Defect.Info()
	f := verdict.Findings(place.Input, run, []verify.Finding{{
		Rule: verify.KnownDefect, Severity: source.Error, Message: record.Phrase(), Op: e.Op,
		Defect: e.Defect, Impact: cmp.Or(e.Impact, record.Impact), Workaround: record.Workaround,
	}})[0]
	f.Place = nearby(f.Place)
	a.out.finding(f)
	if op := compare.ConstructOf(e.Op); op != nil {
		a.out.detail("construct", "%s", op.Name)
	}
	a.out.detail("report", "%s", cmp.Or(record.ReportURL(), "none is known; `ompscope reduce` drafts one"))
	words, err := explorerWords(place.Input, alone)
	if err != nil {
		return err
	}
	command := []string{"ompscope", words[0], "--defect", strings.Join(names(cause.Defects), ",")}
	command = append(command, "--at", strconv.Itoa(min(e.Step, len(run.Steps())-1)))
	a.out.detail("explore", "%s", toolchain.CommandLine(append(command, words[1:]...)...))
	return nil
}

// explorerWords returns the INPUT and the options that open one pass of a program.
// A pass that cannot be compiled alone is saved in a folder that outlives the command.
func explorerWords(in *input.Input, alone bool) ([]string, error) {
	spec := in.Spec
	if in.Origin() != "" || in.Path == "" && in.Sample == nil || !alone && toolchain.IsFortran(spec.Arg) {
		dir, err := os.MkdirTemp("", "ompscope-bisect-")
		if err != nil {
			return nil, err
		}
		path := filepath.Join(dir, strings.TrimSuffix(filepath.Base(in.File.Name), ".mlir")+".mlir")
		return []string{path}, os.WriteFile(path, []byte(in.File.Text), 0o600)
	}
	words := []string{spec.Arg}
	if in.Host != nil {
		words = append(words, "--device", string(spec.Device))
	} else if in.Sample != nil && in.Sample.Passes[0] != samples.HostPass {
		words = append(words, "--device", samples.HostPass)
	}
	if spec.Without != 0 {
		words = append(words, "--exact-flags")
	}
	if len(spec.Flags) > 0 {
		words = slices.Concat(words, []string{"--"}, spec.Flags)
	}
	return words, nil
}

// printNoCause says how a subject behaves when no defect is to blame.
func (a *app) printNoCause(r *bisect.Result, subject string) {
	under := strings.TrimSpace(a.judgedAs())
	switch {
	case r.Default.Wrong() && r.Suspect.Wrong():
		a.out.styled(bold, "Wrong both ways: with no defect %s %s, and %s it %s.\n",
			subject, safetext.Line(r.Default.How), under, safetext.Line(r.Suspect.How))
		a.printOutput(r.Default)
		a.out.printf("No known defect of the translation is to blame. " +
			"The fault is likely flang's, or the program's own.\n")
	case r.Default.Wrong():
		a.out.styled(bold, "With no defect %s %s, but %s it is right.\n", subject, safetext.Line(r.Default.How), under)
		a.printOutput(r.Default)
		a.out.printf("Either it has a race, or the fault is ompscope's own.\n")
	default:
		a.out.styled(bold, "No difference: %s passes with no defect, and %s too.\n", subject, under)
		a.out.printf(
			"For a rare race, raise --repeat. If its answer is wrong both ways, the fault is likely flang's, " +
				"or the program's own.\n")
	}
	_ = a.out.flush() // gfortran takes a while; a failure shows at the last flush
}

// printOpinion says what gfortran made of the program, if it was asked.
func (a *app) printOpinion(opinion *bisect.Opinion, r *bisect.Result) {
	switch {
	case opinion == nil:
	case opinion.Unbuilt:
		a.out.printf("gfortran does not build it, and so has no opinion.\n")
		a.printOutput(opinion.Failure)
	case opinion.Wrong():
		a.out.printf("Built with gfortran it %s%s.\n",
			opinion.How, textIf(r.Default.Wrong(), ", which points to the program"))
	case r.Default.Wrong():
		a.out.printf("Built with gfortran it is right%s.\n", textIf(r.Suspect.Wrong(), ", which points to flang"))
	case opinion.Agrees:
		a.out.printf("Built with gfortran it passes too.\n")
	default:
		a.out.printf("Built with gfortran it prints something else.\n")
	}
}

func (a *app) printNextSteps(sanitize string) {
	a.out.printf("%s races and bad uses of memory.\n", sanitize)
	a.out.printf("`ompscope check` finds the faults of flang's that it knows.\n")
}
