package view

import (
	"cmp"
	"maps"
	"slices"
	"strings"

	"github.com/ompscope/ompscope/debuginfo"
	"github.com/ompscope/ompscope/engine"
	"github.com/ompscope/ompscope/mlir"
	"github.com/ompscope/ompscope/model"
)

// Variable is a variable of the source, on its way through a procedure's constructs.
type Variable struct {
	Name     string `json:"name"`
	Function string `json:"function"`
	Uses     []Use  `json:"constructs"`
}

// Use is what one construct makes of a variable.
type Use struct {
	Construct string `json:"construct"`
	Line      int    `json:"line,omitempty"`
	// Sharing is OpenMP's word for it: shared, private, reduction, tofrom.
	Sharing string `json:"sharing"`
	// How says what stands for the variable in the module.
	How string `json:"how,omitempty"`
	// Step is the construct's first stage.
	Step int `json:"step"`

	op     *mlir.Op
	entity model.Entity
}

// mention is how the code of a region names a variable.
type mention struct {
	// root is where the variable is declared.
	root          *mlir.Value
	threadprivate bool
}

// variableReader follows the variables of one function at a time.
type variableReader struct {
	run        *engine.Run
	constructs *Constructs
	launches   map[string]*Launch
	kernels    map[*mlir.Op]*model.Func
	name       Namer
	uses       map[string][]Use
	// captures are those of the construct capturing, which was the last one asked about.
	capturing *mlir.Op
	captures  []Capture
}

// Variables returns the variables that the constructs of a finished module touch,
// by function and by name. The launches are the host's.
func Variables(run *engine.Run, constructs *Constructs, launches map[string]*Launch) []Variable {
	variables := []Variable{}
	if run.Source == nil {
		return variables
	}
	r := variableReader{
		run: run, constructs: constructs, launches: launches, kernels: map[*mlir.Op]*model.Func{}, name: Numbering(),
	}
	for fn := range run.Module.Funcs() {
		if IsKernel(fn) {
			r.kernels[fn.Origin()] = fn
		}
	}
	for _, fn := range run.Source.Ops() {
		if fn.Name != "llvm.func" {
			continue
		}
		r.uses = map[string][]Use{}
		r.readRegions(fn, map[string]mention{})
		for _, name := range slices.Sorted(maps.Keys(r.uses)) {
			slices.SortStableFunc(r.uses[name], func(a, b Use) int { return cmp.Compare(a.op.Pos, b.op.Pos) })
			variables = append(variables, Variable{name, fn.Attr("sym_name").Str(), r.uses[name]})
		}
	}
	return variables
}

// baseName returns the variable that a value comes from, without a section or a
// component, and where it is declared.
func baseName(v *mlir.Value) (name string, root *mlir.Value) {
	name, root = debuginfo.Declaration(v)
	if strings.HasPrefix(name, ".") {
		return "", root // flang's own temporary
	}
	for root.Def != nil && root.Def.Name == "omp.map.info" {
		_, root = debuginfo.Declaration(root.Def.Operands[0])
	}
	return wholeVariable(name), root
}

func wholeVariable(name string) string {
	if at := strings.IndexAny(name, "(%"); at > 0 {
		return name[:at]
	}
	return name
}

// readRegions adds to used the variables that an op's regions need from outside.
func (r *variableReader) readRegions(parent *mlir.Op, used map[string]mention) {
	for _, region := range parent.Regions {
		if region == nil {
			continue
		}
		for _, block := range region.Blocks {
			for _, op := range block.Ops {
				r.readOp(op, used)
			}
		}
	}
}

func (r *variableReader) readOp(op *mlir.Op, used map[string]mention) {
	if strings.HasPrefix(op.Name, "llvm.intr.dbg.") {
		return
	}
	var clauses map[string]Use
	if strings.HasPrefix(op.Name, "omp.") {
		clauses = r.readClauses(op)
	}
	for _, v := range op.Operands {
		if name, root := baseName(v); name != "" && clauses[name].Sharing != "private" {
			used[name] = mention{root, used[name].threadprivate || op.Name == "omp.threadprivate"}
		}
	}
	for name, use := range clauses {
		r.add(name, op, use)
	}
	if len(op.Regions) == 0 {
		return
	}
	inner := map[string]mention{}
	r.readRegions(op, inner)
	for name, m := range inner {
		if _, named := clauses[name]; !named && !r.readImplicit(op, name, m) {
			used[name] = mention{m.root, m.threadprivate || used[name].threadprivate}
		}
	}
}

// readImplicit notes what a construct makes of a variable that no clause of it names.
// It reports whether the variable exists only inside.
func (r *variableReader) readImplicit(op *mlir.Op, name string, m mention) (local bool) {
	def := m.root.Def
	global := def != nil && def.Name == "llvm.mlir.addressof"
	switch op.Name {
	case "omp.parallel", "omp.task", "omp.taskloop", "omp.teams", "omp.target":
	default:
		return false
	}
	switch {
	case def != nil && def.Name == "llvm.alloca" && op.Pos < def.Pos && def.Pos < op.End:
		r.add(name, op, r.copyOf("private", m.root, "declared in the region"))
		return true
	case m.threadprivate:
		r.add(name, op, Use{Sharing: "threadprivate", How: "this thread's own, from the runtime"})
	case op.Name == "omp.target" && global:
		r.add(name, op, Use{Sharing: "declare target", How: "the device's own global"})
	case op.Name != "omp.target":
		r.add(name, op, r.shared(op, name, m.root))
	}
	return false
}

func (r *variableReader) add(name string, op *mlir.Op, use Use) {
	opening := r.constructs.Opening(op)
	// A device pass only passes over the constructs around its kernels.
	if opening == nil || r.run.Side == model.Device && TargetOf(op) == nil && len(r.constructs.Regions(op)) == 0 {
		return
	}
	use.Construct, use.Line, use.Step, use.op = Construct(op), SourceLine(op), opening.Index, op
	r.uses[name] = append(r.uses[name], use)
}

// VariableRows returns the variables pane.
func VariableRows(variables []Variable) []Row {
	if len(variables) == 0 {
		return []Row{remark(0, Faint, "No construct touches a variable that has a name in the source.")}
	}
	var rows []Row
	several := variables[0].Function != variables[len(variables)-1].Function
	for i, v := range variables {
		if several && (i == 0 || v.Function != variables[i-1].Function) {
			rows = append(rows, NewRow(0, Say(Faint, "in ").Add(Symbol, "@"+v.Function)))
		}
		name := Say(Heading, v.Name)
		for _, use := range v.Uses {
			row := NewRow(0, name, Titled(Plain, use.op), Say(Directive, use.Sharing), Prose(use.How))
			row.Entity, row.Op, row.Since = use.entity, use.op, use.Step
			rows, name = append(rows, row), nil
		}
	}
	return rows
}
