package main

import (
	"fmt"
	"go/ast"
	"go/parser"
	"go/token"
	"io/fs"
	"iter"
	"path"
	"path/filepath"
	"slices"
	"strings"
	"testing"
)

const modulePrefix = "github.com/ompscope/ompscope/"

// layers lists the packages, each with its sub-packages. One may import only
// those before it, so the library, down to engine, imports nothing internal.
var layers = []string{
	"source",
	"mlir",
	"model",
	"debuginfo",
	"outliner",
	"omprt",
	"defect",
	"verify",
	"lowering",
	"lowering/openmp",
	"engine",
	"internal/trace",
	"internal/lesson",
	"samples",

	"internal/lazy",
	"internal/safetext",
	"internal/heap",
	"internal/testkit",
	"internal/compare",
	"internal/blame",
	"internal/toolchain",
	"internal/input",
	"internal/reference",
	"internal/verdict",
	"internal/sanitize",
	"internal/bisect",
	"internal/reduce",
	"internal/view",
	"internal/export",
	"ui",
	"internal/cli",
	"internal/conformance",
	"scripts",
	".",
}

// layerOf returns the place of a package in layers, or -1.
func layerOf(pkg string) int {
	for {
		if i := slices.Index(layers, pkg); i >= 0 {
			return i
		}
		if pkg = path.Dir(pkg); pkg == "." {
			return -1
		}
	}
}

// imports yields each file that is not a test with each path that it imports.
func imports(t *testing.T) iter.Seq2[string, string] {
	var files []string
	err := filepath.WalkDir(".", func(name string, entry fs.DirEntry, err error) error {
		if err == nil && entry.Name() == "testdata" {
			return fs.SkipDir
		}
		if strings.HasSuffix(name, ".go") && !strings.HasSuffix(name, "_test.go") {
			files = append(files, name)
		}
		return err
	})
	if err != nil {
		t.Fatal(err)
	}
	return func(yield func(string, string) bool) {
		for _, name := range files {
			file, err := parser.ParseFile(token.NewFileSet(), name, nil, parser.ImportsOnly)
			if err != nil {
				t.Fatal(err)
			}
			for _, spec := range file.Imports {
				if !yield(filepath.ToSlash(name), strings.Trim(spec.Path.Value, `"`)) {
					return
				}
			}
		}
	}
}

func TestImportOrder(t *testing.T) {
	for file, imported := range imports(t) {
		pkg, ours := strings.CutPrefix(imported, modulePrefix)
		switch own := layerOf(path.Dir(file)); {
		case own < 0:
			t.Fatalf("%s is in no layer", file)
		case ours && layerOf(pkg) > own:
			t.Errorf("%s imports %s, which comes after it", file, pkg)
		}
	}
}

func TestOnlyTheToolchainStartsPrograms(t *testing.T) {
	allowed := []string{"internal/toolchain/", "internal/testkit/", "ui/internal/picture/", "scripts/"}
	for file, imported := range imports(t) {
		if imported == "os/exec" && !slices.ContainsFunc(allowed, func(dir string) bool {
			return strings.HasPrefix(file, dir)
		}) {
			t.Errorf("%s imports os/exec", file)
		}
	}
}

func TestTheCoreKnowsNothingOfOpenMP(t *testing.T) {
	core := []string{"model", "debuginfo", "outliner", "lowering"}
	for file, imported := range imports(t) {
		if imported == modulePrefix+"omprt" && slices.Contains(core, layers[max(layerOf(path.Dir(file)), 0)]) {
			t.Errorf("%s imports the OpenMP runtime's table", file)
		}
	}
}

// TestTheModelOnlyCarriesOps holds the model to using an MLIR op as a tag that it never looks into.
func TestTheModelOnlyCarriesOps(t *testing.T) {
	for file, imported := range imports(t) {
		if imported != modulePrefix+"mlir" || !strings.HasPrefix(file, "model/") {
			continue
		}
		tree, err := parser.ParseFile(token.NewFileSet(), file, nil, 0)
		if err != nil {
			t.Fatal(err)
		}
		for node := range ast.Preorder(tree) {
			if name, ok := node.(*ast.SelectorExpr); ok && fmt.Sprint(name.X) == "mlir" && name.Sel.Name != "Op" {
				t.Errorf("%s names mlir.%s", file, name.Sel.Name)
			}
		}
	}
}
