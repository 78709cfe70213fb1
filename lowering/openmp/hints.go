package openmp

const atOnce = "A GPU runs each task at once, on the thread that makes it"

// hints holds all that may leave no trace in the output. docs/coverage.md lists the clauses.
var hints = []hint{
	{"wsloop distribute simd", "order", "order order_mod", inAll,
		"It only permits another order, or asks for the fixed division that a static schedule has"},
	{"wsloop", "simd modifier", "schedule_simd", inAll, "It rounds a chunk up to the vector's width, which is taken as 1"},
	{"distribute", "dist_schedule", "dist_schedule_static", inAll, "With no chunk size, it is the default"},
	{"simd", "nontemporal", "nontemporal_vars", inAll, "flang has already put it on the loads and stores"},
	{"task taskloop", "mergeable", "", inAll, "It only permits a task to share its creator's variables"},
	{"task taskloop", "private_barrier", "", inAll, "One thread makes the copies, before any task writes back"},
	{"flush", "list", "varList", inAll, "A flush of all memory covers it"},
	{"atomic.read atomic.write atomic.update atomic.capture", "hint", "", inAll, "It is about speed alone, and gets a warning"},

	// What is no clause.
	{"*", "", "sym_name", inAll, "It is how other ops find the declaration"},
	{"private", "", "data_sharing_type", inAll, "The copy region says the same"},
	{"map.bounds", "stride", "extent stride start_idx stride_in_bytes", inAll,
		"Where the array's type tells how far apart its elements are, it says nothing more"},
	{"map.bounds", "", "upper_bound", inAll, "Where only an address is wanted, the size is not"},
	{"map.info", "", "var_ptr bounds members_index partial_map map_capture_type", inAll,
		"Each matters to only some of the uses of a map"},
	{"target", "", "is_device_ptr_vars", inAll, "The kernel gets the pointer through a map of its own"},
	{"declare_reduction", "", "byref_element_type", inAll, "Only a GPU, or a task, copies the elements itself"},
	{"atomic.update", "", "atomic_control", inAll, "It speaks of AMD's hardware"},
	{"threadprivate", "", "sym_addr", inAll, "It is read as the op's one operand"},

	{"wsloop sections", "nowait with a reduction", "", onDevice, "A barrier is always allowed, and a device's reduction needs one"},
	{"wsloop", "auto", "", onDevice, "It leaves the choice to the runtime, which has it anyway"},
	{"wsloop", "ordered", "", onDevice, "The ordered regions in the loop do the waiting"},
	{"parallel wsloop sections", "task", "", onGPU, atOnce},
	{"task taskloop", "in_reduction", "", onGPU, atOnce},
	{"taskloop", "reduction", "", onGPU, atOnce},
	{"taskgroup", "task_reduction", "", onGPU, atOnce},
	{"taskwait", "nowait", "", onGPU, atOnce},
	{"teams", "num_teams", "num_teams_lower num_teams_upper", onDevice, "The host launches the teams"},
	{"teams", "if", "if_expr", onDevice, "The host launches the teams"},
	{"target target_data target_enter_data target_exit_data target_update map.info map.bounds", "*", "*", onDevice,
		"The host moves the data and launches the kernel"},
}
