package samples

// The passes that samples have. Those that can be run have an x86_64 pass, for
// run --offload.
var (
	hostOnly    = []string{HostPass}
	hostFirst   = []string{HostPass, "amdgcn", "nvptx", "x86_64"}
	deviceFirst = []string{"amdgcn", "nvptx", "x86_64", HostPass}
	amdgcnOnly  = []string{"amdgcn", HostPass}
)

var lessons = []Sample{
	{Name: "parallel", Summary: "A first parallel region: outlining and captures", Passes: hostOnly},
	{Name: "private", Summary: "Private copies, and a loop shared among threads", Passes: hostOnly},
	{Name: "tasks", Summary: "Tasks, their data and their dependences", Passes: hostOnly},
	{Name: "reduction", Summary: "A reduction: private sums, and two ways to combine them", Passes: hostOnly},
	{Name: "maps", Summary: "A first target region: what a map clause copies", Passes: hostFirst},
	{Name: "data-region", Summary: "Keeping data on the device between kernels", Passes: hostFirst},
	{Name: "nested", Summary: "task > target > parallel loop: the alloca stack at work", Passes: hostFirst},
	{Name: "kernel-debug", Summary: "A device kernel with debug info: one line in two scopes", Passes: deviceFirst},
	{Name: "kernels", Summary: "Generic and SPMD kernels", Passes: deviceFirst},
	{Name: "teams", Summary: "Teams and a reduction on a GPU", Passes: deviceFirst},
	{Name: "bug-hunt", Summary: "A right program with a wrong answer: find the compiler's bug", Passes: hostOnly, Defect: "atomic-libcall-size"},
}
