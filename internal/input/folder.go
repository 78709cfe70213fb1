package input

import (
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strings"

	"github.com/ompscope/ompscope/internal/toolchain"
)

// Expand returns INPUT arguments with each folder among them replaced by its
// files, in the order of their names, and with none named twice. A folder with
// no input is an error.
func Expand(args []string) ([]string, error) {
	var inputs []string
	seen := map[string]bool{}
	for _, arg := range args {
		files := []string{arg}
		if info, err := os.Stat(arg); err == nil && info.IsDir() {
			if files, err = filesIn(arg); err != nil {
				return nil, err
			}
		}
		for _, file := range files {
			if key := filepath.Clean(file); !seen[key] {
				seen[key] = true
				inputs = append(inputs, file)
			}
		}
	}
	return inputs, nil
}

// filesIn returns the inputs in a folder and in those below it. It passes over
// what is hidden, and the FIR that flang saves beside its MLIR.
func filesIn(folder string) ([]string, error) {
	var files []string
	err := fs.WalkDir(os.DirFS(folder), ".", func(name string, entry fs.DirEntry, err error) error {
		if err != nil {
			return err
		}
		hidden := name != "." && strings.HasPrefix(entry.Name(), ".")
		switch {
		case hidden && entry.IsDir():
			return fs.SkipDir
		case !hidden && isInput(name):
			file := filepath.Join(folder, name)
			if info, err := os.Stat(file); err == nil && info.Mode().IsRegular() {
				files = append(files, file)
			}
		}
		return nil
	})
	if err != nil {
		return nil, fmt.Errorf("cannot read the folder %s: %w", folder, err)
	}
	if len(files) == 0 {
		return nil, fmt.Errorf("the folder %s holds no .mlir, .ll or Fortran file", folder)
	}
	return files, nil
}

func isInput(name string) bool {
	switch strings.ToLower(filepath.Ext(name)) {
	case ".mlir":
		return !strings.HasSuffix(name, "-fir.mlir")
	case ".ll":
		return true
	}
	return toolchain.IsFortran(name)
}
