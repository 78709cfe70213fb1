//go:build unix

package main

import (
	"cmp"
	"fmt"
	"os"
	"text/tabwriter"

	"github.com/ompscope/ompscope/internal/toolchain"
)

// compared are the inputs for both tools. The first is a typical file of flang's.
var compared = []string{"sample:shared-depend-array", "plain:100000", "functions:100000", "regions:10000",
	"nested:3000"}

// printRatios holds ompscope's translation of each input against mlir-translate's.
func (b *bench) printRatios(inputs []string) error {
	reference, err := toolchain.Find("mlir-translate")
	if err != nil {
		return err
	}
	table := tabwriter.NewWriter(os.Stdout, 0, 0, 2, ' ', 0)
	fmt.Fprintln(table, "input\tompscope\tmlir-translate\ttime ratio\tmemory ratio")
	for _, input := range inputs {
		path, err := b.save(input)
		if err != nil {
			return err
		}
		costs, err := b.measure(os.DevNull, 0, []string{b.tool, "translate", path},
			[]string{reference, "-mlir-to-llvmir", "-allow-unregistered-dialect", path})
		if err != nil {
			return err
		}
		ours, theirs := costs[0], costs[1]
		if refusal := cmp.Or(ours.refusal, theirs.refusal); refusal != "" {
			return fmt.Errorf("%s was refused: %s", input, refusal)
		}
		fmt.Fprintf(table, "%s\t%v\t%v\t%.3f\t%.2f\n", input, ours, theirs, ours.time.Seconds()/theirs.time.Seconds(),
			float64(ours.bytes)/float64(theirs.bytes))
	}
	return table.Flush()
}
