package cli

import (
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"github.com/ompscope/ompscope/defect"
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
translation of INPUT or to an .ll file from any compiler. It ends with a verdict,
the worst fault first, and exits 1 if it found an error or a warning.

A fault's impact is result (a wrong answer, a crash or a hang), build (no program
comes out), cost (time or memory is wasted) or debug (only tools are misled).`
	cmd.Example = `  ompscope check solver.f90 --like llvm-22
  ompscope check solver.ll --fail-on result,build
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
	in, err := a.load(cmd, a.spec(args))
	if err != nil {
		return err
	}
	result, err := verdict.Check(cmd.Context(), in, verdict.Options{Defects: a.defects, At: f.at})
	if err != nil {
		return err
	}
	for _, d := range result.Diagnostics {
		a.stderr.headline(d)
	}
	if f.json {
		err = a.out.json(append([]verdict.Finding{}, result.All()...))
	} else if !result.Refused || len(result.Findings) > 0 {
		_ = a.stderr.flush() // so that warnings about the input come first
		faults := verdict.Sum(result.All())
		a.printFaults(faults, f.all)
		a.printVerdict(result.Name, []*verdict.Result{result}, faults)
	}
	if err == nil && result.Fails(failing) {
		return exitFailed
	}
	return err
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
