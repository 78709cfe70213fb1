package defect

// The valid programs that LLVM 22's translation refuses as not yet implemented.
const (
	OrderRefused            ID = "order-refused"
	TaskReductionRefused    ID = "task-reduction-refused"
	TaskloopCollapseRefused ID = "taskloop-collapse-refused"
	TaskwaitDependRefused   ID = "taskwait-depend-refused"
	DataDependRefused       ID = "data-depend-refused"
)

var refused = []Defect{
	{
		ID: OrderRefused, Impact: Build, Releases: llvm22, Stops: true,
		Summary: "A do or distribute loop with an order clause does not compile",
		Cause: "The clause only permits another order and needs no code, but the translation refuses it as not yet " +
			"implemented.",
		Workaround: "Drop the order clause",
		Example:    Example{Shows: "A worksharing loop with order(concurrent)", Passes: hostOnly},
	},
	{
		ID: TaskReductionRefused, Impact: Build, Releases: llvm22, Stops: true,
		Summary: "A reduction over tasks does not compile",
		Cause: "The translation refuses task_reduction, in_reduction, the task modifier and a reduction on taskloop " +
			"as not yet implemented.",
		Workaround: "Share the variable, and have each task update it atomically",
		Example:    Example{Shows: "A taskgroup whose tasks add to one sum", Passes: hostOnly},
	},
	{
		ID: TaskloopCollapseRefused, Impact: Build, Releases: llvm22, Stops: true,
		Summary: "A taskloop with a collapse clause does not compile",
		Cause: "The translation can give the runtime the bounds of one loop only, and refuses more as not yet " +
			"implemented.",
		Workaround: "Drop the collapse clause",
		Example:    Example{Shows: "A taskloop over two collapsed loops", Passes: hostOnly},
	},
	{
		ID: TaskwaitDependRefused, Impact: Build, Releases: llvm22, Stops: true,
		Summary:    "A taskwait with a depend or nowait clause does not compile",
		Cause:      "The translation refuses both clauses as not yet implemented.",
		Workaround: "Write an empty task with the same depend clause, and with if(.false.) unless there is a nowait",
		Example:    Example{Shows: "A taskwait that names a detached task and does not wait", Passes: hostOnly},
	},
	{
		ID: DataDependRefused, Impact: Build, Releases: llvm22, Stops: true,
		Summary:    "A target enter data, exit data or update with a depend clause does not compile",
		Cause:      "The translation refuses the clause as not yet implemented.",
		Workaround: "Put the directive inside a task that has the depend clause",
		Example:    Example{Shows: "Data directives chained by dependences", Passes: hostOnly},
	},
}
