package cli

import (
	"fmt"
	"path/filepath"
	"slices"
	"strings"

	"github.com/charmbracelet/x/ansi"

	"github.com/ompscope/ompscope/defect"
	"github.com/ompscope/ompscope/internal/safetext"
	"github.com/ompscope/ompscope/internal/toolchain"
	"github.com/ompscope/ompscope/internal/verdict"
	"github.com/ompscope/ompscope/source"
	"github.com/ompscope/ompscope/verify"
)

// printFaults prints the findings, the worst first. Unless all is set, one
// stands for the others of its fault.
func (a *app) printFaults(faults []verdict.Fault, all bool) {
	for i := range faults {
		fault := &faults[i]
		onStderr := func(f verdict.Finding) bool { return f.Rule == verdict.InputRule }
		shown := slices.DeleteFunc(slices.Clone(fault.Findings), onStderr)
		if len(shown) == 0 {
			continue
		}
		lead := shown[0]
		var others []source.Position
		// Each error of the verifier's stands for itself, as does a grave warning that no defect explains.
		apart := lead.Severity == source.Error || lead.Fails() && lead.Impact.Grave() && lead.Defect == ""
		if !all && !apart {
			shown, others = shown[:1], fault.Places()[1:]
		}
		for _, f := range shown {
			a.out.finding(f)
			if all || f.Severity != source.Note {
				a.out.origin(f)
			}
			if len(others) > 0 {
				more := textIf(len(others) > mostPlaces, "; --all lists them")
				a.out.detail("also", "%s%s", placeList(lead.Place.File, others), more)
			}
			a.out.printf("\n")
		}
	}
}

const mostPlaces = 5

// placeList names the first few places, those in a file only by their lines.
func placeList(file string, places []source.Position) string {
	var names []string
	for _, at := range places[:min(mostPlaces, len(places))] {
		if at.File == file && at.Line > 0 {
			names = append(names, fmt.Sprintf("line %d", at.Line))
		} else {
			names = append(names, cited(at))
		}
	}
	list := strings.Join(names, ", ")
	if len(places) > mostPlaces {
		list += fmt.Sprintf(" and %d more", len(places)-mostPlaces)
	}
	return list
}

// printVerdict ends check: a line for each fault that the output has, and then
// what was assumed and what was not seen.
func (a *app) printVerdict(results []*verdict.Result, faults []verdict.Fault) {
	subject := results[0].Name
	if len(results) > 1 {
		subject = counted(len(results), "file")
	}
	translated := slices.ContainsFunc(results, func(r *verdict.Result) bool { return !r.Text })
	if translated {
		subject += a.judgedAs()
	}
	a.out.styled(bold, "%s: %s\n", safetext.Line(subject), verdict.Tally(faults))
	var had, avoided []verdict.Fault
	for _, fault := range faults {
		switch {
		case fault.Weight == verdict.Suffered, fault.Weight == verdict.Risk:
			had = append(had, fault)
		case fault.Weight == verdict.Avoided && fault.Lead().Impact.Grave() && fault.Lead().Condition == "":
			avoided = append(avoided, fault)
		}
	}
	a.printRows(had)
	if len(avoided) > 0 {
		a.out.printf("Mended in this output, but not in LLVM 22's:\n")
		a.printRows(avoided)
	}
	grave := func(f verdict.Fault) bool { return f.Weight == verdict.Suffered && f.Lead().Impact.Grave() }
	if len(avoided) == 0 && !slices.ContainsFunc(had, grave) {
		a.printCoverage(results, translated)
	}
	a.printAssumed(results)
}

// printAssumed says which builds were judged, and which were not.
func (a *app) printAssumed(results []*verdict.Result) {
	var assumed, without toolchain.Assumptions
	var refused []source.Position
	deviceUnseen, deviceSeen := false, false
	for _, r := range results {
		assumed, without = assumed|r.Assumed, without|r.Without
		deviceUnseen, deviceSeen = deviceUnseen || r.DeviceUnseen, deviceSeen || r.DeviceSeen
		if r.Refused {
			refused = append(refused, source.Position{File: r.Name})
		}
	}
	if phrases := assumed.Phrases(); len(phrases) > 0 {
		a.out.printf("Assumed: %s. Pass your own flags after --.\n", strings.Join(phrases, ", "))
	}
	if phrases := without.Phrases(); len(phrases) > 0 {
		a.out.printf("Also judged without%s %s.\n", textIf(len(phrases) > 1, " each of"), strings.Join(phrases, ", "))
	}
	if deviceUnseen {
		a.out.printf("Code for a device was not judged; --device amdgcn, nvptx or x86_64 picks it.\n")
	} else if deviceSeen {
		a.out.printf("Faults of the kernels count as risks; --device amdgcn, nvptx or x86_64 judges them in full.\n")
	}
	if len(refused) > 0 {
		a.out.paragraph("", "Not judged to the end: "+safetext.Line(placeList("", refused))+".")
	}
}

