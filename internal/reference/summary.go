package reference

import (
	"fmt"
	"strings"

	"github.com/ompscope/ompscope/defect"
	"github.com/ompscope/ompscope/internal/input"
	"github.com/ompscope/ompscope/model"
)

// Group is the differences that have one explanation.
type Group struct {
	// Defect is "" for the differences that known defects do not fully explain.
	Defect defect.ID
	// Differences are indices in the report's.
	Differences []int
}

// Groups sorts a report's differences by their defects: first those that none
// explains in full, and then the worst. A difference may be in several groups.
func (r *Report) Groups() (groups []Group) {
	members := map[defect.ID][]int{}
	for i, cause := range r.Causes {
		for _, id := range cause.Defects {
			members[id] = append(members[id], i)
		}
		if !cause.Whole {
			members[""] = append(members[""], i)
		}
	}
	if len(members[""]) > 0 {
		groups = append(groups, Group{"", members[""]})
	}
	for _, impact := range defect.Impacts() {
		for _, d := range defect.All() {
			if d.Impact == impact && len(members[d.ID]) > 0 {
				groups = append(groups, Group{d.ID, members[d.ID]})
			}
		}
	}
	return groups
}

// KeepFunction drops the differences that are neither in a function nor in what was
// made for it. The name is a symbol's, or a Fortran procedure's.
func (r *Report) KeepFunction(name string) error {
	name = strings.TrimPrefix(name, "@")
	known := false
	for _, m := range []*model.Module{r.Run.Module, r.Result.Diff.Old.Module()} {
		for f := range m.Funcs() {
			known = known || BelongsTo(f.Name(), name) || sourceNameIs(f, name)
		}
	}
	if !known {
		return input.UsageError(fmt.Sprintf("neither module has a function %q", name))
	}
	differences, causes := r.Result.Differences, r.Causes
	r.Result.Differences, r.Causes = nil, nil
	for i, d := range differences {
		own := strings.Trim(d.Func, `@"`)
		made := own
		if op := d.Construct(); op != nil && op.Enclosing("llvm.func") != nil {
			made = op.Enclosing("llvm.func").Attr("sym_name").Str()
		}
		if BelongsTo(own, name) || BelongsTo(made, name) || sourceNameIs(r.Run.Module.Func(made), name) {
			r.Result.Differences, r.Causes = append(r.Result.Differences, d), append(r.Causes, causes[i])
		}
	}
	return nil
}

// BelongsTo reports whether a symbol has a name, is flang's for a procedure of that
// name, or was outlined from either.
func BelongsTo(symbol, name string) bool {
	parent, _, _ := strings.Cut(symbol, "..omp_")
	procedure := strings.ToLower(name)
	return symbol == name || parent == name || parent == procedure+"_" ||
		strings.HasPrefix(parent, "_Q") && strings.HasSuffix(parent, "P"+procedure)
}

// sourceNameIs reports whether a function, which may be nil, has a name in its debug info.
func sourceNameIs(f *model.Func, name string) bool {
	return f != nil && name != "" && strings.EqualFold(f.Subprogram().Text("name"), name)
}
