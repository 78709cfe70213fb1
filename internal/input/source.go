package input

import (
	"fmt"
	"io"
	"os"
	"path/filepath"
	"strings"

	"github.com/ompscope/ompscope/internal/toolchain"
	"github.com/ompscope/ompscope/mlir"
	"github.com/ompscope/ompscope/source"
)

const maxSourceSize = 64 << 20

// Source returns the Fortran source of a module that was parsed from the input,
// or nil if it cannot be found. The file's Name is the one in the module's
// locations, wherever its text was found.
func (in *Input) Source(m *mlir.Module) *source.File {
	if m == nil {
		return nil
	}
	for op := range m.Op.Walk() {
		loc := op.Loc.Find(mlir.LocFile)
		if loc == nil || !toolchain.IsFortran(loc.Name) {
			continue
		}
		if !toolchain.IsFortran(in.Path) || filepath.Base(loc.Name) == in.Name { // and not a file that it includes
			return in.SourceFile(loc.Name)
		}
	}
	return nil
}

// SourceFile returns the Fortran file that a location names, or nil. It looks in
// the sample, at that path, and beside the input.
func (in *Input) SourceFile(path string) *source.File {
	if in.Sample != nil {
		if name, text := in.Sample.Fortran(); name == filepath.Base(path) {
			return &source.File{Name: path, Text: text}
		}
		return nil
	}
	if !toolchain.IsFortran(path) {
		return nil
	}
	for _, candidate := range []string{path, filepath.Join(filepath.Dir(in.Path), filepath.Base(path))} {
		if info, err := os.Stat(candidate); err != nil || !info.Mode().IsRegular() {
			continue
		}
		if text, err := readSource(candidate); err == nil {
			return &source.File{Name: path, Text: text}
		}
	}
	return nil
}

// readSource returns the text of a Fortran file.
func readSource(path string) (string, error) {
	f, size, err := open(path)
	if err != nil {
		return "", err
	}
	defer f.Close()
	if size > maxSourceSize {
		return "", fmt.Errorf("%s is larger than the limit of %d MiB for Fortran", path, maxSourceSize>>20)
	}
	data, err := io.ReadAll(io.LimitReader(f, maxSourceSize))
	return strings.TrimPrefix(string(data), "\ufeff"), err
}
