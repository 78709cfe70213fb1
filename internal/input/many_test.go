package input

import (
	"os"
	"strings"
	"testing"
)

func TestInOrder(t *testing.T) {
	t.Chdir(t.TempDir())
	for name, text := range map[string]string{
		"main.f90":  "program p; USE, non_intrinsic :: Solver, only: x\nend",
		"solve.f90": "\ufeffmodule solver ! comment\r\n  use &\r\n  & grid\r\nend module\r\n",
		"grid.f":    "      MODULE\n     & GRID\n      END\n",
		"leaf.f90":  "submodule (grid:part) leaf\nend",
		"part.f90":  "submodule (grid) part\ncontains\nmodule procedure solver\nend procedure\nend",
		"quiet.f90": "! use solver\nuser = 1\nend",
		"omp.f90":   "  !$ use grid\nend",
		"hen.f90":   "module hen\nuse egg\nend",
		"egg.f90":   "module egg\nuse hen\nend",
	} {
		if err := os.WriteFile(name, []byte(text), 0o600); err != nil {
			t.Fatal(err)
		}
	}
	for given, want := range map[string]string{
		"main.f90 x.mlir solve.f90 grid.f": "grid.f solve.f90 main.f90 x.mlir",
		"leaf.f90 part.f90 grid.f":         "grid.f part.f90 leaf.f90",
		"main.f90 part.f90":                "main.f90 part.f90",
		"quiet.f90 solve.f90 gone.f90":     "quiet.f90 solve.f90 gone.f90",
		"omp.f90 grid.f":                   "grid.f omp.f90",
		"hen.f90 egg.f90":                  "egg.f90 hen.f90",
	} {
		if got := strings.Join(InOrder(strings.Fields(given)), " "); got != want {
			t.Errorf("%s: got %s, want %s", given, got, want)
		}
	}
}
