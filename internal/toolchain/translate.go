package toolchain

import (
	"context"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
	"strings"

	"github.com/ompscope/ompscope/internal/lazy"
)

// Translate returns the installed mlir-translate's LLVM IR for an MLIR module.
// If mlir-translate rejects the module or crashes, the error is a [*ToolError].
// name is what it called the input, in messages and in the locations of ops that
// have none. That is a file, because LLVM 20 refuses a target region from any other.
//
// For a device module that names no host bitcode, host may be the MLIR of its
// host pass; otherwise it is empty.
func Translate(ctx context.Context, mlir, host string) (ll, name string, err error) {
	translator, err := findTranslator()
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

// translatorVariable names the mlir-translate to use, or the folder that it is installed
// in. Unlike rootVariable it leaves flang as it is.
const translatorVariable = "OMPSCOPE_MLIR_TRANSLATE"

func findTranslator() (string, error) {
	const program = "mlir-translate"
	named := os.Getenv(translatorVariable)
	if named == "" {
		return Find(program)
	}
	for _, candidate := range []string{named, filepath.Join(named, "bin", program), filepath.Join(named, program)} {
		if path, err := exec.LookPath(candidate); err == nil {
			return filepath.Abs(path)
		}
	}
	return "", fmt.Errorf("%s names %s, which is neither a program nor a folder that has %s",
		translatorVariable, named, program)
}

var versionLine = lazy.Regexp(`LLVM version (\d+)`)

// OtherTranslatorRelease returns the release of the mlir-translate in use, as "21".
// It returns "" for the reference, and if that program does not tell.
func OtherTranslatorRelease(ctx context.Context) string {
	translator, err := findTranslator()
	if err != nil {
		return ""
	}
	text, _ := finish(command(ctx, translator, "--version")) // a failure prints no version
	if m := versionLine().FindStringSubmatch(text); m != nil && m[1] != reference {
		return m[1]
	}
	return ""
}

// filter runs a tool on input, and returns its output.
func filter(cmd *exec.Cmd, input string) (string, error) {
	var output strings.Builder
	cmd.Stdin, cmd.Stdout = strings.NewReader(input), &output
	_, err := finish(cmd)
	return output.String(), err
}
