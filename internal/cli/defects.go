package cli

import (
	"strings"

	"github.com/spf13/cobra"

	"github.com/ompscope/ompscope/defect"
	"github.com/ompscope/ompscope/internal/input"
)

// defectJSON is an entry of `defects --json`.
type defectJSON struct {
	Name     defect.ID        `json:"name"`
	Summary  string           `json:"summary"`
	Cause    string           `json:"cause"`
	Releases []defect.Release `json:"releases"`
	Report   string           `json:"report,omitempty"`
	Sample   string           `json:"sample"`
}

func (a *app) defectsCommand() *cobra.Command {
	var asJSON bool
	cmd := &cobra.Command{
		Use:   "defects [NAME...]",
		Short: "List the known LLVM defects that can be replayed",
		Example: `  ompscope defects
  ompscope defects shared-depend-array`,
		ValidArgsFunction: cobra.FixedCompletions(defectCompletions(), cobra.ShellCompDirectiveNoFileComp),
		RunE: func(_ *cobra.Command, names []string) error {
			list := defect.All()
			if len(names) > 0 {
				list = nil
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
		entries[i] = defectJSON{d.ID, d.Summary, d.Cause, append([]defect.Release{}, d.Releases...), d.ReportURL(), input.SamplePrefix + d.Sample()}
	}
	return entries
}

func (a *app) printDefect(d defect.Defect) {
	a.out.styled(bold, "%s\n", d.ID)
	a.out.paragraph("  ", d.Summary+". "+d.Cause)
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
	a.out.detail("sample", "ompscope %s%s --defect %s", input.SamplePrefix, d.Sample(), d.ID)
}
