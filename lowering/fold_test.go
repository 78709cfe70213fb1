package lowering_test

import (
	"flag"
	"fmt"
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/ompscope/ompscope/internal/testkit/llvmtest"
)

var foldSeeds = flag.Int("folds", 4, "how many random programs TestFoldingMatchesLLVM tries")

const foldPrelude = `llvm.mlir.global @table(dense<1> : tensor<8xi32>) : !llvm.array<8 x i32>
llvm.mlir.global @byte(1 : i8) {alignment = 4} : i8
llvm.mlir.global extern_weak @weak() : i64
llvm.mlir.global external @unknown() : !llvm.struct<(i8, i64)>
llvm.func @code()
llvm.func @folds(%out: !llvm.ptr) {
`

const (
	ptr     = "!llvm.ptr"
	bits    = "vector<2xi1>"
	ints    = "vector<2xi32>"
	floats  = "vector<2xf32>"
	record  = "!llvm.struct<(i32, ptr)>"
	farPtr  = "!llvm.ptr<1>"
	shorts  = "vector<4xi16>"
	predSet = "eq ne slt sle sgt sge ult ule ugt uge"
)

// foldLeaves lists the constants that programs start from, under their types.
var foldLeaves = [][2]string{
	{"i1", "0 1"}, {"i8", "0 1 -1 -128 7"}, {"i32", "0 1 -1 3 31 -2147483648"}, {"i64", "0 1 -1 3 8 64"},
	{"i128", "0 1 -1 170141183460469231731687303715884105727"},
	{"f16", "0.0 1.0 65504.0 0x7C00"}, {"f32", "0.0 -0.0 1.0 0.1 -2.5 3.0e38 1.0e-45 0x7F800000 0x7FC00000"},
	{"f64", "0.0 -0.0 1.0 0.1 1.0e300 0xFFF0000000000000"}, {"f80", "0.0 1.0 0.1"}, {"f128", "0.0 1.0 0.1"},
	{bits, "dense<[true,false]> dense<true>"}, {ints, "dense<0> dense<1> dense<[5,0]> dense<[-1,33]>"},
	{floats, "dense<1.0> dense<[0.0,2.5]>"},
	{shorts, "dense<[1,2,3,4]>"}, {ptr, ""}, {farPtr, ""}, {record, ""},
}

// foldCasts lists an op, and then pairs of types that it converts between.
var foldCasts = [][]string{
	{"trunc", "i64", "i32", "i32", "i8", "i8", "i1", "i128", "i64", ints, bits},
	{"zext", "i1", "i32", "i32", "i64", "i64", "i128", bits, ints},
	{"sext", "i1", "i8", "i32", "i64", "i8", "i128", bits, ints},
	{"fpext", "f16", "f32", "f32", "f64", "f64", "f80", "f80", "f128"},
	{"fptrunc", "f32", "f16", "f64", "f32", "f128", "f80", "f80", "f64"},
	{"fptosi", "f32", "i32", "f64", "i8", floats, ints},
	{"fptoui", "f32", "i64", "f128", "i1"},
	{"sitofp", "i32", "f16", "i128", "f32", "i1", "f80"},
	{"uitofp", "i64", "f64", ints, floats},
	{"bitcast", "i32", "f32", "f64", "i64", "i128", "f128", ints, "i64", "f64", ints, ints, floats, floats, shorts,
		shorts, ints},
	{"ptrtoint", ptr, "i64", ptr, "i64", ptr, "i32", ptr, "i128", farPtr, "i64"},
	{"inttoptr", "i64", ptr, "i32", ptr, "i64", farPtr},
	{"addrspacecast", ptr, farPtr, farPtr, ptr},
}

// foldProgram builds a function that stores the results of random ops on constants.
type foldProgram struct {
	*rand.Rand
	text   strings.Builder
	values map[string][]string
	count  int
}

func (p *foldProgram) word(words string) string {
	list := strings.Fields(words)
	return list[p.IntN(len(list))]
}

func (p *foldProgram) value(of string) string { return p.values[of][p.IntN(len(p.values[of]))] }

func (p *foldProgram) emit(of, format string, args ...any) {
	p.count++
	name := fmt.Sprintf("%%v%d", p.count)
	p.values[of] = append(p.values[of], name)
	fmt.Fprintf(&p.text, "%s = llvm.%s\nllvm.store %[1]s, %%out : %[3]s, !llvm.ptr\n", name,
		fmt.Sprintf(format, args...), of)
}

func (p *foldProgram) leaves() {
	for _, leaf := range foldLeaves {
		of := leaf[0]
		for literal := range strings.FieldsSeq(leaf[1]) {
			p.emit(of, "mlir.constant(%s : %s) : %[2]s", literal, of)
		}
		for _, op := range []string{"undef", "poison", "zero"} {
			p.emit(of, "mlir.%s : %s", op, of)
		}
	}
	for name := range strings.FieldsSeq("table byte weak unknown code") {
		p.emit(ptr, "mlir.addressof @%s : !llvm.ptr", name)
	}
}

