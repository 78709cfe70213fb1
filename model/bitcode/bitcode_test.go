package bitcode_test

import (
	"encoding/binary"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/ompscope/ompscope/internal/testkit/llvmtest"
	"github.com/ompscope/ompscope/model"
	"github.com/ompscope/ompscope/model/bitcode"
	"github.com/ompscope/ompscope/model/llprint"
)

const (
	info     = "omp_offload.info"
	wantInfo = `{i32 0, i32 -559025794, i32 64768, !"_QQmain", i32 12, i32 0, i32 1}{i32 1, !"_QMdataEtable\FF", i32 1, i32 0}`
)

func spell(nodes []*model.MDNode) string {
	var text strings.Builder
	for _, n := range nodes {
		var fields []string
		for _, f := range n.Fields() {
			fields = append(fields, (*llprint.Listing)(nil).Metadata(f.Value))
		}
		text.WriteString("{" + strings.Join(fields, ", ") + "}")
	}
	return text.String()
}

func host(t testing.TB) []byte {
	data, err := os.ReadFile("testdata/host.bc")
	if err != nil {
		t.Fatal(err)
	}
	return data
}

// wrap puts the wrapper around bitcode, with some padding on either side.
func wrap(data []byte) []byte {
	var header []byte
	for _, word := range []uint32{0x0B17C0DE, 0, 24, uint32(len(data)), 7, 0} {
		header = binary.LittleEndian.AppendUint32(header, word)
	}
	return slices.Concat(header, data, make([]byte, 8))
}

func write(t *testing.T, data []byte) string {
	path := filepath.Join(t.TempDir(), "host.bc")
	if err := os.WriteFile(path, data, 0o600); err != nil {
		t.Fatal(err)
	}
	return path
}

func TestReadNamed(t *testing.T) {
	for _, path := range []string{"testdata/host.bc", "testdata/host.ll", write(t, wrap(host(t)))} {
		for name, want := range map[string]string{
			info:      wantInfo,
			"numbers": `{i64 -9223372036854775808, i64 9223372036854775807, i1 true, null, !""}`,
			"absent":  "",
		} {
			if nodes, err := bitcode.ReadNamed(path, name); err != nil || spell(nodes) != want {
				t.Errorf("!%s of %s is %s, %v; want %s", name, path, spell(nodes), err, want)
			}
		}
	}
}

func TestErrorsNameTheirCause(t *testing.T) {
	data := host(t)
	for _, c := range []struct{ path, name, want string }{
		{"testdata", info, "not a regular file"},
		{"testdata/gone.bc", info, "gone.bc"},
		{"testdata/host.bc", "nested", "more than tuples of strings and integers"},
		{write(t, nil), info, "empty"},
		{write(t, []byte("\x7fELF\x00")), info, "not LLVM bitcode"},
		{write(t, []byte("\nprogram main")), info, "neither bitcode nor LLVM IR: on line 2"},
		{write(t, data[:4]), info, "holds no module"},
		{write(t, data[:500]), info, "ends too soon"},
		{write(t, wrap(data)[:500]), info, "shorter than its wrapper says"},
	} {
		if _, err := bitcode.ReadNamed(c.path, c.name); err == nil || !strings.Contains(err.Error(), c.want) {
			t.Errorf("got %v, want %q", err, c.want)
		}
	}
}

func TestACutFileIsRefusedOrRight(t *testing.T) {
	data := host(t)
	for n := range data {
		if nodes, err := bitcode.Named(data[:n], info); err == nil && spell(nodes) != wantInfo {
			t.Fatalf("the first %d bytes give %s", n, spell(nodes))
		}
	}
}

func TestFlippedBitsNeverPanic(t *testing.T) {
	data, refused := host(t), 0
	for bit := range 8 * len(data) {
		data[bit/8] ^= 1 << (bit % 8)
		if _, err := bitcode.Named(data, info); err != nil {
			refused++
		}
		data[bit/8] ^= 1 << (bit % 8)
	}
	if refused == 0 {
		t.Error("no damage was noticed")
	}
}

// With this many nodes LLVM writes an index among them, which has no number.
func TestALongListFromLLVM(t *testing.T) {
	var text, want strings.Builder
	text.WriteString("target triple = \"arm64-apple-macosx\"\n")
	for i := range 300 {
		node := fmt.Sprintf(`{i32 %d, !"name%d"}`, i*i*i, i)
		fmt.Fprintf(&text, "@g%d = global i32 %d\n!%s = !{!%d}\n!%d = !%s\n", i, -i, info, i, i, node)
		want.WriteString(node)
	}
	nodes, err := bitcode.Named([]byte(llvmtest.Run(t, text.String(), "llvm-as")), info)
	if err != nil || spell(nodes) != want.String() {
		t.Errorf("got %s, %v", spell(nodes), err)
	}
}

func FuzzNamed(f *testing.F) {
	f.Add(host(f))
	f.Add(wrap(host(f)))
	f.Fuzz(func(t *testing.T, data []byte) {
		if nodes, err := bitcode.Named(data, info); err != nil && nodes != nil {
			t.Errorf("got both %s and %v", spell(nodes), err)
		}
	})
}
