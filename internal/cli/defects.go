package cli

import (
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"github.com/ompscope/ompscope/defect"
	"github.com/ompscope/ompscope/internal/input"
)

// defectJSON is an entry of `defects --json`.
type defectJSON struct {
	Name       defect.ID        `json:"name"`
	Summary    string           `json:"summary"`
	Cause      string           `json:"cause"`
	Releases   []defect.Release `json:"releases"`
	Report     string           `json:"report,omitempty"`
	Sample     string           `json:"sample"`
	Impact     defect.Impact    `json:"impact"`
	Workaround string           `json:"workaround,omitempty"`
	// Flang says that the fault is in flang's MLIR, and Stops that LLVM gives no module.
	Flang bool `json:"flang,omitempty"`
	Stops bool `json:"stops,omitempty"`
}

func (a *app) defectsCommand() *cobra.Command {
	var asJSON bool
	cmd := &cobra.Command{
		Use:   "defects [NAME...]",
		Short: "List the known defects of LLVM and flang",
		Example: `  ompscope defects
  ompscope defects shared-depend-array`,
		ValidArgsFunction: cobra.FixedCompletions(defectCompletions(), cobra.ShellCompDirectiveNoFileComp),
		RunE: func(_ *cobra.Command, names []string) error {
			list := defect.All()
			if len(names) > 0 {
				list = nil
			} else if a.like != "" {
				lacks := func(d defect.Defect) bool { return !d.In(defect.Release(a.like)) }
				list = slices.DeleteFunc(slices.Clone(list), lacks)
			}
			for _, name := range names {
				d, err := defect.Lookup(name)
				if err != nil {
					return usagef("%v", err)
				}
				list = append(list, d)
			}
			if asJSON {
				return a.out.json(defectsJSON(list))
			}
			for i, d := range list {
				if i > 0 {
					a.out.printf("\n")
				}
				a.printDefect(d)
			}
			return nil
		},
	}
	cmd.Flags().BoolVar(&asJSON, "json", false, "print the catalogue as a JSON array")
	return cmd
}

func defectCompletions() []string {
	var names []string
	for _, d := range defect.All() {
		names = append(names, cobra.CompletionWithDesc(string(d.ID), d.Summary))
	}
	return names
}

func defectsJSON(list []defect.Defect) []defectJSON {
	entries := make([]defectJSON, len(list))
	for i, d := range list {
		entries[i] = defectJSON{
			Name: d.ID, Summary: d.Summary, Cause: d.Cause, Releases: append([]defect.Release{}, d.Releases...),
			Report: d.ReportURL(), Sample: input.SamplePrefix + d.Sample(),
			Impact: d.Impact, Workaround: d.Workaround, Flang: d.Flang, Stops: d.Stops,
		}
	}
	return entries
}

func (a *app) printDefect(d defect.Defect) {
	a.out.styled(bold, "%s\n", d.ID)
	a.out.paragraph("  ", d.Summary+". "+d.Cause)
	a.out.detail("impact", "%s", d.Impact)
	if d.Workaround != "" {
		a.out.detail("workaround", "%s", d.Workaround)
	}
	releases := make([]string, len(d.Releases))
	for i, release := range d.Releases {
		releases[i] = string(release)
	}
	if len(releases) == 0 {
		releases = []string{"none known"}
	}
	a.out.detail("releases", "%s", strings.Join(releases, ", "))
	if url := d.ReportURL(); url != "" {
		a.out.detail("report", "%s", url)
	} else {
		a.out.detail("report", "none known")
	}
	switch sample := input.SamplePrefix + d.Sample(); {
	case d.Flang:
		a.out.detail("sample", "ompscope check %s", sample)
	case d.Stops:
		a.out.detail("sample", "ompscope check %s --defect %s", sample, d.ID)
	default:
		a.out.detail("sample", "ompscope %s --defect %s", sample, d.ID)
	}
}
