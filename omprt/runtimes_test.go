package omprt

import (
	"debug/elf"
	"path/filepath"
	"strings"
	"testing"

	"github.com/ompscope/ompscope/internal/testkit/llvmtest"
)

func TestLacks(t *testing.T) {
	for name, want := range map[Func][2]bool{ // the host's, and a GPU's
		"__kmpc_critical":                  {false, false},
		"__kmpc_critical_with_hint":        {false, true},
		"__kmpc_dispatch_next_8u":          {false, false},
		"__kmpc_dist_for_static_init_4":    {false, true},
		"__kmpc_distribute_static_init_4u": {true, false},
		"__kmpc_alloc_shared":              {true, false},
		"__kmpc_not_in_the_table":          {false, false},
		"main":                             {false, false},
	} {
		if got := [2]bool{HostRuntime.Lacks(name), GPURuntime.Lacks(name)}; got != want {
			t.Errorf("%s: got %v, want %v", name, got, want)
		}
	}
	if len(homes()) != len(rowsByName()) {
		t.Error("a runtime is said to have a function that has no row")
	}
}

// TestHostRuntimeIsAsItsLibraries holds the table to the symbols of libomp and libomptarget.
func TestHostRuntimeIsAsItsLibraries(t *testing.T) {
	flang, err := filepath.EvalSymlinks(llvmtest.Tool(t, "flang"))
	if err != nil {
		t.Fatal(err)
	}
	defined := map[string]bool{}
	for _, name := range []string{"libomp.so", "libomptarget.so"} {
		library, err := elf.Open(filepath.Join(filepath.Dir(flang), "..", "lib", name))
		if err != nil {
			t.Skipf("the host's runtime is not beside flang: %v", err)
		}
		defer library.Close()
		symbols, err := library.DynamicSymbols()
		if err != nil {
			t.Fatal(err)
		}
		for _, symbol := range symbols {
			defined[symbol.Name] = defined[symbol.Name] || symbol.Section != elf.SHN_UNDEF
		}
	}
	for row := range rowsByName() {
		name := strings.Replace(string(row), "*", "4u", 1)
		if lacks := HostRuntime.Lacks(Func(name)); lacks == defined[name] && !strings.HasPrefix(name, "__atomic_") {
			t.Errorf("%s: the libraries define it: %v; the table says so: %v", name, defined[name], !lacks)
		}
	}
}
