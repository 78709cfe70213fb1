package entries

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/ompscope/ompscope/lowering/openmp/internal/fileid"
	"github.com/ompscope/ompscope/model"
)

// The wanted values are those of the reference library, libxxhash.
func TestXXH3(t *testing.T) {
	text := []byte(strings.Repeat("0123456789abcdefghijklmnopqrstuvwxyz!", 100))
	for length, want := range map[int]uint64{
		0: 0x2d06800538d394c2, 1: 0x1982e3a7bb241055, 3: 0x8ed2b2f360965d90, 4: 0x8aa92da18edb594b,
		8: 0x1808e40d6723f646, 9: 0x3b5293ce9b5bd7d7, 16: 0x64439946d8fa212d, 17: 0xd2e63ed5466f5c32,
		33: 0xe798c852eaea5930, 128: 0xcda82fedaf0ec6fa, 129: 0x1069552bc5090486, 240: 0xa4733292d86b2f1e,
		241: 0xa51dd370d3f8614b, 1024: 0xec66e9831c17600e, 1025: 0x52921f57e667be68, 3000: 0xd601dee9e66d9900,
	} {
		if got := xxh3(text[:length]); got != want {
			t.Errorf("%d bytes: got %#x, want %#x", length, got, want)
		}
	}
}

// The wanted order is LLVM 22's, for a table that has doubled twice.
func TestVariablesAreListedInLLVMsOrder(t *testing.T) {
	const want = "v0 v7 v20 v15 v16 v5 v1 v10 v21 v6 v11 v8 v19 v3 v23 v25 v22 v14 v12 v24 v18 v4 v13 v2 v9 v17"
	var names []string
	for i := range 26 {
		names = append(names, fmt.Sprint("v", i))
	}
	if got := strings.Join(bucketOrder(names), " "); got != want {
		t.Errorf("got  %s\nwant %s", got, want)
	}
}

func TestDeviceReadsTheHostsOrder(t *testing.T) {
	var host Table
	file := fileid.ID{Device: 0xdeadf17e, File: 7}
	host.AddKernel(Place{File: file, Parent: "z", Line: 3})
	host.AddVariable("x", Link)
	host.AddKernel(Place{File: file, Parent: "a", Line: 9, Count: 1})
	device, err := Read(host.Metadata(model.NewModule("host")))
	if err != nil {
		t.Fatal(err)
	}
	var got []string
	for _, e := range device.InOrder() {
		got = append(got, fmt.Sprint(e.Name, " ", e.Flags))
	}
	if want := []string{"__omp_offloading_deadf17e_7_z_l3 0", "x 1",
		"__omp_offloading_deadf17e_7_a_l9_1 0"}; !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestReadRefusesOtherNodes(t *testing.T) {
	m := model.NewModule("host")
	one := model.MDValue{Value: m.I32(1)}
	for _, node := range []*model.MDNode{nil, m.Tuple(), m.Tuple(one, one, one, one),
		m.Tuple(one, model.MDString("x"), one)} {
		if _, err := Read([]*model.MDNode{node}); err == nil {
			t.Errorf("%v was accepted", node.Fields())
		}
	}
}
