// Release builds static archives of ompscope, and their checksums.
//
//	go run ./scripts/release [-o FOLDER] [-version V] [OS/ARCH ...]
//
// Run it at the root of a checkout. Two runs at one commit, with one version of
// Go, give the same bytes.
package main

import (
	"archive/tar"
	"archive/zip"
	"bytes"
	"cmp"
	"compress/gzip"
	"crypto/sha256"
	"flag"
	"fmt"
	"io"
	"io/fs"
	"log"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"time"
)

const stamped = "github.com/ompscope/ompscope/internal/cli"

var platforms = []string{"linux/amd64", "linux/arm64", "darwin/amd64", "darwin/arm64", "windows/amd64", "windows/arm64"}

type release struct {
	version, commit string
	date            time.Time
}

// file is a member of an archive.
type file struct {
	name string
	mode fs.FileMode
	data []byte
}

func main() {
	log.SetFlags(0)
	out := flag.String("o", "dist", "write to this `folder`")
	version := flag.String("version", "", "the `version`; by default, what git describe says")
	flag.Parse()
	if flag.NArg() > 0 {
		platforms = flag.Args()
	}
	r, err := describe()
	if err == nil {
		r.version = cmp.Or(*version, r.version)
		err = r.write(*out)
	}
	if err != nil {
		log.Fatal(err)
	}
}

// run runs a program with more variables in its environment, and returns its output.
func run(env []string, program string, args ...string) (string, error) {
	cmd := exec.Command(program, args...)
	cmd.Env, cmd.Stderr = append(os.Environ(), env...), os.Stderr
	out, err := cmd.Output()
	if err != nil {
		return "", fmt.Errorf("%s %s: %w", program, args[0], err)
	}
	return strings.TrimSpace(string(out)), nil
}

func describe() (r release, err error) {
	head, err := run(nil, "git", "log", "-1", "--format=%H %cI")
	if err != nil {
		return r, err
	}
	commit, date, _ := strings.Cut(head, " ")
	if r.date, err = time.Parse(time.RFC3339, date); err != nil {
		return r, err
	}
	r.commit = commit
	r.version, err = run(nil, "git", "describe", "--tags", "--always", "--dirty")
	return r, err
}

func (r release) write(out string) error {
	if err := os.MkdirAll(out, 0o755); err != nil {
		return err
	}
	var sums []byte
	for _, platform := range platforms {
		name, archive, err := r.archive(platform)
		if err != nil {
			return fmt.Errorf("%s: %w", platform, err)
		}
		if err := os.WriteFile(filepath.Join(out, name), archive, 0o644); err != nil {
			return err
		}
		sums = fmt.Appendf(sums, "%x  %s\n", sha256.Sum256(archive), name)
		fmt.Println(filepath.Join(out, name))
	}
	return os.WriteFile(filepath.Join(out, "SHA256SUMS"), sums, 0o644)
}

// archive returns the name and the bytes of one platform's archive.
func (r release) archive(platform string) (string, []byte, error) {
	goos, goarch, _ := strings.Cut(platform, "/")
	env := []string{"CGO_ENABLED=0", "GOOS=" + goos, "GOARCH=" + goarch}
	binary, err := r.build(env)
	if err != nil {
		return "", nil, err
	}
	notices, err := licences(env)
	if err != nil {
		return "", nil, err
	}
	program, extension, pack := "ompscope", ".tar.gz", r.packTar
	if goos == "windows" {
		program, extension, pack = "ompscope.exe", ".zip", r.packZip
	}
	files := []file{{program, 0o755, binary}, {"THIRD_PARTY_LICENSES", 0o644, notices}}
	for _, name := range []string{"LICENSE", "NOTICE", "README.md"} {
		data, err := os.ReadFile(name)
		if err != nil {
			return "", nil, err
		}
		files = append(files, file{name, 0o644, data})
	}
	folder := strings.Join([]string{"ompscope", r.version, goos, goarch}, "-")
	var archive bytes.Buffer
	err = pack(&archive, folder, files)
	return folder + extension, archive.Bytes(), err
}

func (r release) build(env []string) ([]byte, error) {
	dir, err := os.MkdirTemp("", "ompscope-release-")
	if err != nil {
		return nil, err
	}
	defer os.RemoveAll(dir)
	path := filepath.Join(dir, "ompscope")
	flags := fmt.Sprintf("-s -w -X '%[1]s.release=%s' -X %[1]s.commit=%[3]s", stamped, r.version, r.commit)
	if _, err := run(env, "go", "build", "-trimpath", "-buildvcs=false", "-ldflags", flags, "-o", path,
		"."); err != nil {
		return nil, err
	}
	return os.ReadFile(path)
}

// licences gathers the licence of each module that is linked into the binary.
func licences(env []string) ([]byte, error) {
	list, err := run(env, "go", "list", "-deps", "-f",
		"{{if .Standard}}Go {{.Root}}{{else if not .Module.Main}}{{.Module.Path}} {{.Module.Dir}}{{end}}", ".")
	if err != nil {
		return nil, err
	}
	var text []byte
	seen := map[string]bool{}
	for line := range strings.Lines(list) {
		module, dir, _ := strings.Cut(strings.TrimSpace(line), " ")
		if seen[module] {
			continue
		}
		seen[module] = true
		entries, err := os.ReadDir(dir)
		if err != nil {
			return nil, err
		}
		for _, entry := range entries {
			if name := strings.ToUpper(entry.Name()); entry.IsDir() || !strings.Contains(name, "LICEN") &&
				!strings.HasPrefix(name, "COPYING") {
				continue
			}
			licence, err := os.ReadFile(filepath.Join(dir, entry.Name()))
			if err != nil {
				return nil, err
			}
			text = fmt.Appendf(text, "==== %s: %s\n\n%s\n", module, entry.Name(), licence)
		}
	}
	return text, nil
}

func (r release) packTar(w io.Writer, folder string, files []file) error {
	compressed := gzip.NewWriter(w)
	archive := tar.NewWriter(compressed)
	for _, f := range files {
		header := &tar.Header{Name: folder + "/" + f.name, Mode: int64(f.mode), Size: int64(len(f.data)),
			ModTime: r.date}
		if err := archive.WriteHeader(header); err != nil {
			return err
		}
		if _, err := archive.Write(f.data); err != nil {
			return err
		}
	}
	return cmp.Or(archive.Close(), compressed.Close())
}

func (r release) packZip(w io.Writer, folder string, files []file) error {
	archive := zip.NewWriter(w)
	for _, f := range files {
		header := &zip.FileHeader{Name: folder + "/" + f.name, Method: zip.Deflate, Modified: r.date.UTC()}
		header.SetMode(f.mode)
		member, err := archive.CreateHeader(header)
		if err != nil {
			return err
		}
		if _, err := member.Write(f.data); err != nil {
			return err
		}
	}
	return archive.Close()
}
