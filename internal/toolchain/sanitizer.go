package toolchain

import (
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"strings"

	"github.com/ompscope/ompscope/internal/lazy"
)

// Sanitizer names one of LLVM's sanitizers, as --sanitize does. The zero Sanitizer is none.
//
// flang has no -fsanitize. So clang instruments the module, flang compiles what
// comes of that, and the linker is given the libraries that clang would give it.
type Sanitizer string

// The sanitizers.
const (
	Thread  Sanitizer = "thread"
	Address Sanitizer = "address"
)

// sanitizers holds the short name of each, and the options that a program is linked with.
var sanitizers = map[Sanitizer]struct{ short, options string }{
	// The OpenMP runtime is not instrumented, and Archer reports its synchronization.
	Thread: {"tsan", "ignore_noninstrumented_modules=1"},
	// A main program's allocatables are never freed.
	Address: {"asan", "detect_leaks=0"},
}

// sanitizerSymbol matches what instrumented code gets from a sanitizer's library.
var sanitizerSymbol = lazy.Regexp(`^__(?:tsan|asan|sanitizer)_|^__(?:start|stop)_asan_`)

// ParseSanitizer returns the sanitizer with that name.
func ParseSanitizer(name string) (Sanitizer, error) {
	if _, ok := sanitizers[Sanitizer(name)]; !ok && name != "" {
		return "", fmt.Errorf("--sanitize takes %s or %s, not %q", Thread, Address, name)
	}
	return Sanitizer(name), nil
}

func (k Sanitizer) flag() string { return "-fsanitize=" + string(k) }

// instrument returns a module with the sanitizer's checks in its marked functions.
func (k Sanitizer) instrument(ctx context.Context, s scratch, flang, module string) (string, error) {
	if k == "" {
		return module, nil
	}
	if err := s.write("plain.ll", module); err != nil {
		return "", err
	}
	if err := s.clang(ctx, flang, k.flag(), "-S", "-emit-llvm", "plain.ll", "-o", "checked.ll"); err != nil {
		return "", err
	}
	checked, err := os.ReadFile(s.path("checked.ll"))
	return string(checked), err
}

// linkerWords returns what the linker of an executable must be given. With that
// the executable needs no settings in its environment.
func (k Sanitizer) linkerWords(ctx context.Context, s scratch, flang string) ([]string, error) {
	if k == "" {
		return nil, nil
	}
	if runtime.GOOS != "linux" {
		return nil, errors.New("--sanitize needs Linux")
	}
	options, err := k.compileOptions(ctx, s, flang)
	if err != nil {
		return nil, err
	}
	words, err := k.libraries(ctx, s, flang, options)
	if err != nil {
		return nil, err
	}
	words = append(words, options, "--no-as-needed", "-lpthread", "-lrt", "-lm", "-ldl", "-lresolv")
	if k == Thread {
		archer := filepath.Join(libraryFolder(flang), "libarcher.so")
		if _, err := os.Stat(archer); err != nil {
			return nil, MissingError{"libarcher"}
		}
		words = append(words, archer)
	}
	return words, nil
}

// compileOptions returns the path of an object that sets the sanitizer's default options.
func (k Sanitizer) compileOptions(ctx context.Context, s scratch, flang string) (string, error) {
	symbolizer, err := findBeside(flang, "llvm-symbolizer")
	if err != nil {
		return "", err
	}
	const source = `const char *__%s_default_options(void) { return %q; }
// Archer looks for the options in the environment, and warns if it finds none.
int setenv(const char *, const char *, int);
__attribute__((constructor)) static void show_options(void) { setenv(%q, %q, 0); }
`
	own := sanitizers[k]
	all := own.options + ":" + pathOption("external_symbolizer_path", symbolizer)
	text := fmt.Sprintf(source, own.short, all, k.variable(), own.options)
	if err := s.write("options.c", text); err != nil {
		return "", err
	}
	return s.path("options.o"), s.clang(ctx, flang, "-c", "options.c")
}

// libraries returns the words with which clang links the sanitizer's library to an object.
func (k Sanitizer) libraries(ctx context.Context, s scratch, flang, object string) (words []string, err error) {
	clang, err := findBeside(flang, "clang")
	if err != nil {
		return nil, err
	}
	plan, err := s.plan(ctx, clang, k.flag(), object)
	if err != nil {
		return nil, err
	}
	for _, word := range slices.Concat(plan.jobs...) {
		switch {
		case !strings.Contains(word, "libclang_rt."+sanitizers[k].short):
		case strings.HasPrefix(word, "-"):
			words = append(words, word)
		default:
			if _, err := os.Stat(word); err != nil {
				return nil, MissingError{"libclang_rt"}
			}
			words = append(words, "--whole-archive", word, "--no-whole-archive")
		}
	}
	return words, nil
}

// pathOption spells a sanitizer's option whose value is a path.
func pathOption(name, path string) string {
	if strings.Contains(path, "'") {
		return name + `="` + path + `"`
	}
	return name + "='" + path + "'"
}

// logName starts the names of a sanitizer's logs; each process has its own.
const logName = "report"

// logTo returns the variable that sends the reports to a folder, and leaves the
// exit status to the program. The user's own options stay.
func (k Sanitizer) logTo(s scratch) string {
	options := []string{sanitizers[k].options, os.Getenv(k.variable()), "color=never", "exitcode=0"}
	return k.variable() + "=" + strings.Join(append(options, pathOption("log_path", s.path(logName))), ":")
}

// variable returns the name of the environment variable that holds the sanitizer's options.
func (k Sanitizer) variable() string { return strings.ToUpper(sanitizers[k].short) + "_OPTIONS" }

// reports returns all that a sanitizer has logged in a folder.
func (s scratch) reports() string {
	var all strings.Builder
	entries, _ := os.ReadDir(string(s)) // the folder is our own, and so are the logs
	for _, entry := range entries {
		if strings.HasPrefix(entry.Name(), logName+".") {
			text, _ := os.ReadFile(s.path(entry.Name()))
			all.Write(text)
		}
	}
	return all.String()
}
