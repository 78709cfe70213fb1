package mlir

import (
	"encoding/binary"
	"strings"
	"testing"
	"unicode/utf16"

	"github.com/ompscope/ompscope/source"
)

func inUTF16(text string, order binary.AppendByteOrder) string {
	var data []byte
	for _, unit := range utf16.Encode([]rune(text)) {
		data = order.AppendUint16(data, unit)
	}
	return string(data)
}

func TestFilesAsPeopleSaveThem(t *testing.T) {
	clean := readFiles(t, "../samples/mlir/nested.host.mlir")[0].Text +
		"#extra = loc(\"/home/zoë/数値/𝛼.f90\":1:1) // naïve\n"
	clean = strings.Replace(clean, `"nested.f90"`, `"nésted 𝛼.f90"`, 1)
	want := dump(mustRead(t, &source.File{Name: "é.mlir", Text: clean}), true)
	crlf := strings.ReplaceAll(clean, "\n", "\r\n")
	for name, saved := range map[string]string{
		"CRLF":                  crlf,
		"CR":                    strings.ReplaceAll(clean, "\n", "\r"),
		"byte-order mark":       "\ufeff" + clean,
		"PowerShell redirect":   inUTF16("\ufeff"+crlf, binary.LittleEndian),
		"UTF-16 big-endian":     inUTF16("\ufeff"+clean, binary.BigEndian),
		"UTF-16 without a mark": inUTF16(clean, binary.LittleEndian),
		"tabs":                  strings.ReplaceAll(clean, "  ", "\t\t"),
		"Markdown fence":        "```mlir\r\n" + crlf + "```\r\n",
		"no final newline":      strings.TrimSpace(clean),
		"trailing spaces":       strings.ReplaceAll(clean, "\n", " \t\n"),
	} {
		t.Run(name, func(t *testing.T) {
			file, err := source.NewFile("é.mlir", []byte(saved))
			if err != nil {
				t.Fatal(err)
			}
			requireSame(t, dump(mustRead(t, file), true), want)
		})
	}
}

func TestPastedTextNamesItsFault(t *testing.T) {
	const dump = "// -----// IR Dump After CSE (cse) //----- //\nmodule {\n}\n"
	for text, want := range map[string]string{
		"module {\n\u00a0\u00a0llvm.func @f()\n}\n":       "2:1: error: found a non-breaking space (U+00A0)",
		"llvm.func @f() attributes {a = \u201cb\u201d}\n": "found a curly quote",
		"See this:\n```\nmodule {\n}\n```\n":              "Markdown fence",
		dump + dump: "4:1: error: the file holds 2 IR dumps; keep just one, or " +
			"translate each with -split-input-file",
	} {
		if _, said := readText(text); !strings.Contains(firstError(said), want) {
			t.Errorf("%q: got %v, want %q", text, said, want)
		}
	}
	for _, part := range Split(&source.File{Name: "a.mlir", Text: dump + dump}) {
		mustRead(t, part)
	}
}

// TestCutOffFiles cuts a file at places all through its aliases, its module and its locations.
func TestCutOffFiles(t *testing.T) {
	text := readFiles(t, "../samples/mlir/nested.host.mlir")[0].Text
	for end := 30; end < strings.LastIndex(text, "\n#"); end += 31 {
		cut := text[:end]
		if _, said := readText(cut); !strings.Contains(firstError(said), "cut off") {
			t.Errorf("cut after %q: %v", cut[end-30:], said)
		}
	}
}

func TestSplitKeepsTheLinesOfTheWholeFile(t *testing.T) {
	parts := Split(&source.File{Name: "a.mlir",
		Text: "llvm.func @f()\n// -----\n\nllvm.func @f()\n// -----\nllvm.func @f(?)\n"})
	if len(parts) != 3 {
		t.Fatalf("got %d parts", len(parts))
	}
	if line := mustRead(t, parts[1]).Symbol("f").Loc.Line; line != 4 {
		t.Errorf("the second function is on line %d", line)
	}
	if _, said := read(parts[2]); !strings.HasPrefix(firstError(said), "a.mlir:6:14: error:") {
		t.Errorf("got %v", said)
	}
}
