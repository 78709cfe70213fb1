package toolchain

import (
	"context"
	"os/exec"
	"slices"
)

// portableFlags start the flags that flang and gfortran both take, and that a program may need.
var portableFlags = []string{"-D", "-U", "-I", "-L", "-l", "-O", "-cpp", "-ffixed-", "-ffree-form", "-fdefault-"}

// WithGfortran builds Fortran sources, in order, with gfortran and those of flang's
// flags that it takes, and calls use with the program. Without gfortran the error is a [MissingError].
func WithGfortran(ctx context.Context, sources, flags []string, use func(context.Context, Executable) error) error {
	const program = "gfortran"
	gfortran, err := exec.LookPath(program)
	if err != nil {
		return MissingError{program}
	}
	return inScratch(ctx, func(ctx context.Context, s scratch) error {
		e := Executable{Path: s.path("program")}
		args := []string{"-fopenmp", "-foffload=disable", "-w", "-ffree-line-length-none", "-J", string(s), "-o",
			e.Path}
		for _, source := range sources {
			args = append(args, asOperand(source))
		}
		for i, flag := range flags {
			isValue := i > 0 && slices.Contains([]string{"-D", "-U", "-I", "-L", "-l"}, flags[i-1])
			if isValue || startsWithAny(flag, portableFlags) {
				args = append(args, flag)
			}
		}
		if _, err := finish(s.tool(ctx, gfortran, args...)); err != nil {
			return err
		}
		return use(ctx, e)
	})
}
