package view

import (
	"fmt"
	"strings"

	"github.com/ompscope/ompscope/mlir"
	"github.com/ompscope/ompscope/model"
)

// This file words what one clause, or the lack of one, does to a variable.

// plainClauses are those that need no more than a fixed phrase, by their operands.
var plainClauses = [...]struct{ group, sharing, how string }{
	{"linear_vars", "linear", "worked out from the iteration; the last value is stored back"},
	{"copyprivate_vars", "copyprivate", "copied from the thread that ran the region to all the others"},
	{"task_reduction_vars", "task_reduction", "the runtime keeps a copy for each thread, and combines them at the end"},
	{"in_reduction_vars", "in_reduction", "this thread's copy, from the runtime"},
	{"is_device_ptr_vars", "is_device_ptr", "a device's address already, so it is not mapped"},
	{"has_device_addr_vars", "has_device_addr", "on the device already, so it is not copied"},
	{"use_device_addr_vars", "use_device_addr", "the region sees its address on the device"},
	{"use_device_ptr_vars", "use_device_ptr", "the region sees the device's pointer"},
}

// readClauses returns what an op's clauses do, by variable. Of two clauses on one
// variable, the one that the region's code sees counts.
func (r *variableReader) readClauses(op *mlir.Op) map[string]Use {
	uses := map[string]Use{}
	put := func(v *mlir.Value, use Use) {
		if name, _ := baseName(v); name != "" {
			uses[name] = use
		}
	}
	for name, infos := range mapsByVariable(op) {
		uses[name] = r.mapped(op, name, infos)
	}
	for _, clause := range plainClauses {
		for _, v := range op.Group(clause.group) {
			put(v, Use{Sharing: clause.sharing, How: clause.how})
		}
	}
	for i, v := range op.Group("private_vars") {
		privatizer := r.run.Source.Symbol(op.Attr("private_syms").At(i).Str())
		if privatizer != nil && privatizer.Attr("data_sharing_type").Str() == "firstprivate" {
			put(v, r.copyOf("firstprivate", op.GroupArgs("private_vars")[i], "which starts with the original's value"))
		} else {
			put(v, r.copyOf("private", op.GroupArgs("private_vars")[i], ""))
		}
	}
	for i, v := range op.Group("reduction_vars") {
		by := "combined at the end by @" + op.Attr("reduction_syms").At(i).Str()
		put(v, r.copyOf("reduction", op.GroupArgs("reduction_vars")[i], by))
	}
	return uses
}

// copyOf words a variable's own copy, which v is in the region.
func (r *variableReader) copyOf(sharing string, v *mlir.Value, more string) Use {
	use := Use{Sharing: sharing, How: "a copy of its own"}
	in, _ := r.run.ValueOf(v).(*model.Instr)
	if in != nil && in.Op() == model.OpAddrSpaceCast && in.Func() != nil {
		in, _ = in.Operand(0).(*model.Instr)
	}
	switch {
	case in == nil || in.Func() == nil:
	case in.Op() == model.OpAlloca:
		use.How, use.entity = "the alloca "+r.name(in), in
	case v.Def == nil && strings.HasPrefix(v.Block.Region.Op.Name, "omp.task"):
		use.How, use.entity = "a copy on the heap", in
	default:
		use.entity = in
	}
	if more != "" {
		use.How += ", " + more
	}
	return use
}

// shared words how a region that became a function reaches a variable outside it.
func (r *variableReader) shared(op *mlir.Op, name string, root *mlir.Value) Use {
	use := Use{Sharing: "shared"}
	for _, capture := range r.capturesOf(op) {
		if wholeVariable(capture.Name) != name {
			continue
		}
		holder := "the region's captures"
		if capture.Struct != nil {
			holder = r.name(capture.Struct)
		} else if strings.HasPrefix(op.Name, "omp.task") {
			holder = "the task's captures"
		}
		use.How = fmt.Sprintf("field %d of %s", capture.Field, holder)
		if !capture.ByReference {
			use.How += ", by value"
		}
		if capture.Inner != nil {
			use.entity = capture.Inner
		}
		return use
	}
	if global, ok := r.run.ValueOf(root).(*model.Global); ok {
		use.How, use.entity = "the global itself", global
	} else if root.Def != nil && root.Def.Name == "llvm.mlir.addressof" {
		use.How = "the global itself"
	}
	return use
}

func (r *variableReader) capturesOf(op *mlir.Op) []Capture {
	if r.capturing != op {
		r.capturing, r.captures = op, nil
		for _, region := range r.constructs.Regions(op) {
			if region.Outlined.Live() && region.Outlined.Entry() != nil {
				r.captures = append(r.captures, r.constructs.Captures(region.Outlined)...)
			}
		}
	}
	return r.captures
}

// mapsByVariable returns an op's omp.map.info ops.
func mapsByVariable(op *mlir.Op) map[string][]*mlir.Op {
	infos := map[string][]*mlir.Op{}
	for _, v := range op.Group("map_vars") {
		if name, _ := baseName(v); name != "" && v.Def != nil {
			infos[name] = append(infos[name], v.Def)
		}
	}
	return infos
}

// mapDirection returns how a variable is mapped. One with a descriptor goes by its data.
func mapDirection(infos []*mlir.Op) string {
	info := infos[0]
	for _, candidate := range infos {
		for _, member := range candidate.Group("members") {
			if member.Def != nil && member.Def.Operand("var_ptr_ptr") != nil {
				info = member.Def
			}
		}
	}
	switch flags := info.Attr("map_type"); {
	case info.Attr("map_capture_type").Str() == "ByCopy":
		return "firstprivate"
	case flags.HasWord("to") && flags.HasWord("from"):
		return "tofrom"
	case flags.HasWord("to"):
		return "to"
	case flags.HasWord("from"):
		return "from"
	case flags.HasWord("delete"):
		return "delete"
	}
	return "storage"
}

func (r *variableReader) mapped(op *mlir.Op, name string, infos []*mlir.Op) Use {
	use, kernel := Use{Sharing: mapDirection(infos)}, r.kernels[op]
	switch {
	case op.Name == "omp.target_data":
		use.How = "on the device for the whole region"
	case op.Name != "omp.target":
		use.How = "an entry of the directive's map arrays"
	case kernel != nil && r.launches[kernel.Name()] == nil && r.run.Side == model.Host:
		use.How, use.entity = "an argument of the host's version; there is no device", kernel
	case kernel == nil || r.launches[kernel.Name()] == nil:
		use.How = "an argument of the kernel"
	default:
		use.How, use.entity = r.launched(kernel, name), kernel
	}
	return use
}

// launched words a variable's entries in the map table of a kernel's launch.
func (r *variableReader) launched(kernel *model.Func, name string) string {
	var size, argument string
	entries := 0
	for _, row := range r.launches[kernel.Name()].Maps {
		if wholeVariable(row.Variable) != name {
			continue
		}
		entries++
		size = row.Size
		if row.Passed == "by copy" {
			size += " by copy"
		}
		if param := KernelParam(r.run.Side, kernel, row); param != nil && argument == "" {
			argument = ", kernel argument " + r.name(param)
		}
	}
	if entries != 1 {
		size = fmt.Sprintf("%d map entries", entries)
	}
	return size + argument
}
