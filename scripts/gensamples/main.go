// Gensamples regenerates the samples' MLIR from their Fortran, with flang 22.
//
// Run it as `go generate ./samples`. With names as arguments it regenerates only
// those samples.
package main

import (
	"context"
	"fmt"
	"log"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"github.com/ompscope/ompscope/defect"
	"github.com/ompscope/ompscope/internal/toolchain"
	"github.com/ompscope/ompscope/samples"
)

// home is where the samples claim to be. A kernel's name holds its source file's
// inode number unless the file is missing, so this must not exist.
const home = "/ompscope"

// ident matches the compiler's name, which differs from one distribution to the next.
var ident = regexp.MustCompile(`"[^"]*(flang version [0-9.]+)[^"]*"`)

func main() {
	log.SetFlags(0)
	if err := generateAll(os.Args[1:]); err != nil {
		log.Fatal(err)
	}
}

func generateAll(only []string) error {
	out, err := filepath.Abs("mlir")
	if err != nil {
		return err
	}
	dir, err := os.MkdirTemp("", "gensamples-")
	if err != nil {
		return err
	}
	defer os.RemoveAll(dir)
	if err := os.Chdir(dir); err != nil {
		return err
	}
	done := map[string]bool{}
	for _, sample := range samples.All() {
		name, text := sample.Fortran()
		for _, pass := range sample.Passes {
			path := filepath.Join(out, strings.TrimSuffix(name, ".f90")+"."+pass+".mlir")
			if text == "" || done[path] || len(only) > 0 && !slices.Contains(only, sample.Name) {
				continue
			}
			done[path] = true
			mlir, err := generate(dir, name, text, pass, defect.ID(sample.Name).Info().Example.Flags)
			if err != nil {
				return fmt.Errorf("%s, %s pass: %w", sample.Name, pass, err)
			}
			if err := os.WriteFile(path, []byte(mlir), 0o644); err != nil {
				return err
			}
		}
	}
	return nil
}

// generate compiles one pass in dir, the current folder, as if it were in home.
func generate(dir, name, text, pass string, flags []string) (string, error) {
	if err := os.WriteFile(name, fmt.Appendf(nil, "#line 1 %q\n%s", home+"/"+name, text), 0o600); err != nil {
		return "", err
	}
	job := toolchain.Pass{Source: name, Flags: append([]string{"-cpp", "--target=x86_64-pc-linux-gnu"}, flags...)}
	if pass != samples.HostPass {
		job.Device, job.OnDevice = toolchain.Device(pass), true
	}
	mlir, _, err := toolchain.Compile(context.Background(), job)
	return ident.ReplaceAllString(strings.ReplaceAll(string(mlir), dir, home), `"$1"`), err
}
