package input

import (
	"fmt"
	"path/filepath"
	"strings"
)

// compilers holds the driver for each extension of C and C++.
var compilers = map[string]string{
	".c": "clang", ".h": "clang", ".i": "clang",
	".C": "clang++", ".cc": "clang++", ".cpp": "clang++", ".cxx": "clang++", ".c++": "clang++", ".hpp": "clang++",
}

// refuseC says how to get the LLVM IR of a file, if that is C or C++.
func refuseC(path string) error {
	ext := filepath.Ext(path)
	driver := compilers[ext]
	if driver == "" {
		return nil
	}
	ll := strings.TrimSuffix(filepath.Base(path), ext) + ".ll"
	return fmt.Errorf(
		"%s is C or C++, which ompscope reads only as LLVM IR; run `%s -fopenmp -g -S -emit-llvm %s -o %s`, "+
			"and give it %s", path, driver, path, ll, ll)
}
