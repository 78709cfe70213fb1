package omprt

import (
	"slices"
	"strings"

	"github.com/llir/llvm/ir/types"

	"github.com/ompscope/ompscope/model"
)

// Body returns the function that the call hands a region's code over in, or nil.
func (c Call) Body() *model.Func {
	for _, name := range [...]string{"microtask", "task_entry", "region", "body"} {
		if fn, ok := c.Arg(name).(*model.Func); ok {
			return fn
		}
	}
	return nil
}

// callbacks holds what the runtime passes to the function in each parameter,
// where that is the same for every call.
var callbacks = map[string][]model.Type{
	"task_entry":            {types.I32, model.Ptr},
	"task_dup":              {model.Ptr, model.Ptr, types.I32},
	"reduce_func":           {model.Ptr, model.Ptr},
	"copy_func":             {model.Ptr, model.Ptr},
	"wrapper":               {types.I16, types.I32},
	"shuffle_func":          {model.Ptr, types.I16, types.I16, types.I16},
	"warp_copy_func":        {model.Ptr, types.I32},
	"list_to_buffer_copy":   {model.Ptr, types.I32, model.Ptr},
	"list_to_buffer_reduce": {model.Ptr, types.I32, model.Ptr},
	"buffer_to_list_copy":   {model.Ptr, types.I32, model.Ptr},
	"buffer_to_list_reduce": {model.Ptr, types.I32, model.Ptr},
}

// Passes returns the types of the arguments that the runtime will give to the
// function in a parameter, if it is one that the runtime calls.
func (c Call) Passes(param string) (args []model.Type, ok bool) {
	team := []model.Type{model.Ptr, model.Ptr} // the thread's global and local number
	switch {
	case param == "microtask" && c.Variadic:
		for i := len(c.Params); i < c.Instr.NumArgs() && c.Instr.Operand(i) != nil; i++ {
			team = append(team, c.Instr.Operand(i).Type())
		}
		return team, true
	case param == "microtask":
		return append(team, model.Ptr), true
	case param == "region":
		n, fixed := model.IntValue(c.Arg("nargs"))
		return append(team, slices.Repeat(team[:1], int(min(max(n, 0), MaxEntries)))...), fixed
	case param == "body" && c.Arg("num_iters") != nil:
		return []model.Type{c.Arg("num_iters").Type(), model.Ptr}, true
	}
	args, ok = callbacks[param]
	return args, ok
}

// Reshaped reports whether the call is in the shorter form that its function had
// in an earlier release. Then only the leading parameters mean what the table says.
func (c Call) Reshaped() bool {
	name, missing := string(c.Name), len(c.Params)-c.Instr.NumArgs()
	return strings.Contains(name, "_static_loop_") && missing == 1 || strings.HasSuffix(name, "_nowait_mapper") &&
		missing == 4
}
