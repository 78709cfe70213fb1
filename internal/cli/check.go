package cli

import (
	"context"
	"errors"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"github.com/ompscope/ompscope/defect"
	"github.com/ompscope/ompscope/internal/input"
	"github.com/ompscope/ompscope/internal/toolchain"
	"github.com/ompscope/ompscope/internal/verdict"
	"github.com/ompscope/ompscope/verify"
)

type checkFlags struct {
	json, all, rules bool
	at               string
	failOn           []string
}

func (a *app) checkCommand() *cobra.Command {
	var f checkFlags
	const short = "Look for miscompiles, and give a verdict"
	cmd := inputCommand("check INPUT...", short, func(cmd *cobra.Command, args []string) error {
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
		if len(args) == 0 {
			return oneInput(cmd, args)
		}
		return nil
	}
	cmd.ValidArgsFunction = func(cmd *cobra.Command, _ []string, prefix string) ([]string, cobra.ShellCompDirective) {
		return completeInput(cmd, nil, prefix)
	}
	cmd.Long = `Check applies LLVM's verifier rules, and rules that go beyond them, to the
translation of INPUT or to an .ll file from any compiler. It takes several
inputs, or folders of them. It ends with one verdict, the worst fault first, and
exits 1 if it found an error or a warning.

A fault's impact is result (a wrong answer, a crash or a hang), build (no program
comes out), cost (time or memory is wasted) or debug (only tools are misled).`
	cmd.Example = `  ompscope check solver.f90 --like llvm-22
  ompscope check src --like llvm-22 --fail-on result,build -- -DN=100
  ompscope check solver.ll
  ompscope check sample:nested --defect stale-alloca-point --json`
	flags := cmd.Flags()
	flags.StringSliceVar(&f.failOn, "fail-on", nil, "exit 1 only for a fault of this `IMPACT` (a list, with commas)")
	flags.BoolVar(&f.json, "json", false, "print the findings as a JSON array")
	flags.BoolVar(&f.all, "all", false, "print every place that has a fault, not just the first")
	flags.BoolVar(&f.rules, "rules", false, "list the rules, and take no INPUT")
	flags.StringVar(&f.at, "at", "", "verify the module as it stands after this `STEP`")
	completeFlag(cmd, "fail-on", impactNames()...)
	return cmd
}

func impactNames() []string {
	var names []string
	for _, impact := range defect.Impacts() {
		names = append(names, string(impact))
	}
	return names
}

// failing returns the impacts that give status 1.
func (f *checkFlags) failing(cmd *cobra.Command) ([]defect.Impact, error) {
	if !cmd.Flags().Changed("fail-on") {
		return defect.Impacts(), nil
	}
	choices := strings.Join(impactNames(), ", ")
	if len(f.failOn) == 0 {
		return nil, usagef("--fail-on needs one or more of %s", choices)
	}
	var impacts []defect.Impact
	for _, name := range f.failOn {
		impact := defect.Impact(strings.ToLower(strings.TrimSpace(name)))
		if !slices.Contains(defect.Impacts(), impact) {
			return nil, usagef("--fail-on takes %s, not %q", choices, name)
		}
		impacts = append(impacts, impact)
	}
	return impacts, nil
}

func (a *app) check(cmd *cobra.Command, args []string, f checkFlags) error {
	failing, err := f.failing(cmd)
	if err != nil {
		return err
	}
	named, flangFlags := args, []string(nil)
	if dash := cmd.ArgsLenAtDash(); dash >= 0 {
		named, flangFlags = args[:max(dash, 1)], args[max(dash, 1):] // one INPUT may itself follow the "--"
	}
	inputs, err := input.Expand(named)
	if err != nil {
		return err
	}
	spec := a.spec(append([]string{inputs[0]}, flangFlags...))
	opts := verdict.Options{Defects: a.defects, At: f.at}
	var results []*verdict.Result
	switch {
	case len(inputs) == 1:
		results, err = a.checkOne(cmd, spec, opts)
	case f.at != "":
		err = usagef("--at names a step of one INPUT, but there are %d", len(inputs))
	default:
		results, err = a.checkEach(cmd, spec, inputs, opts)
	}
	if err == nil {
		err = a.printResults(results, f)
	}
	if err == nil && slices.ContainsFunc(results, func(r *verdict.Result) bool { return r.Fails(failing) }) {
		return exitFailed
	}
	return err
}

func (a *app) checkOne(cmd *cobra.Command, spec input.Spec, opts verdict.Options) ([]*verdict.Result, error) {
	in, err := a.load(cmd, spec)
	if err != nil {
		return nil, err
	}
	result, err := verdict.Check(cmd.Context(), in, opts)
	return []*verdict.Result{result}, err
}

// checkEach judges inputs in parallel, and goes on past one that cannot be read.
func (a *app) checkEach(
	cmd *cobra.Command, spec input.Spec, inputs []string, opts verdict.Options,
) ([]*verdict.Result, error) {
	bar := a.newProgress("Checking", len(inputs))
	defer bar.clear()
	results := make([]*verdict.Result, len(inputs))
	warnings, errs := make([]string, len(inputs)), make([]error, len(inputs))
	err := input.Each(cmd.Context(), spec, inputs, func(ctx context.Context, i int, in *input.Input, err error) {
		if err == nil {
			warnings[i] = in.Warnings
			results[i], err = verdict.Check(ctx, in, opts)
		}
		if err != nil {
			results[i], errs[i] = verdict.Unread(inputs[i], err), err
		}
		bar.advance(inputs[i])
	})
	if err != nil {
		return nil, err
	}
	for _, err := range errs {
		if _, usage := errors.AsType[input.UsageError](err); usage || errors.Is(err, toolchain.ErrInterrupted) {
			return nil, err
		}
	}
	a.stderr.printf("%s", strings.Join(warnings, ""))
	return results, nil
}

func (a *app) printResults(results []*verdict.Result, f checkFlags) error {
	findings := []verdict.Finding{}
	for _, r := range results {
		findings = append(findings, r.All()...)
		for _, d := range r.Diagnostics {
			a.stderr.headline(d)
		}
	}
	if f.json {
		return a.out.json(findings)
	}
	if only := results[0]; len(results) == 1 && only.Refused && len(only.Findings) == 0 {
		return nil // the error says it all
	}
	_ = a.stderr.flush() // so that messages about the input come first
	faults := verdict.Sum(findings)
	a.printFaults(faults, f.all)
	a.printVerdict(results, faults)
	return nil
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
