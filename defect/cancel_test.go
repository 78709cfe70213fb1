package defect_test

import (
	"testing"

	"github.com/ompscope/ompscope/defect"
)

const cancelling = "OMP_CANCELLATION=true"

var cancelProofs = []proof{
	// The loop's barrier comes first, and then the one that ends the region.
	{defect.CancelMissedAtBarrier, finds(`call .*@__kmpc_(\w*barrier)`), "cancel_barrier", "barrier cancel_barrier"},
	// A thread that leaves must ask for chunks too.
	{defect.CancelledLoopNotEnded, inOrder(`call .*@__kmpc_dispatch_(next)`), "next next", "next"},
	{defect.CancelOutlivesLoop, prints(cancelling), "10", "0"},
	{defect.CancelCleanupCrash, stopsLLVM(`(PLEASE submit a bug report)`), "", "PLEASE submit a bug report"},
}

// TestCancelledTeamsEnd runs programs that hang with their defects.
func TestCancelledTeamsEnd(t *testing.T) {
	for id, want := range map[defect.ID]string{defect.CancelMissedAtBarrier: "0", defect.CancelledLoopNotEnded: "20"} {
		if got := prints(cancelling)(subject{t, id.Info(), nil}); got != want {
			t.Errorf("%s: got %q, want %q", id, got, want)
		}
	}
}
