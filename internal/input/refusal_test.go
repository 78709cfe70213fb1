package input

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
)

func TestCSaysHowToGetItsIR(t *testing.T) {
	for _, c := range []struct{ name, text, want string }{
		{"t.c", "int main() {}", "clang -fopenmp -g -S -emit-llvm"},
		{"t.cpp", "int main() {}", "-o t.ll"},
	} {
		path := filepath.Join(t.TempDir(), c.name)
		if err := os.WriteFile(path, []byte(c.text), 0o600); err != nil {
			t.Fatal(err)
		}
		if _, err := Load(t.Context(), Spec{Arg: path}); err == nil || !strings.Contains(err.Error(), c.want) {
			t.Errorf("%s: got %v, want %q", c.name, err, c.want)
		}
	}
}
