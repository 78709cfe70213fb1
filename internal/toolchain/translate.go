package toolchain

import (
	"context"
	"os/exec"
	"strconv"
	"strings"
)

// Translate returns the installed mlir-translate's LLVM IR for an MLIR module.
// If mlir-translate rejects the module or crashes, the error is a [*ToolError].
// name is what it called the input, in messages and in the locations of ops that
// have none. That is a file, because LLVM 20 refuses a target region from any other.
//
// For a device module that names no host bitcode, host may be the MLIR of its
// host pass; otherwise it is empty.
func Translate(ctx context.Context, mlir, host string) (ll, name string, err error) {
	translator, err := Find("mlir-translate")
	if err != nil {
		return "", "", err
	}
	err = inScratch(ctx, func(ctx context.Context, s scratch) error {
		const input = "input.mlir"
		name = s.path(input)
		translate := func(text string) (string, error) {
			if err := s.write(input, text); err != nil {
				return "", err
			}
			return filter(s.tool(ctx, translator, "-mlir-to-llvmir", "-allow-unregistered-dialect", name), "")
		}
		if host != "" {
			hostIR, err := translate(host)
			if err != nil {
				return err
			}
			assembler, err := findBeside(translator, "llvm-as")
			if err != nil {
				return err
			}
			bitcode := s.path("host.bc")
			if _, err := filter(s.tool(ctx, assembler, "-disable-verify", "-o", bitcode), hostIR); err != nil {
				return err
			}
			const flag = "omp.is_target_device = true"
			mlir = strings.Replace(mlir, flag, flag+", omp.host_ir_filepath = "+strconv.Quote(bitcode), 1)
		}
		ll, err = translate(mlir)
		return err
	})
	return ll, name, err
}

// filter runs a tool on input, and returns its output.
func filter(cmd *exec.Cmd, input string) (string, error) {
	var output strings.Builder
	cmd.Stdin, cmd.Stdout = strings.NewReader(input), &output
	_, err := finish(cmd)
	return output.String(), err
}
