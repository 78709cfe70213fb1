package cli

import (
	"slices"

	"github.com/spf13/cobra"

	"github.com/ompscope/ompscope/defect"
	"github.com/ompscope/ompscope/engine"
	"github.com/ompscope/ompscope/internal/safetext"
	"github.com/ompscope/ompscope/source"
	"github.com/ompscope/ompscope/verify"
)

// inputRule stands in JSON for a diagnostic about the input itself.
const inputRule verify.Rule = "input"

type checkFlags struct {
	json, all, rules bool
	at               string
}

func (a *app) checkCommand() *cobra.Command {
	var f checkFlags
	cmd := inputCommand("check INPUT", "Verify the module, and look for miscompiles", func(cmd *cobra.Command, args []string) error {
		if f.rules {
			a.listRules()
			return nil
		}
		return a.check(cmd, args, f)
	})
	cmd.Args = func(cmd *cobra.Command, args []string) error {
		if f.rules {
			return cobra.NoArgs(cmd, args)
		}
		return oneInput(cmd, args)
	}
	cmd.Long = `Check applies LLVM's verifier rules, and rules that go beyond them, to the
translation of INPUT or to an .ll file from any compiler. It exits 1 if it finds
an error or a warning. A note is not the translation's fault, and does not count.`
	cmd.Example = `  ompscope check solver.ll
  ompscope check solver.f90 --like llvm-22
  ompscope check sample:nested --defect stale-alloca-point --json`
	flags := cmd.Flags()
	flags.BoolVar(&f.json, "json", false, "print the findings as a JSON array")
	flags.BoolVar(&f.all, "all", false, "print every place that meets a known defect, not just the first")
	flags.BoolVar(&f.rules, "rules", false, "list the rules, and take no INPUT")
	flags.StringVar(&f.at, "at", "", "verify the module as it stands after this `STEP`")
	return cmd
}

func (a *app) check(cmd *cobra.Command, args []string, f checkFlags) error {
	in, err := a.load(cmd, a.spec(args))
	if err != nil {
		return err
	}
	run := a.translate(cmd, in, engine.Options{Record: true, Lint: true})
	findings := run.Findings
	if f.at != "" && run.Complete() {
		step, err := resolveStep(run, "at", f.at)
		if err != nil {
			return err
		}
		if step.Index < run.Journal.At() {
			run.Journal.Seek(step.Index)
			findings = run.FindingsNow(nil, nil)
		}
	}
	reports := reportsOf(run, findings)
	switch {
	case f.json:
		if err := a.out.json(append(inputReports(run), reports...)); err != nil {
			return err
		}
	case run.Complete():
		_ = a.stderr.flush() // so that warnings about the input come first
		a.printReports(run.File, reports, f.all)
		a.out.printf("%s: %s\n", safetext.Line(run.File.Name), tally(append(inputReports(run), reports...)))
	}
	if !run.Complete() || len(run.Faults) > 0 || slices.ContainsFunc(findings, func(f verify.Finding) bool { return f.Fails() }) {
		return exitFailed
	}
	return nil
}

// inputReports returns the errors that an input was refused for, and its
// warnings. Those that do not make the program wrong count as notes.
func inputReports(run *engine.Run) []report {
	reports := []report{}
	for _, d := range run.Diagnostics {
		r := report{Rule: inputRule, Severity: d.Severity, Message: d.Message, Input: positionAt(d.File, d.Pos)}
		if d.Severity == source.Warning && !slices.Contains(run.Faults, d) {
			r.Severity = source.Note
		}
		reports = append(reports, r)
	}
	return reports
}

// printReports prints the findings. Unless all is set, one note
// stands for all the places that meet a defect.
func (a *app) printReports(file *source.File, reports []report, all bool) {
	places := map[defect.ID]int{}
	for _, r := range reports {
		if r.Rule == verify.KnownDefect {
			places[r.Defect]++
		}
	}
	for _, r := range reports {
		n := 1
		if r.Rule == verify.KnownDefect && !all {
			if n, places[r.Defect] = places[r.Defect], 0; n == 0 {
				continue
			}
		}
		if a.out.finding(file, r); n > 1 {
			a.out.detail("also", "in %d more; --all lists them", n-1)
		}
		a.out.printf("\n")
	}
}

func (a *app) listRules() {
	rules := verify.Rules()
	for i, rule := range rules {
		if i == 0 {
			a.out.printf("The rules of LLVM's verifier:\n\n")
		} else if rule.Lint != rules[i-1].Lint {
			a.out.printf("\nThe rules that go beyond it:\n\n")
		}
		a.out.styled(bold, "%s\n", rule.Rule)
		a.out.paragraph("    ", rule.Reason)
	}
}
