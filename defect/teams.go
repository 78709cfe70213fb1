package defect

// The defects of parallel and teams regions on the host, and their reductions.
const (
	TeamsReductionHangs ID = "teams-reduction-hangs"
	TeamsShareReduction ID = "teams-share-reduction"
	ProcBindPrimary     ID = "proc-bind-primary"
	ClauseKindInvalid   ID = "clause-kind-invalid"
)

var teams = []Defect{
	{
		ID: TeamsReductionHangs, Impact: Result, Releases: llvm22,
		Summary:    "On the host, a teams distribute with a reduction never ends if a team has several threads",
		Cause:      "The reduction ends in a barrier, but only the first thread of each team runs a teams region.",
		Workaround: "Write teams distribute parallel do, or set thread_limit(1)",
		Example:    Example{Shows: "A reduction in a league of one team", Passes: hostOnly},
	},
	{
		ID: TeamsShareReduction, Impact: Result, Releases: llvm22,
		Summary: "The teams of a host league race on one copy of a reduction variable",
		Cause: "Unless one distribute loop holds every use, the copy is made and combined outside the region, " +
			"which on the host only one thread runs.",
		Workaround: "Use the variable only inside one distribute loop, or update it atomically",
		Example:    Example{Shows: "A reduction on teams with no distribute loop", Passes: hostOnly},
	},
	{
		ID: ProcBindPrimary, Impact: Cost, Releases: llvm22,
		Summary:    "Under proc_bind(primary) the threads are bound to no place",
		Cause:      "The runtime is given 5, which leaves the binding to KMP_AFFINITY. Its number for primary is 2.",
		Workaround: "Write proc_bind(master)",
		Example:    Example{Shows: "A team that is bound to the place of its primary thread", Passes: hostOnly},
	},
	{
		ID: ClauseKindInvalid, Impact: Build, Releases: llvm22, Stops: true,
		Summary:    "A num_teams, thread_limit or filter clause whose integer is not 32 bits wide gives invalid IR",
		Cause:      "The value goes to the runtime as it is, and is not converted to the parameter's type.",
		Workaround: "Convert the value in the clause, as in num_teams(int(n, 4))",
		Example:    Example{Shows: "A league whose size is an integer(8)", Passes: hostOnly},
	},
}
