package view

import (
	"fmt"

	"github.com/ompscope/ompscope/model"
	"github.com/ompscope/ompscope/omprt"
)

// MapRow is a row of a map table, in words that hold at any step and in either pass.
type MapRow struct {
	Variable  string `json:"variable"`
	Direction string `json:"direction"`
	Size      string `json:"size"`
	Passed    string `json:"passed"`
	// Entry is its place in the map arrays, and Param among the kernel's mapped arguments, or -1.
	Entry int `json:"entry"`
	Param int `json:"-"`
}

// MapRows words the entries of a map table.
func MapRows(entries []omprt.MapEntry) []MapRow {
	rows := make([]MapRow, len(entries))
	for i, e := range entries {
		rows[i] = MapRow{e.Variable, e.Type.Direction(), "sized at run time", "by reference", i, e.Param}
		if e.Variable == "" {
			rows[i].Variable = fmt.Sprintf("entry %d", i)
		}
		if n, ok := model.IntValue(e.Size); ok {
			rows[i].Size = fmt.Sprintf("%d B", n)
		}
		if e.Type.ByCopy() {
			rows[i].Passed = "by copy"
		} else if e.Type.Parent() >= 0 {
			rows[i].Passed = "as a member"
		}
	}
	return rows
}

// Launch is what the host maps when it starts a kernel.
type Launch struct {
	Kernel string
	Maps   []MapRow
	// Call is the launch, and Stores has the store of each entry's address in the map
	// arrays, by entry. They are in the host's module.
	Call   *model.Instr
	Stores map[int]*model.Instr
}

// Launches reads the launches of a finished host module, by kernel.
func Launches(host *model.Module) map[string]*Launch {
	launches := map[string]*Launch{}
	launcher := host.Func("__tgt_target_kernel")
	if launcher == nil {
		return launches
	}
	for _, call := range launcher.Users() {
		if d := omprt.Decode(call); d != nil && d.Kernel != "" {
			launches[d.Kernel] = &Launch{d.Kernel, MapRows(d.Maps), call, addressStores(call)}
		}
	}
	return launches
}

func addressStores(launch *model.Instr) map[int]*model.Instr {
	tracer, stores := omprt.NewTracer(launch.Module()), map[int]*model.Instr{}
	call, _ := tracer.Call(launch)
	_, arrays := tracer.MapArrays(call)
	for _, array := range arrays {
		if array.Name != "ptrs" || array.Place.Alloca() == nil {
			continue
		}
		for _, address := range array.Place.Alloca().Users() {
			for _, user := range address.Users() {
				if user.Op() == model.OpStore && user.Operand(1) == model.Value(address) {
					stores[int(tracer.Locate(address).Offset/array.ElemSize)] = user
				}
			}
		}
	}
	return stores
}

// KernelParam returns the parameter of a kernel that a row of its map table is passed in, or nil.
func KernelParam(side model.Side, kernel *model.Func, row MapRow) *model.Param {
	i := row.Param
	if side == model.Device {
		i++ // the launch environment comes first
	}
	if kernel == nil || row.Param < 0 || i >= len(kernel.Params()) {
		return nil
	}
	return kernel.Params()[i]
}
