// Mutate shows that the tests guard every defect: it makes each one's default
// take the defective path in turn, and requires that the defect's proof fails.
//
//	go run ./scripts/mutate [NAME...]
//
// It builds the tests once. An overlay gives that build a translator which
// replays the defect that an environment variable names, whatever its options
// say; no file changes, and the product has no such variable. A defect with no
// second path is broken in the one way that it can be: it goes unreported.
package main

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"log"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"

	"github.com/ompscope/ompscope/defect"
)

// The variables that the overlay reads. Each names a defect.
const (
	replayed = "OMPSCOPE_MUTANT_REPLAYED"
	silenced = "OMPSCOPE_MUTANT_SILENCED"
)

// A patch puts code after a line of a file, and "os" among its imports.
type patch struct{ file, after, code string }

var patches = []patch{
	{
		"lowering/translator.go", "func New(src *mlir.Module, opts Options) *Translator {\n",
		`if id := defect.ID(os.Getenv("` + replayed + `")); id != "" {
			asked := opts.Defects
			opts.Defects = defect.Set{id: true}
			for other, on := range asked { opts.Defects[other] = on || other == id }
		}`,
	},
	{
		"engine/engine.go", "func (r *Run) close() {\n",
		`if id := defect.ID(os.Getenv("` + silenced + `")); id != "" {
			r.Findings = slices.DeleteFunc(r.Findings, func(f verify.Finding) bool { return f.Defect == id })
		}`,
	},
}

func main() {
	log.SetFlags(0)
	if err := run(context.Background(), os.Args[1:]); err != nil {
		log.Fatal(err)
	}
}

func run(ctx context.Context, names []string) error {
	defects := defect.All()
	if len(names) > 0 {
		defects = nil
	}
	for _, name := range names {
		d, err := defect.Lookup(name)
		if err != nil {
			return err
		}
		defects = append(defects, d)
	}
	dir, err := os.MkdirTemp("", "mutate")
	if err != nil {
		return err
	}
	defer os.RemoveAll(dir)
	tests, err := build(ctx, dir)
	if err != nil {
		return err
	}
	caught := 0
	for _, d := range defects {
		if err := try(ctx, tests, d); err != nil {
			fmt.Printf("%s: %v\n", d.ID, err)
			continue
		}
		caught++
	}
	fmt.Printf("%d of %d defects fail a test when they are brought back\n", caught, len(defects))
	if caught < len(defects) {
		return errors.New("some do not")
	}
	return nil
}

// build returns the path of the defect package's tests, built with the patches.
func build(ctx context.Context, dir string) (string, error) {
	replace := map[string]string{}
	for _, p := range patches {
		text, err := os.ReadFile(p.file)
		if err != nil {
			return "", fmt.Errorf("run this in the project's root: %w", err)
		}
		if !strings.Contains(string(text), p.after) {
			return "", fmt.Errorf("%s lacks the line %q", p.file, p.after)
		}
		patched := strings.Replace(string(text), p.after, p.after+p.code+"\n", 1)
		if !strings.Contains(patched, "\t\"os\"\n") {
			patched = strings.Replace(patched, "import (\n", "import (\n\t\"os\"\n", 1)
		}
		replace[p.file] = filepath.Join(dir, filepath.Base(p.file))
		if err := os.WriteFile(replace[p.file], []byte(patched), 0o600); err != nil {
			return "", err
		}
	}
	overlay, err := json.Marshal(struct{ Replace map[string]string }{replace})
	if err != nil {
		return "", err
	}
	overlayPath, tests := filepath.Join(dir, "overlay.json"), filepath.Join(dir, "defect.test")
	if err := os.WriteFile(overlayPath, overlay, 0o600); err != nil {
		return "", err
	}
	cmd := exec.CommandContext(ctx, "go", "test", "-c", "-vet=off", "-overlay", overlayPath, "-o", tests, "./defect")
	cmd.Stderr = os.Stderr
	return tests, cmd.Run()
}

// try runs a defect's tests with the defect brought back, and says why not if they do not catch it.
// A failure counts only if the same tests pass with nothing broken.
func try(ctx context.Context, tests string, d defect.Defect) error {
	variable, test, complaint := replayed, "TestProofs", "by default: got"
	if d.Stops || d.Flang {
		variable, test, complaint = silenced, "TestEverySampleSuffersInFull", "no finding names the defect"
	}
	output := func(env ...string) (string, error) {
		cmd := exec.CommandContext(ctx, tests, "-test.run", "^"+test+"$/^"+string(d.ID)+"(#[0-9]+)?$")
		cmd.Dir, cmd.Env = "defect", slices.Concat(os.Environ(), env)
		text, err := cmd.CombinedOutput()
		return string(text), err
	}
	if text, err := output(); err != nil {
		return fmt.Errorf("its tests fail as it is:\n%s", text)
	}
	if text, _ := output(variable + "=" + string(d.ID)); !strings.Contains(text, complaint) {
		return fmt.Errorf("no test notices:\n%s", text)
	}
	return nil
}
