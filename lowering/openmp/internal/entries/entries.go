// Package entries keeps the table of an offloading program's kernels and
// declare target variables.
//
// The host pass numbers the entries as it meets them and records the table as
// !omp_offload.info. The device pass starts from that record and only fills it
// in, so that both sides list the same entries in the same order.
package entries

import (
	"cmp"
	"fmt"
	"maps"
	"slices"

	"github.com/ompscope/ompscope/lowering/openmp/internal/fileid"
	"github.com/ompscope/ompscope/model"
)

// MetadataName is the name of the module-level list that records a table.
const MetadataName = "omp_offload.info"

// The first operand of each node in that list.
const (
	kindKernel   = 0
	kindVariable = 1
)

// Place identifies a target region.
type Place struct {
	File   fileid.ID
	Parent string // the function that holds it
	Line   uint32
	Count  uint32 // of the regions before it with the same place
}

// KernelName returns the name of the region's function, on either side.
func (p Place) KernelName() string {
	name := fmt.Sprintf("__omp_offloading_%x_%x_%s_l%d", p.File.Device, p.File.File, p.Parent, p.Line)
	if p.Count > 0 {
		name += fmt.Sprintf("_%d", p.Count)
	}
	return name
}

func (p Place) compare(q Place) int {
	return cmp.Or(cmp.Compare(p.Parent, q.Parent), cmp.Compare(p.File.Device, q.File.Device),
		cmp.Compare(p.File.File, q.File.File), cmp.Compare(p.Line, q.Line), cmp.Compare(p.Count, q.Count))
}

// Flags say what kind of variable an entry is. A kernel's are 0.
type Flags uint32

// The flags, as the runtime numbers them.
const (
	To       Flags = 0    // the variable has a copy on the device
	Link     Flags = 1    // the device holds a pointer to it
	Indirect Flags = 8    // a function, which the device may call through the host's pointer to it
	Requires Flags = 0x10 // no variable: the entry carries the program's requirements
)

// Entry is a kernel or a variable.
type Entry struct {
	// Kernel is nil for a variable.
	Kernel *Place
	Name   string
	Flags  Flags
	// Symbol is the kernel's function or the variable. It is nil while the entry
	// is known only from the host's record.
	Symbol model.Symbol
	// Key is the address by which the host names the entry to the runtime.
	Key  model.Symbol
	Size uint64

	order uint32
}

// Table is the entries of one module. The zero Table is empty.
type Table struct {
	kernels   map[Place]*Entry
	variables map[string]*Entry
	list      []*Entry // as they were added
}

// Kernel returns the entry of a target region, or nil.
func (t *Table) Kernel(p Place) *Entry { return t.kernels[p] }

// Variable returns the entry of a variable, or nil.
func (t *Table) Variable(name string) *Entry { return t.variables[name] }

// AddKernel returns the entry of a target region, making it if there is none.
func (t *Table) AddKernel(p Place) *Entry {
	return add(t, &t.kernels, p, Entry{Kernel: &p, Name: p.KernelName()})
}

// AddVariable returns the entry of a variable, making it if there is none.
func (t *Table) AddVariable(name string, flags Flags) *Entry {
	return add(t, &t.variables, name, Entry{Name: name, Flags: flags})
}

// add returns the entry under a key, and appends e as that if there is none. The order of
// first additions is the one that host and device agree on.
func add[K comparable](t *Table, index *map[K]*Entry, key K, e Entry) *Entry {
	if *index == nil {
		*index = map[K]*Entry{}
	}
	if (*index)[key] == nil {
		e.order = uint32(len(t.list))
		(*index)[key], t.list = &e, append(t.list, &e)
	}
	return (*index)[key]
}

// InOrder returns the entries in the order that the host met them.
func (t *Table) InOrder() []*Entry {
	return slices.SortedStableFunc(slices.Values(t.list), func(a, b *Entry) int {
		return cmp.Compare(a.order, b.order)
	})
}

// Metadata returns the nodes of !omp_offload.info, in LLVM's order: the kernels
// sorted by place, then the variables as its hash table holds them.
func (t *Table) Metadata(m *model.Module) []*model.MDNode {
	n := func(v uint32) model.Metadata { return model.MDValue{Value: m.I32(int64(v))} }
	var nodes []*model.MDNode
	for _, p := range slices.SortedFunc(maps.Keys(t.kernels), Place.compare) {
		nodes = append(nodes, m.Tuple(n(kindKernel), n(p.File.Device), n(p.File.File), model.MDString(p.Parent),
			n(p.Line), n(p.Count), n(t.kernels[p].order)))
	}
	var names []string
	for _, e := range t.list {
		if e.Kernel == nil {
			names = append(names, e.Name)
		}
	}
	for _, name := range bucketOrder(names) {
		e := t.variables[name]
		nodes = append(nodes, m.Tuple(n(kindVariable), model.MDString(name), n(uint32(e.Flags)), n(e.order)))
	}
	return nodes
}

// Read returns the table that the nodes of !omp_offload.info record.
func Read(nodes []*model.MDNode) (*Table, error) {
	t := &Table{}
	for i, node := range nodes {
		var shape, name string
		var n []uint32
		for _, field := range node.Fields() {
			switch v := field.Value.(type) {
			case model.MDString:
				shape, name = shape+"s", string(v)
			case model.MDValue:
				if number, ok := model.IntValue(v.Value); ok {
					shape, n = shape+"n", append(n, uint32(number))
				}
			}
		}
		switch {
		case shape == "nnnsnnn" && n[0] == kindKernel:
			t.AddKernel(Place{fileid.ID{Device: n[1], File: n[2]}, name, n[3], n[4]}).order = n[5]
		case shape == "nsnn" && n[0] == kindVariable:
			t.AddVariable(name, Flags(n[1])).order = n[2]
		default:
			return nil, fmt.Errorf("node %d of !%s is neither a kernel nor a variable", i, MetadataName)
		}
	}
	return t, nil
}