// judgedAs says whose translation was judged, if not the engine's own.
func (a *app) judgedAs() string {
	var text string
	if a.like != "" {
		text = " under " + defect.Release(a.like).Profile().Title
	}
	if len(a.defectNames) > 0 {
		text += " with " + strings.Join(a.defectNames, ", ")
	}
	if len(a.mendedNames) > 0 {
		text += " without " + strings.Join(a.mendedNames, ", ")
	}
	return text
}

// impactStyles holds the style of each impact's name in the verdict.
var impactStyles = map[defect.Impact]style{
	defect.Result: red, defect.Build: red, defect.Cost: yellow, defect.Debug: cyan,
}

// printRows prints a table of faults: the impact, the place and the summary, and
// under that the workaround.
func (a *app) printRows(faults []verdict.Fault) {
	places := rowPlaces(faults)
	width := 0
	for _, place := range places {
		width = max(width, ansi.StringWidth(place))
	}
	for i := range faults {
		lead := faults[i].Lead()
		label, colour := string(lead.Impact), impactStyles[lead.Impact]
		if faults[i].Weight == verdict.Risk {
			label, colour = "risk", yellow
		}
		a.out.styled(colour, "  %-6s", label)
		a.out.printf("  %s%*s  ", places[i], width-ansi.StringWidth(places[i]), "")
		margin := width + len("  result    ")
		a.out.hanging(plain, margin, faults[i].Summary())
		if only := limits(lead); len(only) > 0 {
			a.out.printf("%*s", margin, "")
			a.out.hanging(yellow, margin, "("+strings.Join(only, ", and ")+")")
		}
		if lead.Workaround != "" && lead.Impact != defect.Debug {
			a.out.printf("%*s", margin, "")
			a.out.hanging(green, margin, lead.Workaround+".")
		}
	}
}

// rowPlaces returns the first line of each fault, and how many more it has. A
// file goes by its base name, unless two have the same.
func rowPlaces(faults []verdict.Fault) []string {
	owners, shared := map[string]string{}, map[string]bool{}
	for i := range faults {
		file := faults[i].Lead().Place.File
		base := filepath.Base(file)
		shared[base] = shared[base] || owners[base] != "" && owners[base] != file
		owners[base] = file
	}
	places := make([]string, len(faults))
	for i := range faults {
		lines := faults[i].Places()
		if base := filepath.Base(lines[0].File); !shared[base] {
			lines[0].File = base
		}
		places[i] = safetext.Line(cited(lines[0])) + textIf(len(lines) > 1, fmt.Sprintf(" +%d", len(lines)-1))
	}
	return places
}

// hanging ends a line that has reached a column with a text, which it wraps to that column.
func (p *printer) hanging(s style, column int, text string) {
	const right, least = 100, 40
	wrapped := ansi.Wordwrap(safetext.Line(text), max(right-column, least), "")
	p.styled(s, "%s", strings.ReplaceAll(wrapped, "\n", "\n"+strings.Repeat(" ", column)))
	p.printf("\n")
}

// printCoverage says how much it is worth that nothing grave was found.
func (a *app) printCoverage(results []*verdict.Result, translated bool) {
	functions, constructs := 0, 0
	for _, r := range results {
		functions, constructs = functions+r.Functions, constructs+r.Constructs
	}
	seen, by := counted(functions, "function"), counted(len(verify.Rules()), "rule")
	if translated {
		seen += " and " + counted(constructs, "OpenMP construct")
		by += " and " + counted(len(defect.All()), "known defect")
	}
	a.out.printf("Looked at %s, with %s.\n", seen, by)
	a.out.printf("Not seen: faults of LLVM's optimizer and runtime, and the program's own races and bad accesses.\n")
	a.out.printf("For those, try ompscope run --sanitize thread, or address.\n")
}
