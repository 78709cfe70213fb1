package defect_test

import (
	"strings"

	"github.com/ompscope/ompscope/defect"
)

var coreProofs = []proof{
	{defect.StaleAllocaPoint, breaks, "", "cross-function"},
	{defect.VerifyBeforeFinalize, lastStages, "finalize verify", "verify finalize"},
	{defect.AllocaInLoop, breaks, "", "alloca-in-loop"},
	// The second constant is the largest real(10), or infinity.
	{defect.WideRealsRounded, inOrder(`store x86_fp80 0xK(\w+)`),
		"BFFBCCCCCCCCCCCCCCCD 7FFEFFFFFFFFFFFFFFFF", "BFFBCCCCCCCCCCCCD000 7FFF8000000000000000"},
	{defect.RecipeAllocaInLoop, prints(), "600000", "fails"},
}

// lastStages is the order in which the module is finalized and verified.
func lastStages(s subject) string {
	var titles []string
	for _, step := range s.run("").Steps() {
		if step.Title == "finalize" || step.Title == "verify" {
			titles = append(titles, step.Title)
		}
	}
	return strings.Join(titles, " ")
}
