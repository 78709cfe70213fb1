package mlir

import (
	"flag"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/ompscope/ompscope/source"
)

var extraCorpus = flag.String("corpus", "", "a pattern of more valid .mlir files to test with")

func readFiles(t testing.TB, patterns ...string) []*source.File {
	t.Helper()
	var files []*source.File
	for _, pattern := range patterns {
		paths, err := filepath.Glob(pattern)
		if err != nil || len(paths) == 0 {
			t.Fatalf("no file matches %s (%v)", pattern, err)
		}
		for _, path := range paths {
			data, err := os.ReadFile(path)
			if err != nil {
				t.Fatal(err)
			}
			files = append(files, &source.File{Name: path, Text: string(data)})
		}
	}
	return files
}

// corpus returns valid modules in LLVM 22's spelling.
func corpus(t testing.TB) []*source.File {
	t.Helper()
	if *extraCorpus != "" {
		return readFiles(t, *extraCorpus)
	}
	files := readFiles(t, "testdata/valid/*.mlir", "../samples/mlir/*.mlir")
	return slices.DeleteFunc(files, func(f *source.File) bool { return strings.Contains(f.Name, "newer-construct") })
}

// read parses and verifies a file, and returns all that is said of it.
func read(f *source.File) (*Module, []source.Diagnostic) {
	m, errs := Parse(f)
	if m == nil {
		return nil, errs
	}
	return m, inSourceOrder(slices.Concat(m.Warnings, Verify(m)))
}

func readText(text string) (*Module, []source.Diagnostic) {
	return read(&source.File{Name: "a.mlir", Text: text})
}

// firstError returns the first error as text, or "".
func firstError(list []source.Diagnostic) string {
	for _, d := range list {
		if d.Severity == source.Error {
			return d.Error()
		}
	}
	return ""
}

func mustRead(t testing.TB, f *source.File) *Module {
	t.Helper()
	m, said := read(f)
	if err := firstError(said); err != "" {
		t.Fatal(err)
	}
	return m
}

// dumper writes all that a module means, and nothing of how it was spelled.
type dumper struct {
	strings.Builder
	locations bool
	numbers   map[any]int
}

func dump(m *Module, locations bool) string {
	d := &dumper{locations: locations, numbers: map[any]int{}}
	d.op(m.Op)
	return d.String()
}

// number numbers things in the order in which they are met, and reports whether this one is new.
func (d *dumper) number(thing any) (int, bool) {
	n, known := d.numbers[thing]
	if !known {
		n = len(d.numbers)
		d.numbers[thing] = n
	}
	return n, !known
}

func (d *dumper) values(label string, values []*Value) {
	for _, v := range values {
		n, _ := d.number(v)
		fmt.Fprintf(d, " %s=%%%d:%s", label, n, v.Type)
	}
}

func (d *dumper) op(op *Op) {
	d.WriteString("\n" + op.Name)
	d.values("result", op.Results)
	if op.def == nil {
		d.values("operand", op.Operands)
	} else {
		for _, g := range op.def.groups {
			d.values(g.name, op.Group(g.name))
		}
	}
	for _, s := range op.Succs {
		n, _ := d.number(s.Block)
		fmt.Fprintf(d, " ^%d", n)
		d.values("arg", s.Args)
	}
	d.fields(op.Attrs)
	if d.locations && op.Name != "omp.terminator" { // which the custom form may leave out
		d.loc(op.Loc)
	}
	for _, r := range op.Regions {
		d.WriteString(" {")
		for _, b := range r.Blocks {
			n, _ := d.number(b)
			fmt.Fprintf(d, "\n^%d", n)
			d.values("arg", b.Args)
			for _, inner := range b.Ops {
				d.op(inner)
			}
		}
		d.WriteString("\n}")
	}
}

func (d *dumper) fields(fields []NamedAttr) {
	for _, f := range fields {
		d.WriteString(" " + f.Name + "=")
		d.attr(f.Attr)
	}
}

func (d *dumper) attr(a *Attr) {
	if a.kind == AttrDialect || a.kind == AttrDistinct {
		n, fresh := d.number(a)
		fmt.Fprintf(d, "#%d", n)
		if !fresh || a.kind == AttrDistinct {
			return
		}
	}
	name := strings.TrimPrefix(a.name, a.Decimal()) // mlir-opt respells a float's literal
	fmt.Fprintf(d, "<%d %s %q %v %v", a.kind, name, a.str, a.Big(), a.typ)
	for _, e := range a.list {
		d.attr(e)
	}
	d.fields(a.fields)
	if a.loc != nil {
		d.loc(a.loc)
	}
	d.WriteString(">")
}

func (d *dumper) loc(l *Loc) {
	fmt.Fprintf(d, " loc(%d %q:%d:%d", l.Kind, l.Name, l.Line, l.Col)
	if l.Meta != nil {
		d.attr(l.Meta)
	}
	for _, child := range l.Children {
		d.loc(child)
	}
	d.WriteString(")")
}

func requireSame(t testing.TB, got, want string) {
	t.Helper()
	gotLines, wantLines := strings.Split(got+"\n", "\n"), strings.Split(want+"\n", "\n")
	for i := range min(len(gotLines), len(wantLines)) {
		if gotLines[i] != wantLines[i] {
			t.Fatalf("the modules differ:\n got %.2000s\nwant %.2000s", gotLines[i], wantLines[i])
		}
	}
}
