package verify_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/ompscope/ompscope/verify"
)

// BenchmarkProtocol judges one parallel region of many constructs. The time for each should not grow with their number.
func BenchmarkProtocol(b *testing.B) {
	const construct = `
  %first# = call i32 @__kmpc_single(ptr null, i32 0)
  %chosen# = icmp ne i32 %first#, 0
  br i1 %chosen#, label %body#, label %end#
body#:
  %at# = getelementptr i32, ptr %shared, i32 #
  store i32 1, ptr %at#
  store i32 1, ptr %own
  call void @__kmpc_end_single(ptr null, i32 0)
  br label %end#
end#:
  store i32 2, ptr %own
  %v# = load i32, ptr @x
  %w# = load i32, ptr %own`
	for _, n := range []int{2_000, 20_000} {
		var text strings.Builder
		text.WriteString(read(b, "testdata/runtime.ll") + `@x = global i32 0
define void @f() {
  call void (ptr, i32, ptr, ...) @__kmpc_fork_call(ptr null, i32 1, ptr @region, ptr null)
  ret void
}
define void @region(ptr %tid, ptr %zero, ptr %shared) {
  %own = alloca i32`)
		for i := range n {
			text.WriteString(strings.ReplaceAll(construct, "#", fmt.Sprint(i)))
		}
		m := parse(b, text.String()+"\n  ret void\n}\n")
		b.Run(fmt.Sprint(n), func(b *testing.B) {
			for b.Loop() {
				if found := verify.Module(m, verify.Options{Lint: true}); len(found) > 0 {
					b.Fatal(found[0].Message)
				}
			}
			b.ReportMetric(float64(b.Elapsed().Nanoseconds())/float64(b.N*n), "ns/construct")
		})
	}
}
