package bisect

import (
	"math/bits"
	"math/rand/v2"
	"slices"
	"testing"
)

func TestLeastFindsExactlyWhatIsNeeded(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for range 500 {
		list := random.Perm(1 + random.IntN(60))
		guilty := 1 + random.IntN(min(len(list), 3)) // the numbers below it are needed together
		asked := 0
		got := least(list, func(some []int) bool {
			asked++
			return len(slices.DeleteFunc(slices.Clone(some), func(n int) bool { return n >= guilty })) == guilty
		})
		want := slices.DeleteFunc(slices.Clone(list), func(n int) bool { return n >= guilty })
		if !slices.Equal(got, want) || asked > guilty*(2*bits.Len(uint(len(list)))+1) {
			t.Fatalf("in %v: got %v after %d trials, want %v", list, got, asked, want)
		}
	}
}

func TestOnlyStableLinesCount(t *testing.T) {
	const first = "sum 10\nhello\nhello\ntime 0.31\n"
	stable := linesOf(first)
	stable.keepCommon(linesOf("hello\nsum 10\nhello\ntime 0.28\n"))
	for output, want := range map[string]string{
		"time 9\nhello\nhello\nsum 10\n": "",
		"sum 11\nhello\nhello\n":         "sum 10",
		"sum 10\nhello\ntime 0.31\n":     "hello",
	} {
		if got, _ := stable.lacking(first, linesOf(output)); got != want {
			t.Errorf("%q lacks %q, want %q", output, got, want)
		}
	}
}