func (p *foldProgram) step() {
	integer, float := p.word("i1 i8 i32 i64 i64 i128 "+ints), p.word("f16 f32 f64 f80 f128 "+floats)
	switch p.IntN(12) {
	case 0, 1:
		p.emit(integer, "%s %s, %s : %s", p.word("add sub mul sdiv udiv srem urem shl lshr ashr and or xor"),
			p.value(integer), p.value(integer), integer)
	case 2:
		p.emit(float, "%s %s, %s : %s", p.word("fadd fsub fmul fdiv frem"), p.value(float), p.value(float), float)
	case 3, 4, 5:
		cast := foldCasts[p.IntN(len(foldCasts))]
		pair := cast[1+2*p.IntN(len(cast)/2):]
		p.emit(pair[1], "%s %s : %s to %s", cast[0], p.value(pair[0]), pair[0], pair[1])
	case 6:
		of := p.word("i1 i8 i64 " + ptr + " " + ptr)
		p.emit("i1", "icmp %q %s, %s : %s", p.word(predSet), p.value(of), p.value(of), of)
	case 7:
		p.emit("i1", "fcmp %q %s, %s : f32", p.word("oeq one olt oge ord ueq une ugt ule uno _true"), p.value("f32"),
			p.value("f32"))
	case 8:
		p.emit(integer, "select %s, %s, %s : i1, %s", p.value("i1"), p.value(integer), p.value(integer), integer)
	case 9:
		p.emit(ptr, "getelementptr %s %s[%s] : (!llvm.ptr, i64) -> !llvm.ptr, %s", p.word("none inbounds nuw nusw"),
			p.value(ptr), p.value("i64"), p.word("i8 i32"))
	default:
		p.memberStep(float)
	}
}

func (p *foldProgram) memberStep(float string) {
	switch p.IntN(9) {
	case 0:
		p.emit(float, "fneg %s : %s", p.value(float), float)
	case 1:
		p.emit(record, "insertvalue %s, %s[1] : %s", p.value(ptr), p.value(record), record)
	case 2:
		p.emit("i32", "extractvalue %s[0] : %s", p.value(record), record)
	case 3:
		p.emit(ints, "insertelement %s, %s[%s : i8] : %s", p.value("i32"), p.value(ints), p.value("i8"), ints)
	case 4:
		p.emit("i32", "extractelement %s[%s : i8] : %s", p.value(ints), p.value("i8"), ints)
	case 5:
		p.emit(ints, "shufflevector %s, %s [%d, %d] : %s", p.value(ints), p.value(ints), p.IntN(5)-1, p.IntN(5)-1, ints)
	case 6:
		p.emit(bits, "icmp %q %s, %s : %s", p.word(predSet), p.value(ints), p.value(ints), ints)
	case 7:
		p.emit(ints, "select %s, %s, %s : %s, %s", p.value(bits), p.value(ints), p.value(ints), bits, ints)
	default:
		p.emit(ptr, "getelementptr %s %s[%d, 1] : (!llvm.ptr) -> !llvm.ptr, %s", p.word("none inbounds"), p.value(ptr),
			p.IntN(3)-1, record)
	}
}

func TestFoldingMatchesLLVM(t *testing.T) {
	for seed := range uint64(*foldSeeds) {
		p := &foldProgram{Rand: rand.New(rand.NewPCG(seed, 0)), values: map[string][]string{}}
		p.leaves()
		for range 500 {
			p.step()
		}
		input := foldPrelude + p.text.String() + "llvm.return\n}\n"
		got, want := mustTranslate(t, input), llvmtest.Translate(t, input)
		if got != want {
			// Each value is stored once, so the stores ahead of the difference count to it.
			at := firstDifference(got, want)
			n := strings.Count(want[:at], "  store ")
			if !strings.HasPrefix(lineAt(want, at), "  store ") {
				n++
			}
			t.Errorf("seed %d: %s\n%s", seed, p.explain(n, want), difference(got, want))
		}
	}
}

// explain returns the op that made value n, and how LLVM stored its operands.
func (p *foldProgram) explain(n int, want string) string {
	op := strings.Split(p.text.String(), "\n")[2*n-2]
	stores := strings.Split(want, "  store ")
	for _, word := range strings.Split(op, "%v")[2:] {
		var operand int
		if _, err := fmt.Sscanf(word, "%d", &operand); err == nil {
			op += fmt.Sprintf("\n%%v%d is %s", operand, strings.Split(stores[operand], ", ptr %0,")[0])
		}
	}
	return op
}
